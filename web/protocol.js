// The JSON of the public interface, as far as this client reads it.

/** @typedef {'white' | 'black'} Side */
/** @typedef {Record<string, boolean | number | string | number[]>} Options */
/** @typedef {{variant: string, options: Options, start: string}} Setup */
/** @typedef {{id: string, name: string, options: Options, start: string}} Variant */
/** @typedef {{id: string | null, name: string, bot: boolean, computer: number | null}} Player */
/** @typedef {{initial_s: number, increment_s: number} | {per_move_s: number}} Control */
/** @typedef {{commitment: string, secret: string | null, nonce: string | null}} Lot */
/** @typedef {{winner: Side | null, reason: string}} Outcome */
/** @typedef {{white_ms: number, black_ms: number, running: Side | null}} Clock */
/** @typedef {{move: string, captured: string[], left_ms?: number | null}} Move */
/** @typedef {Record<string, string[]>} Steps */
/** @typedef {Record<string, number>} Box */
/** @typedef {'draw' | 'takeback' | 'rematch'} Offer */
/** @typedef {Record<Offer, Side | null>} Offers */
/** @typedef {{position: string, ply: number, turn: Side, steps: Steps, box: Box | null, outcome: Outcome | null}} Board */
/** @typedef {Board & {moves: Move[]}} Replay */
/** @typedef {{ply: number, move: string, score: number, best: string | null, verdict: 'mistake' | 'blunder' | null}} ReviewItem */
/** @typedef {{white: boolean, black: boolean, spectators: number, claim_in_ms: number | null}} Presence */

/**
 * @template T
 * @typedef {{items: T[], next: string | null}} Page
 */

/**
 * @typedef {Setup & {
 *   id: string, code: string, status: 'waiting' | 'started' | 'closed', time_control: Control | null,
 *   visibility: 'public' | 'private', first: 'lot' | 'host' | 'guest', host: Player, lot: Lot | null, created_at: string,
 * }} Room
 */

/**
 * @typedef {Setup & Board & {
 *   id: string, version: number, seq: number, status: 'playing' | 'finished', time_control: Control | null,
 *   visibility: 'public' | 'private', lot: Lot | null, imported: boolean, players: Record<Side, Player>, moves: Move[],
 *   clock: Clock | null, offers: Offers, rematch_id: string | null, rematch_of: string | null,
 *   started_at: string, finished_at: string | null,
 * }} Game
 */

/** @typedef {Omit<Game, 'moves' | 'steps'>} ListedGame */

/**
 * @typedef {{type: 'move', move: string, version: number, ref: string}
 *   | {type: 'resign' | 'abort' | 'claim'}
 *   | {type: 'offer' | 'accept' | 'decline', what: Offer}} Action
 */

/**
 * @typedef {{type: 'waiting', room: Room}
 *   | {type: 'state', you: Side | null, game: Game}
 *   | ({type: 'moved', seq: number, version: number, by: Side, clock: Clock | null} & Move & Board)
 *   | {type: 'ended', seq: number, outcome: Outcome, clock: Clock | null}
 *   | ({type: 'offers', seq: number} & Offers)
 *   | {type: 'rematch', seq: number, id: string}
 *   | ({type: 'presence'} & Presence)
 *   | {type: 'ack', ref: string}
 *   | {type: 'error', code: string, detail: string, ref: string | null}
 *   | {type: 'pong'}} Message
 */

/** @type {Side[]} */
export const SIDES = ['white', 'black'];

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === 'white' ? 'black' : 'white');

/**
 * @param {Pick<Game, 'players'>} game
 * @param {Player | undefined} player
 * @returns {Side | null}
 */
export function seatOf({ players }, player) {
  if (!player?.id) return null;
  if (players.white.id === player.id) return 'white';
  return players.black.id === player.id ? 'black' : null;
}

/** Requests refuse unknown fields, so a room or game is cut down to these. @param {Setup} from @returns {Setup} */
export const setupOf = ({ variant, options, start }) => ({ variant, options, start });
