//! Messages between nodes, as JSON with a version.

use bytes::Bytes;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use crate::actor::{Notice, Request};
use crate::game::{GameId, Tick};
use crate::store::TokenHash;

/// Rises only with a change that an older node would misread. A new field or a new kind of message
/// is no such change: the one is ignored, and the other counts as lost.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    v: u32,
    body: T,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Body {
    Ask {
        game: GameId,
        request: Request,
        sent_at: Tick,
    },
    Notify {
        game: GameId,
        notice: Notice,
    },
    Revoked(Vec<TokenHash>),
    Probe,
    /// Answered only by a node that is serving games.
    RollCall,
}

pub(super) fn seal<T: Serialize>(body: &T) -> Bytes {
    // A message that can't be written goes out empty, and so counts as lost.
    serde_json::to_vec(&Envelope { v: VERSION, body })
        .unwrap_or_default()
        .into()
}

pub(super) fn open<T: DeserializeOwned>(payload: &[u8]) -> Option<T> {
    let envelope = serde_json::from_slice::<Envelope<&RawValue>>(payload).ok();
    let version = envelope.as_ref().map(|envelope| envelope.v);
    let known = envelope.filter(|envelope| envelope.v == VERSION);
    let body = known.and_then(|envelope| serde_json::from_str(envelope.body.get()).ok());
    if body.is_none() {
        tracing::warn!(version, "a message from another node was not understood");
    }
    body
}

#[cfg(test)]
mod tests {
    use super::*;

    const ASK: &str = r#"{"v":1,"body":{"ask":{"game":"00000000-0000-0000-0000-000000000001","request":{"command":{"act":{"player":"00000000-0000-0000-0000-000000000002","action":{"move":"d1-d2"},"version":4}}},"sent_at":9}}}"#;

    #[test]
    fn a_request_keeps_its_form_for_nodes_of_other_releases() {
        assert_eq!(seal(&open::<Body>(ASK.as_bytes()).unwrap()), ASK);
    }

    #[test]
    fn a_new_field_is_ignored_and_a_new_version_is_not_guessed_at() {
        assert!(
            open::<Body>(
                ASK.replace(r#""version""#, r#""new":1,"version""#)
                    .as_bytes()
            )
            .is_some()
        );
        assert!(open::<Body>(ASK.replace(r#""v":1"#, r#""v":2"#).as_bytes()).is_none());
    }
}
