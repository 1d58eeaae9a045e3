//! Tries first the moves that did well elsewhere in the tree.

use std::cmp::Reverse;

use super::tree::LONGEST_PATH;
use crate::computer::game::Candidate;
use crate::rules::{Move, Side, Square};

const HISTORY_LIMIT: i32 = 8_192;

pub(super) struct Ordering {
    /// At each ply, the last two quiet moves that refuted something.
    killers: [[Option<Move>; 2]; LONGEST_PATH],
    history: Vec<i16>,
}

impl Ordering {
    pub(super) fn new() -> Ordering {
        Ordering {
            killers: [[None; 2]; LONGEST_PATH],
            history: vec![0; 2 * Square::COUNT * Square::COUNT],
        }
    }

    /// Adds what the search has learnt to what the game thinks of each move.
    pub(super) fn weigh(
        &self,
        list: &mut [Candidate],
        side: Side,
        ply: usize,
        remembered: Option<Move>,
    ) {
        for candidate in list {
            candidate.promise += match Some(candidate.play) {
                play if play == remembered => 8 * Candidate::FORCING,
                _ if candidate.promise >= Candidate::FORCING => 0,
                play if self.killers[ply].contains(&play) => 2 * HISTORY_LIMIT,
                _ => self.history[slot(side, candidate.play)].into(),
            };
        }
    }

    /// Notes that the last of `tried` refuted a position, and that the others did not.
    pub(super) fn learn(&mut self, tried: &[Candidate], side: Side, ply: usize, depth: i32) {
        let Some((refutation, failures)) = tried.split_last() else {
            return;
        };
        let killers = &mut self.killers[ply];
        if killers[0] != Some(refutation.play) {
            *killers = [Some(refutation.play), killers[0]];
        }
        let bonus = (16 * depth * depth).min(HISTORY_LIMIT / 4);
        let failures = failures.iter().map(|failure| (failure.play, -bonus / 2));
        for (play, change) in failures.chain([(refutation.play, bonus)]) {
            let merit = &mut self.history[slot(side, play)];
            *merit += (change - i32::from(*merit) * change.abs() / HISTORY_LIMIT) as i16;
        }
    }
}

fn slot(side: Side, play: Move) -> usize {
    let other = play.pawn.map_or(play.from(), |(_, square)| square);
    (side as usize * Square::COUNT + other.index()) * Square::COUNT + play.to().index()
}

/// Brings the most promising of the moves from `index` on to `index`. One of the first few usually
/// ends the node, so the rest are sorted only when they are needed.
pub(super) fn pick(list: &mut [Candidate], index: usize) -> Candidate {
    const PICKED_SINGLY: usize = 3;
    let order = |candidate: &Candidate| Reverse(candidate.promise);
    if index < PICKED_SINGLY {
        let best = (index..list.len()).min_by_key(|&other| order(&list[other]));
        list.swap(index, best.unwrap_or(index));
    } else if index == PICKED_SINGLY {
        list[index..].sort_by_key(order);
    }
    list[index]
}
