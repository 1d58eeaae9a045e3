//! The computer's review of a game. The build is slow, so the games are short and soon decided.

use super::*;

/// Each king has one square left, and white fills neither.
const ONE_SQUARE_EACH: &str = "k6/rg5/7/7/7/byp4/1Kr4 w";
const BLUNDER: &str = "b1-a1/r@g4";
const PUNISHMENT: &str = "a7-b7/r@b1";

/// The game, and the path of its review.
async fn blundered(server: &Server) -> (Table, String) {
    let table = Table::new(server, with(encircle(), json!({"start": ONE_SQUARE_EACH}))).await;
    let played = table.first.act(&table.id, moving(BLUNDER, 0)).await;
    played.expect(200);
    let path = format!("/games/{}/review", table.id);
    (table, path)
}

async fn lost(server: &Server) -> (Table, String) {
    let (table, path) = blundered(server).await;
    let played = table.second.act(&table.id, moving(PUNISHMENT, 1)).await;
    played.expect(200);
    (table, path)
}

/// Changes the database while no server has it.
async fn behind_its_back(server: &mut Server, script: &str) {
    server.kill().await;
    server.database.connect().await.run(script).await;
    server.restart().await;
}

#[tokio::test]
async fn a_review_waits_for_the_end_and_blames_whoever_resigned() {
    let server = Server::start().await;
    let (table, path) = blundered(&server).await;
    let me = &table.first;
    me.get(&path).await.refused(409, "not_allowed");
    let progress = me.get(&format!("{path}/progress")).await;
    progress.refused(409, "not_allowed");
    let attempt = json!({"ply": 1, "move": BLUNDER});
    let attempt = me.post(&format!("{path}/attempts"), attempt).await;
    attempt.refused(409, "not_allowed");

    me.act(&table.id, action("resign")).await.expect(200);
    assert_eq!(me.get(&path).await.expect(200)["turning_point"], 1);
}

#[tokio::test]
async fn a_review_marks_the_blunder_and_is_computed_once_and_kept() {
    let mut server = Server::start().await;
    let (table, path) = lost(&server).await;
    let (me, progress) = (&table.first, format!("{path}/progress"));
    assert_eq!(
        me.get(&progress).await.expect(200),
        json!({"done": 0, "total": 2})
    );

    let (review, shared) = tokio::join!(me.get(&path), table.second.get(&path));
    assert_eq!(shared.text, review.text);
    assert_eq!(review.expect(200)["turning_point"], 1);
    let items = &review.json()["items"];
    let reason = json!({"kind": "missed_win", "count": 1});
    assert_has(
        &items[0],
        json!({"ply": 1, "move": BLUNDER, "verdict": "blunder", "score": -1.0, "reason": reason}),
    );
    assert!(text(&items[0]["best"]).ends_with("@b7"));
    assert_has(
        &items[1],
        json!({"ply": 2, "verdict": null, "score": -1.0, "reason": null}),
    );
    assert_eq!(
        me.get(&progress).await.expect(200),
        json!({"done": 2, "total": 2})
    );

    // A review that was worked out again would lack this mark.
    let mark = "UPDATE reviews SET items = replace(items, 'blunder', 'mistake')";
    behind_its_back(&mut server, mark).await;
    assert_eq!(
        server.visitor().get(&path).await.text,
        review.text.replace("blunder", "mistake")
    );
}

#[tokio::test]
async fn an_older_computers_review_is_worked_out_afresh_and_a_newer_ones_is_kept() {
    let mut server = Server::start().await;
    let (table, path) = lost(&server).await;
    let review = table.first.get(&path).await.expect(200);
    let engine = review["engine"].as_u64().unwrap();
    let made_by = |other: u64| {
        let marked = "replace(items, 'blunder', 'mistake')";
        format!(
            r#"UPDATE reviews SET items = replace({marked}, '"engine":{engine}', '"engine":{other}')"#
        )
    };

    behind_its_back(&mut server, &made_by(engine - 1)).await;
    let progress = server.visitor().get(&format!("{path}/progress")).await;
    assert_eq!(progress.expect(200)["done"], 0);
    assert_eq!(server.visitor().get(&path).await.expect(200), review);

    // This changes the version only if the new review was stored.
    behind_its_back(&mut server, &made_by(engine + 1)).await;
    let newer = server.visitor().get(&path).await.expect(200);
    assert_eq!(newer["engine"], engine + 1);
    assert_eq!(newer["items"][0]["verdict"], "mistake");
}

#[tokio::test]
async fn a_try_at_a_better_move_is_judged() {
    let server = Server::start().await;
    let (_, path) = lost(&server).await;
    let (visitor, path) = (server.visitor(), format!("{path}/attempts"));
    let attempt =
        async |ply: i64, play: &str| visitor.post(&path, json!({"ply": ply, "move": play})).await;
    for winning in ["b1-a1/r@b7", "b1-a1/p@b7"] {
        assert_eq!(
            attempt(1, winning).await.expect(200),
            json!({"good": true, "score": 1.0, "reason": null})
        );
    }
    for losing in [BLUNDER, "b1-a1/y@f5"] {
        assert_eq!(
            attempt(1, losing).await.expect(200),
            json!({"good": false, "score": -1.0, "reason": {"kind": "missed_win", "count": 1}})
        );
    }
    for illegal in ["b1-c1/r@b7", PUNISHMENT, "x"] {
        attempt(1, illegal).await.refused(422, "illegal_move");
    }
    for ply in [-1, 0, 3, i64::MAX] {
        let detail = attempt(ply, BLUNDER).await.refused(400, "bad_request");
        assert_mentions(&detail, "ply");
    }
}
