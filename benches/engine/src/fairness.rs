//! How white fares against an equal opponent.

use std::{collections::HashSet, ops::Range};

use kingsboard::rules::Side;
use kingsboard::unstable::Level;

use crate::Fallible;
use crate::player::{points, self_play};
use crate::setup::Setup;
use crate::tally::Tally;

/// Games start as players' do. The level's own noise makes them differ.
pub fn run(setup: &Setup, level: Level, seeds: Range<u64>) -> Fallible {
    let (mut tally, mut different) = (Tally::default(), HashSet::new());
    for seed in seeds {
        let (finished, moves) = self_play(&setup.start, level, seed)?;
        if level == Level::STRONGEST {
            let white = points(&finished, Side::White);
            eprintln!("game {seed}: {white} for white in {} plies", moves.len());
        }
        tally.add(&finished, Side::White);
        different.insert(moves);
    }
    println!(
        "| setup | level | white {} | different games |",
        Tally::HEADINGS
    );
    println!(
        "| {setup} | {} | {tally} | {} |",
        u8::from(level),
        different.len()
    );
    Ok(())
}
