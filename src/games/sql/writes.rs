//! Storing a new game, and each decision after that.

use super::{scores, status_name};
use crate::clock::Tick;
use crate::db::{Arg, Db, Error, LogRow, Row, Statement, Tx, WriteToken};
use crate::games::model::{Decision, Game, GameId, Status, Visibility};
use crate::games::outbox;
use crate::node::NodeId;
use crate::players::PlayerId;

/// The epoch of the node that creates a game. Each claim gives a higher one.
pub(crate) const FIRST_EPOCH: i64 = 1;
/// Far below the 32,766 parameters that SQLite allows in a statement.
const GAMES_IN_A_STATEMENT: usize = 128;

/// A game as it goes into the database. For a long one, make this before the transaction begins.
pub(crate) struct NewRows {
    /// The values of `GAME_COLUMNS`.
    game: Vec<Arg>,
    /// The game's id, and the wall time, tick and events of its first decision.
    log: Vec<Arg>,
}

const GAME_COLUMNS: &str = "id, code, variant, is_public, host, guest, status, listed_at, summary, owner, wake_at, epoch, \
     rated, is_live, pool, tournament";

impl NewRows {
    /// `first` begins the log of `game`. Without an owner it is due at once, so that the sweeper finds it
    /// if nobody else does.
    pub(crate) fn of(first: &Decision, game: &Game, owner: Option<NodeId>) -> Result<Self, Error> {
        let (room, at) = (&game.room, first.at);
        let (is_public, guest) = audience(game);
        let needs_an_owner = owner.is_none() && game.status() != Status::Finished;
        Ok(Self {
            game: vec![
                room.id.into(),
                room.code.to_string().into(),
                room.settings.rules.variant().id().into(),
                is_public.into(),
                room.host.into(),
                guest.into(),
                status_name(game.status()).into(),
                at.wall.0.into(),
                Arg::Text(final_summary(game)?),
                Arg::Int(owner.map(|node| node.0)),
                needs_an_owner.then_some(Tick(0)).into(),
                FIRST_EPOCH.into(),
                room.settings.rated.into(),
                (room.settings.is_live() && guest.and_then(PlayerId::level).is_none()).into(),
                Arg::Uuid(is_open_to_seeks(game).then(|| room.settings.pool())),
                Arg::Uuid(room.tournament.as_ref().map(|part| part.id)),
            ],
            log: vec![
                room.id.into(),
                at.wall.0.into(),
                at.tick.0.into(),
                serde_json::to_string(&first.events)?.into(),
            ],
        })
    }
}

pub(crate) async fn insert_game(
    tx: &mut Tx,
    first: &Decision,
    owner: Option<NodeId>,
) -> Result<WriteToken, Error> {
    let rows = NewRows::of(first, &Game::create(first)?, owner)?;
    let token = insert_games(tx, vec![rows]).await?.pop();
    token.ok_or_else(|| Error::Fault("a new game got no row".into()))
}

/// The one place where games are created, whatever their origin. Later ones are listed as newer.
pub(crate) async fn insert_games(
    tx: &mut Tx,
    games: Vec<NewRows>,
) -> Result<Vec<WriteToken>, Error> {
    let (mut games, mut tokens) = (games.into_iter().peekable(), Vec::new());
    while games.peek().is_some() {
        let some = games.by_ref().take(GAMES_IN_A_STATEMENT);
        let (rows, logs) = some.map(|new| (new.game, new.log)).unzip();
        tx.execute(Statement::with_values(
            &format!("INSERT INTO games ({GAME_COLUMNS})"),
            rows,
            "",
        ))
        .await?;
        let insert = Statement::with_values(
            "INSERT INTO log (game, seq, wall, tick, events)
             SELECT (SELECT number FROM games WHERE id = column1), 1, column2, column3, column4 FROM (",
            logs,
            ") AS new RETURNING game",
        );
        for row in tx.fetch(insert).await? {
            tokens.push(WriteToken {
                number: row.get("game")?,
                epoch: FIRST_EPOCH,
            });
        }
    }
    Ok(tokens)
}

/// Removes a game that is over, with all that hangs on it.
///
/// The newest game's row stays, emptied and under a new id. SQLite would give its number to the next
/// game, which a task that still holds this one's token could then write to.
pub(crate) async fn delete_game(tx: &mut Tx, id: GameId) -> Result<(), Error> {
    // The review goes after the row, since one that is being stored holds the row until it is in.
    let delete = Statement::new(
        "DELETE FROM log WHERE game = (SELECT number FROM games WHERE id = $1);
         DELETE FROM games WHERE id = $1 AND number < (SELECT max(number) FROM games);
         UPDATE games SET id = $2, code = $3, host = $2, guest = NULL, status = 'deleted',
             summary = NULL, owner = NULL, wake_at = NULL, epoch = epoch + 1
         WHERE id = $1;
         DELETE FROM reviews WHERE game = $1;
         DELETE FROM chat WHERE game = $1;
         DELETE FROM chat_mutes WHERE game = $1",
    );
    let unused = GameId(crate::random::id());
    tx.execute(delete.bind(id).bind(unused).bind(unused.to_string()))
        .await
}

/// Stores the decision that follows `game`. Most go into the writer's batch. One that changes the
/// game's row is a transaction, which also creates the game that `rematch` begins.
pub(crate) async fn store(
    db: &Db,
    token: WriteToken,
    game: &Game,
    decision: &Decision,
    rematch: Option<&Decision>,
) -> Result<(), Error> {
    let row = log_row(token, game.seq + 1, decision)?;
    if game.status() == Status::Playing && decision.outcome().is_none() {
        return db.append(row).await;
    }
    let mut after = game.clone();
    after.apply(decision)?;
    let storing = async |tx: &mut Tx| {
        match (game.status(), after.status()) {
            (Status::Playing, Status::Finished) => end_game(tx, row, &after).await?,
            (Status::Finished, _) => update_summary(tx, row, &after).await?,
            _ => start_or_close(tx, row, &after).await?,
        }
        if let Some(first) = rematch {
            insert_game(tx, first, None).await?;
        }
        Ok(())
    };
    db.transaction(storing).await
}

/// The invitee of each, if it has one.
pub(crate) async fn waiting_rooms(
    tx: &mut Tx,
    host: PlayerId,
) -> Result<Vec<Option<PlayerId>>, Error> {
    let find = Statement::new("SELECT guest FROM games WHERE host = $1 AND status = 'waiting'");
    let invitee = |row: &Row| Ok(row.get::<Option<_>>("guest")?.map(PlayerId));
    tx.fetch(find.bind(host))
        .await?
        .iter()
        .map(invitee)
        .collect()
}

/// A seek asks for one game against anyone, with the sides drawn by lot.
fn is_open_to_seeks(game: &Game) -> bool {
    let is_plain = game.room.first.secret().is_some() && game.room.match_part.is_none();
    is_plain && game.status() == Status::Waiting && audience(game).0
}

/// The columns `is_public` and `guest`. A waiting invitation is listed for its two players alone.
fn audience(game: &Game) -> (bool, Option<PlayerId>) {
    match game.invitee().filter(|_| game.status() == Status::Waiting) {
        Some(invitee) => (false, Some(invitee)),
        None => (
            game.room.settings.visibility == Visibility::Public,
            game.guest(),
        ),
    }
}

/// Like [`Db::append`], it is fenced by the epoch, and holds up a claim until it commits. It also sets
/// `columns` of the game's row, to `values` from `$7` on.
async fn append_and_set(
    tx: &mut Tx,
    row: LogRow,
    columns: &str,
    values: Vec<Arg>,
) -> Result<(), Error> {
    let both = Statement::assembled(format!(
        "INSERT INTO log (game, seq, wall, tick, events)
         SELECT number, $3, $4, $5, $6 FROM games WHERE number = $1 AND epoch = $2 FOR UPDATE
         RETURNING game;
         UPDATE games SET {columns} WHERE number = $1 AND epoch = $2"
    ))
    .bind(row.token.number)
    .bind(row.token.epoch)
    .bind(i64::from(row.seq))
    .bind(row.at.wall.0)
    .bind(row.at.tick.0)
    .bind(row.events);
    let both = values.into_iter().fold(both, Statement::bind);
    tx.fetch(both).await?.pop().map(drop).ok_or(Error::Fenced)
}

async fn start_or_close(tx: &mut Tx, row: LogRow, game: &Game) -> Result<(), Error> {
    let listed_at = game
        .play()
        .map_or(game.created.wall, |play| play.started_at);
    let (is_public, guest) = audience(game);
    let values = vec![
        status_name(game.status()).into(),
        guest.into(),
        listed_at.0.into(),
        is_public.into(),
    ];
    append_and_set(
        tx,
        row,
        "status = $7, guest = $8, listed_at = $9, is_public = $10, pool = NULL",
        values,
    )
    .await
}

/// The one place where a game's end is stored. It runs once for each game that was played here, so
/// whatever must follow an ending exactly once belongs in this transaction.
async fn end_game(tx: &mut Tx, row: LogRow, game: &Game) -> Result<(), Error> {
    let summary = vec![Arg::Text(final_summary(game)?)];
    append_and_set(tx, row, "status = 'finished', summary = $7", summary).await?;
    for kind in outbox::after_end(game) {
        tx.execute(kind.add(game.id().0)).await?;
    }
    scores::count(tx, game).await
}

/// After the end, a rematch and its offers still change what a list shows.
async fn update_summary(tx: &mut Tx, row: LogRow, game: &Game) -> Result<(), Error> {
    let summary = vec![Arg::Text(final_summary(game)?)];
    append_and_set(tx, row, "summary = $7", summary).await
}

fn final_summary(game: &Game) -> Result<Option<String>, Error> {
    let summary = game
        .summary(Tick::default())
        .filter(|summary| summary.end.is_some());
    Ok(summary.as_ref().map(serde_json::to_string).transpose()?)
}

fn log_row(token: WriteToken, seq: u32, decision: &Decision) -> Result<LogRow, Error> {
    Ok(LogRow {
        token,
        seq,
        at: decision.at,
        events: serde_json::to_string(&decision.events)?,
    })
}
