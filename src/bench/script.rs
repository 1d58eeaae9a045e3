//! Whole games, worked out beforehand so that the driver spends no time on rules while it measures.

use std::{iter, sync::Arc};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::rules::{Board, Move, Rules};

/// Beyond this many, games share scripts.
const MOST_SCRIPTS: u32 = 128;

pub(super) type Script = Arc<[Move]>;

/// The same games in every run.
pub(super) fn scripts(rules: Rules, games: u32) -> Vec<Script> {
    let script = |seed: u32| {
        let (mut board, mut chance) = (Board::new(rules), StdRng::seed_from_u64(seed.into()));
        iter::from_fn(|| play_on(&mut board, &mut chance)).collect()
    };
    (0..games.min(MOST_SCRIPTS)).map(script).collect()
}

/// Plays a random move, and one that ends the game only if they all do. That makes games long and
/// of much the same length, so that a wave keeps its strength to the end.
pub(super) fn play_on(board: &mut Board, chance: &mut StdRng) -> Option<Move> {
    let mut moves = board.moves();
    while !moves.is_empty() {
        let candidate = moves.swap_remove(chance.random_range(..moves.len()));
        if moves.is_empty() || matches!(board.preview(candidate), Ok(None)) {
            return board.play(candidate).ok().map(|_| candidate);
        }
    }
    None
}
