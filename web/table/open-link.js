// Gives a study the lines, the place and the orientation of an address. Of a broken one it keeps what can be read.

/** @import {Move} from '../app/protocol.js' */
/** @import {Study} from './study.js' */
import { Refusal } from '../app/api.js';
import { translated } from '../app/language.js';
import { explain } from '../app/notices.js';
import { MOST_LINES, withLine } from './tree.js';

const LONGEST_QUOTE = 20;

const en = {
  broken: 'This link is broken.',
  /** @param {number} number as in the list, where two moves share one @param {string} move */
  badMove: (number, move) => `Move ${number}, “${move}”, can’t be played, so its line ends before it.`,
  unreadable: 'Not all of its moves can be read.',
  tooManyLines: `Only its first ${MOST_LINES} lines are shown.`,
  noSuchPlace: 'It points to a move that isn’t there.',
};

/** @type {typeof en} */
const nl = {
  broken: 'Deze link is kapot.',
  badMove: (number, move) => `Zet ${number}, ‘${move}’, kan niet, dus die variant stopt ervoor.`,
  unreadable: 'Niet alle zetten zijn te lezen.',
  tooManyLines: `Alleen de eerste ${MOST_LINES} varianten worden getoond.`,
  noSuchPlace: 'Hij wijst naar een zet die er niet is.',
};

const text = translated({ en, nl });

/** For a link of which nothing can be shown. @param {string} why */
export const brokenLink = (why) => new Refusal('bad_link', `${text.broken} ${sentence(why)}`);

/** @typedef {(words: () => string) => void} Complain */

/** A link that was cut may end in half an escape, which then spoils only its own move. @param {string} written */
const decoded = (written) => written.replace(/%[0-7][\da-f]/gi, (escape) => decodeURIComponent(escape));

/**
 * The reverse of `writeLines`: each line's moves from the start.
 * @param {string} written
 * @param {string[]} main the line before the first
 * @param {Complain} complain
 */
export function readLines(written, main, complain) {
  /** @type {string[][]} */
  const lines = [];
  for (const part of decoded(written).split(';').filter(Boolean)) {
    const [, keep = '0', moves = ''] = /^(?:(\d+):)?(.*)$/s.exec(part) ?? [];
    const before = lines.at(-1) ?? main;
    if (Number(keep) > before.length) {
      complain(() => text.unreadable);
      break;
    }
    lines.push([...before.slice(0, Number(keep)), ...moves.split(',').filter(Boolean)]);
  }
  return lines;
}

/**
 * As much of a line as the rules allow, with its captures.
 * @param {string[]} moves
 * @param {(moves: string[]) => Promise<{moves: Move[]}>} replay
 * @param {Complain} complain
 * @returns {Promise<Move[]>}
 */
async function playable(moves, replay, complain) {
  try {
    return (await replay(moves)).moves;
  } catch (error) {
    if (!(error instanceof Refusal && ['illegal_move', 'bad_request', 'too_large'].includes(error.code))) throw error;
    const { ply } = error;
    complain(() => {
      if (ply === undefined) return text.unreadable;
      const move = (moves[ply] ?? '').slice(0, LONGEST_QUOTE);
      return `${text.badMove(Math.floor(ply / 2) + 1, move)} ${sentence(explain(error))}`;
    });
    return ply ? (await replay(moves.slice(0, ply))).moves : [];
  }
}

/** @param {string} words */
const sentence = (words) => words.replace(/\.?$/, '.');

/**
 * @param {Study} study with its mode, and a game's moves, loaded
 * @param {{search: URLSearchParams, hash: string}} address
 * @param {(moves: string[]) => Promise<{moves: Move[]}>} replay
 */
export async function openLink(study, { search, hash }, replay) {
  /** @type {Complain} */
  const complain = (words) => void (study.linkFault.value ??= () => `${text.broken} ${words()}`);

  const main = study.main.map(({ move }) => move);
  const written = study.mode === 'locked' ? [] : readLines(hash.slice(1), main, complain);
  const room = study.fixedMain ? MOST_LINES - 1 : MOST_LINES;
  if (written.length > room) complain(() => text.tooManyLines);
  const lines = await Promise.all(written.slice(0, room).map((moves) => playable(moves, replay, complain)));
  const tree = lines.reduce((grown, moves) => withLine(grown, moves, study.fixedMain), study.tree);

  /** @param {string} name @param {number} most */
  function number(name, most) {
    const value = search.get(name);
    if (value === null) return null;
    if (/^\d+$/.test(value) && Number(value) <= most) return Number(value);
    complain(() => text.noSuchPlace);
    return null;
  }
  const line = number('line', tree.length - 1) ?? 0;
  study.show(tree, { line, ply: number('ply', tree[line]?.length ?? 0) ?? Infinity });
  if (search.has('flip')) study.flipped.value = search.get('flip') === '1';
}
