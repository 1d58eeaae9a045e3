//! What the nodes of a cluster say to each other about a game, and carrying it over the bus.
//!
//! Nodes of neighbouring releases may run side by side, so add to these types, and never change them.

use std::time::Duration;

use futures_util::{FutureExt, StreamExt, future::BoxFuture, stream::FuturesUnordered};
use serde::{Deserialize, Serialize};
use tokio::{
    sync::oneshot,
    time::{Instant, sleep},
};

use super::audience::{Crowd, Presence};
use super::interruptions::UnstoredMove;
use super::links::{Count, Doubt, PULSE_EVERY};
use super::mail::{Mail, ReplyTo, Stamped};
use super::registry::Registry;
use super::{Actors, answer};
use crate::bus::{JoinError, Message, ReturnAddress, Unanswered};
use crate::clock::Tick;
use crate::games::Error;
use crate::games::model::{Command, Decision, GameId};
use crate::http::Problem;
use crate::node::NodeId;
use crate::platform::Platform;
use crate::players::PlayerId;

/// Longer than the owner waits for its database, so that its own answer usually comes first.
const ASK_TIMEOUT: Duration = Duration::from_millis(3500);

/// What a node's topic carries.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Body {
    Ask {
        game: GameId,
        request: Request,
        sent_at: Tick,
    },
    Tell {
        from: NodeId,
        /// By which the other node finds out that one was lost.
        count: Count,
        news: News,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum News {
    Pulse,
    FromOwner { game: GameId, message: OwnerMessage },
    MirrorEnded { game: GameId },
}

/// From a mirror to the owner.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Request {
    Command {
        command: Command,
        /// How long ago it arrived at the mirror.
        age: Duration,
        round_trip: Duration,
    },
    /// Asks for the owner's messages from now on, and says who is at the mirror.
    Follow(Report),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Report {
    pub(super) node: NodeId,
    pub(super) crowd: Crowd,
    /// Each player's socket there, with its round trip.
    pub(super) players: Vec<(PlayerId, Duration)>,
    /// One that the mirror could not pass on.
    pub(super) unstored_move: Option<UnstoredMove>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reply {
    Judged {
        seq: u32,
        judgement: Result<Done, Problem>,
    },
    Standing {
        epoch: i64,
        seq: u32,
        presence: Presence,
    },
    /// Nothing was done.
    NotTheOwner,
}

/// How a command that was not refused came out.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Done {
    Decided(Decision),
    Unchanged,
    SentAgain,
}

/// From the owner to its mirrors.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum OwnerMessage {
    Decided {
        epoch: i64,
        seq: u32,
        decision: Decision,
    },
    Present {
        epoch: i64,
        presence: Presence,
    },
    /// The owner wants to know that the mirror is still there.
    AskForReport,
    /// The owner's run has ended, and whoever has the game next doesn't know of the mirror.
    Leaving,
}

impl From<&Stamped> for Request {
    fn from(stamped: &Stamped) -> Self {
        Self::Command {
            command: stamped.command.clone(),
            age: stamped.arrived.elapsed(),
            round_trip: stamped.round_trip,
        }
    }
}

impl Report {
    pub(super) fn has(&self, player: PlayerId) -> bool {
        self.players.iter().any(|&(id, _)| id == player)
    }
}

impl News {
    fn ends_a_mirror(&self) -> bool {
        matches!(self, Self::MirrorEnded { .. })
    }
}

impl Request {
    fn into_mail(self, reply: ReplyTo<Reply>) -> Mail {
        match self {
            Self::Command {
                command,
                age,
                round_trip,
            } => {
                let arrived = Instant::now().checked_sub(age).unwrap_or_else(Instant::now);
                Mail::Forwarded(
                    Stamped {
                        command,
                        arrived,
                        round_trip,
                    },
                    reply,
                )
            }
            Self::Follow(report) => Mail::Report(report, reply),
        }
    }
}

fn topic(node: NodeId) -> String {
    format!("node.{}", node.0)
}

/// An error leaves open whether the request was carried out.
pub(super) fn ask(
    platform: &Platform,
    owner: NodeId,
    game: GameId,
    request: Request,
) -> BoxFuture<'static, Result<Reply, Error>> {
    // The NATS client would keep the request until it reconnects, long after we gave up on it.
    if !platform.node.reaches_others() {
        return std::future::ready(Ok(Reply::NotTheOwner)).boxed();
    }
    let sent_at = platform.node.uptime.tick();
    let body = Body::Ask {
        game,
        request,
        sent_at,
    };
    let asking = platform.bus.request(&topic(owner), &body, ASK_TIMEOUT);
    let read = |answer: Result<Result<Reply, Problem>, Unanswered>| match answer {
        Ok(reply) => reply.map_err(Error::Forwarded),
        Err(Unanswered::NobodyFollows) => Ok(Reply::NotTheOwner),
        Err(Unanswered::Lost) => Err(Error::Unavailable),
    };
    asking.map(read).boxed()
}

pub(super) fn tell(registry: &Registry, node: NodeId, news: News) {
    let platform = &registry.services.platform;
    registry.links.send(node, news.ends_a_mirror(), |count| {
        let from = platform.node.id;
        platform
            .bus
            .publish(&topic(node), &Body::Tell { from, count, news });
    });
}

impl Actors {
    /// The future that this gives passes other nodes' messages on to the games, until it is dropped.
    pub(in crate::games) async fn serve_peers(self) -> Result<impl Future<Output = ()>, JoinError> {
        let platform = &self.0.services.platform;
        let mut messages = platform.bus.follow(&topic(platform.node.id)).await?;
        Ok(async move {
            // Bounded by the games' inboxes.
            let (mut replies, mut pulsing) =
                (FuturesUnordered::new(), Box::pin(self.keep_pulsing()));
            loop {
                tokio::select! {
                    () = &mut pulsing => {}
                    Some((asker, reply)) = replies.next() => self.reply(asker, reply),
                    Some(message) = messages.next() => replies.extend(self.pass_on(message)),
                }
            }
        })
    }

    async fn keep_pulsing(&self) {
        let Registry {
            links, services, ..
        } = &*self.0;
        let uptime = &services.platform.node.uptime;
        loop {
            sleep(PULSE_EVERY).await;
            // A paused node may be about to lose its games, so the others must not count on it.
            if uptime.running().is_some() {
                for node in links.nodes() {
                    tell(&self.0, node, News::Pulse);
                }
            }
            for doubt in links.take_doubts(uptime.tick(), Instant::now()) {
                if !self.0.post_to_all(|| Mail::Doubt(doubt)) {
                    links.forget_count(doubt.node);
                }
            }
        }
    }

    fn take_news(&self, node: NodeId, count: Count, news: News) {
        let heard_at = self.0.services.platform.node.uptime.tick();
        self.0.links.hear(node, heard_at);
        self.0.links.check_count(node, count, news.ends_a_mirror());
        let (game, mail) = match news {
            News::Pulse => return,
            News::FromOwner { game, message } => (game, Mail::FromOwner(message)),
            // Its successor's first report may have come sooner than this.
            News::MirrorEnded { game } => (
                game,
                Mail::Doubt(Doubt {
                    node,
                    heard_at,
                    concerns_owners: true,
                }),
            ),
        };
        if !self.0.post_if_present(game, mail) {
            self.0.links.forget_count(node);
        }
    }

    /// Posts at once, so that requests keep their order. Gives the reply to wait for, if any.
    fn pass_on(
        &self,
        message: Message,
    ) -> Option<impl Future<Output = (ReturnAddress, Result<Reply, Error>)> + use<>> {
        match (message.read(), message.reply_to) {
            (
                Some(Body::Ask {
                    game,
                    request,
                    sent_at,
                }),
                Some(asker),
            ) => {
                // Nothing is done for a sender that has given up waiting.
                let is_late =
                    self.0.services.platform.node.uptime.tick().since(sent_at) > ASK_TIMEOUT;
                let (reply, replied) = oneshot::channel();
                if !is_late && self.0.post(game, request.into_mail(reply)).is_ok() {
                    return Some(answer(replied).map(|reply| (asker, reply)));
                }
                self.reply(asker, Ok(Reply::NotTheOwner));
            }
            (Some(Body::Tell { from, count, news }), _) => self.take_news(from, count, news),
            // We don't understand it, and the sender need not wait.
            (_, Some(asker)) => self.reply(asker, Err(Error::Unavailable)),
            (_, None) => {}
        }
        None
    }

    fn reply(&self, asker: ReturnAddress, reply: Result<Reply, Error>) {
        self.0
            .services
            .platform
            .bus
            .reply(asker, &reply.map_err(Problem::from));
    }
}

#[cfg(test)]
mod tests {
    use super::Body;
    use crate::bus::envelope::{open, seal};

    const ASK: &str = r#"{"v":1,"body":{"ask":{"game":"00000000-0000-0000-0000-000000000001","request":{"command":{"command":{"act":{"player":"00000000-0000-0000-0000-000000000002","action":{"move":"d1-d2"},"version":4}},"age":{"secs":0,"nanos":7},"round_trip":{"secs":0,"nanos":0}}},"sent_at":9}}}"#;

    const TELL: &str = r#"{"v":1,"body":{"tell":{"from":3,"count":{"messages":8,"mirrors_ended":2},"news":{"from_owner":{"game":"00000000-0000-0000-0000-000000000001","message":"leaving"}}}}}"#;

    #[test]
    fn a_message_keeps_its_form_for_nodes_of_other_releases() {
        for message in [ASK, TELL] {
            assert_eq!(seal(&open::<Body>(message.as_bytes()).unwrap()), message);
        }
    }

    #[test]
    fn a_new_field_is_ignored_and_a_new_version_is_not_guessed_at() {
        let with_new_field = ASK.replace(r#""version""#, r#""new":1,"version""#);
        assert!(open::<Body>(with_new_field.as_bytes()).is_some());
        assert!(open::<Body>(ASK.replace(r#""v":1"#, r#""v":2"#).as_bytes()).is_none());
    }
}
