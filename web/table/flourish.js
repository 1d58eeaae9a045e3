/** @import {Outcome} from '../app/protocol.js' */
/** @import {Child} from '../vendor/preact.js' */
import { addStyles } from '../app/styles.js';
import { sideIcon } from '../board/diagram.js';
import { h, useLayoutEffect, useRef, useSignal } from '../vendor/preact.js';

addStyles(import.meta.resolve('./flourish.css'));

/** @typedef {{picture: Child, title: string, detail: string}} Card */

const SHOWN_MS = 3200;

/** @param {Card} card */
function Flourish({ picture, title, detail }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const gone = useSignal(false);
  useLayoutEffect(() => {
    const hide = () => (gone.value = true);
    element.current?.parentElement?.addEventListener('pointerdown', hide, { once: true });
    setTimeout(hide, SHOWN_MS);
  }, [gone]);
  if (gone.value) return null;
  return h(
    'div',
    { class: 'flourish', 'aria-hidden': true, ref: element },
    picture,
    h('strong', {}, title),
    h('span', {}, detail),
  );
}

/** A card that hovers over the board for a moment. It takes no clicks, so play need not wait. @param {Card} card */
export const flourish = (card) => h(Flourish, { ...card, key: card });

/** @param {{variant: string, outcome: Outcome | null}} game @param {{title: string, why: string}} words @returns {Card} */
export function resultCard({ variant, outcome }, { title, why }) {
  const picture = outcome?.winner && h('div', { class: 'coin' }, sideIcon(variant, outcome.winner));
  return { picture, title, detail: why };
}
