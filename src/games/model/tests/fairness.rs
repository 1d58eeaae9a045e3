//! A clock counts only the time in which its player could think and move.

use super::*;

#[test]
fn lag_is_given_back_but_never_more_than_was_spent() {
    for (thought_ms, charged) in [(1000, 700), (200, 0)] {
        let mut table = Table::opened(fischer(60, 0));
        table.lag = Duration::from_millis(300);
        table.wait(thought_ms);
        table.play_after(&[0]);
        assert_eq!(table.clock(), (60_000 - charged, 60_000, Some(Black)));
    }
}

#[test]
fn the_flag_waits_as_long_as_the_lag() {
    let mut table = Table::opened(fischer(10, 0));
    table.lag = Duration::from_millis(300);
    table.wait(10_299);
    table.play_after(&[0]);
    assert_eq!(table.clock(), (1, 10_000, Some(Black)));
    table.lasts(10_300);
}

#[test]
fn a_paused_clock_stands_until_it_is_resumed_or_the_pause_is_over() {
    for resumed_after in [Some(4), None] {
        let mut table = Table::opened(fischer(10, 0));
        table.wait(7 * SECOND);
        table.commit(vec![Event::ClockPaused { ms: 15_000 }]);
        table.wait(resumed_after.unwrap_or(15) * SECOND);
        assert_eq!(table.clock(), (3000, 10_000, Some(White)));
        if resumed_after.is_some() {
            assert_eq!(
                table.game.countdowns(TIMEOUTS, table.now.tick).paused_ms,
                11_000
            );
            table.commit(vec![Event::ClockResumed]);
        }
        table.lasts(3 * SECOND);
    }
}

#[test]
fn a_move_ends_a_pause_and_a_second_pause_replaces_the_first() {
    let mut table = Table::opened(fischer(10, 0));
    for _ in 0..2 {
        table.commit(vec![Event::ClockPaused { ms: 15_000 }]);
        table.wait(14 * SECOND);
    }
    assert_eq!(table.game.refund(Tick(0), table.now.tick), None);
    table.play_after(&[3]);
    assert_eq!(table.clock(), (8000, 10_000, Some(Black)));
    table.lasts(10 * SECOND);
}

#[test]
fn a_pause_saves_no_flag_that_had_fallen() {
    let mut table = Table::opened(fischer(10, 0));
    table.now.tick.0 += 10 * SECOND;
    table.commit(vec![Event::ClockPaused { ms: 15_000 }]);
    table.refuses(HOST, moving(table.quiet_move()), "GameOver");
}

#[test]
fn a_first_moves_deadline_is_counted_down_and_can_be_paused() {
    let first_move_ms = |table: &Table| {
        table
            .game
            .countdowns(TIMEOUTS, table.now.tick)
            .first_move_ms
    };
    assert_eq!(first_move_ms(&Table::started(room(fischer(5, 0)))), None);
    assert_eq!(
        first_move_ms(&Table::started(room(per_move(90)))),
        Some(90_000)
    );
    let mut table = Table::started(public(room(fischer(5, 0))));
    table.wait(20 * SECOND);
    table.commit(vec![Event::ClockPaused { ms: 15_000 }]);
    table.wait(16 * SECOND);
    assert_eq!(first_move_ms(&table), Some(39_000));
    table.play_after(&[0]);
    assert_eq!(first_move_ms(&table), Some(60_000));
    table.play_after(&[0]);
    assert_eq!(first_move_ms(&table), None);
}

#[test]
fn below_ply_two_a_claim_aborts() {
    for (plies, claimant) in [(&[][..], GUEST), (&[0], HOST)] {
        let mut table = Table::started(room(fischer(1000, 0)));
        table.play_after(plies);
        let away = Some(table.now.tick);
        table.absence = Absence {
            host: away,
            guest: away,
        };
        table.wait(120 * SECOND);
        table.does(claimant, Action::Claim);
        assert_eq!(table.outcome(), Some((None, Reason::OpponentAway)));
    }
}
