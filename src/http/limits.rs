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

use super::Address;

/// A limiter that knows more keys than this starts again, so that its memory is bounded.
const MOST_KEYS: usize = 100_000;
/// Nobody can tell when a place under a cap will come free.
pub(crate) const CAP_WAIT: Duration = Duration::from_secs(9);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{what}")]
pub(crate) struct RateLimited {
    pub(crate) what: &'static str,
    pub(crate) wait: Duration,
}

/// The limits that all features share. Each feature keeps those that are its own.
pub(crate) struct Limits {
    /// False with `--no-rate-limit`.
    pub(crate) are_on: bool,
    pub(crate) requests: Rate<Address>,
    pub(crate) costly: Rate<Address>,
    pub(crate) sockets: Cap<Address>,
}

/// A rate for what is counted only afterwards, such as a wrong guess or the length of a game. Whoever
/// has overspent is refused until the debt is worked off.
pub(crate) struct Budget<K> {
    what: &'static str,
    burst: u32,
    refill: Duration,
    /// When each spender will have their whole burst again. `None` when limits are lifted.
    full_at: Option<Mutex<HashMap<K, Instant>>>,
}

pub(crate) struct Rate<K: Hash + Eq + Clone> {
    what: &'static str,
    /// `None` when limits are lifted.
    limiter: Option<(Quota, RwLock<DefaultKeyedRateLimiter<K>>)>,
}

pub(crate) struct Cap<K> {
    what: &'static str,
    most: u32,
    counts: Option<Arc<Mutex<HashMap<K, u32>>>>,
}

/// One place under a cap, until it is dropped.
pub(crate) struct Place<K: Hash + Eq + Copy>(K, Option<Arc<Mutex<HashMap<K, u32>>>>);

impl Limits {
    pub(crate) fn new(on: bool) -> Self {
        let costly = "too many analyses, reviews, puzzles and records from your address";
        Self {
            are_on: on,
            requests: Rate::new(
                on,
                "too many requests from your address",
                3000,
                Duration::from_millis(3),
            ),
            costly: Rate::new(on, costly, 200, Duration::from_millis(250)),
            sockets: Cap::new(on, "too many open sockets from your address", 500),
        }
    }

    pub(crate) fn tidy(&self) {
        self.requests.tidy();
        self.costly.tidy();
    }
}

impl<K: Hash + Eq> Budget<K> {
    /// As [`Rate::new`].
    pub(crate) fn new(on: bool, what: &'static str, burst: u32, refill: Duration) -> Self {
        Self {
            what,
            burst,
            refill,
            full_at: on.then(Mutex::default),
        }
    }

    pub(crate) fn check(&self, key: &K) -> Result<(), RateLimited> {
        let full_at = self
            .full_at
            .as_ref()
            .and_then(|all| all.lock().get(key).copied());
        let wait = full_at
            .and_then(|at| at.checked_duration_since(Instant::now() + self.refill * self.burst));
        wait.map_or(Ok(()), |wait| {
            Err(RateLimited {
                what: self.what,
                wait,
            })
        })
    }

    /// `None` if nothing that was spent still counts.
    pub(crate) fn until_full(&self, key: &K) -> Option<Duration> {
        let full_at = *self.full_at.as_ref()?.lock().get(key)?;
        full_at.checked_duration_since(Instant::now())
    }

    pub(crate) fn spend(&self, key: K, units: usize) {
        if let Some(mut all) = self.full_at.as_ref().map(Mutex::lock) {
            if all.len() >= MOST_KEYS {
                all.clear();
            }
            let now = Instant::now();
            let full_at = all.entry(key).or_insert(now);
            *full_at = now.max(*full_at) + self.refill * units.try_into().unwrap_or(u32::MAX);
        }
    }

    pub(crate) fn refund(&self, key: &K, units: u32) {
        if let Some(mut all) = self.full_at.as_ref().map(Mutex::lock)
            && let Some(full_at) = all.get_mut(key)
        {
            *full_at = full_at
                .checked_sub(self.refill * units)
                .unwrap_or_else(Instant::now);
        }
    }

    pub(crate) fn tidy(&self) {
        if let Some(all) = &self.full_at {
            all.lock().retain(|_, full_at| *full_at > Instant::now());
        }
    }
}

impl<K: Hash + Eq + Clone> Rate<K> {
    /// Allows `burst` at once, and then one more every `refill`.
    pub(crate) fn new(on: bool, what: &'static str, burst: u32, refill: Duration) -> Self {
        let quota = Quota::with_period(refill).filter(|_| on);
        let quota = quota
            .zip(NonZeroU32::new(burst))
            .map(|(q, burst)| q.allow_burst(burst));
        let limiter = quota.map(|quota| (quota, RwLock::new(RateLimiter::keyed(quota))));
        Self { what, limiter }
    }

    pub(crate) fn check(&self, key: &K) -> Result<(), RateLimited> {
        self.check_many(key, 1)
    }

    /// Takes all of `count` or none.
    pub(crate) fn check_many(&self, key: &K, count: usize) -> Result<(), RateLimited> {
        let (what, wait) = (self.what, self.wait(key, count));
        wait.map_or(Ok(()), |wait| Err(RateLimited { what, wait }))
    }

    /// Takes `units`, or says how long it is until they can be had. More than a burst counts as one.
    fn wait(&self, key: &K, units: usize) -> Option<Duration> {
        let (quota, lock) = self.limiter.as_ref()?;
        if lock.read().len() >= MOST_KEYS {
            *lock.write() = RateLimiter::keyed(*quota);
        }
        let limiter = lock.read();
        let units = NonZeroU32::new(units.try_into().unwrap_or(u32::MAX))?.min(quota.burst_size());
        let refusal = limiter.check_key_n(key, units).ok()?.err()?;
        Some(refusal.wait_time_from(limiter.clock().now()))
    }

    /// Forgets whoever is back at a full allowance.
    pub(crate) fn tidy(&self) {
        if let Some((_, lock)) = &self.limiter {
            lock.read().retain_recent();
        }
    }
}

impl<K: Hash + Eq + Copy> Cap<K> {
    pub(crate) fn new(on: bool, what: &'static str, most: u32) -> Self {
        Self {
            what,
            most,
            counts: on.then(Arc::default),
        }
    }

    pub(crate) fn enter(&self, key: K) -> Result<Place<K>, RateLimited> {
        if let Some(counts) = &self.counts {
            let mut counts = counts.lock();
            let count = counts.entry(key).or_default();
            if *count >= self.most {
                return Err(RateLimited {
                    what: self.what,
                    wait: CAP_WAIT,
                });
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
        let rate = Rate::new(true, "", 1, Duration::from_millis(3_600_000));
        for key in 0..MOST_KEYS + 10 {
            assert!(rate.check(&key).is_ok());
        }
        assert_eq!(rate.limiter.as_ref().unwrap().1.read().len(), 10);
        assert!(rate.check(&MOST_KEYS).is_err());
    }

    #[test]
    fn a_debt_is_worked_off_in_full() {
        let (hour, key) = (Duration::from_secs(3600), 7);
        let budget = Budget::new(true, "", 10, hour);
        budget.spend(key, 10);
        assert_eq!(budget.check(&key), Ok(()));
        for _ in 0..3 {
            budget.spend(key, 10);
        }
        assert!(budget.check(&key).unwrap_err().wait > 29 * hour);
        assert_eq!(budget.check(&8), Ok(()));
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
