//! A copy of a game that another node owns. It serves this node's sockets, and forwards commands.
//!
//! Notices only make it quick: it asks the owner every second how things stand, and reads whatever
//! it missed from the log. It never waits for the owner, who may be dead.

mod relay;

use std::{sync::Arc, time::Duration};

use futures_util::{FutureExt, future::OptionFuture};
use tokio::time::{Instant, timeout, timeout_at};

use super::audience::{Crowd, Presence};
use super::mail::{Exit, Inbox, Mail};
use super::peers::Done;
use super::registry::Registry;
use super::stage::{Alarm, Stage};
use super::{Notice, Peers, Reply, Request};
use crate::game::{Decision, GameId, Tick};
use crate::store::{Error, NodeId, Store};
use crate::wire::Problem;
use relay::{Asking, Parcel, Relay};

const FOLLOW_EVERY: Duration = Duration::from_secs(1);
/// While the owner is silent, the pause before looking whether the game has moved doubles from the
/// one to the other: a handover takes milliseconds, and a lease seconds.
const SHORTEST_PAUSE: Duration = Duration::from_millis(15);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);
/// How long a mirror that ends waits for the answers that are on their way.
const LAST_ANSWERS: Duration = Duration::from_millis(500);

pub(super) struct Mirror<'r> {
    registry: &'r Arc<Registry>,
    store: &'r Store,
    peers: &'r dyn Peers,
    owner: NodeId,
    /// The owner's epoch, while it answers.
    epoch: Option<i64>,
    stage: Stage,
    relay: Relay,
    following: Option<Asking>,
    reported: Crowd,
    pause: Duration,
    /// The silent owner's lease as the game was last looked up. Until that changes, nothing has.
    lease: Option<Tick>,
    alarm: Alarm,
    last_use: Instant,
    /// How much of the mail that is still to be read had come before the log was last read.
    older_mail: usize,
}

impl<'r> Mirror<'r> {
    pub(super) async fn open(
        registry: &'r Arc<Registry>,
        id: GameId,
        owner: NodeId,
    ) -> Result<Self, Error> {
        let store = &registry.services.store;
        Ok(Self {
            registry,
            store,
            peers: registry.services.peers.as_deref().ok_or(Error::Fenced)?,
            owner,
            epoch: None,
            stage: Stage::new(store.load(id).await?.ok_or_else(Error::no_log)?),
            relay: Relay::default(),
            following: None,
            reported: Crowd::default(),
            pause: SHORTEST_PAUSE,
            lease: None,
            alarm: Alarm::new(),
            last_use: Instant::now(),
            older_mail: 0,
        })
    }

    pub(super) async fn run(&mut self, inbox: &mut Inbox) -> Result<Exit, Error> {
        let exit = self.serve(inbox).await?;
        let give_up = Instant::now() + LAST_ANSWERS;
        while let Ok(Some((parcel, reply))) = timeout_at(give_up, self.relay.next_reply()).await {
            self.settle(parcel, reply).await?;
        }
        for mail in self.relay.unsent() {
            let _ = self.registry.post(self.stage.game.id(), mail);
        }
        Ok(exit)
    }

    async fn serve(&mut self, inbox: &mut Inbox) -> Result<Exit, Error> {
        self.follow();
        let mut stays = true;
        while stays {
            stays = tokio::select! {
                biased;
                Some(reply) = OptionFuture::from(self.following.as_mut()) => {
                    self.following = None;
                    self.hear(reply).await?
                }
                Some((parcel, reply)) = self.relay.next_reply() => {
                    self.settle(parcel, reply).await?;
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
        let (id, now) = (self.stage.game.id(), self.tick());
        if stays && self.epoch.is_some() {
            let ask = |command| {
                self.peers
                    .ask(self.owner, id, Request::Command(command), now)
            };
            self.relay.send_waiting(ask);
        }
        if self.following.is_none() && self.here() != self.reported {
            self.alarm
                .ring_by(Instant::now() + self.stage.presence_delay());
        }
    }

    /// Not while the owner is silent: the sweeper leaves a game to the task that it finds here.
    fn is_idle(&self) -> bool {
        let unused = self.last_use.elapsed() >= FOLLOW_EVERY && self.reported == Crowd::default();
        self.stage.audience.len() == 0 && self.relay.is_empty() && unused && self.epoch.is_some()
    }

    /// False if the game has moved to another owner, or has none.
    async fn read(&mut self, mail: Mail, inbox: &Inbox) -> Result<bool, Error> {
        let is_older = self.older_mail > 0;
        self.older_mail = self.older_mail.saturating_sub(1);
        match mail {
            Mail::Command(command, answer) => {
                self.last_use = Instant::now();
                self.relay.accept(command, answer);
            }
            Mail::Subscribe(listener, reply) => {
                let id = listener.id;
                self.last_use = Instant::now();
                // A notice may have been lost, and a newcomer must not be shown less than is stored.
                if !is_older {
                    self.older_mail = inbox.len();
                    self.catch_up().await?;
                }
                self.stage.audience.admit(listener, &self.stage.game);
                self.stage.presence.crowd = self.stage.presence.crowd.at_least(self.here());
                self.stage.show(id, self.tick());
                let _ = reply.send(Ok(()));
            }
            Mail::Leave(listener) => self.stage.audience.remove(listener),
            Mail::Peer(_, reply) => {
                // The sender read in the database that the game is ours, so one of us is out of date.
                let _ = reply.send(Ok(Reply::NotTheOwner));
                return self.owner_stands().await;
            }
            Mail::Notice(Notice::Decided {
                epoch,
                seq,
                decision,
            }) => {
                self.learn(seq, Some(&decision)).await?;
                return Ok(self.epoch.is_none_or(|known| epoch <= known));
            }
            Mail::Notice(Notice::Present { epoch, presence }) if Some(epoch) == self.epoch => {
                self.set_presence(presence);
            }
            Mail::Notice(Notice::Leaving) => self.lose_touch(),
            Mail::Resumed => self.stage.show_everyone(self.tick()).await,
            Mail::Reload => return Ok(false),
            _ => {}
        }
        Ok(true)
    }

    async fn settle(&mut self, parcel: Parcel, reply: Result<Reply, Problem>) -> Result<(), Error> {
        match reply {
            Ok(Reply::Judged { seq, judgement }) => {
                let decision = match &judgement {
                    Ok(Done::Decided(decision)) => Some(decision),
                    _ => None,
                };
                self.learn(seq, decision).await?;
                self.stage.answer(parcel.answer, judgement, self.tick());
                return Ok(());
            }
            Ok(Reply::NotTheOwner) => self.relay.take_back(parcel),
            _ => parcel.answer.refuse(Problem::unavailable()),
        }
        self.lose_touch();
        Ok(())
    }

    /// Reports who is here, and asks how things stand.
    fn follow(&mut self) {
        self.relay.refuse_overdue();
        if self.following.is_some() {
            return;
        }
        self.reported = self.here();
        let request = Request::Follow {
            node: self.store.node(),
            crowd: self.reported,
        };
        let asking = self
            .peers
            .ask(self.owner, self.stage.game.id(), request, self.tick());
        let silence = |_| Err(Problem::unavailable());
        let asking = timeout(FOLLOW_EVERY, asking).map(move |reply| reply.unwrap_or_else(silence));
        self.following = Some(asking.boxed());
    }

    /// False if the game has moved.
    async fn hear(&mut self, reply: Result<Reply, Problem>) -> Result<bool, Error> {
        let Ok(Reply::Standing {
            epoch,
            seq,
            presence,
        }) = reply
        else {
            self.lose_touch();
            self.pause = (self.pause * 2).min(LONGEST_PAUSE);
            let lease = self.peers.lease(self.owner, self.store).await?;
            if std::mem::replace(&mut self.lease, lease) == lease && lease.is_some() {
                return Ok(true);
            }
            let stands = self.owner_stands().await?;
            if stands {
                self.catch_up().await?;
            }
            return Ok(stands);
        };
        (self.epoch, self.pause, self.lease) = (Some(epoch), SHORTEST_PAUSE, None);
        self.learn(seq, None).await?;
        self.set_presence(presence);
        self.alarm.ring_by(Instant::now() + FOLLOW_EVERY);
        Ok(true)
    }

    fn lose_touch(&mut self) {
        self.epoch = None;
        self.alarm.ring_by(Instant::now() + self.pause);
    }

    async fn owner_stands(&mut self) -> Result<bool, Error> {
        Ok(self.store.owner(self.stage.game.id()).await? == Some(Some(self.owner)))
    }

    /// Comes up to `seq`, whose decision may be at hand.
    async fn learn(&mut self, seq: u32, decision: Option<&Decision>) -> Result<(), Error> {
        match decision {
            _ if seq <= self.stage.game.seq => Ok(()),
            Some(next) if seq == self.stage.game.seq + 1 => {
                Ok(self.stage.apply(next, self.tick()).await?)
            }
            _ => self.catch_up().await,
        }
    }

    async fn catch_up(&mut self) -> Result<(), Error> {
        let game = &self.stage.game;
        for decision in self.store.decisions(game.id(), game.seq).await? {
            self.stage.apply(&decision, self.tick()).await?;
        }
        Ok(())
    }

    fn set_presence(&mut self, presence: Presence) {
        self.stage.presence = Presence {
            crowd: presence.crowd.at_least(self.here()),
            ..presence
        };
        self.stage.tell_presence(self.tick(), false);
    }

    fn here(&self) -> Crowd {
        self.stage.audience.crowd(&self.stage.game)
    }

    fn tick(&self) -> Tick {
        self.store.uptime.tick()
    }
}
