//! How a result changes two ratings, and what is believed of the sides.
//!
//! Plain Glicko-2 takes the sides for equal, and so overrates whoever keeps choosing the stronger one. Here
//! each player meets an opponent whose rating is shifted by the side term, and the term itself is rated as
//! a third player: it wins when white does better than the two ratings foretold.

#[cfg(test)]
mod tests;

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::clock::{DAY, Timestamp};
use crate::rules::{BySide, Side};

/// Glicko-2's factor between its own scale and rating points.
const SCALE: f64 = 173.7178;
/// This much idle time adds as much doubt as a game does. A settled rating is provisional after a year.
const IDLE_PERIOD: Duration = DAY.saturating_mul(5);
pub(super) const NEWCOMER: Glicko2Rating = Glicko2Rating::new();
const PROVISIONAL_ABOVE: f64 = 110.0;
/// The measured score is the computer's against itself, and people may fare quite differently.
const FIRST_TERM_DEVIATION: f64 = 150.0;
/// Low, since a setup doesn't change. It is not zero, since the way people play it does.
const TERM_VOLATILITY: f64 = 0.003;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    pub(crate) glicko: Glicko2Rating,
    pub(crate) games: u32,
    /// The time of which the deviation is true.
    pub(crate) at: Timestamp,
}

/// What it is worth to have white, in rating points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SideTerm {
    pub(crate) advantage: f64,
    pub(crate) deviation: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self {
            glicko: NEWCOMER,
            games: 0,
            at: Timestamp(0),
        }
    }
}

impl Rating {
    /// With the doubt that idle time has added.
    pub(crate) fn as_of(mut self, now: Timestamp) -> Self {
        let periods = now.since(self.at).div_duration_f64(IDLE_PERIOD);
        let grown = self
            .glicko
            .deviation
            .hypot(self.doubt_of_a_period() * periods.sqrt());
        self.glicko.deviation = grown.min(NEWCOMER.deviation);
        Self {
            at: self.at.max(now),
            ..self
        }
    }

    /// When idle time will make it provisional. `None` if it is already.
    pub(crate) fn ranked_until(self) -> Option<Timestamp> {
        let room = PROVISIONAL_ABOVE.powi(2) - self.glicko.deviation.powi(2);
        let periods = room / self.doubt_of_a_period().powi(2);
        let span = Duration::try_from_secs_f64(periods * IDLE_PERIOD.as_secs_f64());
        span.ok().map(|span| self.at + span)
    }

    pub(crate) fn points(self) -> i64 {
        self.glicko.rating.round() as i64
    }

    /// Rounded up, so that the figure tells whether the rating is provisional.
    pub(crate) fn deviation(self) -> i64 {
        self.glicko.deviation.ceil() as i64
    }

    fn doubt_of_a_period(self) -> f64 {
        self.glicko.volatility * SCALE
    }
}

pub(crate) fn is_provisional(deviation: i64) -> bool {
    deviation as f64 > PROVISIONAL_ABOVE
}

impl SideTerm {
    /// Before any game, from white's share of the points.
    pub(crate) fn measured(white_score: f64) -> Self {
        Self {
            advantage: 400.0 * (white_score / (1.0 - white_score)).log10(),
            deviation: FIRST_TERM_DEVIATION,
        }
    }

    fn worth_to(self, side: Side) -> f64 {
        match side {
            Side::White => self.advantage,
            Side::Black => -self.advantage,
        }
    }
}

/// The ratings and the term after a game that ended `at`.
pub(crate) fn rate(
    players: BySide<Rating>,
    term: SideTerm,
    winner: Option<Side>,
    at: Timestamp,
) -> (BySide<Rating>, SideTerm) {
    let players = players.map(|player| player.as_of(at));
    let play = |side: Side, own: Glicko2Rating, rating: f64, deviation: f64| {
        let outcome = match winner {
            None => Outcomes::DRAW,
            Some(winner) if winner == side => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
        };
        let opponent = Glicko2Rating {
            rating,
            deviation,
            ..NEWCOMER
        };
        glicko2(&own, &opponent, &outcome, &Glicko2Config::new()).0
    };
    let after = BySide::from_fn(|side| {
        let (own, other) = (players[side], players[side.other()].glicko);
        let met = other.rating - term.worth_to(side);
        Rating {
            glicko: play(side, own.glicko, met, other.deviation.hypot(term.deviation)),
            games: own.games + 1,
            ..own
        }
    });
    let BySide { white, black } = players.map(|player| player.glicko);
    let as_player = Glicko2Rating {
        rating: term.advantage,
        deviation: term.deviation,
        volatility: TERM_VOLATILITY,
    };
    let learned = play(
        Side::White,
        as_player,
        black.rating - white.rating,
        white.deviation.hypot(black.deviation),
    );
    (
        after,
        SideTerm {
            advantage: learned.rating,
            deviation: learned.deviation,
        },
    )
}
