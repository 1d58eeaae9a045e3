//! Nine games with clocks, each with two players and a spectator on three different nodes.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use futures_util::future::join_all;
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::task::JoinSet;

use super::bot::{Bot, Diary};
use super::checker::{Row, check};
use super::rig::Rig;
use crate::support::{Table, eventually};

const GAMES: usize = 9;

/// Game `g` begins on node `g % 3`. In games 0 to 2 that node has the spectator, and no player.
pub struct Load {
    pub ids: Vec<String>,
    diaries: Vec<[Arc<Mutex<Diary>>; 3]>,
    resting: Arc<AtomicBool>,
    bots: JoinSet<()>,
}

impl Load {
    pub async fn on(rig: &Rig) -> Self {
        let settings =
            json!({"variant": "copenhagen", "time_control": {"initial_s": 600, "increment_s": 0}});
        let tables = (0..GAMES).map(|game| Table::new(&rig.nodes[game % 3], settings.clone()));
        let mut load = Self {
            ids: Vec::new(),
            diaries: Vec::new(),
            resting: Arc::default(),
            bots: JoinSet::new(),
        };
        for (game, table) in join_all(tables).await.into_iter().enumerate() {
            let diaries: [Arc<Mutex<Diary>>; 3] = Default::default();
            for (seat, token) in [table.first.token, table.second.token, None]
                .into_iter()
                .enumerate()
            {
                let bot = Bot {
                    game: table.id.clone(),
                    token,
                    node: (game + game / 3 + seat + 1) % 3,
                    addresses: Arc::clone(&rig.addresses),
                    diary: Arc::clone(&diaries[seat]),
                    resting: Arc::clone(&load.resting),
                };
                load.bots.spawn(bot.run());
            }
            load.ids.push(table.id);
            load.diaries.push(diaries);
        }
        load.goes_on().await;
        load
    }

    /// Waits until both players of every game have moved again.
    pub async fn goes_on(&self) {
        join_all((0..GAMES).map(|game| self.game_goes_on(game))).await;
    }

    /// One move may have been under way, so it takes three to show it.
    pub async fn game_goes_on(&self, game: usize) {
        let version = || {
            self.diaries(game)
                .map(|diary| diary.version)
                .into_iter()
                .max()
                .unwrap()
        };
        let goal = version() + 3;
        eventually(&format!("game {game} goes on"), async || version() >= goal).await;
    }

    fn diaries(&self, game: usize) -> [Diary; 3] {
        self.diaries[game]
            .each_ref()
            .map(|diary| diary.lock().clone())
    }

    /// Stops the play, waits for every client to have the last move, and runs the checker.
    pub async fn check(mut self, rig: &Rig) -> Diaries {
        self.resting.store(true, Ordering::Relaxed);
        let mut sql = rig.sql().await;
        for (game, id) in self.ids.iter().enumerate() {
            eventually(
                &format!("the clients of game {game} catch up"),
                async || {
                    // The diaries are read first, so that all in them must be stored by now.
                    let diaries = self.diaries(game);
                    let log = sqlx::query_as(
                        "SELECT seq, jsonb_path_query_first(events::jsonb, '$[*].moved') #>> '{}'
                     FROM log JOIN games ON number = game
                     WHERE id::text = $1 ORDER BY seq",
                    );
                    let log: Vec<Row> = log.bind(id).fetch_all(&mut sql).await.unwrap();
                    let mut faults = check(&log, &diaries.clone().map(|diary| diary.witness));
                    faults.extend(diaries.iter().flat_map(|diary| diary.surprises.clone()));
                    assert!(faults.is_empty(), "game {game}: {faults:#?}");
                    let moves = log.iter().filter(|row| row.1.is_some()).count();
                    diaries.iter().all(|diary| diary.version == moves as u64)
                },
            )
            .await;
        }
        assert!(self.bots.try_join_next().is_none(), "a client gave up");
        for node in &rig.nodes {
            assert!(!node.log().contains("on a fault"), "{}", node.log());
        }
        Diaries((0..GAMES).flat_map(|game| self.diaries(game)).collect())
    }
}

pub struct Diaries(Vec<Diary>);

impl Diaries {
    /// The codes with which this node's sockets closed.
    pub fn closes_at(&self, node: usize) -> Vec<u16> {
        let closes = self.0.iter().flat_map(|diary| &diary.closes);
        let mut codes: Vec<_> = closes
            .filter(|close| close.0 == node)
            .map(|close| close.1)
            .collect();
        codes.sort_unstable();
        codes.dedup();
        codes
    }

    pub fn refusals_at(&self, node: usize) -> usize {
        self.0
            .iter()
            .flat_map(|diary| &diary.refusals)
            .filter(|&&at| at == node)
            .count()
    }

    #[track_caller]
    pub fn assert_sockets_stayed_at(&self, nodes: &[usize]) {
        for &node in nodes {
            assert_eq!(
                self.closes_at(node),
                [0; 0],
                "sockets closed at node {node}"
            );
        }
    }
}

/// The most milliseconds that any one move of a game with no increment has cost.
pub fn dearest_move(game: &Value) -> u64 {
    let moves = game["moves"].as_array().unwrap().iter();
    let left: Vec<u64> = moves
        .map(|entry| entry["left_ms"].as_u64().unwrap())
        .collect();
    left.windows(3)
        .map(|three| three[0] - three[2])
        .max()
        .unwrap()
}
