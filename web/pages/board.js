// The analysis board, on which two people can also share one device. The address holds the whole game.

/** @import {Visit} from '../app/router.js' */
/** @import {Options, Setup, Variant} from '../protocol.js' */
import { query, Refusal, replay } from '../app/api.js';
import { fill, h } from '../app/dom.js';
import { text } from '../app/language.js';
import { announce, report, setTitle } from '../app/notices.js';
import { keepAddress, navigate } from '../app/router.js';
import { changedOptions, findVariant, loadVariants, variantName } from '../app/variants.js';
import { moveWords, optionWords, outcomeWords, turnWords } from '../app/words.js';
import { celebrate } from '../game/flourish.js';
import { button, form } from '../parts/controls.js';
import { openDialog } from '../parts/dialog.js';
import { copy } from '../parts/handover.js';
import { icon } from '../parts/icons.js';
import { setupPicker } from '../parts/setup-picker.js';
import { Study } from '../table/study.js';
import { createTable } from '../table/table.js';

/** @param {string} variant @param {Options} options @param {string | null} [start] */
function address(variant, options, start) {
  const changed = changedOptions({ variant, options, start: '' });
  return `/board/${variant}${query({ options: changed.length ? JSON.stringify(Object.fromEntries(changed)) : null, start })}`;
}

/** @param {string | null} json @returns {Options} */
function readOptions(json) {
  try {
    return JSON.parse(json ?? '{}');
  } catch {
    throw new Refusal('bad_request', text.local.badLink);
  }
}

/** @param {Variant[]} variants @param {Setup} setup */
function chooseGame(variants, setup) {
  const picker = setupPicker(variants, setup);
  const begin = () => navigate(address(picker.read().variant, picker.read().options));
  openDialog(text.setup.title, 'new-game', form(text.local.begin, begin, picker.element, h('div', { class: 'choices' }, picker.options)));
}

/** @param {Visit} visit */
export async function render({ param, search, signal }) {
  const variants = await loadVariants();
  const variant = await findVariant(param || (variants[0]?.id ?? ''));
  const start = search.get('start');
  const asked = { variant: variant.id, options: { ...variant.options, ...readOptions(search.get('options')) }, start: start ?? undefined };
  const moves = decodeURIComponent(location.hash.slice(1)).split(',').filter(Boolean);
  const [opening, line] = await Promise.all([replay(asked, [], signal), moves.length ? replay(asked, moves, signal) : null]);
  const setup = { ...asked, start: opening.position };

  const study = new Study(setup, { replay: (played) => replay(setup, played, signal), changed: draw, failed: report });
  const table = createTable(study, {
    heading: h('h1', {}, variantName(variant.id), h('small', {}, text.local.title)),
    near: 'white',
    onMove: play,
    changed: draw,
    signal,
  });
  const link = () => address(variant.id, setup.options, start) + (study.main.length ? `#${study.main.map(({ move }) => move).join()}` : '');

  /** @param {string} move */
  async function play(move) {
    await study.play(move);
    const { last, outcome } = study.view();
    if (last) announce(moveWords(last));
    if (outcome) announce(outcomeWords(variant.id, outcome).title);
    celebrate(table.board, { variant: variant.id, outcome }, null);
  }

  function draw() {
    if (signal.aborted) return;
    const view = study.view();
    const status = view.outcome ? outcomeWords(variant.id, view.outcome) : { title: turnWords(variant.id, view.turn), why: text.local.help };
    table.show({ view, status, onMove: view.outcome ? null : view.turn, hints: true });
    keepAddress(link());
  }

  fill(table.slots.actions, button(text.setup.title, () => chooseGame(variants, setup), { icon: 'board' }));
  fill(table.slots.about,
    h('p', {}, optionWords(setup).join(' · ')),
    h('div', { class: 'row' },
      button(text.game.copyLink, () => copy(location.origin + link()), { icon: 'link', kind: 'quiet' }),
      h('a', { class: 'button quiet', href: `/learn/${variant.id}` }, icon('book'), text.learn.rules)));
  setTitle(`${variantName(variant.id)} · ${text.local.title}`);
  study.load(line?.moves ?? [], 'replace');
  draw();
  return table.element;
}
