//! The players of a benchmark game, and the game between them.

use std::net::SocketAddr;
use std::str::FromStr;

use kingsboard::rules::{Board, BySide, Move, Side};
use kingsboard::unstable::{Evaluator, Level, choose, distinct_moves};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{Fallible, server};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Level(Level),
    /// That level of the server at this address.
    Server(Level, SocketAddr),
    /// The computer's evaluation after every legal move and every reply, with no noise.
    TwoPly,
    Random,
}

impl FromStr for Player {
    type Err = Box<dyn std::error::Error>;

    fn from_str(name: &str) -> Fallible<Player> {
        Ok(match (name, name.split_once('@')) {
            ("two-ply", _) => Player::TwoPly,
            ("random", _) => Player::Random,
            (_, Some((number, address))) => Player::Server(level(number)?, address.parse()?),
            (number, None) => Player::Level(level(number)?),
        })
    }
}

impl Player {
    /// `board` is where `moves` lead from `start`, and the game is not over.
    fn choose(self, start: &Board, moves: &[Move], board: &Board, seed: u64) -> Fallible<Move> {
        let chosen = match self {
            Player::Level(level) => choose(board, level, seed, &|| false).map(|choice| choice.best),
            Player::Server(level, address) => Some(server::analyse(address, start, moves, level)?),
            Player::TwoPly => minimax(board, 2, -i32::MAX, i32::MAX).1,
            Player::Random => board
                .moves()
                .choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed))
                .copied(),
        };
        Ok(chosen.ok_or("a player found no move")?)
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
        return (Evaluator::new(board).evaluate(board), None);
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

/// Plays to the end, and gives the last board and the moves.
pub fn play_out(start: &Board, players: BySide<Player>, seed: u64) -> Fallible<(Board, Vec<Move>)> {
    play_at_most(start, players, seed, usize::MAX)
}

pub fn play_at_most(
    start: &Board,
    players: BySide<Player>,
    seed: u64,
    longest: usize,
) -> Fallible<(Board, Vec<Move>)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut board, mut moves) = (start.clone(), Vec::new());
    while board.outcome().is_none() && moves.len() < longest {
        let chosen = players[board.turn()].choose(start, &moves, &board, rng.random())?;
        board.play(chosen)?;
        moves.push(chosen);
    }
    Ok((board, moves))
}

pub fn self_play(start: &Board, level: Level, seed: u64) -> Fallible<(Board, Vec<Move>)> {
    play_out(start, BySide::from_fn(|_| Player::Level(level)), seed)
}

pub fn level(number: &str) -> Fallible<Level> {
    let number: u8 = number
        .parse()
        .map_err(|_| format!("{number:?} is not a level"))?;
    Ok(number.try_into()?)
}

/// 1 for a win, a half for a draw.
pub fn points(finished: &Board, side: Side) -> f64 {
    match finished.outcome().and_then(|outcome| outcome.winner) {
        Some(winner) => f64::from(winner == side),
        None => 0.5,
    }
}
