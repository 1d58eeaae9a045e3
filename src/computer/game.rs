//! What the search needs to know of a game.

use super::score::Score;
use crate::rules::{Move, Outcome, Side, Squares};

/// A family of games, as the search sees it. The rules themselves stay in `rules`.
pub(crate) trait Game {
    type Position: Copy;

    /// About the most that one quiet move changes the evaluation.
    const MARGIN: Score;

    fn turn(position: &Self::Position) -> Side;

    /// Equal for positions that play alike.
    fn key(&self, position: &Self::Position) -> u64;

    fn after(&self, position: &Self::Position, legal: Move) -> Self::Position;

    /// The position with the turn given away, in games where having to move is seldom a burden.
    fn passed(&self, position: &Self::Position) -> Option<Self::Position>;

    /// The endings that need no look at the past.
    fn outcome(&self, position: &Self::Position) -> Option<Outcome>;

    /// A guess at how well the side to move stands.
    fn evaluate(&self, position: &Self::Position) -> Score;

    /// Whether the side to move loses at once unless it answers a threat.
    fn must_answer(&self, position: &Self::Position) -> bool;

    /// Adds the legal moves worth trying: at least one, unless only forcing moves are wanted.
    fn candidates(&self, position: &Self::Position, breadth: Breadth, list: &mut Vec<Candidate>);
}

/// How many of the legal moves a node wants, from most to fewest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breadth {
    Root,
    /// With this many plies still to search.
    Inner(i32),
    /// The answers to the threat that [`Game::must_answer`] saw.
    Answers,
    /// Wins, captures and threats to win.
    Threats,
    /// Wins and captures.
    Captures,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub(crate) play: Move,
    /// Higher is tried earlier.
    pub(crate) promise: i32,
}

impl Candidate {
    /// Moves with this much promise or more are never pruned or reduced.
    pub(super) const FORCING: i32 = 1 << 20;
}

/// Folds a set of squares into a key.
#[inline]
pub(super) fn mix(key: u64, squares: Squares) -> u64 {
    let fold = |key: u64, word: u64| {
        let product = u128::from(key ^ word) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64 ^ 0x2545_f491_4f6c_dd1d
    };
    fold(
        fold(key, squares.bits() as u64),
        (squares.bits() >> 64) as u64,
    )
}

/// A key to start from, which tells apart the side to move and one small count.
#[inline]
pub(super) fn first_key(turn: Side, count: u8) -> u64 {
    (2 * u64::from(count) + turn as u64 + 1).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
