//! A game follows its policy, whatever its visibility.

use super::*;

fn with_policy(change: impl Fn(&mut Policy)) -> Room {
    let mut room = room(fischer(60, 0));
    change(&mut room.policy);
    room
}

#[test]
fn a_seat_that_is_kept_goes_to_nobody_else() {
    let mut table = Table::waiting(with_policy(|policy| policy.seat_for = Some(GUEST)));
    assert_eq!(table.refusal(&join(STRANGER)), "NotInvited");
    table.send(&join(GUEST)).unwrap();
    assert_eq!(table.game.guest(), Some(GUEST));
}

#[test]
fn takebacks_and_the_rematch_can_be_ruled_out() {
    let mut table = Table::started(with_policy(|policy| {
        (policy.takebacks, policy.rematch) = (false, false)
    }));
    table.play_after(&[0, 0]);
    table.refuses(HOST, Action::Offer(Offer::Takeback), "NotAllowed");
    table.does(HOST, Action::Resign);
    table.refuses(HOST, Action::Offer(Offer::Rematch), "NotAllowed");
}

#[test]
fn a_missed_first_move_can_forfeit_a_private_game() {
    let mut table = Table::started(with_policy(|policy| *policy = Policy::tournament()));
    table.play_after(&[59]);
    table.refuses(GUEST, Action::Abort, "NotAllowed");
    table.lasts(60 * SECOND);
    assert_eq!(table.outcome(), Some((Some(White), Reason::Forfeited)));
}

#[test]
fn a_public_game_has_no_deadline_that_its_policy_lacks() {
    let mut room = room(fischer(60, 0));
    room.settings.visibility = Visibility::Public;
    Table::started(room).lasts(30 * DAY);
}
