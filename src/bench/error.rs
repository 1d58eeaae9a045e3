//! What can go wrong in a run.

use std::{io, iter};

use super::PATIENCE;

#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    #[error("can't reach the server at {url}: {cause}")]
    Unreachable { url: String, cause: String },
    #[error("the server limits this load ({0}); start it with --no-rate-limit")]
    RateLimited(String),
    #[error("the server refused with {code}: {detail}")]
    Refused { code: String, detail: String },
    #[error("this is not what a Kingsboard server answers: {0}")]
    Strange(String),
    #[error("a socket was closed: {0}")]
    Closed(String),
    #[error("the server sent nothing for {} s", PATIENCE.as_secs())]
    Silent,
    #[error("a client was told of a move that was not the next one made")]
    WrongMove,
    #[error("{0} don't agree with the games that were played")]
    Disagrees(&'static str),
    #[error(
        "this load needs {needed} open files and the limit is {limit}: \
        use fewer games or spectators, or raise the limit with `ulimit -Hn`"
    )]
    TooFewFiles { needed: u64, limit: u64 },
    #[error("found no temporary folder on a real disk: set TMPDIR, or give --database")]
    NoDisk,
    #[error("the server for this run did not start")]
    NoServer,
    #[error("interrupted")]
    Interrupted,
    #[error("the run failed (errors: {errors}, games not stored as told: {mismatches})")]
    Failed { errors: u64, mismatches: u64 },
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    pub(super) fn refusal(code: &str, detail: &str) -> Self {
        let detail = detail.escape_debug().to_string();
        match code {
            "rate_limited" => Self::RateLimited(detail),
            _ => Self::Refused {
                code: code.escape_debug().to_string(),
                detail,
            },
        }
    }

    /// Libraries wrap the words that help, such as "connection refused", in several layers.
    pub(super) fn unreachable(url: &str, error: &(dyn std::error::Error + 'static)) -> Self {
        let root = iter::successors(Some(error), |error| error.source()).last();
        Self::Unreachable {
            url: url.to_owned(),
            cause: root.unwrap_or(error).to_string(),
        }
    }
}
