//! What the search has learnt of the positions that it met.

use super::tree::Window;
use crate::computer::score::{Score, is_proved};
use crate::rules::Move;

/// 4 MiB.
const MOST_ENTRIES: u64 = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    check: u32,
    pub(super) best: Move,
    score: i16,
    depth: i8,
    bound: Bound,
}

impl Entry {
    /// The score, if the entry is deep and sharp enough to spare the search.
    pub(super) fn settles(self, depth: i32, ply: Score, window: Window) -> Option<Score> {
        let score = shifted(self.score.into(), -ply);
        let enough = match self.bound {
            Bound::AtLeast => score >= window.beta,
            Bound::AtMost => score <= window.alpha,
            Bound::Exact => true,
        };
        (enough && i32::from(self.depth) >= depth).then_some(score)
    }
}

/// The search counts the plies to a win from the root, and the table from the position itself.
fn shifted(score: Score, plies: Score) -> Score {
    if is_proved(score) {
        score + score.signum() * plies
    } else {
        score
    }
}

pub(super) struct Transpositions(Vec<Option<Entry>>);

impl Transpositions {
    /// Most nodes are leaves, which are not kept.
    pub(super) fn for_budget(nodes: u64) -> Transpositions {
        let entries = (nodes / 4).next_power_of_two().min(MOST_ENTRIES);
        Transpositions(vec![None; entries as usize])
    }

    fn place(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> 32) as u32)
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let (index, check) = self.place(key);
        self.0[index].filter(|entry| entry.check == check)
    }

    pub(super) fn put(
        &mut self,
        key: u64,
        (best, score): (Move, Score),
        depth: i32,
        ply: Score,
        window: Window,
    ) {
        let bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let (index, check) = self.place(key);
        let (score, depth) = (shifted(score, ply) as i16, depth as i8);
        self.0[index] = Some(Entry {
            check,
            best,
            score,
            depth,
            bound,
        });
    }
}
