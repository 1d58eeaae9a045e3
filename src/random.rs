//! Ids and secrets.

use rand::{TryRng, rngs::SysRng};
use uuid::{Builder, Uuid};

use crate::clock::Timestamp;

#[derive(Debug, thiserror::Error)]
#[error("the operating system gives no random bytes: {0}")]
pub(crate) struct NoRandomness(String);

/// Ids that begin with the time keep new index entries on the same few pages. The other 74 bits are
/// all random, with no counter, since a private game's id is what lets one watch it.
pub(crate) fn id() -> Uuid {
    let now = Timestamp::now().0.unsigned_abs();
    Builder::from_unix_timestamp_millis(now, &rand::random()).into_uuid()
}

/// Straight from the operating system's generator.
pub(crate) fn secret() -> Result<[u8; 32], NoRandomness> {
    let mut bytes = [0; 32];
    let filled = SysRng.try_fill_bytes(&mut bytes);
    filled
        .map(|()| bytes)
        .map_err(|cause| NoRandomness(cause.to_string()))
}
