//! The figures behind `/metrics`. Each server has its own, and every label comes from a fixed set.

use std::time::Duration;

use metrics::{Counter, Gauge, Histogram, counter, gauge, histogram, with_local_recorder};
use metrics_exporter_prometheus::{BuildError, Matcher, PrometheusBuilder, PrometheusRecorder};

const COMMIT_SECONDS: &str = "kingsboard_commit_seconds";
const BATCH_SIZE: &str = "kingsboard_batch_size";
const STANDINGS: &str = "kingsboard_standings_computed_total";
const ACTIONS: &str = "kingsboard_actions_total";

pub(crate) struct Metrics {
    recorder: PrometheusRecorder,
    pub(crate) games: Gauge,
    pub(crate) sockets: Gauge,
    pub(crate) tasks: Gauge,
    pub(crate) searches: Gauge,
    commit_seconds: Histogram,
    batch_size: Histogram,
    accepted_actions: Counter,
    pub(crate) store_errors: Counter,
    pub(crate) game_errors: Counter,
    pub(crate) slow_readers: Counter,
    pub(crate) no_room: Counter,
    pub(crate) failed_pushes: Counter,
    pub(crate) failed_jobs: Counter,
    pub(crate) standings_computed: Counter,
    pub(crate) outbox_age: Gauge,
    pub(crate) late_jobs: Gauge,
    pub(crate) set_aside_jobs: Gauge,
}

/// Counts one in a gauge for as long as it lives.
pub(crate) struct Counted(Gauge);

impl Metrics {
    pub(crate) fn new() -> Result<Self, BuildError> {
        let seconds = [0.0005, 0.001, 0.002, 0.005, 0.01, 0.05, 0.25, 1.0];
        let sizes = [1.0, 2.0, 4.0, 16.0, 64.0, 256.0];
        let recorder = PrometheusBuilder::new()
            .set_buckets_for_metric(Matcher::Full(COMMIT_SECONDS.into()), &seconds)?
            .set_buckets_for_metric(Matcher::Full(BATCH_SIZE.into()), &sizes)?
            .build_recorder();
        let gauge = |name, help| {
            with_local_recorder(&recorder, || {
                metrics::describe_gauge!(name, help);
                gauge!(name)
            })
        };
        let histogram = |name, help| {
            with_local_recorder(&recorder, || {
                metrics::describe_histogram!(name, help);
                histogram!(name)
            })
        };
        let errors = |kind| {
            with_local_recorder(&recorder, || {
                metrics::describe_counter!("kingsboard_errors_total", "Faults, by kind");
                counter!("kingsboard_errors_total", "kind" => kind)
            })
        };
        Ok(Self {
            games: gauge("kingsboard_games", "Rooms and games held in memory"),
            sockets: gauge("kingsboard_sockets", "Open WebSockets"),
            tasks: gauge("kingsboard_tasks", "Living tasks of the runtime"),
            searches: gauge("kingsboard_searches", "Searches waiting or running"),
            commit_seconds: histogram(COMMIT_SECONDS, "Time to commit a batch"),
            batch_size: histogram(BATCH_SIZE, "Writes in a batch"),
            accepted_actions: with_local_recorder(&recorder, || {
                metrics::describe_counter!(ACTIONS, "Actions, by ok or their error code");
                counter!(ACTIONS, "result" => "ok")
            }),
            store_errors: errors("store"),
            game_errors: errors("game"),
            slow_readers: errors("slow_reader"),
            no_room: errors("no_room"),
            failed_pushes: errors("push"),
            failed_jobs: errors("job"),
            standings_computed: with_local_recorder(&recorder, || {
                metrics::describe_counter!(STANDINGS, "Computations of a tournament's standings");
                counter!(STANDINGS)
            }),
            outbox_age: gauge(
                "kingsboard_outbox_age_seconds",
                "Age of the oldest due row of the outbox",
            ),
            late_jobs: gauge(
                "kingsboard_jobs_late",
                "Jobs that have been due for over 5 s",
            ),
            set_aside_jobs: gauge("kingsboard_jobs_set_aside", "Jobs that keep failing"),
            recorder,
        })
    }

    pub(crate) fn count_commit(&self, writes: usize, took: Duration) {
        self.commit_seconds.record(took);
        self.batch_size.record(writes as f64);
    }

    /// `refusal` is the error code of an action that was refused.
    pub(crate) fn count_action(&self, refusal: Option<String>) {
        let Some(code) = refusal else {
            return self.accepted_actions.increment(1);
        };
        with_local_recorder(&self.recorder, || counter!(ACTIONS, "result" => code)).increment(1);
    }

    pub(crate) fn render(&self) -> String {
        self.recorder.handle().render()
    }

    /// Histograms keep every sample until this is called.
    pub(crate) fn tidy(&self) {
        self.recorder.handle().run_upkeep();
    }
}

impl Counted {
    pub(crate) fn new(gauge: &Gauge) -> Self {
        gauge.increment(1);
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.decrement(1);
    }
}
