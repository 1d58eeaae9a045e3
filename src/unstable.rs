//! **Not part of the public API.** What `benches/engine` and `fuzz` need of the crate's private
//! parts. Any version may change or remove any of it.

use std::{fmt, hint::black_box};

pub use crate::computer::forced::distinct_moves;
pub use crate::computer::{Level, Prover, choose, review};

use crate::computer::{encircle::Encircle, game::Game, tafl::Tafl};
use crate::record;
use crate::rules::{Board, InvalidSetup, Move, Preset, State, Variant, tafl};

/// One game, as read from text.
pub struct Record(record::Record);

impl Record {
    pub fn read(bytes: &[u8], variant: Option<Variant>) -> Result<Self, String> {
        let charset = None;
        let read = record::read_one(bytes, record::Hints { variant, charset });
        read.map(|reading| Self(reading.record))
            .map_err(|refusal| refusal.to_string())
    }

    pub fn start(&self) -> &Board {
        &self.0.start
    }

    pub fn moves(&self) -> Vec<Move> {
        self.0.moves.iter().map(|made| made.r#move).collect()
    }

    pub fn pgn(&self) -> String {
        record::pgn(&self.0)
    }

    /// `None` if the format can't state the rules.
    pub fn otg(&self) -> Option<String> {
        record::otg(&self.0).ok()
    }

    pub fn report(&self) -> String {
        record::report(&self.0)
    }
}

/// The start of a game with one of the variant's presets.
pub fn preset(variant: Variant, id: &str) -> Result<Board, InvalidSetup> {
    Preset::named(variant, id).map(Preset::board)
}

/// Like [`Board::perft`] for a tafl game, but the last ply's moves are played too, with their
/// captures and endings. `None` for another game.
pub fn tafl_perft_played(board: &Board, depth: u32) -> Option<u64> {
    fn count(table: &tafl::Table, position: &tafl::Position, depth: u32) -> u64 {
        let mut leaves = 0;
        table.each_move(position, |from, to| {
            let (next, _) = table.after(position, from, to);
            leaves += match black_box(table.outcome(&next)) {
                _ if depth == 1 => 1,
                None => count(table, &next, depth - 1),
                Some(_) => 0,
            };
        });
        leaves
    }
    match board.state() {
        State::Tafl(game) => Some(count(&game.table, &game.position, depth)),
        State::Encircle(_) => None,
    }
}

/// The computer's judgement of positions, with weights that can be changed. Its methods panic on a
/// board of the other family of games.
pub struct Evaluator(Family);

#[expect(clippy::large_enum_variant, reason = "one is made for each leaf")]
enum Family {
    Encircle(Encircle),
    Tafl(Tafl),
}

impl Evaluator {
    /// For boards with the rules of this one.
    pub fn new(board: &Board) -> Self {
        Self(match board.state() {
            State::Encircle(_) => Family::Encircle(Encircle::new()),
            State::Tafl(game) => Family::Tafl(Tafl::new(game.table)),
        })
    }

    /// How well the side to move stands.
    pub fn evaluate(&self, board: &Board) -> i32 {
        match (&self.0, board.state()) {
            (Family::Encircle(judge), State::Encircle(position)) => judge.evaluate(position),
            (Family::Tafl(judge), State::Tafl(game)) => judge.evaluate(&game.position),
            _ => panic!("the board is of another game"),
        }
    }

    /// The part of that judgement which is linear in the weights.
    pub fn weighed(&self, board: &Board) -> i32 {
        match (&self.0, board.state()) {
            (Family::Tafl(judge), State::Tafl(game)) => judge.weighed(&game.position),
            _ => self.evaluate(board),
        }
    }

    /// Whether the side to move loses at once unless it answers a threat.
    pub fn must_answer(&self, board: &Board) -> bool {
        match (&self.0, board.state()) {
            (Family::Encircle(judge), State::Encircle(position)) => judge.must_answer(position),
            (Family::Tafl(judge), State::Tafl(game)) => judge.must_answer(&game.position),
            _ => panic!("the board is of another game"),
        }
    }

    /// The weights that are fitted to games, always in the same order.
    pub fn weights(&mut self) -> Vec<&mut i32> {
        match &mut self.0 {
            Family::Encircle(judge) => encircle_weights(judge),
            Family::Tafl(judge) => judge.weights.each(),
        }
    }
}

/// The weights, by name.
impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Family::Encircle(judge) => judge.weights.fmt(f),
            Family::Tafl(judge) => judge.weights.fmt(f),
        }
    }
}

fn encircle_weights(game: &mut Encircle) -> Vec<&mut i32> {
    let rooms = [&mut game.weights.mover, &mut game.weights.waiter].into_iter();
    rooms
        .flat_map(|room| {
            room.steps
                .iter_mut()
                .chain(&mut room.further)
                .chain(&mut room.onward)
        })
        .collect()
}
