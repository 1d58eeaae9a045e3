//! Rooms for the tests of other modules.

use super::{Code, First, GameId, Room, Settings, Visibility};
use crate::players::PlayerId;
use crate::random;
use crate::rules::{Board, Variant};

/// A public room for Koningsbord with no clock, whose host moves first.
pub(crate) fn room(host: PlayerId) -> Room {
    let board = Board::new(Variant::Koningsbord.into());
    let settings = Settings {
        rated: false,
        rules: board.rules(),
        start: board.position(),
        control: None,
        visibility: Visibility::Public,
    };
    Room::new(
        GameId(random::id()),
        Code::new(rand::random()),
        host,
        settings,
        First::Host,
    )
}
