//! A copy of a game that another node owns. It serves this node's sockets, and forwards commands.
//!
//! Notices only make it quick: it asks the owner every second how things stand, and reads whatever
//! it missed from the log.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, timeout};

use super::audience::{Crowd, Presence};
use super::mail::{Answer, Exit, Inbox, Mail};
use super::peers::Done;
use super::registry::Registry;
use super::stage::{Alarm, Stage};
use super::{Notice, Peers, Reply, Request};
use crate::game::{Command, Decision, GameId, Tick};
use crate::store::{Error, NodeId, Store};
use crate::wire::Problem;

const FOLLOW_EVERY: Duration = Duration::from_secs(1);
/// While the owner is silent, how often to look whether the game has moved.
const LOOK_EVERY: Duration = Duration::from_millis(250);

pub(super) struct Mirror<'r> {
    registry: &'r Arc<Registry>,
    store: &'r Store,
    peers: &'r dyn Peers,
    owner: NodeId,
    /// The owner's epoch, while it answers.
    epoch: Option<i64>,
    stage: Stage,
    reported: Crowd,
    alarm: Alarm,
    last_use: Instant,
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
            reported: Crowd::default(),
            alarm: Alarm::new(),
            last_use: Instant::now(),
        })
    }

    pub(super) async fn run(&mut self, inbox: &mut Inbox) -> Result<Exit, Error> {
        let mut stays = self.follow().await?;
        while stays {
            stays = tokio::select! {
                biased;
                () = self.alarm.rung() => {
                    if self.is_idle() {
                        return Ok(Exit::Retired);
                    }
                    self.follow().await?
                }
                mail = inbox.recv() => match mail {
                    Some(mail) => self.read(*mail).await?,
                    None => return Ok(Exit::ServerStopping),
                },
            };
            if self.here() != self.reported {
                self.alarm
                    .ring_by(Instant::now() + self.stage.presence_delay());
            }
        }
        Ok(Exit::Reload)
    }

    /// Not while the owner is silent: the sweeper leaves a game to the task that it finds here.
    fn is_idle(&self) -> bool {
        let unused = self.last_use.elapsed() >= FOLLOW_EVERY && self.reported == Crowd::default();
        self.stage.audience.len() == 0 && unused && self.epoch.is_some()
    }

    /// False if the game has moved to another owner, or has none.
    async fn read(&mut self, mail: Mail) -> Result<bool, Error> {
        match mail {
            Mail::Command(command, answer) => return self.forward(command, answer).await,
            Mail::Subscribe(listener, reply) => {
                let id = listener.id;
                self.last_use = Instant::now();
                // A notice may have been lost, and a newcomer must not be shown less than is stored.
                self.catch_up().await?;
                self.stage.audience.admit(listener, &self.stage.game);
                self.stage.presence.crowd = self.stage.presence.crowd.at_least(self.here());
                self.stage.show(id, self.tick());
                let _ = reply.send(Ok(()));
            }
            Mail::Leave(listener) => self.stage.audience.remove(listener),
            Mail::Peer(_, reply) => {
                // The sender read in the database that the game is ours, so we are out of date.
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
            Mail::Resumed => self.stage.show_everyone(self.tick()).await,
            Mail::Reload => return Ok(false),
            _ => {}
        }
        Ok(true)
    }

    /// A command goes out once. If no answer comes its fate is unknown, and the sender is told so.
    async fn forward(&mut self, command: Command, answer: Answer) -> Result<bool, Error> {
        self.last_use = Instant::now();
        let id = self.stage.game.id();
        let reply = match self.epoch {
            Some(_) => {
                self.peers
                    .ask(self.owner, id, Request::Command(command.clone()))
                    .await
            }
            None => Ok(Reply::NotTheOwner),
        };
        match reply {
            Ok(Reply::Judged { seq, judgement }) => {
                let decision = match &judgement {
                    Ok(Done::Decided(decision)) => Some(decision),
                    _ => None,
                };
                self.learn(seq, decision).await?;
                self.stage.answer(answer, judgement, self.tick());
                Ok(true)
            }
            Ok(Reply::NotTheOwner) if !self.owner_stands().await? => {
                let _ = self.registry.post(id, Mail::Command(command, answer));
                Ok(false)
            }
            _ => {
                answer.refuse(Problem::unavailable());
                self.epoch = None;
                self.alarm.ring_by(Instant::now() + LOOK_EVERY / 2);
                Ok(true)
            }
        }
    }

    /// Reports who is here and hears how things stand. False if the game has moved.
    async fn follow(&mut self) -> Result<bool, Error> {
        self.reported = self.here();
        let request = Request::Follow {
            node: self.store.node(),
            crowd: self.reported,
        };
        let asking = self.peers.ask(self.owner, self.stage.game.id(), request);
        if let Ok(Ok(Reply::Standing {
            epoch,
            seq,
            presence,
        })) = timeout(FOLLOW_EVERY, asking).await
        {
            self.epoch = Some(epoch);
            self.learn(seq, None).await?;
            self.set_presence(presence);
            self.alarm.ring_by(Instant::now() + FOLLOW_EVERY);
            return Ok(true);
        }
        self.epoch = None;
        self.alarm.ring_by(Instant::now() + LOOK_EVERY);
        self.catch_up().await?;
        self.owner_stands().await
    }

    async fn owner_stands(&self) -> Result<bool, Error> {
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
