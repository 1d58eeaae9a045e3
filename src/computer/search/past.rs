//! The endings that depend on how a position was reached: repetition and the move limit.

use crate::computer::game::Game;
use crate::computer::score::{DECISIVE, Score, WIN, decided};
use crate::computer::tafl::Tafl;
use crate::rules::{Outcome, Side, tafl};

#[derive(Default)]
pub(super) struct Past {
    /// What a third occurrence does, if anything.
    repetition: Option<Outcome>,
    /// The sorted keys of positions that the game has had twice.
    twice: Vec<u64>,
    plies_left: Option<Score>,
    /// How much worse than even the side at the root finds a draw by repetition.
    contempt: Score,
}

impl Past {
    pub(super) fn of_tafl(tafl: &Tafl, game: &tafl::Game, ply: u32, contempt: Score) -> Past {
        let positions = game.earlier().chain([game.position]);
        let mut keys: Vec<u64> = positions.map(|position| tafl.key(&position)).collect();
        keys.sort_unstable();
        let repeated = keys.windows(2).filter(|pair| pair[0] == pair[1]);
        Past {
            repetition: game.table.row.repetition.outcome(),
            twice: repeated.map(|pair| pair[0]).collect(),
            plies_left: Some(tafl::MOVE_LIMIT as Score - ply as Score),
            contempt,
        }
    }

    /// The score of a position `ply` plies below the root, if the past decides it. `path` has the
    /// keys of the positions that the search came through.
    #[inline]
    pub(super) fn score(&self, key: u64, turn: Side, ply: Score, path: &[u64]) -> Option<Score> {
        if let Some(outcome) = self.repetition {
            let repeated = |worth| match outcome.winner {
                Some(_) => decided(outcome, turn, worth),
                None if ply % 2 == 0 => -self.contempt,
                None => self.contempt,
            };
            if self.twice.binary_search(&key).is_ok() {
                return Some(repeated(WIN - ply));
            }
            // What both sides chose to repeat once, they would repeat again.
            if path.contains(&key) {
                return Some(repeated(DECISIVE));
            }
        }
        (self.plies_left == Some(ply)).then_some(0)
    }
}
