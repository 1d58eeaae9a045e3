//! What holds after any actions, jumps in time and reloads.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use serde_json::json;

use super::*;

#[derive(Clone, Debug)]
enum Step {
    Move(Index),
    TakeBack(PlayerId),
    Act(PlayerId, Action, Option<u64>),
    Wait(i64),
    ShiftWallClock(i64),
    Leave,
    /// Uptime may resume a little before the last event.
    Reload {
        lost_ms: i64,
    },
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let player = || select(vec![HOST, GUEST]);
    let verb = select(vec![
        Action::Offer as fn(_) -> _,
        Action::Accept,
        Action::Decline,
    ]);
    let what = select(vec![Offer::Draw, Offer::Takeback, Offer::Rematch]);
    let action = prop_oneof![
        8 => (verb, what).prop_map(|(verb, what)| verb(what)),
        1 => select(vec![Action::Resign, Action::Abort, Action::Claim, moving("a1-a2")]),
    ];
    let version = proptest::option::weighted(0.2, 0..8_u64);
    let step = prop_oneof![
        30 => any::<Index>().prop_map(Step::Move),
        5 => player().prop_map(Step::TakeBack),
        20 => (player(), action, version).prop_map(|(p, a, v)| Step::Act(p, a, v)),
        20 => (0..15 * SECOND).prop_map(Step::Wait),
        1 => select(vec![130 * SECOND, 31 * DAY]).prop_map(Step::Wait),
        3 => (-DAY..DAY).prop_map(Step::ShiftWallClock),
        2 => Just(Step::Leave),
        5 => (0..SECOND).prop_map(|lost_ms| Step::Reload { lost_ms }),
    ];
    vec(step, 0..70)
}

fn rooms() -> impl Strategy<Value = Room> {
    let rules = select(vec![
        Rules::new(
            Variant::Encircle,
            &json!({"size": 5, "pawns_per_colour": 2}),
        )
        .unwrap(),
        Variant::Brandubh.into(),
    ]);
    let control = select(vec![
        None,
        fischer(20, 0),
        fischer(20, 5),
        fischer(300, 1),
        per_move(20),
        bank(30, 3),
    ]);
    (rules, control, any::<bool>()).prop_map(|(rules, control, is_public)| {
        let mut room = room(control);
        (room.settings.rules, room.settings.start) = (rules, Board::new(rules).position());
        if is_public { public(room) } else { room }
    })
}

fn reloaded(table: &Table) -> Game {
    let stored = serde_json::to_string(&table.log).unwrap();
    Game::fold(&serde_json::from_str::<Vec<Decision>>(&stored).unwrap()).unwrap()
}

fn shown(game: &Game, now: Tick) -> (Option<Summary>, Countdowns) {
    (game.summary(now), game.countdowns(TIMEOUTS, now))
}

/// What a list would show, which reads only the ends of the log. Of a finished game it reads the summary.
fn listed(table: &Table) -> (Option<Summary>, Countdowns) {
    if table.game.status() == Status::Finished {
        return shown(&table.game, table.now.tick);
    }
    let is_at_an_end =
        |(seq, _): &(u32, Decision)| *seq <= HEAD_LENGTH || seq + TAIL_LENGTH > table.game.seq;
    let ends: Vec<_> = (1..).zip(table.log.clone()).filter(is_at_an_end).collect();
    shown(&Game::fold_ends(&ends).unwrap().unwrap(), table.now.tick)
}

fn take(table: &mut Table, step: Step) {
    match step {
        Step::Move(index) => {
            let moves = table.play().board.moves();
            if !moves.is_empty() {
                let _ = table.send(&act(table.mover(), moving(index.get(&moves)), None));
            }
        }
        Step::TakeBack(asker) => {
            for player in [asker, HOST, GUEST] {
                let verb = if player == asker {
                    Action::Offer
                } else {
                    Action::Accept
                };
                let _ = table.send(&act(player, verb(Offer::Takeback), None));
            }
        }
        Step::Act(player, action, version) => drop(table.send(&act(player, action, version))),
        Step::Wait(ms) => table.wait(ms),
        Step::ShiftWallClock(ms) => table.now.wall.0 += ms,
        Step::Leave => table.absence.guest = Some(table.now.tick),
        Step::Reload { lost_ms } => {
            assert_eq!(reloaded(table), table.game);
            table.game = reloaded(table);
            table.now.tick.0 -= lost_ms;
        }
    }
}

/// A clock is unsigned, so one that went below zero would show as far too much.
fn most_ms(table: &Table) -> Option<u64> {
    let timed_moves = table.play().board.ply().saturating_sub(1) / 2;
    let seconds = match table.game.room.settings.control? {
        Control::Fischer {
            initial_s,
            increment_s,
        }
        | Control::Bank {
            bank_s: initial_s,
            increment_s,
        } => initial_s + increment_s * timed_moves,
        Control::Correspondence { per_move_s } => per_move_s,
    };
    Some(u64::from(seconds) * 1000)
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn the_log_gives_the_state_clocks_stay_in_bounds_and_a_result_stands(
        room in rooms(),
        steps in steps(),
    ) {
        let mut table = Table::started(room);
        for step in steps {
            let (before, clock) = (table.play().clone(), table.play().clock(table.now.tick));
            take(&mut table, step);
            let play = table.play();
            if let Some(most) = most_ms(&table) {
                let (white, black, _) = table.clock();
                prop_assert!(white.max(black) <= most);
            }
            prop_assert_eq!(play.version > before.version, play.moves != before.moves);
            let mut replayed = table.game.first_board().unwrap();
            for played in &play.moves {
                prop_assert_eq!(replayed.play(played.r#move), Ok(played.captured));
            }
            prop_assert!(play.end.is_some() || replayed == play.board);
            prop_assert_eq!(listed(&table), shown(&table.game, table.now.tick));
            if before.end.is_some() {
                prop_assert_eq!((play.end, &play.moves), (before.end, &before.moves));
                prop_assert_eq!(play.clock(table.now.tick), clock);
            }
        }
        prop_assert_eq!(reloaded(&table), table.game);
    }
}
