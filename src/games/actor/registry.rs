//! Finds each game's task, and starts one where there is none.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;

use super::links::Links;
use super::mail::{Inbox, Mail, NewGame};
use super::queue::{self, Sender};
use super::{Services, supervisor};
use crate::games::Error;
use crate::games::model::GameId;

/// Room for every spectator of a large game to arrive at once. It is allocated as it fills.
const INBOX: u32 = 16_384;

/// When thousands of games need loading, after a restart or a node's death, they wait their turn
/// here. At the database they would time out, try again, and starve each other.
const OPENING_AT_ONCE: usize = 16;

type Mailboxes = HashMap<GameId, Sender<Mail>>;

pub(super) struct Registry {
    pub(super) services: Services,
    /// `None` once the server is stopping. Mail is sent, and a mailbox removed, only under this
    /// lock, so none is lost to a task that is just retiring.
    mailboxes: Mutex<Option<Mailboxes>>,
    tasks: TaskTracker,
    pub(super) opening: Semaphore,
    pub(super) links: Links,
}

impl Registry {
    pub(super) fn new(services: Services) -> Self {
        Self {
            services,
            mailboxes: Mutex::new(Some(HashMap::new())),
            tasks: TaskTracker::new(),
            opening: Semaphore::new(OPENING_AT_ONCE),
            links: Links::default(),
        }
    }

    pub(super) fn create(self: &Arc<Self>, new_game: NewGame) -> Result<(), Error> {
        let (mut mailboxes, id) = (self.mailboxes.lock(), new_game.game.id());
        let mailboxes = mailboxes.as_mut().ok_or(Error::Unavailable)?;
        mailboxes.insert(id, self.spawn(id, Some(Box::new(new_game))));
        Ok(())
    }

    pub(super) fn post(self: &Arc<Self>, id: GameId, mail: Mail) -> Result<(), Error> {
        let mut mailboxes = self.mailboxes.lock();
        let mailboxes = mailboxes.as_mut().ok_or(Error::Unavailable)?;
        let mailbox = mailboxes.entry(id).or_insert_with(|| self.spawn(id, None));
        mailbox.send(mail).map_err(|_| Error::Unavailable)
    }

    /// Sees to it that the game has an owner.
    pub(super) fn wake(self: &Arc<Self>, id: GameId) {
        if let Some(mailboxes) = &mut *self.mailboxes.lock() {
            mailboxes.entry(id).or_insert_with(|| self.spawn(id, None));
        }
    }

    /// False if the game is here and its inbox is full.
    pub(super) fn post_if_present(&self, id: GameId, mail: Mail) -> bool {
        let mailboxes = self.mailboxes.lock();
        let mailbox = mailboxes.as_ref().and_then(|all| all.get(&id));
        mailbox.is_none_or(|mailbox| mailbox.send(mail).is_ok())
    }

    /// False if any inbox is full.
    pub(super) fn post_to_all(&self, mail: impl Fn() -> Mail) -> bool {
        let mailboxes = self.mailboxes.lock();
        let mailboxes = mailboxes.iter().flat_map(HashMap::values);
        mailboxes
            .filter(|mailbox| mailbox.send(mail()).is_err())
            .count()
            == 0
    }

    /// Forgets the game's task, unless mail has come for it.
    pub(super) fn remove_if_idle(&self, id: GameId, inbox: &Inbox) -> bool {
        let mut mailboxes = self.mailboxes.lock();
        let idle = inbox.is_empty();
        if idle && let Some(mailboxes) = &mut *mailboxes {
            mailboxes.remove(&id);
        }
        idle
    }

    #[cfg(test)]
    pub(super) fn is_empty(&self) -> bool {
        self.tasks.is_empty() && self.mailboxes.lock().iter().all(HashMap::is_empty)
    }

    pub(super) async fn close(&self) {
        self.mailboxes.lock().take();
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn spawn(self: &Arc<Self>, id: GameId, new_game: Option<Box<NewGame>>) -> Sender<Mail> {
        let (mailbox, inbox) = queue::bounded(INBOX);
        let task = supervisor::run(Arc::clone(self), id, inbox, new_game);
        self.tasks.spawn(task);
        mailbox
    }
}
