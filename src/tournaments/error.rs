//! What can go wrong with a tournament, and the problem that a client gets for each.

use serde::Serialize;

use crate::http::{ErrorCode, Problem, RateLimited};
use crate::{db, games, players};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Players(#[from] players::Error),
    #[error(transparent)]
    Games(#[from] games::Error),
    #[error(transparent)]
    Limited(#[from] RateLimited),
    #[error(transparent)]
    Db(#[from] db::Error),
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("there is no tournament with this id or code")]
    NoSuchTournament,
    #[error("this tournament has no pairing with this id")]
    NoSuchPairing,
    #[error("this player is not in the tournament")]
    NotEntered,
    #[error("only the organiser or a moderator can do this")]
    NotTheOrganiser,
    #[error("the organiser has removed you from this tournament")]
    Removed,
    #[error("this tournament is over")]
    TournamentOver,
    #[error("this tournament has started already")]
    TournamentStarted,
    #[error("it is too late to enter this tournament")]
    TooLateToEnter,
    #[error("this tournament is full, with {most} players")]
    TournamentFull { most: u32 },
    #[error("a tournament needs two players to start")]
    TooFewPlayers,
    #[error("you have {most} tournaments that are not over, so cancel one first")]
    TooManyTournaments { most: usize },
    #[error(
        "points: give two numbers in steps of a half, together at most {most}; a bye's second is 0"
    )]
    BadPoints { most: u32 },
    #[error("{field}: give a whole number from {least} to {most}")]
    OutOfRange {
        field: &'static str,
        least: u32,
        most: u32,
    },
    #[error("rounds: leave this out for a round robin, whose rounds follow from its players")]
    RoundsOfRoundRobin,
    #[error(
        "starts_at: give a time within the coming year, with its zone, as in 2030-01-31T19:00:00+01:00"
    )]
    BadStart,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        use Refusal as R;
        let code = match refusal {
            R::NoSuchTournament | R::NoSuchPairing | R::NotEntered => ErrorCode::NotFound,
            R::NotTheOrganiser | R::Removed => ErrorCode::Forbidden,
            R::TournamentOver
            | R::TournamentStarted
            | R::TooLateToEnter
            | R::TournamentFull { .. }
            | R::TooFewPlayers => ErrorCode::NotAllowed,
            R::BadPoints { .. } | R::OutOfRange { .. } | R::RoundsOfRoundRobin | R::BadStart => {
                ErrorCode::BadRequest
            }
            R::TooManyTournaments { .. } => return Self::over_cap(refusal),
        };
        Self::refusal(code, refusal)
    }
}

impl From<players::Refusal> for Error {
    fn from(refusal: players::Refusal) -> Self {
        Self::Players(refusal.into())
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => refusal.into(),
            Error::Players(error) => error.into(),
            Error::Games(error) => error.into(),
            Error::Limited(error) => error.into(),
            Error::Db(error) => error.into(),
        }
    }
}
