//! Opening a room, finding and joining one, and leaving them all.

use std::{pin::pin, sync::Arc};

use futures_util::TryStreamExt;

use super::{Games, new_room};
use crate::computer::Level;
use crate::games::json::FirstChoice;
use crate::games::model::{
    Code, Command, First, Game, GameId, MatchPart, Nonce, Policy, Secret, Settings, Status,
};
use crate::games::sql::{Filter, Role};
use crate::games::{Error, sql};
use crate::http::Address;
use crate::players::{Player, PlayerId, Refusal};
use crate::random;

/// Who gets the second seat of a new room.
pub(in crate::games) enum Guest {
    Anyone,
    Invitee(PlayerId),
    /// Its game starts at once.
    Computer(Level),
}

impl Games {
    pub(in crate::games) async fn open_room(
        &self,
        host: PlayerId,
        settings: Settings,
        first: FirstChoice,
        guest: Guest,
        is_match: bool,
    ) -> Result<Game, Error> {
        let first = match first {
            FirstChoice::Lot => First::Lot(Secret::new(random::secret()?)),
            FirstChoice::Host => First::Host,
            FirstChoice::Guest => First::Guest,
        };
        self.new_games.check(&host)?;
        let mut room = new_room(host, settings, first);
        room.match_part = is_match.then_some(MatchPart {
            id: room.id,
            mark: None,
        });
        let seated = match guest {
            Guest::Anyone => None,
            Guest::Invitee(invitee) if invitee == host || invitee.level().is_some() => {
                return Err(Error::BadInvitee);
            }
            Guest::Invitee(invitee) => {
                self.invitations.check(&(host, invitee))?;
                room.policy = Policy::invitation(&room.settings, invitee);
                None
            }
            Guest::Computer(level) => {
                self.searches.check_room_for_a_game()?;
                Some(PlayerId::computer(level))
            }
        };
        let first_decision = room.open(seated, self.platform.node.uptime.now().await?);
        // The game's own task stores it, with `sql::insert_game`.
        self.actors.create(first_decision).await
    }

    pub(crate) async fn join(
        &self,
        id: GameId,
        guest: &Player,
        nonce: Nonce,
    ) -> Result<Game, Error> {
        let player = guest.id;
        if let Some((host, is_rated)) = sql::waiting_host(&self.platform.db, id).await? {
            if is_rated {
                guest.check_has_account()?;
            }
            if self.players.are_blocked(host, player).await? {
                return Err(Refusal::Blocked.into());
            }
        }
        self.command(id, Command::Join { player, nonce }).await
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

    /// Has `player` cancel or decline every invitation between the two.
    pub(crate) async fn close_invitations(
        &self,
        player: PlayerId,
        other: PlayerId,
    ) -> Result<(), Error> {
        self.close_rooms(player, Role::Against(other)).await
    }

    /// Rooms before games, since a room may start just as it is being cancelled.
    pub(crate) async fn leave_all(&self, player: PlayerId) -> Result<(), Error> {
        self.close_rooms(player, Role::Either).await?;
        let (playing, leave) = (
            Filter::own(player, &[Status::Playing]),
            [Command::Leave { player }],
        );
        self.command_all(playing, &leave).await?;
        // The end of a match's first game starts its second.
        self.command_all(playing, &leave).await
    }

    async fn close_rooms(&self, player: PlayerId, role: Role) -> Result<(), Error> {
        let rooms = Filter {
            role,
            ..Filter::own(player, &[Status::Waiting])
        };
        // A room takes the one from its host, and the other from its invitee.
        let commands = [Command::Cancel { player }, Command::Decline { player }];
        self.command_all(rooms, &commands).await
    }

    async fn command_all(&self, filter: Filter, commands: &[Command]) -> Result<(), Error> {
        let mut ids = pin!(sql::all_ids(Arc::clone(&self.platform.db), filter));
        while let Some(id) = ids.try_next().await? {
            for command in commands {
                self.command_if_needed(id, command.clone()).await?;
            }
        }
        Ok(())
    }
}
