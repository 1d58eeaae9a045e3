//! A socket after its hello: updates go out, actions come in.

use std::{pin::pin, time::Duration};

use serde_json::value::{RawValue, to_raw_value};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::line::{Close, Frame, Line};
use crate::actor::{Snapshot, Subscription, Update};
use crate::api::App;
use crate::api::address::Address;
use crate::api::limits::Place;
use crate::api::sessions::Session;
use crate::game::{Game, GameId, Phase, PlayerId, Refusal};
use crate::wire::{ErrorCode, Incoming, Message, Problem, Request};

/// A socket that was silent for one of these is pinged; after `MOST_SILENT` in a row it is closed,
/// which finds a dead peer within a minute.
const HEARTBEAT: Duration = Duration::from_secs(11);
const MOST_SILENT: u8 = 4;
const RESUBSCRIBE: Duration = Duration::from_millis(300);

pub(super) struct Visitor {
    pub(super) game: GameId,
    pub(super) address: Address,
    pub(super) signed_in: Option<(PlayerId, Session, Place<PlayerId>)>,
    /// Fires when the token is revoked or the server stops.
    pub(super) closing: CancellationToken,
}

pub(super) struct Seat<'a> {
    app: &'a App,
    line: &'a mut Line,
    visitor: &'a Visitor,
    /// `None` while the game can't be reached. The socket stays open, and keeps trying.
    subscription: Option<Subscription>,
    subscribed_at: Instant,
    silent_beats: u8,
}

impl<'a> Seat<'a> {
    pub(super) fn new(app: &'a App, line: &'a mut Line, visitor: &'a Visitor) -> Self {
        Self {
            app,
            line,
            visitor,
            subscription: None,
            subscribed_at: Instant::now(),
            silent_beats: 0,
        }
    }

    pub(super) async fn serve(&mut self) -> Close {
        let Err(close) = self.try_serve().await;
        close
    }

    async fn try_serve(&mut self) -> Result<std::convert::Infallible, Close> {
        let mut closing = pin!(self.visitor.closing.cancelled());
        let mut heartbeat = pin!(sleep(HEARTBEAT));
        Box::pin(self.subscribe()).await?;
        loop {
            self.pass_on_updates().await?;
            self.line.flush().await?;
            tokio::select! {
                biased;
                () = &mut closing => {
                    self.pass_on_updates().await?;
                    let stopping = self.app.stopping.is_cancelled();
                    return Err(if stopping { Close::Restarting } else { Close::WrongToken });
                }
                () = &mut heartbeat => {
                    heartbeat.as_mut().reset(Instant::now() + HEARTBEAT);
                    Box::pin(self.beat()).await?;
                }
                update = next_update(&mut self.subscription, self.subscribed_at) => match update {
                    Some(update) => self.pass_on(update).await?,
                    None => Box::pin(self.subscribe()).await?,
                },
                frame = self.line.receive() => {
                    self.silent_beats = 0;
                    self.read(frame?).await?;
                }
            }
        }
    }

    fn player(&self) -> Option<PlayerId> {
        self.visitor.signed_in.as_ref().map(|(player, ..)| *player)
    }

    async fn beat(&mut self) -> Result<(), Close> {
        self.silent_beats += 1;
        match self.silent_beats {
            1 => Ok(()),
            2..=MOST_SILENT => self.line.queue_ping().await,
            _ => Err(Close::Silent),
        }
    }

    async fn subscribe(&mut self) -> Result<(), Close> {
        if self.app.cluster.as_ref().is_some_and(|c| c.is_stranded()) {
            let why = "this node is cut off from the others; connect again";
            return Err(Close::TryLater(why.into()));
        }
        (self.subscription, self.subscribed_at) = (None, Instant::now());
        match self
            .app
            .games
            .subscribe(self.visitor.game, self.player())
            .await
        {
            Ok(subscription) => self.subscription = Some(subscription),
            Err(problem) if problem.code == ErrorCode::Unavailable => {}
            Err(problem) => return Err(problem.into()),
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
            Update::Text(json) => self.line.queue(json).await,
            Update::State(snapshot) => Box::pin(self.show(&snapshot)).await,
        }
    }

    async fn show(&mut self, Snapshot { game, json }: &Snapshot) -> Result<(), Close> {
        if let Phase::Closed = game.phase {
            return Err(Close::RoomClosed);
        }
        let json = match json.get_or_try_init(|| render(self.app, game)).await {
            Ok(json) => json,
            // Later updates would make no sense without this one.
            Err(problem) if problem.code == ErrorCode::Unavailable => {
                self.subscription = None;
                return Ok(());
            }
            Err(problem) => return Err(problem.into()),
        };
        let message = match game.play() {
            None => Message::Waiting { room: json },
            Some(_) => Message::State {
                you: self.player().and_then(|id| game.side_of(id)),
                game: json,
            },
        };
        self.line.queue_message(&message).await
    }

    async fn read(&mut self, frame: Frame) -> Result<(), Close> {
        let (incoming, r#ref) = match frame {
            Frame::Control => return Ok(()),
            Frame::Binary => (
                Err(ErrorCode::BadRequest.because("send JSON in text frames")),
                None,
            ),
            Frame::Text(text) => Incoming::read(text.as_bytes()),
        };
        let allowed = match self.player() {
            Some(player) => self.app.limits.actions.check(&player),
            None => self.app.limits.requests.check(&self.visitor.address),
        };
        let result = match allowed.and(incoming) {
            Ok(Incoming::Ping) => return self.line.queue_message(&Message::Pong).await,
            Ok(Incoming::Hello { .. }) => Err(ErrorCode::BadRequest.because("say hello only once")),
            Ok(Incoming::Act(request)) => self.act(request).await?,
            Err(problem) => Err(problem),
        };
        let message = match (&result, r#ref.as_deref()) {
            (Ok(()), None) => return Ok(()),
            (Ok(()), Some(r#ref)) => Message::Ack { r#ref },
            (Err(problem), r#ref) => Message::Error {
                code: problem.code,
                detail: &problem.detail,
                r#ref,
            },
        };
        self.line.queue_message(&message).await
    }

    /// Passes on whatever the action caused, so that its answer comes after.
    async fn act(&mut self, request: Request) -> Result<Result<(), Problem>, Close> {
        if self.subscription.is_none() {
            Box::pin(self.subscribe()).await?;
        }
        let result = match (self.player(), &self.subscription) {
            (None, _) => Err(Refusal::NotAPlayer.into()),
            (_, None) => Err(Problem::unavailable()),
            (Some(player), Some(subscription)) => match self.app.limits.allow(request.by(player)) {
                Ok(command) => subscription.command(command).await,
                Err(problem) => Err(problem),
            },
        };
        self.app.metrics.count_action(result.as_ref().err());
        self.pass_on_updates().await?;
        if self
            .subscription
            .as_ref()
            .is_some_and(|s| s.updates.is_closed())
        {
            Box::pin(self.subscribe()).await?;
            self.pass_on_updates().await?;
        }
        Ok(result)
    }
}

/// `None` when it is time to subscribe again.
async fn next_update(subscription: &mut Option<Subscription>, tried: Instant) -> Option<Update> {
    if let Some(subscription) = subscription {
        return subscription.updates.recv().await;
    }
    Box::pin(sleep_until(tried + RESUBSCRIBE)).await;
    None
}

async fn render(app: &App, game: &Game) -> Result<Box<RawValue>, Problem> {
    let json = match game.play() {
        None => to_raw_value(&app.room_view(game).await?),
        Some(_) => to_raw_value(&app.game_view(game).await?),
    };
    json.map_err(|_| Problem::internal())
}
