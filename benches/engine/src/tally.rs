//! One side's results, and how sure they are.

use std::fmt;

use kingsboard::rules::{Board, Side};

use crate::player::points;

#[derive(Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    plies: u32,
}

impl Tally {
    pub const HEADINGS: &str = "won | drawn | lost | score | 95% interval | mean plies";

    pub fn add(&mut self, finished: &Board, side: Side) {
        *match points(finished, side) {
            1.0 => &mut self.wins,
            0.0 => &mut self.losses,
            _ => &mut self.draws,
        } += 1;
        self.plies += finished.ply();
    }
}

impl fmt::Display for Tally {
    /// The interval is Wilson's. A draw counts as half a win, which makes it a little too wide.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const Z: f64 = 1.96;
        let Tally {
            wins,
            draws,
            losses,
            plies,
        } = *self;
        let games = f64::from(wins + draws + losses);
        let score = (f64::from(wins) + f64::from(draws) / 2.0) / games;
        let centre = score + Z * Z / (2.0 * games);
        let spread = Z * (score * (1.0 - score) / games + Z * Z / (4.0 * games * games)).sqrt();
        let [low, high] = [centre - spread, centre + spread]
            .map(|end| 100.0 * end.max(0.0) / (1.0 + Z * Z / games));
        let (score, plies) = (100.0 * score, f64::from(plies) / games);
        write!(
            f,
            "{wins} | {draws} | {losses} | {score:.1}% | {low:.0}–{high:.0}% | {plies:.0}"
        )
    }
}
