//! The subcommands that need no database.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
};

use clap::{Args, value_parser};

use super::Failure;
use crate::record;
use crate::rules::{Board, Rules, Variant};

/// Far more than the records of the most games that one text may hold.
const LARGEST_RECORD: u64 = 16 * 1024 * 1024;

#[derive(Args)]
pub(super) struct Perft {
    /// The game, such as encircle or koningsbord
    #[arg(long, env = "KINGSBOARD_VARIANT", value_name = "V")]
    variant: Variant,
    /// Its options, as a JSON object
    #[arg(
        long,
        env = "KINGSBOARD_OPTIONS",
        value_name = "JSON",
        default_value = "{}"
    )]
    options: String,
    /// The position to count from, if not the usual start
    #[arg(long, env = "KINGSBOARD_POSITION", value_name = "P")]
    position: Option<String>,
    /// The number of moves in each sequence
    #[arg(long, env = "KINGSBOARD_DEPTH", value_name = "N", value_parser = value_parser!(u32).range(..=1000))]
    depth: u32,
}

#[derive(Args)]
pub(super) struct Replay {
    /// PGN, OpenTafl or a plain list of moves; - for standard input
    file: PathBuf,
    /// The game, for a record that doesn't name it
    #[arg(long, env = "KINGSBOARD_VARIANT", value_name = "V")]
    variant: Option<Variant>,
}

impl Perft {
    pub(super) fn run(self) -> Result<(), Failure> {
        let options = serde_json::from_str(&self.options)
            .map_err(|why| format!("--options is not JSON: {why}"))?;
        let rules = Rules::new(self.variant, &options)?;
        let board = match self.position {
            Some(position) => Board::from_position(rules, &position)?,
            None => Board::new(rules),
        };
        Ok(writeln!(io::stdout(), "{}", board.perft(self.depth))?)
    }
}

impl Replay {
    pub(super) fn run(self) -> Result<(), Failure> {
        let bytes = self
            .read()
            .map_err(|why| format!("can't read {}: {why}", self.file.display()))?;
        let (variant, charset) = (self.variant, None);
        let readings = record::read_all(&bytes, record::Hints { variant, charset })?;
        for (line, text) in readings.iter().flat_map(|reading| &reading.ignored) {
            writeln!(
                io::stderr(),
                "passed over line {line}: {}",
                text.replace(char::is_control, " ")
            )?;
        }
        let reports: Vec<_> = readings
            .iter()
            .map(|reading| record::report(&reading.record))
            .collect();
        Ok(write!(io::stdout(), "{}", reports.join("\n"))?)
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = match self.file.to_str() {
            Some("-") => Box::new(io::stdin()),
            _ => Box::new(File::open(&self.file)?),
        };
        let mut bytes = Vec::new();
        if source.take(LARGEST_RECORD).read_to_end(&mut bytes)? as u64 == LARGEST_RECORD {
            return Err(io::Error::other("it is too large to be a file of records"));
        }
        Ok(bytes)
    }
}
