use super::*;

#[test]
fn each_sides_first_move_is_free_and_earns_no_increment() {
    let mut table = Table::started(room(fischer(60, 5)));
    table.play_after(&[500]);
    assert_eq!(table.clock(), (60_000, 60_000, None));
    table.play_after(&[500]);
    assert_eq!(table.clock(), (60_000, 60_000, Some(White)));
}

#[test]
fn a_timed_move_costs_its_thought_and_earns_the_increment() {
    let mut table = Table::opened(fischer(60, 5));
    table.play_after(&[10, 2]);
    table.wait(1500);
    assert_eq!(table.clock(), (53_500, 63_000, Some(White)));
    let left: Vec<_> = table.play().moves.iter().map(|m| m.left_ms).collect();
    assert_eq!(left, [60_000, 60_000, 55_000, 63_000].map(Some));
}

#[test]
fn a_correspondence_clock_starts_afresh_at_each_move() {
    let mut table = Table::opened(per_move(100));
    table.play_after(&[99, 99]);
    table.wait(30 * SECOND);
    assert_eq!(table.clock(), (70_000, 100_000, Some(White)));
    table.take_back(HOST);
    assert_eq!(table.clock(), (100_000, 100_000, Some(White)));
}

#[test]
fn a_bank_keeps_what_a_move_left_over_and_a_takeback_removes_what_it_earned() {
    let mut table = Table::opened(bank(1000, 100));
    table.play_after(&[10, 400]);
    assert_eq!(table.clock(), (1_090_000, 700_000, Some(White)));
    table.take_back(HOST);
    assert_eq!(table.clock(), (990_000, 600_000, Some(White)));
}

#[test]
fn a_game_with_no_control_has_no_clock() {
    let table = Table::opened(None);
    assert_eq!(table.play().clock(table.now.tick), None);
    assert_eq!(table.play().moves[0].left_ms, None);
}

#[test]
fn the_clock_stops_at_the_end() {
    let mut table = Table::opened(fischer(60, 5));
    table.wait(7 * SECOND);
    table.does(GUEST, Action::Resign);
    table.wait(DAY);
    assert_eq!(table.clock(), (53_000, 60_000, None));
}

#[test]
fn an_offer_neither_stops_nor_restarts_the_clock() {
    let mut table = Table::opened(fischer(60, 5));
    table.wait(10 * SECOND);
    table.does(HOST, Action::Offer(Offer::Draw));
    table.wait(10 * SECOND);
    table.does(GUEST, Action::Decline(Offer::Draw));
    table.lasts(40 * SECOND);
}

#[test]
fn after_a_takeback_time_spent_stays_spent_and_the_increments_go() {
    let mut table = Table::opened(fischer(60, 5));
    table.play_after(&[10, 20]);
    table.wait(3 * SECOND);
    table.take_back(HOST);
    assert_eq!(table.clock(), (47_000, 40_000, Some(White)));

    table.play_after(&[1]);
    table.wait(2 * SECOND);
    table.take_back(HOST);
    assert_eq!(table.clock(), (46_000, 38_000, Some(White)));
}

#[test]
fn taking_back_a_free_move_takes_no_increment_and_stops_the_clock() {
    let mut table = Table::opened(fischer(60, 5));
    table.wait(4 * SECOND);
    table.take_back(GUEST);
    table.wait(DAY);
    assert_eq!(table.clock(), (56_000, 60_000, None));
    table.play_after(&[0]);
    assert_eq!(table.clock(), (56_000, 60_000, Some(White)));
}

#[test]
fn a_takeback_leaves_five_seconds_or_what_there_was() {
    for (thought, left) in [(20, 5000), (33, 2000)] {
        let mut table = Table::opened(fischer(10, 30));
        table.play_after(&[5, 0]);
        table.wait(thought * SECOND);
        table.take_back(HOST);
        assert_eq!(table.clock(), (left, 10_000, Some(White)));
    }
}

#[test]
fn a_takeback_of_the_first_release_still_empties_a_clock_whose_increment_was_spent() {
    let mut table = Table::opened(fischer(10, 30));
    table.play_after(&[5, 0]);
    table.wait(20 * SECOND);
    table.commit(vec![
        serde_json::from_str(r#"{"took_back": {"plies": 2}}"#).unwrap(),
    ]);
    assert_eq!(table.clock(), (0, 10_000, Some(White)));
}

#[test]
fn a_step_of_the_wall_clock_costs_and_gives_nothing() {
    for step in [-400 * DAY, 400 * DAY] {
        let mut table = Table::opened(fischer(60, 0));
        table.now.wall.0 += step;
        table.play_after(&[10]);
        assert_eq!(table.clock(), (50_000, 60_000, Some(Black)));
        assert_eq!(table.play().moves[2].at, table.now.wall);
        table.now.wall.0 += step;
        table.lasts(60 * SECOND);
    }
}

#[test]
fn uptime_that_resumes_just_before_the_last_move_adds_nothing_to_a_clock() {
    let mut table = Table::opened(fischer(60, 0));
    table.now.tick.0 -= 900;
    assert_eq!(table.clock(), (60_000, 60_000, Some(White)));
    table.play_after(&[0]);
    assert_eq!(table.clock(), (60_000, 60_000, Some(Black)));
}

#[test]
fn time_without_an_owner_is_given_back() {
    let mut table = Table::opened(fischer(60, 0));
    table.wait(10 * SECOND);
    let orphaned_at = table.now.tick;
    table.now.tick.0 += 100 * SECOND;
    let excuse = table.game.refund(orphaned_at, table.now.tick);
    table.commit(vec![excuse.unwrap()]);
    assert_eq!(table.clock(), (50_000, 60_000, Some(White)));
    table.lasts(50 * SECOND);
    assert_eq!(table.game.refund(orphaned_at, table.now.tick), None);
}
