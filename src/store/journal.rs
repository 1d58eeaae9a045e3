//! When and how SQLite's journal is filed into the log.
//!
//! Filing holds up the next commit, for longer the more games it covers, and every load of a game
//! scans the journal. But the more rows of a game are filed at once, the fewer pages each one costs.

use std::time::Duration;

use tokio::time::Instant;

pub(super) const FILE: &str = "
    BEGIN IMMEDIATE;
    INSERT OR ROLLBACK INTO log SELECT * FROM journal ORDER BY game, seq;
    DELETE FROM journal;
    COMMIT";

pub(super) const MOST_ROWS: usize = 8192;
/// Many slow games have a row each in the journal, so waiting saves little and lengthens the stall.
const INTERVAL: Duration = Duration::from_millis(500);
/// Fewer are not worth a sync of their own.
const FEWEST_ROWS: usize = 256;

/// What has gathered since the last filing.
pub(super) struct Backlog {
    rows: usize,
    since: Instant,
}

impl Backlog {
    pub(super) fn new(since: Instant) -> Self {
        Self { rows: 0, since }
    }

    pub(super) fn add(&mut self, rows: usize) {
        self.rows += rows;
    }

    pub(super) fn is_due(&self, now: Instant) -> bool {
        self.rows >= MOST_ROWS || (self.rows >= FEWEST_ROWS && now - self.since >= INTERVAL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rows in the first filing, when `rows` come every `millis`.
    fn first_filing(rows: usize, millis: u64) -> usize {
        let mut now = Instant::now();
        let mut backlog = Backlog::new(now);
        while !backlog.is_due(now) {
            now += Duration::from_millis(millis);
            backlog.add(rows);
        }
        backlog.rows
    }

    #[test]
    fn many_slow_games_are_filed_twice_a_second() {
        assert_eq!(first_filing(8, 5), 800);
    }

    #[test]
    fn a_rush_fills_the_journal_and_no_more() {
        assert_eq!(first_filing(128, 4), MOST_ROWS);
    }

    #[test]
    fn a_lone_game_is_seldom_filed() {
        assert_eq!(first_filing(1, 1000), FEWEST_ROWS);
    }
}
