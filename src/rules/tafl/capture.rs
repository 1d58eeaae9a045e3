//! What a tafl move captures.

use super::row::KingCapture;
use super::{Position, Table};
use crate::rules::{Direction, Side, Square, Squares};

impl Table {
    /// The position after a move that is known to be legal, and the squares that it emptied.
    #[inline]
    pub(crate) fn after(
        &self,
        position: &Position,
        from: Square,
        to: Square,
    ) -> (Position, Squares) {
        let (mover, enemy) = (position.turn, position.turn.other());
        let mut next = *position;
        next.slide(mover, from, to);
        let landed = Squares::of(to);
        if !landed.beside().meets(next.pieces[enemy]) {
            return (next, Squares::NONE);
        }
        let captured = self.captures(&next, mover, landed);
        next.pieces[enemy] -= captured;
        next.king -= captured;
        (next, captured)
    }

    fn captures(&self, position: &Position, mover: Side, landed: Squares) -> Squares {
        let mut captured = Squares::NONE;
        for direction in Direction::ALL {
            captured |= landed.shift(direction) & self.exposed(position, mover, direction);
        }
        if self.row.shieldwall && landed.meets(self.edge) {
            captured |= self.shieldwalls(position, mover, landed);
        }
        if mover == Side::Black && self.takes_king(position, landed) {
            captured |= position.king;
        }
        captured
    }

    /// All that can stand behind a soldier whom `mover` captures, the edge aside.
    #[inline]
    fn anvils(&self, position: &Position, mover: Side) -> Squares {
        position.pieces[mover] | (self.hostile - position.occupied())
    }

    /// The enemy soldiers that fall to a piece which lands beside them and faces them in
    /// `direction`.
    #[inline]
    pub(crate) fn exposed(
        &self,
        position: &Position,
        mover: Side,
        direction: Direction,
    ) -> Squares {
        let mut backed = self.anvils(position, mover).shift(direction.opposite());
        if self.row.hostile_edge {
            backed |= self.edge_toward(direction);
        }
        (position.pieces[mover.other()] - position.king) & backed
    }

    fn shieldwalls(&self, position: &Position, mover: Side, landed: Squares) -> Squares {
        let mut captured = Squares::NONE;
        for outward in Direction::ALL {
            if !landed.meets(self.edge_toward(outward)) {
                continue;
            }
            let faced = position.pieces[mover.other()] & position.pieces[mover].shift(outward);
            for along in [outward.clockwise(), outward.clockwise().opposite()] {
                let (mut row, mut next) = (Squares::NONE, landed.shift(along));
                while next.meets(faced) {
                    row |= next;
                    next = next.shift(along);
                }
                if row.has_several() && next.meets(self.anvils(position, mover)) {
                    captured |= row - position.king;
                }
            }
        }
        captured
    }

    /// Whether the king falls to an attacker that lands, or has just landed, on `landed`.
    pub(crate) fn takes_king(&self, position: &Position, landed: Squares) -> bool {
        let king = position.king;
        let sides = king.beside() & self.board;
        if !sides.meets(landed) {
            return false;
        }
        let attackers = position.pieces.black | landed;
        let three = || (sides & attackers).len() >= 3;
        let shut = (sides - attackers - self.throne).is_empty();
        let weak = match self.row.king_capture {
            KingCapture::Three => return three(),
            KingCapture::Surround => return shut && three(),
            KingCapture::Strong => false,
            KingCapture::StrongOnThrone => king != self.throne,
            KingCapture::StrongNearThrone => !(king | sides).meets(self.throne),
        };
        if !weak {
            return shut && !king.meets(self.edge);
        }
        let anvils = attackers | (self.hostile - self.throne);
        Direction::ALL
            .into_iter()
            .any(|direction| landed.shift(direction) == king && king.shift(direction).meets(anvils))
    }
}
