//! What each feature of a tafl position is worth to white, in tenths of a point.
//!
//! The numbers are fitted to the computer's own games by the `tune` command of `benches/engine`.

use crate::computer::score::Score;
use crate::rules::BySide;
use crate::rules::tafl::{Goal, Row, Start};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights {
    pub(crate) to_move: BySide<Score>,
    pub(crate) defender: Score,
    pub(crate) attacker: Score,
    /// For each square that one of them can move to.
    pub(crate) defenders_reach: Score,
    pub(crate) attackers_reach: Score,
    /// An attacker that touches another diagonally, as they do in a cordon.
    pub(crate) link: Score,
    /// An attacker two, or three, steps from a corner.
    pub(crate) post: [Score; 2],
    pub(crate) attacker_on_edge: Score,
    /// An attacker with no other around it.
    pub(crate) lone_attacker: Score,
    /// An attacker that the king could touch after three steps.
    pub(crate) attacker_near_king: Score,
    /// For each square within two, and four, steps of a white piece: what leaks through the cordon.
    pub(crate) spread: [Score; 2],
    /// For each file and rank between the king and the throne.
    pub(crate) king_advance: Score,
    /// By the number of attackers next to the king.
    pub(crate) beside_king: [Score; 4],
    pub(crate) king_target: Score,
    /// A goal that is one to four moves away, with white to move or not.
    pub(crate) route_to_move: [Score; 4],
    pub(crate) route_waiting: [Score; 4],
    /// The attackers have shut off every goal.
    pub(crate) shut_in: Score,
    pub(crate) open_goal: Score,
    pub(crate) step_to_goal: Score,
    /// For each square of the king's room: those within three steps, and all.
    pub(crate) near_room: Score,
    pub(crate) room: Score,
}

impl Weights {
    pub(crate) fn of(row: &Row) -> Weights {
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
        white: 7064,
        black: 6774,
    },
    defender: 606,
    attacker: -667,
    defenders_reach: 74,
    attackers_reach: -31,
    link: -53,
    post: [-75, -12],
    attacker_on_edge: 170,
    lone_attacker: 116,
    attacker_near_king: -338,
    spread: [16, -15],
    king_advance: 206,
    beside_king: [0, 326, 29, -1379],
    king_target: 60,
    route_to_move: [20000, 1931, 1824, 661],
    route_waiting: [3500, 2081, 1244, 233],
    shut_in: -1661,
    open_goal: 168,
    step_to_goal: 145,
    near_room: 372,
    room: -9,
};

const HNEFATAFL: Weights = Weights {
    to_move: BySide {
        white: 2443,
        black: 2305,
    },
    defender: 664,
    attacker: -593,
    defenders_reach: 25,
    attackers_reach: -10,
    link: -73,
    post: [-431, -181],
    attacker_on_edge: 96,
    lone_attacker: 58,
    attacker_near_king: -64,
    spread: [0, 2],
    king_advance: 53,
    beside_king: [0, 93, 110, -127],
    king_target: -4,
    route_to_move: [20000, 1309, 760, 453],
    route_waiting: [3500, 1128, 675, 351],
    shut_in: -1590,
    open_goal: -257,
    step_to_goal: -60,
    near_room: 23,
    room: 50,
};
const BRANDUBH: Weights = Weights {
    to_move: BySide {
        white: 2541,
        black: 2132,
    },
    defender: 1220,
    attacker: -1812,
    defenders_reach: 159,
    attackers_reach: -117,
    link: 78,
    post: [-110, -384],
    attacker_on_edge: -446,
    lone_attacker: 8,
    attacker_near_king: -439,
    spread: [143, -89],
    king_advance: 935,
    beside_king: [0, 290, 401, -1187],
    king_target: 45,
    route_to_move: [20000, 1323, 1204, 986],
    route_waiting: [3500, 1478, 1198, 686],
    shut_in: -634,
    open_goal: -2009,
    step_to_goal: 1414,
    near_room: 355,
    room: 323,
};
const TABLUT: Weights = Weights {
    to_move: BySide {
        white: 3051,
        black: 2649,
    },
    defender: 1117,
    attacker: -1325,
    defenders_reach: 68,
    attackers_reach: -16,
    link: -62,
    post: [-29, -159],
    attacker_on_edge: 42,
    lone_attacker: 49,
    attacker_near_king: -244,
    spread: [-5, 24],
    king_advance: -586,
    beside_king: [0, 317, 628, 653],
    king_target: 94,
    route_to_move: [20000, 382, 358, 299],
    route_waiting: [3500, 480, 591, 315],
    shut_in: 1774,
    open_goal: 1451,
    step_to_goal: -451,
    near_room: 235,
    room: -2,
};
