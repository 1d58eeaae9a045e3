//! The server's key, and the signature by which a push service knows it (VAPID, RFC 8292).

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64URL};
use p256::ecdsa::{Signature, SigningKey, signature::Signer};
use p256::elliptic_curve::rand_core::OsRng;
use serde_json::json;
use url::Url;

use crate::clock::Timestamp;
use crate::db;

/// Services refuse more than a day.
const VALID_FOR_S: i64 = 12 * 60 * 60;

pub(in crate::inbox) struct Key {
    secret: SigningKey,
    /// In base64url.
    pub(in crate::inbox) public: String,
}

impl Key {
    pub(super) fn new_secret() -> Vec<u8> {
        SigningKey::random(&mut OsRng).to_bytes().to_vec()
    }

    pub(super) fn from_secret(bytes: &[u8]) -> Result<Self, db::Error> {
        let secret = SigningKey::from_slice(bytes).map_err(db::Error::unreadable)?;
        let public = BASE64URL.encode(secret.verifying_key().to_encoded_point(false));
        Ok(Self { secret, public })
    }

    /// The `Authorization` header for a push to `endpoint`. The push crate can make one too, but only
    /// with a JWT library that brings RSA and four more curves to the build.
    pub(super) fn authorization(&self, endpoint: &Url, contact: Option<&str>) -> String {
        let mut claims = json!({
            "aud": endpoint.origin().ascii_serialization(),
            "exp": Timestamp::now().0 / 1000 + VALID_FOR_S,
        });
        if let Some(contact) = contact {
            claims["sub"] = contact.into();
        }
        let parts = [json!({"typ": "JWT", "alg": "ES256"}), claims];
        let signed = parts
            .map(|part| BASE64URL.encode(part.to_string()))
            .join(".");
        let signature: Signature = self.secret.sign(signed.as_bytes());
        let signature = BASE64URL.encode(signature.to_bytes());
        format!("vapid t={signed}.{signature}, k={}", self.public)
    }
}
