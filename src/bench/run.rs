//! A run from start to end: the server, the waves, the audit.

use std::{process, sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tokio::{
    runtime::Handle,
    task::JoinSet,
    time::{Instant, sleep},
};
use tokio_util::sync::CancellationToken;

use super::audit::{self, Told};
use super::client::Client;
use super::computer::Challenger;
use super::local::LocalServer;
use super::report::{Report, Totals};
use super::table::Table;
use super::usage::{Cpu, resident_kib};
use super::wave::{Plan, Wave};
use super::{Bench, Error, WIDTH, evening, script};
use crate::rules::Rules;

/// What opening leaves the server to do, such as telling everyone who is present, ends within this.
const SETTLING: Duration = Duration::from_millis(1200);
const REDRAW: Duration = Duration::from_millis(250);

pub(super) async fn measure(
    flags: &Bench,
    rules: Rules,
    gallery: &Handle,
) -> Result<Report, Error> {
    let (mut server, client) = match &flags.url {
        Some(url) => (None, Client::new(url.as_str())?),
        None => {
            let server = LocalServer::start(flags.database.as_deref()).await?;
            let client = Client::new(&server.url)?;
            (Some(server), client)
        }
    };
    let pid = server.as_ref().and_then(LocalServer::pid);
    let scripts = script::scripts(rules, flags.games);
    let mut totals = Totals {
        empty_kib: pid.and_then(resident_kib),
        ..Totals::default()
    };
    let pair = async |_| Ok::<_, Error>([client.sign_up().await?, client.sign_up().await?]);
    let players = stream::iter(0..flags.games)
        .map(pair)
        .buffer_unordered(WIDTH)
        .try_collect()
        .await?;
    let plan = Plan {
        flags,
        rules,
        client,
        players,
        scripts,
        gallery,
        tally: Arc::default(),
    };
    let (games, results) = if flags.evening {
        let (games, results) = evening::play(&plan, pid, &mut totals).await?;
        (games, Some(results))
    } else {
        (play(&plan, pid, &mut totals).await?, None)
    };

    let checking = async {
        let mut client = plan.client.clone();
        if let Some(server) = &mut server {
            server.crash_and_restart().await?;
            client = Client::new(&server.url)?;
        }
        // First, since resigning the unfinished games adds results.
        if let Some((results, evening)) = results.as_ref().zip(totals.evening.as_mut()) {
            results.check(&client, evening).await?;
        }
        let tidy = !server.as_ref().is_some_and(LocalServer::is_temporary);
        let progress = bar("checking", games.len() as u64);
        totals.mismatches = audit::mismatches(&client, &games, tidy, &progress).await?;
        totals.checked = games.len();
        Ok(())
    };
    plan.tally.note(checking.await);
    if let Some(server) = server {
        server.stop().await?;
    }
    Ok(Report::new(&plan, totals))
}

async fn play(plan: &Plan<'_>, pid: Option<u32>, totals: &mut Totals) -> Result<Vec<Told>, Error> {
    let flags = plan.flags;
    let sockets = u64::from(flags.games) * (2 + u64::from(flags.spectators));
    let mut wave = Wave::open(plan, &bar("opening", sockets)).await?;
    let stop = CancellationToken::new();
    let challengers = challenge(plan, &stop).await?;
    sleep(SETTLING).await;

    let progress = bar("playing", flags.duration.as_millis() as u64);
    let mut games = Vec::new();
    loop {
        games.extend(play_wave(plan, wave, pid, totals, &progress).await?);
        if totals.time >= flags.duration || !plan.tally.errors.lock().is_empty() {
            break;
        }
        match Wave::open(plan, &ProgressBar::hidden()).await {
            Ok(next) => wave = next,
            Err(error) => {
                plan.tally.note(Err(error));
                break;
            }
        }
        if flags.spectators > 0 {
            sleep(SETTLING).await;
        }
    }
    stop.cancel();
    for game in challengers.join_all().await.into_iter().flatten() {
        totals.computer_moves += game.moves.len().div_ceil(2);
        games.push(game);
    }
    Ok(games)
}

async fn challenge(plan: &Plan<'_>, stop: &CancellationToken) -> Result<JoinSet<Vec<Told>>, Error> {
    let new = |seed| Challenger::new(plan.client.clone(), plan.rules, plan.flags.level, seed);
    let challengers = try_join_all((0..plan.flags.computer_games).map(new)).await?;
    let play = |challenger: Challenger| challenger.play(stop.clone(), plan.tally.clone());
    Ok(challengers.into_iter().map(play).collect())
}

async fn play_wave(
    plan: &Plan<'_>,
    wave: Wave,
    pid: Option<u32>,
    totals: &mut Totals,
    progress: &ProgressBar,
) -> Result<Vec<Told>, Error> {
    let opened_kib = pid.and_then(resident_kib);
    let cpu = || [pid, Some(process::id())].map(|pid| pid.and_then(Cpu::of));
    let (before, start) = (cpu(), Instant::now());
    let drawing = async {
        loop {
            progress.set_position((totals.time + start.elapsed()).as_millis() as u64);
            sleep(REDRAW).await;
        }
    };
    let played = tokio::select! {
        played = wave.play(plan, plan.flags.duration - totals.time) => played?,
        never = drawing => never,
    };
    let sums = [&mut totals.server_cpu, &mut totals.driver_cpu];
    for (sum, (after, before)) in sums.into_iter().zip(cpu().into_iter().zip(before)) {
        if let Some((after, before)) = after.zip(before) {
            *sum.get_or_insert_default() += after.since(&before);
        }
    }
    // Later waves would count the games before them too, which stay in memory for a while.
    if totals.games == 0 {
        totals.loaded_kib = opened_kib.max(pid.and_then(resident_kib));
    }
    totals.time += played.time;
    totals.games += played.tables.len();
    Ok(played.tables.into_iter().map(Table::close).collect())
}

/// It is drawn only on a terminal.
pub(super) fn bar(stage: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:9}{wide_bar} {percent:>3}%");
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(stage)
        .with_finish(ProgressFinish::AndClear)
}
