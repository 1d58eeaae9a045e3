// A tree of moves, kept as its lines. Nothing here changes a tree: each function gives a new one.

/** @import {Move} from '../app/protocol.js' */

/**
 * Every line runs from the start. The main line is first, and the lines that begin alike stand together, so each
 * leaves the rest where it leaves the line before it.
 * @typedef {Move[][]} Tree
 */
/** @typedef {{line: number, ply: number}} Place after `ply` moves of that line */

/** Opening a link takes a request for each line. */
export const MOST_LINES = 100;

/** With how many moves two lines begin alike. @param {Move[]} a @param {Move[]} b */
export function shared(a = [], b = []) {
  const first = a.findIndex(({ move }, index) => move !== b[index]?.move);
  return first < 0 ? a.length : first;
}

/** @param {Move[]} moves @returns {(line: Move[]) => boolean} */
const beginsWith = (moves) => (line) => shared(moves, line) === moves.length;

/** The first line that begins with these moves, or -1. @param {Tree} tree @param {Move[]} moves */
export const lineWith = (tree, moves) => tree.findIndex(beginsWith(moves));

/** After how many moves a line goes its own way. @param {Tree} tree @param {number} line */
export const forkOf = (tree, line) => (line ? shared(tree[line - 1] ?? [], tree[line] ?? []) : 0);

/** How many forks lie between the main line and this one. @param {Tree} tree @param {number} line @returns {number} */
export const depthOf = (tree, line) =>
  line && 1 + depthOf(tree, lineWith(tree, tree[line]?.slice(0, forkOf(tree, line)) ?? []));

/**
 * The nearest place that the tree has. Before a side line's fork, that is in the line that it leaves.
 * @param {Tree} tree
 * @param {Place} place
 * @returns {Place}
 */
export function nearest(tree, { line, ply }) {
  const moves = tree[line] ?? tree[0] ?? [];
  const within = Math.max(0, Math.min(moves.length, ply));
  return { line: lineWith(tree, moves.slice(0, within + 1)), ply: within };
}

/**
 * The tree with these moves from the start in it: at the end of a line, or else as a side line.
 * @param {Tree} tree
 * @param {Move[]} moves
 * @param {boolean} fixedMain the main line is a game's record, which nothing is added to
 * @returns {Tree}
 */
export function withLine(tree, moves, fixedMain) {
  const known = Math.max(...tree.map((line) => shared(moves, line)));
  if (known === moves.length) return tree;
  const last = tree.findLastIndex(beginsWith(moves.slice(0, known)));
  const grows = tree[last]?.length === known && !(fixedMain && last === 0);
  return grows ? tree.with(last, moves) : tree.toSpliced(last + 1, 0, moves);
}

/** The tree without the last of these moves, and all that follows from it. @param {Tree} tree @param {Move[]} moves */
export function without(tree, moves) {
  const before = moves.slice(0, -1);
  const rest = tree.filter((line) => !beginsWith(moves)(line));
  return rest.some(beginsWith(before)) ? rest : rest.toSpliced(lineWith(tree, moves), 0, before);
}

/** The tree with this line as its main line. @param {Tree} tree @param {Move[]} main */
export const promoted = (tree, main) => tree.toSorted((a, b) => shared(main, b) - shared(main, a));

/** The tree with what the last of these moves captured. @param {Tree} tree @param {Move[]} moves */
export function withCaptures(tree, moves) {
  const last = moves.at(-1);
  if (!last?.captured.length) return tree;
  const index = moves.length - 1;
  return tree.map((line) => (beginsWith(moves)(line) && !line[index]?.captured.length ? line.with(index, last) : line));
}

/**
 * The lines as text: `a,b,c;1:d,e` is a, b, c and the side line a, d, e. The number says how many moves to keep of the
 * line before.
 * @param {Tree} tree
 * @param {boolean} fixedMain leaves the main line out
 */
export const writeLines = (tree, fixedMain) =>
  tree
    .map((line, index) => {
      const fork = forkOf(tree, index);
      return (index ? `${fork}:` : '') + line.slice(fork).map(({ move }) => move);
    })
    .slice(fixedMain ? 1 : 0)
    .join(';');
