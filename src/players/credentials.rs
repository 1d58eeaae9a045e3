//! Usernames, passwords and recovery codes. None has `Debug`, so that none can slip into a log.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc};
use icu_normalizer::ComposingNormalizerBorrowed;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use super::name::passes_for_computer;
use super::{Error, Refusal};
use crate::random::{self, NoRandomness};
use crate::threads::{Queue, run_in};

/// Some seconds of work. Whoever comes after that had better be told at once.
static WAITING_FOR_A_HASH: Semaphore = Semaphore::const_new(256);

pub(crate) struct Username(pub(super) String);

pub(super) struct Password(String);

/// A PHC string, which holds its own salt and parameters.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct PasswordHash(pub(super) String);

/// A code is 96 random bits, so a plain hash is enough.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct RecoveryHash(pub(super) Vec<u8>);

impl Username {
    /// A username that may be taken now.
    pub(super) fn chosen(text: &str) -> Result<Self, Refusal> {
        let username = Self::typed(text).filter(|name| !passes_for_computer(&name.0));
        username.ok_or(Refusal::BadUsername)
    }

    /// `None` if nobody can have it.
    pub(super) fn typed(text: &str) -> Option<Self> {
        let text = text.trim();
        let fits = (3..=20).contains(&text.len()) && text.chars().all(Self::may_hold);
        fits.then(|| Self(text.to_owned()))
    }

    pub(super) fn may_hold(c: char) -> bool {
        c.is_ascii_alphanumeric() || c == '_' || c == '-'
    }

    /// The same whatever the letter case.
    pub(super) fn key(&self) -> String {
        self.0.to_ascii_lowercase()
    }
}

impl std::str::FromStr for Username {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::typed(text).ok_or(Refusal::BadUsername)
    }
}

impl Password {
    /// A password that may be set.
    pub(super) fn chosen(text: String) -> Result<Self, Refusal> {
        let fits = (8..=128).contains(&text.chars().count());
        fits.then_some(Self(text)).ok_or(Refusal::BadPassword)
    }

    pub(super) fn typed(text: String) -> Self {
        Self(text)
    }

    /// The crate's defaults are OWASP's: Argon2id with 19 MiB, two passes and one lane.
    pub(super) async fn hash(self) -> Result<PasswordHash, Error> {
        let hash = self.work(|bytes| Argon2::default().hash_password(bytes));
        Ok(PasswordHash(hash.await??.to_string()))
    }

    /// Without a `stored` hash it takes as long, so that the time doesn't tell the two refusals apart.
    pub(super) async fn matches(self, stored: Option<PasswordHash>) -> Result<bool, Error> {
        let Some(PasswordHash(stored)) = stored else {
            return self.hash().await.map(|_| false);
        };
        let stored = phc::PasswordHash::new(&stored).map_err(crate::db::Error::unreadable)?;
        self.work(move |bytes| Argon2::default().verify_password(bytes, &stored).is_ok())
            .await
    }

    async fn work<T: Send + 'static>(
        self,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let _place = WAITING_FOR_A_HASH.try_acquire().map_err(|_| Error::Busy)?;
        // Keyboards differ in how they spell an accented letter.
        let normalizer = ComposingNormalizerBorrowed::new_nfkc();
        let work = move || work(normalizer.normalize(&self.0).as_bytes());
        Ok(run_in(Queue::Passwords, work).await)
    }
}

impl RecoveryHash {
    /// A new code, and its hash.
    pub(super) fn new_code() -> Result<(String, Self), NoRandomness> {
        let groups: Vec<_> = random::secret()?[..12].chunks(2).map(hex::encode).collect();
        let code = groups.join("-");
        let hash = Self::of(&code);
        Ok((code, hash))
    }

    /// A code may have been copied out by hand.
    pub(super) fn of(code: &str) -> Self {
        let digit = |c: char| match c.to_ascii_lowercase() {
            'o' => '0',
            'i' | 'l' => '1',
            other => other,
        };
        let digits = code.chars().filter(|c| c.is_alphanumeric()).map(digit);
        Self(Sha256::digest(digits.collect::<String>()).to_vec())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_password_is_hashed_as_owasp_asks_and_matches_in_either_spelling() {
        let hash = Password::typed("caf\u{e9} noir".into()).hash().await;
        let hash = hash.unwrap();
        assert!(hash.0.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        for (typed, is_right) in [("cafe\u{301} noir", true), ("cafe noir", false)] {
            let matches = Password::typed(typed.into()).matches(Some(hash.clone()));
            assert_eq!(matches.await.unwrap(), is_right, "{typed}");
        }
    }

    #[test]
    fn a_recovery_code_is_read_as_people_copy_it() {
        let code = RecoveryHash::of("0a1b-2c3d");
        assert!(code == RecoveryHash::of(" OAlB \u{2013} 2C3D\n"));
        assert!(code != RecoveryHash::of("0a1b-2c3e"));
    }
}
