//! Rates and caps. Each node keeps its own, and `docs/operations.md` lists them.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::Hash,
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use parking_lot::{Mutex, RwLock};

use super::address::Address;
use crate::game::{Action, Command, Offer, PlayerId};
use crate::wire::Problem;

/// A limiter that knows more keys than this starts again, so that its memory is bounded.
const MOST_KEYS: usize = 100_000;
const MOST_WAITING_ROOMS: u32 = 20;
/// Nobody can tell when a place under a cap will come free.
const CAP_WAIT: Duration = Duration::from_secs(9);

pub(crate) struct Limits {
    pub(super) requests: Rate<Address>,
    pub(super) sign_ups: Rate<Address>,
    pub(super) costly: Rate<Address>,
    pub(super) actions: Rate<PlayerId>,
    pub(super) new_games: Rate<PlayerId>,
    pub(super) sockets_by_address: Cap<Address>,
    pub(super) sockets_by_player: Cap<PlayerId>,
    pub(super) most_waiting_rooms: Option<u32>,
    wrong_codes: Rate<Address>,
    /// Who has guessed too often, and until when. While it lasts even a right code is refused, or
    /// the limit would slow no guesser.
    guessers: Mutex<HashMap<Address, Instant>>,
}

pub(super) struct Rate<K: Hash + Eq + Clone> {
    what: &'static str,
    /// `None` when limits are lifted.
    limiter: Option<(Quota, RwLock<DefaultKeyedRateLimiter<K>>)>,
}

pub(super) struct Cap<K> {
    what: &'static str,
    most: u32,
    counts: Option<Arc<Mutex<HashMap<K, u32>>>>,
}

/// One place under a cap, until it is dropped.
pub(super) struct Place<K: Hash + Eq + Copy>(K, Option<Arc<Mutex<HashMap<K, u32>>>>);

impl Limits {
    pub(crate) fn new(on: bool) -> Self {
        Self {
            requests: Rate::new(on, "too many requests from your address", 3000, 3),
            sign_ups: Rate::new(
                on,
                "too many new players and tokens from your address",
                200,
                3000,
            ),
            costly: Rate::new(
                on,
                "too many analyses, reviews and records from your address",
                200,
                250,
            ),
            actions: Rate::new(on, "you are sending too much", 1200, 20),
            new_games: Rate::new(on, "you have made too many rooms", 100, 1000),
            wrong_codes: Rate::new(on, "too many wrong room codes from your address", 100, 5000),
            sockets_by_address: Cap::new(on, "too many open sockets from your address", 500),
            sockets_by_player: Cap::new(on, "you have too many open sockets", 50),
            most_waiting_rooms: on.then_some(MOST_WAITING_ROOMS),
            guessers: Mutex::default(),
        }
    }

    pub(super) fn too_many_waiting_rooms() -> Problem {
        let what = format!("you have {MOST_WAITING_ROOMS} rooms waiting, so cancel one first");
        Problem::rate_limited(&what, CAP_WAIT)
    }

    /// A rematch is a new game like any other.
    pub(super) fn allow(&self, command: Command) -> Result<Command, Problem> {
        if let Command::Act {
            player,
            action: Action::Offer(Offer::Rematch) | Action::Accept(Offer::Rematch),
            ..
        } = &command
        {
            self.new_games.check(player)?;
        }
        Ok(command)
    }

    pub(super) fn may_try_code(&self, address: Address) -> Result<(), Problem> {
        let until = self.guessers.lock().get(&address).copied();
        let wait = until.and_then(|until| until.checked_duration_since(Instant::now()));
        wait.map_or(Ok(()), |wait| {
            Err(Problem::rate_limited(self.wrong_codes.what, wait))
        })
    }

    pub(super) fn count_wrong_code(&self, address: Address) {
        if let Some(wait) = self.wrong_codes.wait(&address) {
            let mut guessers = self.guessers.lock();
            if guessers.len() < MOST_KEYS {
                guessers.insert(address, Instant::now() + wait);
            }
        }
    }

    /// Forgets whoever is back at a full allowance.
    pub(crate) fn tidy(&self) {
        for rate in [
            &self.requests,
            &self.sign_ups,
            &self.costly,
            &self.wrong_codes,
        ] {
            rate.tidy();
        }
        self.actions.tidy();
        self.new_games.tidy();
        self.guessers
            .lock()
            .retain(|_, until| *until > Instant::now());
    }
}

impl<K: Hash + Eq + Clone> Rate<K> {
    /// Allows `burst` at once, and then one more every `refill_ms`.
    fn new(on: bool, what: &'static str, burst: u32, refill_ms: u64) -> Self {
        let quota = Quota::with_period(Duration::from_millis(refill_ms)).filter(|_| on);
        let quota = quota
            .zip(NonZeroU32::new(burst))
            .map(|(q, burst)| q.allow_burst(burst));
        let limiter = quota.map(|quota| (quota, RwLock::new(RateLimiter::keyed(quota))));
        Self { what, limiter }
    }

    pub(super) fn check(&self, key: &K) -> Result<(), Problem> {
        self.wait(key)
            .map_or(Ok(()), |wait| Err(Problem::rate_limited(self.what, wait)))
    }

    fn wait(&self, key: &K) -> Option<Duration> {
        let (quota, lock) = self.limiter.as_ref()?;
        if lock.read().len() >= MOST_KEYS {
            *lock.write() = RateLimiter::keyed(*quota);
        }
        let limiter = lock.read();
        Some(
            limiter
                .check_key(key)
                .err()?
                .wait_time_from(limiter.clock().now()),
        )
    }

    fn tidy(&self) {
        if let Some((_, lock)) = &self.limiter {
            lock.read().retain_recent();
        }
    }
}

impl<K: Hash + Eq + Copy> Cap<K> {
    fn new(on: bool, what: &'static str, most: u32) -> Self {
        Self {
            what,
            most,
            counts: on.then(Arc::default),
        }
    }

    pub(super) fn enter(&self, key: K) -> Result<Place<K>, Problem> {
        if let Some(counts) = &self.counts {
            let mut counts = counts.lock();
            let count = counts.entry(key).or_default();
            if *count >= self.most {
                return Err(Problem::rate_limited(self.what, CAP_WAIT));
            }
            *count += 1;
        }
        Ok(Place(key, self.counts.clone()))
    }
}

impl<K: Hash + Eq + Copy> Drop for Place<K> {
    fn drop(&mut self) {
        if let Some(counts) = &self.1
            && let Entry::Occupied(mut count) = counts.lock().entry(self.0)
        {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limiter_never_knows_more_than_so_many_keys() {
        let rate = Rate::new(true, "", 1, 3_600_000);
        for key in 0..MOST_KEYS + 10 {
            assert!(rate.check(&key).is_ok());
        }
        assert_eq!(rate.limiter.as_ref().unwrap().1.read().len(), 10);
        assert!(rate.check(&MOST_KEYS).is_err());
    }

    #[test]
    fn a_cap_frees_its_places_and_forgets_whoever_has_none() {
        let cap = Cap::new(true, "", 1);
        let place = cap.enter(7).unwrap();
        assert!(cap.enter(7).is_err());
        drop(place);
        assert!(cap.counts.as_ref().unwrap().lock().is_empty());
        assert!(cap.enter(7).is_ok());
    }
}
