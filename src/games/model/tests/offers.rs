use super::*;
use Offer::{Draw, Rematch, Takeback};

#[test]
fn offering_twice_changes_nothing_and_offering_in_return_accepts() {
    let mut table = Table::opened(None);
    table.does(HOST, Action::Offer(Draw));
    let before = table.game.clone();
    table.does(HOST, Action::Offer(Draw));
    assert_eq!(table.game, before);
    table.does(GUEST, Action::Offer(Draw));
    assert_eq!(table.outcome(), Some((None, Reason::Agreed)));
}

#[test]
fn only_the_other_sides_standing_offer_can_be_answered() {
    for what in [Draw, Takeback, Rematch] {
        let mut table = Table::opened(None);
        if what == Rematch {
            table.does(HOST, Action::Resign);
        }
        table.does(HOST, Action::Offer(what));
        table.refuses(HOST, Action::Accept(what), "NoOffer");
        table.refuses(HOST, Action::Decline(what), "NoOffer");
        table.does(GUEST, Action::Decline(what));
        table.refuses(GUEST, Action::Accept(what), "NoOffer");
    }
}

#[test]
fn a_draw_offer_outlives_ones_own_move_and_lapses_with_the_other_sides() {
    let mut table = Table::opened(None);
    table.does(HOST, Action::Offer(Draw));
    table.play_after(&[0]);
    assert_eq!(table.play().offers[Draw], Some(White));
    table.play_after(&[0]);
    table.refuses(GUEST, Action::Accept(Draw), "NoOffer");
}

#[test]
fn a_takeback_cannot_be_accepted_after_anyones_move() {
    for (asker, other) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut table = Table::opened(None);
        table.does(asker, Action::Offer(Takeback));
        table.play_after(&[0]);
        table.refuses(other, Action::Accept(Takeback), "NoOffer");
    }
}

#[test]
fn offers_lapse_with_a_takeback_and_with_the_end() {
    for last in [Action::Accept(Takeback), Action::Resign] {
        let mut table = Table::opened(None);
        table.does(HOST, Action::Offer(Draw));
        table.does(HOST, Action::Offer(Takeback));
        table.does(GUEST, last);
        assert_eq!(table.play().offers, Offers::default());
    }
}

#[test]
fn a_takeback_undoes_the_askers_last_move_and_any_reply() {
    for (asker, kept) in [(HOST, 2), (GUEST, 3)] {
        let mut table = Table::opened(None);
        table.play_after(&[0, 0]);
        let earlier = table.game.board_at(kept).unwrap().unwrap();
        table.take_back(asker);
        assert_eq!(table.play().board, earlier);
        assert_eq!((table.mover(), table.play().version), (asker, 5));
    }
}

#[test]
fn whoever_has_not_moved_has_nothing_to_take_back() {
    let mut table = Table::started(room(None));
    table.refuses(HOST, Action::Offer(Takeback), "NotAllowed");
    table.refuses(GUEST, Action::Offer(Takeback), "NotAllowed");
    table.play_after(&[0]);
    table.refuses(GUEST, Action::Offer(Takeback), "NotAllowed");
}

#[test]
fn a_rematch_comes_after_the_end_and_once() {
    let mut table = Table::opened(None);
    table.refuses(HOST, Action::Offer(Rematch), "NotAllowed");
    table.does(HOST, Action::Resign);
    table.does(HOST, Action::Offer(Rematch));
    table.does(GUEST, Action::Offer(Rematch));
    assert_eq!(table.play().rematch_id, Some(REMATCH));
    assert_eq!(table.play().offers, Offers::default());
    table.refuses(HOST, Action::Offer(Rematch), "NotAllowed");
    table.refuses(GUEST, Action::Accept(Rematch), "NotAllowed");
}

#[test]
fn each_rematch_keeps_the_settings_swaps_the_sides_and_has_no_lot() {
    for start in ["3k3/7/7/7/7/7/3K3 w", "3k3/7/7/7/7/7/3K3 b"] {
        let mut room = room(fischer(60, 1));
        room.first = First::Lot(Secret::new([7; 32]));
        room.settings.start = start.into();
        let Table { mut game, now, .. } = Table::started(room);
        for _ in 0..2 {
            let next = Game::create(&game.rematch(REMATCH, game.room.code, now)).unwrap();
            assert_eq!(next.status(), Status::Playing);
            assert_eq!(next.room.settings, game.room.settings);
            assert_eq!(next.side_of(HOST), game.side_of(GUEST));
            assert_eq!(next.side_of(GUEST), game.side_of(HOST));
            assert_eq!(
                (next.room.first.secret(), next.room.rematch_of),
                (None, Some(game.id()))
            );
            game = next;
        }
    }
}

#[test]
fn offers_cannot_make_a_log_grow_for_ever() {
    let mut table = Table::opened(None);
    let again = table.quiet_move();
    while table.game.seq < 10_000 {
        table.does(HOST, moving(again));
        table.take_back(HOST);
    }
    table.refuses(HOST, Action::Offer(Draw), "NotAllowed");
    table.play_after(&[0]);
}

#[test]
fn an_offer_is_withdrawn_only_by_whoever_made_it() {
    let mut table = Table::opened(None);
    for what in [Offer::Draw, Offer::Takeback, Offer::Rematch] {
        if what == Offer::Rematch {
            table.does(HOST, Action::Resign);
        }
        table.refuses(HOST, Action::Withdraw(what), "NoOwnOffer");
        table.does(HOST, Action::Offer(what));
        table.refuses(GUEST, Action::Withdraw(what), "NoOwnOffer");
        table.does(HOST, Action::Withdraw(what));
        table.refuses(GUEST, Action::Accept(what), "NoOffer");
    }
}

#[test]
fn a_fourth_offer_of_one_kind_needs_a_move_in_between() {
    let mut table = Table::opened(None);
    for _ in 0..2 {
        for (player, answer) in [
            (GUEST, Action::Decline(Offer::Draw)),
            (HOST, Action::Withdraw(Offer::Draw)),
            (GUEST, Action::Decline(Offer::Draw)),
        ] {
            table.does(HOST, Action::Offer(Offer::Draw));
            table.does(player, answer);
        }
        table.refuses(HOST, Action::Offer(Offer::Draw), "OfferedTooOften");
        table.does(HOST, Action::Offer(Offer::Takeback));
        table.does(GUEST, Action::Offer(Offer::Draw));
        table.does(HOST, Action::Decline(Offer::Draw));
        table.play_after(&[0]);
    }
}
