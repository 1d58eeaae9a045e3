//! What each feature of a tafl position is worth to white, in tenths of a point.

use super::fitted;
use super::places::ByPlace;
use crate::computer::score::Score;
use crate::rules::BySide;
use crate::rules::tafl::{Goal, Row, Start};

/// The words room, near, pen, gap and spread are those of [`Survey`](super::survey::Survey).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights {
    pub(super) to_move: BySide<Score>,
    pub(super) defender: Score,
    pub(super) attacker: Score,
    /// For each that a side is short of what it needs on this board: the last ones count for more.
    pub(super) few_defenders: Score,
    pub(super) few_attackers: Score,
    pub(super) king_on: ByPlace,
    pub(super) defender_on: ByPlace,
    pub(super) attacker_on: ByPlace,
    /// For each square that defenders, attackers, or both can move to.
    pub(super) defenders_reach: Score,
    pub(super) attackers_reach: Score,
    pub(super) shared_reach: Score,
    pub(super) threats: BySide<Threats>,
    /// An attacker that touches another diagonally, as they do in a cordon.
    pub(super) link: Score,
    /// An attacker with no other around it.
    pub(super) lone_attacker: Score,
    /// An attacker that white could get to from two opposite sides.
    pub(super) outflanked: Score,
    pub(super) spread: [Score; 2],
    /// A defender outside the king's pen.
    pub(super) defender_outside: Score,
    /// By the number of attackers next to the king.
    pub(super) beside_king: [Score; 4],
    /// For each further side of his that they can reach: with the move and without, and by that number.
    pub(super) side_in_reach: [[Score; 4]; 2],
    /// A defender next to the king.
    pub(super) guard: Score,
    /// A goal that is one, two or three moves away: with the move, and without.
    pub(super) route: [[Score; 3]; 2],
    /// For each square that the king reaches within one, two and three moves.
    pub(super) king_reach: [Score; 3],
    /// For each of those that is on the edge.
    pub(super) king_edge: [Score; 2],
    pub(super) goal_in_three: Score,
    /// A square that the king reaches within two moves, and no attacker in one.
    pub(super) free_square: Score,
    /// For each goal in his room, and in his pen.
    pub(super) open_goal: Score,
    pub(super) goal_in_pen: Score,
    /// No goal is in his room, or in his pen.
    pub(super) shut_in: Score,
    pub(super) penned: Score,
    /// A way out of the pen.
    pub(super) gap: Score,
    pub(super) attacker_near_king: Score,
    pub(super) defender_near_king: Score,
    /// For each square.
    pub(super) near_room: Score,
    pub(super) pen: Score,
    pub(super) room: Score,
    /// Whether attackers who are well ahead are made to close in. Not fitted.
    pub(crate) net: bool,
}

/// For each empty square from which a side would capture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Threats {
    pub(super) chance: Score,
    /// If it can move there: with the move, and without.
    pub(super) capture: [Score; 2],
}

impl Weights {
    pub(crate) fn of(row: &Row) -> Weights {
        match row.start {
            Start::Hnefatafl if row.goal != Goal::Door => fitted::HNEFATAFL,
            Start::Hnefatafl if row.lines.iter().next().is_none() => fitted::NO_LINES,
            Start::Hnefatafl => fitted::KONINGSBORD,
            Start::Brandubh => fitted::BRANDUBH,
            Start::Tablut => fitted::TABLUT,
        }
    }

    /// Every weight, always in the same order.
    #[cfg(feature = "unstable")]
    pub(crate) fn each(&mut self) -> Vec<&mut Score> {
        let single = [
            &mut self.to_move.white,
            &mut self.to_move.black,
            &mut self.defender,
            &mut self.attacker,
            &mut self.few_defenders,
            &mut self.few_attackers,
            &mut self.defenders_reach,
            &mut self.attackers_reach,
            &mut self.shared_reach,
            &mut self.threats.white.chance,
            &mut self.threats.black.chance,
            &mut self.link,
            &mut self.lone_attacker,
            &mut self.outflanked,
            &mut self.defender_outside,
            &mut self.guard,
            &mut self.goal_in_three,
            &mut self.free_square,
            &mut self.open_goal,
            &mut self.goal_in_pen,
            &mut self.shut_in,
            &mut self.penned,
            &mut self.gap,
            &mut self.attacker_near_king,
            &mut self.defender_near_king,
            &mut self.near_room,
            &mut self.pen,
            &mut self.room,
        ];
        let lists = [
            &mut self.king_on[..],
            &mut self.defender_on,
            &mut self.attacker_on,
            &mut self.threats.white.capture,
            &mut self.threats.black.capture,
            &mut self.spread,
            &mut self.beside_king,
            self.side_in_reach.as_flattened_mut(),
            self.route.as_flattened_mut(),
            &mut self.king_reach,
            &mut self.king_edge,
        ];
        single
            .into_iter()
            .chain(lists.into_iter().flatten())
            .collect()
    }
}
