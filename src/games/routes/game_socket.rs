//! A socket after its hello: updates go out, actions come in.

use std::{collections::VecDeque, pin::pin, time::Duration};

use serde_json::value::{RawValue, to_raw_value};
use tokio::time::{Instant, sleep, sleep_until};

use crate::games::actor::{PendingAnswer, Snapshot, Subscription, Update};
use crate::games::chat::Speaker;
use crate::games::json::{ActionRequest, Incoming, Message};
use crate::games::model::{Game, GameId, Phase, Refusal, Status};
use crate::games::{Error, Games};
use crate::http::socket::{Close, Connection, Frame, HEARTBEAT, MOST_SILENT};
use crate::http::{Address, ErrorCode, Problem, Usage};
use crate::players::{PlayerId, SocketUser};
use crate::threads::Queue;

const RESUBSCRIBE: Duration = Duration::from_millis(300);
/// A smaller change in the round trip is noise, and not worth waking the game for.
const ROUND_TRIP_STEP: Duration = Duration::from_millis(5);
/// The most of a round trip that is given back for each move.
const LONGEST_ROUND_TRIP: Duration = Duration::from_millis(500);

pub(super) struct Visitor {
    pub(super) game: GameId,
    pub(super) address: Address,
    pub(super) user: SocketUser,
    pub(super) watch_host: bool,
}

pub(super) struct GameSocket<'a> {
    games: &'a Games,
    connection: &'a mut Connection,
    visitor: &'a Visitor,
    /// `None` while the game can't be reached. The socket stays open, and keeps trying.
    subscription: Option<Subscription>,
    subscribed_at: Instant,
    silent_beats: u8,
    round_trip: Duration,
    /// The actions that have yet to be answered, each with its `ref`: one, or a move behind another.
    pending: VecDeque<(PendingAnswer, Option<String>)>,
    last_sent_a_move: bool,
    /// `None` for a spectator, and until the game starts.
    speaker: Option<Speaker>,
    /// As `pending`, for lines of chat. No action waits for these.
    pending_chat: VecDeque<(PendingAnswer, Option<String>)>,
}

impl<'a> GameSocket<'a> {
    pub(super) fn new(
        games: &'a Games,
        connection: &'a mut Connection,
        visitor: &'a Visitor,
    ) -> Self {
        Self {
            games,
            connection,
            visitor,
            subscription: None,
            subscribed_at: Instant::now(),
            silent_beats: 0,
            round_trip: Duration::ZERO,
            pending: VecDeque::new(),
            last_sent_a_move: false,
            speaker: None,
            pending_chat: VecDeque::new(),
        }
    }

    pub(super) async fn serve(&mut self) -> Close {
        let Err(close) = self.try_serve().await;
        close
    }

    async fn try_serve(&mut self) -> Result<std::convert::Infallible, Close> {
        let mut closing = pin!(self.visitor.user.closing.cancelled());
        let mut heartbeat = pin!(sleep(HEARTBEAT));
        Box::pin(self.subscribe()).await?;
        // Ahead of the state, so that the pong comes ahead of the first move.
        if self.player().is_some() {
            self.connection.queue_ping().await?;
        }
        loop {
            self.pass_on_updates().await?;
            self.connection.flush().await?;
            tokio::select! {
                biased;
                () = &mut closing => {
                    Box::pin(self.answer_all()).await?;
                    self.pass_on_updates().await?;
                    return Err(Box::pin(self.games.players.why_closing(&self.visitor.user)).await);
                }
                () = &mut heartbeat => {
                    heartbeat.as_mut().reset(Instant::now() + HEARTBEAT);
                    Box::pin(self.beat()).await?;
                }
                Some((result, r#ref)) = next_answer(&mut self.pending) => self.answer_action(result, r#ref).await?,
                Some((result, r#ref)) = next_answer(&mut self.pending_chat) => {
                    self.answer(result.map_err(Problem::from), r#ref).await?;
                }
                update = next_update(&mut self.subscription, self.subscribed_at) => match update {
                    Some(update) => self.pass_on(update).await?,
                    None => Box::pin(self.subscribe()).await?,
                },
                frame = self.connection.receive() => {
                    self.silent_beats = 0;
                    self.read(frame?).await?;
                }
            }
        }
    }

    fn player(&self) -> Option<PlayerId> {
        self.visitor.user.player
    }

    /// A player's socket is pinged each time, to measure its round trip, and any other once it is silent.
    async fn beat(&mut self) -> Result<(), Close> {
        self.silent_beats += 1;
        match self.silent_beats {
            1 if self.player().is_none() => Ok(()),
            ..=MOST_SILENT => self.connection.queue_ping().await,
            _ => Err(Close::Silent),
        }
    }

    async fn subscribe(&mut self) -> Result<(), Close> {
        if self.games.platform.bus.is_stranded() {
            return Err(Close::Stranded);
        }
        (self.subscription, self.subscribed_at) = (None, Instant::now());
        match self
            .games
            .actors
            .subscribe(self.visitor.game, self.player(), self.round_trip)
            .await
        {
            Ok(subscription) => self.subscription = Some(subscription),
            Err(error) if error.is_transient() => {}
            Err(error) => return Err(Problem::from(error).into()),
        }
        Ok(())
    }

    async fn pass_on_updates(&mut self) -> Result<(), Close> {
        while let Some(update) = self
            .subscription
            .as_mut()
            .and_then(|s| s.updates.try_recv())
        {
            self.pass_on(update).await?;
        }
        Ok(())
    }

    async fn pass_on(&mut self, update: Update) -> Result<(), Close> {
        match update {
            Update::Text(json) => self.connection.queue(json).await,
            Update::HostPresent(present) if self.visitor.watch_host => {
                self.connection
                    .queue(Message::Host { present }.to_json().into())
                    .await
            }
            Update::HostPresent(_) => Ok(()),
            Update::GameOver => {
                self.connection.set_usage(Usage::Watching);
                Ok(())
            }
            Update::State(snapshot) => Box::pin(self.show(&snapshot)).await,
        }
    }

    async fn show(&mut self, Snapshot { game, json }: &Snapshot) -> Result<(), Close> {
        if let Phase::Closed { .. } = game.phase {
            return Err(Close::RoomClosed);
        }
        self.speaker = self.player().and_then(|id| Speaker::at(game, id).ok());
        let has_seat = self.speaker.is_some();
        self.connection.set_usage(match game.status() {
            Status::Playing if has_seat => Usage::Playing,
            _ => Usage::Watching,
        });
        let queue = if has_seat { Queue::Play } else { Queue::Reads };
        let json = match json
            .get_or_try_init(|| render(self.games, game, queue))
            .await
        {
            Ok(json) => json,
            // Later updates would make no sense without this one.
            Err(error) if error.is_transient() => {
                self.subscription = None;
                return Ok(());
            }
            Err(error) => return Err(Problem::from(error).into()),
        };
        if !has_seat {
            self.games.count_read(self.visitor.address, game.length());
        }
        let message = match game.play() {
            None => Message::Waiting { room: json },
            Some(_) => Message::State {
                you: self.player().and_then(|id| game.side_of(id)),
                game: json,
            },
        };
        self.connection.queue(message.to_json().into()).await
    }

    async fn read(&mut self, frame: Frame) -> Result<(), Close> {
        let (incoming, r#ref) = match frame {
            Frame::Control => return Ok(()),
            Frame::Pong(round_trip) => {
                self.set_round_trip(round_trip);
                return Ok(());
            }
            Frame::Binary => (
                Err(ErrorCode::BadRequest.because("send JSON in text frames")),
                None,
            ),
            Frame::Text(text) => Incoming::read(text.as_bytes()),
        };
        let allowed = match self.player() {
            Some(player) => self.games.players.actions.check(&player),
            None => self
                .games
                .platform
                .limits
                .requests
                .check(&self.visitor.address),
        };
        let incoming = allowed.map_err(Problem::from).and(incoming);
        // Messages are dealt with one at a time. But a move must not wait, on its player's clock, until
        // their own offer is stored.
        let is_move = matches!(&incoming, Ok(Incoming::Act(request)) if request.is_move());
        if !self.pending.is_empty() && (!is_move || self.last_sent_a_move) {
            Box::pin(self.answer_all()).await?;
        }
        match incoming {
            Ok(Incoming::Act(request)) => match self.send(request) {
                Ok(answer) => {
                    self.pending.push_back((answer, r#ref));
                    self.last_sent_a_move = is_move;
                    Ok(())
                }
                Err(error) => Box::pin(self.answer_action(Err(error), r#ref)).await,
            },
            Ok(Incoming::Say(text)) => match self.say(&text) {
                Ok(answer) => {
                    self.pending_chat.push_back((answer, r#ref));
                    Ok(())
                }
                Err(error) => self.answer(Err(error.into()), r#ref).await,
            },
            Ok(Incoming::Ping) => {
                let paused = self.games.platform.node.uptime.running().is_none();
                let pong = Message::Pong { paused };
                self.connection.queue(pong.to_json().into()).await
            }
            Ok(Incoming::Hello(_)) => {
                self.answer(
                    Err(ErrorCode::BadRequest.because("say hello only once")),
                    r#ref,
                )
                .await
            }
            Err(problem) => self.answer(Err(problem), r#ref).await,
        }
    }

    fn say(&self, text: &str) -> Result<PendingAnswer, Error> {
        self.games
            .chat
            .say(self.speaker.ok_or(Refusal::NotAPlayer)?, text)
    }

    fn set_round_trip(&mut self, measured: Duration) {
        let measured = measured.min(LONGEST_ROUND_TRIP);
        if measured.abs_diff(self.round_trip) >= ROUND_TRIP_STEP {
            self.round_trip = measured;
            if let Some(subscription) = &self.subscription {
                subscription.set_round_trip(measured);
            }
        }
    }

    /// Also without a subscription, since the game must learn that a move came even if it can't take it.
    fn send(&self, request: ActionRequest) -> Result<PendingAnswer, Error> {
        let command = request.by(self.player().ok_or(Refusal::NotAPlayer)?);
        self.games.check_limits(&command)?;
        let (game, subscription) = (self.visitor.game, self.subscription.as_ref());
        self.games
            .actors
            .command_from_socket(game, command, self.round_trip, subscription)
    }

    async fn answer_all(&mut self) -> Result<(), Close> {
        while let Some((result, r#ref)) = next_answer(&mut self.pending).await {
            self.answer_action(result, r#ref).await?;
        }
        Ok(())
    }

    /// Passes on whatever the action caused, so that its answer comes after.
    async fn answer_action(
        &mut self,
        result: Result<(), Error>,
        r#ref: Option<String>,
    ) -> Result<(), Close> {
        let result = result.map_err(Problem::from);
        let refusal = result.as_ref().err().map(|problem| problem.code.name());
        self.games.platform.metrics.count_action(refusal);
        self.pass_on_updates().await?;
        if self
            .subscription
            .as_ref()
            .is_none_or(|s| s.updates.is_closed())
        {
            Box::pin(self.subscribe()).await?;
            self.pass_on_updates().await?;
        }
        self.answer(result, r#ref).await
    }

    async fn answer(
        &mut self,
        result: Result<(), Problem>,
        r#ref: Option<String>,
    ) -> Result<(), Close> {
        let message = match (&result, r#ref.as_deref()) {
            (Ok(()), None) => return Ok(()),
            (Ok(()), Some(r#ref)) => Message::Ack { r#ref },
            (Err(problem), r#ref) => Message::Error {
                code: problem.code,
                detail: &problem.detail,
                cause: problem.cause.as_deref(),
                r#ref,
            },
        };
        self.connection.queue(message.to_json().into()).await
    }
}

/// `None` at once if nothing is pending.
async fn next_answer(
    pending: &mut VecDeque<(PendingAnswer, Option<String>)>,
) -> Option<(Result<(), Error>, Option<String>)> {
    let result = pending.front_mut()?.0.get().await;
    Some((result, pending.pop_front()?.1))
}

/// `None` when it is time to subscribe again.
async fn next_update(subscription: &mut Option<Subscription>, tried: Instant) -> Option<Update> {
    if let Some(subscription) = subscription {
        return subscription.updates.recv().await;
    }
    Box::pin(sleep_until(tried + RESUBSCRIBE)).await;
    None
}

async fn render(games: &Games, game: &Game, queue: Queue) -> Result<Box<RawValue>, Error> {
    match game.play() {
        None => Ok(to_raw_value(&games.room_view(game).await?)?),
        Some(_) => games.game_view(game, queue).await,
    }
}
