//! Faults that no client can bring about or see.

use std::{sync::Arc, time::Duration};

use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use crate::actor::mail::Mail;
use crate::actor::{Games, Services, Subscription, Update};
use crate::chance;
use crate::game::{Action, Command, Game, GameId, Offer, PlayerId, Timeouts};
use crate::metrics::Metrics;
use crate::searches::Searches;
use crate::store::{Database, Mode, Store};
use crate::wire::{ErrorCode, Problem};

const PATIENCE: Duration = Duration::from_secs(40);

struct Hall {
    games: Games,
    host: PlayerId,
    guest: PlayerId,
    _folder: TempDir,
}

impl Hall {
    async fn open(retire_after: Duration) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let metrics = Arc::new(Metrics::new().unwrap());
        let database = Database::Sqlite(folder.path().join("games.db"));
        let store = Store::open(&database, Mode::Alone, None, Arc::clone(&metrics));
        let games = Games::new(Services {
            store: Arc::new(store.await.unwrap().0),
            searches: Arc::new(Searches::start(1, metrics.searches.clone()).unwrap()),
            metrics,
            peers: None,
            timeouts: Timeouts {
                first_move: PATIENCE,
                absence: PATIENCE,
            },
            retire_after,
        });
        Self {
            games,
            host: chance::player_id(),
            guest: chance::player_id(),
            _folder: folder,
        }
    }

    async fn start_game(&self) -> GameId {
        let room = super::room(self.host);
        let now = self.games.0.services.store.uptime.now().await.unwrap();
        let created = self.games.create(room.open(Some(self.guest), now), None);
        created.await.unwrap().unwrap().id()
    }

    async fn act(&self, id: GameId, player: PlayerId, action: Action) -> Result<Game, Problem> {
        let command = Command::Act {
            player,
            action,
            version: None,
        };
        self.games.command(id, command).await
    }

    async fn offer_draw(&self, id: GameId) -> Result<Game, Problem> {
        self.act(id, self.host, Action::Offer(Offer::Draw)).await
    }

    async fn decline_draw(&self, id: GameId) -> Result<Game, Problem> {
        self.act(id, self.guest, Action::Decline(Offer::Draw)).await
    }

    async fn empties(&self) {
        let emptying = async {
            while !self.games.0.is_empty() {
                sleep(Duration::from_millis(10)).await;
            }
        };
        timeout(PATIENCE, emptying).await.unwrap();
    }
}

/// Reads a subscription to its end.
async fn drain(mut subscription: Subscription) -> Vec<Update> {
    let mut updates = Vec::new();
    while let Some(update) = timeout(PATIENCE, subscription.updates.recv())
        .await
        .unwrap()
    {
        updates.push(update);
    }
    updates
}

#[tokio::test]
async fn a_game_that_panics_goes_on_from_its_log_and_no_other_notices() {
    let hall = Hall::open(PATIENCE).await;
    let (broken, sound) = (hall.start_game().await, hall.start_game().await);
    let before = hall.offer_draw(broken).await.unwrap();
    let watching = hall.games.subscribe(broken, None).await.unwrap();
    let bystander = hall.games.subscribe(sound, None).await.unwrap();

    hall.games.0.post(broken, Mail::Panic).unwrap();
    let queued_behind = hall.decline_draw(broken).await.unwrap();

    assert_eq!(queued_behind.seq, before.seq + 1);
    drain(watching).await;
    hall.offer_draw(sound).await.unwrap();
    assert!(!bystander.updates.is_closed());
    let metrics = hall.games.0.services.metrics.render();
    assert!(metrics.contains("kingsboard_errors_total{kind=\"game\"} 1\n"));
}

#[tokio::test]
async fn a_game_that_keeps_panicking_leaves_memory_until_it_is_asked_for() {
    let hall = Hall::open(PATIENCE * 2).await;
    let id = hall.start_game().await;
    for _ in 0..2 {
        hall.games.0.post(id, Mail::Panic).unwrap();
    }
    let refusal = hall.offer_draw(id).await.err().unwrap();
    assert_eq!(refusal.code, ErrorCode::Internal);
    hall.empties().await;
    hall.offer_draw(id).await.unwrap();
}

#[tokio::test]
async fn a_subscription_that_is_never_read_ends_instead_of_growing() {
    let hall = Hall::open(PATIENCE).await;
    let id = hall.start_game().await;
    let unread = hall.games.subscribe(id, None).await.unwrap();
    for _ in 0..150 {
        hall.offer_draw(id).await.unwrap();
        hall.decline_draw(id).await.unwrap();
    }
    assert_eq!(drain(unread).await.len(), 256);
}

#[tokio::test]
async fn games_that_are_left_and_games_that_never_were_leave_nothing_in_the_registry() {
    let hall = Hall::open(Duration::ZERO).await;
    let id = hall.start_game().await;
    let subscription = hall.games.subscribe(id, Some(hall.host)).await.unwrap();
    let refusal = hall.offer_draw(chance::game_id()).await.err().unwrap();
    assert_eq!(refusal.code, ErrorCode::NotFound);
    assert!(!hall.games.0.is_empty());
    drop(subscription);
    hall.empties().await;
}
