//! Varied openings that are close to even.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Fallible;
use crate::computer::choose;
use crate::rules::{Board, Rules, Side};

const LONGEST: u32 = 40;

/// The most that either side may expect of an even position.
const EVEN: f64 = 0.15;

/// Two plies chosen by lot. Then, until level 2 finds the game even, the side that is behind plays
/// level 2's move and the other goes on by lot.
pub fn even(rules: Rules, seed: u64) -> Fallible<Board> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut board = Board::new(rules);
    loop {
        let choice = choose(&board, 2.try_into()?, rng.random(), &|| false);
        let Some(choice) = choice.filter(|_| board.ply() < LONGEST) else {
            board = Board::new(rules);
            continue;
        };
        if board.ply() >= 2 && choice.score.abs() <= EVEN {
            return Ok(board);
        }
        let behind = (choice.score < 0.0) == (board.turn() == Side::White);
        let by_lot = board.moves().choose(&mut rng).copied();
        board.play(
            by_lot
                .filter(|_| board.ply() < 2 || !behind)
                .unwrap_or(choice.best),
        )?;
    }
}
