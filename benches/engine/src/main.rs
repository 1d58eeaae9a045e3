//! Measures the rules and the computer player. `docs/computer.md` gives the method and the figures.

// The product's own source, so that its private parts can be measured without being made public.
#[allow(dead_code, unused_imports, reason = "only the server uses some of it")]
#[path = "../../../src/computer/mod.rs"]
mod computer;
#[allow(dead_code, unused_imports, reason = "only the server uses some of it")]
#[path = "../../../src/rules/mod.rs"]
mod rules;

mod clock;
mod fairness;
mod openings;
mod perft;
mod player;
mod speed;
mod strength;
mod tally;
mod tune;

use std::error::Error;
use std::process::ExitCode;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: engine-bench COMMAND
  perft                      tafl move counts, against the hnefatafl crate
  speed                      the time that a move, a search and a review take
  strength VARIANT [PAIR]…   every pairing, or only some, such as 3:2 or 5:two-ply
  fairness                   how often each side wins, option by option
  fairness VARIANT OPTIONS LEVEL    the same for options of your own, as JSON
  tune VARIANT LEVEL GAMES   fits the evaluation's weights to self-play";

fn run(arguments: &[&str]) -> Fallible {
    match *arguments {
        ["perft"] => perft::run(),
        ["speed"] => speed::run(),
        ["strength", variant, ref pairings @ ..] => strength::run(variant.parse()?, pairings),
        ["fairness"] => fairness::run(),
        ["fairness", variant, options, level] => {
            fairness::measure(vec![(variant.parse()?, options.parse()?, level.parse()?)])
        }
        ["tune", variant, level, games] => tune::run(
            variant.parse()?,
            level.parse::<u8>()?.try_into()?,
            games.parse()?,
        ),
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
