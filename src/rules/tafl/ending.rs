//! The endings that a tafl position shows by itself, with no look at the past.

use super::{Position, Table};
use crate::rules::{Direction, Ending, Outcome, Side};

impl Table {
    /// How the move that led to `position` ended the game, repetition and the move limit aside.
    #[inline]
    pub(crate) fn outcome(&self, position: &Position) -> Option<Outcome> {
        let mover = position.turn.other();
        let reason = match mover {
            Side::Black if position.king.is_empty() => Ending::KingCaptured,
            Side::White if position.king.meets(self.goals) => Ending::KingEscaped,
            Side::White if self.row.exit_fort && self.has_exit_fort(position) => Ending::ExitFort,
            Side::Black if self.row.ring && self.has_ring(position) => Ending::Ring,
            _ if !self.has_move(position) => Ending::NoMoves,
            _ => return None,
        };
        Some(Outcome::won(mover, reason))
    }

    #[inline]
    fn has_ring(&self, position: &Position) -> bool {
        let open = self.board - position.pieces.black;
        position.pieces.white.enclosure(open, self.edge).is_some()
    }

    #[inline]
    fn has_exit_fort(&self, position: &Position) -> bool {
        if !position.king.meets(self.edge) {
            return false;
        }
        let (attackers, defenders) = (position.pieces.black, position.defenders());
        let Some(fort) = position.king.enclosure(self.board - defenders, attackers) else {
            return false;
        };
        let wall = fort.beside() & defenders;
        let open = self.board - fort - defenders;
        let between = |way: Direction| open.shift(way) & open.shift(way.opposite());
        fort.has_several() && !wall.meets(between(Direction::Up) | between(Direction::Right))
    }
}
