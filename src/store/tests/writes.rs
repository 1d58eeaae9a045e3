use super::*;
use crate::game::{Absence, Now, Offer, Outcome, Reason, Status, Tick, Timestamp};
use crate::rules::Side;

#[tokio::test]
async fn the_writers_commits_are_synced_to_disk() {
    let fixture = Fixture::new().await;
    let setting = async |sql| {
        fixture
            .store
            .write(vec![Statement::new(sql)])
            .await
            .unwrap()
            .remove(0)
    };
    if fixture.is_sqlite() {
        assert_eq!(
            setting("PRAGMA synchronous").await.get(0),
            Ok(2_i64),
            "FULL"
        );
        assert_eq!(setting("PRAGMA journal_mode").await.get(0), Ok("wal"));
    } else {
        assert_eq!(setting("SHOW synchronous_commit").await.get(0), Ok("on"));
    }
    fixture.end().await;
}

#[tokio::test]
async fn a_claim_shuts_out_the_hold_before_it() {
    let fixture = Fixture::new().await;
    let (mut game, old) = fixture.game().await;
    let Ok(Claim::Ours(new)) = fixture.store.claim(game.id()).await else {
        panic!("not ours")
    };
    let end = Event::Ended(Outcome {
        winner: None,
        reason: Reason::Aborted,
    });
    assert_eq!(
        fixture.append(old, &mut game, a_move()).await,
        Err(Error::Fenced)
    );
    assert_eq!(
        fixture.append(old, &mut game, end).await,
        Err(Error::Fenced)
    );
    fixture
        .store
        .release(old, Some(Tick(0)), Absence::default())
        .await
        .unwrap();

    assert_eq!(fixture.append(new.hold, &mut game, a_move()).await, Ok(()));
    let playing = Filter::own(game.room.host, &[Status::Playing]);
    assert_eq!(
        fixture
            .store
            .list_games(&playing)
            .await
            .unwrap()
            .items
            .len(),
        1
    );
    assert_eq!(fixture.store.load(game.id()).await, Ok(Some(game)));
    fixture.end().await;
}

#[tokio::test]
async fn a_release_leaves_word_for_the_next_owner() {
    let fixture = Fixture::new().await;
    let ((game, hold), store) = (fixture.game().await, &fixture.store);
    let absence = Absence {
        host: Some(Tick(3)),
        guest: Some(Tick(4)),
    };
    store.release(hold, Some(Tick(500)), absence).await.unwrap();
    assert_eq!(store.due(Tick(499), 9).await, Ok(vec![]));
    assert_eq!(store.due(Tick(500), 9).await, Ok(vec![game.id()]));
    let Ok(Claim::Ours(claimed)) = store.claim(game.id()).await else {
        panic!("not ours")
    };
    assert_eq!(claimed.absence, absence);
    assert_eq!(store.due(Tick(500), 9).await, Ok(vec![]));
    assert_eq!(store.claim(chance::game_id()).await, Ok(Claim::NoSuchGame));
    fixture.end().await;
}

#[tokio::test]
async fn one_bad_write_fails_nobody_else_in_its_batch() {
    let fixture = Fixture::new().await;
    let ((mut a, hold_a), (mut b, hold_b)) = (fixture.game().await, fixture.game().await);
    let (mut copy, stale) = (b.clone(), Hold { epoch: 0, ..hold_b });
    // On this one thread all three are queued before the writer runs.
    let results = tokio::join!(
        fixture.append(hold_a, &mut a, a_move()),
        fixture.append(stale, &mut copy, a_move()),
        fixture.append(hold_b, &mut b, a_move()),
    );
    assert_eq!(results, (Ok(()), Err(Error::Fenced), Ok(())));
    for game in [a, b] {
        assert_eq!(fixture.store.load(game.id()).await, Ok(Some(game)));
    }
    fixture.end().await;
}

#[tokio::test]
async fn a_batch_of_any_size_is_stored_whole_or_not_at_all() {
    let fixture = Fixture::new().await;
    let mut connection = fixture.database.connect().await.unwrap();
    for size in [1, 2, 3, 4, 5, 63, 513, batch::LARGEST_BATCH] {
        let (game, hold) = fixture.game().await;
        let decision = |index: usize| Decision {
            at: Now {
                wall: Timestamp(index as i64),
                tick: Tick(7 * index as i64),
            },
            events: vec![a_move(); 1 + index % 3],
        };
        let decisions: Vec<_> = (0..size).map(decision).collect();
        let job = |(decision, seq): (&Decision, u32)| batch::Job {
            row: Some(batch::LogRow {
                hold,
                seq,
                at: decision.at,
                events: serde_json::to_string(&decision.events).unwrap(),
            }),
            statements: Vec::new(),
            reply: oneshot::channel().0,
        };
        let mut jobs: Vec<_> = decisions.iter().zip(game.seq + 1..).map(job).collect();
        let stored = async || fixture.store.decisions(game.id(), game.seq).await.unwrap();

        jobs[size - 1].row.as_mut().unwrap().hold.epoch -= 1;
        let refusal = batch::commit(&mut connection, &jobs).await.err().unwrap();
        assert_eq!(Error::of_write(&refusal), Error::Fenced);
        assert_eq!(stored().await, []);

        jobs[size - 1].row.as_mut().unwrap().hold = hold;
        batch::commit(&mut connection, &jobs).await.unwrap();
        assert_eq!(stored().await, decisions);
    }
    connection.close().await.unwrap();
    fixture.end().await;
}

#[tokio::test]
async fn logs_stay_whole_while_the_journal_is_filed() {
    let fixture = Fixture::new().await;
    let (games, rounds) = (200, journal::MOST_ROWS / 400 + 2);
    let play = async |_| {
        let (mut game, hold) = fixture.game().await;
        for _ in 0..rounds {
            let what = Offer::Draw;
            for event in [
                Event::Offered {
                    by: Side::White,
                    what,
                },
                Event::Declined(what),
            ] {
                fixture.append(hold, &mut game, event).await.unwrap();
            }
        }
        game
    };
    for game in futures_util::future::join_all((0..games).map(play)).await {
        assert_eq!(fixture.store.load(game.id()).await, Ok(Some(game)));
    }
    let unfiled = "SELECT (SELECT count(*) FROM decisions) - (SELECT count(*) FROM log)";
    let unfiled = fixture.store.read(Statement::new(unfiled)).await.unwrap();
    assert!(unfiled[0].get::<i64>(0).unwrap() < (journal::MOST_ROWS + games) as i64);
    fixture.end().await;
}

#[tokio::test]
async fn a_filing_that_fails_leaves_the_journal_whole() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::Sqlite(folder.path().join("games.db"));
    let _lock = database.lock_file().unwrap();
    let mut connection = database.connect().await.unwrap();
    connection.migrate().await.unwrap();
    let clashing = "
        INSERT INTO log VALUES (2, 1, 0, 0, '[]');
        INSERT INTO journal VALUES (1, 1, 0, 0, '[]'), (2, 1, 0, 0, '[]'), (3, 1, 0, 0, '[]')";
    connection.run(clashing).await.unwrap();

    connection.run(journal::FILE).await.unwrap_err();

    let count = Statement::new("SELECT (SELECT count(*) FROM log), count(*) FROM journal");
    let rows = connection.fetch_one(&count).await.unwrap();
    assert_eq!((rows.get(0), rows.get(1)), (Ok(1_i64), Ok(3_i64)));
}

#[tokio::test]
async fn a_revoked_token_is_told_from_a_good_one() {
    let fixture = Fixture::new().await;
    let (store, tokens) = (&fixture.store, ["good", "revoked"].map(TokenHash::of));
    let player = chance::player_id();
    for token in tokens {
        store.add_token(player, token).await.unwrap();
    }
    store.revoke(tokens[1]).await.unwrap();
    assert!(store.revoked_among(&tokens).await.unwrap() == tokens[1..]);
    fixture.end().await;
}
