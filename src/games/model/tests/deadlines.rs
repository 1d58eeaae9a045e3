use super::*;
use crate::computer::Level;

#[test]
fn a_flag_falls_at_the_very_millisecond() {
    for control in [fischer(30, 9), per_move(30), bank(30, 9)] {
        let mut table = Table::opened(control);
        table.lasts(30 * SECOND);
        assert_eq!(table.outcome(), Some((Some(Black), Reason::Timeout)));
        assert_eq!(table.clock(), (0, 30_000, None));
    }
}

#[test]
fn a_winning_move_counts_just_before_the_flag_and_not_after() {
    for (thought, winner) in [(9999, White), (10_000, Black)] {
        let mut room = room(fischer(10, 0));
        room.settings.start = "1k5/rg5/7/7/7/7/3K3 w".into();
        let mut table = Table::started(room);
        table.does(HOST, moving("d1-d2/y@g1"));
        table.does(GUEST, moving("b7-a7/y@g2"));
        table.now.tick.0 += thought;
        let played = table.send(&act(HOST, moving("d2-d3/y@b7"), None));
        assert_eq!(played.is_ok(), winner == White);
        assert_eq!(table.outcome().unwrap().0, Some(winner));
    }
}

#[test]
fn each_first_move_has_a_deadline_in_a_public_live_game_and_in_correspondence() {
    for (room, seconds) in [
        (public(room(fischer(5, 0))), 60),
        (room(per_move(90)), 90),
        (public(room(bank(90, 9))), 90),
        (public(room(per_move(90))), 90),
    ] {
        for earlier in [&[][..], &[59]] {
            let mut table = Table::started(room.clone());
            table.play_after(earlier);
            table.lasts(seconds * SECOND);
            assert_eq!(table.outcome(), Some((None, Reason::NoFirstMove)));
        }
    }
}

#[test]
fn the_first_move_deadline_holds_again_after_a_takeback_into_the_opening() {
    let mut table = Table::started(public(room(fischer(600, 0))));
    table.play_after(&[50, 50]);
    table.wait(100 * SECOND);
    table.take_back(GUEST);
    table.lasts(60 * SECOND);
    assert_eq!(table.outcome(), Some((None, Reason::NoFirstMove)));
}

#[test]
fn a_game_with_no_deadline_running_is_abandoned_after_thirty_idle_days() {
    let private_opening = Table::started(room(fischer(5, 0)));
    for mut table in [
        private_opening,
        Table::started(public(room(None))),
        Table::opened(None),
    ] {
        table.wait(29 * DAY);
        table.does(HOST, Action::Offer(Offer::Draw));
        table.lasts(30 * DAY);
        assert_eq!(table.outcome(), Some((None, Reason::Abandoned)));
        assert_eq!(table.game.deadline(TIMEOUTS, table.absence), None);
    }
}

#[test]
fn a_waiting_room_is_closed_after_seven_days() {
    let hostless = [
        room(fischer(60, 0)),
        public(room(None)),
        public(room(per_move(60))),
        public(room(bank(60, 0))),
    ]
    .map(|room| (room, true));
    for (room, away) in hostless
        .into_iter()
        .chain([(public(room(fischer(60, 0))), false)])
    {
        let mut table = Table::waiting(room);
        table.absence.host = away.then_some(table.now.tick);
        table.lasts(7 * DAY);
        assert_eq!(table.refusal(&join(GUEST)), "RoomClosed");
    }
}

#[test]
fn a_public_live_room_is_closed_ten_minutes_after_its_host_left() {
    let mut table = Table::waiting(public(room(fischer(60, 0))));
    table.wait(DAY);
    table.absence.host = Some(table.now.tick);
    table.lasts(600 * SECOND);
    assert_eq!(table.game.status(), Status::Closed);
}

#[test]
fn a_win_can_be_claimed_once_the_mover_has_been_both_on_move_and_away_long_enough() {
    // The guest left either long before their turn began, or half a minute into it.
    for (left, claimable) in [(-500, 120), (30, 150)] {
        let mut table = Table::opened(fischer(1000, 0));
        table.play_after(&[600]);
        table.absence.guest = Some(Tick(table.now.tick.0 + left * SECOND));
        table.wait(claimable * SECOND - 1);
        table.refuses(HOST, Action::Claim, "NotAllowed");
        table.wait(1);
        table.refuses(GUEST, Action::Claim, "NotAllowed");
        table.does(HOST, Action::Claim);
        assert_eq!(table.outcome(), Some((Some(White), Reason::Abandoned)));
    }
}

#[test]
fn no_win_is_claimed_from_someone_present_from_the_computer_or_without_a_live_clock() {
    let mut computer = Table::waiting(room(fischer(1000, 0)));
    computer
        .send(&join(PlayerId::computer(Level::STRONGEST)))
        .unwrap();
    for (mut table, away) in [
        (Table::opened(fischer(1000, 0)), false),
        (Table::opened(per_move(1000)), true),
        (Table::opened(None), true),
        (computer, true),
    ] {
        table.play_after(&[0]);
        table.absence.guest = away.then_some(table.now.tick);
        table.wait(500 * SECOND);
        table.refuses(HOST, Action::Claim, "NotAllowed");
    }
}
