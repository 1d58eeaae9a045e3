//! Fits the evaluation's weights so that they predict how the computer's own games go on.

use kingsboard::rules::{Board, Side, Variant};
use kingsboard::unstable::{Level, choose};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::fit::Fit;
use crate::player::points;
use crate::setup::Setup;
use crate::{Fallible, openings};

/// Keeps these games apart from those that measure strength.
const FIRST_SEED: u64 = 1 << 32;

/// How much of a position's target comes from later in the game, and not from its own search.
const LOOK_AHEAD: f64 = 0.95;

/// The share of moves made by lot. A search must also judge positions that no good move leads to.
const BY_LOT: f64 = 0.02;

const LONGEST: usize = 160;

pub fn run(setup: &Setup, level: Level, games: u64) -> Fallible {
    let mut fit = Fit::new(&setup.start);
    for seed in FIRST_SEED..FIRST_SEED + games {
        sample_game(openings::even(&setup.start, seed)?, level, seed, &mut fit)?;
    }
    // Encircle's weights are in points, and tafl's in tenths.
    let caution = match setup.start.rules().variant() {
        Variant::Encircle => 4e-4,
        _ => 2e-5,
    };
    println!("{:?}", fit.solve(caution));
    Ok(())
}

/// A position of a game, and what the search made of it.
struct Seen {
    board: Board,
    /// The points that white can expect.
    searched: f64,
    quiet: bool,
    by_lot: bool,
}

/// Adds the game's quiet, undecided positions, each with the points that the side to move can expect.
pub fn sample_game(mut board: Board, level: Level, seed: u64, fit: &mut Fit) -> Fallible {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Vec::new();
    while game.len() < LONGEST
        && let Some(choice) = choose(&board, level, rng.random(), &|| false)
    {
        let (before, by_lot) = (board.clone(), rng.random_bool(BY_LOT));
        let quiet = board.play(choice.best)?.is_empty() && choice.score.abs() < 1.0;
        if by_lot {
            board = before.clone();
            board.play(*before.moves().choose(&mut rng).unwrap_or(&choice.best))?;
        }
        game.push(Seen {
            board: before,
            searched: (1.0 + choice.score) / 2.0,
            quiet,
            by_lot,
        });
    }
    let mut white = match game.last() {
        Some(last) if board.outcome().is_none() => last.searched,
        _ => points(&board, Side::White),
    };
    for seen in game.into_iter().rev() {
        // What followed a move by lot says nothing of the position before it.
        let later = if seen.by_lot { 0.0 } else { LOOK_AHEAD };
        white = later * white + (1.0 - later) * seen.searched;
        if seen.quiet {
            let is_white = seen.board.turn() == Side::White;
            fit.add(&seen.board, if is_white { white } else { 1.0 - white });
        }
    }
    Ok(())
}
