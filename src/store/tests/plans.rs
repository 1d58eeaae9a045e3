//! No query may cost more as the history grows.

use super::*;
use crate::game::Status;
use sql::Arg;

async fn plan(fixture: &Fixture, statement: Statement) -> Vec<String> {
    let (explain, column) = if fixture.is_sqlite() {
        ("EXPLAIN QUERY PLAN", 3)
    } else {
        ("EXPLAIN", 0)
    };
    let mut explained = Statement::assembled(format!("{explain} {}", statement.sql.as_str()));
    explained.args = statement.args;
    let rows = fixture.store.read(explained).await.unwrap();
    rows.iter().map(|row| row.get(column).unwrap()).collect()
}

/// SQLite's journal is scanned by design: its length is bounded.
#[track_caller]
fn assert_no_scan(plan: &[String]) {
    let scans = [
        "SCAN games",
        "SCAN log",
        "SCAN players",
        "SCAN tokens",
        "Seq Scan",
    ];
    let is_scan = |step: &String| scans.iter().any(|scan| step.contains(scan));
    assert!(!plan.iter().any(is_scan), "{plan:#?}");
    let count = |what| plan.iter().filter(|step| step.contains(what)).count();
    assert_eq!(
        count("Index Cond"),
        count("Index Scan") + count("Index Only Scan"),
        "{plan:#?}"
    );
}

#[tokio::test]
async fn every_list_seeks_to_its_page_in_an_index() {
    let fixture = Fixture::new().await;
    // PostgreSQL plans by its statistics, and for an empty table any index is as good as another.
    let history = "INSERT INTO games (id, code, variant, is_public, host, guest, status, listed_at, epoch)
        SELECT md5(n::TEXT)::UUID, n, (ARRAY['encircle', 'koningsbord', 'copenhagen', 'fetlar', 'brandubh', 'tablut'])[1 + n % 6],
            n % 5 < 3,
            md5((n % 499)::TEXT)::UUID, md5((n % 503)::TEXT)::UUID,
            CASE n % 11 WHEN 0 THEN 'waiting' WHEN 1 THEN 'playing' ELSE 'finished' END, 1699999990000 + n, 1
        FROM generate_series(1, 5000) n";
    on_postgres(&fixture.database, history.into()).await;
    on_postgres(&fixture.database, "ANALYZE games".into()).await;
    let (me, other) = (Some(chance::player_id()), Some(chance::player_id()));
    let statuses: [&[Status]; 3] = [
        &[Status::Waiting],
        &[Status::Finished],
        &[Status::Playing, Status::Finished],
    ];
    for statuses in statuses {
        for variant in [None, Some(Variant::Encircle)] {
            for (player, viewer) in [(None, None), (None, me), (me, None), (me, me), (other, me)] {
                let after = "1700000000000_5".parse().ok();
                let statement = Filter {
                    statuses,
                    variant,
                    player,
                    viewer,
                    after,
                    limit: 20,
                }
                .statement();
                let ranges = statement.sql.as_str().matches(") head").count();
                let plan = plan(&fixture, statement).await;
                assert_no_scan(&plan);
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
    fixture.end().await;
}

#[tokio::test]
async fn loading_sweeping_and_starting_up_use_indexes() {
    let fixture = Fixture::new().await;
    for statement in [
        Statement::new(games::LOAD).bind(chance::game_id()).bind(0),
        Statement::new(games::DUE).bind(0).bind(10),
        lists::logs_of(&fixture.store.pool, &[1, 2]).unwrap(),
        Statement::new("SELECT id FROM games WHERE owner = $1").bind(1),
        Statement::new("SELECT id FROM games WHERE code = $1").bind("A"),
        Statement::new("SELECT player FROM tokens WHERE hash = $1").bind(Arg::Bytes(vec![0])),
    ] {
        assert_no_scan(&plan(&fixture, statement).await);
    }
    fixture.end().await;
}
