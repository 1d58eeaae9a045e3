//! Varied openings that are close to even.

use kingsboard::rules::{Board, Side};
use kingsboard::unstable::choose;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Fallible;

const LONGEST: u32 = 40;

/// The most that either side may expect of an even position.
const EVEN: f64 = 0.15;

/// Two plies chosen by lot. Then, until level 2 finds the game even, the side that is behind plays
/// level 2's move and the other goes on by lot. The result is a start, with no past.
pub fn even(start: &Board, seed: u64) -> Fallible<Board> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut board = start.clone();
    loop {
        let choice = choose(&board, 2.try_into()?, rng.random(), &|| false);
        let Some(choice) = choice.filter(|_| board.ply() < LONGEST) else {
            board = start.clone();
            continue;
        };
        if board.ply() >= 2 && choice.score.abs() <= EVEN {
            return Ok(Board::from_position(board.rules(), &board.position())?);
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
