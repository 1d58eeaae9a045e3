//! When and how SQLite's journal is filed into the log.
//!
//! Filing holds up the next commit, for longer the more games it covers, and every load of a game
//! scans the journal. But the more rows of a game are filed at once, the fewer pages each one costs.

use std::{collections::BTreeSet, time::Duration};

use tokio::time::Instant;

/// Game 0 is what a crash left of a probe.
pub(super) const FILE: &str = "
    BEGIN IMMEDIATE;
    INSERT OR ROLLBACK INTO log SELECT * FROM journal WHERE game > 0 ORDER BY game, seq;
    DELETE FROM journal;
    COMMIT";

pub(super) const MOST_ROWS: usize = 8192;
/// Many slow games have a row each in the journal, so waiting saves little and lengthens the stall.
const INTERVAL: Duration = Duration::from_millis(500);
/// More rows of a game than this save little either.
const ROWS_OF_A_GAME: usize = 8;
/// Fewer are not worth a sync of their own.
const FEWEST_ROWS: usize = 256;

/// What has gathered since the last filing.
pub(super) struct Backlog {
    rows: usize,
    games: BTreeSet<i64>,
    since: Instant,
}

impl Backlog {
    pub(super) fn new(since: Instant) -> Self {
        Self {
            rows: 0,
            games: BTreeSet::new(),
            since,
        }
    }

    /// Counts a row of the game with this number.
    pub(super) fn add(&mut self, game: i64) {
        self.rows += 1;
        self.games.insert(game);
    }

    pub(super) fn is_due(&self, now: Instant) -> bool {
        let enough = MOST_ROWS.min(self.games.len() * ROWS_OF_A_GAME);
        self.rows >= FEWEST_ROWS && (self.rows >= enough || now - self.since >= INTERVAL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rows in the first filing, when `games` take turns and `rows` come every `millis`.
    fn first_filing(games: i64, rows: usize, millis: u64) -> usize {
        let mut now = Instant::now();
        let (mut backlog, mut games) = (Backlog::new(now), (0..games).cycle());
        while !backlog.is_due(now) {
            now += Duration::from_millis(millis);
            games.by_ref().take(rows).for_each(|game| backlog.add(game));
        }
        backlog.rows
    }

    #[test]
    fn many_slow_games_are_filed_twice_a_second() {
        assert_eq!(first_filing(8000, 8, 5), 800);
    }

    #[test]
    fn a_rush_fills_the_journal_and_no_more() {
        assert_eq!(first_filing(2000, 128, 4), MOST_ROWS);
    }

    #[test]
    fn a_few_fast_games_are_filed_in_small_pieces() {
        assert_eq!(first_filing(100, 32, 3), 800);
    }

    #[test]
    fn a_lone_game_is_seldom_filed() {
        assert_eq!(first_filing(1, 1, 1000), FEWEST_ROWS);
    }
}
