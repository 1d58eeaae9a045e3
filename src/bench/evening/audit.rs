//! Whether ratings and standings follow from the games that were played.

use std::{collections::HashSet, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use tokio::time::{Instant, sleep};
use uuid::Uuid;

use super::Evening;
use crate::bench::audit::Told;
use crate::bench::client::{Client, Identified};
use crate::bench::{Error, PATIENCE, WIDTH};
use crate::rules::{BySide, Side, Variant};

const LOOK_AGAIN: Duration = Duration::from_millis(250);

pub(in crate::bench) struct Results {
    variant: Variant,
    tournament: Uuid,
    accounts: Vec<Account>,
}

struct Account {
    id: Uuid,
    ended: HashSet<Uuid>,
    /// Its last move may have been on its way when we hung up.
    unfinished: Option<Uuid>,
}

#[derive(Deserialize)]
struct Counted {
    game_id: Uuid,
    rating: i64,
}

#[derive(Deserialize)]
struct Profile {
    ratings: Vec<Rating>,
}

#[derive(Deserialize)]
struct Rating {
    rating: i64,
    games: usize,
}

#[derive(Deserialize)]
struct Standing {
    player: Identified,
    points: f64,
}

#[derive(Deserialize)]
struct Finished {
    players: BySide<Identified>,
    result: Option<String>,
}

impl Results {
    pub(super) fn new(variant: Variant, tournament: Uuid, people: &[(Uuid, Vec<Told>)]) -> Self {
        let account = |(id, games): &(Uuid, Vec<Told>)| Account {
            id: *id,
            ended: games
                .iter()
                .filter(|game| game.over)
                .map(|game| game.id)
                .collect(),
            unfinished: games.iter().find(|game| !game.over).map(|game| game.id),
        };
        Self {
            variant,
            tournament,
            accounts: people.iter().map(account).collect(),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.accounts
            .iter()
            .map(|account| account.ended.len())
            .sum()
    }

    pub(in crate::bench) async fn check(
        &self,
        client: &Client,
        evening: &mut Evening,
    ) -> Result<(), Error> {
        let standings = async || {
            self.standings_that_agree(client).await.map(|count| {
                evening.standings_checked = count;
                count == evening.entrants
            })
        };
        soon("the standings", standings).await?;
        let check = |account| {
            soon("an account's ratings", async move || {
                self.is_rated_as_played(client, account).await
            })
        };
        let mut checks = stream::iter(&self.accounts)
            .map(check)
            .buffer_unordered(WIDTH);
        while checks.try_next().await?.is_some() {
            evening.ratings_checked += 1;
        }
        Ok(())
    }

    async fn is_rated_as_played(&self, client: &Client, account: &Account) -> Result<bool, Error> {
        let path = format!("/players/{}", account.id);
        let history: Vec<Counted> = client
            .all(&format!("{path}/ratings/{}?limit=100", self.variant.id()))
            .await?;
        let profile: Profile = client.get(&path).await?;
        let shown = profile
            .ratings
            .first()
            .map(|rating| (rating.rating, rating.games));
        Ok(account.has_counted_once(&history)
            && shown == history.first().map(|last| (last.rating, history.len())))
    }

    async fn standings_that_agree(&self, client: &Client) -> Result<usize, Error> {
        let id = self.tournament;
        let games: Vec<Finished> = client
            .all(&format!("/games?tournament={id}&status=finished&limit=100"))
            .await?;
        let standings: Vec<Standing> = client
            .all(&format!("/tournaments/{id}/standings?limit=100"))
            .await?;
        let made = |player| games.iter().map(|game| game.points_of(player)).sum::<f64>();
        Ok(standings
            .iter()
            .filter(|row| row.points == made(row.player.id))
            .count())
    }
}

impl Account {
    fn has_counted_once(&self, history: &[Counted]) -> bool {
        let counted = history
            .iter()
            .map(|result| result.game_id)
            .filter(|&id| Some(id) != self.unfinished);
        counted.clone().count() == self.ended.len() && counted.collect::<HashSet<_>>() == self.ended
    }
}

impl Finished {
    fn points_of(&self, player: Uuid) -> f64 {
        let side = Side::ALL
            .into_iter()
            .find(|&side| self.players[side].id == player);
        match (side, self.result.as_deref()) {
            (Some(Side::White), Some("white")) | (Some(Side::Black), Some("black")) => 1.0,
            (Some(_), Some("draw")) => 0.5,
            _ => 0.0,
        }
    }
}

/// A result is counted a moment after its game ends.
async fn soon(
    what: &'static str,
    mut agrees: impl AsyncFnMut() -> Result<bool, Error>,
) -> Result<(), Error> {
    let give_up = Instant::now() + PATIENCE;
    while !agrees().await? {
        if Instant::now() > give_up {
            return Err(Error::Disagrees(what));
        }
        sleep(LOOK_AGAIN).await;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_that_is_missing_doubled_or_unknown_is_found() {
        let id = Uuid::from_u128;
        let account = Account {
            id: id(0),
            ended: [id(1), id(2)].into(),
            unfinished: Some(id(3)),
        };
        let histories: [&[u128]; 6] = [&[2, 1], &[3, 2, 1], &[1], &[1, 1], &[2, 2, 1], &[4, 2, 1]];
        let agree = histories.map(|games| {
            let history: Vec<_> = games
                .iter()
                .map(|&game| Counted {
                    game_id: id(game),
                    rating: 0,
                })
                .collect();
            account.has_counted_once(&history)
        });
        assert_eq!(agree, [true, true, false, false, false, false]);
    }
}
