//! The legal turns of an Encircle position.

use super::Position;
use crate::rules::{Direction, Move, Side, Squares};

impl Position {
    /// The empty squares next to a side's king.
    #[inline]
    pub(crate) fn steps(&self, side: Side) -> Squares {
        Squares::of(self.kings[side]).grown() & self.empty
    }

    /// The pawns next to a side's king that have one of their own colour behind them.
    pub(crate) fn pairs(&self, side: Side) -> Squares {
        let king = Squares::of(self.kings[side]);
        let mut pairs = Squares::NONE;
        for straight in Direction::ALL {
            let ahead = king.shift(straight);
            let beyond = ahead.shift(straight);
            // Each straight way also stands for one of the four diagonals.
            let veer = straight.clockwise();
            let diagonal = (ahead.shift(veer), beyond.shift(veer).shift(veer));
            for (near, far) in [(ahead, beyond), diagonal] {
                if self
                    .pawns
                    .iter()
                    .any(|colour| colour.meets(near) && colour.meets(far))
                {
                    pairs |= near;
                }
            }
        }
        pairs
    }

    /// Where the king of the side to move may go: his ordinary steps, or else his escapes.
    #[inline]
    pub(crate) fn targets(&self) -> Squares {
        let steps = self.steps(self.turn);
        // On a full board the shifted pawn has nowhere to go.
        if steps.is_empty() && self.options.escape && !self.empty.is_empty() {
            self.pairs(self.turn)
        } else {
            steps
        }
    }

    /// Visits the king's part of each turn, with the squares that it leaves free for the pawn.
    pub(crate) fn each_king_move(&self, mut visit: impl FnMut(Move, Squares)) {
        let from = self.kings[self.turn];
        let free = self.empty | Squares::of(from);
        for to in self.targets() {
            let mut step = Move::new(from, to);
            if self.empty.contains(to) {
                visit(step, free - Squares::of(to));
                continue;
            }
            for shift in self.empty {
                step.shift = Some(shift);
                visit(step, free - Squares::of(shift));
            }
        }
    }

    pub(crate) fn each_move(&self, mut visit: impl FnMut(Move)) {
        self.each_king_move(|mut turn, free| {
            if self.left.is_empty() {
                visit(turn);
            }
            for colour in self.left.colours() {
                for square in free {
                    turn.pawn = Some((colour, square));
                    visit(turn);
                }
            }
        });
    }

    /// For a game that is not over, and a depth of at least 1.
    pub(in crate::rules) fn perft(&self, depth: u32) -> u64 {
        let mut count = 0;
        if depth == 1 {
            let colours = self.left.colours().count() as u64;
            self.each_king_move(|_, free| count += (colours * u64::from(free.len())).max(1));
        } else {
            self.each_move(|legal| {
                let next = self.after(legal);
                if next.outcome().is_none() {
                    count += next.perft(depth - 1);
                }
            });
        }
        count
    }
}
