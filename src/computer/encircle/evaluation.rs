//! A guess at how well the side to move stands in Encircle: who has more room.

use crate::computer::score::Score;
use crate::rules::encircle::{Colour, Position};
use crate::rules::{Side, Squares};

/// What room is worth to one king.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    /// By the number of his steps.
    pub(crate) steps: [Score; 9],
    /// For each square that he needs two steps for, and three.
    pub(crate) further: [Score; 2],
    /// By the number of steps from the best square that he can step to.
    pub(crate) onward: [Score; 9],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights {
    pub(crate) mover: Room,
    pub(crate) waiter: Room,
}

pub(super) const WEIGHTS: Weights = Weights {
    mover: Room {
        steps: [-700, -243, -180, -158, -111, -94, -89, -80, -70],
        further: [5, 5],
        onward: [-400, -300, -226, -173, -99, -35, -2, 29, 51],
    },
    waiter: Room {
        steps: [-700, -300, -154, -148, -136, -102, -83, -76, -78],
        further: [8, 4],
        onward: [-400, -254, -247, -177, -86, -50, -22, 8, 18],
    },
};

/// A way out for a king who may be shut in.
const PAIR: Score = 120;

/// With fewer pawns than this in the box, a lead is less and less likely to become a win.
const ENOUGH_PAWNS: Score = 8;

pub(super) fn evaluate(weights: &Weights, position: &Position) -> Score {
    let lead = room(&weights.mover, position, position.turn)
        - room(&weights.waiter, position, position.turn.other());
    let pawns: Score = Colour::ALL
        .into_iter()
        .map(|colour| Score::from(position.left.of(colour)))
        .sum();
    lead * (1 + pawns.min(ENOUGH_PAWNS)) / (1 + ENOUGH_PAWNS)
}

fn room(worth: &Room, position: &Position, side: Side) -> Score {
    let one = position.steps(side);
    let two = one.grown() & position.empty;
    let three = two.grown() & position.empty;
    let open = position.empty | Squares::of(position.kings[side]);
    let onward = one
        .into_iter()
        .map(|step| open.count_around(step))
        .max()
        .unwrap_or(0);
    let may_escape = position.options.escape && !position.pairs(side).is_empty();
    worth.steps[position.empty.count_around(position.kings[side])]
        + worth.further[0] * (two - one).len() as Score
        + worth.further[1] * (three - two).len() as Score
        + worth.onward[onward]
        + if may_escape { PAIR } else { 0 }
}
