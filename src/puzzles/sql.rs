//! The table `puzzle_results`.

use std::collections::BTreeSet;

use super::model::{Outcome, Progress, Tried};
use crate::db::{Arg, Db, Error, Row, Statement, Tx};
use crate::players::{PlayerId, Players};

pub(super) async fn progress(db: &Db, player: PlayerId) -> Result<Progress, Error> {
    read(&db.read(select(player)).await?)
}

/// Gives the player's progress with these results added.
pub(super) async fn add(tx: &mut Tx, player: PlayerId, new: &[Tried]) -> Result<Progress, Error> {
    // A player who was deleted while their line was being judged must not get a row again.
    if !Players::lock(tx, player).await? {
        return Ok(Progress::default());
    }
    let mut progress = read(&tx.fetch(select(player)).await?)?;
    let changed: BTreeSet<usize> = new.iter().filter_map(|new| progress.add(new)).collect();
    if !changed.is_empty() {
        let row = |place: usize| -> Vec<Arg> {
            let Tried { id, outcome } = &progress.0[place];
            let (id, number) = (id.as_str().into(), (place as i64).into());
            vec![player.into(), id, number, name(*outcome).into()]
        };
        tx.execute(Statement::with_values(
            "INSERT INTO puzzle_results (player, puzzle, number, result)",
            changed.into_iter().map(row).collect(),
            "ON CONFLICT (player, puzzle) DO UPDATE SET result = excluded.result",
        ))
        .await?;
    }
    Ok(progress)
}

pub(super) fn erase(player: PlayerId) -> Statement {
    Statement::new("DELETE FROM puzzle_results WHERE player = $1").bind(player)
}

fn select(player: PlayerId) -> Statement {
    let sql = "SELECT puzzle, result FROM puzzle_results WHERE player = $1 ORDER BY number";
    Statement::new(sql).bind(player)
}

fn name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Solved => "solved",
        Outcome::Missed => "missed",
        Outcome::Retried => "retried",
    }
}

fn read(rows: &[Row]) -> Result<Progress, Error> {
    let tried = |row: &Row| {
        let stored: &str = row.get("result")?;
        let mut outcomes = [Outcome::Solved, Outcome::Missed, Outcome::Retried].into_iter();
        let outcome = outcomes.find(|&outcome| name(outcome) == stored);
        Ok(Tried {
            id: row.get("puzzle")?,
            outcome: outcome.ok_or_else(|| Error::unreadable(format!("the result {stored:?}")))?,
        })
    };
    rows.iter()
        .map(tried)
        .collect::<Result<_, _>>()
        .map(Progress)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::testing::{TestDb, statements_of};
    use crate::random;

    async fn add_one(test: &TestDb, deleted: bool) -> PlayerId {
        let player = PlayerId(random::id());
        let missed = [Tried {
            id: "00000000".into(),
            outcome: Outcome::Missed,
        }];
        let work = async |tx: &mut Tx| {
            let sql = "INSERT INTO players (id, name, bot, deleted) VALUES ($1, '', FALSE, $2)";
            tx.execute(Statement::new(sql).bind(player).bind(deleted))
                .await?;
            add(tx, player, &missed).await
        };
        test.db.transaction(work).await.unwrap();
        player
    }

    #[tokio::test]
    async fn a_result_that_comes_after_its_player_was_deleted_is_not_stored() {
        let test = TestDb::new().await;
        for (deleted, rows) in [(false, 1), (true, 0)] {
            let player = add_one(&test, deleted).await;
            assert_eq!(progress(&test.db, player).await.unwrap().0.len(), rows);
        }
        test.end().await;
    }

    #[tokio::test]
    async fn every_statement_uses_an_index() {
        let test = TestDb::new().await;
        let player = PlayerId(random::id());
        let statements = statements_of(async {
            progress(&test.db, player).await.unwrap();
            let erase = async |tx: &mut Tx| tx.execute(erase(player)).await;
            test.db.transaction(erase).await.unwrap();
        });
        assert_eq!(test.assert_no_scans(&statements.await).await, 2);
        test.end().await;
    }
}
