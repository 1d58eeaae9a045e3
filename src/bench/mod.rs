//! `kingsboard bench`: real games over the public interface, timed and then checked.
//!
//! Games come in waves. A wave is opened, played and closed, and only the play is measured. In an
//! `evening` people come and go all the time, and everything that they do is measured.

mod audience;
mod audit;
mod client;
mod computer;
mod error;
mod evening;
mod flags;
mod local;
mod report;
mod run;
mod script;
mod socket;
mod store;
mod table;
mod tally;
mod usage;
mod wave;

use std::{
    io::{self, Write},
    time::Duration,
};

use tokio::runtime::Builder;

use crate::threads;
use error::Error;
pub(crate) use flags::Bench;
use flags::Format;

/// A server that keeps us waiting for this long has failed.
const PATIENCE: Duration = Duration::from_secs(30);
/// Requests in flight while games are opened or checked.
const WIDTH: usize = 64;
/// For REST connections, the database and the runtime.
const SPARE_FILES: u64 = 256;

impl Bench {
    pub(crate) fn run(self) -> Result<(), Box<dyn std::error::Error>> {
        let rules = self.rules()?;
        if let Some(database) = self.database.as_ref().filter(|_| self.store_alone) {
            let figures = threads::runtime()?.block_on(store::measure(&self, rules, database));
            let figures = figures.map_err(|why| why.to_string())?;
            return Ok(writeln!(io::stdout(), "{figures}")?);
        }
        self.raise_file_limit()?;
        // Spectators have a thread of their own, so that a player's read never queues behind theirs.
        let gallery = Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()?;
        let players = Builder::new_current_thread().enable_all().build()?;
        let report = players.block_on(async {
            tokio::select! {
                biased;
                stopped = interruption() => stopped.map_err(Error::from).and(Err(Error::Interrupted)),
                report = run::measure(&self, rules, gallery.handle()) => report,
            }
        })?;
        match self.format {
            Format::Table => write!(io::stdout(), "{report}")?,
            Format::Json => writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?,
        }
        Ok(report.verdict()?)
    }

    fn raise_file_limit(&self) -> Result<(), Error> {
        let sockets =
            u64::from(self.games) * (if self.evening { 5 } else { 2 } + u64::from(self.spectators));
        let needed = sockets.saturating_add(u64::from(self.computer_games) + SPARE_FILES);
        match rlimit::increase_nofile_limit(u64::MAX)? {
            limit if limit < needed => Err(Error::TooFewFiles { needed, limit }),
            _ => Ok(()),
        }
    }
}

/// Catching the signal lets us stop our server and remove its database.
async fn interruption() -> io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let mut terminate = signal(SignalKind::terminate())?;
        tokio::select! {
            _ = terminate.recv() => Ok(()),
            interrupted = tokio::signal::ctrl_c() => interrupted,
        }
    }
    #[cfg(not(unix))]
    tokio::signal::ctrl_c().await
}
