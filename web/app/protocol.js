// The JSON of the public interface, under the names that this client uses. `npm run generate` writes types/api.d.ts.

/** @import {components} from '../../types/api.js' */

/** @typedef {components['schemas']} Schemas */

/** @typedef {Schemas['SideName']} Side */
/** @typedef {Schemas['Player']} Player */
/** @typedef {Schemas['Profile']} Profile */
/** @typedef {Schemas['Control']} Control */
/** @typedef {Schemas['Lot']} Lot */
/** @typedef {Schemas['Outcome']} Outcome */
/** @typedef {Schemas['Clock']} Clock */
/** @typedef {Schemas['Offers']} Offers */
/** @typedef {Schemas['Board']} Board */
/** @typedef {Schemas['Action']} Action */
/** @typedef {Schemas['Replayed']} Replay */
/** @typedef {Schemas['VariantItem']} Variant */
/** @typedef {Schemas['Preset']} Preset */
/** @typedef {Schemas['Room']} Room */
/** @typedef {Schemas['GameItem']} ListedGame */
/** @typedef {Schemas['ReviewItem']} ReviewItem */
/** @typedef {Schemas['Presence']} Presence */
/** @typedef {Schemas['ServerMessage']} Message */
/** @typedef {keyof Offers} Offer */
/** @typedef {Board['steps']} Steps */
/** @typedef {NonNullable<Board['box']>} Box */
/** @typedef {Schemas['MadeMove'] & Partial<Schemas['PlayedMove']>} Move */
/** @typedef {{variant: string, options: Options, start: string}} Setup */
/** @typedef {ListedGame & {steps: Steps, moves: Move[], exports: string[]}} Game */
/** @typedef {Schemas['Preview']} Preview */

/**
 * The client's forms and links treat the options of all games alike, by name.
 * @typedef {Record<string, boolean | number | string | number[]>} Options
 */

/**
 * @template T
 * @typedef {Omit<Schemas['Page_Room'], 'items'> & {items: T[]}} Page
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

/** Whether both players must stay at the board. @param {{time_control: Control | null}} settings */
export const isLive = ({ time_control }) => Boolean(time_control && 'initial_s' in time_control);

/** A score as players write it. @param {number} points in steps of a half */
export const halves = (points) => (points % 1 ? `${Math.floor(points) || ''}½` : String(points));
