//! Measures the rules and the computer player. `docs/computer.md` gives the method and the figures.

mod clock;
mod fairness;
mod finish;
mod fit;
mod openings;
mod perft;
mod player;
mod puzzles;
mod reviews;
mod server;
mod setup;
mod speed;
mod strength;
mod tally;
mod tune;

use std::error::Error;
use std::process::ExitCode;

use player::level;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: engine-bench COMMAND
  perft                      tafl move counts, against the hnefatafl crate
  puzzles VARIANT SEED       mines a set of puzzles from self-play, as lines of JSON
  speed                      the time that a move, a search and a review take
  strength SETUP PLAYER PLAYER GAMES    one against the other, from even openings
  fairness SETUP LEVEL GAMES [SKIPPED]  how often each side wins; it can skip the first games
  finish SETUP PLAYER PLAYER GAMES      how soon the first, as the attackers, beats the second
  reviews GAMES              whether reviews find the turning point, and their advice holds
  tune SETUP LEVEL GAMES     fits the evaluation's weights to self-play

SETUP is VARIANT[:PRESET[:OPTIONS]], such as fetlar, koningsbord:even or encircle:classic:{\"size\":5}.
PLAYER is a level, random, two-ply, or a level of a running server, such as 4@127.0.0.1:8080.";

fn run(arguments: &[&str]) -> Fallible {
    match *arguments {
        ["perft"] => perft::run(),
        ["puzzles", variant, seed] => puzzles::run(variant.parse()?, seed.parse()?),
        ["speed"] => speed::run(),
        ["strength", setup, one, other, games] => strength::run(
            &setup.parse()?,
            one.parse()?,
            other.parse()?,
            games.parse()?,
        ),
        ["fairness", setup, number, games] => {
            fairness::run(&setup.parse()?, level(number)?, 0..games.parse()?)
        }
        ["fairness", setup, number, games, skipped] => {
            let seeds = skipped.parse()?..games.parse()?;
            fairness::run(&setup.parse()?, level(number)?, seeds)
        }
        ["finish", setup, black, white, games] => finish::run(
            &setup.parse()?,
            black.parse()?,
            white.parse()?,
            games.parse()?,
        ),
        ["reviews", games] => reviews::run(games.parse()?),
        ["tune", setup, number, games] => {
            tune::run(&setup.parse()?, level(number)?, games.parse()?)
        }
        _ => Err(USAGE.into()),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
