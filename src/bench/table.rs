//! The two players of one scripted game.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{
    sync::watch,
    time::{Instant, sleep_until, timeout},
};
use uuid::Uuid;

use super::audit::Told;
use super::client::{Client, Token};
use super::script::Script;
use super::socket::Socket;
use super::tally::Tally;
use super::{Error, PATIENCE};
use crate::rules::Rules;

/// Timers fire up to two ticks late. Setting them this much early keeps that out of the figures.
const TIMER_SLACK: Duration = Duration::from_millis(2);

/// What a game's spectators need to know of it.
pub(super) struct Timeline {
    pub(super) id: Uuid,
    pub(super) script: Script,
    /// For each move sent, the moment from which its delay is counted.
    pub(super) times: Mutex<Vec<Instant>>,
}

#[derive(Clone, Copy)]
pub(super) struct Schedule {
    pub(super) start: Instant,
    pub(super) end: Instant,
    pub(super) pace: Duration,
}

pub(super) struct Table {
    pub(super) timeline: Arc<Timeline>,
    host: Token,
    /// The side that moves first, then the other.
    sockets: [Socket; 2],
}

impl Table {
    pub(super) async fn open(
        client: &Client,
        rules: Rules,
        [host, guest]: &[Token; 2],
        script: Script,
    ) -> Result<Self, Error> {
        let id = client.host(host, rules, None).await?;
        client.join(guest, id).await?;
        let seat = |token| Socket::open(client, id, Some(token));
        Ok(Self {
            sockets: [seat(host).await?, seat(guest).await?],
            host: host.clone(),
            timeline: Arc::new(Timeline {
                id,
                script,
                times: Mutex::default(),
            }),
        })
    }

    /// Waits for the schedule and plays by it. `phase`, from 0 to 1, spreads games over the pace.
    pub(super) async fn play(
        &mut self,
        mut go: watch::Receiver<Option<Schedule>>,
        phase: f64,
        tally: &Tally,
    ) -> Result<(), Error> {
        let given = async {
            go.wait_for(Option::is_some)
                .await
                .ok()
                .and_then(|schedule| *schedule)
        };
        let Schedule { start, end, pace } = self.idle(given).await?.ok_or(Error::Interrupted)?;
        let mut due = start + pace.mul_f64(phase);
        for ply in 0..self.timeline.script.len() {
            if pace.is_zero() {
                due = Instant::now();
            } else if due < end && due > Instant::now() + TIMER_SLACK {
                self.idle(sleep_until(due - TIMER_SLACK)).await?;
            }
            let now = Instant::now();
            if due >= end {
                break;
            } else if now >= end + pace {
                // Leaving out the moves that a slow server kept us from sending would flatter it.
                tally.opponents.lock().record(now - due, true);
            } else {
                let turn = timeout(PATIENCE, self.turn(ply, due.min(now), tally));
                turn.await.map_err(|_| Error::Silent)??;
            }
            due += pace;
        }
        Ok(())
    }

    pub(super) fn is_over(&self) -> bool {
        self.sockets[0].told.len() == self.timeline.script.len()
    }

    /// Hangs up, and keeps the most that either player heard.
    pub(super) fn close(self) -> Told {
        let over = self.is_over();
        let [first, second] = self.sockets.map(|socket| socket.told);
        Told {
            id: self.timeline.id,
            player: self.host,
            moves: std::cmp::max_by_key(first, second, Vec::len),
            over,
        }
    }

    async fn turn(&mut self, ply: usize, time: Instant, tally: &Tally) -> Result<(), Error> {
        let made = self.timeline.script[ply];
        let [first, second] = &mut self.sockets;
        let (mover, opponent) = if ply.is_multiple_of(2) {
            (first, second)
        } else {
            (second, first)
        };
        self.timeline.times.lock().push(time);
        mover.play(made).await?;
        let delivery = async {
            opponent.reach(ply + 1).await?;
            tally.opponents.lock().record(time.elapsed(), false);
            Ok(())
        };
        tokio::try_join!(delivery, mover.reach(ply + 1))?;
        let agreed = self
            .sockets
            .iter()
            .all(|socket| socket.told[ply..] == [made]);
        agreed.then_some(()).ok_or(Error::WrongMove)
    }

    /// Goes on reading while it waits, or the server would take the players for gone.
    async fn idle<T>(&mut self, until: impl Future<Output = T>) -> Result<T, Error> {
        let [first, second] = &mut self.sockets;
        let next = first.told.len() + 1;
        tokio::select! {
            biased;
            done = until => Ok(done),
            heard = first.reach(next) => heard.and(Err(Error::WrongMove)),
            heard = second.reach(next) => heard.and(Err(Error::WrongMove)),
        }
    }
}
