//! What a game's two players say to each other. It is kept beside the game, and is no part of its log.

pub(crate) mod sql;

use std::{sync::Arc, time::Duration};

use futures_util::StreamExt;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot};
use utoipa::ToSchema;

use super::Error;
use super::actor::{Actors, PendingAnswer};
use super::json::{Message, SideName};
use super::model::{Game, GameId, Refusal};
use crate::bus::JoinError;
use crate::clock::Timestamp;
use crate::db::Tx;
use crate::http::{Rate, Time};
use crate::platform::Platform;
use crate::players::{self, PersonalData, PlayerId, Players, admin, check_text};
use crate::rules::Side;

const TOPIC: &str = "chat";
const LONGEST_LINE: usize = 300;
/// For one player in one game.
const MOST_LINES: u32 = 100;
const MOST_WAITING: usize = 1024;

/// A page shows each of these in its reader's language.
pub(super) const PHRASES: [&str; 9] = [
    "Hello",
    "Good luck",
    "Have fun",
    "Good move",
    "Oops",
    "Well played",
    "Good game",
    "Thank you",
    "Goodbye",
];

pub(crate) const PERSONAL_DATA: PersonalData = PersonalData {
    name: "chat",
    erase: Some(sql::erase),
    export: |db, player| Box::pin(sql::export(db, player)),
};

#[derive(Clone, Copy, Serialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ChatMode {
    Free,
    Phrases,
    Off,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum ChatRefusal {
    #[error("this server has no chat")]
    ChatOff,
    #[error("this server allows only these phrases: {}", PHRASES.join(", "))]
    OnlyPhrases,
    #[error("one of you has turned off this game's chat")]
    ChatMuted,
    #[error("you have said the {most} lines that a player has in a game")]
    ChatFull { most: u32 },
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ChatLine {
    /// It rises with each line of a game.
    pub(crate) number: u32,
    #[schema(value_type = SideName)]
    by: Side,
    text: String,
    at: Time,
}

/// A player at their game.
#[derive(Clone, Copy)]
pub(super) struct Speaker {
    pub(super) game: GameId,
    pub(super) player: PlayerId,
    side: Side,
    pub(super) opponent: PlayerId,
}

/// What goes from node to node.
#[derive(Serialize, Deserialize)]
struct Said {
    game: GameId,
    number: u32,
    by: Side,
    text: String,
    at: Timestamp,
}

type Waiting = (Speaker, String, oneshot::Sender<Result<(), Error>>);

pub(super) struct Chat {
    platform: Arc<Platform>,
    pub(super) mode: ChatMode,
    rate: Rate<PlayerId>,
    /// One task stores all lines. So they keep their order, and no socket waits for one with a move in hand.
    queue: mpsc::Sender<Waiting>,
    /// Until [`Chat::relay`] takes it.
    queued: Mutex<Option<mpsc::Receiver<Waiting>>>,
}

impl Speaker {
    pub(super) fn at(game: &Game, player: PlayerId) -> Result<Self, Refusal> {
        let (side, opponent) = (
            game.side_of(player),
            game.players().find(|&other| other != player),
        );
        let (side, opponent) = side.zip(opponent).ok_or(Refusal::NotAPlayer)?;
        Ok(Self {
            game: game.id(),
            player,
            side,
            opponent,
        })
    }
}

impl Chat {
    pub(super) fn new(platform: Arc<Platform>, mode: ChatMode) -> Self {
        let (queue, queued) = mpsc::channel(MOST_WAITING);
        let on = platform.limits.are_on;
        Self {
            platform,
            mode,
            rate: Rate::new(on, "you are saying too much", 10, Duration::from_secs(2)),
            queue,
            queued: Mutex::new(Some(queued)),
        }
    }

    pub(super) fn say(&self, speaker: Speaker, text: &str) -> Result<PendingAnswer, Error> {
        let text = check_text("text", text, LONGEST_LINE)?;
        let phrase = PHRASES
            .into_iter()
            .find(|phrase| phrase.eq_ignore_ascii_case(&text));
        let text = match self.mode {
            ChatMode::Free => text,
            ChatMode::Phrases => phrase.ok_or(ChatRefusal::OnlyPhrases)?.to_owned(),
            ChatMode::Off => return Err(ChatRefusal::ChatOff.into()),
        };
        self.rate.check(&speaker.player)?;
        let (reply, stored) = oneshot::channel();
        self.queue
            .try_send((speaker, text, reply))
            .map_err(|_| Error::Unavailable)?;
        Ok(PendingAnswer(stored))
    }

    /// The future that this gives stores what is said here, and tells what is said at any node, until
    /// it is dropped.
    pub(super) async fn relay(
        &self,
        actors: Actors,
    ) -> Result<impl Future<Output = ()> + use<>, JoinError> {
        let mut heard = self.platform.bus.follow(TOPIC).await?;
        let (platform, mut queued) = (Arc::clone(&self.platform), self.queued.lock().take());
        let storing = async move {
            while let Some(queued) = &mut queued
                && let Some((speaker, text, reply)) = queued.recv().await
            {
                let said = platform
                    .db
                    .transaction(async |tx: &mut Tx| store(tx, speaker, text).await)
                    .await;
                let _ = reply.send(said.map(|said| platform.bus.publish(TOPIC, &said)));
            }
        };
        let telling = async move {
            while let Some(message) = heard.next().await {
                if let Some(Said {
                    game,
                    number,
                    by,
                    text,
                    at,
                }) = message.read()
                {
                    actors.tell_players(
                        game,
                        &Message::Said(ChatLine {
                            number,
                            by,
                            text,
                            at: Time(at),
                        }),
                    );
                }
            }
        };
        Ok(async {
            tokio::join!(storing, telling);
        })
    }

    pub(super) fn tidy(&self) {
        self.rate.tidy();
    }
}

async fn store(tx: &mut Tx, speaker: Speaker, text: String) -> Result<Said, Error> {
    let Speaker {
        game,
        player,
        side,
        opponent,
    } = speaker;
    // With both locked, their lines are numbered one at a time.
    if Players::lock_active(tx, &[player, opponent]).await?.len() < 2 {
        return Err(Refusal::NotAllowed("the other player has left for good").into());
    }
    if admin::lock(tx, player).await?.flags.muted {
        return Err(players::Refusal::Muted.into());
    }
    if Players::are_blocked_in(tx, player, opponent).await? {
        return Err(players::Refusal::Blocked.into());
    }
    if tx.finds(sql::mutes(game)).await? {
        return Err(ChatRefusal::ChatMuted.into());
    }
    let (last, own) = sql::last_and_own(tx, game, player).await?;
    if own >= MOST_LINES {
        return Err(ChatRefusal::ChatFull { most: MOST_LINES }.into());
    }
    let said = Said {
        game,
        number: last + 1,
        by: side,
        text,
        at: Timestamp::now(),
    };
    sql::insert(tx, player, &said).await?;
    Ok(said)
}
