//! A copy of a game that another node owns. It serves this node's sockets, and forwards commands.
//!
//! The owner's messages only make it quick: whenever one may have been lost it asks the owner how things
//! stand, and reads what it missed from the log. It never waits for the owner, who may be dead.

mod forwarding;

use std::{sync::Arc, time::Duration};

use futures_util::{FutureExt, future::OptionFuture};
use tokio::time::{Instant, timeout, timeout_at};

use super::alarm::Alarm;
use super::audience::{Crowd, Presence};
use super::interruptions::{Interruptions, UnstoredMove};
use super::live_game::LiveGame;
use super::mail::{Exit, Inbox, Mail};
use super::peers::{Done, News, Report, Request};
use super::registry::Registry;
use super::{OwnerMessage, Reply, peers};
use crate::clock::Tick;
use crate::db::{self, Db};
use crate::games::model::{Decision, GameId};
use crate::games::{Error, sql};
use crate::node::{Node, NodeId};
use crate::threads::Queue;
use forwarding::{Asking, ForwardedCommand, Forwarding};

const FOLLOW_TIMEOUT: Duration = Duration::from_secs(1);
/// How long a mirror with no socket stays after its last use.
const LINGER: Duration = Duration::from_secs(1);
/// While the owner is silent, the pause before looking whether the game has moved doubles from the
/// one to the other: a handover takes milliseconds, and a lease seconds.
const SHORTEST_PAUSE: Duration = Duration::from_millis(15);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);
/// How long a mirror that ends waits for the answers that are on their way.
const LAST_ANSWERS: Duration = Duration::from_millis(500);

pub(super) struct Mirror<'r> {
    registry: &'r Arc<Registry>,
    db: &'r Db,
    node: &'r Node,
    owner: NodeId,
    /// The owner's epoch, while it answers.
    epoch: Option<i64>,
    live: LiveGame,
    forwarding: Forwarding,
    following: Option<Asking>,
    /// Something has happened that the answer on its way may not cover.
    must_follow_again: bool,
    reported: Crowd,
    /// A move that could not be passed on is the owner's to make good.
    interruptions: &'r mut Interruptions,
    reported_move: Option<UnstoredMove>,
    pause: Duration,
    /// The silent owner's lease when we last read who owns the game. While the lease stays the same the
    /// owner has neither written nor been replaced, so there is no need to read again.
    lease: Option<Tick>,
    alarm: Alarm,
    last_use: Instant,
    /// How many of the next mails were already queued when the log was last read. Subscribers among
    /// them share that reading, or a crowd would read the log once each.
    older_mail: usize,
}

impl<'r> Mirror<'r> {
    pub(super) async fn open(
        registry: &'r Arc<Registry>,
        id: GameId,
        owner: NodeId,
        interruptions: &'r mut Interruptions,
    ) -> Result<Self, db::Error> {
        let platform = &registry.services.platform;
        Ok(Self {
            registry,
            db: &platform.db,
            node: &platform.node,
            owner,
            epoch: None,
            live: LiveGame::new(
                sql::load_existing(&platform.db, id, Queue::Play).await?,
                registry.services.timeouts,
            ),
            forwarding: Forwarding::default(),
            following: None,
            must_follow_again: false,
            reported: Crowd::default(),
            interruptions,
            reported_move: None,
            pause: SHORTEST_PAUSE,
            lease: None,
            alarm: Alarm::new(),
            last_use: Instant::now(),
            older_mail: 0,
        })
    }

    pub(super) async fn run(&mut self, inbox: &mut Inbox) -> Result<Exit, db::Error> {
        let exit = self.serve(inbox).await?;
        let give_up = Instant::now() + LAST_ANSWERS;
        while let Ok(Some((forwarded, reply))) =
            timeout_at(give_up, self.forwarding.next_reply()).await
        {
            self.take_answer(forwarded, reply).await?;
        }
        for mail in self.forwarding.unsent() {
            let _ = self.registry.post(self.live.game.id(), mail);
        }
        Ok(exit)
    }

    async fn serve(&mut self, inbox: &mut Inbox) -> Result<Exit, db::Error> {
        self.follow();
        let mut stays = true;
        while stays {
            stays = tokio::select! {
                biased;
                Some(reply) = OptionFuture::from(self.following.as_mut()) => {
                    self.following = None;
                    self.take_standing(reply).await?
                }
                Some((forwarded, reply)) = self.forwarding.next_reply() => {
                    self.take_answer(forwarded, reply).await?;
                    true
                }
                () = self.alarm.rung() => {
                    if self.is_idle() {
                        return Ok(Exit::Retired);
                    }
                    self.follow();
                    true
                }
                mail = inbox.recv() => match mail {
                    Some(mail) => self.read(mail, inbox).await?,
                    None => return Ok(Exit::ServerStopping),
                },
            };
            self.follow_up(stays);
        }
        Ok(Exit::Reload)
    }

    fn follow_up(&mut self, stays: bool) {
        let (platform, id) = (&self.registry.services.platform, self.live.game.id());
        if stays && self.epoch.is_some() {
            self.forwarding
                .send_waiting(|command| peers::ask(platform, self.owner, id, command.into()));
        }
        if self.following.is_none() && self.here() != self.reported {
            self.alarm
                .ring_by(Instant::now() + self.live.presence_delay());
        } else if self.live.audience.len() == 0 {
            self.alarm.ring_by(Instant::now() + LINGER);
        }
    }

    /// Not while the owner is silent: the sweeper leaves a game to the task that it finds here.
    fn is_idle(&self) -> bool {
        let unused = self.last_use.elapsed() >= LINGER && self.reported == Crowd::default();
        self.live.audience.len() == 0
            && self.forwarding.is_empty()
            && unused
            && self.epoch.is_some()
    }

    /// False if the game has moved to another owner, or has none.
    async fn read(&mut self, mail: Mail, inbox: &Inbox) -> Result<bool, db::Error> {
        let is_older = self.older_mail > 0;
        self.older_mail = self.older_mail.saturating_sub(1);
        match mail {
            Mail::Command(command, answer) => {
                self.last_use = Instant::now();
                self.forwarding.accept(command, answer);
            }
            Mail::Subscribe(subscriber, reply) => {
                let id = subscriber.id;
                self.last_use = Instant::now();
                // A message may have been lost, and a newcomer must not be shown less than is stored.
                if !is_older {
                    self.older_mail = inbox.len();
                    self.catch_up().await?;
                }
                self.live.audience.admit(subscriber, &self.live.game);
                self.live.presence.crowd = self.live.presence.crowd.at_least(self.here());
                self.live.show(id, self.tick());
                let _ = reply.send(Ok(()));
            }
            Mail::Leave(subscriber) => self.live.audience.remove(subscriber),
            // The owner needs it only at a deadline, and then asks for a report.
            Mail::RoundTrip(subscriber, round_trip) => {
                self.live.audience.set_round_trip(subscriber, round_trip);
            }
            Mail::Forwarded(_, reply) | Mail::Report(_, reply) => {
                // The sender read in the database that the game is ours, so one of us is out of date.
                let _ = reply.send(Ok(Reply::NotTheOwner));
                return self.has_same_owner().await;
            }
            Mail::FromOwner(OwnerMessage::Decided {
                epoch,
                seq,
                decision,
            }) => {
                self.advance_to(seq, Some(&decision)).await?;
                return Ok(self.epoch.is_none_or(|known| epoch <= known));
            }
            Mail::FromOwner(OwnerMessage::Present { epoch, presence })
                if Some(epoch) == self.epoch && self.following.is_none() =>
            {
                self.set_presence(presence);
            }
            // An answer that is older than this presence may still come.
            Mail::FromOwner(OwnerMessage::Present { .. }) => self.follow(),
            Mail::FromOwner(OwnerMessage::AskForReport) => self.follow(),
            Mail::Doubt(doubt) if doubt.node == self.owner => self.follow(),
            Mail::FromOwner(OwnerMessage::Leaving) => self.lose_touch(),
            Mail::Chat(line) => self.live.audience.tell_players(&line, &self.live.game),
            Mail::Resumed => self.live.show_everyone(self.tick()).await,
            Mail::Reload => return Ok(false),
            _ => {}
        }
        Ok(true)
    }

    async fn take_answer(
        &mut self,
        forwarded: ForwardedCommand,
        reply: Result<Reply, Error>,
    ) -> Result<(), db::Error> {
        match reply {
            Ok(Reply::Judged { seq, judgement }) => {
                let decision = match &judgement {
                    Ok(Done::Decided(decision)) => Some(decision),
                    _ => None,
                };
                self.advance_to(seq, decision).await?;
                self.live.answer(
                    forwarded.answer,
                    judgement.map_err(Error::Forwarded),
                    self.tick(),
                );
                return Ok(());
            }
            Ok(Reply::NotTheOwner) => self.forwarding.take_back(forwarded),
            _ => self.refuse(forwarded),
        }
        self.lose_touch();
        Ok(())
    }

    fn refuse(&mut self, forwarded: ForwardedCommand) {
        self.interruptions
            .note_unstored(forwarded.command.as_unstored(self.tick()));
        forwarded.answer.refuse(Error::Unavailable);
    }

    /// Reports who is here, and asks how things stand.
    fn follow(&mut self) {
        for overdue in self.forwarding.take_overdue() {
            self.refuse(overdue);
        }
        self.must_follow_again = self.following.is_some();
        if self.must_follow_again {
            return;
        }
        self.reported = self.here();
        self.reported_move = self.interruptions.unstored_move;
        let request = Request::Follow(Report {
            node: self.node.id,
            crowd: self.reported,
            players: self.live.audience.round_trips().collect(),
            unstored_move: self.reported_move,
        });
        let platform = &self.registry.services.platform;
        let asking = peers::ask(platform, self.owner, self.live.game.id(), request);
        let silence = |_| Err(Error::Unavailable);
        let asking =
            timeout(FOLLOW_TIMEOUT, asking).map(move |reply| reply.unwrap_or_else(silence));
        self.following = Some(asking.boxed());
    }

    /// False if the game has moved.
    async fn take_standing(&mut self, reply: Result<Reply, Error>) -> Result<bool, db::Error> {
        let Ok(Reply::Standing {
            epoch,
            seq,
            presence,
        }) = reply
        else {
            self.lose_touch();
            self.pause = (self.pause * 2).min(LONGEST_PAUSE);
            let lease = self.node.lease_of(self.owner).await?;
            if std::mem::replace(&mut self.lease, lease) == lease && lease.is_some() {
                return Ok(true);
            }
            let is_same = self.has_same_owner().await?;
            if is_same {
                self.catch_up().await?;
            }
            return Ok(is_same);
        };
        (self.epoch, self.pause, self.lease) = (Some(epoch), SHORTEST_PAUSE, None);
        self.registry.links.hear(self.owner, self.tick());
        if self.reported_move.take().is_some() {
            self.interruptions.settle();
        }
        self.advance_to(seq, None).await?;
        self.set_presence(presence);
        if self.must_follow_again {
            self.follow();
        }
        Ok(true)
    }

    fn lose_touch(&mut self) {
        self.epoch = None;
        self.alarm.ring_by(Instant::now() + self.pause);
    }

    async fn has_same_owner(&mut self) -> Result<bool, db::Error> {
        Ok(sql::owner(self.db, self.live.game.id()).await? == Some(Some(self.owner)))
    }

    /// Comes up to `seq`, whose decision may be at hand.
    async fn advance_to(&mut self, seq: u32, decision: Option<&Decision>) -> Result<(), db::Error> {
        match decision {
            _ if seq <= self.live.game.seq => Ok(()),
            Some(next) if seq == self.live.game.seq + 1 => {
                Ok(self.live.apply(next, self.tick()).await?)
            }
            _ => self.catch_up().await,
        }
    }

    async fn catch_up(&mut self) -> Result<(), db::Error> {
        let game = &self.live.game;
        for decision in sql::decisions(self.db, game.id(), game.seq).await? {
            self.live.apply(&decision, self.tick()).await?;
        }
        Ok(())
    }

    fn set_presence(&mut self, presence: Presence) {
        self.live.presence = Presence {
            crowd: presence.crowd.at_least(self.here()),
            ..presence
        };
        self.live.tell_presence(self.tick(), false);
    }

    fn here(&self) -> Crowd {
        self.live.audience.crowd(&self.live.game)
    }

    fn tick(&self) -> Tick {
        self.node.uptime.tick()
    }
}

/// However the run ends: the owner would otherwise count this node's sockets for ever.
impl Drop for Mirror<'_> {
    fn drop(&mut self) {
        let game = self.live.game.id();
        peers::tell(self.registry, self.owner, News::MirrorEnded { game });
    }
}
