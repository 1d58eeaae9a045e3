//! What can go wrong with a puzzle, and the problem that a client gets for each.

use super::model::BadLine;
use crate::computer::forced::Unfinished;
use crate::http::{ErrorCode, Problem};
use crate::{db, games};

#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    #[error("there is no puzzle with this id; GET /api/v1/puzzles lists them")]
    NoSuchPuzzle,
    #[error(transparent)]
    BadLine(#[from] BadLine),
    #[error(transparent)]
    Unfinished(#[from] Unfinished),
    /// The computer's threads are the games'.
    #[error(transparent)]
    Computer(#[from] games::Error),
    #[error(transparent)]
    Db(#[from] db::Error),
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::NoSuchPuzzle => ErrorCode::NotFound.because(error),
            Error::BadLine(BadLine::Illegal { ply, why }) => ErrorCode::IllegalMove
                .because(&why)
                .with_reason(why.reason())
                .at_ply(Some(ply)),
            Error::BadLine(why) => ErrorCode::BadRequest.because(why),
            Error::Unfinished(error) => Self::fault(&error),
            Error::Computer(error) => error.into(),
            Error::Db(error) => error.into(),
        }
    }
}
