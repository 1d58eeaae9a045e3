//! Reading a game from its log.

use std::collections::HashMap;

use crate::clock::{Now, Tick, Timestamp};
use crate::db::{Arg, Db, Error, Row, Statement};
use crate::games::model::{Code, Decision, Event, Game, GameId, HEAD_LENGTH, TAIL_LENGTH};
use crate::players::PlayerId;
use crate::threads::{Queue, off_runtime_if};

/// The database joins the rows into one text. Taken one at a time, thousands of them would keep a
/// thread of the runtime busy.
const JOINED_ROWS: &str = "'[' || string_agg(
    '[' || seq || ',' || wall || ',' || tick || ',' || events || ']', ',' ORDER BY seq) || ']' AS joined";

/// Folding this much text takes about as long as handing it to another thread.
const SHORT_TEXT: usize = 4096;

/// A log is read in pieces of this many rows. So a long one holds a core, and one of the few
/// connections, no longer at a time than a short one.
pub(super) const PIECE: u32 = 500;

/// The game as its log has it. Only stored decisions are ever told, so this is never behind.
pub(crate) async fn load(db: &Db, id: GameId, queue: Queue) -> Result<Option<Game>, Error> {
    let (mut so_far, mut after) = (None::<Game>, 0);
    while let Some(text) = next_piece(db, id, after).await? {
        let is_long = text.len() > SHORT_TEXT;
        let fold = move || {
            let piece = without_gaps(&text, after)?;
            Ok::<_, Error>(match so_far {
                None => Game::fold(&piece)?,
                Some(game) => game.fold_on(&piece)?,
            })
        };
        let game = off_runtime_if(is_long, queue, fold).await?;
        after += PIECE;
        if game.seq < after {
            return Ok(Some(game));
        }
        so_far = Some(game);
    }
    Ok(so_far)
}

/// For a game whose row is known to exist.
pub(crate) async fn load_existing(db: &Db, id: GameId, queue: Queue) -> Result<Game, Error> {
    load(db, id, queue)
        .await?
        .ok_or_else(|| Error::unreadable("a game has no log"))
}

/// For a mirror: those whose `seq` is greater than `after`.
pub(crate) async fn decisions(db: &Db, id: GameId, after: u32) -> Result<Vec<Decision>, Error> {
    let mut all = Vec::new();
    for after in (after..).step_by(PIECE as usize) {
        let Some(text) = next_piece(db, id, after).await? else {
            break;
        };
        let is_long = text.len() > SHORT_TEXT;
        let read = move || without_gaps(&text, after);
        let piece = off_runtime_if(is_long, Queue::Play, read).await?;
        let is_last = piece.len() < PIECE as usize;
        all.extend(piece);
        if is_last {
            break;
        }
    }
    Ok(all)
}

/// [`Game::fold_ends`] for each of these games, by its number.
pub(super) async fn load_ends(
    db: &Db,
    numbers: Vec<i64>,
) -> Result<HashMap<i64, Result<Option<Game>, Error>>, Error> {
    if numbers.is_empty() {
        return Ok(HashMap::new());
    }
    let select = Statement::assembled(format!(
        "SELECT game, {JOINED_ROWS} FROM (
             SELECT * FROM log WHERE game IN ($1) AND seq <= {HEAD_LENGTH}
             UNION ALL
             SELECT log.* FROM games CROSS JOIN log WHERE number IN ($1) AND game = number
                 AND seq > (SELECT max(seq) FROM log WHERE game = number) - {TAIL_LENGTH}
             UNION ALL
             SELECT * FROM unfiled WHERE game IN ($1)) ends
         GROUP BY game"
    ));
    let text = |row: &Row| Ok((row.get("game")?, row.get("joined")?));
    let rows = db.read(select.bind(Arg::IntList(numbers))).await?;
    let texts: Vec<(i64, String)> = rows.iter().map(text).collect::<Result<_, Error>>()?;
    let is_long = texts.iter().map(|(_, text)| text.len()).sum::<usize>() > SHORT_TEXT;
    let fold = |text: &str| {
        let mut rows = parse(text)?;
        // In a short log the head and the tail overlap.
        rows.dedup_by_key(|(seq, _)| *seq);
        Ok(Game::fold_ends(&rows)?)
    };
    Ok(off_runtime_if(is_long, Queue::Reads, move || {
        texts
            .iter()
            .map(|(number, text)| (*number, fold(text)))
            .collect()
    })
    .await)
}

pub(crate) async fn find_code(db: &Db, code: Code) -> Result<Option<GameId>, Error> {
    let find = Statement::new("SELECT id FROM games WHERE code = $1").bind(code.to_string());
    db.read(find)
        .await?
        .first()
        .map(|row| row.get("id").map(GameId))
        .transpose()
}

/// With whether the room is rated. `None` unless it is waiting.
pub(crate) async fn waiting_host(db: &Db, id: GameId) -> Result<Option<(PlayerId, bool)>, Error> {
    let find = Statement::new("SELECT host, rated FROM games WHERE id = $1 AND status = 'waiting'");
    let rows = db.read(find.bind(id)).await?;
    rows.first()
        .map(|row| Ok((PlayerId(row.get("host")?), row.get("rated")?)))
        .transpose()
}

/// `None` if there are none.
async fn next_piece(db: &Db, id: GameId, after: u32) -> Result<Option<String>, Error> {
    let select = Statement::assembled(format!(
        "SELECT {JOINED_ROWS} FROM (
             SELECT * FROM decisions
             WHERE game = (SELECT number FROM games WHERE id = $1) AND seq > $2
             ORDER BY seq LIMIT {PIECE}) piece"
    ));
    let rows = db.read(select.bind(id).bind(i64::from(after))).await?;
    rows.first().map_or(Ok(None), |row| row.get("joined"))
}

fn parse(joined: &str) -> Result<Vec<(u32, Decision)>, Error> {
    let rows: Vec<(u32, Timestamp, Tick, Vec<Event>)> = serde_json::from_str(joined)?;
    let decision = |(seq, wall, tick, events)| {
        (
            seq,
            Decision {
                at: Now { wall, tick },
                events,
            },
        )
    };
    Ok(rows.into_iter().map(decision).collect())
}

fn without_gaps(joined: &str, after: u32) -> Result<Vec<Decision>, Error> {
    let check = |((seq, decision), expected)| {
        let missing = || Error::Unreadable(format!("row {expected} of a log is missing"));
        (seq == expected).then_some(decision).ok_or_else(missing)
    };
    parse(joined)?
        .into_iter()
        .zip(after + 1..)
        .map(check)
        .collect()
}
