use serde_json::json;

use super::{after, board, many_rules, self_play};
use crate::computer::game::Game;
use crate::computer::tafl::Tafl;
use crate::rules::tafl::{Position, Table};
use crate::rules::{Board, Squares, State, Variant};

/// Every tenth position of a game under each of the tafl rules.
fn many_boards() -> Vec<Board> {
    let mut boards = Vec::new();
    for start in many_rules().into_iter().map(Board::new) {
        if let State::Tafl(_) = start.state() {
            let played = self_play(&start, 2, 50);
            let plies = (0..played.len()).step_by(10);
            boards.extend(plies.map(|ply| after(&start, &played[..ply])));
        }
    }
    boards
}

fn parts(board: &Board) -> (Table, Position) {
    match board.state() {
        State::Tafl(game) => (game.table, game.position),
        State::Encircle(_) => panic!("not a tafl game"),
    }
}

#[test]
fn the_reach_of_soldiers_is_where_each_of_them_can_slide() {
    for board in many_boards() {
        let (table, position) = parts(&board);
        let (soldiers, ways) = (position.pieces.black, table.soldier_ways(&position));
        let slides = soldiers.into_iter().map(|from| table.slides(from, ways));
        let each = slides.fold(Squares::NONE, |all, more| all | more);
        assert_eq!(table.reach(soldiers, ways), each, "{}", board.position());
    }
}

#[test]
fn a_position_is_worth_the_same_upside_down() {
    let worth = |board: &Board| {
        let (table, position) = parts(board);
        Tafl::new(table).evaluate(&position)
    };
    let usual = |board: &Board| board.rules() == board.rules().variant().into();
    for board in many_boards().into_iter().filter(usual) {
        let text = board.position();
        let (ranks, turn) = text.split_once(' ').unwrap();
        let ranks: Vec<_> = ranks.rsplit('/').collect();
        let turned = Board::from_position(board.rules(), &format!("{} {turn}", ranks.join("/")));
        assert_eq!(worth(&turned.unwrap()), worth(&board), "{text}");
    }
}

#[test]
fn the_net_draws_attackers_who_are_ahead_from_the_corners_and_leaves_an_even_game_alone() {
    let worth = |board: &Board, net| {
        let (table, position) = parts(board);
        let mut tafl = Tafl::new(table);
        tafl.weights.net = net;
        tafl.evaluate(&position)
    };
    let [barred, closing] = [
        "2t2t2t2/1tt5tt1/t9t/11/5T5/t3TKT3t/11/11/t9t/1tt5tt1/2t2t2t2 b",
        "11/3ttttt3/2t5t2/1t7t1/1t3T3t1/1t2TKT2t1/1t7t1/1t7t1/2t5t2/5t5/11 b",
    ]
    .map(|position| board(Variant::Fetlar, json!(null), position));
    let gain = |net| worth(&closing, net) - worth(&barred, net);
    assert!(
        gain(true) > gain(false).max(0),
        "{} {}",
        gain(true),
        gain(false)
    );
    let start = Board::new(Variant::Fetlar.into());
    assert_eq!(worth(&start, true), worth(&start, false));
}
