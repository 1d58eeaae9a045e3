mod faults;
mod waking;

use crate::chance;
use crate::game::{First, PlayerId, Room, Settings, Visibility};
use crate::rules::{Board, Rules, Variant};

fn room(host: PlayerId) -> Room {
    let rules = Rules::new(Variant::ALL[0], &serde_json::json!({})).unwrap();
    Room {
        id: chance::game_id(),
        code: chance::code(),
        host,
        settings: Settings {
            rules,
            start: Board::new(rules).position(),
            control: None,
            visibility: Visibility::Private,
        },
        first: First::Host,
        rematch_of: None,
    }
}
