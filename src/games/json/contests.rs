//! What a game is part of, and what is at stake in it.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::GameStatus;
use super::schema::SideName;
use crate::games::model::Summary;
use crate::players::{Names, json::Player};
use crate::rules::{BySide, Side};

#[derive(Serialize, ToSchema)]
pub(crate) struct GameRatings {
    pub(crate) white: RatingChange,
    pub(crate) black: RatingChange,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct RatingChange {
    /// Until the result is counted, the player's rating as it is now.
    pub(crate) before: i64,
    /// Null until the result is counted.
    #[schema(required)]
    pub(crate) after: Option<i64>,
    /// Whether the later of the two is.
    pub(crate) provisional: bool,
    /// Null once the game is over.
    #[schema(required)]
    pub(crate) stakes: Option<Stakes>,
}

/// What each result would add to the rating.
#[derive(Serialize, ToSchema)]
pub(crate) struct Stakes {
    pub(crate) win: i64,
    pub(crate) draw: i64,
    pub(crate) loss: i64,
}

/// The points from the earlier games of a match or a run of rematches, by the side that each player has now.
#[derive(Serialize, ToSchema)]
pub(super) struct EarlierGames {
    white: f64,
    black: f64,
    /// In the second game of a match, if the first was won.
    #[schema(required)]
    mark: Option<Mark>,
}

/// The other side takes the match by winning in fewer moves of its own.
#[derive(Serialize, ToSchema)]
struct Mark {
    #[schema(value_type = SideName)]
    set_by: Side,
    moves: u32,
}

#[derive(Serialize, ToSchema)]
pub(super) struct TournamentRound {
    name: String,
    round: u32,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Match {
    /// That of its first game.
    id: Uuid,
    status: GameStatus,
    /// The host, and then the guest.
    players: Vec<Player>,
    games: Vec<Uuid>,
    points: Vec<f64>,
    /// A player's id. Null while it goes on, and if it is drawn or was aborted.
    #[schema(required)]
    winner: Option<Uuid>,
}

/// Points are counted in halves.
pub(crate) fn points(halves: u32) -> f64 {
    f64::from(halves) / 2.0
}

impl EarlierGames {
    pub(super) fn of(game: &Summary) -> Option<Self> {
        let (tally, host) = (game.room.tally?, game.seats.side_of(game.room.host)?);
        let halves = BySide::from_fn(|side| {
            if side == host {
                tally.host
            } else {
                tally.guest
            }
        });
        let mark = game.room.match_part.and_then(|part| part.mark);
        Some(Self {
            white: points(halves.white),
            black: points(halves.black),
            mark: mark.and_then(|win| {
                Some(Mark {
                    set_by: game.seats.side_of(win.by)?,
                    moves: win.moves,
                })
            }),
        })
    }
}

impl TournamentRound {
    pub(super) fn of(game: &Summary) -> Option<Self> {
        let part = game.room.tournament.as_ref()?;
        Some(Self {
            name: part.name.clone(),
            round: part.round,
        })
    }
}

impl Match {
    /// From its latest game.
    pub(crate) fn new(id: Uuid, latest: &Summary, names: &Names) -> Self {
        let (tally, mut games) = (latest.tally(), vec![id, latest.room.id.0]);
        games.dedup();
        let players = [latest.room.host].into_iter().chain(latest.guest());
        Self {
            id,
            status: latest
                .end
                .map_or(GameStatus::Playing, |_| GameStatus::Finished),
            players: players.map(|id| Player::named(id, names)).collect(),
            games,
            points: vec![points(tally.host), points(tally.guest)],
            winner: latest.match_winner().map(|player| player.0),
        }
    }
}
