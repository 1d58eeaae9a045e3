//! The command line.

mod admin;
mod data;
mod serve;
mod tools;

use std::{error::Error, process::ExitCode};

use clap::{Parser, Subcommand};

type Failure = Box<dyn Error>;

/// An online server for two-player games of kings. With no subcommand it serves.
#[derive(Parser)]
#[command(name = "kingsboard", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(Box<serve::Serve>),
    /// Play many games against a server, and report its speed
    Bench(Box<crate::bench::Bench>),
    /// Count the move sequences of a given length
    Perft(tools::Perft),
    /// Check a game's record, and print its last board and result
    Replay(tools::Replay),
    /// Blank a player's name, also while the server runs
    BlankName(admin::BlankName),
    /// Look after players, invites and ratings, also while the server runs
    Admin(admin::Admin),
    /// Write a checked backup of an SQLite database, also while the server runs
    Backup(data::Backup),
    /// Copy everything to an empty database of either engine; stop the server first
    Copy(data::Copy),
}

fn block_on(work: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?
        .block_on(work)
}

/// Runs the `kingsboard` program on this process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => cli.serve.run(),
        Some(Command::Serve(serve)) => serve.run(),
        Some(Command::Bench(bench)) => bench.run(),
        Some(Command::Perft(perft)) => perft.run(),
        Some(Command::Replay(replay)) => replay.run(),
        Some(Command::BlankName(blank)) => blank.run(),
        Some(Command::Admin(admin)) => admin.run(),
        Some(Command::Backup(backup)) => backup.run(),
        Some(Command::Copy(copy)) => copy.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("kingsboard: {failure}");
            ExitCode::FAILURE
        }
    }
}
