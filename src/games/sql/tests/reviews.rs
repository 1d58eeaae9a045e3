//! Nodes with different computers share one table of reviews.

use super::*;
use crate::computer::{Fault, Reason, Review, Reviewed, Verdict};
use crate::db::Statement;

fn made_by(engine: u32) -> Review {
    let item = Reviewed {
        ply: 1,
        r#move: "d1-d2".parse().unwrap(),
        score: 0.5,
        best: "d1-d3".parse().unwrap(),
        verdict: Some(Verdict::Mistake),
        reason: Some(Reason {
            kind: Fault::LosesSoldiers,
            count: 2,
        }),
    };
    Review {
        engine,
        turning_point: Some(1),
        items: vec![item],
    }
}

async fn stored_as(db: &Db, text: &str) -> GameId {
    let game = GameId(random::id());
    let insert = Statement::new("INSERT INTO reviews (game, items) VALUES ($1, $2)");
    let inserting = async |tx: &mut Tx| tx.execute(insert.bind(game).bind(text)).await;
    db.transaction(inserting).await.unwrap();
    game
}

#[tokio::test]
async fn a_review_replaces_only_that_of_an_older_computer() {
    let (test, node) = database_with_a_node().await;
    let db = &*test.db;
    let game = started_game(db, node).await.0.id();
    for (offered, kept) in [(3, 3), (2, 3), (10, 10), (9, 10)] {
        let storing = async |tx: &mut Tx| store_review(tx, game, &made_by(offered)).await;
        db.transaction(storing).await.unwrap();
        assert_eq!(review(db, game).await, Ok(Some(made_by(kept))));
    }
    test.end().await;
}

#[tokio::test]
async fn a_game_that_is_deleted_during_its_review_keeps_none() {
    let (test, node) = database_with_a_node().await;
    let db = &*test.db;
    let game = started_game(db, node).await.0.id();
    let deleting = async |tx: &mut Tx| delete_game(tx, game).await;
    db.transaction(deleting).await.unwrap();
    let storing = async |tx: &mut Tx| store_review(tx, game, &made_by(2)).await;
    db.transaction(storing).await.unwrap();
    assert_eq!(review(db, game).await, Ok(None));
    test.end().await;
}

#[tokio::test]
async fn the_reviews_of_earlier_and_later_releases_can_be_read() {
    let test = TestDb::new().await;
    let db = &*test.db;
    let item = r#""ply":1,"move":"d1-d2","score":0.5,"best":"d1-d3","verdict":"mistake""#;
    let read = async |more: &str| {
        let game = stored_as(db, &format!("[{{{item}{more}}}]")).await;
        review(db, game).await.unwrap().unwrap()
    };
    let today = r#","reason":{"kind":"loses_soldiers","count":2},"engine":2,"turning_point":1"#;
    assert_eq!(read(today).await, made_by(2));

    let mut expected = made_by(9);
    expected.items[0].reason = None;
    let later = r#","reason":{"kind":"new"},"engine":9,"turning_point":1,"new":true"#;
    assert_eq!(read(later).await, expected);

    (expected.engine, expected.turning_point) = (1, None);
    assert_eq!(read("").await, expected);
    test.end().await;
}
