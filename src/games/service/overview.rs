//! All that one player has going on, for their own socket. These reads are not charged to an address,
//! since the player doesn't ask for them.

use serde_json::value::RawValue;

use super::Games;
use crate::games::model::{Countdowns, Game, GameId, Status, Summary};
use crate::games::sql::{Filter, Listed, Role};
use crate::games::{Alert, Error, json, sql};
use crate::players::PlayerId;
use crate::threads::Queue;

/// As many as a page has.
const MOST_SHOWN: usize = 100;
/// The most urgent games are looked for among the newest of this many pages.
const MOST_PAGES: usize = 10;

pub(crate) struct Overview {
    /// Their turn first, and then the least time first.
    pub(crate) games: Vec<json::GameItem>,
    pub(crate) invitations: Vec<json::Room>,
    /// The waiting rooms that they host.
    pub(crate) rooms: Vec<json::Room>,
    pub(crate) more: bool,
}

impl Games {
    pub(crate) async fn overview(&self, player: PlayerId) -> Result<Overview, Error> {
        // Each by itself, so that a flood of invitations can't crowd out a game.
        let (playing, more_games) = self
            .unfinished(player, Role::Either, &[Status::Playing], MOST_PAGES)
            .await?;
        let (invitations, more_invitations) = self
            .unfinished(player, Role::Guest, &[Status::Waiting], 1)
            .await?;
        let (rooms, more_rooms) = self
            .unfinished(player, Role::Host, &[Status::Waiting], 1)
            .await?;
        let all = playing.iter().chain(&invitations).chain(&rooms);
        let names = self
            .players
            .names(all.flat_map(Game::players).collect())
            .await?;
        let now = self.platform.node.uptime.tick();
        let listed = |game: &Game| Some((game.summary(now)?, game.countdowns(self.timeouts, now)));
        let mut games: Vec<_> = playing.iter().filter_map(listed).collect();
        games.sort_by_key(|(game, countdowns)| {
            let waits = game.seats.player(game.turn) != Some(player);
            (waits, time_left(game, *countdowns).unwrap_or(u64::MAX))
        });
        games.truncate(MOST_SHOWN);
        let games = self.items(games, &names).await?;
        let show = |rooms: Vec<Game>| {
            rooms
                .iter()
                .map(|room| json::Room::new(room, &names))
                .collect()
        };
        Ok(Overview {
            games,
            invitations: show(invitations),
            rooms: show(rooms),
            more: more_games || more_invitations || more_rooms || playing.len() > MOST_SHOWN,
        })
    }

    /// `None` if it no longer waits.
    pub(crate) async fn waiting_room(&self, id: GameId) -> Result<Option<json::Room>, Error> {
        let game = sql::load_existing(&self.platform.db, id, Queue::Reads).await?;
        match game.status() {
            Status::Waiting => self.room_view(&game).await.map(Some),
            _ => Ok(None),
        }
    }

    /// A [`json::Game`] that has just started, serialised.
    pub(crate) async fn started_game(&self, id: GameId) -> Result<Box<RawValue>, Error> {
        let game = sql::load_existing(&self.platform.db, id, Queue::Play).await?;
        self.game_view(&game, Queue::Play).await
    }

    pub(crate) fn raise(&self, alert: Alert) {
        self.announcer.raise(alert);
    }

    /// For an alert that has had to wait.
    pub(crate) async fn still_holds(&self, alert: &Alert) -> Result<bool, Error> {
        let game = sql::load_existing(&self.platform.db, alert.game, Queue::Reads).await?;
        Ok(alert.holds(&game))
    }

    /// Also says whether there are more.
    async fn unfinished(
        &self,
        player: PlayerId,
        role: Role,
        statuses: &'static [Status],
        pages: usize,
    ) -> Result<(Vec<Game>, bool), Error> {
        let mut filter = Filter {
            role,
            ..Filter::own(player, statuses)
        };
        let mut games = Vec::new();
        for _ in 0..pages {
            let page = sql::list(&self.platform.db, &filter).await?;
            games.extend(page.items.into_iter().filter_map(Listed::unfinished));
            filter.after = page.next;
            if filter.after.is_none() {
                break;
            }
        }
        Ok((games, filter.after.is_some()))
    }
}

/// The mover's, in milliseconds.
fn time_left(game: &Summary, countdowns: Countdowns) -> Option<u64> {
    let on_the_clock = game.clock.map(|clock| clock.left_ms[game.turn]);
    countdowns.first_move_ms.or(on_the_clock)
}
