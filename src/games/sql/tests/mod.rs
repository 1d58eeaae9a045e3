mod plans;
mod reads;
mod reviews;
mod writes;

use std::sync::Arc;

use super::*;
use crate::clock::{Now, Tick, Timestamp};
use crate::db::testing::TestDb;
use crate::db::{Db, Error, Tx, WriteToken};
use crate::games::model::{Decision, Event, Game, Outcome, Reason, fixtures};
use crate::node::{Mode, Node, NodeId};
use crate::players::PlayerId;
use crate::random;
use crate::threads::Queue;

const NOW: Now = Now {
    wall: Timestamp(0),
    tick: Tick(0),
};

const ABORTED: Event = Event::Ended(Outcome {
    winner: None,
    reason: Reason::Aborted,
});

async fn database_with_a_node() -> (TestDb, NodeId) {
    let test = TestDb::new().await;
    let node = Node::join(Arc::clone(&test.db), Mode::Single)
        .await
        .unwrap();
    (test, node.id)
}

async fn new_game(db: &Db, node: NodeId, guest: Option<PlayerId>) -> (Game, WriteToken) {
    let first = fixtures::room(PlayerId(random::id())).open(guest, NOW);
    let inserting = async |tx: &mut Tx| insert_game(tx, &first, Some(node)).await;
    (
        Game::create(&first).unwrap(),
        db.transaction(inserting).await.unwrap(),
    )
}

async fn started_game(db: &Db, node: NodeId) -> (Game, WriteToken) {
    new_game(db, node, Some(PlayerId(random::id()))).await
}

async fn append(db: &Db, token: WriteToken, game: &mut Game, event: Event) -> Result<(), Error> {
    let decision = Decision {
        at: NOW,
        events: vec![event],
    };
    store(db, token, game, &decision, None).await?;
    Ok(game.apply(&decision)?)
}

fn a_move() -> Event {
    Event::Moved("d1-d2".parse().unwrap())
}
