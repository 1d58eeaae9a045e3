//! The state machine, driven as its actor drives it, with time handed in.

mod any_history;
mod clocks;
mod deadlines;
mod fairness;
mod judging;
mod news;
mod offers;
mod policies;
mod rooms;
mod stored_format;

use std::time::Duration;

use uuid::Uuid;

use super::*;
use crate::clock::Timestamp;
use crate::rules::{BySide, Move, Rules, Side::*, Variant};

const HOST: PlayerId = PlayerId(Uuid::from_u128(1));
const GUEST: PlayerId = PlayerId(Uuid::from_u128(2));
const STRANGER: PlayerId = PlayerId(Uuid::from_u128(3));
const REMATCH: GameId = GameId(Uuid::from_u128(11));

const SECOND: i64 = 1000;
const DAY: i64 = 24 * 60 * 60 * SECOND;
const TIMEOUTS: Timeouts = Timeouts {
    first_move: Duration::from_secs(60),
    absence: Duration::from_secs(120),
};

fn fischer(initial_s: u32, increment_s: u32) -> Option<Control> {
    Some(Control::Fischer {
        initial_s,
        increment_s,
    })
}

fn bank(bank_s: u32, increment_s: u32) -> Option<Control> {
    Some(Control::Bank {
        bank_s,
        increment_s,
    })
}

fn per_move(per_move_s: u32) -> Option<Control> {
    Some(Control::Correspondence { per_move_s })
}

/// A private room for Encircle, whose host will play white.
fn room(control: Option<Control>) -> Room {
    let rules = Rules::from(Variant::Encircle);
    let settings = Settings {
        rated: false,
        rules,
        start: Board::new(rules).position(),
        control,
        visibility: Visibility::Private,
    };
    let (id, code) = (
        GameId(Uuid::from_u128(10)),
        Code::new([0, 1, 2, 3, 10, 11, 12, 31]),
    );
    Room::new(id, code, HOST, settings, First::Host)
}

fn public(mut room: Room) -> Room {
    room.settings.visibility = Visibility::Public;
    room.policy = Policy::casual(&room.settings);
    room
}

fn join(player: PlayerId) -> Command {
    Command::Join {
        player,
        nonce: Nonce::default(),
    }
}

fn act(player: PlayerId, action: Action, version: Option<u64>) -> Command {
    Command::Act {
        player,
        action,
        version,
    }
}

fn moving(r#move: impl ToString) -> Action {
    Action::Move(r#move.to_string())
}

struct Table {
    game: Game,
    log: Vec<Decision>,
    now: Now,
    absence: Absence,
    lag: Duration,
}

impl Table {
    fn waiting(room: Room) -> Self {
        let now = Now {
            wall: Timestamp(1_700_000_000_000),
            tick: Tick(5000),
        };
        let log = vec![room.open(None, now)];
        Self {
            game: Game::fold(&log).unwrap(),
            log,
            now,
            absence: Absence::default(),
            lag: Duration::ZERO,
        }
    }

    fn started(room: Room) -> Self {
        let mut table = Self::waiting(room);
        table.send(&join(GUEST)).unwrap();
        table
    }

    /// Past the opening, so that white's clock runs.
    fn opened(control: Option<Control>) -> Self {
        let mut table = Self::started(room(control));
        table.play_after(&[0, 0]);
        table
    }

    fn context(&self) -> Context {
        Context {
            now: self.now,
            timeouts: TIMEOUTS,
            absence: self.absence,
            lag: self.lag,
            new_id: || REMATCH,
        }
    }

    fn commit(&mut self, events: Vec<Event>) {
        let mut decision = Decision {
            at: self.now,
            events,
        };
        self.game.add_checkpoint(&mut decision).unwrap();
        self.game.apply(&decision).unwrap();
        self.log.push(decision);
    }

    /// Lets time pass, and whatever is then overdue happen.
    fn wait(&mut self, ms: i64) {
        self.now.tick.0 += ms;
        self.now.wall.0 += ms;
        if let Some(event) = self.game.overdue(&self.context()) {
            self.commit(vec![event]);
        }
    }

    fn send(&mut self, command: &Command) -> Result<Ruling, Refusal> {
        self.wait(0);
        let ruling = self.game.decide(command, &self.context())?;
        if let Ruling::Events(events) = &ruling
            && !events.is_empty()
        {
            self.commit(events.clone());
        }
        Ok(ruling)
    }

    #[track_caller]
    fn does(&mut self, player: PlayerId, action: Action) {
        self.send(&act(player, action, None)).unwrap();
    }

    /// The name of the refusal that this command gets.
    #[track_caller]
    fn refusal(&mut self, command: &Command) -> String {
        let refusal = format!("{:?}", self.send(command).unwrap_err());
        refusal
            .chars()
            .take_while(char::is_ascii_alphabetic)
            .collect()
    }

    #[track_caller]
    fn refuses(&mut self, player: PlayerId, action: Action, name: &str) {
        assert_eq!(self.refusal(&act(player, action, None)), name);
    }

    fn play(&self) -> &Play {
        self.game.play().unwrap()
    }

    fn mover(&self) -> PlayerId {
        self.play().seats.player(self.play().board.turn()).unwrap()
    }

    /// A legal move after which the game goes on.
    fn quiet_move(&self) -> Move {
        let board = &self.play().board;
        let goes_on = |m: &Move| board.preview(*m).unwrap().is_none();
        board.moves().into_iter().find(goes_on).unwrap()
    }

    /// One move after each of these spans of thought, in seconds.
    #[track_caller]
    fn play_after(&mut self, spans: &[i64]) {
        for span in spans {
            self.wait(span * SECOND);
            self.does(self.mover(), moving(self.quiet_move()));
        }
    }

    #[track_caller]
    fn take_back(&mut self, asker: PlayerId) {
        self.does(asker, Action::Offer(Offer::Takeback));
        let other = if asker == HOST { GUEST } else { HOST };
        self.does(other, Action::Accept(Offer::Takeback));
    }

    /// White's milliseconds, black's, and whose are running.
    fn clock(&self) -> (u64, u64, Option<Side>) {
        let clock = self.play().clock(self.now.tick).unwrap();
        (clock.left_ms.white, clock.left_ms.black, clock.running)
    }

    fn outcome(&self) -> Option<(Option<Side>, Reason)> {
        self.play()
            .outcome()
            .map(|outcome| (outcome.winner, outcome.reason))
    }

    /// Checks that nothing happens by itself until exactly `ms` from now, and something then.
    #[track_caller]
    fn lasts(&mut self, ms: i64) {
        let seq = self.game.seq;
        self.wait(ms - 1);
        assert_eq!(self.game.seq, seq, "the deadline came early");
        self.wait(1);
        assert_eq!(self.game.seq, seq + 1, "the deadline did not come");
    }
}
