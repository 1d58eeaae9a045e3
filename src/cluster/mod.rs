//! Reaches games on other nodes, over core NATS.
//!
//! NATS only carries messages, and may lose any of them. Who owns a game, and what happened in it,
//! is PostgreSQL's to say.

mod connect;
mod envelope;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use async_nats::{Client, RequestErrorKind, Subject, Subscriber};
use bytes::Bytes;
use futures_util::{FutureExt, StreamExt, future::BoxFuture, stream::FuturesUnordered};
use tokio::sync::mpsc;

pub(crate) use connect::{JoinError, NatsConfig};

use crate::actor::{Games, Notice, Peers, Reply, Request};
use crate::game::GameId;
use crate::store::{NodeId, TokenHash};
use crate::wire::Problem;
use envelope::Body;

/// Longer than the owner waits for its database, so that its own answer usually comes first.
const ASK_TIMEOUT: Duration = Duration::from_millis(3500);
/// Past this, messages are dropped, as NATS itself might.
const OUTBOX: usize = 65_536;
const PROBE_EVERY: Duration = Duration::from_millis(500);
const PROBE_TIMEOUT: Duration = Duration::from_millis(1500);

pub(crate) struct Cluster {
    client: Client,
    prefix: String,
    /// Whether a message to ourselves came back lately.
    connected: Arc<AtomicBool>,
    outbox: mpsc::Sender<(Subject, Bytes)>,
}

/// The receiving half, which runs as a task.
pub(crate) struct Listener {
    cluster: Arc<Cluster>,
    node: NodeId,
    direct: Subscriber,
    everyone: Subscriber,
    outbox: mpsc::Receiver<(Subject, Bytes)>,
}

impl Cluster {
    pub(crate) async fn join(
        client: Client,
        config: &NatsConfig,
        node: NodeId,
        connected: Arc<AtomicBool>,
    ) -> Result<(Arc<Self>, Listener), JoinError> {
        let (sender, outbox) = mpsc::channel(OUTBOX);
        let prefix = config.nats_prefix.clone();
        let cluster = Arc::new(Self {
            client,
            prefix,
            connected,
            outbox: sender,
        });
        let listener = Listener {
            direct: cluster
                .client
                .subscribe(cluster.subject(Some(node)))
                .await?,
            everyone: cluster.client.subscribe(cluster.subject(None)).await?,
            cluster: Arc::clone(&cluster),
            node,
            outbox,
        };
        Ok((cluster, listener))
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.connected.load(Ordering::Relaxed)
    }

    pub(crate) fn announce_revoked(&self, tokens: Vec<TokenHash>) {
        self.send(self.subject(None), envelope::seal(&Body::Revoked(tokens)));
    }

    fn subject(&self, node: Option<NodeId>) -> Subject {
        match node {
            Some(NodeId(id)) => format!("{}.node.{id}", self.prefix).into(),
            None => format!("{}.all", self.prefix).into(),
        }
    }

    fn send(&self, subject: Subject, payload: Bytes) {
        let _ = self.outbox.try_send((subject, payload));
    }

    /// A connection can look open while nothing gets through, so the test is a round trip.
    async fn watch_connection(&self, node: NodeId) {
        loop {
            tokio::time::sleep(PROBE_EVERY).await;
            let probe = self
                .client
                .request(self.subject(Some(node)), envelope::seal(&Body::Probe));
            let connected = matches!(tokio::time::timeout(PROBE_TIMEOUT, probe).await, Ok(Ok(_)));
            match (self.connected.swap(connected, Ordering::Relaxed), connected) {
                (true, false) => {
                    tracing::error!("NATS can't be reached; this node's games will move")
                }
                (false, true) => tracing::info!("NATS is back"),
                _ => {}
            }
        }
    }
}

impl Peers for Cluster {
    fn ask(
        &self,
        node: NodeId,
        game: GameId,
        request: Request,
    ) -> BoxFuture<'static, Result<Reply, Problem>> {
        let (client, subject) = (self.client.clone(), self.subject(Some(node)));
        let (payload, connected) = (
            envelope::seal(&Body::Ask { game, request }),
            self.is_connected(),
        );
        let asking = async move {
            // The client would keep the request until it reconnects, long after we gave up on it.
            if !connected {
                return Err(Problem::unavailable());
            }
            match tokio::time::timeout(ASK_TIMEOUT, client.request(subject, payload)).await {
                Ok(Ok(reply)) => {
                    envelope::open(&reply.payload).unwrap_or_else(|| Err(Problem::unavailable()))
                }
                Ok(Err(error)) if error.kind() == RequestErrorKind::NoResponders => {
                    Ok(Reply::NotTheOwner)
                }
                _ => Err(Problem::unavailable()),
            }
        };
        asking.boxed()
    }

    fn notify(&self, node: NodeId, game: GameId, notice: Notice) {
        self.send(
            self.subject(Some(node)),
            envelope::seal(&Body::Notify { game, notice }),
        );
    }
}

impl Listener {
    /// Runs until it is dropped.
    pub(crate) async fn run(self, games: Games, on_revoked: impl Fn(&[TokenHash])) {
        let Self {
            cluster,
            node,
            direct,
            everyone,
            mut outbox,
        } = self;
        let sending = async {
            while let Some((subject, payload)) = outbox.recv().await {
                let _ = cluster.client.publish(subject, payload).await;
            }
        };
        let receiving = async {
            let mut messages = futures_util::stream::select(direct, everyone);
            // Bounded by the other nodes' mirrors, each of which has one request out at a time.
            let mut answers = FuturesUnordered::new();
            loop {
                let message = tokio::select! {
                    Some((subject, answer)) = answers.next() => {
                        cluster.send(subject, envelope::seal(&answer));
                        continue;
                    }
                    Some(message) = messages.next() => message,
                    else => return,
                };
                match (envelope::open(&message.payload), message.reply) {
                    (Some(Body::Ask { game, request }), Some(subject)) => {
                        answers.push(
                            games
                                .serve_peer(game, request)
                                .map(|answer| (subject, answer)),
                        );
                    }
                    (Some(Body::Notify { game, notice }), _) => games.notify(game, notice),
                    (Some(Body::Revoked(tokens)), _) => on_revoked(&tokens),
                    // A probe, or a request that we don't understand: the sender need not wait.
                    (_, Some(subject)) => {
                        cluster.send(
                            subject,
                            envelope::seal(&Err::<Reply, _>(Problem::unavailable())),
                        );
                    }
                    (_, None) => {}
                }
            }
        };
        tokio::join!(sending, receiving, cluster.watch_connection(node));
    }
}
