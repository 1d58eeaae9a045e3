// The analysis board, on which two people can also share one device. The address holds all that it shows.

/** @import {Setup, Variant} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Card} from '../table/flourish.js' */
import { Refusal, replay, withDeadline } from '../app/api.js';
import { announce, explain, report, useTitle } from '../app/notices.js';
import { importLater, keepAddress, navigate } from '../app/router.js';
import { text as appText } from '../app/text.js';
import { boardAddress, setupInAddress } from '../setup/address.js';
import { playFrom } from '../setup/new-game.js';
import { useSetupPicker } from '../setup/setup-picker.js';
import { text as setupText } from '../setup/text.js';
import { resultCard } from '../table/flourish.js';
import { linkTo } from '../table/link.js';
import { brokenLink, openLink } from '../table/open-link.js';
import { Study } from '../table/study.js';
import { Table } from '../table/table.js';
import { text as tableText } from '../table/text.js';
import { button, form } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { copy } from '../ui/handover.js';
import { icon } from '../ui/icons.js';
import { text as variantText } from '../variants/text.js';
import { findVariant, loadVariants, variantName } from '../variants/variants.js';
import { moveWords, outcomeWords, setupWords, turnWords } from '../variants/words.js';
import { h, signal } from '../vendor/preact.js';
import { text } from './text.js';

/** @param {{variants: Variant[], setup: Setup}} props */
function NewBoardForm({ variants, setup }) {
  const { choice, menu, presets, ownRules } = useSetupPicker(variants, setup);
  return form(
    text.begin,
    () => navigate(boardAddress(choice)),
    menu,
    h('div', { class: 'choices' }, presets, ownRules),
  );
}

/** @param {Setup} setup @param {() => string} link */
const about = (setup, link) => [
  h('p', {}, setupWords(setup).join(' · ')),
  h(
    'div',
    { class: 'row' },
    button(tableText.copyLink, () => copy(location.origin + link()), { icon: 'link', kind: 'quiet' }),
    h('a', { class: 'button quiet', href: `/learn/${setup.variant}` }, icon('book'), variantText.rules),
  ),
];

/** The game that the address names, with its start, and its address without moves. @param {Visit} visit @param {string} hash */
async function loadSetup({ params, search, left }, hash) {
  const variant = await findVariant(params.variant ?? (await loadVariants())[0]?.id ?? '');
  try {
    const asked = setupInAddress(variant, search, Boolean(hash));
    const { position } = await replay(asked, [], left);
    return { setup: { ...asked, start: position }, address: boardAddress(asked) };
  } catch (error) {
    const broken = error instanceof Refusal && ['bad_link', 'bad_request', 'too_large'].includes(error.code);
    throw broken ? brokenLink(explain(error)) : error;
  }
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load(visit) {
  const { search, left } = visit;
  const { hash } = location;
  const variants = await loadVariants();
  const { setup, address } = await loadSetup(visit, hash);

  const { variant } = setup;
  /** @param {string[]} moves */
  const replayed = (moves) => replay(setup, moves, withDeadline(left));
  const study = new Study(setup, { replay: replayed, failed: report });
  study.load([], 'free');
  await openLink(study, { search, hash }, replayed);
  if (search.has('edit')) {
    const { openEditor } = await importLater(() => import('./editor.js'));
    return openEditor(study, address, visit);
  }

  const card = signal(/** @type {Card | null} */ (null));
  const link = () => linkTo(address, study, {});
  keepAddress(link, left);

  /** @param {string} move */
  async function play(move) {
    await study.play(move);
    const { last, outcome } = study.view();
    if (last) announce(moveWords(last));
    if (outcome) announce(outcomeWords(variant, outcome).title);
    card.value = outcome && resultCard({ variant, outcome }, outcomeWords(variant, outcome));
  }

  const chooseGame = () => openDialog(setupText.title, 'new-game', h(NewBoardForm, { variants, setup }));

  return function AnalysisPage() {
    useTitle(`${variantName(variant)} · ${appText.analysis}`);
    const view = study.view();
    const editor = linkTo(address, study, { edit: view.position });
    return h(Table, {
      study,
      left,
      view,
      card: card.value,
      onMove: play,
      near: 'white',
      mover: view.outcome ? null : view.turn,
      subtitle: appText.analysis,
      status: view.outcome
        ? outcomeWords(variant, view.outcome)
        : { title: turnWords(variant, view.turn), why: text.help },
      hints: true,
      actions: [
        button(setupText.title, chooseGame, { icon: 'board', kind: 'quiet' }),
        h('a', { class: 'button quiet', href: editor }, icon('pencil'), text.edit),
        button(tableText.playFromHere, () => playFrom({ ...setup, start: view.position }), {
          icon: 'chip',
          kind: 'quiet',
          disabled: Boolean(view.outcome),
        }),
      ],
      about: about(setup, link),
    });
  };
}
