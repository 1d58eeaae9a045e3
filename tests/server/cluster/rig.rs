//! A cluster of three, in which each node has its own breakable lines to PostgreSQL and NATS.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use parking_lot::Mutex;
use serde_json::{Value, json};
use sqlx::{Connection, PgConnection};

use super::nats::Nats;
use super::tap::{Protocol, Tap};
use crate::support::{Database, Postgres, Proxy, Server, Socket, Table, eventually};

/// How soon a game must go on after its node's death.
pub const FAILOVER: Duration = Duration::from_secs(10);

pub struct Rig {
    pub nodes: Vec<Server>,
    pub to_postgres: Vec<Line>,
    pub to_nats: Vec<Line>,
    /// The nodes' addresses as they change, for clients that outlive a restart.
    pub addresses: Arc<Mutex<Vec<String>>>,
    pub nats: Nats,
    pub postgres: Postgres,
}

pub struct Line {
    pub tap: Tap,
    pub proxy: Proxy,
}

async fn lines(target: &str, protocol: Protocol) -> Vec<Line> {
    let line = async |_| {
        let tap = Tap::to(target, protocol).await;
        Line {
            proxy: Proxy::to(&tap.address).await,
            tap,
        }
    };
    join_all((0..3).map(line)).await
}

impl Rig {
    /// The nodes start together, on an empty database.
    pub async fn start() -> Self {
        let (postgres, nats) = tokio::join!(Postgres::new(), Nats::with(""));
        let to_postgres = lines(&postgres.address, Protocol::Postgres).await;
        let to_nats = lines(&nats.address, Protocol::Nats).await;
        let node = async |i: usize| {
            let database = Database::at(&Postgres::url_at(&to_postgres[i].proxy.address));
            let nats = format!("nats://{}", to_nats[i].proxy.address);
            Server::on(database, &["--no-rate-limit", "--nats", &nats]).await
        };
        let nodes = join_all((0..3).map(node)).await;
        let addresses = nodes.iter().map(|node| node.address.clone()).collect();
        let addresses = Arc::new(Mutex::new(addresses));
        Self {
            nodes,
            to_postgres,
            to_nats,
            addresses,
            nats,
            postgres,
        }
    }

    pub async fn restart(&mut self, node: usize) {
        self.nodes[node].restart().await;
        self.addresses.lock()[node].clone_from(&self.nodes[node].address);
    }

    pub async fn until_ready(&self, node: usize, ready: bool) {
        let (client, status) = (self.nodes[node].visitor(), if ready { 200 } else { 503 });
        let holds = async || client.get("//readyz").await.status == status;
        eventually(&format!("node {node} answers {status} to /readyz"), holds).await;
    }

    pub async fn sql(&self) -> PgConnection {
        PgConnection::connect(&self.postgres.url()).await.unwrap()
    }

    pub async fn owner(&self, game: &str) -> Option<i64> {
        let owner = sqlx::query_scalar("SELECT owner FROM games WHERE id::text = $1").bind(game);
        owner.fetch_one(&mut self.sql().await).await.unwrap()
    }

    pub async fn until_moved(&self, game: &str, from: Option<i64>) {
        let moved = async || self.owner(game).await.is_some_and(|now| Some(now) != from);
        eventually("the game has another owner", moved).await;
    }

    /// A game that node 0 owns, with its first player at node 1 and its second at node 2.
    pub async fn table(&self, mut settings: Value) -> Table {
        settings["variant"] = json!("copenhagen");
        let Table { id, first, second } = Table::new(&self.nodes[0], settings).await;
        Table {
            id,
            first: first.at(&self.nodes[1]),
            second: second.at(&self.nodes[2]),
        }
    }
}

/// Both players' sockets, with the first `state` read.
pub async fn sit(table: &Table) -> [Socket; 2] {
    let mut sockets = [
        table.first.socket(&table.id).await,
        table.second.socket(&table.id).await,
    ];
    for socket in &mut sockets {
        socket.expect("state").await;
    }
    sockets
}

/// Waits until the socket has been told of this version, in whichever way.
pub async fn until_version(socket: &mut Socket, version: u64) {
    let tells = |m: &Value| m["version"] == version || m["game"]["version"] == version;
    socket.until(tells).await;
}
