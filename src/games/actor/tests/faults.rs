//! Faults that no client can bring about or see.

use std::{sync::Arc, time::Duration};

use tokio::time::{sleep, timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::bus::Bus;
use crate::db::testing::TestDb;
use crate::games::Error;
use crate::games::actor::mail::Mail;
use crate::games::actor::{Actors, Services, Subscription, Update};
use crate::games::announcer::Announcer;
use crate::games::model::{Action, Command, Game, GameId, Offer, Timeouts, fixtures};
use crate::games::searches::{Priority, SearchError, Searches};
use crate::http::Limits;
use crate::jobs::Jobs;
use crate::metrics::Metrics;
use crate::node::{Mode, Node};
use crate::platform::Platform;
use crate::players::{PlayerId, Players};
use crate::random;

const PATIENCE: Duration = Duration::from_secs(40);

struct Fixture {
    games: Actors,
    host: PlayerId,
    guest: PlayerId,
    _database: TestDb,
}

impl Fixture {
    async fn open(retire_after: Duration) -> Self {
        let (test, metrics) = (TestDb::on(None).await, Arc::new(Metrics::new().unwrap()));
        let node = Arc::new(
            Node::join(Arc::clone(&test.db), Mode::Single)
                .await
                .unwrap(),
        );
        tokio::spawn(Arc::clone(&node).keep_beating());
        let platform = Arc::new(Platform {
            db: Arc::clone(&test.db),
            node,
            bus: Arc::new(Bus::local()),
            jobs: Jobs::new(Arc::clone(&test.db), Arc::clone(&metrics)),
            limits: Limits::new(false),
            metrics,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        });
        let players = Arc::new(Players::new(Arc::clone(&platform), &[], false));
        let timeouts = Timeouts {
            first_move: PATIENCE,
            absence: PATIENCE,
        };
        let games = Actors::new(Services {
            searches: Arc::new(Searches::start(1, platform.metrics.searches.clone()).unwrap()),
            announcer: Announcer::new(Arc::clone(&players), timeouts).0,
            players,
            platform,
            timeouts,
            retire_after,
        });
        Self {
            games,
            host: PlayerId(random::id()),
            guest: PlayerId(random::id()),
            _database: test,
        }
    }

    async fn start_game(&self) -> GameId {
        let room = fixtures::room(self.host);
        let now = self
            .games
            .0
            .services
            .platform
            .node
            .uptime
            .now()
            .await
            .unwrap();
        let created = self.games.create(room.open(Some(self.guest), now));
        created.await.unwrap().id()
    }

    async fn act(&self, id: GameId, player: PlayerId, action: Action) -> Result<Game, Error> {
        let command = Command::Act {
            player,
            action,
            version: None,
        };
        self.games.command(id, command).await
    }

    async fn offer_draw(&self, id: GameId) -> Result<Game, Error> {
        self.act(id, self.host, Action::Offer(Offer::Draw)).await
    }

    async fn decline_draw(&self, id: GameId) -> Result<Game, Error> {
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
    let fixture = Fixture::open(PATIENCE).await;
    let (broken, sound) = (fixture.start_game().await, fixture.start_game().await);
    let before = fixture.offer_draw(broken).await.unwrap();
    let watching = fixture
        .games
        .subscribe(broken, None, Duration::ZERO)
        .await
        .unwrap();
    let bystander = fixture
        .games
        .subscribe(sound, None, Duration::ZERO)
        .await
        .unwrap();

    fixture.games.0.post(broken, Mail::Panic).unwrap();
    let queued_behind = fixture.decline_draw(broken).await.unwrap();

    assert_eq!(queued_behind.seq, before.seq + 1);
    drain(watching).await;
    fixture.offer_draw(sound).await.unwrap();
    assert!(!bystander.updates.is_closed());
    let metrics = fixture.games.0.services.platform.metrics.render();
    assert!(metrics.contains("kingsboard_errors_total{kind=\"game\"} 1\n"));
}

#[tokio::test]
async fn a_game_that_keeps_panicking_leaves_memory_until_it_is_asked_for() {
    let fixture = Fixture::open(PATIENCE * 2).await;
    let id = fixture.start_game().await;
    for _ in 0..2 {
        fixture.games.0.post(id, Mail::Panic).unwrap();
    }
    let refusal = fixture.offer_draw(id).await.err().unwrap();
    assert!(matches!(refusal, Error::Faulty));
    fixture.empties().await;
    fixture.offer_draw(id).await.unwrap();
}

#[tokio::test]
async fn a_subscription_that_is_never_read_ends_instead_of_growing() {
    let fixture = Fixture::open(PATIENCE).await;
    let id = fixture.start_game().await;
    let unread = fixture
        .games
        .subscribe(id, None, Duration::ZERO)
        .await
        .unwrap();
    let host = fixture.host;
    for _ in 0..150 {
        fixture
            .act(id, host, Action::Move("d1-d2".into()))
            .await
            .unwrap();
        fixture
            .act(id, host, Action::Offer(Offer::Takeback))
            .await
            .unwrap();
        fixture
            .act(id, fixture.guest, Action::Accept(Offer::Takeback))
            .await
            .unwrap();
    }
    assert_eq!(drain(unread).await.len(), 256);
}

#[tokio::test]
async fn games_that_are_left_and_games_that_never_were_leave_nothing_in_the_registry() {
    let fixture = Fixture::open(Duration::ZERO).await;
    let id = fixture.start_game().await;
    let subscription = fixture
        .games
        .subscribe(id, Some(fixture.host), Duration::ZERO)
        .await
        .unwrap();
    let refusal = fixture
        .offer_draw(GameId(random::id()))
        .await
        .err()
        .unwrap();
    assert!(matches!(refusal, Error::NoSuchRoom));
    assert!(!fixture.games.0.is_empty());
    drop(subscription);
    fixture.empties().await;
}

#[tokio::test]
async fn a_rematch_against_the_computer_is_refused_while_it_is_too_busy() {
    let mut fixture = Fixture::open(PATIENCE).await;
    fixture.guest = PlayerId::computer(1.try_into().unwrap());
    let id = fixture.start_game().await;
    fixture.act(id, fixture.host, Action::Resign).await.unwrap();
    let searches = &fixture.games.0.services.searches;
    let endless = |_| {
        let search = searches.submit(Priority::Live, None, |stop| {
            while !stop() {
                std::thread::sleep(Duration::from_millis(1));
            }
        });
        search.unwrap()
    };
    let backlog: Vec<_> = (0..100).map(endless).collect();
    let rematch = || fixture.act(id, fixture.host, Action::Offer(Offer::Rematch));
    assert!(matches!(
        rematch().await,
        Err(Error::Search(SearchError::Busy))
    ));
    drop(backlog);
    while searches.check_room_for_a_game().is_err() {
        sleep(Duration::from_millis(10)).await;
    }
    rematch().await.unwrap();
}
