//! The tables `tournaments`, `entrants` and `pairings`.

use uuid::Uuid;

use super::model::{Entrant, EntrantStatus, Pairing, Status, Tournament};
use crate::code::Code;
use crate::db::{Arg, Db, Error, Row, Statement, Tx};
use crate::games::model::Visibility;
use crate::players::PlayerId;

/// Those that `$2` has entered or organises.
pub(super) const OF_PLAYER: &str = "SELECT tournament FROM entrants WHERE player = $2 UNION ALL SELECT id FROM tournaments WHERE organiser = $2";

pub(super) async fn store(tx: &mut Tx, tournament: &Tournament) -> Result<(), Error> {
    let store = Statement::new(
        "INSERT INTO tournaments (id, code, organiser, is_public, status, state) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (id) DO UPDATE SET status = $5, state = $6",
    );
    let store = store
        .bind(tournament.id)
        .bind(Arg::word(tournament.code))
        .bind(tournament.organiser);
    let store = store.bind(tournament.settings.visibility == Visibility::Public);
    tx.execute(
        store
            .bind(Arg::word(tournament.status))
            .bind(Arg::json(tournament)?),
    )
    .await
}

pub(super) async fn lock(tx: &mut Tx, id: Uuid) -> Result<Tournament, Error> {
    let lock = Statement::new("SELECT state FROM tournaments WHERE id = $1 FOR UPDATE");
    tx.fetch_one(lock.bind(id)).await?.json("state")
}

pub(super) async fn find(db: &Db, id: Uuid) -> Result<Option<Tournament>, Error> {
    let find = Statement::new("SELECT state FROM tournaments WHERE id = $1");
    Ok(db.read_as(find.bind(id), tournament).await?.pop())
}

pub(super) async fn find_code(db: &Db, code: Code) -> Result<Option<Tournament>, Error> {
    let find = Statement::new("SELECT state FROM tournaments WHERE code = $1");
    Ok(db
        .read_as(find.bind(Arg::word(code)), tournament)
        .await?
        .pop())
}

/// Newest first.
pub(super) async fn public(
    db: &Db,
    status: Status,
    before: Uuid,
    rows: u32,
) -> Result<Vec<Tournament>, Error> {
    // With a bound status, PostgreSQL would walk all tournaments to find the few that are open.
    let status = serde_json::to_string(&status)?.replace('"', "'");
    let find = Statement::assembled(format!(
        "SELECT state FROM tournaments WHERE is_public AND status = {status} AND id < $1 ORDER BY id DESC LIMIT {rows}"
    ));
    db.read_as(find.bind(before), tournament).await
}

/// Newest first, and the private ones only if the player asks for their own.
pub(super) async fn of_player(
    db: &Db,
    player: PlayerId,
    is_own: bool,
    status: Option<Status>,
    before: Uuid,
    rows: u32,
) -> Result<Vec<Tournament>, Error> {
    let find = Statement::assembled(format!(
        "SELECT state FROM tournaments
         WHERE id IN ({OF_PLAYER}) AND id < $1 AND (is_public OR $3) AND status = COALESCE($4, status)
         ORDER BY id DESC LIMIT {rows}"
    ));
    db.read_as(
        find.bind(before)
            .bind(player)
            .bind(is_own)
            .bind(Arg::word(status)),
        tournament,
    )
    .await
}

pub(super) async fn count_unfinished(tx: &mut Tx, organiser: PlayerId) -> Result<usize, Error> {
    let find = Statement::new(
        "SELECT id FROM tournaments WHERE organiser = $1 AND status IN ('open', 'running')",
    );
    Ok(tx.fetch(find.bind(organiser)).await?.len())
}

fn tournament(row: &Row) -> Result<Tournament, Error> {
    row.json("state")
}

/// In the order of their lots. Its rows are for [`entrant`].
pub(super) fn entrants(tournament: Uuid) -> Statement {
    Statement::new("SELECT * FROM entrants WHERE tournament = $1 ORDER BY lot, player")
        .bind(tournament)
}

/// Its rows are for [`entrant`].
pub(super) fn entrants_among(tournament: Uuid, players: &[PlayerId]) -> Statement {
    Statement::new("SELECT * FROM entrants WHERE tournament = $1 AND player IN ($2)")
        .bind(tournament)
        .bind(players)
}

pub(super) fn entrant(row: &Row) -> Result<Entrant, Error> {
    Ok(Entrant {
        player: PlayerId(row.get("player")?),
        lot: row.get("lot")?,
        status: row.word("status")?,
        missed: row.count("missed")?,
    })
}

/// The player's status in each of these tournaments that they have entered.
pub(super) async fn entries(
    db: &Db,
    player: PlayerId,
    tournaments: Vec<Uuid>,
) -> Result<Vec<(Uuid, EntrantStatus)>, Error> {
    let find = Statement::new(
        "SELECT tournament, status FROM entrants WHERE player = $1 AND tournament IN ($2)",
    );
    db.read_as(find.bind(player).bind(tournaments), |row| {
        Ok((row.get("tournament")?, row.word("status")?))
    })
    .await
}

pub(super) async fn store_entrant(
    tx: &mut Tx,
    tournament: Uuid,
    entrant: Entrant,
) -> Result<(), Error> {
    let store = Statement::new(
        "INSERT INTO entrants (tournament, player, lot, status, missed) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (tournament, player) DO UPDATE SET status = $4, missed = $5",
    );
    let store = store
        .bind(tournament)
        .bind(entrant.player)
        .bind(entrant.lot);
    tx.execute(store.bind(Arg::word(entrant.status)).bind(entrant.missed))
        .await
}

pub(super) async fn delete_entrant(
    tx: &mut Tx,
    tournament: Uuid,
    player: PlayerId,
) -> Result<(), Error> {
    let delete = Statement::new("DELETE FROM entrants WHERE tournament = $1 AND player = $2");
    tx.execute(delete.bind(tournament).bind(player)).await
}

/// By round and board.
pub(super) async fn pairings(db: &Db, tournament: Uuid) -> Result<Vec<Pairing>, Error> {
    let find = Statement::new("SELECT state FROM pairings WHERE tournament = $1");
    let mut all = db.read_as(find.bind(tournament), pairing).await?;
    all.sort_by_key(|pairing| (pairing.round, pairing.board));
    Ok(all)
}

/// Its row is for [`pairing`].
pub(super) fn one_pairing(tournament: Uuid, id: Uuid) -> Statement {
    Statement::new("SELECT state FROM pairings WHERE tournament = $1 AND id = $2")
        .bind(tournament)
        .bind(id)
}

pub(super) async fn open_pairings(tx: &mut Tx, tournament: Uuid) -> Result<Vec<Pairing>, Error> {
    let find = Statement::new("SELECT state FROM pairings WHERE tournament = $1 AND is_open");
    tx.fetch_as(find.bind(tournament), pairing).await
}

/// The first that are open and have no game yet, by board.
pub(super) async fn pairings_to_start(
    tx: &mut Tx,
    tournament: Uuid,
    rows: usize,
) -> Result<Vec<Pairing>, Error> {
    let find = Statement::assembled(format!(
        "SELECT state FROM pairings WHERE tournament = $1 AND board_to_start IS NOT NULL
         ORDER BY board_to_start LIMIT {rows}"
    ));
    tx.fetch_as(find.bind(tournament), pairing).await
}

pub(super) async fn has_open_pairing(tx: &mut Tx, tournament: Uuid) -> Result<bool, Error> {
    let find = Statement::new("SELECT id FROM pairings WHERE tournament = $1 AND is_open LIMIT 1");
    tx.finds(find.bind(tournament)).await
}

pub(super) async fn store_pairings(
    tx: &mut Tx,
    tournament: Uuid,
    pairings: &[Pairing],
) -> Result<(), Error> {
    let values = |pairing: &Pairing| {
        let is_open = pairing.points.is_none();
        Ok(vec![
            tournament.into(),
            pairing.id.into(),
            is_open.into(),
            Arg::Int((is_open && pairing.games.is_empty()).then_some(pairing.board.into())),
            Arg::json(pairing)?,
        ])
    };
    let store = Statement::with_values(
        "INSERT INTO pairings (tournament, id, is_open, board_to_start, state)",
        pairings.iter().map(values).collect::<Result<_, Error>>()?,
        "ON CONFLICT (tournament, id) DO UPDATE
         SET is_open = excluded.is_open, board_to_start = excluded.board_to_start, state = excluded.state",
    );
    tx.execute(store).await
}

pub(super) fn pairing(row: &Row) -> Result<Pairing, Error> {
    row.json("state")
}
