//! A game's row and log: create, claim, load, append, release.

use std::time::Duration;

use tokio::time::sleep;

use super::batch::LogRow;
use super::sql::{Arg, Pool, Row, Statement};
use super::{Error, NodeId, Store};
use crate::game::{
    Absence, Code, Decision, Event, Game, GameId, Now, Status, Tick, Timestamp, Visibility,
};

pub(super) const LOAD: &str = "
    SELECT seq, wall, tick, events FROM decisions
    WHERE game = (SELECT number FROM games WHERE id = $1) AND seq > $2 ORDER BY seq";

pub(super) const DUE: &str = "SELECT id FROM games WHERE wake_at <= $1 ORDER BY wake_at LIMIT $2";

const CLAIM_AGAIN: Duration = Duration::from_millis(10);

/// The right to append to one game, until its epoch rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hold {
    pub(super) number: i64,
    pub(crate) epoch: i64,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Claim {
    Ours(Claimed),
    Theirs(NodeId),
    NoSuchGame,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Claimed {
    pub(crate) hold: Hold,
    /// As the last owner left it; empty if that owner didn't get to say.
    pub(crate) absence: Absence,
    pub(crate) orphaned_at: Option<Tick>,
}

impl Store {
    /// Stores a new game that this node owns. `None` if its host has `most_waiting` rooms waiting.
    pub(crate) async fn create(
        &self,
        founding: &Decision,
        most_waiting: Option<u32>,
    ) -> Result<Option<Hold>, Error> {
        let rows = self
            .write(insert(founding, Some(self.node), most_waiting)?)
            .await?;
        let hold = |row: &Row| {
            Ok(Hold {
                number: row.get(0)?,
                epoch: 1,
            })
        };
        rows.first().map(hold).transpose()
    }

    /// Becomes the game's owner, unless another node is. Any write under an earlier hold has either
    /// gone in by now or never will.
    pub(crate) async fn claim(&self, id: GameId) -> Result<Claim, Error> {
        let row = loop {
            match self.owner(id).await? {
                None => return Ok(Claim::NoSuchGame),
                Some(Some(node)) if node != self.node => return Ok(Claim::Theirs(node)),
                Some(_) => {}
            }
            let claim = claim(&self.pool).bind(id).bind(self.node);
            match self.write(vec![claim]).await?.pop() {
                Some(row) => break row,
                None => sleep(CLAIM_AGAIN).await, // Another node was quicker: see which.
            }
        };
        let tick = |column| Ok::<_, Error>(row.get::<Option<i64>>(column)?.map(Tick));
        Ok(Claim::Ours(Claimed {
            hold: Hold {
                number: row.get(0)?,
                epoch: row.get(1)?,
            },
            absence: Absence {
                host: tick(2)?,
                guest: tick(3)?,
            },
            orphaned_at: tick(4)?,
        }))
    }

    /// `None` if there is no such game, and `Some(None)` if it has no owner.
    pub(crate) async fn owner(&self, id: GameId) -> Result<Option<Option<NodeId>>, Error> {
        let find = Statement::new("SELECT owner FROM games WHERE id = $1").bind(id);
        let owner = |row: &Row| Ok(row.get::<Option<i64>>(0)?.map(NodeId));
        self.read(find).await?.first().map(owner).transpose()
    }

    /// The game as its log has it. Only stored decisions are ever told, so this is never behind.
    pub(crate) async fn load(&self, id: GameId) -> Result<Option<Game>, Error> {
        let log = self.decisions(id, 0).await?;
        Ok((!log.is_empty()).then(|| Game::fold(&log)).transpose()?)
    }

    pub(crate) async fn decisions(&self, id: GameId, after: u32) -> Result<Vec<Decision>, Error> {
        let load = Statement::new(LOAD).bind(id).bind(i64::from(after));
        read_log(self.read(load).await?.iter(), after)
    }

    /// Stores the decision that follows `game`, with any change to its row and the rematch that it
    /// makes, all or nothing.
    pub(crate) async fn append(
        &self,
        hold: Hold,
        game: &Game,
        decision: &Decision,
        rematch: Option<&Decision>,
    ) -> Result<(), Error> {
        let mut statements = Vec::new();
        if changes_row(game, decision) {
            let mut after = game.clone();
            after.apply(decision)?;
            let update = Statement::new(
                "UPDATE games SET guest = $1, status = $2, listed_at = $3, summary = $4,
                     orphaned_at = NULL
                 WHERE number = $5",
            );
            statements.push(bind_state(update, &after)?.bind(hold.number));
        }
        if let Some(founding) = rematch {
            statements.extend(insert(founding, None, None)?);
        }
        let row = LogRow {
            hold,
            seq: game.seq + 1,
            at: decision.at,
            events: serde_json::to_string(&decision.events)?,
        };
        self.submit(Some(row), statements).await.map(drop)
    }

    /// Gives the game up until `wake_at`. Does nothing if the hold is out of date.
    pub(crate) async fn release(
        &self,
        hold: Hold,
        wake_at: Option<Tick>,
        absence: Absence,
    ) -> Result<(), Error> {
        let release = Statement::new(
            "UPDATE games SET owner = NULL, epoch = epoch + 1, wake_at = $3, host_seen = $4,
                 guest_seen = $5, orphaned_at = NULL
             WHERE number = $1 AND epoch = $2",
        );
        let release = release.bind(hold.number).bind(hold.epoch).bind(wake_at);
        let release = release.bind(absence.host).bind(absence.guest);
        self.write(vec![release]).await.map(drop)
    }

    /// Games with no owner that need one by `tick`.
    pub(crate) async fn due(&self, tick: Tick, most: u32) -> Result<Vec<GameId>, Error> {
        let due = Statement::new(DUE).bind(tick.0).bind(i64::from(most));
        let rows = self.read(due).await?;
        rows.iter().map(|row| row.get(0).map(GameId)).collect()
    }

    pub(crate) async fn find_code(&self, code: Code) -> Result<Option<GameId>, Error> {
        let find = Statement::new("SELECT id FROM games WHERE code = $1").bind(code.to_string());
        let rows = self.read(find).await?;
        rows.first().map(|row| row.get(0).map(GameId)).transpose()
    }
}

/// What was seen before this node's own last hold is out of date. After a node's death the others
/// claim the same games in batches, and would deadlock if they waited for each other's rows.
fn claim(pool: &Pool) -> Statement {
    let lock = match pool {
        Pool::Sqlite(_) => "",
        Pool::Postgres(_) => "FOR UPDATE SKIP LOCKED",
    };
    Statement::assembled(format!(
        "UPDATE games SET owner = $2, epoch = epoch + 1, wake_at = NULL,
             host_seen = CASE WHEN owner IS NULL THEN host_seen END,
             guest_seen = CASE WHEN owner IS NULL THEN guest_seen END
         WHERE number = (
             SELECT number FROM games WHERE id = $1 AND (owner IS NULL OR owner = $2) {lock})
         RETURNING number, epoch, host_seen, guest_seen, orphaned_at"
    ))
}

/// Reads rows that begin with seq, wall, tick and events, and that follow `after` with no gap.
pub(super) fn read_log<'r>(
    rows: impl Iterator<Item = &'r Row>,
    after: u32,
) -> Result<Vec<Decision>, Error> {
    let read = |(row, seq): (&Row, i64)| {
        if row.get::<i64>(0)? != seq {
            return Err(Error::Unreadable(format!("row {seq} of a log is missing")));
        }
        Ok(Decision {
            at: Now {
                wall: Timestamp(row.get(1)?),
                tick: Tick(row.get(2)?),
            },
            events: serde_json::from_str(row.get(3)?)?,
        })
    };
    rows.zip(i64::from(after) + 1..).map(read).collect()
}

fn changes_row(game: &Game, decision: &Decision) -> bool {
    let marks_row = |event: &Event| matches!(event, Event::Ended(_) | Event::Excused { .. });
    game.status() != Status::Playing || decision.events.iter().any(marks_row)
}

pub(super) fn status_name(status: Status) -> &'static str {
    match status {
        Status::Waiting => "waiting",
        Status::Closed => "closed",
        Status::Playing => "playing",
        Status::Finished => "finished",
    }
}

/// Binds the columns that follow the log: guest, status, listed_at and summary.
fn bind_state(statement: Statement, game: &Game) -> Result<Statement, Error> {
    let listed_at = game.play().map_or(game.created.wall, |p| p.started_at);
    let finished = game.status() == Status::Finished;
    let summary = finished.then(|| game.summary(Tick::default())).flatten();
    let summary = summary.as_ref().map(serde_json::to_string).transpose()?;
    let statement = statement
        .bind(game.guest())
        .bind(status_name(game.status()));
    Ok(statement.bind(listed_at.0).bind(Arg::Text(summary)))
}

/// A game with no owner is due at once, so that the sweeper finds it if nobody else does.
fn insert(
    founding: &Decision,
    owner: Option<NodeId>,
    most_waiting: Option<u32>,
) -> Result<Vec<Statement>, Error> {
    let game = Game::found(founding)?;
    let room = &game.room;
    let row = Statement::new(
        "INSERT INTO games (guest, status, listed_at, summary, id, code, variant, is_public, host,
             owner, wake_at, epoch)
         SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 1
         WHERE $12 IS NULL
             OR $12 > (SELECT count(*) FROM games WHERE host = $9 AND status = 'waiting')",
    );
    let row = bind_state(row, &game)?
        .bind(room.id)
        .bind(room.code.to_string())
        .bind(room.settings.rules.variant().id())
        .bind(room.settings.visibility == Visibility::Public)
        .bind(room.host)
        .bind(Arg::Int(owner.map(|node| node.0)))
        .bind(owner.is_none().then_some(Tick(0)))
        .bind(Arg::Int(most_waiting.map(i64::from)));
    let log = Statement::new(
        "INSERT INTO log (game, seq, wall, tick, events)
         SELECT number, 1, $2, $3, $4 FROM games WHERE id = $1 RETURNING game",
    );
    let log = log
        .bind(room.id)
        .bind(founding.at.wall.0)
        .bind(founding.at.tick.0);
    Ok(vec![
        row,
        log.bind(serde_json::to_string(&founding.events)?),
    ])
}
