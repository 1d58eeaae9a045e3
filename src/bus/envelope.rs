//! Messages between nodes, as JSON with a version.

use bytes::Bytes;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

/// Rises only with a change that an older node would misread. A new field or a new kind of message
/// is no such change: the one is ignored, and the other counts as lost.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    v: u32,
    body: T,
}

pub(crate) fn seal<T: Serialize>(body: &T) -> Bytes {
    // A message that can't be written goes out empty, and so counts as lost.
    serde_json::to_vec(&Envelope { v: VERSION, body })
        .unwrap_or_default()
        .into()
}

pub(crate) fn open<T: DeserializeOwned>(payload: &[u8]) -> Option<T> {
    let envelope = serde_json::from_slice::<Envelope<&RawValue>>(payload).ok();
    let version = envelope.as_ref().map(|envelope| envelope.v);
    let known = envelope.filter(|envelope| envelope.v == VERSION);
    let body = known.and_then(|envelope| serde_json::from_str(envelope.body.get()).ok());
    if body.is_none() {
        tracing::warn!(version, "a message from another node was not understood");
    }
    body
}
