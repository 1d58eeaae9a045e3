// My part in a tournament: joining it, what I wait for, leaving, and coming back.

/** @import {Child} from '../vendor/preact.js' */
/** @import {Feed, Snapshot} from './feed.js' */
import { post } from '../app/api.js';
import { me } from '../app/identity.js';
import { halves, isLive } from '../app/protocol.js';
import { gameRow } from '../history/rows.js';
import { useSignUp } from '../players/name.js';
import { button, classes, form } from '../ui/controls.js';
import { confirmFirst } from '../ui/dialog.js';
import { useSettling } from '../ui/timer.js';
import { h } from '../vendor/preact.js';
import { accountLinks } from './account-links.js';
import { useAwake } from './awake.js';
import { isAllAtOnce, isOrganiser, isOver, seenBy } from './model.js';
import { myGames } from './my-games.js';
import { text } from './text.js';

/** @param {Feed} feed @param {'join' | 'leave'} what */
const send = (feed, what) => post(`/tournaments/${feed.state.value.tournament.id}/${what}`).finally(feed.update);

/** @param {{feed: Feed}} props */
function Join({ feed }) {
  const signUp = useSignUp();
  const isOwn = isOrganiser(feed.state.value.tournament, me());
  const join = () => signUp.ensurePlayer().then(() => send(feed, 'join'));
  return isOwn ? button(text.entry.playToo, join) : form(text.entry.join, join, signUp.field);
}

/** @param {Feed} feed @returns {[string, Child?]} */
function outside(feed) {
  const { tournament } = feed.state.value;
  const words = text.entry;
  if (!tournament.takes_newcomers) return [words.closed];
  if (tournament.rated && !me()?.username) return [words.needsAccount, accountLinks()];
  const welcome = tournament.status === 'open' ? words.welcome : words.late;
  return [isOrganiser(tournament, me()) ? words.organising : welcome, h(Join, { feed })];
}

/** @param {Snapshot} snapshot */
function waitingWords({ tournament, mine: [pairing] }) {
  const words = text.entry;
  const next = isLive(tournament) ? words.stay : words.told;
  if (!tournament.round) return `${words.entered} ${next}`;
  if (isAllAtOnce(tournament)) return words.lastRound;
  if (!pairing) return `${words.fromNextRound} ${next}`;
  const { opponent, points } = seenBy(pairing, me()?.id);
  if (points === null) return words.inPlay;
  const done = opponent ? words.scored(halves(points)) : points ? words.bye(halves(points)) : words.free;
  return `${done} ${tournament.round === tournament.rounds ? words.lastRound : next}`;
}

/** @param {Feed} feed @returns {[string, Child?]} */
function inside(feed) {
  const { tournament } = feed.state.value;
  const words = text.entry;
  async function leave() {
    if (tournament.status === 'open' || (await confirmFirst(words.leaveTitle, words.leaveHelp, words.leave)))
      await send(feed, 'leave');
  }
  const leaveButton = button(words.leave, leave, { key: 'leave' });
  const comeBack = button(words.comeBack, () => send(feed, 'join'), { key: 'back', kind: 'primary' });
  if (tournament.entry === 'paused') return [words.paused, h('div', { class: 'row' }, comeBack, leaveButton)];
  if (tournament.entry === 'left') return [words.left, comeBack];
  if (tournament.entry !== 'playing') return [words.removed];
  const games = myGames(tournament);
  if (!games.length) return [waitingWords(feed.state.value), leaveButton];
  return [words.yourGames(games.length), [h('ul', { class: 'entries' }, games.map(gameRow)), leaveButton]];
}

/** @param {Snapshot} snapshot @returns {[string?]} */
function afterwards({ tournament, standings }) {
  const row = tournament.status === 'finished' && standings.find(({ player }) => player.id === me()?.id);
  return row ? [text.entry.finished(row.rank, standings.length, halves(row.points))] : [];
}

/** @param {{feed: Feed}} props */
export function Entry({ feed }) {
  const { tournament } = feed.state.value;
  const { entry, status } = tournament;
  // A phone that sleeps between two rounds would miss its first move.
  useAwake(entry === 'playing' && status === 'running' && isLive(tournament));
  // "Leave" comes where "Join" was.
  const settling = useSettling(String(entry));
  const [words, controls] = isOver(tournament) ? afterwards(feed.state.value) : entry ? inside(feed) : outside(feed);
  if (!words) return null;
  return h(
    'section',
    { class: classes('my-entry', settling), 'aria-label': text.entry.title },
    h('p', { role: 'status' }, words),
    controls,
  );
}
