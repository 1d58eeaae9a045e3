//! The one task that may write a game. This file is its loop: it takes mail, and sets the alarm.
//!
//! A command is judged in `judging`, and what that decides is stored and told in `committing`.
//! `fairness` sees to it that a clock counts only the time in which its player could move.

mod attendance;
mod committing;
mod fairness;
mod judging;
mod mirrors;
mod opponent;
mod reminders;

use std::{sync::Arc, time::Duration};

use tokio::time::Instant;

use super::alarm::Alarm;
use super::interruptions::Interruptions;
use super::live_game::LiveGame;
use super::mail::{Exit, Inbox, Mail, Stamped};
use super::registry::Registry;
use super::sweeper::LOOK_AHEAD;
use super::{OwnerMessage, Reply, Services};
use crate::clock::Tick;
use crate::db::{self, WriteToken};
use crate::games::model::{Game, Status};
use crate::games::sql::Claimed;
use crate::games::{Error, sql};
use crate::http::Problem;
use crate::node::{Mode, Uptime};
use attendance::Attendance;
use fairness::Grace;
use opponent::Opponent;

/// How often to look again while an outage, or a silent mirror, holds up what is due.
const WHILE_HELD_UP: Duration = Duration::from_millis(250);

pub(super) struct Owner<'r> {
    registry: &'r Arc<Registry>,
    services: &'r Services,
    uptime: &'r Uptime,
    token: WriteToken,
    /// How often this node had lost its lease when it claimed the game.
    lapses: u64,
    live: LiveGame,
    attendance: Attendance,
    opponent: Opponent,
    interruptions: &'r mut Interruptions,
    grace: Option<Box<Grace>>,
    /// How long after the decision that began this turn it was told.
    told_late: Duration,
    asked_for_report: Option<Instant>,
    /// Reminders that were due by then have been sent.
    reminded_until: Tick,
    alarm: Alarm,
    last_mail: Instant,
}

impl<'r> Owner<'r> {
    pub(super) async fn open(
        registry: &'r Arc<Registry>,
        game: Game,
        claimed: Claimed,
        interruptions: &'r mut Interruptions,
    ) -> Result<Self, db::Error> {
        let services = &registry.services;
        let uptime = &services.platform.node.uptime;
        let lapses = uptime.history().lapses;
        let now = uptime.now().await?;
        if let Some(orphaned_at) = claimed.orphaned_at {
            interruptions.note_stop(orphaned_at);
        }
        let mut owner = Self {
            registry,
            services,
            uptime,
            token: claimed.token,
            lapses,
            interruptions,
            grace: game.paused_until(now.tick).map(Grace::until),
            told_late: Duration::ZERO,
            live: LiveGame::new(game, services.timeouts),
            attendance: Attendance::new(claimed.absence, now.tick),
            opponent: Opponent::default(),
            asked_for_report: None,
            reminded_until: now.tick - reminders::STILL_DUE_FOR,
            alarm: Alarm::new(),
            last_mail: Instant::now(),
        };
        owner
            .attendance
            .count_afresh_from(uptime.history().resumed_at);
        owner.refund_and_pause().await?;
        if owner.token.epoch > sql::FIRST_EPOCH {
            sql::mark_opened(&services.platform.db, owner.token).await?;
        }
        Ok(owner)
    }

    /// Any error ends the run: after a failed write only the log knows what is true.
    pub(super) async fn run(&mut self, inbox: &mut Inbox) -> Result<Exit, db::Error> {
        loop {
            if self.is_recovering() {
                self.update_presence(self.uptime.tick());
                Box::pin(self.refund_and_pause()).await?;
            }
            self.plan_ahead();
            let exit = tokio::select! {
                biased;
                () = self.alarm.rung() => Box::pin(self.do_what_is_due(inbox)).await?,
                command = self.opponent.command() => {
                    if let Some(command) = command {
                        let stamped = Stamped { command, arrived: Instant::now(), round_trip: Duration::ZERO };
                        if Box::pin(self.judge(&stamped)).await?.is_err() {
                            self.opponent.back_off();
                        }
                    }
                    None
                }
                mail = inbox.recv() => self.receive(mail).await?,
            };
            if let Some(exit) = exit {
                return Ok(exit);
            }
        }
    }

    async fn receive(&mut self, mail: Option<Mail>) -> Result<Option<Exit>, db::Error> {
        let Some(mail) = mail else {
            return Ok(Some(Exit::ServerStopping));
        };
        if matches!(mail, Mail::Doubt(doubt) if !self.is_concerned_by(doubt)) {
            return Ok(None);
        }
        if matches!(mail, Mail::Reload) || self.may_have_moved().await {
            // A command can wait for the reload. Other mail must keep its order, and its sender
            // tries again.
            match mail {
                Mail::Command(..) => drop(self.registry.post(self.live.game.id(), mail)),
                _ => {
                    self.interruptions
                        .note_unstored(mail.as_unstored(self.uptime.tick()));
                    mail.refuse(Error::Unavailable);
                }
            }
            return Ok(Some(Exit::Reload));
        }
        self.last_mail = Instant::now();
        match mail {
            Mail::Command(command, answer) => {
                let judgement = self.judge(&command).await?;
                self.live.answer(answer, judgement, self.uptime.tick());
            }
            Mail::Subscribe(subscriber, reply) => {
                let id = subscriber.id;
                self.live.audience.admit(subscriber, &self.live.game);
                self.update_presence(self.uptime.tick());
                self.live.show(id, self.uptime.tick());
                let _ = reply.send(Ok(()));
            }
            Mail::Leave(subscriber) => self.live.audience.remove(subscriber),
            Mail::RoundTrip(subscriber, round_trip) => {
                self.live.audience.set_round_trip(subscriber, round_trip)
            }
            Mail::Forwarded(command, reply) => {
                let judgement = Box::pin(self.judge(&command)).await?.map_err(Problem::from);
                let seq = self.live.game.seq;
                let _ = reply.send(Ok(Reply::Judged { seq, judgement }));
            }
            Mail::Report(report, reply) => drop(reply.send(Ok(self.take_report(report)))),
            Mail::Doubt(doubt) => self.ask_for_report(doubt.node, doubt.heard_at),
            Mail::Resumed => {
                self.alarm.ring_by(Instant::now());
                Box::pin(self.refund_and_pause()).await?;
                self.update_presence(self.uptime.tick());
                self.live.show_everyone(self.uptime.tick()).await;
            }
            Mail::Chat(line) => self.live.audience.tell_players(&line, &self.live.game),
            Mail::FromOwner(_) | Mail::Reload => {}
            #[cfg(test)]
            Mail::Panic => panic!("on purpose"),
        }
        Ok(None)
    }

    /// The epoch fences writes. This keeps a node that lost its lease from showing an old state, or
    /// refusing a move on the strength of it.
    async fn may_have_moved(&mut self) -> bool {
        self.services.platform.node.mode == Mode::Cluster
            && (self.uptime.now().await.is_err() || self.uptime.history().lapses != self.lapses)
    }

    fn update_presence(&mut self, now: Tick) {
        self.attendance.update_presence(&mut self.live, now);
    }

    fn deadline(&self) -> Option<Tick> {
        let deadline = self
            .live
            .game
            .deadline(self.services.timeouts, self.attendance.absence);
        deadline.map(|(at, _)| at + self.lag_of_mover())
    }

    /// When the game must be in memory again, if it leaves.
    fn wake_at(&self) -> Option<Tick> {
        self.next_reminder().or_else(|| self.deadline())
    }

    /// `None` while anyone is here, the computer has work, or the sweeper would wake us at once.
    fn retires_at(&self, now: Tick) -> Option<Instant> {
        let wanted = self.live.audience.len() > 0 || self.attendance.mirrors().next().is_some();
        let due_soon = || self.wake_at().is_some_and(|at| at <= now + 2 * LOOK_AHEAD);
        let linger = match self.live.game.status() {
            Status::Waiting | Status::Playing => self.services.retire_after,
            Status::Closed | Status::Finished => self.services.retire_after / 10,
        };
        (!wanted && !self.opponent.is_busy() && !due_soon()).then(|| self.last_mail + linger)
    }

    /// Follows up on whatever just changed, and sets the alarm for whatever comes next.
    fn plan_ahead(&mut self) {
        let (instant, running) = (Instant::now(), self.uptime.running());
        let now = running.map_or_else(|| self.uptime.tick(), |now| now.tick);
        self.update_presence(now);
        let alarms = [
            self.opponent
                .consider(&self.live.game, &self.services.searches, now),
            self.deadline().map(|at| match self.asked_for_report {
                Some(asked) if self.awaits_report(at) => {
                    (instant + at.since(now)).max(asked + WHILE_HELD_UP)
                }
                _ => instant + at.since(now),
            }),
            self.next_reminder().map(|at| instant + at.since(now)),
            self.retires_at(now),
            self.attendance.next_due(),
        ];
        let earliest = running.map_or(instant + WHILE_HELD_UP, |_| instant);
        if let Some(at) = alarms.into_iter().flatten().min() {
            self.alarm.ring_by(at.max(earliest));
        }
    }

    async fn do_what_is_due(&mut self, inbox: &mut Inbox) -> Result<Option<Exit>, db::Error> {
        // A move that came before the deadline may still be in the queue.
        let (instant, running) = (Instant::now(), self.uptime.running());
        for _ in 0..inbox.len() {
            if let Some(exit) = self.receive(inbox.try_recv()).await? {
                return Ok(Some(exit));
            }
        }
        self.note_lost_mirrors(instant);
        if self.attendance.take_due_announcement(instant) {
            let (epoch, presence) = (self.token.epoch, self.live.presence);
            self.live.tell_presence(self.uptime.tick(), false);
            self.tell_mirrors(|| OwnerMessage::Present { epoch, presence });
        }
        let Some(now) = running else {
            return Ok(None);
        };
        self.pass_time(now, None).await?;
        self.remind_if_due(now.tick);
        if !inbox.is_empty() || self.retires_at(now.tick).is_none_or(|at| at > instant) {
            return Ok(None);
        }
        let db = &self.services.platform.db;
        sql::release(db, self.token, self.wake_at(), self.attendance.absence).await?;
        Ok(Some(Exit::Retired))
    }
}
