//! Opening a room, finding one, and leaving them all.

use std::{pin::pin, sync::Arc};

use futures_util::TryStreamExt;

use super::Games;
use crate::computer::Level;
use crate::games::json::FirstChoice;
use crate::games::model::{
    Action, Code, Command, First, Game, GameId, Room, Secret, Settings, Status,
};
use crate::games::sql::Filter;
use crate::games::{Error, sql};
use crate::http::Address;
use crate::players::PlayerId;
use crate::random;

const MOST_WAITING_ROOMS: u32 = 20;

impl Games {
    /// With a `computer`, its game has started by the time that this returns.
    pub(in crate::games) async fn open_room(
        &self,
        host: PlayerId,
        settings: Settings,
        first: FirstChoice,
        computer: Option<Level>,
    ) -> Result<Game, Error> {
        let first = match first {
            FirstChoice::Lot => First::Lot(Secret::new(random::secret()?)),
            FirstChoice::Host => First::Host,
            FirstChoice::Guest => First::Guest,
        };
        let room = self.new_room(host, settings, first)?;
        let guest = computer.map(PlayerId::computer);
        if guest.is_some() {
            self.searches.check_room_for_a_game()?;
        }
        let is_capped = guest.is_none() && self.platform.limits.are_on;
        let first_decision = room.open(guest, self.platform.node.uptime.now().await?);
        // The game's own task stores it, with `sql::insert_game`.
        self.actors
            .create(first_decision, is_capped.then_some(MOST_WAITING_ROOMS))
            .await
    }

    fn new_room(&self, host: PlayerId, settings: Settings, first: First) -> Result<Room, Error> {
        self.new_games.check(&host)?;
        Ok(Room::new(
            GameId(random::id()),
            Code::new(rand::random()),
            host,
            settings,
            first,
        ))
    }

    pub(in crate::games) async fn find_code(
        &self,
        code: Code,
        asker: Address,
    ) -> Result<GameId, Error> {
        self.wrong_codes.check(&asker)?;
        sql::find_code(&self.platform.db, code)
            .await?
            .ok_or_else(|| {
                self.wrong_codes.spend(asker, 1);
                Error::NoSuchRoom
            })
    }

    /// Closes the player's rooms, resigns their games, and then deletes them.
    pub(in crate::games) async fn delete_player(&self, player: PlayerId) -> Result<(), Error> {
        // The games go first: if that fails, the token still works for another try.
        self.leave_all(player).await?;
        self.players.delete(player).await?;
        // Another device may have begun a game meanwhile. Should this fail, it ends by its deadline.
        let _ = self.leave_all(player).await;
        Ok(())
    }

    /// Rooms before games, since a room may start just as it is being cancelled.
    async fn leave_all(&self, player: PlayerId) -> Result<(), Error> {
        let resign = Command::Act {
            player,
            action: Action::Resign,
            version: None,
        };
        for (statuses, command) in [
            (&[Status::Waiting], Command::Cancel { player }),
            (&[Status::Playing], resign),
        ] {
            let mut ids = pin!(sql::all_ids(
                Arc::clone(&self.platform.db),
                Filter::own(player, statuses)
            ));
            while let Some(id) = ids.try_next().await? {
                // Any other refusal means that there is nothing left to leave.
                if let Err(error) = self.command(id, command.clone()).await
                    && error.is_transient()
                {
                    return Err(error);
                }
            }
        }
        Ok(())
    }
}
