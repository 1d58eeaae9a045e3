//! Caps on open connections, in all and for each address. Each connection is an open file, and a
//! server with none left can't let a player back in. So a newcomer at a cap takes the place of
//! the connection that will be missed least, which is "shed".

use std::{
    collections::{BTreeMap, BTreeSet},
    future::poll_fn,
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    task::Poll,
    time::{Duration, Instant},
};

use futures_util::task::AtomicWaker;
use ipnet::IpNet;
use metrics::Counter;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::address::Address;

/// For the database, NATS, the runtime and the logs.
const OTHER_FILES: usize = 64;
/// For connections that were shed and have yet to close.
const CLOSING_FILES: usize = 16;
const MOST_FOR_AN_ADDRESS: usize = 1000;
/// How long a connection may take to show what it is for.
const GRACE_MICROS: u64 = 2_000_000;
const WARN_EVERY: Duration = Duration::from_secs(60);

/// What a connection is being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Usage {
    /// Before or between requests, in the middle of the headers, or a socket before its hello.
    Idle,
    /// A request or a hello is being answered.
    Busy,
    /// Any other socket than a player's.
    Watching,
    /// A player's socket in a running game. It is never shed.
    Playing,
}

pub(crate) struct Connections {
    most: usize,
    /// `None` when limits are lifted.
    most_for_an_address: Option<usize>,
    /// These speak for many, so their addresses have no cap.
    trusted_proxies: Vec<IpNet>,
    files: Arc<Semaphore>,
    open: Mutex<Open>,
    shed_count: Counter,
}

/// One connection's place under the caps, until it is dropped.
pub(crate) struct Admission {
    connections: Arc<Connections>,
    key: Mutex<Key>,
    member: Arc<Member>,
    _file: OwnedSemaphorePermit,
}

/// A connection's use, and since when, in microseconds. No two have the same time.
type Key = (Usage, u64);

/// Every socket has one of these, so it does without a `CancellationToken`, which would cost some
/// 200 bytes more.
struct Member {
    /// `None` if no cap on its address applies.
    address: Option<Address>,
    is_shed: AtomicBool,
    task: AtomicWaker,
}

struct Open {
    by_usage: [BTreeMap<u64, Arc<Member>>; 4],
    by_address: BTreeSet<(Address, Key)>,
    started: Instant,
    last_time: u64,
    warned_at: Option<Instant>,
}

/// The connections under one cap, for each `Usage`.
#[derive(Default)]
struct Tally {
    counts: [usize; 4],
    oldest: [Option<u64>; 4],
}

impl Connections {
    pub(crate) fn new(
        file_limit: usize,
        cap_addresses: bool,
        trusted_proxies: Vec<IpNet>,
        shed_count: Counter,
    ) -> Self {
        let most = file_limit.saturating_sub(OTHER_FILES + CLOSING_FILES);
        let most = most.clamp(2, Semaphore::MAX_PERMITS - CLOSING_FILES);
        Self {
            most,
            most_for_an_address: cap_addresses.then_some(MOST_FOR_AN_ADDRESS.min(most / 2)),
            trusted_proxies,
            files: Arc::new(Semaphore::new(most + CLOSING_FILES)),
            open: Mutex::new(Open {
                by_usage: Default::default(),
                by_address: BTreeSet::new(),
                started: Instant::now(),
                last_time: 0,
                warned_at: None,
            }),
            shed_count,
        }
    }

    /// Waits, if need be, for connections that were shed to close.
    pub(crate) async fn free_file(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.files).acquire_owned().await.ok()
    }

    /// Makes room for a new connection. `None` if players have all of it.
    pub(crate) fn admit(
        self: &Arc<Self>,
        peer: IpAddr,
        file: OwnedSemaphorePermit,
    ) -> Option<Admission> {
        let peer = peer.to_canonical();
        let is_proxy = self.trusted_proxies.iter().any(|net| net.contains(&peer));
        let most_for_it = self.most_for_an_address.filter(|_| !is_proxy);
        let address = most_for_it.map(|_| Address::of(peer));

        let mut open = self.open.lock();
        let now = open.now();
        let (own, all) = (address.map(|a| open.tally_of(a)), open.tally());
        let at_cap = match own.zip(most_for_it) {
            Some((own, most)) if own.total() >= most => Some(own),
            _ if all.total() >= self.most => {
                open.warn_full(self.most);
                Some(all)
            }
            _ => None,
        };
        if let Some(tally) = at_cap {
            self.shed_count.increment(1);
            let other = open.remove(tally.least_missed(now)?)?;
            other.is_shed.store(true, Ordering::Release);
            other.task.wake();
        }
        let member = Arc::new(Member {
            address,
            is_shed: AtomicBool::new(false),
            task: AtomicWaker::new(),
        });
        open.insert((Usage::Idle, now), Arc::clone(&member));
        Some(Admission {
            connections: Arc::clone(self),
            key: Mutex::new((Usage::Idle, now)),
            member,
            _file: file,
        })
    }
}

impl Admission {
    pub(crate) fn trusted_proxies(&self) -> &[IpNet] {
        &self.connections.trusted_proxies
    }

    /// False if the connection was shed already.
    pub(crate) fn set_usage(&self, usage: Usage) -> bool {
        let (mut open, mut key) = (self.connections.open.lock(), self.key.lock());
        let Some(member) = open.remove(*key) else {
            return false;
        };
        *key = (usage, open.now());
        open.insert(*key, member);
        true
    }

    /// Resolves when the connection must close at once, to make room. Only the task that has the
    /// connection may wait for this.
    pub(crate) fn shed(&self) -> impl Future<Output = ()> {
        poll_fn(|context| {
            self.member.task.register(context.waker());
            if self.member.is_shed.load(Ordering::Acquire) {
                Poll::Ready(())
            } else {
                Poll::Pending
            }
        })
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        self.connections.open.lock().remove(*self.key.get_mut());
    }
}

impl Open {
    fn now(&mut self) -> u64 {
        let elapsed = self.started.elapsed().as_micros() as u64;
        self.last_time = elapsed.max(self.last_time + 1);
        self.last_time
    }

    fn insert(&mut self, key @ (usage, since): Key, member: Arc<Member>) {
        if let Some(address) = member.address {
            self.by_address.insert((address, key));
        }
        self.by_usage[usage as usize].insert(since, member);
    }

    /// `None` if it was shed already.
    fn remove(&mut self, key @ (usage, since): Key) -> Option<Arc<Member>> {
        let member = self.by_usage[usage as usize].remove(&since)?;
        if let Some(address) = member.address {
            self.by_address.remove(&(address, key));
        }
        Some(member)
    }

    fn tally(&self) -> Tally {
        let by_usage = self.by_usage.each_ref();
        Tally {
            counts: by_usage.map(BTreeMap::len),
            oldest: by_usage.map(|members| members.keys().next().copied()),
        }
    }

    fn tally_of(&self, address: Address) -> Tally {
        let own = (address, (Usage::Idle, 0))..=(address, (Usage::Playing, u64::MAX));
        let mut tally = Tally::default();
        for &(_, (usage, since)) in self.by_address.range(own) {
            tally.counts[usage as usize] += 1;
            tally.oldest[usage as usize].get_or_insert(since);
        }
        tally
    }

    fn warn_full(&mut self, connections: usize) {
        if self.warned_at.is_none_or(|at| at.elapsed() >= WARN_EVERY) {
            self.warned_at = Some(Instant::now());
            tracing::warn!(connections, "the server is full; raise the open-file limit");
        }
    }
}

impl Tally {
    fn total(&self) -> usize {
        self.counts.iter().sum()
    }

    /// Idle connections go first. But a returning player's is idle too at first, and then busy, so
    /// spectators go before a few of those that are new. Else each newcomer to a server full of
    /// spectators would only push out the one before.
    fn least_missed(&self, now: u64) -> Option<Key> {
        let oldest = |usage: Usage| self.oldest[usage as usize].map(|since| (usage, since));
        let are_many = |usage: Usage| self.counts[usage as usize] > self.total() / 8;
        let (idle, busy) = (oldest(Usage::Idle), oldest(Usage::Busy));
        idle.filter(|(_, since)| are_many(Usage::Idle) || now - since > GRACE_MICROS)
            .or(busy.filter(|_| are_many(Usage::Busy)))
            .or(oldest(Usage::Watching))
            .or(idle)
            .or(busy)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::Usage::{Busy, Idle, Playing, Watching};
    use super::*;

    #[test]
    fn the_idle_go_first_unless_they_are_few_and_new_and_players_never() {
        for (counts, seconds, expected) in [
            ([11, 11, 58, 0], 1, Some(Idle)),
            ([10, 10, 60, 0], 3, Some(Idle)),
            ([10, 11, 59, 0], 1, Some(Busy)),
            ([10, 10, 60, 0], 1, Some(Watching)),
            ([1, 1, 0, 78], 1, Some(Idle)),
            ([0, 1, 0, 79], 1, Some(Busy)),
            ([0, 0, 0, 80], 9, None),
        ] {
            let oldest = counts.map(|count| (count > 0).then_some(0));
            let shed = Tally { counts, oldest }.least_missed(seconds * 1_000_000);
            assert_eq!(shed.map(|(usage, _)| usage), expected, "{counts:?}");
        }
    }

    #[test]
    fn a_closed_or_shed_connection_leaves_nothing_behind() {
        let connections = Arc::new(Connections::new(84, true, vec![], Counter::noop()));
        let admit = || {
            let file = connections.free_file().now_or_never().flatten().unwrap();
            connections.admit([192, 0, 2, 1].into(), file)
        };
        let open = [admit(), admit(), admit()].map(Option::unwrap);
        let is_shed = |one: &Admission| one.shed().now_or_never().is_some();
        assert_eq!(open.each_ref().map(is_shed), [true, false, false]);
        let is_kept = |one: &Admission| one.set_usage(Playing);
        assert_eq!(open.each_ref().map(is_kept), [false, true, true]);
        assert_eq!(connections.open.lock().tally().counts, [0, 0, 0, 2]);
        assert!(admit().is_none());

        drop(open);
        let open = connections.open.lock();
        assert_eq!((open.tally().total(), open.by_address.len()), (0, 0));
        assert_eq!(connections.files.available_permits(), 4 + CLOSING_FILES);
    }
}
