//! The store with no actors or sockets in front of it, for `benches/peers`.

use std::{error::Error, process, sync::Arc, time::Instant};

use serde_json::{Value, json};
use tokio::task::JoinSet;

use super::script::{self, Script};
use super::{Bench, usage::Cpu};
use crate::chance;
use crate::game::{Decision, Event, First, Game, Now, Room, Settings, Visibility};
use crate::metrics::Metrics;
use crate::rules::{Board, Rules};
use crate::store::{Mode, Store};
use crate::threads::InPlace;

type Failure = Box<dyn Error + Send + Sync>;

/// Each of the games waits for its last write, so their number sets the size of a batch. Opening
/// and ending a game are counted with its moves.
pub(super) async fn measure(
    flags: &Bench,
    rules: Rules,
    database: &str,
    in_place: Option<InPlace>,
) -> Result<Value, Failure> {
    let metrics = Arc::new(Metrics::new()?);
    let (store, writing) =
        Store::open(&database.parse()?, Mode::Alone, in_place, metrics.clone()).await?;
    let (store, scripts) = (Arc::new(store), script::scripts(rules, flags.games));
    let (before, start) = (Cpu::of(process::id()), Instant::now());
    let end = start + flags.duration;
    let writer = |script: &Script| write_games(store.clone(), rules, script.clone(), end);
    let scripts = scripts.iter().cycle().take(flags.games as usize);
    let writers: JoinSet<_> = scripts.map(writer).collect();
    let moves = writers
        .join_all()
        .await
        .into_iter()
        .sum::<Result<usize, _>>()? as f64;
    let seconds = start.elapsed().as_secs_f64();
    let cpu = Cpu::of(process::id())
        .zip(before)
        .map(|(after, before)| after.since(&before));
    store.close().await;
    writing.finish().await;

    let figures = metrics.render();
    let batches = |suffix| {
        let name = format!("kingsboard_batch_size_{suffix} ");
        figures
            .lines()
            .find_map(|line| line.strip_prefix(&name)?.parse::<f64>().ok())
    };
    Ok(json!({
        "moves": moves,
        "moves_per_s": moves / seconds,
        "mean_batch": batches("sum").zip(batches("count")).map(|(sum, count)| sum / count),
        "cpu_us_per_move": cpu.map(|cpu| cpu.as_secs_f64() * 1e6 / moves),
    }))
}

async fn write_games(
    store: Arc<Store>,
    rules: Rules,
    script: Script,
    end: Instant,
) -> Result<usize, Failure> {
    let mut moves = 0;
    while moves == 0 || Instant::now() < end {
        write_game(&store, rules, &script).await?;
        moves += script.len();
    }
    Ok(moves)
}

async fn write_game(store: &Store, rules: Rules, script: &Script) -> Result<(), Failure> {
    let now = || Now {
        wall: chance::wall_clock(),
        tick: store.uptime.tick(),
    };
    let mut board = Board::new(rules);
    let room = Room {
        id: chance::game_id(),
        code: chance::code(),
        host: chance::player_id(),
        settings: Settings {
            rules,
            start: board.position(),
            control: None,
            visibility: Visibility::Public,
        },
        first: First::Host,
        rematch_of: None,
    };
    let founding = room.open(Some(chance::player_id()), now());
    let mut game = Game::found(&founding)?;
    let hold = store
        .create(&founding, None)
        .await?
        .ok_or("the room was refused")?;
    for &made in script.iter() {
        board.play(made)?;
        let mut events = vec![Event::Moved(made)];
        events.extend(board.outcome().map(|outcome| Event::Ended(outcome.into())));
        let decision = Decision { at: now(), events };
        store.append(hold, &game, &decision, None).await?;
        game.apply(&decision)?;
    }
    Ok(store.release(hold, None, Default::default()).await?)
}
