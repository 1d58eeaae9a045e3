//! The one task that may write a game.

use std::{sync::Arc, time::Duration};

use tokio::time::Instant;

use super::attendance::Attendance;
use super::audience::Presence;
use super::mail::{Exit, Inbox, Mail};
use super::opponent::Opponent;
use super::peers::Done;
use super::registry::Registry;
use super::stage::{Alarm, Stage};
use super::sweeper::LOOK_AHEAD;
use super::{Notice, Reply, Request, Services, span};
use crate::chance;
use crate::game::{
    Command, Context, Decision, Event, Game, Now, Outcome, Refusal, Ruling, Status, Tick,
};
use crate::store::{Claimed, Error, Hold};
use crate::wire::Problem;

/// How often to look again while an outage holds up what is due.
const PAUSED: Duration = Duration::from_millis(250);

pub(super) struct Owner<'r> {
    registry: &'r Arc<Registry>,
    services: &'r Services,
    hold: Hold,
    lapses: u64,
    stage: Stage,
    attendance: Attendance,
    opponent: Opponent,
    alarm: Alarm,
    last_mail: Instant,
    presence_due: Option<Instant>,
}

impl<'r> Owner<'r> {
    pub(super) async fn open(
        registry: &'r Arc<Registry>,
        game: Game,
        claimed: Claimed,
    ) -> Result<Self, Error> {
        let services = &registry.services;
        let lapses = services.store.uptime.history().lapses;
        let now = services.store.uptime.now().await?;
        let excused = claimed.orphaned_at.and_then(|at| game.excuse(at, now.tick));
        let mut owner = Self {
            registry,
            services,
            hold: claimed.hold,
            lapses,
            stage: Stage::new(game),
            attendance: Attendance::new(claimed.absence, now.tick),
            opponent: Opponent::default(),
            alarm: Alarm::new(),
            last_mail: Instant::now(),
            presence_due: None,
        };
        owner.excuse_absence();
        if let Some(event) = excused {
            owner.commit(vec![event], now).await?;
        }
        Ok(owner)
    }

    /// Any error ends the run: after a failed write only the log knows what is true.
    pub(super) async fn run(&mut self, inbox: &mut Inbox) -> Result<Exit, Error> {
        loop {
            self.look_ahead();
            let command = tokio::select! {
                biased;
                () = self.alarm.rung() => {
                    if Box::pin(self.ring(inbox)).await? {
                        return Ok(Exit::Retired);
                    }
                    continue;
                }
                command = self.opponent.command() => command,
                mail = inbox.recv() => {
                    let Some(mail) = mail else {
                        self.notify_mirrors(|| Notice::Leaving);
                        return Ok(Exit::ServerStopping);
                    };
                    if let Mail::Reload = mail {
                        return Ok(Exit::Reload);
                    }
                    if self.may_have_moved().await {
                        self.pass_to_successor(mail);
                        return Ok(Exit::Reload);
                    }
                    self.last_mail = Instant::now();
                    self.read(mail).await?;
                    continue;
                }
            };
            if let Some(command) = command
                && Box::pin(self.judge(&command)).await?.is_err()
            {
                self.opponent.back_off();
            }
        }
    }

    /// The epoch fences writes. This keeps a node that lost its lease from showing an old state, or
    /// refusing a move on the strength of it.
    async fn may_have_moved(&mut self) -> bool {
        let uptime = &self.services.store.uptime;
        self.services.peers.is_some()
            && (uptime.now().await.is_err() || uptime.history().lapses != self.lapses)
    }

    /// A command can wait for the reload. Other mail must keep its order, and its sender tries again.
    fn pass_to_successor(&self, mail: Mail) {
        match mail {
            Mail::Command(..) => drop(self.registry.post(self.stage.game.id(), mail)),
            _ => mail.refuse(Problem::unavailable()),
        }
    }

    async fn read(&mut self, mail: Mail) -> Result<(), Error> {
        match mail {
            Mail::Command(command, answer) => {
                let judgement = self.judge(&command).await?;
                self.stage.answer(answer, judgement, self.tick());
            }
            Mail::Subscribe(listener, reply) => {
                let id = listener.id;
                self.stage.audience.admit(listener, &self.stage.game);
                self.count_heads(self.tick());
                self.stage.show(id, self.tick());
                let _ = reply.send(Ok(()));
            }
            Mail::Leave(listener) => self.stage.audience.remove(listener),
            Mail::Peer(request, reply) => {
                drop(reply.send(Ok(Box::pin(self.serve(request)).await?)))
            }
            Mail::Resumed => {
                self.alarm.ring_by(Instant::now());
                self.excuse_absence();
                self.count_heads(self.tick());
                self.stage.show_everyone(self.tick()).await;
            }
            Mail::Notice(_) | Mail::Reload => {}
            #[cfg(test)]
            Mail::Panic => panic!("on purpose"),
        }
        Ok(())
    }

    async fn serve(&mut self, request: Request) -> Result<Reply, Error> {
        Ok(match request {
            Request::Command(command) => {
                let judgement = self.judge(&command).await?;
                Reply::Judged {
                    seq: self.stage.game.seq,
                    judgement,
                }
            }
            Request::Follow { node, crowd } => {
                self.attendance.follow(node, crowd);
                self.count_heads(self.tick());
                let (seq, presence) = (self.stage.game.seq, self.stage.presence);
                Reply::Standing {
                    epoch: self.hold.epoch,
                    seq,
                    presence,
                }
            }
        })
    }

    async fn judge(&mut self, command: &Command) -> Result<Result<Done, Problem>, Error> {
        let Ok(now) = self.services.store.uptime.now().await else {
            return Ok(Err(Problem::unavailable()));
        };
        let context = self.settle_time(now).await?;
        self.attendance
            .saw(command.player(), &self.stage.game, now.tick);
        let events = match self.stage.game.decide(command, &context) {
            Err(refusal) => return Ok(Err(refusal.into())),
            Ok(Ruling::SentAgain) => return Ok(Ok(Done::SentAgain)),
            Ok(Ruling::Events(events)) if events.is_empty() => return Ok(Ok(Done::Unchanged)),
            Ok(Ruling::Events(events)) => events,
        };
        if matches!(events[..], [Event::Rematched(_)]) && Box::pin(self.has_lost_a_player()).await?
        {
            return Ok(Err(Refusal::NotAllowed(
                "the other player has left for good",
            )
            .into()));
        }
        Ok(Ok(Done::Decided(self.commit(events, now).await?)))
    }

    async fn has_lost_a_player(&self) -> Result<bool, Error> {
        let players = self
            .services
            .store
            .players(self.stage.game.players())
            .await?;
        Ok(players.values().any(|player| player.deleted))
    }

    /// The promise: nobody hears of a decision before it is durable.
    async fn commit(&mut self, events: Vec<Event>, at: Now) -> Result<Decision, Error> {
        let game = &self.stage.game;
        let rematch = match events[..] {
            [Event::Rematched(id)] => Some((id, game.rematch(id, chance::code(), at))),
            _ => None,
        };
        let decision = Decision { at, events };
        let founding = rematch.as_ref().map(|(_, founding)| founding);
        self.services
            .store
            .append(self.hold, game, &decision, founding)
            .await?;
        let (epoch, seq) = (self.hold.epoch, game.seq + 1);
        self.notify_mirrors(|| Notice::Decided {
            epoch,
            seq,
            decision: decision.clone(),
        });
        self.stage.apply(&decision, self.tick()).await?;
        if let Some((id, _)) = rematch {
            self.registry.wake(id);
        }
        if let Some(Event::Ended(outcome)) = decision.events.last() {
            let (span, Outcome { winner, reason }) = (span(self.stage.game.id()), outcome);
            tracing::info!(parent: &span, ?winner, ?reason, "the game ended");
        }
        Ok(decision)
    }

    fn notify_mirrors(&self, notice: impl Fn() -> Notice) {
        if let Some(peers) = &self.services.peers {
            for node in self.attendance.mirrors() {
                peers.notify(node, self.stage.game.id(), notice());
            }
        }
    }

    fn tick(&self) -> Tick {
        self.services.store.uptime.tick()
    }

    /// Gives back what an outage took, and only then lets a deadline pass.
    async fn settle_time(&mut self, now: Now) -> Result<Context, Error> {
        let (history, game) = (self.services.store.uptime.history(), &self.stage.game);
        if let Some(event) = history
            .paused_at
            .and_then(|at| game.excuse_pause(at, history.resumed_at))
        {
            Box::pin(self.commit(vec![event], now)).await?;
        }
        self.excuse_absence();
        let context = Context {
            now,
            timeouts: self.services.timeouts,
            absence: self.attendance.absence,
            new_id: chance::game_id,
        };
        if let Some(event) = self.stage.game.overdue(&context) {
            Box::pin(self.commit(vec![event], now)).await?;
        }
        Ok(context)
    }

    /// Nobody is absent for an outage.
    fn excuse_absence(&mut self) {
        let resumed_at = self.services.store.uptime.history().resumed_at;
        self.attendance.count_afresh_from(resumed_at);
    }

    fn count_heads(&mut self, now: Tick) {
        let here = self.stage.audience.crowd(&self.stage.game);
        let crowd = self.attendance.count(here, now);
        let claimable_at = self
            .stage
            .game
            .claimable_at(self.services.timeouts, self.attendance.absence);
        let presence = Presence {
            crowd,
            claimable_at,
        };
        if std::mem::replace(&mut self.stage.presence, presence) != presence {
            let due = Instant::now() + self.stage.presence_delay();
            self.presence_due.get_or_insert(due);
        }
    }

    fn deadline(&self) -> Option<Tick> {
        let deadline = self
            .stage
            .game
            .deadline(self.services.timeouts, self.attendance.absence);
        deadline.map(|(at, _)| at)
    }

    /// `None` while anyone is here, the computer has work, or the sweeper would wake us at once.
    fn retires_at(&self, now: Tick) -> Option<Instant> {
        let wanted = self.stage.audience.len() > 0 || self.attendance.mirrors().next().is_some();
        let due_soon = || self.deadline().is_some_and(|at| at <= now + 2 * LOOK_AHEAD);
        let linger = match self.stage.game.status() {
            Status::Waiting | Status::Playing => self.services.retire_after,
            Status::Closed | Status::Finished => self.services.retire_after / 10,
        };
        (!wanted && !self.opponent.is_busy() && !due_soon()).then(|| self.last_mail + linger)
    }

    /// Follows up on whatever just changed, and sets the alarm for whatever comes next.
    fn look_ahead(&mut self) {
        let (instant, running) = (Instant::now(), self.services.store.uptime.running());
        let now = running.map_or_else(|| self.tick(), |now| now.tick);
        self.count_heads(now);
        let retry = self
            .opponent
            .consider(&self.stage.game, &self.services.searches, now);
        let deadline = self.deadline().map(|at| instant + at.since(now));
        let earliest = if running.is_some() {
            instant
        } else {
            instant + PAUSED
        };
        let expiry = self.attendance.next_expiry();
        let alarms = [
            deadline,
            self.retires_at(now),
            self.presence_due,
            retry,
            expiry,
        ];
        if let Some(at) = alarms.into_iter().flatten().min() {
            self.alarm.ring_by(at.max(earliest));
        }
    }

    /// Does whatever is due. True if that was to give up the game.
    async fn ring(&mut self, inbox: &Inbox) -> Result<bool, Error> {
        let instant = Instant::now();
        self.attendance.expire(instant);
        if self.presence_due.take_if(|due| *due <= instant).is_some() {
            let (epoch, presence) = (self.hold.epoch, self.stage.presence);
            self.stage.tell_presence(self.tick(), false);
            self.notify_mirrors(|| Notice::Present { epoch, presence });
        }
        let Some(now) = self.services.store.uptime.running() else {
            return Ok(false);
        };
        self.settle_time(now).await?;
        let retires = inbox.is_empty() && self.retires_at(now.tick).is_some_and(|at| at <= instant);
        if retires {
            self.services
                .store
                .release(self.hold, self.deadline(), self.attendance.absence)
                .await?;
        }
        Ok(retires)
    }
}
