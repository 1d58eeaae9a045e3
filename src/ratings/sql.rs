//! The tables `ratings`, `side_terms`, `rating_changes` and `rating_counts`.

use std::{collections::HashMap, fmt, str::FromStr};

use skillratings::glicko2::Glicko2Rating;
use uuid::Uuid;

use super::model::{Rating, SideTerm};
use crate::clock::Timestamp;
use crate::db::{Arg, Db, Error, Row, Statement, Tx};
use crate::games::model::GameId;
use crate::players::PlayerId;
use crate::rules::{Preset, Variant};

/// What [`rating`] reads.
const RATING: &str = "player, rating, ratings.deviation AS deviation, volatility, games, rated_at";

/// Some players' ratings in one game, and the terms of its presets.
#[derive(Default)]
pub(super) struct Known {
    pub(super) ratings: HashMap<PlayerId, Rating>,
    pub(super) terms: HashMap<String, SideTerm>,
}

/// What one result did to one rating.
pub(super) struct Change {
    pub(super) number: i64,
    pub(super) player: PlayerId,
    pub(super) game: GameId,
    pub(super) is_public: bool,
    pub(super) ended_at: Timestamp,
    pub(super) old_rating: i64,
    pub(super) new_rating: i64,
    pub(super) deviation: i64,
}

/// A row of a leaderboard. The next page counts on from its rank.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) rank: u32,
    pub(super) rating: f64,
    pub(super) player: PlayerId,
}

impl Known {
    /// Its rows are for [`Known::read`]. Whoever has a rating has played a preset, so a game with no term
    /// has no ratings either.
    pub(super) fn query(variant: Variant, players: &[PlayerId]) -> Statement {
        let find = Statement::assembled(format!(
            "SELECT preset, advantage, side_terms.deviation AS term_deviation, {RATING}
             FROM side_terms LEFT JOIN ratings ON ratings.variant = $1 AND player IN ($2)
             WHERE side_terms.variant = $1"
        ));
        find.bind(variant.id()).bind(players)
    }

    pub(super) fn read(rows: &[Row]) -> Result<Self, Error> {
        let mut known = Self::default();
        for row in rows {
            let (advantage, deviation) = (row.get("advantage")?, row.get("term_deviation")?);
            known.terms.insert(
                row.get("preset")?,
                SideTerm {
                    advantage,
                    deviation,
                },
            );
            if row.get::<Option<Uuid>>("player")?.is_some() {
                known.ratings.extend([rating(row)?]);
            }
        }
        Ok(known)
    }

    pub(super) fn rating(&self, player: PlayerId) -> Rating {
        self.ratings.get(&player).copied().unwrap_or_default()
    }

    pub(super) fn term(&self, preset: &Preset) -> SideTerm {
        let learned = self.terms.get(preset.id).copied();
        learned.unwrap_or_else(|| SideTerm::measured(preset.white_score))
    }
}

/// Adds to the number of results that are counted, and gives it. No other transaction changes a rating
/// in this game until `tx` ends.
pub(super) async fn lock_count(tx: &mut Tx, variant: Variant, more: u32) -> Result<i64, Error> {
    let count = Statement::new(
        "INSERT INTO rating_counts (variant, counted) VALUES ($1, $2)
         ON CONFLICT (variant) DO UPDATE SET counted = rating_counts.counted + $2 RETURNING counted",
    );
    tx.fetch_one(count.bind(variant.id()).bind(more))
        .await?
        .get("counted")
}

pub(super) async fn store_term(
    tx: &mut Tx,
    variant: Variant,
    preset: &str,
    term: SideTerm,
) -> Result<(), Error> {
    let store = Statement::new(
        "INSERT INTO side_terms (variant, preset, advantage, deviation) VALUES ($1, $2, $3, $4)
         ON CONFLICT (variant, preset) DO UPDATE SET advantage = $3, deviation = $4",
    );
    tx.execute(
        store
            .bind(variant.id())
            .bind(preset)
            .bind(term.advantage)
            .bind(term.deviation),
    )
    .await
}

pub(super) async fn store_ratings(
    tx: &mut Tx,
    variant: Variant,
    ratings: &[(PlayerId, Rating)],
) -> Result<(), Error> {
    let values = |&(player, rating): &(PlayerId, Rating)| {
        vec![
            player.into(),
            variant.id().into(),
            rating.glicko.rating.into(),
            rating.glicko.deviation.into(),
            rating.glicko.volatility.into(),
            rating.games.into(),
            rating.at.into(),
            Arg::Int(rating.ranked_until().map(|until| until.0)),
        ]
    };
    // Without a WHERE, SQLite takes the ON for that of a join.
    let store = Statement::with_values(
        "INSERT INTO ratings (player, variant, rating, deviation, volatility, games, rated_at, ranked_until, bot)
         SELECT *, (SELECT bot FROM players WHERE id = column1) FROM (",
        ratings.iter().map(values).collect(),
        ") AS new WHERE TRUE
         ON CONFLICT (player, variant) DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation,
             volatility = excluded.volatility, games = excluded.games, rated_at = excluded.rated_at,
             ranked_until = excluded.ranked_until",
    );
    tx.execute(store).await
}

pub(super) async fn store_changes(
    tx: &mut Tx,
    variant: Variant,
    changes: &[Change],
) -> Result<(), Error> {
    let values = |change: &Change| {
        vec![
            variant.id().into(),
            change.number.into(),
            change.player.into(),
            change.game.into(),
            change.is_public.into(),
            change.ended_at.into(),
            change.old_rating.into(),
            change.new_rating.into(),
            change.deviation.into(),
        ]
    };
    let store = Statement::with_values(
        "INSERT INTO rating_changes
             (variant, number, player, game, is_public, ended_at, old_rating, new_rating, deviation)",
        changes.iter().map(values).collect(),
        "ON CONFLICT (variant, number, player) DO UPDATE SET old_rating = excluded.old_rating,
             new_rating = excluded.new_rating, deviation = excluded.deviation",
    );
    tx.execute(store).await
}

/// The next results in the order of counting, each with its number.
pub(super) async fn counted_after(
    db: &Db,
    variant: Variant,
    after: i64,
    most: u32,
) -> Result<Vec<(i64, Uuid)>, Error> {
    let find = Statement::new(
        "SELECT number, game FROM rating_changes WHERE variant = $1 AND number > $2 ORDER BY number LIMIT $3",
    );
    let find = find.bind(variant.id()).bind(after).bind(2 * most);
    let mut counted = db
        .read_as(find, |row| Ok((row.get("number")?, row.get("game")?)))
        .await?;
    counted.dedup();
    Ok(counted)
}

/// The players of the results after this one.
pub(super) async fn counted_since(
    tx: &mut Tx,
    variant: Variant,
    after: i64,
) -> Result<Vec<PlayerId>, Error> {
    let find =
        Statement::new("SELECT player FROM rating_changes WHERE variant = $1 AND number > $2");
    tx.fetch_as(find.bind(variant.id()).bind(after), |row| {
        row.get("player").map(PlayerId)
    })
    .await
}

pub(super) async fn changes_in(db: &Db, games: Vec<Uuid>) -> Result<Vec<Change>, Error> {
    let find = Statement::new("SELECT * FROM rating_changes WHERE game IN ($1)");
    db.read_as(find.bind(games), change).await
}

/// Newest first.
pub(super) async fn history(
    db: &Db,
    player: PlayerId,
    variant: Variant,
    before: i64,
    rows: u32,
) -> Result<Vec<Change>, Error> {
    let find = Statement::assembled(format!(
        "SELECT * FROM rating_changes WHERE player = $1 AND variant = $2 AND number < $3
         ORDER BY number DESC LIMIT {rows}"
    ));
    db.read_as(find.bind(player).bind(variant.id()).bind(before), change)
        .await
}

pub(super) async fn of_players(
    db: &Db,
    players: &[PlayerId],
) -> Result<Vec<(Variant, (PlayerId, Rating))>, Error> {
    let find = Statement::assembled(format!(
        "SELECT variant, {RATING} FROM ratings WHERE player IN ($1) ORDER BY games DESC, variant"
    ));
    db.read_as(find.bind(players), |row| {
        Ok((row.word("variant")?, rating(row)?))
    })
    .await
}

/// The best first.
pub(super) async fn leaderboard(
    db: &Db,
    variant: Variant,
    bot: bool,
    after: Option<Place>,
    rows: u32,
) -> Result<Vec<(PlayerId, Rating)>, Error> {
    let find = Statement::assembled(format!(
        "SELECT {RATING} FROM ratings
         WHERE variant = $1 AND bot = $2 AND (rating, player) < ($3, $4)
             AND ranked_until IS NOT NULL AND ranked_until > $5
             AND (SELECT NOT deleted AND NOT banned FROM players WHERE id = player)
         ORDER BY rating DESC, player DESC LIMIT {rows}"
    ));
    let (below, player) = after.map_or((f64::MAX, Uuid::max()), |place| {
        (place.rating, place.player.0)
    });
    let find = find.bind(variant.id()).bind(bot).bind(below).bind(player);
    db.read_as(find.bind(Timestamp::now()), rating).await
}

fn rating(row: &Row) -> Result<(PlayerId, Rating), Error> {
    let glicko = Glicko2Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    };
    let (games, at) = (row.count("games")?, row.time("rated_at")?);
    Ok((PlayerId(row.get("player")?), Rating { glicko, games, at }))
}

fn change(row: &Row) -> Result<Change, Error> {
    Ok(Change {
        number: row.get("number")?,
        player: PlayerId(row.get("player")?),
        game: GameId(row.get("game")?),
        is_public: row.get("is_public")?,
        ended_at: row.time("ended_at")?,
        old_rating: row.get("old_rating")?,
        new_rating: row.get("new_rating")?,
        deviation: row.get("deviation")?,
    })
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}_{}", self.rank, self.rating, self.player.0)
    }
}

impl FromStr for Place {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.splitn(3, '_');
        let mut place = || {
            Some(Self {
                rank: parts.next()?.parse().ok()?,
                rating: parts
                    .next()?
                    .parse()
                    .ok()
                    .filter(|rating: &f64| rating.is_finite())?,
                player: PlayerId(parts.next()?.parse().ok()?),
            })
        };
        place().ok_or(())
    }
}
