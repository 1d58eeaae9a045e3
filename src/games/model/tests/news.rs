//! What each player is told of a decision, and when their time runs low.

use super::*;

/// What the host and the guest are told of the last decision, by name.
fn told(table: &Table) -> [String; 2] {
    let (last, earlier) = table.log.split_last().unwrap();
    let offers = Game::fold(earlier).map(|game| game.offers());
    let mut told = [Vec::new(), Vec::new()];
    let tell = |player, what: Happened| {
        told[usize::from(player == GUEST)].push(match what {
            Happened::YourTurn(turn) => format!("YourTurn {}", turn.version),
            Happened::TheirTurn(turn) => format!("TheirTurn {}", turn.version),
            Happened::Finished(_) => "Finished".to_owned(),
            other => format!("{other:?}"),
        });
    };
    table
        .game
        .news(last, offers.unwrap_or_default(), TIMEOUTS, tell);
    told.map(|names| names.join(", "))
}

fn invitation() -> Table {
    let mut room = public(room(fischer(60, 0)));
    room.policy = Policy::invitation(&room.settings, GUEST);
    Table::waiting(room)
}

#[test]
fn both_hear_of_an_invitation_and_of_how_it_closed() {
    assert_eq!(told(&invitation()), ["Opened", "Invited"]);
    for (command, declined) in [
        (Command::Decline { player: GUEST }, true),
        (Command::Cancel { player: HOST }, false),
    ] {
        let mut table = invitation();
        assert_eq!(
            table.refusal(&Command::Decline { player: HOST }),
            "NotInvited"
        );
        table.send(&command).unwrap();
        let uninvited = format!("{:?}", Happened::Uninvited { declined });
        assert_eq!(told(&table), [uninvited.as_str(); 2]);
    }
}

#[test]
fn an_invitation_that_is_accepted_late_waits_for_its_host() {
    let mut table = invitation();
    table.absence.host = Some(table.now.tick);
    table.wait(DAY);
    table.send(&join(GUEST)).unwrap();
    table.lasts(30 * DAY);
}

#[test]
fn each_turn_and_each_offer_is_told_to_whom_it_concerns() {
    let mut table = Table::started(room(None));
    assert_eq!(told(&table), ["Started, YourTurn 0", "Started"]);
    table.does(GUEST, Action::Offer(Offer::Draw));
    assert_eq!(told(&table), ["Offered(Draw)", ""]);
    table.play_after(&[0]);
    assert_eq!(told(&table), ["Unoffered(Draw), TheirTurn 1", "YourTurn 1"]);
    table.take_back(HOST);
    assert_eq!(
        told(&table),
        ["YourTurn 2", "Unoffered(Takeback), TheirTurn 2"]
    );
    table.does(HOST, Action::Resign);
    assert_eq!(told(&table), ["Finished"; 2]);
    table.does(HOST, Action::Offer(Offer::Rematch));
    assert_eq!(told(&table), ["", "Offered(Rematch)"]);
}

#[test]
fn time_runs_low_with_a_fifth_of_the_turn_left_or_twelve_hours() {
    const HOUR: i64 = 3600 * SECOND;
    let warning = |table: Table| {
        let (at, left) = table.game.time_runs_low(TIMEOUTS)?;
        Some((at.0 - table.now.tick.0, millis(left).cast_signed()))
    };
    let hours = |count: u32| per_move(count * 3600);
    assert_eq!(
        warning(Table::opened(hours(10))),
        Some((8 * HOUR, 2 * HOUR))
    );
    assert_eq!(
        warning(Table::started(room(hours(10)))),
        Some((8 * HOUR, 2 * HOUR))
    );
    assert_eq!(
        warning(Table::opened(hours(100))),
        Some((88 * HOUR, 12 * HOUR))
    );
    assert_eq!(warning(Table::opened(None)), None);
}
