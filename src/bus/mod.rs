//! Messages by topic: within this process or, in a cluster, over core NATS.
//!
//! The bus may lose any message, so a message is only ever a hint. Whoever follows a topic must be
//! able to get the truth from the database.

pub(crate) mod envelope;
mod health;
mod local;
mod nats;
mod permissions;

use std::{sync::Arc, time::Duration};

use async_nats::{Client, RequestErrorKind, Subject};
use bytes::Bytes;
use futures_util::{StreamExt, stream::BoxStream};
use serde::{Serialize, de::DeserializeOwned};
use tokio::{
    sync::{mpsc, watch},
    time::timeout,
};

pub(crate) use nats::{JoinError, NatsConfig};

use local::Local;

/// Past this many waiting messages more are dropped, as NATS itself might.
const QUEUE: usize = 65_536;

pub(crate) struct Bus {
    transport: Transport,
    /// Whether play goes on without this node, so that its sockets had better go elsewhere.
    is_stranded: watch::Sender<bool>,
}

enum Transport {
    Local(Local),
    Nats(Arc<Nats>),
}

struct Nats {
    client: Client,
    prefix: String,
    /// Publishing may have to wait for the client, and our callers never do.
    outgoing: mpsc::Sender<(Subject, Bytes)>,
}

pub(crate) type Messages = BoxStream<'static, Message>;

/// One message of a topic.
pub(crate) struct Message {
    payload: Bytes,
    /// Where the sender of a [`Bus::request`] waits for its answer.
    pub(crate) reply_to: Option<ReturnAddress>,
}

pub(crate) struct ReturnAddress(Subject);

/// Why a request got no answer.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unanswered {
    /// It surely reached nobody.
    NobodyFollows,
    /// It may or may not have been carried out.
    Lost,
}

impl Bus {
    pub(crate) fn local() -> Self {
        Self::over(Transport::Local(Local::default()))
    }

    /// Over NATS if the flags name one.
    pub(crate) async fn connect(config: &NatsConfig) -> Result<Self, JoinError> {
        let Some(url) = config.url() else {
            return Ok(Self::local());
        };
        let client = config.connect(url).await?;
        let (outgoing, mut queued) = mpsc::channel(QUEUE);
        let publisher = client.clone();
        tokio::spawn(async move {
            while let Some((subject, payload)) = queued.recv().await {
                let _ = publisher.publish(subject, payload).await;
            }
        });
        Ok(Self::over(Transport::Nats(Arc::new(Nats {
            client,
            prefix: config.nats_prefix.clone(),
            outgoing,
        }))))
    }

    fn over(transport: Transport) -> Self {
        Self {
            transport,
            is_stranded: watch::Sender::new(false),
        }
    }

    /// A topic is words joined by dots. The stream has this node's own messages too.
    pub(crate) async fn follow(&self, topic: &str) -> Result<Messages, JoinError> {
        Ok(match &self.transport {
            Transport::Local(local) => local.follow(topic),
            Transport::Nats(nats) => {
                let messages = nats.client.subscribe(nats.subject(topic)).await?;
                let read = |message: async_nats::Message| Message {
                    payload: message.payload,
                    reply_to: message.reply.map(ReturnAddress),
                };
                messages.map(read).boxed()
            }
        })
    }

    /// Never waits. On a single server it costs nothing if nobody follows the topic; in a cluster only
    /// NATS knows that, and drops the message.
    pub(crate) fn publish(&self, topic: &str, body: &impl Serialize) {
        match &self.transport {
            Transport::Local(local) => local.publish(topic, || envelope::seal(body)),
            Transport::Nats(nats) => nats.send(nats.subject(topic), body),
        }
    }

    /// Asks another node, and gives the first answer. A single server has nobody to ask.
    pub(crate) fn request<B: Serialize, T: DeserializeOwned>(
        &self,
        topic: &str,
        body: &B,
        limit: Duration,
    ) -> impl Future<Output = Result<T, Unanswered>> + use<B, T> {
        let request = match &self.transport {
            Transport::Local(_) => None,
            Transport::Nats(nats) => {
                Some((Arc::clone(nats), nats.subject(topic), envelope::seal(body)))
            }
        };
        async move {
            let (nats, subject, payload) = request.ok_or(Unanswered::NobodyFollows)?;
            match timeout(limit, nats.client.request(subject, payload)).await {
                Ok(Ok(answer)) => envelope::open(&answer.payload).ok_or(Unanswered::Lost),
                Ok(Err(error)) if error.kind() == RequestErrorKind::NoResponders => {
                    Err(Unanswered::NobodyFollows)
                }
                _ => Err(Unanswered::Lost),
            }
        }
    }

    pub(crate) fn reply(&self, to: ReturnAddress, body: &impl Serialize) {
        if let Transport::Nats(nats) = &self.transport {
            nats.send(to.0, body);
        }
    }

    pub(crate) fn is_stranded(&self) -> bool {
        *self.is_stranded.borrow()
    }

    pub(crate) fn watch_stranding(&self) -> watch::Receiver<bool> {
        self.is_stranded.subscribe()
    }
}

impl Nats {
    fn subject(&self, topic: &str) -> Subject {
        format!("{}.{topic}", self.prefix).into()
    }

    fn send(&self, subject: Subject, body: &impl Serialize) {
        let _ = self.outgoing.try_send((subject, envelope::seal(body)));
    }
}

impl Message {
    /// `None` for a message that this release doesn't understand, which counts as lost.
    pub(crate) fn read<T: DeserializeOwned>(&self) -> Option<T> {
        envelope::open(&self.payload)
    }
}
