//! The puzzles that ship in the binary. `engine-bench puzzles` writes the lines of `puzzles.jsonl`.

use std::sync::LazyLock;

use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::clock::Timestamp;
use crate::rules::{Board, Move, Rules, Variant};

const DATA: &str = include_str!("puzzles.jsonl");

const DAY_MS: i64 = 86_400_000;

#[derive(Debug, Deserialize)]
pub(crate) struct Puzzle {
    /// Made from the variant and the position, so that no other puzzle's coming changes it.
    #[serde(skip)]
    pub(crate) id: String,
    #[serde(flatten)]
    pub(crate) rules: Rules,
    pub(crate) position: String,
    pub(crate) level: u8,
    /// One quickest win, against the best defence.
    pub(crate) solution: Vec<Move>,
}

impl Puzzle {
    /// In the order of their ids, which mixes the games, the sides and the levels.
    pub(crate) fn all() -> &'static [Puzzle] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let mut all: Vec<_> = DATA.lines().map(Puzzle::read).collect();
            all.sort_by(|one, other| one.id.cmp(&other.id));
            all
        });
        &ALL
    }

    pub(crate) fn of(variant: Variant) -> impl Iterator<Item = &'static Puzzle> {
        let all = Self::all().iter();
        all.filter(move |puzzle| puzzle.rules.variant() == variant)
    }

    pub(crate) fn find(id: &str) -> Option<&'static Puzzle> {
        let index = Self::all().binary_search_by(|puzzle| puzzle.id.as_str().cmp(id));
        Some(&Self::all()[index.ok()?])
    }

    /// Each puzzle of more than one ply has its day before any comes again.
    pub(crate) fn daily(now: Timestamp) -> &'static Puzzle {
        let longer: Vec<_> = Self::all().iter().filter(|p| p.plies() > 1).collect();
        longer[now.0.div_euclid(DAY_MS).rem_euclid(longer.len() as i64) as usize]
    }

    pub(super) fn read(line: &str) -> Puzzle {
        let mut puzzle: Puzzle = serde_json::from_str(line).expect("a test reads every puzzle");
        let hash = Sha256::digest(format!("{} {}", puzzle.rules.variant(), puzzle.position));
        puzzle.id = hex::encode(&hash[..4]);
        puzzle
    }

    pub(crate) fn plies(&self) -> u8 {
        self.solution.len() as u8
    }

    pub(crate) fn board(&self) -> Board {
        Board::from_position(self.rules, &self.position).expect("a test sets up every puzzle")
    }
}
