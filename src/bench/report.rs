//! The results, as JSON and as a table.

use std::{collections::BTreeMap, fmt, time::Duration};

use serde::Serialize;
use uuid::Uuid;

use super::Error;
use super::evening::Evening;
use super::tally::Percentiles;
use super::wave::Plan;
use crate::rules::Variant;

/// What a run adds up between its waves.
#[derive(Default)]
pub(super) struct Totals {
    pub(super) time: Duration,
    pub(super) games: usize,
    pub(super) computer_moves: usize,
    pub(super) server_cpu: Option<Duration>,
    pub(super) driver_cpu: Option<Duration>,
    pub(super) empty_kib: Option<u64>,
    pub(super) loaded_kib: Option<u64>,
    pub(super) checked: usize,
    pub(super) mismatches: Vec<Uuid>,
    pub(super) evening: Option<Evening>,
}

#[derive(Serialize)]
pub(super) struct Report {
    variant: Variant,
    games: u32,
    pace_s: f64,
    seconds: f64,
    games_played: usize,
    moves: u64,
    moves_per_s: f64,
    /// Due, but not sent when time was up. Their wait so far is in the latencies.
    moves_overdue: u64,
    latency_ms: Option<Percentiles>,
    spectators: Option<Spectators>,
    computer: Option<Computer>,
    evening: Option<Evening>,
    /// Null with computer games, whose thinking would be counted.
    cpu_us_per_move: Option<f64>,
    rss_mib: Option<f64>,
    rss_kib_per_game: Option<f64>,
    /// Near 1, the driver is the limit and not the server.
    driver_cores: Option<f64>,
    errors: u64,
    error_counts: BTreeMap<String, u64>,
    games_checked: usize,
    mismatches: Vec<Uuid>,
}

#[derive(Serialize)]
struct Spectators {
    per_game: u32,
    deliveries: u64,
    /// Deliveries that came after the next move was made.
    late: u64,
    latency_ms: Option<Percentiles>,
}

#[derive(Serialize)]
struct Computer {
    games: u32,
    level: u8,
    moves: usize,
}

impl Report {
    pub(super) fn new(plan: &Plan, totals: Totals) -> Self {
        let (flags, seconds) = (plan.flags, totals.time.as_secs_f64());
        let (opponents, spectators) = (plan.tally.opponents.lock(), plan.tally.spectators.lock());
        let (moves, error_counts) = (opponents.on_time, plan.tally.errors.lock().clone());
        let server_cpu = totals
            .server_cpu
            .filter(|_| flags.computer_games == 0 && moves > 0);
        let grown = totals
            .loaded_kib
            .zip(totals.empty_kib)
            .map(|(loaded, empty)| loaded.saturating_sub(empty));
        Self {
            variant: plan.rules.variant(),
            games: flags.games,
            pace_s: flags.pace.as_secs_f64(),
            seconds: rounded(seconds),
            games_played: totals.games,
            moves,
            moves_per_s: rounded(moves as f64 / seconds),
            moves_overdue: opponents.behind,
            latency_ms: opponents.percentiles(),
            spectators: (flags.spectators > 0 || flags.evening).then(|| Spectators {
                per_game: flags.spectators,
                deliveries: spectators.on_time + spectators.behind,
                late: spectators.behind,
                latency_ms: spectators.percentiles(),
            }),
            computer: (flags.computer_games > 0).then_some(Computer {
                games: flags.computer_games,
                level: flags.level,
                moves: totals.computer_moves,
            }),
            evening: totals.evening,
            cpu_us_per_move: server_cpu.map(|cpu| rounded(cpu.as_secs_f64() * 1e6 / moves as f64)),
            rss_mib: totals.loaded_kib.map(|kib| rounded(kib as f64 / 1024.0)),
            rss_kib_per_game: grown.map(|kib| rounded(kib as f64 / f64::from(flags.games))),
            driver_cores: totals
                .driver_cpu
                .map(|cpu| rounded(cpu.as_secs_f64() / seconds)),
            errors: error_counts.values().sum(),
            error_counts,
            games_checked: totals.checked,
            mismatches: totals.mismatches,
        }
    }

    pub(super) fn verdict(&self) -> Result<(), Error> {
        match (self.errors, self.mismatches.len() as u64) {
            (0, 0) => Ok(()),
            (errors, mismatches) => Err(Error::Failed { errors, mismatches }),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut row = |name: &str, value: String| writeln!(f, "{name:<24}{value}");
        let Self {
            variant,
            games,
            games_played,
            moves,
            seconds,
            ..
        } = self;
        row(
            "games",
            format!("{games_played} of {variant}, {games} at once"),
        )?;
        row("moves", format!("{moves} in {seconds:.1} s"))?;
        row("moves a second", format!("{:.1}", self.moves_per_s))?;
        if self.moves_overdue > 0 {
            row(
                "overdue at the end",
                format!("{} moves: the pace was not kept", self.moves_overdue),
            )?;
        }
        if let Some(latency) = &self.latency_ms {
            row("move to opponent, ms", latency.to_string())?;
        }
        if let Some(Spectators {
            deliveries,
            late,
            latency_ms: Some(latency),
            ..
        }) = &self.spectators
        {
            row("move to spectator, ms", latency.to_string())?;
            row(
                "after the next move",
                format!("{late} of {deliveries} deliveries"),
            )?;
        }
        if let Some(Computer {
            games,
            level,
            moves,
        }) = &self.computer
        {
            row(
                "computer's moves",
                format!("{moves} at level {level}, {games} games at once"),
            )?;
        }
        if let Some(cpu) = self.cpu_us_per_move {
            row("server CPU per move", format!("{cpu:.1} µs"))?;
        }
        if let Some((each, all)) = self.rss_kib_per_game.zip(self.rss_mib) {
            row(
                "server memory per game",
                format!("{each:.1} KiB; {all:.1} MiB in all"),
            )?;
        }
        if let Some(cores) = self.driver_cores {
            row("driver's own load", format!("{cores:.2} of a core"))?;
        }
        for (name, value) in self.evening.iter().flat_map(Evening::rows) {
            row(name, value)?;
        }
        row("errors", self.errors.to_string())?;
        for (error, count) in &self.error_counts {
            row("", format!("{count} × {error}"))?;
        }
        let intact = self.games_checked - self.mismatches.len();
        row(
            "stored as told",
            format!("{intact} of {} games checked", self.games_checked),
        )?;
        let mut some = self.mismatches.iter().take(10);
        some.try_for_each(|id| row("", format!("not {id}")))
    }
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
