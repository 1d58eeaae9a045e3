//! Only a game's owner writes it.

use super::*;
use crate::games::model::{Absence, Offer};
use crate::rules::Side;

async fn claimed(db: &Db, id: GameId, node: NodeId) -> Claimed {
    match claim(db, id, node, NOW.tick).await {
        Ok(Claim::Ours(claimed)) => claimed,
        other => panic!("not ours: {other:?}"),
    }
}

#[tokio::test]
async fn a_claim_shuts_out_the_token_before_it() {
    let (test, node) = database_with_a_node().await;
    let db = &*test.db;
    let (mut game, old) = started_game(db, node).await;
    let new = claimed(db, game.id(), node).await.token;
    for event in [a_move(), ABORTED] {
        assert_eq!(append(db, old, &mut game, event).await, Err(Error::Fenced));
    }
    release(db, old, Some(Tick(0)), Absence::default())
        .await
        .unwrap();

    assert_eq!(append(db, new, &mut game, a_move()).await, Ok(()));
    let playing = Filter::own(game.room.host, &[Status::Playing]);
    assert_eq!(list(db, &playing).await.unwrap().items.len(), 1);
    assert_eq!(load(db, game.id(), Queue::Reads).await, Ok(Some(game)));
    test.end().await;
}

#[tokio::test]
async fn a_release_leaves_word_for_the_next_owner() {
    let (test, node) = database_with_a_node().await;
    let db = &*test.db;
    let (game, token) = started_game(db, node).await;
    let absence = Absence {
        host: Some(Tick(3)),
        guest: Some(Tick(4)),
    };
    release(db, token, Some(Tick(500)), absence).await.unwrap();
    assert_eq!(due(db, Tick(499), 9).await, Ok(vec![]));
    assert_eq!(due(db, Tick(500), 9).await, Ok(vec![game.id()]));
    assert_eq!(claimed(db, game.id(), node).await.absence, absence);
    assert_eq!(due(db, Tick(500), 9).await, Ok(vec![]));
    assert_eq!(
        claim(db, GameId(random::id()), node, NOW.tick).await,
        Ok(Claim::NoSuchGame)
    );
    test.end().await;
}

#[tokio::test]
async fn a_rematch_that_cannot_be_created_leaves_no_trace_in_the_old_game() {
    let (test, node) = database_with_a_node().await;
    let db = &*test.db;
    let (mut game, token) = started_game(db, node).await;
    let offered = Event::Offered {
        by: Side::White,
        what: Offer::Rematch,
    };
    for event in [ABORTED, offered] {
        append(db, token, &mut game, event).await.unwrap();
    }
    let id = GameId(random::id());
    let (events, with_a_taken_code) = (
        vec![Event::Rematched(id)],
        game.rematch(id, game.room.code, NOW),
    );
    let stored = store(
        db,
        token,
        &game,
        &Decision { at: NOW, events },
        Some(&with_a_taken_code),
    )
    .await;
    assert!(matches!(stored, Err(Error::Conflict(_))), "{stored:?}");
    assert_eq!(load(db, id, Queue::Reads).await, Ok(None));
    assert_eq!(load(db, game.id(), Queue::Reads).await, Ok(Some(game)));
    test.end().await;
}
