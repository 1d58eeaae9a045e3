//! One set of games: opened together, played together, closed together.

use std::{io, sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use indicatif::ProgressBar;
use tokio::{
    runtime::Handle,
    sync::watch,
    task::JoinHandle,
    time::{Instant, sleep_until},
};
use tokio_util::sync::CancellationToken;

use super::audience::Spectator;
use super::client::{Client, Token};
use super::script::Script;
use super::table::{Schedule, Table, Timeline};
use super::tally::Tally;
use super::{Bench, Error, WIDTH};
use crate::rules::Rules;

/// What all the waves of a run share.
pub(super) struct Plan<'a> {
    pub(super) flags: &'a Bench,
    pub(super) rules: Rules,
    pub(super) client: Client,
    /// A host and a guest for each game.
    pub(super) players: Vec<[Token; 2]>,
    pub(super) scripts: Vec<Script>,
    pub(super) tally: Arc<Tally>,
    /// The runtime of the spectators.
    pub(super) gallery: &'a Handle,
}

pub(super) struct Wave {
    go: watch::Sender<Option<Schedule>>,
    stopped: CancellationToken,
    tables: Vec<JoinHandle<Table>>,
    spectators: Vec<JoinHandle<Spectator>>,
}

/// A wave after its play. Its sockets are still open, since closing them is work for the server.
pub(super) struct Played {
    pub(super) time: Duration,
    pub(super) tables: Vec<Table>,
    _spectators: Vec<Spectator>,
}

impl Wave {
    pub(super) async fn open(plan: &Plan<'_>, progress: &ProgressBar) -> Result<Self, Error> {
        let (go, stopped) = (watch::Sender::new(None), CancellationToken::new());
        let seat = async |index: usize| {
            let script = plan.scripts[index % plan.scripts.len()].clone();
            let mut table =
                Table::open(&plan.client, plan.rules, &plan.players[index], script).await?;
            let (timeline, go, tally) =
                (table.timeline.clone(), go.subscribe(), plan.tally.clone());
            let phase = index as f64 / plan.players.len() as f64;
            let playing = tokio::spawn(async move {
                tally.note(table.play(go, phase, &tally).await);
                table
            });
            progress.inc(2);
            Ok::<_, Error>((timeline, playing))
        };
        let seated = stream::iter(0..plan.players.len())
            .map(seat)
            .buffer_unordered(WIDTH);
        let (timelines, tables): (Vec<_>, Vec<_>) = seated.try_collect().await?;

        let admit = async |timeline: &Arc<Timeline>| {
            let opening = plan
                .gallery
                .spawn(Spectator::open(plan.client.clone(), timeline.clone()));
            let mut spectator = opening.await.map_err(io::Error::from)??;
            let (stopped, tally) = (stopped.child_token(), plan.tally.clone());
            progress.inc(1);
            Ok::<_, Error>(plan.gallery.spawn(async move {
                tally.note(spectator.watch(stopped, &tally).await);
                spectator
            }))
        };
        let queue = (0..plan.flags.spectators).flat_map(|_| &timelines);
        let spectators = stream::iter(queue)
            .map(admit)
            .buffer_unordered(WIDTH)
            .try_collect()
            .await?;
        Ok(Self {
            go,
            stopped,
            tables,
            spectators,
        })
    }

    /// Plays until every game is over, or for `limit`.
    pub(super) async fn play(self, plan: &Plan<'_>, limit: Duration) -> Result<Played, Error> {
        let start = Instant::now();
        let (end, pace) = (start + limit, plan.flags.pace);
        self.go.send_replace(Some(Schedule { start, end, pace }));
        let tables = try_join_all(self.tables).await.map_err(io::Error::from)?;
        if !tables.iter().all(Table::is_over) && plan.tally.errors.lock().is_empty() {
            // The last moves at a slow pace come well before the end.
            sleep_until(end).await;
        }
        let time = start.elapsed();
        self.stopped.cancel();
        let spectators = try_join_all(self.spectators)
            .await
            .map_err(io::Error::from)?;
        Ok(Played {
            time,
            tables,
            _spectators: spectators,
        })
    }
}
