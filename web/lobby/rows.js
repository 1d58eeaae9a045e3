// Other people's seeks, as rows that a tap accepts.

/** @import {Seek} from './pools.js' */
import { me } from '../app/identity.js';
import { diagram } from '../board/diagram.js';
import { text as playerText } from '../players/text.js';
import { newAccountPath } from '../players/name.js';
import { inlineName, nameTag } from '../players/words.js';
import { button } from '../ui/controls.js';
import { variantName } from '../variants/variants.js';
import { contestWords, controlWords, setupWords } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { loadSeeking } from './loader.js';
import { text } from './text.js';

/** @param {Seek} seek @param {() => unknown} refresh the list, which a refusal shows to be out of date */
export function seekRow(seek, refresh) {
  const { player } = seek;
  const facts = [
    variantName(seek.variant),
    ...setupWords(seek),
    controlWords(seek.time_control),
    ...contestWords(seek),
  ];
  const accept = async () => (await loadSeeking()).accept(seek).finally(refresh);
  return h(
    'li',
    { class: 'entry seek', key: seek.id },
    diagram(seek),
    h(
      'div',
      {},
      h(
        'div',
        { class: 'pairing' },
        nameTag(player),
        seek.rated && h('span', { class: 'muted' }, seek.rating),
        player.bot && h('span', { class: 'badge' }, playerText.bot),
      ),
      h('p', { class: 'muted' }, facts.join(' · ')),
      seek.rated && !me()?.username
        ? h('a', { href: newAccountPath() }, text.needsAccount)
        : button(text.accept, accept, {
            kind: 'primary',
            'aria-label': `${text.accept}: ${inlineName(player)}, ${facts.join(', ')}`,
          }),
    ),
  );
}
