//! Databases hold this JSON. If a test here fails, old games can no longer be read: mend the code.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::*;
use crate::rules::Ending;

const HOST_ID: &str = "00000000-0000-0000-0000-000000000001";
const GUEST_ID: &str = "00000000-0000-0000-0000-000000000002";
const REMATCH_ID: &str = "00000000-0000-0000-0000-00000000000b";

#[track_caller]
fn pinned<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, stored: &Value) {
    assert_eq!(&json!(value), stored);
    assert_eq!(
        &serde_json::from_str::<T>(&stored.to_string()).unwrap(),
        value
    );
}

fn stored_room() -> Value {
    json!({
        "id": "00000000-0000-0000-0000-00000000000a", "code": "0123ABCZ", "host": HOST_ID,
        "settings": {
            "rules": {
                "variant": "encircle",
                "options": {"size": 7, "pawns_per_colour": 6, "escape": false},
            },
            "start": "3k3/7/7/7/7/7/3K3 w",
            "control": {"fischer": {"initial_s": 60, "increment_s": 2}},
            "visibility": "private",
        },
        "first": "host", "rematch_of": null, "origin": "room",
        "policy": {
            "seat_for": null, "needs_host": false, "takebacks": true, "rematch": true,
            "first_move": "untimed",
        },
    })
}

#[test]
fn a_room_of_the_first_release_gets_the_origin_and_policy_that_it_had_in_effect() {
    let mut stored = stored_room();
    stored
        .as_object_mut()
        .unwrap()
        .retain(|field, _| field != "origin" && field != "policy");
    let read = |stored: &Value| serde_json::from_str::<Room>(&stored.to_string()).unwrap();
    assert_eq!(read(&stored), room(fischer(60, 2)));

    stored["settings"]["visibility"] = json!("public");
    stored["rematch_of"] = json!(REMATCH_ID);
    let Room { origin, policy, .. } = read(&stored);
    assert_eq!(
        (origin, policy.needs_host, policy.first_move),
        (Origin::Rematch, true, FirstMove::Aborts)
    );
}

fn checkpoint_after_a_takeback() -> Event {
    let mut table = Table::started(room(fischer(60, 2)));
    table.play_after(&[0]);
    table.take_back(HOST);
    table.log.pop().unwrap().events.pop().unwrap()
}

#[test]
fn every_event_keeps_its_json() {
    let events = [
        Event::Opened(Box::new(room(fischer(60, 2)))),
        Event::Closed,
        Event::InvitationDeclined,
        room(None).start(GUEST, Nonce::try_from("n".to_owned()).unwrap()),
        Event::Moved("a1-b2>f5/g@a1".parse().unwrap()),
        Event::Offered {
            by: Black,
            what: Offer::Takeback,
        },
        Event::Declined(Offer::Draw),
        Event::Withdrawn(Offer::Draw),
        Event::TookBack {
            plies: 2,
            floor_ms: 5000,
        },
        Event::ended(Some(White), Reason::Resigned),
        Event::Rematched(REMATCH),
        Event::ClockRefunded { ms: 1500 },
        Event::ClockPaused { ms: 15_000 },
        Event::ClockResumed,
        Event::Lag(40),
        checkpoint_after_a_takeback(),
    ];
    for event in events {
        // No wildcard, so that a new event has to be pinned too.
        let stored = match event {
            Event::Opened(_) => json!({"opened": stored_room()}),
            Event::Closed => json!("closed"),
            Event::InvitationDeclined => json!("invitation_declined"),
            Event::Started { .. } => json!({"started": {
                "seats": {"players": {"white": HOST_ID, "black": GUEST_ID}}, "nonce": "n",
            }}),
            Event::Moved(_) => json!({"moved": "a1-b2>f5/g@a1"}),
            Event::Offered { .. } => json!({"offered": {"by": "black", "what": "takeback"}}),
            Event::Declined(_) => json!({"declined": "draw"}),
            Event::TookBack { .. } => json!({"took_back": {"plies": 2, "floor_ms": 5000}}),
            Event::Withdrawn(_) => json!({"withdrawn": "draw"}),
            Event::ClockPaused { .. } => json!({"clock_paused": {"ms": 15_000}}),
            Event::ClockResumed => json!("clock_resumed"),
            Event::Lag(_) => json!({"lag": 40}),
            Event::Checkpoint(_) => json!({"checkpoint": {
                "position": "3k3/7/7/7/7/7/3K3 w", "ply": 0, "version": 2,
                "offers": {"draw": null, "takeback": null, "rematch": null},
                "left_ms": {"white": 60_000, "black": 60_000},
                "turn": {"began": 5000, "paused_until": null}, "last_event": 5000,
            }}),
            Event::Ended(_) => json!({"ended": {"winner": "white", "reason": "resigned"}}),
            Event::Rematched(_) => json!({"rematched": REMATCH_ID}),
            Event::ClockRefunded { .. } => json!({"excused": {"ms": 1500}}),
        };
        pinned(&event, &stored);
    }
}

#[test]
fn the_other_forms_of_an_events_parts_keep_their_json() {
    pinned(&per_move(9), &json!({"correspondence": {"per_move_s": 9}}));
    pinned(&Visibility::Public, &json!("public"));
    pinned(
        &[Origin::Rematch, Origin::Import],
        &json!(["rematch", "import"]),
    );
    pinned(
        &[FirstMove::Aborts, FirstMove::Forfeits],
        &json!(["aborts", "forfeits"]),
    );
    pinned(&First::Guest, &json!("guest"));
    pinned(
        &First::Lot(Secret::new([7; 32])),
        &json!({"lot": "07".repeat(32)}),
    );
    pinned(&Offer::Rematch, &json!("rematch"));
    let names = Seats::Recorded(BySide::from_fn(|side| side.to_string()));
    pinned(
        &names,
        &json!({"recorded": {"white": "white", "black": "black"}}),
    );
    pinned(
        &Rules::from(Variant::Koningsbord),
        &json!({"variant": "koningsbord", "options": {
            "lines": [3, 8], "hostile_edge": true, "cross_throne": false,
            "king_only_doors": false, "king_capture": "three",
        }}),
    );
    pinned(
        &Rules::from(Variant::Tablut),
        &json!({"variant": "tablut", "options": {
            "repetition": "white_loses", "first_side": "black",
        }}),
    );
}

#[test]
fn every_reason_keeps_its_word() {
    use {Ending::*, Reason::*};
    pinned(
        &[NoFirstMove, OpponentAway],
        &json!(["no_first_move", "opponent_away"]),
    );
    pinned(
        &[
            Resigned, Timeout, Abandoned, Agreed, Aborted, Recorded, Unstated,
        ],
        &json!([
            "resigned",
            "timeout",
            "abandoned",
            "agreed",
            "aborted",
            "recorded",
            "unstated"
        ]),
    );
    pinned(
        &[Encircled, BoxEmpty, KingCaptured, KingEscaped, NoMoves].map(Reason::Board),
        &json!([
            "encircled",
            "box_empty",
            "king_captured",
            "king_escaped",
            "no_moves"
        ]),
    );
    pinned(
        &[Repetition, MoveLimit, Ring, ExitFort].map(Reason::Board),
        &json!(["repetition", "move_limit", "ring", "exit_fort"]),
    );
}

#[test]
fn a_finished_games_summary_keeps_its_json() {
    let mut table = Table::started(room(fischer(60, 2)));
    table.does(HOST, moving("d1-d2/r@a1"));
    table.does(GUEST, moving("d7-d6/g@a2"));
    table.wait(1500);
    table.does(HOST, Action::Resign);
    table.does(HOST, Action::Offer(Offer::Rematch));
    let stored = json!({
        "room": stored_room(), "seats": {"players": {"white": HOST_ID, "black": GUEST_ID}},
        "nonce": "", "seq": 6, "version": 2,
        "position": "7/3k3/7/7/7/g2K3/r6 w", "ply": 2, "turn": "white",
        "pawns": {"r": 5, "g": 5, "b": 6, "y": 6, "p": 6},
        "clock": {"left_ms": {"white": 58_500, "black": 60_000}, "running": null},
        "offers": {"draw": null, "takeback": null, "rematch": "white"},
        "started_at": 1_700_000_000_000_i64,
        "end": [{"winner": "black", "reason": "resigned"}, 1_700_000_001_500_i64],
        "rematch_id": null,
    });
    pinned(&table.game.summary(Tick::default()).unwrap(), &stored);
}

#[test]
fn a_bank_of_time_keeps_its_json() {
    pinned(
        &bank(9, 2),
        &json!({"bank": {"bank_s": 9, "increment_s": 2}}),
    );
}
