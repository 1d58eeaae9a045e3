//! One browser's subscription, and the request that makes it.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64URL};
use p256::PublicKey;
use serde::Deserialize;
use serde_json::{Value, json};
use url::Url;
use utoipa::ToSchema;

use super::config::{PushConfig, web_address};
use super::wording::Language;
use crate::http::{ErrorCode, Problem, word};

/// It must fit an entry of PostgreSQL's index.
const LONGEST_ENDPOINT: usize = 2000;
const LONGEST_ORIGIN: usize = 300;

/// A browser's `PushSubscription`. Its other fields, such as `expirationTime`, are ignored.
#[derive(Deserialize, ToSchema)]
#[schema(as = PushSubscription)]
pub(in crate::inbox) struct SubscriptionRequest {
    /// HTTPS, at one of the server's `--push-hosts`.
    #[schema(max_length = 2000)]
    endpoint: String,
    keys: Keys,
    #[serde(default, deserialize_with = "word")]
    language: Option<Language>,
}

/// In base64url.
#[derive(Deserialize, ToSchema)]
#[schema(as = PushSubscriptionKeys)]
struct Keys {
    p256dh: String,
    auth: String,
}

#[derive(Clone)]
pub(super) struct Subscription {
    pub(super) endpoint: Url,
    /// A point of P-256, in SEC1.
    pub(super) public_key: Vec<u8>,
    pub(super) auth: [u8; 16],
    pub(super) language: Language,
    /// Of the page that subscribed.
    pub(super) origin: Option<String>,
}

impl SubscriptionRequest {
    pub(super) fn check(
        self,
        config: &PushConfig,
        origin: Option<&str>,
    ) -> Result<Subscription, Problem> {
        let refuse = |detail: &str| ErrorCode::BadRequest.because(detail);
        let endpoint = Url::parse(&self.endpoint).ok();
        let endpoint = endpoint.filter(|url| config.allows(url)).ok_or_else(|| {
            refuse("endpoint: this server pushes only by HTTPS, to the hosts of its --push-hosts")
                .with_reason(json!({"reason": "push_host"}))
        })?;
        if endpoint.as_str().len() > LONGEST_ENDPOINT {
            return Err(refuse("endpoint: it has at most 2,000 characters"));
        }
        let bytes = |text: &str| BASE64URL.decode(text.trim_end_matches('=')).ok();
        let public_key = bytes(&self.keys.p256dh).filter(|k| PublicKey::from_sec1_bytes(k).is_ok());
        let auth = bytes(&self.keys.auth).and_then(|auth| auth.try_into().ok());
        let origin = origin.filter(|origin| origin.len() <= LONGEST_ORIGIN);
        Ok(Subscription {
            endpoint,
            public_key: public_key
                .ok_or_else(|| refuse("keys.p256dh: give a P-256 public key in base64url"))?,
            auth: auth.ok_or_else(|| refuse("keys.auth: give 16 bytes in base64url"))?,
            language: self.language.unwrap_or_default(),
            origin: origin.and_then(|origin| web_address(origin).ok()),
        })
    }
}

impl Subscription {
    /// Without the keys, so that an export that goes astray lets nobody push.
    pub(super) fn exported(&self) -> Value {
        json!({"endpoint": self.endpoint.as_str(), "language": self.language.code()})
    }
}
