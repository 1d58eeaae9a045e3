// The messages of the player's socket become state here, with no DOM and no clock of its own.

/** @import {ListedGame, Offer, Player, Room, Schemas} from '../app/protocol.js' */
import { other, seatOf } from '../app/protocol.js';

/**
 * @typedef {object} Known
 * @property {number} at from when the clock and `first_move_ms` count down
 * @property {boolean} [low] the clock was found to be low in this turn
 * @property {string} [code] its room's, if that was seen
 */
/** @typedef {ListedGame & Known} MyGame */
/** @typedef {'low' | Offer | 'finished' | 'started' | 'turn' | 'invited' | 'declined'} Kind */
/**
 * Something to tell. It is `old` if it was so already when the page was loaded.
 * @typedef {{id: string, kind: Kind, old: boolean}} News
 */

/**
 * @typedef {object} Inbox
 * @property {Player} me
 * @property {boolean} loaded
 * @property {{invitations: string[], games: string[]}} left what an earlier visit left unanswered, and in play
 * @property {MyGame[]} games in play, and finished ones of which there is news
 * @property {Room[]} invitations for me
 * @property {Room[]} rooms of mine that wait, and declined ones of which there is news
 * @property {News[]} news the latest first
 */

/**
 * @typedef {Schemas['InboxMessage']
 *   | {type: 'game', game: ListedGame, missed: boolean}
 *   | {type: 'declined', room: Room}
 *   | {type: 'seen', news: News[]}} Input
 */

const LOW_AT_MOST_MS = 12 * 3600_000;
/** @type {Offer[]} */
const OFFERS = ['draw', 'takeback', 'rematch'];
/** Of several things about one game, the first of these is told. @type {Kind[]} */
const PRECEDENCE = ['low', ...OFFERS, 'finished', 'started', 'turn', 'invited', 'declined'];

/** @type {Inbox['left']} */
const NOTHING = { invitations: [], games: [] };

/** @param {Player} me @param {Inbox['left']} left @returns {Inbox} */
export const emptyInbox = (me, left = NOTHING) => ({
  me,
  loaded: false,
  left,
  games: [],
  invitations: [],
  rooms: [],
  news: [],
});

/** @template {{id: string}} T @param {T[]} items @param {string} id */
export const find = (items, id) => items.find((item) => item.id === id);

/** @template {{id: string}} T @param {T[]} items @param {string} id */
const without = (items, id) => items.filter((item) => item.id !== id);

/** @param {Inbox} inbox @param {ListedGame} game */
export const isMyMove = ({ me }, game) => game.status === 'playing' && seatOf(game, me) === game.turn;

/** @param {Inbox} inbox @param {ListedGame} game */
export const theirSide = ({ me }, game) => other(seatOf(game, me) ?? 'white');

/** Nobody waits for a move in it. @param {ListedGame} game */
export const isPractice = ({ time_control, players }) =>
  !time_control && Boolean(players.white.computer ?? players.black.computer);

/** Whether the mover can't put it off. @param {ListedGame} game */
const isPressing = ({ time_control: control, first_move_ms }) =>
  first_move_ms !== null || Boolean(control && 'initial_s' in control);

/** Until the mover loses on time, or the game is called off. @param {MyGame} game @param {number} now */
export function timeLeft({ clock, first_move_ms, turn, at }, now) {
  const passed = Math.max(0, now - at);
  const onClock = clock ? clock[`${turn}_ms`] - (clock.running ? passed : 0) : Infinity;
  return Math.max(0, Math.min(onClock, (first_move_ms ?? Infinity) - passed));
}

/** Stands in for a `clock_low` that was missed. @param {ListedGame} game */
function isLow({ clock, time_control: control, turn }) {
  if (!clock?.running || !control) return false;
  const seconds =
    'initial_s' in control ? control.initial_s : 'bank_s' in control ? control.bank_s : control.per_move_s;
  return clock[`${turn}_ms`] <= Math.min(LOW_AT_MOST_MS, (1000 * seconds) / 5);
}

/** My games in play: my turn first, then the least time first. @param {Inbox} inbox @param {number} now */
export const byUrgency = (inbox, now) =>
  inbox.games
    .filter(({ status }) => status === 'playing')
    .sort(
      (a, b) => Number(isMyMove(inbox, b)) - Number(isMyMove(inbox, a)) || timeLeft(a, now) - timeLeft(b, now) || 0,
    );

/** @param {Inbox} inbox @param {News} news */
function holds(inbox, { id, kind }) {
  if (kind === 'invited' || kind === 'declined')
    return Boolean(find(kind === 'invited' ? inbox.invitations : inbox.rooms, id));
  const game = find(inbox.games, id);
  if (!game) return false;
  if (kind === 'finished') return true;
  if (kind === 'turn') return isMyMove(inbox, game);
  if (kind === 'low') return isMyMove(inbox, game) && Boolean(game.low);
  if (kind === 'started') return game.status === 'playing' && game.ply < (isMyMove(inbox, game) ? 2 : 1);
  const open = kind === 'rematch' ? !game.rematch_id : game.status === 'playing';
  return open && game.offers[kind] === theirSide(inbox, game);
}

/** Whatever of it doesn't hold is dropped afterwards. @param {Inbox} inbox @param {string} id @param {Kind[]} kinds @returns {Inbox} */
const tell = (inbox, id, ...kinds) => ({
  ...inbox,
  news: [
    ...kinds.map((kind) => ({ id, kind, old: !inbox.loaded })),
    ...inbox.news.filter((news) => news.id !== id || !kinds.includes(news.kind)),
  ],
});

/** @param {Inbox} inbox @param {string} id @param {(game: MyGame) => Partial<MyGame>} changes @returns {Inbox} */
const amend = (inbox, id, changes) => ({
  ...inbox,
  games: inbox.games.map((game) => (game.id === id ? { ...game, ...changes(game) } : game)),
});

/** Takes in a game as it stands, and tells how it differs from what was known. @param {Inbox} inbox @param {ListedGame} game @param {number} now */
function learn(inbox, game, now) {
  const { id } = game;
  const known = find(inbox.games, id);
  if (known && (known.version > game.version || (known.outcome && !game.outcome))) return inbox;
  const sameTurn = known?.version === game.version;
  const wasLow = sameTurn && known.low;
  const low = wasLow || isLow(game);
  const code = known?.code ?? find([...inbox.rooms, ...inbox.invitations], id)?.code;
  /** @type {Kind[]} */
  const kinds = OFFERS.filter((what) => game.offers[what] !== known?.offers[what]);
  // On arrival the count speaks for the slow games.
  const worthTelling =
    inbox.loaded || inbox.left.invitations.includes(id) || (isPressing(game) && isMyMove(inbox, game));
  if (worthTelling && !known) kinds.push('started');
  if (worthTelling && !sameTurn) kinds.push('turn');
  if (low && !wasLow) kinds.push('low');
  const games = [{ ...game, at: now + game.clock_paused_ms, low, code }, ...without(inbox.games, id)];
  const [rooms, invitations] = [without(inbox.rooms, id), without(inbox.invitations, id)];
  return tell({ ...inbox, games, rooms, invitations }, id, ...kinds);
}

/** @param {Inbox} inbox @param {Room} room @returns {Inbox} */
function invite(inbox, room) {
  if (find(inbox.invitations, room.id) || find(inbox.games, room.id)) return inbox;
  return tell({ ...inbox, invitations: [room, ...inbox.invitations] }, room.id, 'invited');
}

/** @param {Inbox} inbox @param {Room} room @returns {Inbox} */
const decline = (inbox, room) =>
  tell({ ...inbox, rooms: [{ ...room, status: 'closed' }, ...without(inbox.rooms, room.id)] }, room.id, 'declined');

/** @param {Inbox} inbox @param {Input} input @param {number} now @returns {Inbox} */
function apply(inbox, input, now) {
  switch (input.type) {
    case 'inbox': {
      // The first of each list is taken last, and so told first.
      const invited = input.invitations.reduceRight(invite, inbox);
      const next = input.games.reduceRight((sofar, game) => learn(sofar, game, now), invited);
      return {
        ...next,
        loaded: true,
        left: NOTHING,
        games: next.games.filter(({ id, outcome }) => outcome || find(input.games, id)),
        invitations: input.invitations,
        rooms: [...input.rooms, ...next.rooms.filter(({ status }) => status === 'closed')],
      };
    }
    case 'invited':
      return invite(inbox, input.room);
    case 'opened':
      if (find(inbox.games, input.room.id)) return inbox;
      return { ...inbox, rooms: [input.room, ...without(inbox.rooms, input.room.id)] };
    case 'uninvited':
    case 'closed': {
      const mine = find(inbox.rooms, input.id);
      if (mine && 'declined' in input && input.declined) return decline(inbox, mine);
      return { ...inbox, rooms: without(inbox.rooms, input.id), invitations: without(inbox.invitations, input.id) };
    }
    case 'declined':
      return decline(inbox, input.room);
    case 'started':
      return learn(inbox, input.game, now);
    case 'game': {
      const next = learn(inbox, input.game, now);
      return input.missed && input.game.outcome ? tell(next, input.game.id, 'finished') : next;
    }
    case 'turn':
    case 'their_turn': {
      const { id, version, position, ply, turn, clock, first_move_ms } = input;
      if (version <= (find(inbox.games, id)?.version ?? Infinity)) return inbox;
      const moved = { version, position, ply, turn, clock, first_move_ms, at: now, low: false };
      return tell(
        amend(inbox, id, () => moved),
        id,
        'turn',
      );
    }
    case 'offered':
    case 'unoffered': {
      const { id, what, type } = input;
      /** @param {MyGame} game */
      const offers = (game) => ({
        offers: { ...game.offers, [what]: type === 'offered' ? theirSide(inbox, game) : null },
      });
      return tell(amend(inbox, id, offers), id, what);
    }
    case 'clock_low':
      return tell(
        amend(inbox, input.id, () => ({ low: true })),
        input.id,
        'low',
      );
    case 'finished':
      return tell(
        amend(inbox, input.id, () => ({ status: 'finished', outcome: input.outcome })),
        input.id,
        'finished',
      );
    case 'seen':
      return { ...inbox, news: inbox.news.filter((news) => !input.news.includes(news)) };
    default:
      return inbox;
  }
}

/** @param {Inbox} inbox @param {Input} input @param {number} now @returns {Inbox} */
export function reduce(inbox, input, now) {
  const next = apply(inbox, input, now);
  if (next === inbox) return inbox;
  const news = next.news.filter((item) => holds(next, item));
  return {
    ...next,
    news,
    games: next.games.filter(({ id, outcome }) => !outcome || find(news, id)),
    rooms: next.rooms.filter(({ id, status }) => status === 'waiting' || find(news, id)),
  };
}

/**
 * What a message leaves unexplained, and must be looked up: a game that isn't known, or what an `inbox` no longer lists.
 * @param {Inbox} inbox as it was before the message
 * @param {Schemas['InboxMessage']} message
 * @returns {{games: ListedGame['id'][], rooms: Room['id'][]}}
 */
export function doubts(inbox, message) {
  // The end of a game may overtake the look-up that would have made it known.
  if (
    message.type === 'turn' ||
    message.type === 'offered' ||
    message.type === 'clock_low' ||
    message.type === 'finished'
  )
    return { games: find(inbox.games, message.id) ? [] : [message.id], rooms: [] };
  if (message.type !== 'inbox' || message.more) return { games: [], rooms: [] };
  const listed = [...message.games, ...message.rooms];
  /** @param {{id: string}[]} items @param {string[]} earlier */
  const gone = (items, earlier) => [...items.map(({ id }) => id), ...earlier].filter((id) => !find(listed, id));
  return {
    games: gone(
      inbox.games.filter(({ outcome, offers }) => !outcome || offers.rematch),
      inbox.left.games,
    ),
    rooms: gone(
      inbox.rooms.filter(({ status }) => status === 'waiting'),
      inbox.left.invitations,
    ),
  };
}

/** Whether it is told again to someone who saw it on the game's page, and walked off. @param {Inbox} inbox @param {News} news */
export function presses(inbox, { id, kind }) {
  const game = find(inbox.games, id);
  return Boolean(game && (kind === 'low' || (kind === 'turn' && isPressing(game))));
}

/** One item for each game or room: what presses, then the latest. @param {Inbox} inbox */
export function toTell(inbox) {
  /** @param {string} id */
  const about = (id) => inbox.news.filter((news) => news.id === id);
  /** @param {News} news */
  const rank = ({ id }) => Number(about(id).some((news) => !news.old && presses(inbox, news)));
  return [...new Set(inbox.news.map(({ id }) => id))]
    .flatMap((id) => {
      const all = about(id).sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind));
      return all[0] ? [{ ...all[0], old: all.every(({ old }) => old) }] : [];
    })
    .sort((a, b) => rank(b) - rank(a));
}
