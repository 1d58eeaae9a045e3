//! Boards and games.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::objects::{Clock, Offers, Outcome, Settings, Time};
use super::schema::SideName;
use super::{Names, Player};
use crate::computer::{Choice, Reviewed, Verdict};
use crate::game::{self, Play, Seats, Summary};
use crate::rules::{self, Captured, Move, Pawns, Side, Steps};

#[derive(Serialize, ToSchema)]
pub(crate) struct Board {
    position: String,
    /// How many moves have been played.
    ply: u32,
    #[schema(value_type = SideName)]
    turn: Side,
    #[serde(flatten)]
    steps: StepsField,
    /// Encircle's pawns left, by colour; null in other games.
    #[schema(required, value_type = Option<BTreeMap<String, u8>>)]
    r#box: Option<Pawns>,
    /// Null while the game goes on.
    #[schema(required)]
    outcome: Option<Outcome>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Steps)]
struct StepsField {
    /// Where each piece of the side to move may go; empty once the game is over. In Encircle it is
    /// the king's part of the turn, and a target that holds a pawn is an escape.
    #[schema(value_type = BTreeMap<String, Vec<String>>)]
    steps: Steps,
}

/// A game without its `moves` and `steps`.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameItem {
    id: Uuid,
    /// Starts at 0, and rises by one with each move and each takeback.
    version: u32,
    /// Rises with every stored change.
    seq: u32,
    #[schema(pattern = "^(playing|finished)$")]
    status: &'static str,
    #[serde(flatten)]
    settings: Settings,
    imported: bool,
    players: Players,
    position: String,
    ply: u32,
    #[schema(value_type = SideName)]
    turn: Side,
    #[schema(required, value_type = Option<BTreeMap<String, u8>>)]
    r#box: serde_json::Value,
    #[schema(required)]
    outcome: Option<Outcome>,
    #[schema(required)]
    clock: Option<Clock>,
    offers: Offers,
    #[schema(required)]
    rematch_id: Option<Uuid>,
    #[schema(required)]
    rematch_of: Option<Uuid>,
    started_at: Time,
    #[schema(required)]
    finished_at: Option<Time>,
}

#[derive(Serialize, ToSchema)]
struct Players {
    white: Player,
    black: Player,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Game {
    #[serde(flatten)]
    item: GameItem,
    #[serde(flatten)]
    steps: StepsField,
    moves: Vec<PlayedMove>,
}

#[derive(Serialize, ToSchema)]
struct PlayedMove {
    #[serde(flatten)]
    made: MadeMove,
    /// Null in an imported game.
    #[schema(required)]
    at: Option<Time>,
    /// The mover's time after the move; null with no clock.
    #[schema(required)]
    left_ms: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct MadeMove {
    #[schema(value_type = String)]
    r#move: Move,
    /// Squares, a captured king's too.
    #[schema(value_type = Vec<String>)]
    captured: Captured,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Replayed {
    #[serde(flatten)]
    board: Board,
    moves: Vec<MadeMove>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Analysis {
    #[schema(value_type = String)]
    r#move: Move,
    /// White's expected result, from -1 to 1.
    score: f64,
    /// How the computer expects play to go, beginning with `move`.
    #[schema(value_type = Vec<String>)]
    line: Vec<Move>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Review {
    items: Vec<ReviewItem>,
}

#[derive(Serialize, ToSchema)]
struct ReviewItem {
    /// 1 for the first move.
    ply: u32,
    #[schema(value_type = String)]
    r#move: Move,
    /// White's expected result after the move, from -1 to 1.
    score: f64,
    /// What the computer would have played.
    #[schema(value_type = String)]
    best: Move,
    #[schema(required, value_type = Option<String>, pattern = "^(mistake|blunder)$")]
    verdict: Option<Verdict>,
}

/// How far a review has come, in plies.
#[derive(Serialize, ToSchema)]
pub(crate) struct Progress {
    pub(crate) done: usize,
    pub(crate) total: usize,
}

impl StepsField {
    fn new(board: &rules::Board, outcome: Option<game::Outcome>) -> Self {
        let steps = outcome.map_or_else(|| board.steps(), |_| Steps::default());
        Self { steps }
    }
}

impl Board {
    /// `ended` is the game's outcome where it may not be the board's, as after a resignation.
    pub(crate) fn new(board: &rules::Board, ended: Option<game::Outcome>) -> Self {
        let outcome = ended.or(board.outcome().map(game::Outcome::from));
        Self {
            position: board.position(),
            ply: board.ply(),
            turn: board.turn(),
            steps: StepsField::new(board, outcome),
            r#box: board.pawns(),
            outcome: outcome.map(Outcome::from),
        }
    }
}

impl GameItem {
    pub(crate) fn new(game: Summary, names: &Names) -> Self {
        let player = |side| match &game.seats {
            Seats::Players(ids) => Player::named(ids[side], names),
            Seats::Recorded(_) => Player::recorded(game.seats.name(side, game.room.host, names)),
        };
        Self {
            id: game.room.id.0,
            version: game.version,
            seq: game.seq,
            status: if game.end.is_some() {
                "finished"
            } else {
                "playing"
            },
            settings: Settings::new(&game.room, Some(&game.nonce)),
            imported: matches!(game.seats, Seats::Recorded(_)),
            players: Players {
                white: player(Side::White),
                black: player(Side::Black),
            },
            position: game.position,
            ply: game.ply,
            turn: game.turn,
            r#box: game.pawns,
            outcome: game.end.map(|(outcome, _)| outcome.into()),
            clock: game.clock.map(Clock::from),
            offers: game.offers.into(),
            rematch_id: game.rematch_id.map(|id| id.0),
            rematch_of: game.room.rematch_of.map(|id| id.0),
            started_at: Time(game.started_at),
            finished_at: game.end.map(|(_, at)| Time(at)),
        }
    }
}

impl Game {
    pub(crate) fn new(item: GameItem, play: &Play) -> Self {
        let moves = play.moves.iter().map(|played| PlayedMove {
            made: MadeMove {
                r#move: played.r#move,
                captured: played.captured,
            },
            at: (!item.imported).then_some(Time(played.at)),
            left_ms: played.left_ms,
        });
        Self {
            moves: moves.collect(),
            steps: StepsField::new(&play.board, play.outcome()),
            item,
        }
    }
}

impl Replayed {
    pub(crate) fn new(board: &rules::Board, moves: Vec<(Move, Captured)>) -> Self {
        let made = |(r#move, captured)| MadeMove { r#move, captured };
        Self {
            board: Board::new(board, None),
            moves: moves.into_iter().map(made).collect(),
        }
    }
}

impl From<Choice> for Analysis {
    fn from(choice: Choice) -> Self {
        Self {
            r#move: choice.best,
            score: choice.score,
            line: choice.line,
        }
    }
}

impl From<&[Reviewed]> for Review {
    fn from(items: &[Reviewed]) -> Self {
        let item = |item: &Reviewed| ReviewItem {
            ply: item.ply,
            r#move: item.r#move,
            score: item.score,
            best: item.best,
            verdict: item.verdict,
        };
        Self {
            items: items.iter().map(item).collect(),
        }
    }
}
