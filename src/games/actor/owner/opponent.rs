//! The computer as a player: it looks at its game, and sends commands as anyone would.

use std::time::Duration;

use tokio::time::Instant;

use crate::clock::Tick;
use crate::computer::{self, Level};
use crate::games::model::{Action, Command, Control, Game, Offer, Play};
use crate::games::searches::{Priority, Search, Searches};
use crate::players::PlayerId;
use crate::rules::Side;

const RETRY: Duration = Duration::from_millis(500);
/// Kept in hand for storing moves, however short the clock.
const RESERVE: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(super) struct Opponent {
    /// Apart from the move, so that a stream of offers can't keep it from moving.
    answer: Option<Thought>,
    r#move: Option<Thought>,
    retry_at: Option<Instant>,
}

struct Thought {
    player: PlayerId,
    version: u32,
    about: Option<Offer>,
    search: Search<Option<Action>>,
}

impl Opponent {
    pub(super) fn is_busy(&self) -> bool {
        self.answer.is_some() || self.r#move.is_some() || self.retry_at.is_some()
    }

    /// Starts the searches that the game calls for, and stops those that it no longer does. If one
    /// can't be started, says when to call again.
    pub(super) fn consider(
        &mut self,
        game: &Game,
        searches: &Searches,
        now: Tick,
    ) -> Option<Instant> {
        let (play, player) = (game.play()?, game.guest()?);
        let (level, side) = (player.level()?, game.side_of(player)?);
        let offers = [Offer::Takeback, Offer::Rematch, Offer::Draw];
        let offer = offers
            .into_iter()
            .find(|&what| play.offers[what] == Some(side.other()));
        let on_move = play.end.is_none() && play.board.turn() == side;
        self.answer
            .take_if(|t| (t.version, t.about) != (play.version, offer));
        self.r#move
            .take_if(|t| t.version != play.version || !on_move);

        self.retry_at.take_if(|at| *at <= Instant::now());
        if self.retry_at.is_some() {
            return self.retry_at;
        }
        let thought = |about, search| Thought {
            player,
            version: play.version,
            about,
            search,
        };
        if let (Some(what), None) = (offer, &self.answer) {
            self.answer = answer(play, side, what, searches).map(|s| thought(offer, s));
        }
        if on_move && self.r#move.is_none() {
            let time = thinking_time(game, play, side, now);
            self.r#move = choose(play, level, time, searches).map(|s| thought(None, s));
        }
        if (offer.is_some() && self.answer.is_none()) || (on_move && self.r#move.is_none()) {
            self.retry_at = Some(Instant::now() + RETRY);
        }
        self.retry_at
    }

    /// Waits for the computer's next command; `None` if its search failed. An offer is answered
    /// before the move that would make it lapse.
    pub(super) async fn command(&mut self) -> Option<Command> {
        let slot = if self.answer.is_some() {
            &mut self.answer
        } else {
            &mut self.r#move
        };
        let Some(thought) = slot else {
            return std::future::pending().await;
        };
        let action = (&mut thought.search).await.ok().flatten();
        let (player, version) = (thought.player, Some(thought.version.into()));
        *slot = None;
        if action.is_none() {
            self.back_off();
        }
        Some(Command::Act {
            player,
            action: action?,
            version,
        })
    }

    /// After a refusal, which would most likely be repeated.
    pub(super) fn back_off(&mut self) {
        self.retry_at = Some(Instant::now() + RETRY);
    }
}

fn answer(
    play: &Play,
    side: Side,
    what: Offer,
    searches: &Searches,
) -> Option<Search<Option<Action>>> {
    let board = play.board.clone();
    let at_once = Some(std::time::Instant::now());
    let search = searches.submit(Priority::Live, at_once, move |stop| {
        let accepts = match what {
            Offer::Draw => computer::accepts_draw(&board, side, stop),
            Offer::Takeback | Offer::Rematch => true,
        };
        Some(if accepts {
            Action::Accept(what)
        } else {
            Action::Decline(what)
        })
    });
    search.ok()
}

fn choose(
    play: &Play,
    level: Level,
    time: Option<Duration>,
    searches: &Searches,
) -> Option<Search<Option<Action>>> {
    let (board, seed) = (play.board.clone(), rand::random());
    let until = time.map(|time| std::time::Instant::now() + time);
    let search = searches.submit(Priority::Live, until, move |unwanted| {
        let stop = || until.is_some_and(|at| at <= std::time::Instant::now()) || unwanted();
        let choice = computer::choose(&board, level, seed, &stop)?;
        Some(Action::Move(choice.best.to_string()))
    });
    search.ok()
}

/// It counts from now, waiting in the queue included.
fn thinking_time(game: &Game, play: &Play, side: Side, now: Tick) -> Option<Duration> {
    let left = Duration::from_millis(play.clock(now)?.left_ms[side]);
    Some(share_of(left, game.room.settings.control?))
}

/// Small enough that the clock never runs out.
fn share_of(left: Duration, control: Control) -> Duration {
    let left = left.saturating_sub(RESERVE);
    match control {
        Control::Fischer { increment_s, .. } | Control::Bank { increment_s, .. } => {
            (left / 25 + Duration::from_secs(increment_s.into()) / 2).min(left / 3)
        }
        Control::Correspondence { .. } => left / 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thought_never_eats_into_the_reserve_even_in_the_longest_game() {
        for (initial_s, increment_s) in [(1, 0), (1, 180), (60, 1), (10_800, 0)] {
            let control = Control::Fischer {
                initial_s,
                increment_s,
            };
            let mut left = Duration::from_secs(initial_s.into());
            assert!(share_of(left, control) >= Duration::from_millis(20));
            for _ in 0..500 {
                left -= share_of(left, control);
                assert!(left >= RESERVE);
                left += Duration::from_secs(increment_s.into());
            }
        }
    }
}
