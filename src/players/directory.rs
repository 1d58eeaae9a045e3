//! Finding other players, and following or blocking them.

use super::credentials::Username;
use super::sql::accounts::{self, Among};
use super::sql::relations;
use super::{Error, Player, PlayerId, Players, Refusal, Relation};
use crate::db::{self, Tx};
use crate::http::Page;

/// Of each kind, for one player.
pub(super) const MOST_RELATIONS: u32 = 1000;

/// Which accounts to list.
pub(crate) struct Search {
    /// How their usernames begin.
    pub(crate) prefix: String,
    pub(crate) bot: Option<bool>,
    pub(crate) online: Option<bool>,
    /// The last of the page before.
    pub(crate) after: Option<Username>,
    pub(crate) limit: u8,
}

impl Players {
    /// By id or username.
    pub(crate) async fn find(&self, text: &str) -> Result<Player, Error> {
        super::admin::find(&self.platform.db, text).await
    }

    /// In the order of their usernames.
    pub(crate) async fn search(&self, search: &Search) -> Result<Page<Player>, db::Error> {
        let prefix = search.prefix.trim().to_ascii_lowercase();
        let after = search.after.as_ref().map(Username::key).unwrap_or_default();
        if !prefix.chars().all(Username::may_hold) {
            return Ok(Page::default());
        }
        let among = match search.online {
            None => Among::All,
            Some(true) => Among::Only(self.presence.online(search.bot)),
            Some(false) => Among::AllBut(self.presence.online(search.bot)),
        };
        let (db, rows) = (&self.platform.db, u32::from(search.limit) + 1);
        let found = accounts::search(db, &prefix, &after, search.bot, among, rows).await?;
        let cursor = |last: &Player| last.username.clone().unwrap_or_default();
        Ok(Page::cut(found, search.limit, cursor))
    }

    /// A block also ends any following between the two.
    pub(crate) async fn relate(
        &self,
        me: PlayerId,
        relation: Relation,
        other: PlayerId,
    ) -> Result<(), Error> {
        if other == me || other.level().is_some() {
            return Err(Error::NotAnotherPerson);
        }
        let relate = async |tx: &mut Tx| {
            Self::lock_both(tx, me, other).await?;
            match relation {
                Relation::Block => relations::end_following(tx, me, other).await?,
                Relation::Follow if Self::are_blocked_in(tx, me, other).await? => {
                    return Err(Error::Refused(Refusal::Blocked));
                }
                Relation::Follow => {}
            }
            let most = MOST_RELATIONS;
            if relations::insert_and_count(tx, me, relation, other).await? > most.into() {
                return Err(Refusal::ListFull { most }.into());
            }
            Ok(())
        };
        self.platform.db.transaction(relate).await
    }

    pub(crate) async fn unrelate(
        &self,
        me: PlayerId,
        relation: Relation,
        other: PlayerId,
    ) -> Result<(), db::Error> {
        let delete = async |tx: &mut Tx| relations::delete(tx, me, relation, other).await;
        self.platform.db.transaction(delete).await
    }

    /// Those whom `me` follows or blocks, in the order of their ids.
    pub(crate) async fn related(
        &self,
        me: PlayerId,
        relation: Relation,
        after: Option<PlayerId>,
        limit: u8,
    ) -> Result<Page<Player>, db::Error> {
        let rows = u32::from(limit) + 1;
        let found = relations::list(&self.platform.db, me, relation, after, rows).await?;
        Ok(Page::cut(found, limit, |last| last.id.0.to_string()))
    }

    /// Those of `others` whom `me` follows or blocks.
    pub(crate) async fn relations_with(
        &self,
        me: PlayerId,
        others: &[PlayerId],
    ) -> Result<Vec<(Relation, PlayerId)>, db::Error> {
        relations::among(&self.platform.db, me, others).await
    }

    /// Whether either has blocked the other.
    pub(crate) async fn are_blocked(&self, a: PlayerId, b: PlayerId) -> Result<bool, db::Error> {
        let blocks = self.platform.db.read(relations::blocks_between(a, b));
        Ok(!blocks.await?.is_empty())
    }

    /// The same. It holds until `tx` ends if one of the two is locked.
    pub(crate) async fn are_blocked_in(
        tx: &mut Tx,
        a: PlayerId,
        b: PlayerId,
    ) -> Result<bool, db::Error> {
        Ok(!tx.fetch(relations::blocks_between(a, b)).await?.is_empty())
    }
}
