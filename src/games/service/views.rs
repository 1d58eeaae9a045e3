//! Rooms and games as clients see them: with today's names, and the clock as of now.

use serde_json::value::{RawValue, to_raw_value};

use super::Games;
use crate::clock::Tick;
use crate::games::model::{Countdowns, Game, GameId, Play, Summary, TAIL_LENGTH};
use crate::games::sql::{Filter, Listed};
use crate::games::{Error, json, sql};
use crate::http::{Address, Page};
use crate::players::Names;
use crate::rules::Side;
use crate::threads::{Queue, off_runtime_if};

/// Work on a game of more moves than this is done off the runtime.
pub(in crate::games) const SHORT_GAME: usize = 100;

impl Games {
    pub(in crate::games) async fn names(&self, game: &Game) -> Result<Names, Error> {
        Ok(self.players.names(game.players().collect()).await?)
    }

    pub(in crate::games) async fn room_view(&self, game: &Game) -> Result<json::Room, Error> {
        Ok(json::Room::new(game, &self.names(game).await?))
    }

    /// A [`json::Game`], serialised.
    pub(in crate::games) async fn game_view(
        &self,
        game: &Game,
        queue: Queue,
    ) -> Result<Box<RawValue>, Error> {
        let names = self.names(game).await?;
        let (play, now) = (started(game)?, self.platform.node.uptime.tick());
        let summary = game.summary(now).ok_or(Error::NoGameYet)?;
        let listed = vec![(summary, game.countdowns(self.timeouts, now))];
        let item = self
            .items(listed, &names)
            .await?
            .pop()
            .ok_or(Error::NoGameYet)?;
        let (is_long, play) = (play.moves.len() > SHORT_GAME, play.clone());
        Ok(off_runtime_if(is_long, queue, move || {
            to_raw_value(&json::Game::new(item, &play))
        })
        .await?)
    }

    /// The board after `ply` moves. The last has the game's outcome.
    pub(in crate::games) async fn board_view(
        &self,
        id: GameId,
        ply: usize,
        reader: Address,
    ) -> Result<json::Board, Error> {
        let game = self.load(id, reader).await?;
        let view = move || {
            let play = started(&game)?;
            let last = play.moves.len();
            let board = game.board_at(ply)?.ok_or(Error::NoSuchPly(last))?;
            Ok(json::Board::new(
                &board,
                play.outcome().filter(|_| ply == last),
            ))
        };
        off_runtime_if(ply > SHORT_GAME, Queue::Reads, view).await
    }

    pub(in crate::games) async fn list_rooms(
        &self,
        filter: &Filter,
        only_present: bool,
        reader: Address,
    ) -> Result<Page<json::Room>, Error> {
        let Page { items, next } = self.list(filter, reader).await?;
        let mut rooms: Vec<_> = items.into_iter().filter_map(Listed::unfinished).collect();
        rooms.retain(|game| !only_present || self.players.presence.is_online(game.room.host));
        let names = self
            .players
            .names(rooms.iter().flat_map(Game::players).collect())
            .await?;
        let items = rooms
            .iter()
            .map(|room| json::Room::new(room, &names))
            .collect();
        Ok(Page { items, next })
    }

    pub(in crate::games) async fn list_games(
        &self,
        filter: &Filter,
        reader: Address,
    ) -> Result<Page<json::GameItem>, Error> {
        let Page { items, next } = self.list(filter, reader).await?;
        let now = self.platform.node.uptime.tick();
        let summary = |listed| match listed {
            Listed::Unfinished(game) => {
                Some((game.summary(now)?, game.countdowns(self.timeouts, now)))
            }
            Listed::Finished(summary) => Some((*summary, Countdowns::default())),
        };
        let games: Vec<_> = items.into_iter().filter_map(summary).collect();
        // An import shows its names only while its host exists.
        let seated = games.iter().flat_map(|(game, _)| {
            Side::ALL.map(|side| game.seats.player(side).unwrap_or(game.room.host))
        });
        let names = self.players.names(seated.collect()).await?;
        let items = self.items(games, &names).await?;
        Ok(Page { items, next })
    }

    pub(super) async fn items(
        &self,
        games: Vec<(Summary, Countdowns)>,
        names: &Names,
    ) -> Result<Vec<json::GameItem>, Error> {
        let rated = games
            .iter()
            .map(|(game, _)| game)
            .filter(|game| game.room.settings.rated)
            .collect();
        let mut ratings = (self.ratings_of)(&self.platform.db, rated).await?;
        let item = |(game, countdowns): (Summary, _)| {
            let ratings = ratings.remove(&game.room.id);
            json::GameItem::new(game, countdowns, ratings, names)
        };
        Ok(games.into_iter().map(item).collect())
    }

    pub(in crate::games) async fn match_view(
        &self,
        id: GameId,
        reader: Address,
    ) -> Result<json::Match, Error> {
        let mut latest = match self.load(id, reader).await {
            Err(Error::NoSuchRoom) => return Err(Error::NoSuchMatch),
            first => first?,
        };
        let is_part = |game: &Game| game.room.match_part.is_some_and(|part| part.id == id);
        if let Some(next) = latest.play().and_then(|play| play.rematch_id) {
            // After an aborted first game, this is the first of another match.
            latest = Some(self.load(next, reader).await?)
                .filter(is_part)
                .unwrap_or(latest);
        }
        let summary = latest.summary(Tick::default()).filter(|_| is_part(&latest));
        let summary = summary.ok_or(Error::NoSuchMatch)?;
        Ok(json::Match::new(
            id.0,
            &summary,
            &self.names(&latest).await?,
        ))
    }

    async fn list(&self, filter: &Filter, reader: Address) -> Result<Page<Listed>, Error> {
        // Only a game without checkpoints has had all its moves read.
        let moves_read = |listed: &Listed| match listed {
            Listed::Unfinished(game) => game
                .play()
                .map_or(0, |play| play.moves.len())
                .max(TAIL_LENGTH as usize),
            Listed::Finished(_) => TAIL_LENGTH as usize,
        };
        let listing = async { Ok(sql::list(&self.platform.db, filter).await?) };
        let page = self
            .read_for(reader, listing, |page| {
                page.items.iter().map(moves_read).sum()
            })
            .await?;
        for (game, error) in page.unreadable {
            self.platform.metrics.game_errors.increment(1);
            tracing::error!(%game, %error, "a game is left out of a list");
        }
        Ok(Page {
            items: page.items,
            next: page.next.map(|cursor| cursor.to_string()),
        })
    }
}

pub(super) fn started(game: &Game) -> Result<&Play, Error> {
    game.play().ok_or(Error::NoGameYet)
}
