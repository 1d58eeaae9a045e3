//! Lone decisions stored in place. These run on SQLite, whatever the other tests run on.

use std::path::Path;

use futures_util::FutureExt;

use super::*;
use crate::game::Offer;
use crate::rules::Side;
use crate::store::shortcut::{self, Shortcut};
use crate::threads;

fn with_stand_in(test: impl AsyncFnOnce(InPlace)) {
    let (runtime, in_place) = threads::with_stand_in(threads::runtime()).unwrap();
    runtime.block_on(test(in_place));
}

fn path_of(fixture: &Fixture) -> &Path {
    let Database::Sqlite(path) = &fixture.database else {
        panic!("not SQLite")
    };
    path
}

fn first_move(game: &Game, hold: Hold) -> LogRow {
    LogRow {
        hold,
        seq: game.seq + 1,
        at: game.created,
        events: serde_json::to_string(&[a_move()]).unwrap(),
    }
}

async fn stored(fixture: &Fixture, game: &Game) -> Vec<Decision> {
    fixture.store.decisions(game.id(), game.seq).await.unwrap()
}

#[tokio::test]
async fn its_commits_are_synced_to_disk() {
    let fixture = Fixture::open(None, None).await;
    let connection = shortcut::open(path_of(&fixture)).unwrap();
    let setting = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    assert_eq!(setting("synchronous"), Ok(2), "FULL");
    assert_eq!(setting("fullfsync"), Ok(1));
}

#[test]
fn it_stores_a_row_only_for_the_games_owner() {
    with_stand_in(async |in_place| {
        let fixture = Fixture::open(None, None).await;
        let mut shortcut = Shortcut::new(path_of(&fixture), in_place);
        let (game, hold) = fixture.game().await;

        let stale = first_move(&game, Hold { epoch: 0, ..hold });
        assert!(!shortcut.append(&stale).await.unwrap());
        assert_eq!(stored(&fixture, &game).await, []);

        assert!(shortcut.append(&first_move(&game, hold)).await.unwrap());
        let (at, events) = (game.created, vec![a_move()]);
        assert_eq!(stored(&fixture, &game).await, [Decision { at, events }]);
    });
}

#[test]
fn it_passes_a_row_on_if_it_cannot_open_the_file() {
    with_stand_in(async |in_place| {
        let fixture = Fixture::open(None, None).await;
        let missing = path_of(&fixture).with_file_name("missing.db");
        let (game, hold) = fixture.game().await;
        let mut shortcut = Shortcut::new(&missing, in_place);
        assert!(!shortcut.append(&first_move(&game, hold)).await.unwrap());
        assert!(!missing.exists());
    });
}

#[test]
fn a_locked_database_is_an_outage_after_which_it_works_again() {
    with_stand_in(async |in_place| {
        let fixture = Fixture::open(None, None).await;
        let mut shortcut = Shortcut::new(path_of(&fixture), in_place);
        let (game, hold) = fixture.game().await;
        let row = first_move(&game, hold);
        let mut other = fixture.database.connect().await.unwrap();

        other.begin().await.unwrap();
        let error = shortcut.append(&row).await.unwrap_err();
        assert_eq!(Error::of_write(&error), Error::Unavailable);
        assert!(error.to_string().contains("database is locked"), "{error}");

        other.run("ROLLBACK").await.unwrap();
        assert!(shortcut.append(&row).await.unwrap());
        assert_eq!(stored(&fixture, &game).await.len(), 1);
    });
}

#[test]
fn a_row_that_was_given_up_on_is_shut_out_by_a_claim_and_others_go_round_it() {
    with_stand_in(async |in_place| {
        let fixture = Fixture::open(None, None).await;
        let mut shortcut = Shortcut::new(path_of(&fixture), in_place);
        let (game, old) = fixture.game().await;
        let new = first_move(
            &game,
            Hold {
                epoch: old.epoch + 1,
                ..old
            },
        );
        let mut claim = fixture.database.connect().await.unwrap();
        claim
            .run("BEGIN IMMEDIATE; UPDATE games SET epoch = epoch + 1")
            .await
            .unwrap();

        assert!(
            shortcut
                .append(&first_move(&game, old))
                .now_or_never()
                .is_none()
        );
        assert!(!shortcut.append(&new).await.unwrap());

        claim.run("COMMIT").await.unwrap();
        let once_free = async {
            while !shortcut.append(&new).await.unwrap() {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), once_free)
            .await
            .unwrap();
        assert_eq!(stored(&fixture, &game).await.len(), 1);
    });
}

/// The trigger is on the writer's usual connection alone, so what is stored took the shortcut.
#[test]
fn the_writer_takes_it_only_after_a_quick_commit_and_leaves_one_file() {
    const REFUSE: &str = "
        CREATE TEMP TABLE closed (n CONSTRAINT usual CHECK (false));
        CREATE TEMP TRIGGER refuse BEFORE INSERT ON journal BEGIN INSERT INTO closed VALUES (1); END";
    const SLOW: &str = "
        WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted LIMIT 50000)
        SELECT max(n) FROM counted";
    with_stand_in(async |in_place| {
        let fixture = Fixture::open(None, Some(in_place)).await;
        let (mut game, hold) = fixture.game().await;
        let write = async |sql| {
            fixture
                .store
                .write(vec![Statement::new(sql)])
                .await
                .unwrap()
        };
        let usual = Err(Error::Refused("CHECK constraint failed: usual".into()));
        write(REFUSE).await;

        // Each refusal is a commit with no sync, which only a busy machine makes slow.
        for tries in 0.. {
            let result = fixture.append(hold, &mut game, a_move()).await;
            if result.is_ok() {
                break;
            }
            assert!(result == usual && tries < 1000, "{result:?}");
        }
        write(SLOW).await;
        let offer = Event::Offered {
            by: Side::White,
            what: Offer::Draw,
        };
        assert_eq!(fixture.append(hold, &mut game, offer).await, usual);
        assert_eq!(fixture.store.load(game.id()).await, Ok(Some(game)));

        let log = path_of(&fixture).with_extension("db-wal");
        assert!(log.exists());
        fixture.store.close().await;
        fixture.writing.finish().await;
        assert!(!log.exists());
    });
}
