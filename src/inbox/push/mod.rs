//! Web Push (RFC 8030): notices for a player who isn't looking.
//!
//! A subscription's endpoint and keys are secrets, so nothing here logs them.

mod config;
mod delivery;
mod key;
mod sql;
mod subscription;
mod wording;

use std::sync::Arc;

use tokio::sync::OnceCell;

pub(crate) use config::PushConfig;
pub(super) use subscription::SubscriptionRequest;

use crate::db::{self, Tx};
use crate::games::Games;
use crate::http::Problem;
use crate::platform::Platform;
use crate::players::{self, PersonalData, Players, SignedIn};
use key::Key;

pub(crate) const PERSONAL_DATA: PersonalData = PersonalData {
    name: "push",
    erase: Some(sql::erase),
    export: |db, player| {
        Box::pin(async move {
            let subscriptions = sql::subscriptions(db, player).await?;
            Ok(subscriptions.iter().map(|s| s.exported()).collect())
        })
    },
};

pub(crate) struct Push {
    platform: Arc<Platform>,
    players: Arc<Players>,
    games: Arc<Games>,
    config: PushConfig,
    key: OnceCell<Arc<Key>>,
}

impl Push {
    pub(crate) fn new(
        platform: Arc<Platform>,
        players: Arc<Players>,
        games: Arc<Games>,
        config: PushConfig,
    ) -> Self {
        let key = OnceCell::new();
        Self {
            platform,
            players,
            games,
            config,
            key,
        }
    }

    /// It is made on first use. Of two nodes that do so at once, one's is stored, and both use that.
    pub(super) async fn key(&self) -> Result<&Arc<Key>, db::Error> {
        let load = async || {
            let new = Key::new_secret();
            let store = async |tx: &mut Tx| sql::key_or_insert(tx, &new).await;
            Key::from_secret(&self.platform.db.transaction(store).await?).map(Arc::new)
        };
        self.key.get_or_try_init(load).await
    }

    pub(super) async fn subscribe(
        &self,
        me: &SignedIn,
        request: SubscriptionRequest,
        origin: Option<&str>,
    ) -> Result<(), Problem> {
        let subscription = request.check(&self.config, origin)?;
        let store = async |tx: &mut Tx| {
            Players::lock_signed_in(tx, me).await?;
            Ok::<_, players::Error>(sql::insert(tx, me, &subscription).await?)
        };
        Ok(self.platform.db.transaction(store).await?)
    }

    pub(super) async fn unsubscribe(&self, me: &SignedIn) -> Result<(), db::Error> {
        let delete = async |tx: &mut Tx| sql::delete_by_token(tx, me.token).await;
        self.platform.db.transaction(delete).await
    }
}
