//! Tafl move counts, here and in the `hnefatafl` crate, with the leaves counted the same way.

use hnefatafl::aliases::{MediumBasicGame, MediumBasicGameLogic, MediumBasicGameState};
use hnefatafl::board::state::BoardState;
use hnefatafl::game::GameStatus;
use hnefatafl::preset;
use kingsboard::rules::{Board, Rules, Variant};
use kingsboard::unstable::tafl_perft_played;
use serde_json::json;

use crate::Fallible;
use crate::clock::timed;

const DEPTH: u32 = 3;
const LEAVES: u64 = 806_344;
const ROUNDS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Leaves {
    /// The last ply's moves are generated and counted.
    Counted,
    /// They are also played, with their captures and endings.
    Played,
}

fn theirs(
    logic: &MediumBasicGameLogic,
    state: &MediumBasicGameState,
    depth: u32,
    leaves: Leaves,
) -> u64 {
    if depth == 0 || state.status != GameStatus::Ongoing {
        return u64::from(std::hint::black_box(state.status) == GameStatus::Ongoing || depth == 0);
    }
    let mut count = 0;
    for tile in state.board.occupied_by_side(state.side_to_play) {
        for play in logic.iter_plays(tile, state).into_iter().flatten() {
            count += match leaves {
                Leaves::Counted if depth == 1 => 1,
                _ => theirs(
                    logic,
                    &logic.do_valid_play(play, *state).new_state,
                    depth - 1,
                    leaves,
                ),
            };
        }
    }
    count
}

fn ours(board: &Board, leaves: Leaves) -> u64 {
    match leaves {
        Leaves::Counted => board.perft(DEPTH),
        Leaves::Played => tafl_perft_played(board, DEPTH).expect("a tafl game"),
    }
}

pub fn run() -> Fallible {
    let peer = MediumBasicGame::new(preset::rules::COPENHAGEN, preset::boards::COPENHAGEN)
        .map_err(|error| format!("hnefatafl refused its own preset: {error:?}"))?;
    let alike =
        json!({"lines": [], "cross_throne": true, "king_only_doors": true, "hostile_edge": false});
    println!(
        "| leaves | our rules | ours, million/s | hnefatafl, million/s | ratio |\n|---|---|--:|--:|--:|"
    );
    for leaves in [Leaves::Counted, Leaves::Played] {
        for rules in [
            Rules::new(Variant::Koningsbord, &alike)?,
            Variant::Copenhagen.into(),
        ] {
            let board = Board::new(rules);
            let (mut our_time, mut their_time) = (f64::MAX, f64::MAX);
            for _ in 0..ROUNDS {
                our_time = our_time.min(checked(|| ours(&board, leaves))?);
                their_time =
                    their_time.min(checked(|| theirs(&peer.logic, &peer.state, DEPTH, leaves))?);
            }
            let [ours, theirs] =
                [our_time, their_time].map(|seconds| LEAVES as f64 / seconds / 1e6);
            println!(
                "| {leaves:?} | {} | {ours:.0} | {theirs:.1} | {:.1} |",
                rules.variant(),
                ours / theirs
            );
        }
    }
    Ok(())
}

fn checked(perft: impl FnOnce() -> u64) -> Fallible<f64> {
    match timed(perft) {
        (LEAVES, seconds) => Ok(seconds),
        (count, _) => Err(format!("counted {count} leaves, not {LEAVES}").into()),
    }
}
