// The dialog that makes a tournament.

/** @import {Setup, Variant} from '../app/protocol.js' */
/** @import {Signal} from '../vendor/preact.js' */
/** @import {Tournament} from './model.js' */
import { post } from '../app/api.js';
import { me } from '../app/identity.js';
import { navigate } from '../app/router.js';
import { stylesLoaded } from '../app/styles.js';
import '../players/reasons.js';
import { useClockPicker } from '../setup/clock-picker.js';
import { useSetupPicker } from '../setup/setup-picker.js';
import { bind, Chips, field, form, select } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { loadVariants, presetOf, recommendedSetup } from '../variants/variants.js';
import { duration } from '../variants/words.js';
import { h, useSignal } from '../vendor/preact.js';
import { accountLinks } from './account-links.js';
import { text } from './text.js';

const CLOCK = { initial_s: 300, increment_s: 3 };
const PAUSES_S = [0, 10, 30, 60, 120, 300, 900, 3600, 86400, 7 * 86400];
const QUARTER_MS = 900_000;

/** A round quarter of an hour that leaves time to enter, as a `datetime-local` field spells it. */
function soon() {
  const at = new Date(Math.ceil(Date.now() / QUARTER_MS + 1) * QUARTER_MS);
  return new Date(at.getTime() - at.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
}

/** @param {string} legend @param {Record<string, string>} choices @param {Signal<string>} chosen */
const chips = (legend, choices, chosen) =>
  h(Chips, {
    legend,
    kind: 'segments',
    choices: Object.entries(choices),
    current: chosen.value,
    choose: (value) => (chosen.value = value),
  });

/** @param {string} label @param {[string, string][]} choices @param {Signal<string>} chosen */
const menu = (label, choices, chosen) =>
  field(
    label,
    select(choices, chosen.value, (value) => (chosen.value = value)),
  );

/** @param {{variants: Variant[], setup: Setup}} props */
function NewTournamentForm({ variants, setup }) {
  const words = text.create;
  const name = useSignal(words.usualName(me()?.name ?? ''));
  const format = useSignal('swiss');
  const start = useSignal('hand');
  const time = useSignal(soon());
  const visibility = useSignal('private');
  const rounds = useSignal('');
  const games = useSignal('');
  const pause = useSignal('30');
  const rated = useSignal(false);
  const picker = useSetupPicker(variants, setup);
  const clock = useClockPicker(true, CLOCK);
  const isSwiss = format.value === 'swiss';
  const mayRate = Boolean(presetOf(picker.choice));

  async function create() {
    /** @type {Tournament} */
    const { id } = await post('/tournaments', {
      ...picker.choice,
      name: name.value,
      format: format.value,
      time_control: clock.control,
      visibility: visibility.value,
      rated: mayRate && rated.value,
      rounds: (isSwiss && Number(rounds.value)) || null,
      games_per_pairing: Number(games.value) || null,
      pause_s: Number(pause.value),
      starts_at: start.value === 'time' ? new Date(time.value).toISOString() : null,
    });
    await navigate(`/t/${id}`);
  }

  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');
  const timeInput = h('input', { type: 'datetime-local', required: true, max: '9999-12-31T23:59', ...bind(time) });
  const roundsInput = h('input', { type: 'number', min: 1, max: 30, placeholder: words.usualRounds, ...bind(rounds) });
  const onChange = () => (rated.value = !rated.value);
  const ratedInput = h('input', { type: 'checkbox', checked: mayRate && rated.value, disabled: !mayRate, onChange });
  /** @type {[string, string][]} */
  const pauses = PAUSES_S.map((seconds) => [String(seconds), seconds ? duration(seconds) : words.noPause]);

  return form(
    words.action,
    create,
    picker.menu,
    h(
      'div',
      { class: 'choices' },
      field(words.name, h('input', { ...bind(name), required: true, maxLength: 60, dir: 'auto' })),
      picker.presets,
      h(
        'div',
        {},
        chips(words.format, text.formats, format),
        h('p', { class: 'format-help' }, text.formatHelp[isSwiss ? 'swiss' : 'round_robin']),
      ),
      clock.fields,
      chips(words.start, words.starts, start),
      start.value === 'time' && field(words.time(zone), timeInput),
      chips(words.visibility, words.visibilities, visibility),
      h(
        'details',
        {},
        h('summary', {}, words.more),
        isSwiss && field(words.rounds, roundsInput),
        menu(words.games, [['', words.usualGames], ...Object.entries(words.gameCounts)], games),
        menu(words.pause, pauses, pause),
        h('label', { class: 'tick' }, ratedInput, mayRate ? words.rated : words.unratable),
      ),
      picker.ownRules,
    ),
  );
}

export async function openNewTournament() {
  const [variants] = await Promise.all([loadVariants(), stylesLoaded()]);
  const { title, needsAccount } = text.create;
  const [setup] = variants.map(recommendedSetup);
  if (!me()?.username) openDialog(title, 'confirm', h('p', {}, needsAccount), accountLinks());
  else if (setup) openDialog(title, 'new-game new-tournament', h(NewTournamentForm, { variants, setup }));
}
