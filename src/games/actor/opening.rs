//! How a game's task comes by its game: it creates it, or claims and loads it.

use std::sync::Arc;

use super::interruptions::Interruptions;
use super::mail::{Inbox, NewGame};
use super::mirror::Mirror;
use super::owner::Owner;
use super::registry::Registry;
use crate::db::{self, Tx, WriteToken};
use crate::games::model::{Absence, GameId, Offers};
use crate::games::sql::{self, Claim, Claimed};
use crate::games::{Error, admission};
use crate::platform::Platform;
use crate::threads::Queue;

pub(super) struct Opening<'r> {
    pub(super) registry: &'r Arc<Registry>,
    /// Set as soon as the game is ours, so that it can be given up after a failure.
    pub(super) token: &'r mut Option<WriteToken>,
    pub(super) interruptions: &'r mut Interruptions,
}

pub(super) enum Role<'r> {
    Owner(Box<Owner<'r>>),
    Mirror(Box<Mirror<'r>>),
    /// Another node has the game, and nobody here is asking for it.
    Unwanted,
    SetAside,
    NoSuchGame,
}

impl<'r> Opening<'r> {
    /// This is the task's work and not the request's, so that a game that was stored has a task even
    /// if the client left or the database's answer was lost.
    pub(super) async fn create(self, new: Box<NewGame>) -> Result<Role<'r>, db::Error> {
        let services = &self.registry.services;
        let Platform {
            db, node, limits, ..
        } = &*services.platform;
        let inserting = async |tx: &mut Tx| {
            admission::check(tx, &new.game, limits.are_on).await?;
            Ok(sql::insert_game(tx, &new.decision, Some(node.id)).await?)
        };
        let token = match db.transaction(inserting).await {
            Ok(token) => *self.token.insert(token),
            // It may have been stored all the same, which the next run finds out.
            Err(Error::Db(error)) if error.is_transient() => return Err(error),
            Err(error) => {
                let _ = new.reply.send(Err(error));
                return Ok(Role::NoSuchGame);
            }
        };
        services
            .announcer
            .announce(&new.game, &new.decision, Offers::default());
        let _ = new.reply.send(Ok(()));
        let claimed = Claimed {
            token,
            absence: Absence::default(),
            orphaned_at: None,
        };
        Ok(Role::Owner(Box::new(
            Owner::open(self.registry, new.game, claimed, self.interruptions).await?,
        )))
    }

    pub(super) async fn open(self, id: GameId, inbox: &Inbox) -> Result<Role<'r>, db::Error> {
        let Platform { db, node, .. } = &*self.registry.services.platform;
        let turn = self.registry.opening.acquire().await;
        // In an outage the whole queue is refused at once.
        let now = node.uptime.now().await?;
        Ok(match sql::claim(db, id, node.id, now.tick).await? {
            Claim::SetAside => Role::SetAside,
            Claim::NoSuchGame => Role::NoSuchGame,
            Claim::Theirs(_) if inbox.is_empty() => Role::Unwanted,
            Claim::Theirs(owner) => Role::Mirror(Box::new(
                Mirror::open(self.registry, id, owner, self.interruptions).await?,
            )),
            Claim::Ours(claimed) => {
                *self.token = Some(claimed.token);
                let game = sql::load_existing(db, id, Queue::Play).await?;
                drop(turn);
                Role::Owner(Box::new(
                    Owner::open(self.registry, game, claimed, self.interruptions).await?,
                ))
            }
        })
    }
}
