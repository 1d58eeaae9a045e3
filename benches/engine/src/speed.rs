//! The time that the server's calls take.

use std::hint::black_box;

use kingsboard::rules::{Board, Move, Rules, Variant};
use kingsboard::unstable::{Level, choose, review};
use serde_json::json;

use crate::Fallible;
use crate::clock::timed;
use crate::player::self_play;

pub fn run() -> Fallible {
    println!(
        "| game | `play`, ns | `position`, ns | `steps` as JSON, ns | levels 1 to 5, ms | plies | review, s |"
    );
    for variant in [Variant::Encircle, Variant::Koningsbord] {
        let start = Board::new(variant.into());
        let (_, moves) = self_play(&start, 3.try_into()?, 0)?;
        let boards = boards_before(&start, &moves)?;
        let play = nanoseconds(moves.len(), || {
            let mut board = start.clone();
            moves
                .iter()
                .for_each(|&legal| _ = black_box(board.play(legal)));
        });
        let position = nanoseconds(boards.len(), || {
            boards
                .iter()
                .for_each(|board| _ = black_box(board.position()))
        });
        let steps = nanoseconds(boards.len(), || {
            boards
                .iter()
                .for_each(|board| _ = black_box(serde_json::to_vec(&board.steps())));
        });
        let levels = Level::ALL
            .map(|level| format!("{:.2}", thinking(&boards, level)))
            .join(", ");
        let (_, review) = timed(|| review(&start, &moves, None, &|_| true));
        println!(
            "| {} | {play:.0} | {position:.0} | {steps:.0} | {levels} | {} | {review:.1} |",
            variant.name(),
            moves.len()
        );
    }
    let (start, moves) = longest_game()?;
    let (_, seconds) = timed(|| review(&start, &moves, None, &|_| true));
    println!(
        "The review of a game of {} plies takes {seconds:.1} s.",
        moves.len()
    );
    Ok(())
}

fn boards_before(start: &Board, moves: &[Move]) -> Fallible<Vec<Board>> {
    let mut board = start.clone();
    let step = |&legal| {
        let before = board.clone();
        board.play(legal)?;
        Ok(before)
    };
    moves.iter().map(step).collect()
}

fn nanoseconds(calls: usize, mut work: impl FnMut()) -> f64 {
    const ROUNDS: usize = 2_000;
    timed(|| (0..ROUNDS).for_each(|_| work())).1 * 1e9 / (ROUNDS * calls) as f64
}

/// Mean milliseconds over six positions from the first half of the game, where no proof ends the
/// search early.
fn thinking(boards: &[Board], level: Level) -> f64 {
    let think = |sixth| timed(|| choose(&boards[sixth * boards.len() / 12], level, 0, &|| false)).1;
    (0..6).map(think).sum::<f64>() * 1e3 / 6.0
}

/// Both sides shuffle in an open position, up to the move limit.
fn longest_game() -> Fallible<(Board, Vec<Move>)> {
    let start = Board::new(Rules::new(
        Variant::Copenhagen,
        &json!({"repetition": "ignore"}),
    )?);
    let opening = [
        "d1-d3", "f4-c4", "h1-h3", "f8-i8", "a8-c8", "h6-h9", "k4-i4", "f7-f9",
    ];
    let shuffle = ["d3-d2", "f6-f7", "d2-d3", "f7-f6"].into_iter().cycle();
    let moves = opening
        .into_iter()
        .chain(shuffle)
        .take(1000)
        .map(str::parse)
        .collect::<Result<Vec<_>, _>>()?;
    boards_before(&start, &moves)?;
    Ok((start, moves))
}
