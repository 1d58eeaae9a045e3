//! One account through the evening.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep, timeout},
};
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use super::Hall;
use crate::bench::audience::Spectator;
use crate::bench::audit::Told;
use crate::bench::client::{Identified, Token};
use crate::bench::socket::{self, Socket, Stream};
use crate::bench::table::Timeline;
use crate::bench::{Error, PATIENCE};
use crate::rules::{BySide, Side};

const WATCHED_ONE_IN: u32 = 10;
/// Before each seek a person rests for up to so many moves' time, which keeps the games out of step.
const LONGEST_REST: f64 = 4.0;

pub(super) struct Person {
    hall: Arc<Hall>,
    id: Uuid,
    pub(super) token: Token,
    started: mpsc::UnboundedReceiver<Result<Started, Error>>,
    _listening: AbortOnDropHandle<()>,
}

#[derive(Deserialize)]
struct Started {
    id: Uuid,
    /// The opponent may have moved already.
    ply: u32,
    turn: Side,
    players: BySide<Identified>,
}

/// A message of the player's socket. Only `started` has a game.
#[derive(Deserialize)]
struct News {
    game: Option<Started>,
}

impl Person {
    /// Takes an account, and opens its socket.
    pub(super) async fn arrive(hall: &Arc<Hall>, token: &Token) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Account {
            player: Identified,
        }
        let [username, password] = [(); 2].map(|()| format!("b{:016x}", rand::random::<u64>()));
        let body = json!({"username": username, "password": password});
        let account: Account = hall.client.ask(token, "/me/account", &body).await?;
        let mut stream = socket::connect(&hall.client, "/me/ws", Some(token)).await?;
        timeout(PATIENCE, socket::next_text(&mut stream))
            .await
            .map_err(|_| Error::Silent)??;
        let (tell, started) = mpsc::unbounded_channel();
        let listening = async move {
            loop {
                let heard = next_start(&mut stream).await;
                if heard.is_err() | tell.send(heard).is_err() {
                    return;
                }
            }
        };
        Ok(Self {
            hall: hall.clone(),
            id: account.player.id,
            token: token.clone(),
            started,
            _listening: AbortOnDropHandle::new(tokio::spawn(listening)),
        })
    }

    /// Plays until closing time, and gives the account's id and its games.
    pub(super) async fn stay(mut self, seeks: bool) -> (Uuid, Vec<Told>) {
        let (hall, mut games) = (self.hall.clone(), Vec::new());
        let closing = hall.closing.child_token();
        let playing = async {
            while let Some(next) = closing.run_until_cancelled(self.sit_down(seeks)).await {
                let (mut socket, timeline, opens) = next?;
                let played = closing
                    .run_until_cancelled(hall.play_out(&mut socket, &timeline, opens))
                    .await;
                games.push(Told {
                    id: timeline.id,
                    player: self.token.clone(),
                    over: socket.told.len() == timeline.script.len(),
                    moves: socket.told,
                });
                played.transpose()?;
            }
            Ok(())
        };
        hall.tally.note(playing.await);
        (self.id, games)
    }

    /// Waits for a game, and says whether this person opens it.
    async fn sit_down(&mut self, seeks: bool) -> Result<(Socket, Arc<Timeline>, bool), Error> {
        let Hall {
            client,
            settings,
            pace,
            ..
        } = &*self.hall;
        if seeks {
            sleep(pace.mul_f64(rand::random_range(0.0..LONGEST_REST))).await;
            let mut seek = settings.clone();
            seek["bots"] = true.into();
            client
                .ask::<IgnoredAny>(&self.token, "/seeks", &seek)
                .await?;
        }
        // An entrant waits for the slowest game of the round, and a seeker only for another's rest.
        let patience = if seeks {
            pace.mul_f64(LONGEST_REST) + PATIENCE
        } else {
            Duration::MAX
        };
        let started = timeout(patience, self.started.recv()).await;
        let game = started
            .map_err(|_| Error::Silent)?
            .ok_or(Error::Interrupted)??;
        let socket = Socket::open(client, game.id, Some(&self.token)).await?;
        Ok((
            socket,
            self.hall.timeline(game.id),
            (game.players[game.turn].id == self.id) == game.ply.is_multiple_of(2),
        ))
    }
}

impl Hall {
    async fn play_out(
        &self,
        socket: &mut Socket,
        timeline: &Arc<Timeline>,
        opens: bool,
    ) -> Result<(), Error> {
        let playing = self.take_turns(socket, timeline, opens);
        if !opens || !rand::random_ratio(1, WATCHED_ONE_IN) {
            return playing.await;
        }
        let mut spectator = Spectator::open(self.client.clone(), timeline.clone()).await?;
        tokio::try_join!(
            playing,
            spectator.follow(timeline.script.len(), &self.tally)
        )
        .map(drop)
    }

    async fn take_turns(
        &self,
        socket: &mut Socket,
        timeline: &Timeline,
        opens: bool,
    ) -> Result<(), Error> {
        for (ply, &next) in timeline.script.iter().enumerate().skip(socket.told.len()) {
            let is_own = ply.is_multiple_of(2) == opens;
            if is_own {
                // It reads while it thinks, or the server would take it for gone.
                if let Ok(heard) = timeout(self.pace, socket.reach(ply + 1)).await {
                    return heard.and(Err(Error::WrongMove));
                }
                timeline.times.lock().push(Instant::now());
                socket.play(next).await?;
            }
            timeout(self.pace + PATIENCE, socket.reach(ply + 1))
                .await
                .map_err(|_| Error::Silent)??;
            let sent = timeline
                .times
                .lock()
                .get(ply)
                .copied()
                .filter(|_| socket.told[ply] == next);
            let delay = sent.ok_or(Error::WrongMove)?.elapsed();
            if !is_own {
                self.tally.opponents.lock().record(delay, false);
            }
        }
        Ok(())
    }
}

async fn next_start(stream: &mut Stream) -> Result<Started, Error> {
    loop {
        let text = socket::next_text(stream).await?;
        let news: News =
            serde_json::from_str(&text).map_err(|why| Error::Strange(why.to_string()))?;
        if let Some(game) = news.game {
            return Ok(game);
        }
    }
}
