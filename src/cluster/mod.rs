//! Reaches games on other nodes, over core NATS.
//!
//! NATS only carries messages, and may lose any of them. Who owns a game, and what happened in it,
//! is PostgreSQL's to say.

mod connect;
mod envelope;
mod health;
mod leases;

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
use crate::game::{GameId, Tick};
use crate::store::{Error, NodeId, Store, TokenHash};
use crate::wire::Problem;
use envelope::Body;
use leases::Leases;

/// Longer than the owner waits for its database, so that its own answer usually comes first.
const ASK_TIMEOUT: Duration = Duration::from_millis(3500);
/// Past this, messages are dropped, as NATS itself might.
const OUTBOX: usize = 65_536;

pub(crate) struct Cluster {
    client: Client,
    prefix: String,
    /// Whether a message to ourselves came back lately.
    connected: Arc<AtomicBool>,
    stranded: AtomicBool,
    leases: Leases,
    outbox: mpsc::Sender<(Subject, Bytes)>,
}

/// The receiving half, which runs as a task.
pub(crate) struct Listener {
    cluster: Arc<Cluster>,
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
            stranded: AtomicBool::new(false),
            leases: Leases::default(),
            outbox: sender,
        });
        let listener = Listener {
            direct: cluster
                .client
                .subscribe(cluster.subject(Some(node)))
                .await?,
            everyone: cluster.client.subscribe(cluster.subject(None)).await?,
            cluster: Arc::clone(&cluster),
            outbox,
        };
        Ok((cluster, listener))
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.connected.load(Ordering::Relaxed)
    }

    /// Whether play goes on without this node, so that its sockets had better go elsewhere.
    pub(crate) fn is_stranded(&self) -> bool {
        self.stranded.load(Ordering::Relaxed)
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

    fn reply(&self, subject: Subject, answer: &Result<Reply, Problem>) {
        self.send(subject, envelope::seal(answer));
    }

    fn send(&self, subject: Subject, payload: Bytes) {
        let _ = self.outbox.try_send((subject, payload));
    }
}

impl Peers for Cluster {
    fn ask(
        &self,
        node: NodeId,
        game: GameId,
        request: Request,
        sent_at: Tick,
    ) -> BoxFuture<'static, Result<Reply, Problem>> {
        let (client, subject) = (self.client.clone(), self.subject(Some(node)));
        let (payload, connected) = (
            envelope::seal(&Body::Ask {
                game,
                request,
                sent_at,
            }),
            self.is_connected(),
        );
        let asking = async move {
            // The client would keep the request until it reconnects, long after we gave up on it.
            if !connected {
                return Ok(Reply::NotTheOwner);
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

    fn lease<'a>(
        &'a self,
        node: NodeId,
        store: &'a Store,
    ) -> BoxFuture<'a, Result<Option<Tick>, Error>> {
        self.leases.of(node, store).boxed()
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
            direct,
            everyone,
            mut outbox,
        } = self;
        let sending = async {
            while let Some((subject, payload)) = outbox.recv().await {
                let _ = cluster.client.publish(subject, payload).await;
            }
        };
        let uptime = &games.store().uptime;
        let receiving = async {
            let mut messages = futures_util::stream::select(direct, everyone);
            // Bounded by the games' inboxes.
            let mut answers = FuturesUnordered::new();
            loop {
                let message = tokio::select! {
                    Some((subject, answer)) = answers.next() => {
                        cluster.reply(subject, &answer);
                        continue;
                    }
                    Some(message) = messages.next() => message,
                    else => return,
                };
                match (envelope::open(&message.payload), message.reply) {
                    (
                        Some(Body::Ask {
                            game,
                            request,
                            sent_at,
                        }),
                        Some(subject),
                    ) => {
                        if uptime.tick().since(sent_at) > ASK_TIMEOUT {
                            cluster.reply(subject, &Ok(Reply::NotTheOwner));
                        } else {
                            let answer = games.serve_peer(game, request);
                            answers.push(answer.map(|answer| (subject, answer)));
                        }
                    }
                    (Some(Body::Notify { game, notice }), _) => games.notify(game, notice),
                    (Some(Body::Revoked(tokens)), _) => on_revoked(&tokens),
                    (Some(Body::RollCall), _) if uptime.running().is_none() => {}
                    // Either any answer will do, or we don't understand and the sender need not wait.
                    (_, Some(subject)) => cluster.reply(subject, &Err(Problem::unavailable())),
                    (_, None) => {}
                }
            }
        };
        tokio::join!(
            sending,
            receiving,
            cluster.watch_connection(games.store().node()),
            cluster.watch_for_stranding(&games),
        );
    }
}
