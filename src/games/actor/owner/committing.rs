//! Storing a decision, and then telling it.

use tokio::time::Instant;

use super::Owner;
use crate::clock::Now;
use crate::games::actor::peers::OwnerMessage;
use crate::games::actor::span;
use crate::games::model::{Code, Decision, Event, Game, GameId, Offers, Outcome};
use crate::games::{outbox, sql};
use crate::{db, random};

impl Owner<'_> {
    /// The promise: nobody hears of a decision before it is durable.
    pub(super) async fn commit(
        &mut self,
        events: Vec<Event>,
        at: Now,
    ) -> Result<Decision, db::Error> {
        let (game, mut decision) = (&self.live.game, Decision { at, events });
        let (queued_for, began) = (self.uptime.tick().since(at.tick), Instant::now());
        game.add_second_game(&mut decision, || GameId(random::id()));
        game.add_checkpoint(&mut decision)?;
        let rematch = match decision.rematch() {
            Some(id) => {
                let ended = game.clone().fold_on(std::slice::from_ref(&decision))?;
                Some(ended.rematch(id, Code::new(rand::random()), at))
            }
            None => None,
        };
        sql::store(
            &self.services.platform.db,
            self.token,
            game,
            &decision,
            rematch.as_ref(),
        )
        .await?;

        let begins_turn = |event: &Event| matches!(event, Event::Moved(_) | Event::TookBack { .. });
        if decision.events.iter().any(begins_turn) {
            self.told_late = queued_for + began.elapsed();
        }
        let (epoch, seq) = (self.token.epoch, game.seq + 1);
        self.tell_mirrors(|| OwnerMessage::Decided {
            epoch,
            seq,
            decision: decision.clone(),
        });
        let (offers, announcer) = (game.offers(), &self.services.announcer);
        self.live.apply(&decision, self.uptime.tick()).await?;
        announcer.announce(&self.live.game, &decision, offers);
        if let Some(first) = &rematch {
            let rematch = Game::create(first)?;
            announcer.announce(&rematch, first, Offers::default());
            self.registry.wake(rematch.id());
        }
        if let Some(Outcome { winner, reason }) = decision.outcome() {
            for kind in outbox::after_end(&self.live.game) {
                self.services.platform.jobs.wake(kind);
            }
            tracing::info!(parent: &span(self.live.game.id()), ?winner, ?reason, "the game ended");
        }
        Ok(decision)
    }
}
