//! `kingsboard serve`: logs, signals and the process's limits.

use std::io::{self, IsTerminal, Write};

use clap::{Args, ValueEnum};
use tracing::Level;
use tracing_subscriber::{filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

use super::Failure;
use crate::server::{Config, Flags, Server};
use crate::threads;

#[derive(Args)]
pub(super) struct Serve {
    /// How much to log: error, warn, info, debug or trace. RUST_LOG is read if this is not set
    #[arg(long, env = "KINGSBOARD_LOG", value_name = "LEVEL")]
    log: Option<Level>,
    /// The form of the log, which goes to stderr
    #[arg(
        long,
        env = "KINGSBOARD_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text"
    )]
    log_format: LogFormat,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

impl Serve {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.start_logging()?;
        // Each socket is an open file, and service managers often allow only 1,024.
        if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
            tracing::warn!(%error, "the open-file limit could not be raised");
        }
        let runtime = threads::runtime()?;
        let result = runtime.block_on(async {
            let signal = stop_signal()?;
            let server = Server::start(Config(self.flags)).await?;
            // Nobody may be reading, which is no reason to stop.
            let _ = writeln!(io::stdout(), "listening on http://{}", server.address());
            signal.await;
            tracing::info!("stopping");
            server.stop().await;
            Ok(())
        });
        runtime.shutdown_background();
        result
    }

    fn start_logging(&self) -> Result<(), Failure> {
        // Libraries log whole messages, tokens and all, so they get to say only what is wrong.
        let filter = Targets::new()
            .with_default(Level::ERROR)
            .with_target("kingsboard", self.log.unwrap_or_else(level_from_rust_log));
        let logs = tracing_subscriber::fmt::layer()
            .with_writer(io::stderr)
            .log_internal_errors(false);
        let registry = tracing_subscriber::registry().with(filter);
        match self.log_format {
            LogFormat::Text => registry
                .with(logs.with_ansi(io::stderr().is_terminal()))
                .try_init()?,
            LogFormat::Json => registry.with(logs.json()).try_init()?,
        }
        std::panic::set_hook(Box::new(|panic| tracing::error!(cause = %panic, "a panic")));
        Ok(())
    }
}

/// The variable may be set for other programs, so one that names nothing of ours is no error.
fn level_from_rust_log() -> Level {
    let targets = std::env::var("RUST_LOG")
        .ok()
        .and_then(|text| text.parse::<Targets>().ok());
    let levels = [
        Level::TRACE,
        Level::DEBUG,
        Level::INFO,
        Level::WARN,
        Level::ERROR,
    ];
    let wanted = targets.and_then(|t| levels.into_iter().find(|l| t.would_enable("kingsboard", l)));
    wanted.unwrap_or(Level::INFO)
}

/// Listens from the moment of the call, so that a signal during start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    // By default a file that outgrows its limit kills the process; we want the write to fail.
    drop(signal(SignalKind::from_raw(
        rustix::process::Signal::XFSZ.as_raw(),
    ))?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
