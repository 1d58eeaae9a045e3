//! A long log is read in pieces.

use super::*;
use crate::db::Statement;
use crate::games::sql::log::PIECE;

/// Adds these rows, with no events, to the log of the first game.
async fn add_rows(db: &Db, from: u32, to: u32) {
    let rows: Vec<_> = (from..=to)
        .map(|seq| format!("(1, {seq}, 0, 0, '[]')"))
        .collect();
    let insert = format!("INSERT INTO log VALUES {}", rows.join(","));
    db.transaction(async |tx| tx.execute(Statement::assembled(insert.clone())).await)
        .await
        .unwrap();
}

#[tokio::test]
async fn a_log_is_read_whole_wherever_it_ends_and_a_gap_between_pieces_is_seen() {
    let (test, node) = database_with_a_node().await;
    let db = &*test.db;
    let id = started_game(db, node).await.0.id();
    let mut stored = 1;
    for length in [PIECE - 1, PIECE, PIECE + 1, 2 * PIECE] {
        add_rows(db, stored + 1, length).await;
        stored = length;
        let game = load_existing(db, id, Queue::Reads).await.unwrap();
        assert_eq!(game.seq, length);
        let later = decisions(db, id, 1).await.unwrap();
        assert_eq!(later.len(), length as usize - 1);
    }
    add_rows(db, 4 * PIECE, 4 * PIECE).await;
    let missing = Error::Unreadable(format!("row {} of a log is missing", stored + 1));
    assert_eq!(load(db, id, Queue::Reads).await, Err(missing.clone()));
    assert_eq!(decisions(db, id, 0).await, Err(missing));
    test.end().await;
}
