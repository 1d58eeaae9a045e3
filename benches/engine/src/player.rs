//! The players of a benchmark game, and the game between them.

use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Fallible;
use crate::computer::encircle::Encircle;
use crate::computer::game::Game;
use crate::computer::tafl::Tafl;
use crate::computer::{Level, choose};
use crate::rules::{Board, BySide, Move, Side, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Level(Level),
    /// The computer's evaluation after every legal move and every reply, with no noise.
    TwoPly,
    Random,
}

impl FromStr for Player {
    type Err = Box<dyn std::error::Error>;

    fn from_str(name: &str) -> Fallible<Player> {
        match name {
            "two-ply" => Ok(Player::TwoPly),
            "random" => Ok(Player::Random),
            number => Ok(Player::Level(number.parse::<u8>()?.try_into()?)),
        }
    }
}

impl Player {
    fn choose(self, board: &Board, seed: u64) -> Option<Move> {
        match self {
            Player::Level(level) => choose(board, level, seed, &|| false).map(|choice| choice.best),
            Player::TwoPly => minimax(board, 2, -i32::MAX, i32::MAX).1,
            Player::Random => board
                .moves()
                .choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed))
                .copied(),
        }
    }
}

fn minimax(board: &Board, depth: i32, mut alpha: i32, beta: i32) -> (i32, Option<Move>) {
    if let Some(outcome) = board.outcome() {
        let sign = outcome
            .winner
            .map_or(0, |winner| if winner == board.turn() { 1 } else { -1 });
        return (sign * (1_000_000 + depth), None);
    }
    if depth == 0 {
        return match board.state() {
            State::Encircle(position) => (Encircle::new().evaluate(position), None),
            State::Tafl(game) => (Tafl::new(game.table).evaluate(&game.position), None),
        };
    }
    let mut best = None;
    for legal in distinct_moves(board) {
        let mut next = board.clone();
        next.play(legal).expect("a listed move is legal");
        let score = -minimax(&next, depth - 1, -beta, -alpha).0;
        if score > alpha {
            (alpha, best) = (score, Some(legal));
        }
        if alpha >= beta {
            break;
        }
    }
    (alpha, best)
}

/// Without the escape one colour stands for all, which changes no score.
fn distinct_moves(board: &Board) -> Vec<Move> {
    let mut moves = board.moves();
    if let State::Encircle(position) = board.state()
        && !position.options.escape
    {
        let colour = position.left.colours().next();
        moves.retain(|legal| legal.pawn.map(|(colour, _)| colour) == colour);
    }
    moves
}

/// Plays to the end, and gives the last board and the moves.
pub fn play_out(start: &Board, players: BySide<Player>, seed: u64) -> Fallible<(Board, Vec<Move>)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut board, mut moves) = (start.clone(), Vec::new());
    while let Some(chosen) = players[board.turn()].choose(&board, rng.random()) {
        board.play(chosen)?;
        moves.push(chosen);
    }
    Ok((board, moves))
}

pub fn self_play(start: &Board, level: Level, seed: u64) -> Fallible<(Board, Vec<Move>)> {
    play_out(start, BySide::from_fn(|_| Player::Level(level)), seed)
}

/// 1 for a win, a half for a draw.
pub fn points(finished: &Board, side: Side) -> f64 {
    match finished.outcome().and_then(|outcome| outcome.winner) {
        Some(winner) => f64::from(winner == side),
        None => 0.5,
    }
}
