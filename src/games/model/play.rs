//! A game once it has started, and how events change it.

use std::{collections::HashMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::clock::Bank;
use super::turn::Turn;
use super::{BadLog, Clock, Event, GameId, Nonce, Offer, Offers, Outcome, Settings};
use crate::clock::{Now, Tick, Timestamp};
use crate::players::{Player, PlayerId};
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
    /// For each side, by kind.
    pub(super) offers_since_move: BySide<[u8; 3]>,
    pub(crate) started_at: Timestamp,
    pub(crate) end: Option<(Outcome, Timestamp)>,
    pub(crate) rematch_id: Option<GameId>,
    pub(super) bank: Option<Bank>,
    pub(super) turn: Turn,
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
            Self::Recorded(_) if !Self::importer_exists(host, players) => "",
            Self::Recorded(names) => &names[side],
        }
    }

    /// Whether the texts of an imported record are shown. They go with whoever imported it.
    pub(crate) fn importer_exists(host: PlayerId, players: &HashMap<PlayerId, Player>) -> bool {
        players.get(&host).is_some_and(|host| !host.deleted)
    }

    pub(crate) fn side_of(&self, player: PlayerId) -> Option<Side> {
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
            offers_since_move: BySide::from_fn(|_| [0; 3]),
            started_at: at.wall,
            end: None,
            rematch_id: None,
            bank: settings.control.map(Bank::new),
            turn: Turn::beginning(at.tick),
            last_event: at.tick,
        })
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.end.map(|(outcome, _)| outcome)
    }

    pub(super) fn in_opening(&self) -> bool {
        (self.board.ply() as usize) < OPENING_PLIES
    }

    pub(super) fn running(&self) -> Option<Side> {
        (self.end.is_none() && !self.in_opening()).then(|| self.board.turn())
    }

    fn bank_at(&self, now: Tick) -> Option<Bank> {
        let mut bank = self.bank?;
        if let Some(side) = self.running() {
            bank.charge(side, self.turn.spent(now));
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

    pub(super) fn apply(&mut self, event: &Event, at: Now) -> Result<(), BadLog> {
        let going_on = self.end.is_none();
        match *event {
            Event::Moved(r#move) if going_on => self.make(r#move, at)?,
            Event::TookBack { plies, floor_ms } if going_on && plies <= self.moves.len() => {
                self.take_back(plies, Duration::from_millis(floor_ms), at.tick);
            }
            Event::Ended(outcome) if going_on => {
                self.close_turn(at.tick);
                self.end = Some((outcome, at.wall));
                self.offers = Offers::default();
            }
            Event::Offered { by, what } => {
                self.offers[what] = Some(by);
                let count = &mut self.offers_since_move[by][what as usize];
                *count = count.saturating_add(1);
            }
            Event::Declined(what) | Event::Withdrawn(what) => self.offers[what] = None,
            Event::Rematched(id) => {
                self.rematch_id = Some(id);
                self.offers[Offer::Rematch] = None;
            }
            Event::ClockRefunded { ms } | Event::Lag(ms) => {
                self.turn.give_back(Duration::from_millis(ms))
            }
            Event::ClockPaused { ms } => self.turn.pause(at.tick, Duration::from_millis(ms)),
            Event::ClockResumed => self.turn.resume(at.tick),
            Event::Checkpoint(_) => {}
            _ => return Err(BadLog::OutOfPlace),
        }
        self.last_event = self.last_event.max(at.tick);
        Ok(())
    }

    /// Charges the turn so far, and begins the next.
    fn close_turn(&mut self, now: Tick) {
        self.bank = self.bank_at(now);
        self.turn = Turn::beginning(now);
    }

    fn make(&mut self, r#move: Move, at: Now) -> Result<(), BadLog> {
        let (by, timed) = (self.board.turn(), !self.in_opening());
        self.close_turn(at.tick);
        let captured = self.board.redo(r#move)?;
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
        self.offers_since_move = BySide::from_fn(|_| [0; 3]);
        Ok(())
    }

    fn take_back(&mut self, plies: usize, floor: Duration, now: Tick) {
        self.close_turn(now);
        let kept = self.moves.len() - plies;
        for played in self.moves.drain(kept..).rev() {
            self.board.undo(played.r#move, played.captured);
            if let Some(bank) = &mut self.bank {
                bank.undo_move(played.by, self.board.ply() as usize >= OPENING_PLIES, floor);
            }
            self.undone.push(played);
        }
        self.version += 1;
        self.offers = Offers::default();
    }
}
