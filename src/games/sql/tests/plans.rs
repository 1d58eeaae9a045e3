//! No query may cost more as the history grows.

use super::*;
use crate::db::testing::statements_of;
use crate::games::model::{Absence, Offer};
use crate::rules::{Side, Variant};

/// PostgreSQL plans by its statistics, and for an empty table any index is as good as another.
async fn database_with_a_history() -> TestDb {
    let test = TestDb::new().await;
    let history = "INSERT INTO games (id, code, variant, is_public, host, guest, status, listed_at, epoch, rated)
        SELECT md5(n::TEXT)::UUID, n, (ARRAY['encircle', 'koningsbord', 'copenhagen', 'fetlar', 'brandubh', 'tablut'])[1 + n % 6],
            n % 5 < 3,
            md5((n % 499)::TEXT)::UUID, md5((n % 503)::TEXT)::UUID,
            CASE n % 11 WHEN 0 THEN 'waiting' WHEN 1 THEN 'playing' ELSE 'finished' END, 1699999990000 + n, 1, n % 7 < 2
        FROM generate_series(1, 5000) n";
    test.on_postgres(history).await;
    test.on_postgres("ANALYZE games").await;
    test
}

#[tokio::test]
async fn a_players_rated_games_are_found_among_no_others() {
    let test = database_with_a_history().await;
    let filter = Filter {
        rated: Some(true),
        ..Filter::own(PlayerId(random::id()), &[Status::Finished])
    };
    let statement = filter.statement(&test.db);
    let plan = test.plan(&statement).await;
    let seeks = plan.iter().filter(|step| step.contains("games_rated_by_"));
    assert_eq!(
        seeks.count(),
        statement.text().matches(") head").count(),
        "{plan:#?}"
    );
    test.end().await;
}

#[tokio::test]
async fn every_list_seeks_to_its_page_in_an_index() {
    let test = database_with_a_history().await;
    let (me, other) = (Some(PlayerId(random::id())), Some(PlayerId(random::id())));
    let statuses: [&[Status]; 3] = [
        &[Status::Waiting],
        &[Status::Finished],
        &[Status::Playing, Status::Finished],
    ];
    let askers = [
        (None, Role::Either, None),
        (None, Role::Either, me),
        (me, Role::Either, None),
        (me, Role::Either, me),
        (other, Role::Either, me),
        (other, Role::Host, me),
        (me, Role::Guest, me),
        (me, Role::Against(other.unwrap()), me),
    ];
    for statuses in statuses {
        for variant in [None, Some(Variant::Encircle)] {
            for (player, role, viewer) in askers {
                let after = "1700000000000_5".parse().ok();
                let statement = Filter {
                    statuses,
                    variant,
                    player,
                    role,
                    rated: None,
                    tournament: None,
                    viewer,
                    after,
                    limit: 20,
                }
                .statement(&test.db);
                let ranges = statement.text().matches(") head").count();
                let plan = test.plan(&statement).await;
                assert_eq!(test.assert_no_scans(&[statement]).await, 1);
                assert!(
                    !plan.iter().any(|step| step.contains("Filter:")),
                    "{plan:#?}"
                );
                let seeks = |step: &&String| {
                    let by_index = step.contains("SEARCH games") || step.contains("Index Cond");
                    by_index
                        && step.contains("listed_at")
                        && step.contains("variant")
                        && (player.is_none() || step.contains("host") || step.contains("guest"))
                };
                assert_eq!(plan.iter().filter(seeks).count(), ranges, "{plan:#?}");
            }
        }
    }
    test.end().await;
}

#[tokio::test]
async fn every_statement_in_the_life_of_a_game_uses_an_index() {
    let (test, node) = database_with_a_node().await;
    let db = &*test.db;
    let life = async {
        let (mut room, token) = new_game(db, node, None).await;
        let host = room.room.host;
        db.transaction(async |tx| waiting_rooms(tx, host).await)
            .await
            .unwrap();
        waiting_host(db, room.id()).await.unwrap();
        scores::scores(db, &[host]).await.unwrap();
        find_code(db, room.room.code).await.unwrap();
        append(db, token, &mut room, Event::Closed).await.unwrap();

        let (mut game, token) = started_game(db, node).await;
        list(db, &Filter::own(game.room.host, &[Status::Playing]))
            .await
            .unwrap();
        let (by, what) = (Side::White, Offer::Rematch);
        for event in [ABORTED, Event::Offered { by, what }] {
            append(db, token, &mut game, event).await.unwrap();
        }
        release(db, token, None, Absence::default()).await.unwrap();
        due(db, NOW.tick, 10).await.unwrap();
        claim(db, game.id(), node, NOW.tick).await.unwrap();
        mark_opened(db, token).await.unwrap();
        set_aside(db, token, NOW.tick).await.unwrap();
        load(db, game.id(), Queue::Reads).await.unwrap();
        review(db, game.id()).await.unwrap();
        // A restart frees the games of the run before.
        Node::join(Arc::clone(&test.db), Mode::Single)
            .await
            .unwrap();
    };
    let mut statements = statements_of(life).await;
    // These two tables have a row or a few, and the page of a list has a test of its own.
    let others = [" uptime", " nodes", ") head"];
    statements.retain(|statement| !others.iter().any(|other| statement.text().contains(other)));
    let checked = test.assert_no_scans(&statements).await;
    assert!(checked >= 20, "only {checked} statements were seen");
    test.end().await;
}
