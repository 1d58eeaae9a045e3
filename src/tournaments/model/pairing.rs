//! Two players' one or two games in a round.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Format, Meeting, Tournament};
use crate::games::model::{GameId, Summary};
use crate::players::PlayerId;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub(crate) id: Uuid,
    pub(crate) round: u32,
    /// Its place within the round.
    pub(crate) board: u32,
    /// Has white in the first game.
    pub(crate) first: PlayerId,
    /// `None` for a bye.
    pub(crate) second: Option<PlayerId>,
    pub(crate) games: Vec<PairedGame>,
    /// `None` while it is open.
    pub(crate) points: Option<[u32; 2]>,
    /// Whether the organiser set the points.
    pub(crate) corrected: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct PairedGame {
    pub(crate) id: GameId,
    pub(crate) result: Option<GameResult>,
}

/// For the pairing's first player, and its second.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub(crate) points: [u32; 2],
    pub(crate) absent: [bool; 2],
}

impl Pairing {
    pub(crate) fn new(
        id: Uuid,
        board: u32,
        Meeting {
            round,
            first,
            second,
        }: Meeting,
    ) -> Self {
        Self {
            id,
            round,
            board,
            first,
            second,
            games: Vec::new(),
            points: None,
            corrected: false,
        }
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        [self.first].into_iter().chain(self.second)
    }

    pub(crate) fn running_games(&self) -> impl Iterator<Item = GameId> {
        self.games
            .iter()
            .filter(|game| game.result.is_none())
            .map(|game| game.id)
    }

    pub(crate) fn record(&mut self, ended: &Summary) {
        let points = [Some(self.first), self.second]
            .map(|player| player.map_or(0, |id| ended.points_of(id)));
        let absent = points.map(|points| ended.is_forfeited() && points == 0);
        for game in self
            .games
            .iter_mut()
            .filter(|game| game.id == ended.room.id)
        {
            game.result = Some(GameResult { points, absent });
        }
    }

    /// Goes on as far as it can: it says how many games are to start now, or else gets its points once no
    /// game is running. A game that is not played goes to the one who is still playing.
    pub(crate) fn go_on(&mut self, tournament: &Tournament, are_playing: [bool; 2]) -> u32 {
        if self.points.is_some() || self.running_games().next().is_some() {
            return 0;
        }
        let unplayed = tournament
            .games_per_pairing
            .saturating_sub(self.games.len() as u32);
        let is_worth = match (self.second, tournament.format) {
            (None, Format::RoundRobin) => 0,
            (Some(_), _) if unplayed > 0 && are_playing == [true; 2] => {
                return if tournament.settings.is_live() {
                    1
                } else {
                    unplayed
                };
            }
            _ => 2 * unplayed,
        };
        let made = |side: usize| {
            self.results()
                .map(|result| result.points[side])
                .sum::<u32>()
        };
        self.points = Some([0, 1].map(|side| made(side) + is_worth * u32::from(are_playing[side])));
        0
    }

    /// For each player, whether they came to none of its games. `None` if it had none.
    pub(crate) fn absences(&self) -> Option<[bool; 2]> {
        self.results().next()?;
        Some([0, 1].map(|side| self.results().all(|result| result.absent[side])))
    }

    fn results(&self) -> impl Iterator<Item = GameResult> {
        self.games.iter().filter_map(|game| game.result)
    }
}
