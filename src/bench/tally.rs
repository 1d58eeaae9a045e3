//! The counts and times that a run gathers.

use std::{collections::BTreeMap, time::Duration};

use hdrhistogram::Histogram;
use parking_lot::Mutex;
use serde::Serialize;

use super::Error;

#[derive(Default)]
pub(super) struct Tally {
    /// From a move's time to its arrival at the opponent.
    pub(super) opponents: Mutex<Times>,
    /// From a move's time to its arrival at each spectator.
    pub(super) spectators: Mutex<Times>,
    /// How often each error came.
    pub(super) errors: Mutex<BTreeMap<String, u64>>,
}

pub(super) struct Times {
    microseconds: Histogram<u64>,
    pub(super) on_time: u64,
    /// For players, moves that were due but not yet sent when time was up. For spectators, moves
    /// that came after the next was made.
    pub(super) behind: u64,
}

#[derive(Serialize)]
pub(super) struct Percentiles {
    p50: f64,
    p90: f64,
    p99: f64,
    p999: f64,
    max: f64,
}

impl Tally {
    pub(super) fn note(&self, result: Result<(), Error>) {
        if let Err(error) = result {
            *self.errors.lock().entry(error.to_string()).or_default() += 1;
        }
    }
}

impl Default for Times {
    fn default() -> Self {
        Self {
            microseconds: Histogram::new(3).expect("three digits are within the library's range"),
            on_time: 0,
            behind: 0,
        }
    }
}

impl Times {
    pub(super) fn record(&mut self, time: Duration, behind: bool) {
        let microseconds = u32::try_from(time.as_micros()).unwrap_or(u32::MAX);
        // The histogram grows to hold any value of this size.
        let _ = self.microseconds.record(microseconds.into());
        self.behind += u64::from(behind);
        self.on_time += u64::from(!behind);
    }

    /// In milliseconds.
    pub(super) fn percentiles(&self) -> Option<Percentiles> {
        let at = |quantile| self.microseconds.value_at_quantile(quantile) as f64 / 1000.0;
        (!self.microseconds.is_empty()).then(|| Percentiles {
            p50: at(0.5),
            p90: at(0.9),
            p99: at(0.99),
            p999: at(0.999),
            max: at(1.0),
        })
    }
}

impl std::fmt::Display for Percentiles {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self {
            p50,
            p90,
            p99,
            p999,
            max,
        } = self;
        write!(
            f,
            "p50 {p50:.2}  p90 {p90:.2}  p99 {p99:.2}  p99.9 {p999:.2}  max {max:.2}"
        )
    }
}
