//! A game once it has started, and how events change it.

use std::{collections::HashMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::clock::Bank;
use super::{
    BadLog, Clock, Event, GameId, Nonce, Now, Offer, Offers, Outcome, Player, PlayerId, Settings,
    Tick, Timestamp,
};
use crate::rules::{Board, BySide, Captured, Move, Side};

/// Each side's first move is free of the clock, and the game may be aborted until both are made.
const OPENING_PLIES: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Play {
    pub(crate) seats: Seats,
    pub(crate) nonce: Nonce,
    pub(crate) board: Board,
    pub(crate) moves: Vec<Played>,
    /// Kept so that a late copy of a move that was taken back is still known for a copy.
    undone: Vec<Played>,
    pub(crate) version: u32,
    pub(crate) offers: Offers,
    pub(crate) started_at: Timestamp,
    pub(crate) end: Option<(Outcome, Timestamp)>,
    pub(crate) rematch_id: Option<GameId>,
    pub(super) bank: Option<Bank>,
    pub(super) turn_began: Tick,
    pub(super) last_event: Tick,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seats {
    Players(BySide<PlayerId>),
    /// The names in an imported record, which belong to no player here.
    Recorded(BySide<String>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Played {
    pub(crate) r#move: Move,
    pub(crate) by: Side,
    pub(crate) captured: Captured,
    pub(crate) at: Timestamp,
    pub(crate) left_ms: Option<u64>,
    from_version: u32,
}

impl Seats {
    pub(crate) fn player(&self, side: Side) -> Option<PlayerId> {
        match self {
            Self::Players(players) => Some(players[side]),
            Self::Recorded(_) => None,
        }
    }

    /// A record's names go with whoever imported it, since one of them is likely their own.
    pub(crate) fn name<'a>(
        &'a self,
        side: Side,
        host: PlayerId,
        players: &'a HashMap<PlayerId, Player>,
    ) -> &'a str {
        match self {
            Self::Players(ids) => players.get(&ids[side]).map_or("", |player| &player.name),
            Self::Recorded(_) if players.get(&host).is_none_or(|host| host.deleted) => "",
            Self::Recorded(names) => &names[side],
        }
    }

    pub(super) fn side_of(&self, player: PlayerId) -> Option<Side> {
        let sits_at = |side: &Side| self.player(*side) == Some(player);
        [Side::White, Side::Black].into_iter().find(sits_at)
    }
}

impl Play {
    pub(super) fn new(
        settings: &Settings,
        seats: Seats,
        nonce: Nonce,
        at: Now,
    ) -> Result<Self, BadLog> {
        Ok(Self {
            seats,
            nonce,
            board: settings.board()?,
            moves: Vec::new(),
            undone: Vec::new(),
            version: 0,
            offers: Offers::default(),
            started_at: at.wall,
            end: None,
            rematch_id: None,
            bank: settings.control.map(Bank::new),
            turn_began: at.tick,
            last_event: at.tick,
        })
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.end.map(|(outcome, _)| outcome)
    }

    pub(super) fn in_opening(&self) -> bool {
        self.moves.len() < OPENING_PLIES
    }

    fn running(&self) -> Option<Side> {
        (self.end.is_none() && !self.in_opening()).then(|| self.board.turn())
    }

    fn bank_at(&self, now: Tick) -> Option<Bank> {
        let mut bank = self.bank?;
        if let Some(side) = self.running() {
            bank.charge(side, now.since(self.turn_began));
        }
        Some(bank)
    }

    pub(crate) fn clock(&self, now: Tick) -> Option<Clock> {
        self.bank_at(now).map(|bank| Clock {
            left_ms: BySide::from_fn(|side| bank.left_ms(side)),
            running: self.running(),
        })
    }

    /// Whether `side` once made this very move from `version`.
    pub(super) fn has_made(&self, side: Side, r#move: Move, version: u64) -> bool {
        let mut made = self.moves.iter().rev().chain(&self.undone);
        made.any(|m| (m.from_version.into(), m.by, m.r#move) == (version, side, r#move))
    }

    pub(super) fn apply(
        &mut self,
        settings: &Settings,
        event: &Event,
        at: Now,
    ) -> Result<(), BadLog> {
        let going_on = self.end.is_none();
        match *event {
            Event::Moved(r#move) if going_on => self.make(r#move, at)?,
            Event::TookBack { plies } if going_on && plies <= self.moves.len() => {
                self.take_back(settings, plies, at.tick)?;
            }
            Event::Ended(outcome) if going_on => {
                self.close_turn(at.tick);
                self.end = Some((outcome, at.wall));
                self.offers = Offers::default();
            }
            Event::Offered { by, what } => self.offers[what] = Some(by),
            Event::Declined(what) => self.offers[what] = None,
            Event::Rematched(id) => {
                self.rematch_id = Some(id);
                self.offers[Offer::Rematch] = None;
            }
            Event::Excused { ms } => self.turn_began = self.turn_began + Duration::from_millis(ms),
            _ => return Err(BadLog::OutOfPlace),
        }
        self.last_event = self.last_event.max(at.tick);
        Ok(())
    }

    /// Charges the turn so far, and begins the next.
    fn close_turn(&mut self, now: Tick) {
        self.bank = self.bank_at(now);
        self.turn_began = now;
    }

    fn make(&mut self, r#move: Move, at: Now) -> Result<(), BadLog> {
        let (by, timed) = (self.board.turn(), !self.in_opening());
        self.close_turn(at.tick);
        let captured = self.board.play(r#move)?;
        if timed && let Some(bank) = &mut self.bank {
            bank.credit_move(by);
        }
        self.moves.push(Played {
            r#move,
            by,
            captured,
            at: at.wall,
            left_ms: self.bank.map(|bank| bank.left_ms(by)),
            from_version: self.version,
        });
        self.version += 1;
        self.offers.lapse_after_move(by);
        Ok(())
    }

    fn take_back(&mut self, settings: &Settings, plies: usize, now: Tick) -> Result<(), BadLog> {
        self.close_turn(now);
        let kept = self.moves.len() - plies;
        for (played, ply) in self.moves.drain(kept..).zip(kept..) {
            if let Some(bank) = &mut self.bank {
                bank.undo_move(played.by, ply >= OPENING_PLIES);
            }
            self.undone.push(played);
        }
        self.board = replay(settings, &self.moves)?;
        self.version += 1;
        self.offers = Offers::default();
        Ok(())
    }
}

pub(super) fn replay(settings: &Settings, moves: &[Played]) -> Result<Board, BadLog> {
    let mut board = settings.board()?;
    for played in moves {
        board.play(played.r#move)?;
    }
    Ok(board)
}
