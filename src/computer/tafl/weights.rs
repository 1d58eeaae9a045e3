//! What each feature of a tafl position is worth to white.

use crate::computer::score::Score;
use crate::rules::BySide;
use crate::rules::tafl::{Goal, Row, Start};

#[derive(Clone, Copy)]
pub(super) struct Weights {
    pub(super) to_move: BySide<Score>,
    pub(super) defender: Score,
    pub(super) attacker: Score,
    /// For each square that one of them can move to.
    pub(super) defenders_reach: Score,
    pub(super) attackers_reach: Score,
    /// Two attackers that touch diagonally, as they do in a cordon.
    pub(super) link: Score,
    /// An attacker two, or three, steps from a corner.
    pub(super) post: [Score; 2],
    pub(super) attacker_on_edge: Score,
    /// By the number of attackers next to the king.
    pub(super) beside_king: [Score; 4],
    pub(super) king_target: Score,
    /// A goal that is one to four moves away, with white to move or not.
    pub(super) route_to_move: [Score; 4],
    pub(super) route_waiting: [Score; 4],
    /// The attackers have shut off every goal.
    pub(super) shut_in: Score,
    pub(super) open_goal: Score,
    pub(super) step_to_goal: Score,
    /// For each square of the king's room: those within three steps, and all.
    pub(super) near_room: Score,
    pub(super) room: Score,
}

impl Weights {
    pub(super) fn of(row: &Row) -> Weights {
        match row.start {
            Start::Hnefatafl if row.goal == Goal::Door => KONINGSBORD,
            Start::Hnefatafl => HNEFATAFL,
            Start::Brandubh => BRANDUBH,
            Start::Tablut => TABLUT,
        }
    }
}

const KONINGSBORD: Weights = Weights {
    to_move: BySide {
        white: 110,
        black: 90,
    },
    defender: 110,
    attacker: -70,
    defenders_reach: 2,
    attackers_reach: -2,
    link: -5,
    post: [-15, -8],
    attacker_on_edge: 6,
    beside_king: [0, -30, -100, -120],
    king_target: 4,
    route_to_move: [2000, 300, 130, 60],
    route_waiting: [350, 160, 80, 40],
    shut_in: -150,
    open_goal: 20,
    step_to_goal: -10,
    near_room: 3,
    room: 2,
};

const HNEFATAFL: Weights = KONINGSBORD;
const BRANDUBH: Weights = KONINGSBORD;
const TABLUT: Weights = KONINGSBORD;
