//! Where ids, codes and secrets come from, so that the modules that use them can stay pure.

use rand::{TryRng, rngs::SysRng};

use crate::game::{Code, GameId, PlayerId, Timestamp};
use crate::wire::Problem;

pub(crate) fn wall_clock() -> Timestamp {
    Timestamp(jiff::Timestamp::now().as_millisecond())
}

pub(crate) fn game_id() -> GameId {
    GameId::new(wall_clock(), &rand::random())
}

pub(crate) fn player_id() -> PlayerId {
    PlayerId::new(wall_clock(), &rand::random())
}

pub(crate) fn code() -> Code {
    Code::new(rand::random())
}

/// Straight from the operating system's generator.
pub(crate) fn secret() -> Result<[u8; 32], Problem> {
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).map_err(|error| {
        tracing::error!(%error, "the operating system gives no random bytes");
        Problem::internal()
    })?;
    Ok(bytes)
}
