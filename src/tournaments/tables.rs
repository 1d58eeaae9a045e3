//! A tournament's standings and pairings, worked out once for each change however many people watch.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{sync::OnceCell, time::Instant};
use uuid::Uuid;

use super::model::{Pairing, Standing, Tournament, standings};
use super::sql;
use crate::db::Error;
use crate::platform::Platform;

const KEPT_FOR: Duration = Duration::from_secs(60);

pub(super) struct Table {
    pub(super) standings: Vec<Standing>,
    pub(super) pairings: Vec<Pairing>,
}

#[derive(Default)]
pub(super) struct Tables(Mutex<HashMap<Uuid, Kept>>);

struct Kept {
    version: u32,
    used_at: Instant,
    table: Arc<OnceCell<Arc<Table>>>,
}

impl Tables {
    /// At least as new as `tournament`.
    pub(super) async fn of(
        &self,
        tournament: &Tournament,
        platform: &Platform,
    ) -> Result<Arc<Table>, Error> {
        let Platform { db, metrics, .. } = platform;
        let compute = async || {
            // Pairings first, so that none names a player who isn't among the entrants.
            let pairings = sql::pairings(db, tournament.id).await?;
            let entrants = db
                .read_as(sql::entrants(tournament.id), sql::entrant)
                .await?;
            metrics.standings_computed.increment(1);
            Ok(Arc::new(Table {
                standings: standings(&entrants, &pairings),
                pairings,
            }))
        };
        self.cell(tournament)
            .get_or_try_init(compute)
            .await
            .cloned()
    }

    fn cell(&self, &Tournament { id, version, .. }: &Tournament) -> Arc<OnceCell<Arc<Table>>> {
        let (mut all, used_at) = (self.0.lock(), Instant::now());
        let current = all.remove(&id).filter(|kept| kept.version >= version);
        let (version, table) = current.map_or_else(
            || (version, Arc::default()),
            |kept| (kept.version, kept.table),
        );
        all.insert(
            id,
            Kept {
                version,
                used_at,
                table: Arc::clone(&table),
            },
        );
        table
    }

    pub(super) fn tidy(&self) {
        self.0
            .lock()
            .retain(|_, kept| kept.used_at.elapsed() < KEPT_FOR);
    }
}
