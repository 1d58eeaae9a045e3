//! A player's own socket: an `inbox` from the database, and then each piece of news as it comes.
//!
//! News is a hint that the bus may lose. So the `inbox` is sent again whenever something may have been
//! missed, and now and then for what can't be noticed.

use std::{convert::Infallible, sync::Arc, time::Duration};

use futures_util::StreamExt;
use serde::Deserialize;
use tokio::time::{Instant, sleep, sleep_until};

use super::Inbox;
use super::json::{Incoming, Message, Turn};
use crate::bus::Messages;
use crate::games::model::Happened;
use crate::games::{self, Alert, News, Overview};
use crate::http::socket::{Close, Connection, Frame, HEARTBEAT, MOST_SILENT};
use crate::http::{ErrorCode, Problem, Usage, from_json};
use crate::node::Mode;
use crate::players::{Attention, PlayerId, PlayerNews, SocketUser, json::Player};

const RESEND_IN_A_CLUSTER: Duration = Duration::from_secs(30);
/// A single server loses news only with a write whose outcome it doesn't learn.
const RESEND_OTHERWISE: Duration = Duration::from_secs(300);
const RETRY: Duration = Duration::from_secs(1);
/// By then the other sockets of a device that died have closed too, and a page that reloaded is back.
const UNTIL_ALL_HAVE_CLOSED: Duration = HEARTBEAT.saturating_add(Duration::from_secs(2));
const MOST_UNCONFIRMED: usize = 100;

#[derive(Deserialize)]
#[serde(untagged)]
enum Hint {
    Game(News),
    Player(PlayerNews),
}

struct InboxSocket<'a> {
    inbox: &'a Inbox,
    connection: &'a mut Connection,
    user: SocketUser,
    player: PlayerId,
    news: Messages,
    resend_at: Instant,
    /// Whether an `inbox` is owed. News makes no sense until it has gone out.
    is_behind: bool,
    /// How many outages of the database there had been by the last `inbox`.
    outages: u64,
    /// Alerts whose news was sent, but may not have arrived.
    unconfirmed: Vec<Alert>,
    silent_beats: u8,
}

/// Runs until the socket must close.
pub(super) async fn serve(inbox: &Inbox, connection: &mut Connection) -> Result<Infallible, Close> {
    let hello = connection.receive_first(&inbox.platform.stopping).await?;
    let Ok(Incoming::Hello { token, away }) = from_json(hello.as_bytes()) else {
        return Err(Close::NoHello);
    };
    connection.set_usage(Usage::Busy);
    let attention = attention(away.unwrap_or(false));
    let user = inbox
        .players
        .identify_socket(token.as_deref(), attention)
        .await?;
    let player = user.player.ok_or(Close::WrongToken)?;
    inbox.hellos.check(&player).map_err(Problem::from)?;
    // Before the first read, so that nothing falls between the two.
    let news = inbox.players.follow_news(player).await;
    connection.set_usage(Usage::Watching);
    let mut socket = InboxSocket {
        inbox,
        connection,
        user,
        player,
        news: news.map_err(|_| Problem::unavailable())?,
        resend_at: Instant::now(),
        is_behind: true,
        outages: 0,
        unconfirmed: Vec::new(),
        silent_beats: 0,
    };
    let Err(close) = socket.run().await;
    if !socket.unconfirmed.is_empty() {
        let (games, alerts) = (Arc::clone(&inbox.games), socket.unconfirmed);
        tokio::spawn(async move {
            sleep(UNTIL_ALL_HAVE_CLOSED).await;
            alerts.into_iter().for_each(|alert| games.raise(alert));
        });
    }
    Err(close)
}

impl InboxSocket<'_> {
    async fn run(&mut self) -> Result<Infallible, Close> {
        let (closing, mut beat_at) = (self.user.closing.clone(), Instant::now() + HEARTBEAT);
        self.check_node()?;
        Box::pin(self.send_inbox()).await?;
        loop {
            self.connection.flush().await?;
            tokio::select! {
                biased;
                () = closing.cancelled() => return Err(Box::pin(self.inbox.players.why_closing(&self.user)).await),
                () = sleep_until(self.resend_at) => Box::pin(self.send_inbox()).await?,
                () = sleep_until(beat_at) => {
                    beat_at = Instant::now() + HEARTBEAT;
                    self.beat().await?;
                }
                news = self.news.next() => {
                    let hint = news.ok_or(Close::Restarting)?.read();
                    Box::pin(self.pass_on(hint)).await?;
                }
                frame = self.connection.receive() => {
                    self.silent_beats = 0;
                    self.read(frame?).await?;
                }
            }
        }
    }

    async fn beat(&mut self) -> Result<(), Close> {
        self.check_node()?;
        if self.inbox.platform.node.uptime.history().outages != self.outages {
            self.resend_at = Instant::now();
        }
        self.silent_beats += 1;
        match self.silent_beats {
            1 => Ok(()),
            ..=MOST_SILENT => self.connection.queue_ping().await,
            _ => Err(Close::Silent),
        }
    }

    fn check_node(&self) -> Result<(), Close> {
        let is_stranded = self.inbox.platform.bus.is_stranded();
        if is_stranded {
            Err(Close::Stranded)
        } else {
            Ok(())
        }
    }

    async fn send_inbox(&mut self) -> Result<(), Close> {
        let (inbox, player) = (self.inbox, self.player);
        let node = &inbox.platform.node;
        let period = match node.mode {
            Mode::Cluster => RESEND_IN_A_CLUSTER,
            Mode::Single => RESEND_OTHERWISE,
        };
        // Sockets that came together, as after a restart, drift apart.
        self.resend_at = Instant::now() + period.mul_f64(rand::random_range(0.8..1.0));
        (self.is_behind, self.outages) = (false, node.uptime.history().outages);
        let message = async {
            let Overview {
                games,
                invitations,
                rooms,
                more,
            } = inbox.games.overview(player).await?;
            let me = me(inbox, player).await?;
            Ok(Some(Message::Inbox {
                me,
                games,
                invitations,
                rooms,
                more,
            }))
        };
        self.send_or_catch_up(message.await).await
    }

    async fn pass_on(&mut self, hint: Option<Hint>) -> Result<(), Close> {
        let held = match &hint {
            Some(Hint::Game(news)) => news.held,
            _ => None,
        };
        let held = held.filter(|_| self.unconfirmed.len() < MOST_UNCONFIRMED);
        self.unconfirmed.extend(held);
        let message = match hint {
            _ if self.is_behind => return Ok(()),
            Some(Hint::Game(news)) => message(self.inbox, news).await,
            Some(Hint::Player(PlayerNews::Changed)) => {
                let player = me(self.inbox, self.player).await;
                player.map(|player| Some(Message::Me { player }))
            }
            // It is from a newer release.
            None => Err(games::Error::Unavailable),
        };
        self.send_or_catch_up(message).await?;
        // Its pong shows that the news has arrived.
        if held.is_some() {
            self.connection.queue_ping().await?;
        }
        Ok(())
    }

    async fn send_or_catch_up(
        &mut self,
        message: Result<Option<Message>, games::Error>,
    ) -> Result<(), Close> {
        match message {
            Ok(Some(message)) => self.send(message).await,
            Ok(None) => Ok(()),
            Err(error) if error.is_transient() => {
                (self.is_behind, self.resend_at) = (true, Instant::now() + RETRY);
                Ok(())
            }
            Err(error) => Err(Problem::from(error).into()),
        }
    }

    async fn read(&mut self, frame: Frame) -> Result<(), Close> {
        let incoming = match frame {
            Frame::Control => return Ok(()),
            Frame::Pong(_) => {
                self.unconfirmed.clear();
                return Ok(());
            }
            Frame::Binary => Err(ErrorCode::BadRequest.because("send JSON in text frames")),
            Frame::Text(text) => from_json(text.as_bytes()),
        };
        let allowed = self.inbox.players.actions.check(&self.player);
        let Problem { code, detail, .. } = match allowed.map_err(Problem::from).and(incoming) {
            Ok(Incoming::Ping {}) => return self.send(Message::Pong).await,
            Ok(Incoming::Away { away }) => {
                self.user.set_attention(attention(away));
                // It left before it can have seen these.
                for alert in self.unconfirmed.extract_if(.., |_| away) {
                    self.inbox.games.raise(alert);
                }
                return Ok(());
            }
            Ok(Incoming::Hello { .. }) => ErrorCode::BadRequest.because("say hello only once"),
            Err(problem) => problem,
        };
        self.send(Message::Error { code, detail }).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Close> {
        let json = serde_json::to_vec(&message).map_err(|error| Problem::fault(&error))?;
        self.connection.queue(json.into()).await
    }
}

fn attention(away: bool) -> Attention {
    if away {
        Attention::Away
    } else {
        Attention::Looking
    }
}

async fn me(inbox: &Inbox, id: PlayerId) -> Result<Player, games::Error> {
    Ok(Player::named(id, &inbox.players.names(vec![id]).await?))
}

/// `None` for a room that no longer waits, of which other news follows.
async fn message(
    inbox: &Inbox,
    News { game, what, .. }: News,
) -> Result<Option<Message>, games::Error> {
    let (games, id) = (&inbox.games, game.0);
    Ok(Some(match what {
        Happened::Opened => {
            return Ok(games
                .waiting_room(game)
                .await?
                .map(|room| Message::Opened { room }));
        }
        Happened::Invited => {
            return Ok(games
                .waiting_room(game)
                .await?
                .map(|room| Message::Invited { room }));
        }
        Happened::Closed => Message::Closed { id },
        Happened::Uninvited { declined } => Message::Uninvited { id, declined },
        Happened::Started => Message::Started {
            game: games.started_game(game).await?,
        },
        Happened::YourTurn(turn) => Message::Turn(Turn::new(id, turn)),
        Happened::TheirTurn(turn) => Message::TheirTurn(Turn::new(id, turn)),
        Happened::Offered(what) => Message::Offered { id, what },
        Happened::Unoffered(what) => Message::Unoffered { id, what },
        Happened::ClockLow { left_ms } => Message::ClockLow { id, left_ms },
        Happened::Finished(outcome) => Message::Finished {
            id,
            outcome: outcome.into(),
        },
    }))
}
