//! The database with no actors or sockets in front of it, for `benches/peers`.

use std::{error::Error, process, sync::Arc, time::Instant};

use serde_json::{Value, json};
use tokio::task::JoinSet;

use super::script::{self, Script};
use super::{Bench, usage::Cpu};
use crate::clock::{Now, Timestamp};
use crate::db::{Db, Tx};
use crate::games::model::{Code, Decision, Event, First, Game, GameId, Room, Settings, Visibility};
use crate::games::sql;
use crate::metrics::Metrics;
use crate::node::{Mode, Node};
use crate::players::PlayerId;
use crate::random;
use crate::rules::{Board, Rules};

type Failure = Box<dyn Error + Send + Sync>;

/// Each of the games waits for its last write, so their number sets the size of a batch. Opening
/// and ending a game are counted with its moves.
pub(super) async fn measure(flags: &Bench, rules: Rules, database: &str) -> Result<Value, Failure> {
    let metrics = Arc::new(Metrics::new()?);
    let db = Arc::new(Db::open(&database.parse()?, Mode::Single.access(), metrics.clone()).await?);
    let node = Arc::new(Node::join(db.clone(), Mode::Single).await?);
    let heartbeat = tokio::spawn(node.clone().keep_beating());
    let scripts = script::scripts(rules, flags.games);
    let (before, start) = (Cpu::of(process::id()), Instant::now());
    let end = start + flags.duration;
    let writer =
        |script: &Script| write_games(db.clone(), node.clone(), rules, script.clone(), end);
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
    heartbeat.abort();
    node.leave().await?;
    db.close().await;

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
    db: Arc<Db>,
    node: Arc<Node>,
    rules: Rules,
    script: Script,
    end: Instant,
) -> Result<usize, Failure> {
    let mut moves = 0;
    while moves == 0 || Instant::now() < end {
        write_game(&db, &node, rules, &script).await?;
        moves += script.len();
    }
    Ok(moves)
}

async fn write_game(db: &Db, node: &Node, rules: Rules, script: &Script) -> Result<(), Failure> {
    let now = || Now {
        wall: Timestamp::now(),
        tick: node.uptime.tick(),
    };
    let mut board = Board::new(rules);
    let settings = Settings {
        rated: false,
        rules,
        start: board.position(),
        control: None,
        visibility: Visibility::Public,
    };
    let [host, guest] = [(); 2].map(|()| PlayerId(random::id()));
    let room = Room::new(
        GameId(random::id()),
        Code::new(rand::random()),
        host,
        settings,
        First::Host,
    );
    let first = room.open(Some(guest), now());
    let mut game = Game::create(&first)?;
    let inserting = async |tx: &mut Tx| sql::insert_game(tx, &first, Some(node.id)).await;
    let token = db.transaction(inserting).await?;
    for &made in script.iter() {
        board.play(made)?;
        let mut events = vec![Event::Moved(made)];
        events.extend(board.outcome().map(|outcome| Event::Ended(outcome.into())));
        let decision = Decision { at: now(), events };
        sql::store(db, token, &game, &decision, None).await?;
        game.apply(&decision)?;
    }
    Ok(sql::release(db, token, None, Default::default()).await?)
}
