//! All that one player has going on, for their own socket. These reads are not charged to an address,
//! since the player doesn't ask for them.

use serde_json::value::RawValue;

use super::Games;
use crate::games::model::{Countdowns, Game, GameId, Status, Summary};
use crate::games::sql::{Filter, Listed};
use crate::games::{Error, json, sql};
use crate::players::PlayerId;
use crate::threads::Queue;

/// Of each kind.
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
        let (unfinished, has_more_pages) = self.unfinished(player).await?;
        let ids = unfinished.iter().flat_map(Game::players).collect();
        let (names, now) = (
            self.players.names(ids).await?,
            self.platform.node.uptime.tick(),
        );
        let (mut games, mut invitations, mut rooms) = (Vec::new(), Vec::new(), Vec::new());
        for game in &unfinished {
            match game.summary(now) {
                Some(summary) => games.push((summary, game.countdowns(self.timeouts, now))),
                None if game.room.host == player => rooms.push(game),
                None => invitations.push(game),
            }
        }
        games.sort_by_key(|(game, countdowns)| {
            let waits = game.seats.player(game.turn) != Some(player);
            (waits, time_left(game, *countdowns).unwrap_or(u64::MAX))
        });
        let longest = games.len().max(invitations.len()).max(rooms.len());
        let item = |(game, countdowns)| json::GameItem::new(game, countdowns, &names);
        let show = |rooms: Vec<&Game>| {
            let shown = rooms.into_iter().take(MOST_SHOWN);
            shown.map(|room| json::Room::new(room, &names)).collect()
        };
        Ok(Overview {
            games: games.into_iter().take(MOST_SHOWN).map(item).collect(),
            invitations: show(invitations),
            rooms: show(rooms),
            more: has_more_pages || longest > MOST_SHOWN,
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

    /// Also says whether there are more.
    async fn unfinished(&self, player: PlayerId) -> Result<(Vec<Game>, bool), Error> {
        let mut filter = Filter::own(player, &[Status::Waiting, Status::Playing]);
        let mut games = Vec::new();
        for _ in 0..MOST_PAGES {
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
