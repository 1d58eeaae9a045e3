//! The lie of a tafl position: what several parts of the evaluation need, worked out once.

use super::Tafl;
use crate::computer::score::Score;
use crate::rules::tafl::Position;
use crate::rules::{BySide, Direction, Squares};

pub(super) struct Survey {
    /// Where each side's soldiers could move to.
    pub(super) reach: BySide<Squares>,
    pub(super) king_targets: Squares,
    /// The part of the board that the attackers have not shut off from the king. His own soldiers
    /// can step aside, so they are no obstacle.
    pub(super) room: Squares,
    /// The part of his room within three steps.
    pub(super) near: Squares,
    /// What would be left of his room if the attackers filled every gap beyond that.
    pub(super) pen: Squares,
    /// Squares that an attacker could step into to join two others, or one and the edge.
    pub(super) gaps: Squares,
    /// The squares within two, and four, steps of a white piece.
    pub(super) spread: [Squares; 2],
}

pub(super) fn count(squares: Squares) -> Score {
    squares.len() as Score
}

impl Tafl {
    #[inline]
    pub(super) fn survey(&self, position: &Position) -> Survey {
        let (table, attackers) = (&self.table, position.pieces.black);
        let ways = table.soldier_ways(position);
        let open = table.board - attackers;
        let two_steps = |squares| widen(widen(squares, open), open);
        let near = widen(two_steps(position.king), open);
        let gaps = self.gaps(attackers);
        let pen = fill(near, open - gaps);
        let spread = two_steps(position.pieces.white);
        Survey {
            reach: BySide {
                white: table.reach(position.defenders(), ways),
                black: table.reach(attackers, ways),
            },
            king_targets: self.king_targets(position),
            room: fill(pen, open),
            near,
            pen,
            gaps,
            spread: [spread, two_steps(spread)],
        }
    }

    #[inline]
    fn gaps(&self, attackers: Squares) -> Squares {
        let across = |way: Direction| {
            let along = way.clockwise();
            let walls = attackers | attackers.shift(along) | attackers.shift(along.opposite());
            let before = |way: Direction| walls.shift(way.opposite()) | self.table.edge_toward(way);
            before(way) & before(way.opposite())
        };
        (across(Direction::Up) | across(Direction::Right)) & (self.table.board - attackers)
    }
}

#[inline]
fn widen(squares: Squares, open: Squares) -> Squares {
    squares | (squares.beside() & open)
}

#[inline]
fn fill(mut squares: Squares, open: Squares) -> Squares {
    loop {
        let wider = widen(widen(squares, open), open);
        if wider == squares {
            return squares;
        }
        squares = wider;
    }
}
