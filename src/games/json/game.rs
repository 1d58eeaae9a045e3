//! Boards and games.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::contests::{EarlierGames, GameRatings, TournamentRound};
use super::objects::{AbortCause, Clock, GameResult, Offers, Outcome, Settings};
use super::schema::{ResultName, SideName};
use crate::computer::Choice;
use crate::games::model::{self, Countdowns, Play, Seats, Summary};
use crate::http::Time;
use crate::players::{Names, json::Player};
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
    #[schema(required, value_type = Option<PawnBox>)]
    r#box: Option<Pawns>,
    /// Null while the game goes on.
    #[schema(required)]
    outcome: Option<Outcome>,
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it only names a schema")]
struct PawnBox(std::collections::BTreeMap<String, u8>);

#[derive(Serialize, ToSchema)]
#[schema(as = Steps)]
struct StepsField {
    /// Where each piece of the side to move may go; empty once the game is over. In Encircle it is
    /// the king's part of the turn, and a target that holds a pawn is an escape.
    #[schema(value_type = BTreeMap<String, Vec<String>>)]
    steps: Steps,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameStatus {
    Playing,
    Finished,
}

/// A game without its `moves` and `steps`.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameItem {
    id: Uuid,
    /// Starts at 0, and rises by one with each move and each takeback.
    version: u32,
    /// Rises with every stored change.
    seq: u32,
    status: GameStatus,
    #[serde(flatten)]
    settings: Settings,
    imported: bool,
    /// Of an imported game, if its record names one.
    #[schema(required)]
    event: Option<String>,
    /// The day on which an imported game was played, if its record says.
    #[schema(required, format = Date)]
    date: Option<String>,
    players: Players,
    position: String,
    ply: u32,
    #[schema(value_type = SideName)]
    turn: Side,
    #[schema(required, value_type = Option<PawnBox>)]
    r#box: serde_json::Value,
    #[schema(required)]
    outcome: Option<Outcome>,
    #[schema(required)]
    clock: Option<Clock>,
    /// For how much longer the mover's time stands still after an interruption; 0 if it runs.
    clock_paused_ms: u64,
    /// The time left before a first move's deadline; null if there is none.
    #[schema(required)]
    first_move_ms: Option<u64>,
    /// Null while the game goes on, and where there is no result.
    #[schema(required, value_type = Option<ResultName>)]
    result: Option<GameResult>,
    #[schema(required)]
    abort_cause: Option<AbortCause>,
    offers: Offers,
    #[schema(required)]
    rematch_id: Option<Uuid>,
    #[schema(required)]
    rematch_of: Option<Uuid>,
    #[schema(required)]
    match_id: Option<Uuid>,
    #[schema(required)]
    earlier_games: Option<EarlierGames>,
    #[schema(required)]
    tournament_id: Option<Uuid>,
    #[schema(required)]
    tournament: Option<TournamentRound>,
    /// Null unless the game is rated.
    #[schema(required)]
    ratings: Option<GameRatings>,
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
    /// The formats in which this game can be exported: `pgn`, and perhaps `otg`.
    exports: &'static [&'static str],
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
    /// Every legal move, in full. Only if the request asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>, nullable = false)]
    legal: Option<Vec<Move>>,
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

impl StepsField {
    fn new(board: &rules::Board, outcome: Option<model::Outcome>) -> Self {
        let steps = outcome.map_or_else(|| board.steps(), |_| Steps::default());
        Self { steps }
    }
}

impl Board {
    /// `ended` is the game's outcome where it may not be the board's, as after a resignation.
    pub(crate) fn new(board: &rules::Board, ended: Option<model::Outcome>) -> Self {
        let outcome = ended.or(board.outcome().map(model::Outcome::from));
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
    pub(crate) fn new(
        game: Summary,
        countdowns: Countdowns,
        ratings: Option<GameRatings>,
        names: &Names,
    ) -> Self {
        let player = |side| match &game.seats {
            Seats::Players(ids) => Player::named(ids[side], names),
            Seats::Recorded(_) => Player::recorded(game.seats.name(side, game.room.host, names)),
        };
        Self {
            id: game.room.id.0,
            match_id: game.room.match_part.map(|part| part.id.0),
            earlier_games: EarlierGames::of(&game),
            tournament_id: game.room.tournament.as_ref().map(|part| part.id),
            tournament: TournamentRound::of(&game),
            ratings,
            version: game.version,
            seq: game.seq,
            status: if game.end.is_some() {
                GameStatus::Finished
            } else {
                GameStatus::Playing
            },
            settings: Settings::new(&game.room, Some(&game.nonce)),
            event: game
                .room
                .occasion
                .event
                .clone()
                .filter(|_| Seats::importer_exists(game.room.host, names)),
            date: game.room.occasion.date.clone(),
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
            clock_paused_ms: countdowns.paused_ms,
            first_move_ms: countdowns.first_move_ms,
            result: game.end.and_then(|(outcome, _)| GameResult::of(outcome)),
            abort_cause: game.end.and_then(|(outcome, _)| AbortCause::of(outcome)),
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
        let played = play.moves.iter().map(|played| played.r#move);
        let fits_otg =
            crate::record::fits_otg(play.board.rules(), &item.settings.setup.start, played);
        Self {
            exports: if fits_otg { &["pgn", "otg"] } else { &["pgn"] },
            moves: moves.collect(),
            steps: StepsField::new(&play.board, play.outcome()),
            item,
        }
    }
}

impl Replayed {
    pub(crate) fn new(
        board: &rules::Board,
        moves: Vec<(Move, Captured)>,
        legal: Option<Vec<Move>>,
    ) -> Self {
        let made = |(r#move, captured)| MadeMove { r#move, captured };
        Self {
            board: Board::new(board, None),
            moves: moves.into_iter().map(made).collect(),
            legal,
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
