use super::*;

/// Each step mends one fault of the command, and so brings out the next.
#[test]
fn an_action_is_judged_in_the_protocols_order() {
    let nonsense = |player, version| act(player, moving("nonsense"), Some(version));
    let mut table = Table::waiting(room(None));
    assert_eq!(table.refusal(&nonsense(STRANGER, 9)), "NotAPlayer");
    assert_eq!(table.refusal(&nonsense(HOST, 9)), "NotStarted");

    table.send(&join(GUEST)).unwrap();
    assert_eq!(table.refusal(&nonsense(STRANGER, 9)), "NotAPlayer");
    assert_eq!(table.refusal(&nonsense(GUEST, 9)), "Stale");
    assert_eq!(table.refusal(&nonsense(GUEST, 0)), "NotYourTurn");
    assert_eq!(table.refusal(&nonsense(HOST, 0)), "Illegal");

    let first = act(HOST, moving(table.quiet_move()), Some(0));
    table.send(&first).unwrap();
    table.does(GUEST, Action::Resign);
    assert_eq!(table.refusal(&nonsense(STRANGER, 9)), "NotAPlayer");
    assert_eq!(table.send(&first).unwrap(), Ruling::SentAgain);
    assert_eq!(table.refusal(&nonsense(HOST, 9)), "GameOver");
}

#[test]
fn only_the_same_move_by_the_same_side_from_the_same_version_is_a_copy() {
    let mut table = Table::started(room(None));
    table.does(HOST, moving("d1-d2/r@a1"));
    table.does(GUEST, moving("d7-d6/r@a2"));
    let copy = act(HOST, moving(" D1 - D2/R@A1 "), Some(0));
    assert_eq!(table.send(&copy).unwrap(), Ruling::SentAgain);
    for (player, text, version) in [
        (HOST, "d1-d2/g@a1", 0),
        (GUEST, "d1-d2/r@a1", 0),
        (HOST, "d1-d2/r@a1", 1),
        (HOST, "d1-d2/r@a1", 1 << 32),
    ] {
        assert_eq!(
            table.refusal(&act(player, moving(text), Some(version))),
            "Stale"
        );
    }
    assert_eq!(table.refusal(&act(HOST, Action::Resign, Some(1))), "Stale");
    assert_eq!(table.play().version, 2);
}

#[test]
fn a_late_copy_of_a_move_that_was_taken_back_is_not_played_again() {
    let mut table = Table::started(room(None));
    let action = moving(table.quiet_move());
    table.does(HOST, action.clone());
    table.take_back(HOST);
    let copy = act(HOST, action.clone(), Some(0));
    assert_eq!(table.send(&copy).unwrap(), Ruling::SentAgain);
    assert_eq!((table.play().moves.len(), table.play().version), (0, 2));
    table.send(&act(HOST, action, Some(2))).unwrap();
    assert_eq!((table.play().moves.len(), table.play().version), (1, 3));
}

#[test]
fn either_side_may_abort_below_ply_two_and_again_after_a_takeback() {
    for (player, moves) in [(HOST, &[][..]), (GUEST, &[]), (HOST, &[0]), (GUEST, &[0])] {
        let mut table = Table::started(room(None));
        table.play_after(moves);
        table.does(player, Action::Abort);
        assert_eq!(table.outcome(), Some((None, Reason::Aborted)));
    }
    let mut table = Table::opened(None);
    table.refuses(HOST, Action::Abort, "NotAllowed");
    table.take_back(GUEST);
    table.does(HOST, Action::Abort);
}

#[test]
fn a_finished_game_takes_nothing_but_a_rematch() {
    let mut table = Table::opened(fischer(60, 0));
    let r#move = moving(table.quiet_move());
    table.does(GUEST, Action::Resign);
    let offers = [Offer::Draw, Offer::Takeback].into_iter();
    let offers = offers
        .flat_map(|what| [Action::Offer, Action::Accept, Action::Decline].map(|verb| verb(what)));
    for action in offers.chain([r#move, Action::Resign, Action::Abort, Action::Claim]) {
        table.refuses(HOST, action, "GameOver");
    }
    assert_eq!(table.outcome(), Some((Some(White), Reason::Resigned)));
}

#[test]
fn a_log_that_could_not_have_been_decided_is_refused() {
    let table = Table::opened(None);
    let illegal = Event::Moved("a1-a2/r@a3".parse().unwrap());
    let (end, late) = (
        Event::ended(None, Reason::Agreed),
        Event::Moved(table.quiet_move()),
    );
    for events in [
        vec![Event::Closed],
        vec![illegal],
        vec![Event::TookBack {
            plies: 3,
            floor_ms: 5000,
        }],
        vec![end.clone(), late],
        vec![end.clone(), end],
    ] {
        let mut log = table.log.clone();
        log.push(Decision {
            at: table.now,
            events,
        });
        assert!(Game::fold(&log).is_err(), "{:?}", log.last());
    }
    assert!(Game::fold(&table.log[1..]).is_err());
    assert!(Game::fold(&[]).is_err());
}
