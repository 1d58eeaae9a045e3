//! Counting results, and showing ratings beside games and players.

use std::{collections::HashMap, sync::Arc};

use futures_util::future::BoxFuture;

use super::json;
use super::model::{self, is_provisional};
use super::sql::{self, Change, Known};
use crate::clock::Timestamp;
use crate::db::{Db, Error, Tx};
use crate::games::json::{GameRatings, RatingChange, Stakes};
use crate::games::model::{GameId, Seats, Summary, Visibility};
use crate::games::{self, outbox};
use crate::jobs::Job;
use crate::platform::Platform;
use crate::players::{PersonalData, PlayerId, Players};
use crate::rules::{BySide, Preset, Side, Variant};

pub(crate) const NEWCOMER_POINTS: i64 = model::NEWCOMER.rating as i64;

/// A deleted player's ratings stay, with no name to them, since a recount must get the same figures.
pub(crate) const PERSONAL_DATA: PersonalData = PersonalData {
    name: "ratings",
    erase: None,
    export: |db, player| {
        Box::pin(async move {
            let ratings = of_players(db, &[player]).await?.remove(&player);
            Ok(serde_json::json!(ratings.unwrap_or_default()))
        })
    },
};

pub(crate) struct Ratings {
    pub(crate) platform: Arc<Platform>,
    pub(crate) players: Arc<Players>,
}

/// A rated game's players and setup.
struct Seating {
    players: BySide<PlayerId>,
    preset: &'static Preset,
}

impl Ratings {
    /// Runs until it is dropped.
    pub(crate) async fn keep_counting(self: Arc<Self>) {
        let Platform { db, jobs, .. } = &*self.platform;
        jobs.work(outbox::RATED_GAME_ENDED, |job| count(db, job))
            .await;
    }
}

async fn count(db: &Db, job: Job) -> Result<(), Error> {
    let game = games::sql::summaries(db, vec![job.subject]).await?.pop();
    let game = game.ok_or_else(|| Error::unreadable("a rated game that ended has no summary"))?;
    let (Seating { players, preset }, variant) =
        (Seating::of(&game)?, game.room.settings.rules.variant());
    let counting = async |tx: &mut Tx| {
        if !job.take(tx).await? {
            return Ok(());
        }
        let number = sql::lock_count(tx, variant, 1).await?;
        let players = [players.white, players.black];
        let mut known = Known::read(&tx.fetch(Known::query(variant, &players)).await?)?;
        let changes = known.count(&game, number)?;
        sql::store_changes(tx, variant, &changes).await?;
        sql::store_ratings(tx, variant, &players.map(|id| (id, known.rating(id)))).await?;
        sql::store_term(tx, variant, preset.id, known.term(preset)).await
    };
    db.transaction(counting).await
}

impl Seating {
    fn of(game: &Summary) -> Result<Self, Error> {
        match (&game.seats, game.room.settings.preset()) {
            (&Seats::Players(players), Some(preset)) => Ok(Self { players, preset }),
            _ => Err(Error::unreadable(
                "a rated game has no players, or no preset",
            )),
        }
    }
}

impl Known {
    /// Takes in a result. It must know both players' ratings, if they have one.
    pub(super) fn count(&mut self, game: &Summary, number: i64) -> Result<[Change; 2], Error> {
        let Seating { players, preset } = Seating::of(game)?;
        let (outcome, ended_at) = game
            .end
            .ok_or_else(|| Error::unreadable("a counted game has no end"))?;
        let before = players.map(|player| self.rating(player));
        let (after, term) = model::rate(before, self.term(preset), outcome.winner, ended_at);
        self.terms.insert(preset.id.to_owned(), term);
        self.ratings
            .extend(Side::ALL.map(|side| (players[side], after[side])));
        Ok(Side::ALL.map(|side| Change {
            number,
            player: players[side],
            game: game.room.id,
            is_public: game.room.settings.visibility == Visibility::Public,
            ended_at,
            old_rating: before[side].points(),
            new_rating: after[side].points(),
            deviation: after[side].deviation(),
        }))
    }

    /// For a game whose result is not counted.
    fn prospects(&self, Seating { players, preset }: &Seating, is_over: bool) -> GameRatings {
        let now = Timestamp::now();
        let before = players.map(|player| self.rating(player).as_of(now));
        let change = |side: Side| {
            let gain = |winner| {
                model::rate(before, self.term(preset), winner, now).0[side].points()
                    - before[side].points()
            };
            RatingChange {
                before: before[side].points(),
                after: None,
                provisional: is_provisional(before[side].deviation()),
                stakes: (!is_over).then(|| Stakes {
                    win: gain(Some(side)),
                    draw: gain(None),
                    loss: gain(Some(side.other())),
                }),
            }
        };
        GameRatings {
            white: change(Side::White),
            black: change(Side::Black),
        }
    }
}

/// For rated games. With none it reads nothing.
pub(crate) fn of_games<'a>(
    db: &'a Db,
    games: Vec<&'a Summary>,
) -> BoxFuture<'a, Result<HashMap<GameId, GameRatings>, Error>> {
    let ended: Vec<_> = games
        .iter()
        .filter(|game| game.end.is_some())
        .map(|game| game.room.id.0)
        .collect();
    Box::pin(async move {
        let changes = if ended.is_empty() {
            Vec::new()
        } else {
            sql::changes_in(db, ended).await?
        };
        let (mut all, mut uncounted) = (HashMap::new(), HashMap::<Variant, Vec<_>>::new());
        for game in games {
            let (id, seating) = (game.room.id, Seating::of(game)?);
            let counted = |player| {
                let change = changes
                    .iter()
                    .find(|change| change.game == id && change.player == player)?;
                Some(RatingChange {
                    before: change.old_rating,
                    after: Some(change.new_rating),
                    provisional: is_provisional(change.deviation),
                    stakes: None,
                })
            };
            match counted(seating.players.white).zip(counted(seating.players.black)) {
                Some((white, black)) => drop(all.insert(id, GameRatings { white, black })),
                None => uncounted
                    .entry(game.room.settings.rules.variant())
                    .or_default()
                    .push((game, seating)),
            }
        }
        for (variant, games) in uncounted {
            let players: Vec<_> = games
                .iter()
                .flat_map(|(_, at)| [at.players.white, at.players.black])
                .collect();
            let known = Known::read(&db.read(Known::query(variant, &players)).await?)?;
            for (game, seating) in games {
                all.insert(game.room.id, known.prospects(&seating, game.end.is_some()));
            }
        }
        Ok(all)
    })
}

/// For each player who has any, those of the games that they play most first.
pub(crate) async fn of_players(
    db: &Db,
    players: &[PlayerId],
) -> Result<HashMap<PlayerId, Vec<json::Rating>>, Error> {
    let mut all = HashMap::<_, Vec<_>>::new();
    for (variant, (player, rating)) in sql::of_players(db, players).await? {
        all.entry(player)
            .or_default()
            .push(json::Rating::now(variant, rating));
    }
    Ok(all)
}

/// The player's rating in a game, or a newcomer's.
pub(crate) async fn current(db: &Db, variant: Variant, player: PlayerId) -> Result<i64, Error> {
    let known = Known::read(&db.read(Known::query(variant, &[player])).await?)?;
    Ok(known.rating(player).points())
}
