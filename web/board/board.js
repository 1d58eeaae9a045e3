/** @import {Move, Setup} from '../protocol.js' */
/** @import {Choices, Draft} from './turn.js' */
import { fill, h, svg } from '../app/dom.js';
import { text } from '../app/language.js';
import { announce } from '../app/notices.js';
import { pieceName } from '../app/words.js';
import { Geometry } from './geometry.js';
import { Grid } from './grid.js';
import { drawGround, landmarkAt } from './ground.js';
import { arrow, spot, tint } from './marks.js';
import { Pieces } from './pieces.js';
import { familyOf, parseMove, parsePosition } from './position.js';
import { createTray } from './tray.js';
import { colourFrom, draftPieces, freshDraft, stageOf, tap, targetsOf } from './turn.js';

/** @typedef {Choices & {last?: Move, arrow?: string | null}} Scene */

/** The frame's width per square of the side, so that it looks the same on any board; board.css insets the grid to match. */
const FRAME = 3.8;

/** A board to play on. It is told the position and the legal steps, and hands back whole moves. */
export class BoardView {
  #ground = svg('g');
  #under = svg('g');
  #over = svg('g');
  /** @type {Draft} */
  #draft = {};
  /** @type {string | null} */
  #wish = null;
  /** @type {Scene} */
  #scene;
  #setup;
  #onMove;
  #geometry;
  #pieces;
  #grid;
  #tray;

  /** @param {Setup} setup @param {(move: string) => void} onMove */
  constructor(setup, onMove) {
    this.#setup = setup;
    this.#onMove = onMove;
    this.#scene = { position: setup.start, steps: {}, box: null };
    this.#geometry = new Geometry(parsePosition(setup.start).size);
    this.#pieces = new Pieces(familyOf(setup.variant));
    this.#grid = new Grid(this.#geometry, {
      tap: (square) => this.#tap(square),
      drag: (square, point) => this.#drag(square, point),
      drop: (square) => this.#drop(square),
      undo: () => this.#undo(),
    });
    this.#tray = familyOf(setup.variant) === 'encircle' ? createTray((colour) => this.#choose(colour), () => this.#undo()) : null;
    this.tray = this.#tray?.element;
    const viewBox = this.#geometry.viewBox(this.#geometry.size * FRAME);
    this.element = h('div', { class: 'board', 'data-variant': setup.variant },
      svg('svg', { viewBox, 'aria-hidden': 'true' }, this.#ground, this.#under, this.#pieces.element, this.#over),
      this.#grid.element);
    this.#drawGround();
  }

  /** @param {Scene} scene */
  show(scene) {
    /** @param {Scene} of */
    const key = (of) => `${of.position} ${Object.keys(of.steps)}`;
    if (key(scene) !== key(this.#scene)) this.#draft = freshDraft(scene);
    this.#scene = scene;
    this.#draw();
  }

  /** Takes effect at the next `show`. */
  flip() {
    this.#geometry = new Geometry(this.#geometry.size, !this.#geometry.flipped);
    this.#grid.lay(this.#geometry);
    this.#drawGround();
  }

  #drawGround() {
    fill(this.#ground, drawGround(this.#setup, this.#geometry, this.#geometry.size * FRAME, true));
  }

  /** @param {string} square */
  #tap(square) {
    const before = this.#draft;
    const { draft, move } = tap(this.#scene, before, square, colourFrom(this.#scene.box, this.#wish));
    this.#draft = move ? freshDraft(this.#scene) : draft;
    if (move) return this.#onMove(move);
    this.#draw();
    const stage = stageOf(this.#scene, draft);
    if (draft === before || stage === 'piece') return;
    announce(stage === 'step' ? text.spoken.targets(targetsOf(this.#scene, draft).join(', ')) : text.board.prompts[stage]);
  }

  /** @param {string} square @param {{x: number, y: number}} point */
  #drag(square, point) {
    if (!this.#scene.steps[square]) return;
    if (this.#draft.from !== square) {
      this.#draft = { from: square };
      this.#draw();
    }
    this.#pieces.hold(square, point);
  }

  /** @param {string | null} square */
  #drop(square) {
    this.#pieces.release();
    if (square && targetsOf(this.#scene, this.#draft).includes(square)) this.#tap(square);
    else this.#draw();
  }

  #undo() {
    this.#draft = freshDraft(this.#scene);
    this.#draw();
  }

  /** @param {string} colour */
  #choose(colour) {
    this.#wish = colour;
    this.#draw();
  }

  #draw() {
    const [scene, draft, geometry] = [this.#scene, this.#draft, this.#geometry];
    const pieces = draftPieces(scene, draft);
    const targets = targetsOf(scene, draft);
    const stage = stageOf(scene, draft);
    const colour = colourFrom(scene.box, this.#wish);
    const last = scene.last && parseMove(scene.last.move);
    const placing = stage === 'pawn' ? colour : stage === 'shift' && pieces.get(draft.to ?? '');

    fill(this.#under,
      last && tint(geometry, 'last', [last.from, last.to, last.shift, last.pawn?.square]),
      scene.last?.captured.map((square) => spot(geometry, 'fallen', square, 24)),
      tint(geometry, 'chosen', [draft.from, draft.to, draft.shift]),
      targets.map((square) =>
        pieces.has(square) ? spot(geometry, 'halo', square, 44) : spot(geometry, placing ? `dot pawn-${placing}` : 'dot', square, placing ? 9 : 14)));
    this.#pieces.show(pieces, geometry);
    fill(this.#over, scene.arrow && arrow(geometry, scene.arrow));
    if (scene.box) this.#tray?.show(scene.box, colour, stage);
    this.element.dataset.position = scene.position;

    this.#grid.show((square) => {
      const piece = pieces.get(square);
      const landmark = landmarkAt(this.#setup.variant, geometry.size, square);
      const target = targets.includes(square);
      const movable = !draft.to && Boolean(scene.steps[square]?.length);
      const words = [square, piece && pieceName(piece), landmark && text.board.landmarks[landmark], target && text.board.target];
      return { label: words.filter(Boolean).join(', '), piece, movable, target, selected: square === (draft.to ?? draft.from) };
    });
  }
}
