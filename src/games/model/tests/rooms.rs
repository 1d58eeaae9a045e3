use super::*;
use crate::computer::Level;

#[test]
fn the_free_seat_goes_to_the_first_guest_who_may_ask_again() {
    let mut table = Table::waiting(room(None));
    assert_eq!(table.refusal(&join(HOST)), "OwnRoom");
    table.send(&join(GUEST)).unwrap();
    assert_eq!(table.send(&join(GUEST)).unwrap(), Ruling::Events(vec![]));
    assert_eq!(table.refusal(&join(STRANGER)), "RoomFull");
    assert_eq!(
        table.refusal(&Command::Cancel { player: HOST }),
        "NotAllowed"
    );
}

#[test]
fn only_the_host_closes_a_room_and_it_stays_closed() {
    let mut table = Table::waiting(room(None));
    assert_eq!(
        table.refusal(&Command::Cancel { player: GUEST }),
        "NotTheHost"
    );
    table.send(&Command::Cancel { player: HOST }).unwrap();
    for command in [
        join(GUEST),
        Command::Cancel { player: HOST },
        act(HOST, Action::Resign, None),
    ] {
        assert_eq!(table.refusal(&command), "RoomClosed");
    }
}

/// The expected values are from Python's hashlib.
#[test]
fn the_lot_follows_from_secret_and_nonce_whichever_side_opens() {
    let secret = Secret::new([7; 32]);
    assert_eq!(
        secret.commitment(),
        "1967c0fdaed0b8f2618d3b1f4a9f8541ed315505acc26f5a41f382da8bdd9954"
    );
    for (nonce, host_first) in [
        ("", false),
        ("a", true),
        ("b", true),
        ("c", true),
        ("d", false),
        ("x y:z", false),
    ] {
        for start in ["3k3/7/7/7/7/7/3K3 w", "3k3/7/7/7/7/7/3K3 b"] {
            let mut room = room(None);
            room.first = First::Lot(secret.clone());
            room.settings.start = start.into();
            let mut table = Table::waiting(room);
            let nonce = Nonce::try_from(nonce.to_owned()).unwrap();
            table
                .send(&Command::Join {
                    player: GUEST,
                    nonce,
                })
                .unwrap();
            assert_eq!(table.mover() == HOST, host_first);
            assert!(!format!("{:?}", table.log).contains("0707"));
        }
    }
}

#[test]
fn a_nonce_is_up_to_64_characters_of_printable_ascii() {
    assert!(Nonce::try_from(" ~".repeat(32)).is_ok());
    for text in ["x".repeat(65), "é".into(), "\n".into(), "\x7f".into()] {
        assert!(Nonce::try_from(text).is_err());
    }
}

#[test]
fn a_code_is_read_as_someone_would_type_what_they_heard() {
    let code = room(None).code;
    assert_eq!(code.to_string(), "0123ABCZ");
    for text in ["0123abcz", " 0123-ABCZ ", "Oi23 abcz", "oL23\u{a0}–ab-cz"] {
        assert_eq!(text.parse::<Code>().unwrap(), code);
    }
    for text in [
        "",
        "0123ABC",
        "0123ABCZZ",
        "0123ABCU",
        "0123ABC\u{141}",
        "0123_ABCZ",
    ] {
        assert!(text.parse::<Code>().is_err(), "{text}");
    }
}

#[test]
fn every_random_byte_gives_a_code_that_reads_back() {
    for byte in 0..=u8::MAX {
        let code = Code::new([byte; 8]);
        assert_eq!(code.to_string().parse::<Code>().unwrap(), code);
    }
}

#[test]
fn only_the_computers_ids_have_a_level() {
    for level in Level::ALL {
        assert_eq!(PlayerId::computer(level).level(), Some(level));
    }
    assert_eq!(HOST.level(), None);
    assert_eq!(PlayerId(crate::random::id()).level(), None);
}
