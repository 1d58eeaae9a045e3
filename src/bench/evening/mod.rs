//! An evening's mix: accounts that seek rated games, a tournament, and spectators.

mod audit;
mod person;

use std::{collections::HashMap, process, sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use parking_lot::Mutex;
use serde::{Serialize, de::IgnoredAny};
use serde_json::{Value, json};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep_until},
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::audit::Told;
use super::client::{Client, Identified};
use super::report::Totals;
use super::run::bar;
use super::script::Script;
use super::table::Timeline;
use super::tally::Tally;
use super::usage::{resident_kib, whole_cpu};
use super::wave::Plan;
use super::{Error, WIDTH};
use audit::Results;
use person::Person;

const SAMPLES: u32 = 10;
/// So many tables' players make one pairing of the tournament.
const TABLES_PER_PAIRING: usize = 25;
const MOST_PAIRINGS: usize = 250;

/// What an evening adds to the report.
#[derive(Serialize)]
pub(super) struct Evening {
    accounts: usize,
    entrants: usize,
    /// Each game that was played to its end counts for both its players.
    results: usize,
    ratings_checked: usize,
    standings_checked: usize,
    /// At even steps through the run. They should stay level.
    samples: Vec<Sample>,
}

/// Null where the server doesn't tell.
#[derive(Serialize)]
struct Sample {
    rss_mib: Option<u64>,
    tasks: Option<f64>,
    outbox_age_s: Option<f64>,
    jobs_late: Option<f64>,
}

/// What everyone shares.
struct Hall {
    client: Client,
    /// For a seek, and for the tournament.
    settings: Value,
    scripts: Vec<Script>,
    pace: Duration,
    tally: Arc<Tally>,
    /// The games whose second player has yet to sit down.
    timelines: Mutex<HashMap<Uuid, Arc<Timeline>>>,
    closing: CancellationToken,
}

/// Gives each game once, and what is to be checked besides.
pub(super) async fn play(
    plan: &Plan<'_>,
    pid: Option<u32>,
    totals: &mut Totals,
) -> Result<(Vec<Told>, Results), Error> {
    let (flags, variant) = (plan.flags, plan.rules.variant());
    let hall = Arc::new(Hall {
        client: plan.client.clone(),
        settings: json!({"variant": variant, "time_control": {"initial_s": 10_800}, "rated": true}),
        scripts: plan.scripts.clone(),
        pace: flags.pace,
        tally: plan.tally.clone(),
        timelines: Mutex::default(),
        closing: CancellationToken::new(),
    });
    let progress = bar("arriving", 2 * u64::from(flags.games));
    let arrivals =
        stream::iter(plan.players.iter().flatten()).map(|token| Person::arrive(&hall, token));
    let people: Vec<_> = arrivals
        .buffer_unordered(WIDTH)
        .inspect(|_| progress.inc(1))
        .try_collect()
        .await?;
    drop(progress);
    let entrants = 2 * plan
        .players
        .len()
        .div_ceil(TABLES_PER_PAIRING)
        .min(MOST_PAIRINGS);
    let tournament = hall.start_tournament(&people[..entrants]).await?;

    let cpu = || [pid, Some(process::id())].map(|pid| pid.and_then(whole_cpu));
    let (before, start, accounts) = (cpu(), Instant::now(), people.len());
    let stays: JoinSet<_> = (0..)
        .zip(people)
        .map(|(place, person)| person.stay(place >= entrants))
        .collect();
    let (progress, mut samples) = (bar("playing", SAMPLES.into()), Vec::new());
    for step in 1..=SAMPLES {
        sleep_until(start + flags.duration * step / SAMPLES).await;
        samples.push(Sample::take(&hall.client, pid).await);
        progress.inc(1);
    }
    let mut spent = cpu()
        .into_iter()
        .zip(before)
        .map(|(after, before)| after?.checked_sub(before?));
    (totals.server_cpu, totals.driver_cpu) = (spent.next().flatten(), spent.next().flatten());
    // The memory is that of accounts and their sockets too, so there is no figure for a game.
    totals.empty_kib = None;
    (totals.time, totals.loaded_kib) = (start.elapsed(), pid.and_then(resident_kib));
    hall.closing.cancel();

    let people = stays.join_all().await;
    let results = Results::new(variant, tournament, &people);
    let mut games: Vec<_> = people.into_iter().flat_map(|(_, games)| games).collect();
    games.sort_by_key(|game| (game.id, std::cmp::Reverse(game.moves.len())));
    games.dedup_by_key(|game| game.id);
    totals.games = games.len();
    totals.evening = Some(Evening {
        accounts,
        entrants,
        results: results.count(),
        ratings_checked: 0,
        standings_checked: 0,
        samples,
    });
    Ok((games, results))
}

impl Hall {
    /// A Swiss with the most rounds, organised by its first player.
    async fn start_tournament(&self, entrants: &[Person]) -> Result<Uuid, Error> {
        let mut request = self.settings.clone();
        for (field, value) in [
            ("name", json!("bench")),
            ("format", json!("swiss")),
            ("rounds", json!(30)),
            ("games_per_pairing", json!(1)),
        ] {
            request[field] = value;
        }
        let Identified { id } = self
            .client
            .ask(&entrants[0].token, "/tournaments", &request)
            .await?;
        let requests = entrants
            .iter()
            .map(|person| (person, "join"))
            .chain([(&entrants[0], "start")]);
        for (person, verb) in requests {
            self.client
                .ask::<IgnoredAny>(
                    &person.token,
                    &format!("/tournaments/{id}/{verb}"),
                    &json!({}),
                )
                .await?;
        }
        Ok(id)
    }

    /// The same for both players.
    fn timeline(&self, id: Uuid) -> Arc<Timeline> {
        let mut waiting = self.timelines.lock();
        waiting.remove(&id).unwrap_or_else(|| {
            let script = self.scripts[id.as_u128() as usize % self.scripts.len()].clone();
            let timeline = Arc::new(Timeline {
                id,
                script,
                times: Mutex::default(),
            });
            waiting.insert(id, timeline.clone());
            timeline
        })
    }
}

impl Sample {
    async fn take(client: &Client, pid: Option<u32>) -> Self {
        let metrics = client.metrics().await.unwrap_or_default();
        let value = |name: &str| {
            metrics
                .lines()
                .find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
        };
        Self {
            rss_mib: pid.and_then(resident_kib).map(|kib| kib / 1024),
            tasks: value("kingsboard_tasks"),
            outbox_age_s: value("kingsboard_outbox_age_seconds"),
            jobs_late: value("kingsboard_jobs_late"),
        }
    }
}

impl Evening {
    pub(super) fn rows(&self) -> [(&'static str, String); 6] {
        let over_time = |figure: fn(&Sample) -> Option<f64>| {
            let shown = |sample| figure(sample).map_or("-".into(), |value| format!("{value:.0}"));
            self.samples.iter().map(shown).collect::<Vec<_>>().join(" ")
        };
        [
            (
                "memory over time, MiB",
                over_time(|sample| sample.rss_mib.map(|mib| mib as f64)),
            ),
            ("tasks", over_time(|sample| sample.tasks)),
            ("outbox's age, s", over_time(|sample| sample.outbox_age_s)),
            ("late jobs", over_time(|sample| sample.jobs_late)),
            (
                "each game rated once",
                format!(
                    "{} of {} accounts, with {} results",
                    self.ratings_checked, self.accounts, self.results
                ),
            ),
            (
                "standings as played",
                format!("{} of {} entrants", self.standings_checked, self.entrants),
            ),
        ]
    }
}
