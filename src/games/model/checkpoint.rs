//! Now and then a decision also says how the game stands after it. Then a list can show a game in play
//! from the two ends of its log, however long that is.

use serde::{Deserialize, Serialize};

use super::turn::Turn;
use super::{BadLog, Decision, Event, Game, Offers, Phase, Status};
use crate::clock::Tick;
use crate::rules::{Board, BySide};

/// A game starts with its first or its second decision.
pub(crate) const HEAD_LENGTH: u32 = 2;
/// Any so many decisions in a row of a game in play hold a checkpoint, unless an older release wrote them.
pub(crate) const TAIL_LENGTH: u32 = 16;

/// This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    position: String,
    ply: u32,
    version: u32,
    offers: Offers,
    left_ms: Option<BySide<u64>>,
    turn: Turn,
    last_event: Tick,
}

impl Game {
    /// Adds a checkpoint to the decision that follows this game, if one is due. A takeback always gets
    /// one, since the moves that it undoes may lie before the last.
    pub(crate) fn add_checkpoint(&self, decision: &mut Decision) -> Result<(), BadLog> {
        let takes_back = decision
            .events
            .iter()
            .any(|event| matches!(event, Event::TookBack { .. }));
        if !takes_back && !(self.seq + 1).is_multiple_of(TAIL_LENGTH) {
            return Ok(());
        }
        let mut after = self.clone();
        after.apply(decision)?;
        if let Some(play) = after.play().filter(|play| play.end.is_none()) {
            decision.events.push(Event::Checkpoint(Box::new(Checkpoint {
                position: play.board.position(),
                ply: play.board.ply(),
                version: play.version,
                offers: play.offers,
                left_ms: play
                    .bank
                    .map(|bank| BySide::from_fn(|side| bank.left_ms(side))),
                turn: play.turn,
                last_event: play.last_event,
            })));
        }
        Ok(())
    }

    /// Folds the head and the tail of a log, given in order and each with its `seq`. `None` if that is
    /// not enough. The game lacks its earlier moves, so it is good for a summary and for nothing else.
    pub(crate) fn fold_ends(rows: &[(u32, Decision)]) -> Result<Option<Self>, BadLog> {
        let Some(((1, first), rest)) = rows.split_first() else {
            return Err(BadLog::OutOfPlace);
        };
        let mut game = Self::create(first)?;
        let latest = rest
            .iter()
            .rev()
            .find_map(|(seq, decision)| Some((*seq, decision.checkpoint()?)));
        for (seq, decision) in rest {
            match latest {
                Some((at, checkpoint)) if *seq == at => game.restore(at, checkpoint)?,
                Some((at, _)) if *seq < at && game.status() != Status::Waiting => {}
                _ if *seq == game.seq + 1 => game.apply(decision)?,
                _ => return Ok(None),
            }
        }
        Ok(Some(game))
    }

    fn restore(&mut self, seq: u32, checkpoint: &Checkpoint) -> Result<(), BadLog> {
        let Phase::Started(play) = &mut self.phase else {
            return Err(BadLog::OutOfPlace);
        };
        self.seq = seq;
        play.board = Board::from_position(self.room.settings.rules, &checkpoint.position)?
            .at_ply(checkpoint.ply);
        play.version = checkpoint.version;
        play.offers = checkpoint.offers;
        play.turn = checkpoint.turn;
        play.last_event = checkpoint.last_event;
        if let (Some(bank), Some(left_ms)) = (&mut play.bank, checkpoint.left_ms) {
            bank.left = left_ms.map(std::time::Duration::from_millis);
        }
        Ok(())
    }
}

impl Decision {
    fn checkpoint(&self) -> Option<&Checkpoint> {
        self.events.iter().find_map(|event| match event {
            Event::Checkpoint(checkpoint) => Some(&**checkpoint),
            _ => None,
        })
    }
}
