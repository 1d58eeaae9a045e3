//! Which rule of Encircle a turn breaks.

use super::Position;
use crate::rules::refusal::Refusal;
use crate::rules::{Move, Squares};

impl Position {
    pub(in crate::rules) fn check(&self, candidate: Move) -> Result<(), Refusal> {
        let taken = self.check_king(candidate)?;
        let from = candidate.from();
        let free = (self.empty | Squares::of(from)) - taken;
        match (candidate.pawn, self.left.colours().next()) {
            (None, None) => Ok(()),
            (None, Some(colour)) => Err(Refusal::PawnMissing {
                colour,
                square: from,
            }),
            (Some(_), None) => Err(Refusal::BoxEmpty),
            (Some((colour, _)), _) if self.left.of(colour) == 0 => {
                Err(Refusal::ColourGone { colour })
            }
            (Some((_, square)), _) if !free.contains(square) => {
                Err(Refusal::PawnBlocked { square })
            }
            (Some(_), _) => Ok(()),
        }
    }

    /// Checks the king's part, and gives the empty square that it fills.
    fn check_king(&self, candidate: Move) -> Result<Squares, Refusal> {
        let (from, to, king) = (candidate.from(), candidate.to(), self.kings[self.turn]);
        if from != king {
            return Err(Refusal::NotTheKing {
                turn: self.turn,
                king,
                from,
            });
        }
        if from == to {
            return Err(Refusal::StandsStill { square: from });
        }
        if !Squares::of(from).grown().contains(to) {
            return Err(Refusal::TooFar);
        }
        let steps = self.steps(self.turn);
        match candidate.shift {
            None if steps.contains(to) => Ok(Squares::of(to)),
            None => Err(match self.empty.first() {
                Some(example) if self.targets().contains(to) => {
                    Refusal::ShiftMissing { from, to, example }
                }
                _ => Refusal::Occupied { square: to },
            }),
            Some(_) if !self.options.escape => Err(Refusal::NoEscapes),
            Some(_) if !steps.is_empty() => Err(Refusal::NotShutIn),
            Some(_) if !self.pairs(self.turn).contains(to) => Err(Refusal::NoPair { square: to }),
            Some(shift) if shift == from => Err(Refusal::ShiftUnderKing { square: from }),
            Some(shift) if !self.empty.contains(shift) => {
                Err(Refusal::ShiftBlocked { square: shift })
            }
            Some(shift) => Ok(Squares::of(shift)),
        }
    }
}
