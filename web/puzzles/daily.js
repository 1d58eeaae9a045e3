// Today's puzzle as a card, here and on the home page.

/** @import {Puzzle} from './solver.js' */
import { addStyles } from '../app/styles.js';
import { diagram } from '../board/diagram.js';
import { icon } from '../ui/icons.js';
import { variantName } from '../variants/variants.js';
import { turnWords } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { ownMoves, puzzleSetup } from './solver.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./puzzles.css'));

/** @param {string} words */
export const done = (words) => h('p', { class: 'done' }, icon('check'), words);

/** @param {Puzzle} puzzle @param {boolean} solved */
export const dailyCard = (puzzle, solved) =>
  h(
    'section',
    { class: 'daily' },
    diagram(puzzleSetup(puzzle)),
    h(
      'div',
      {},
      h('h2', {}, text.daily),
      h('p', { class: 'muted' }, `${variantName(puzzle.variant)} · ${text.level(puzzle.level)}`),
      h('p', {}, `${turnWords(puzzle.variant, puzzle.turn)}. ${text.goal(ownMoves(puzzle.plies))}`),
      solved && done(text.solved),
      h(
        'a',
        { class: solved ? 'button' : 'button primary', href: '/puzzles/daily' },
        solved ? text.solveAgain : text.solve,
      ),
    ),
  );
