/** @import {Setup} from '../app/protocol.js' */
/** @import {Gestures} from '../board/grid.js' */
/** @import {Held} from '../board/pieces.js' */
import { announce } from '../app/notices.js';
import { FRAME } from '../board/board.js';
import { Geometry } from '../board/geometry.js';
import { Grid } from '../board/grid.js';
import { drawGround, landmarkAt } from '../board/ground.js';
import { Pieces } from '../board/pieces.js';
import { familyOf, parsePosition } from '../board/position.js';
import { text as boardText } from '../board/text.js';
import { pieceName } from '../variants/words.js';
import { h, useSignal } from '../vendor/preact.js';
import { carried, stamped } from './arrangement.js';
import { text } from './text.js';

/**
 * A board on which a tap puts down the piece in hand, and any piece can be dragged anywhere.
 * @param {object} props
 * @param {Setup} props.setup
 * @param {string} props.position
 * @param {string} props.inHand empty for the eraser
 * @param {boolean} props.flipped
 * @param {(position: string) => void} props.change
 * @param {() => void} props.undo
 */
export function EditorBoard({ setup, position, inHand, flipped, change, undo }) {
  const held = useSignal(/** @type {Held | null} */ (null));
  const { size, pieces } = parsePosition(position);
  const geometry = new Geometry(size, flipped);
  const margin = size * FRAME;

  /** @type {Gestures} */
  const gestures = {
    tap(square) {
      const next = stamped(position, square, inHand);
      const piece = parsePosition(next).pieces.get(square);
      change(next);
      announce(`${square}, ${piece ? pieceName(piece) : text.empty}`);
    },
    drag: (square, point) => (held.value = { square, point }),
    drop(square, cancelled) {
      if (held.value && !cancelled) change(carried(position, held.value.square, square));
      held.value = null;
    },
    undo,
  };

  /** @param {string} square */
  function describe(square) {
    const piece = pieces.get(square);
    const landmark = landmarkAt(setup.variant, size, square);
    const words = [square, piece && pieceName(piece), landmark && boardText.landmarks[landmark]];
    return { label: words.filter(Boolean).join(', '), piece, movable: Boolean(piece), target: true, selected: false };
  }

  return h(
    'div',
    { class: 'board', 'data-variant': setup.variant, 'data-position': position },
    h(
      'svg',
      { viewBox: geometry.viewBox(margin), 'aria-hidden': true },
      drawGround(setup, geometry, margin, true),
      h(Pieces, { family: familyOf(setup.variant), pieces, geometry, held }),
    ),
    h(Grid, { geometry, gestures, describe }),
  );
}
