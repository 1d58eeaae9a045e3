//! Forced wins, proved here by trying every move.

use serde_json::json;

use super::{after, self_play, think};
use crate::rules::{Board, Move, Rules, Side, Variant};

pub(super) fn wins_within(board: &Board, side: Side, plies: u32) -> bool {
    if let Some(outcome) = board.outcome() {
        return outcome.winner == Some(side);
    }
    let wins = |play: Move| match plies {
        1 => board
            .preview(play)
            .unwrap()
            .is_some_and(|outcome| outcome.winner == Some(side)),
        _ => wins_within(&after(board, &[play]), side, plies - 1),
    };
    let mut moves = board.moves().into_iter();
    if board.turn() == side {
        moves.any(wins)
    } else {
        moves.all(wins)
    }
}

/// Looks among the last positions of quick games for wins that need all three plies.
fn finds_every_win_within_three_plies(rules: Rules) {
    let start = Board::new(rules);
    let mut proved = 0;
    for seed in 0..40 {
        let played = self_play(&start, seed, 120);
        let board = after(&start, &played[..played.len() - 3]);
        let side = board.turn();
        if wins_within(&board, side, 1) || !wins_within(&board, side, 3) {
            continue;
        }
        let choice = think(&board, 5, seed);
        assert!(
            wins_within(&after(&board, &[choice.best]), side, 2),
            "{}",
            board.position()
        );
        assert_eq!(choice.score, if side == Side::White { 1.0 } else { -1.0 });
        let end = after(&board, &choice.line);
        assert_eq!(end.outcome().unwrap().winner, Some(side));

        let last_turn = after(&board, &choice.line[..2]);
        assert_eq!(think(&last_turn, 5, seed).line.len(), 1);
        proved += 1;
        if proved == 4 {
            return;
        }
    }
    panic!("only {proved} forced wins came up in {rules:?}");
}

#[test]
fn level_five_finds_every_short_forced_win_in_encircle() {
    for options in [json!(null), json!({"size": 5, "escape": true})] {
        finds_every_win_within_three_plies(Rules::new(Variant::Encircle, &options).unwrap());
    }
}

#[test]
fn level_five_finds_every_short_forced_win_in_tafl() {
    for &variant in &Variant::ALL[1..] {
        finds_every_win_within_three_plies(variant.into());
    }
}
