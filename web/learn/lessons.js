// Which rules each game's page explains, with which pictures. A test plays every move here on the server.

/** @import {Options, Replay} from '../app/protocol.js' */
/** @import {Figure} from '../board/diagram.js' */
/** @import prose from './prose/en.js' */
import { formatPosition } from '../board/position.js';

/**
 * @typedef {Figure & {options?: Options, ends?: string}} Example `ends`: the reason with which its move ends the game
 */
/**
 * @typedef {{task: keyof typeof prose.tasks, position: string, move: string, captures?: number, options?: Options}}
 * Exercise
 */
/** @typedef {{rules: [keyof typeof prose.rules, Example | null][], exercises: Exercise[]}} Lesson */

/** An exercise asks for some captures, or else for the win. @param {Exercise} exercise @param {Replay} result */
export const solves = ({ captures }, { moves, outcome, turn }) =>
  captures ? (moves[0]?.captured.length ?? 0) >= captures : Boolean(outcome?.winner && outcome.winner !== turn);

/** @param {number} size @param {'white' | 'black'} turn @param {Record<string, string>} placed each piece's squares */
function board(size, turn, placed) {
  const pieces = Object.entries(placed).flatMap(([piece, squares]) =>
    squares.split(' ').map((square) => /** @type {const} */ ([square, piece])),
  );
  return formatPosition({ size, turn, pieces: new Map(pieces) });
}

/** @param {number} size @returns {Example} */
const capture = (size) => ({
  position: board(size, 'black', { K: 'f7', T: 'c3', t: 'b3 d1' }),
  move: 'd1-d3',
  captured: ['c3'],
  corner: 5,
});

/** @param {number} size @returns {Exercise} */
const doubleCapture = (size) => ({
  task: 'two',
  position: board(size, 'black', { K: 'f6', T: 'b3 c4 e6', t: 'a3 c5 c1 g2' }),
  move: 'c1-c3',
  captures: 2,
});

/** @param {number} size @returns {Exercise} */
const cornerRun = (size) => ({
  task: 'corner',
  position: board(size, 'white', { K: 'a4', T: 'c5 e3', t: 'a6 b4 c1 e6 f2' }),
  move: 'a4-a1',
});

/** @param {number} size @returns {Example} */
const slide = (size) => ({
  position: board(size, 'white', { K: 'f7', T: 'c2', t: 'c5 e2' }),
  dots: ['a2', 'b2', 'd2', 'c1', 'c3', 'c4'],
  corner: 5,
});

/** @param {number} size @returns {Example} */
const cornerCapture = (size) => ({
  position: board(size, 'white', { K: 'f7', T: 'c4', t: 'b1 e3' }),
  move: 'c4-c1',
  captured: ['b1'],
  corner: 5,
});

/** @param {number} size @returns {Example} */
const ring = (size) => ({
  position: board(size, 'black', { K: 'c3', T: 'c4', t: 'c2 b3 b4 c5 d4 d1' }),
  move: 'd1-d3',
  ends: 'ring',
  corner: Math.min(size, 6),
});

/** @param {number} size @returns {Example} */
const weakKing = (size) => ({
  position: board(size, 'black', { K: 'c2', T: 'f6', t: 'b2 d1' }),
  move: 'd1-d2',
  captured: ['c2'],
  ends: 'king_captured',
  corner: 5,
});

/** @param {number} size @returns {Exercise} */
const takeWeakKing = (size) => ({
  task: 'king',
  position: board(size, 'black', { K: 'c6', T: 'c4 e3', t: 'b6 g6 c1 f2' }),
  move: 'g6-d6',
});

/** @type {Example} */
const strongKing = {
  position: board(11, 'black', { K: 'c3', T: 'h8', t: 'b3 c4 c2 e3' }),
  move: 'e3-d3',
  captured: ['c3'],
  ends: 'king_captured',
  corner: 5,
};

/** @type {Exercise} */
const takeStrongKing = {
  task: 'king',
  position: board(11, 'black', { K: 'f7', T: 'd4 h5 c8', t: 'e7 g7 f11 b3 j9' }),
  move: 'f11-f8',
};

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  encircle: {
    rules: [
      ['encircleStart', {}],
      ['encircleTurn', { position: board(7, 'white', { K: 'd2', k: 'd6', r: 'c6', b: 'e3' }), move: 'd2-c3/g@e5' }],
      [
        'encircleWin',
        {
          position: board(7, 'white', { K: 'd4', k: 'a1', r: 'a2', y: 'b1', b: 'c4', p: 'e2' }),
          move: 'd4-d3/g@b2',
          ends: 'encircled',
          corner: 5,
        },
      ],
      [
        'encircleEscape',
        {
          position: board(7, 'white', { K: 'a1', k: 'f6', r: 'a2', y: 'b1', b: 'b2 c3' }),
          options: { escape: true },
          move: 'a1-b2>d2/g@e4',
          corner: 5,
        },
      ],
      ['encircleBox', null],
    ],
    exercises: [
      {
        task: 'shut',
        position: board(7, 'white', { K: 'c3', k: 'g7', r: 'f7', b: 'g6', y: 'b4', g: 'd2' }),
        move: 'c3-d4/p@f6',
      },
      {
        task: 'oneGap',
        position: board(7, 'white', { K: 'd4', k: 'd7', r: 'c7 e4', b: 'e7', y: 'c6', g: 'e6', p: 'c3' }),
        move: 'd4-d5/p@d6',
      },
      {
        task: 'twoGaps',
        position: board(7, 'white', { K: 'c4', k: 'a4', r: 'a5', b: 'a3 e5', y: 'b5', g: 'd2' }),
        move: 'c4-b4/p@b3',
      },
    ],
  },
  koningsbord: {
    rules: [
      ['koningsbordStart', {}],
      [
        'lines',
        {
          position: board(11, 'white', { K: 'h8', T: 'b2', t: 'e4' }),
          dots: ['a2', 'c2', 'd2', 'b1', 'b3', 'b4'],
          corner: 5,
        },
      ],
      ['koningsbordCapture', capture(11)],
      [
        'edge',
        { position: board(11, 'white', { K: 'h8', T: 'a2', t: 'c1 e3' }), move: 'a2-c2', captured: ['c1'], corner: 5 },
      ],
      [
        'threeAttackers',
        {
          position: board(11, 'black', { K: 'c3', T: 'h8', t: 'b3 c4 d1' }),
          move: 'd1-d3',
          captured: ['c3'],
          ends: 'king_captured',
          corner: 5,
        },
      ],
      [
        'doors',
        { position: board(11, 'white', { K: 'a3', t: 'c1 b4' }), move: 'a3-a1', ends: 'king_escaped', corner: 5 },
      ],
      ['koningsbordEnd', null],
    ],
    exercises: [
      doubleCapture(11),
      { task: 'door', position: board(11, 'white', { K: 'i11', T: 'f7 h6', t: 'f11 i9 k8 d4' }), move: 'i11-k11' },
      { task: 'king', position: board(11, 'black', { K: 'g8', T: 'f5 e6', t: 'f8 g9 h5 k6 c3' }), move: 'h5-h8' },
    ],
  },
  copenhagen: {
    rules: [
      ['largeStart', {}],
      ['slide', slide(11)],
      ['capture', capture(11)],
      ['hostile', cornerCapture(11)],
      ['strongKing', strongKing],
      [
        'shieldwall',
        {
          position: board(11, 'black', { K: 'h8', T: 'c1 d1', t: 'b1 c2 d2 e4' }),
          move: 'e4-e1',
          captured: ['c1', 'd1'],
          corner: 6,
        },
      ],
      [
        'exitFort',
        {
          position: board(11, 'white', { K: 'c1', T: 'b1 e1 c2 d5', t: 'f3 a4' }),
          move: 'd5-d2',
          ends: 'exit_fort',
          corner: 6,
        },
      ],
      ['ring', ring(11)],
      ['repetitionLoses', null],
    ],
    exercises: [
      takeStrongKing,
      {
        task: 'wall',
        position: board(11, 'black', { K: 'f6', T: 'e1 f1 g1 e6', t: 'd1 e2 f2 g2 h7 b9' }),
        move: 'h7-h1',
        captures: 3,
      },
      { task: 'fort', position: board(11, 'white', { K: 'f1', T: 'e1 h1 f2 g7', t: 'c1 j1 d4 i5 e8' }), move: 'g7-g2' },
    ],
  },
  fetlar: {
    rules: [
      ['largeStart', {}],
      ['slide', slide(11)],
      ['capture', capture(11)],
      ['hostile', cornerCapture(11)],
      ['strongKing', strongKing],
      ['ring', ring(11)],
      ['repetitionDraws', null],
    ],
    exercises: [doubleCapture(11), cornerRun(11), takeStrongKing],
  },
  brandubh: {
    rules: [
      ['brandubhStart', {}],
      ['slide', slide(7)],
      ['capture', capture(7)],
      ['hostile', cornerCapture(7)],
      ['brandubhKing', weakKing(7)],
      ['ring', null],
      ['repetitionLoses', null],
    ],
    exercises: [doubleCapture(7), cornerRun(7), takeWeakKing(7)],
  },
  tablut: {
    rules: [
      ['tablutStart', {}],
      ['tablutSlide', slide(9)],
      ['capture', capture(9)],
      [
        'throne',
        { position: board(9, 'white', { K: 'g7', T: 'b3', t: 'e4 b5' }), move: 'b3-e3', captured: ['e4'], corner: 6 },
      ],
      ['tablutKing', weakKing(9)],
      ['ring', null],
      ['repetitionLoses', null],
    ],
    exercises: [
      doubleCapture(9),
      { task: 'edge', position: board(9, 'white', { K: 'g6', T: 'e6 f4', t: 'g8 i6 b5 e2 h3' }), move: 'g6-g1' },
      takeWeakKing(9),
    ],
  },
};
