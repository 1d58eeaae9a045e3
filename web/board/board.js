/** @import {Move, Setup} from '../app/protocol.js' */
/** @import {Child} from '../vendor/preact.js' */
/** @import {Gestures} from './grid.js' */
/** @import {Held} from './pieces.js' */
/** @import {Choices, Draft} from './turn.js' */
import { announce } from '../app/notices.js';
import { addStyles } from '../app/styles.js';
import { pieceName } from '../variants/words.js';
import { h, signal, useMemo, useSignal } from '../vendor/preact.js';
import { Geometry } from './geometry.js';
import { Grid } from './grid.js';
import { drawGround, landmarkAt } from './ground.js';
import { arrow, spot, tint } from './marks.js';
import { Pieces } from './pieces.js';
import { familyOf, parseMove, parsePosition } from './position.js';
import { text } from './text.js';
import { tray } from './tray.js';
import { colourFrom, draftPieces, freshDraft, stageOf, tap, targetsOf } from './turn.js';

addStyles(import.meta.resolve('./board.css'));

/** @typedef {Choices & {last?: Move, unconfirmed?: boolean, arrow?: string | null, faulted?: string, pointed?: string}} Scene */

/**
 * The frame's width per square of the side, so that it looks the same on any board. board.css insets the grid by it.
 */
export const FRAME = 3.8;

/**
 * What lies under the pieces: the last move, the turn so far, and where it can go on.
 * @param {Geometry} geometry
 * @param {Scene} scene
 * @param {Draft} draft
 * @param {string | null} colour of the pawn to place
 */
function underlay(geometry, scene, draft, colour) {
  const pieces = draftPieces(scene, draft);
  const stage = stageOf(scene, draft);
  const last = scene.last && parseMove(scene.last.move);
  const placing = stage === 'pawn' ? colour : stage === 'shift' && pieces.get(draft.to ?? '');
  /** @param {string} square */
  const dot = (square) =>
    placing ? spot(geometry, `dot pawn-${placing}`, square, 9) : spot(geometry, 'dot', square, 14);
  return h(
    'g',
    {},
    last &&
      tint(geometry, scene.unconfirmed ? 'unconfirmed' : 'last', [last.from, last.to, last.shift, last.pawn?.square]),
    scene.last?.captured.map((square) => spot(geometry, 'fallen', square, 24)),
    tint(geometry, 'chosen', [draft.from, draft.to, draft.shift]),
    targetsOf(scene, draft).map((square) => (pieces.has(square) ? spot(geometry, 'halo', square, 44) : dot(square))),
  );
}

/**
 * A board to play on, with Encircle's box of pawns after it. It is told the position and the legal steps, and hands
 * back whole moves. Its children hover over it.
 * @param {{setup: Setup, scene: Scene, flipped?: boolean, onMove: (move: string) => void, children?: Child}} props
 */
export function Board({ setup, scene, flipped, onMove, children }) {
  // A half-made turn lasts only as long as its position.
  const turn = `${scene.position} ${Object.keys(scene.steps)}`;
  const begun = useMemo(() => signal(/** @type {Draft | null} */ (null)), [turn]);
  const wish = useSignal(/** @type {string | null} */ (null));
  // Whoever follows an arrow places the pawn that it shows, unless they have picked another since it appeared.
  const overruled = useMemo(() => signal(false), [scene.arrow]);
  const held = useSignal(/** @type {Held | null} */ (null));

  const geometry = new Geometry(parsePosition(setup.start).size, flipped);
  const margin = geometry.size * FRAME;
  const draft = begun.value ?? freshDraft(scene);
  const pieces = draftPieces(scene, draft);
  const targets = targetsOf(scene, draft);
  const advised = scene.arrow && !overruled.value ? parseMove(scene.arrow).pawn?.colour : null;
  const colour = colourFrom(scene.box, advised ?? wish.value);

  /** @param {string} chosen */
  function chooseColour(chosen) {
    wish.value = chosen;
    overruled.value = true;
  }

  /** @type {Gestures} */
  const gestures = {
    tap(square) {
      const { draft: next, move } = tap(scene, draft, square, colour);
      begun.value = move ? null : next;
      if (move) return onMove(move);
      const stage = stageOf(scene, next);
      if (next === draft || stage === 'piece') return;
      if (stage !== 'step') announce(text.prompts[stage]);
      if (!next.to) announce(text.targets(targetsOf(scene, next).join(', ')));
    },
    drag(square, point) {
      if (!scene.steps[square]) return;
      if (draft.from !== square) begun.value = { from: square };
      held.value = { square, point };
    },
    drop(square) {
      held.value = null;
      if (square && targets.includes(square)) gestures.tap(square);
    },
    undo: () => (begun.value = null),
  };

  /** @param {string} square */
  function describe(square) {
    const piece = pieces.get(square);
    const landmark = landmarkAt(setup.variant, geometry.size, square);
    const target = targets.includes(square);
    const movable = !draft.to && Boolean(scene.steps[square]?.length);
    const words = [square, piece && pieceName(piece), landmark && text.landmarks[landmark], target && text.target];
    const selected = square === (draft.to ?? draft.from);
    return { label: words.filter(Boolean).join(', '), piece, movable, target, selected };
  }

  return [
    h(
      'div',
      { class: 'board', 'data-variant': setup.variant, 'data-position': scene.position },
      h(
        'svg',
        { viewBox: geometry.viewBox(margin), 'aria-hidden': true },
        drawGround(setup, geometry, margin, true),
        underlay(geometry, scene, draft, colour),
        h(Pieces, { family: familyOf(setup.variant), pieces, geometry, held }),
        scene.pointed && spot(geometry, 'halo pointed', scene.pointed, 47),
        scene.faulted && arrow(geometry, scene.faulted, 'faulted'),
        scene.arrow && arrow(geometry, scene.arrow),
      ),
      h(Grid, { geometry, gestures, describe }),
      children,
    ),
    scene.box && tray(scene.box, colour, stageOf(scene, draft), chooseColour, gestures.undo),
  ];
}
