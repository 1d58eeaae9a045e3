//! Games that a higher feature creates in a transaction of its own, with both players seated.

use super::Games;
use crate::clock::Now;
use crate::db::{Error, Tx};
use crate::games::model::{Code, Decision, First, Game, GameId, Offers, Room, Settings};
use crate::games::sql::{self, NewRows};
use crate::players::PlayerId;
use crate::random;

pub(crate) struct Starting {
    decision: Decision,
    game: Game,
}

/// A casual room, with a new id and code.
pub(crate) fn new_room(host: PlayerId, settings: Settings, first: First) -> Room {
    Room::new(
        GameId(random::id()),
        Code::new(rand::random()),
        host,
        settings,
        first,
    )
}

impl Starting {
    pub(crate) fn new(room: Room, guest: PlayerId, now: Now) -> Result<Self, Error> {
        let decision = room.open(Some(guest), now);
        Ok(Self {
            game: Game::create(&decision)?,
            decision,
        })
    }

    pub(crate) fn id(&self) -> GameId {
        self.game.id()
    }

    /// Call [`Games::begin`] once `tx` is committed. After a crash in between, the sweeper finds them.
    pub(crate) async fn insert(tx: &mut Tx, games: &[Self]) -> Result<(), Error> {
        let rows = games
            .iter()
            .map(|new| NewRows::of(&new.decision, &new.game, None));
        let rows = rows.collect::<Result<_, _>>()?;
        sql::insert_games(tx, rows).await.map(drop)
    }
}

impl Games {
    /// Tells the players of games that were just stored, and gives each game an owner.
    pub(crate) fn begin(&self, games: &[Starting]) {
        for Starting { decision, game } in games {
            self.announcer.announce(game, decision, Offers::default());
            self.actors.wake(game.id());
        }
    }
}
