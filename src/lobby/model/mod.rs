//! Who plays whom, among those who wait.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use uuid::Uuid;

use crate::players::PlayerId;

/// With fewer in a pool, whoever fits is better than waiting for someone nearer.
const CROWD: usize = 4;
/// In a crowd, how far apart two ratings may be at first, and how much more with each second.
const FIRST_REACH: i64 = 200;
const REACH_PER_SECOND: i64 = 300;
/// The last opponent counts as this much further away.
const SAME_AGAIN: i64 = 300;
/// Each is weighed against this many of the next in rating, which keeps the work near linear.
const NEIGHBOURS: usize = 4;

/// Each as the one who blocks, and the other.
pub(crate) type Blocks = HashSet<(PlayerId, PlayerId)>;

/// A seek, or a room whose host is present.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Waiting {
    pub(crate) id: Uuid,
    pub(crate) is_room: bool,
    pub(crate) player: PlayerId,
    /// It stands for the settings.
    pub(crate) pool: Uuid,
    pub(crate) is_live: bool,
    pub(crate) bot: bool,
    pub(crate) meets_bots: bool,
    pub(crate) rating: i64,
    pub(crate) last_opponent: Option<PlayerId>,
    pub(crate) waited: Duration,
}

impl Waiting {
    pub(crate) fn fits(&self, other: &Self, blocks: &Blocks) -> bool {
        let takes = |a: &Self, b: &Self| {
            (a.meets_bots || !b.bot) && !blocks.contains(&(a.player, b.player))
        };
        self.pool == other.pool
            && self.player != other.player
            && !(self.is_room && other.is_room)
            && takes(self, other)
            && takes(other, self)
    }

    /// How far the two are beyond the reach of the one who has waited longer. Lower is better.
    fn excess(&self, other: &Self) -> i64 {
        let is_same_again =
            self.last_opponent == Some(other.player) || other.last_opponent == Some(self.player);
        let waited = self.waited.max(other.waited).as_secs_f64();
        let reach = FIRST_REACH + (REACH_PER_SECOND as f64 * waited) as i64;
        (self.rating - other.rating).abs() + SAME_AGAIN * i64::from(is_same_again) - reach
    }
}

/// Nobody gets two live games. In a pair with a room, the room comes second.
pub(crate) fn pair(waiting: &[Waiting], blocks: &Blocks) -> Vec<[Waiting; 2]> {
    let mut pools = BTreeMap::<Uuid, Vec<Waiting>>::new();
    for entry in waiting {
        pools.entry(entry.pool).or_default().push(*entry);
    }
    let (mut pairs, mut seated) = (Vec::new(), HashSet::new());
    for mut pool in pools.into_values() {
        pool.retain(|entry| !(entry.is_live && seated.contains(&entry.player)));
        pool.sort_by_key(|entry| (entry.rating, entry.id));
        let is_crowd = pool.len() >= CROWD;
        // Those whose neighbours were all taken find each other in the next pass.
        while let found @ [_, ..] = &take_nearest(&mut pool, blocks, is_crowd)[..] {
            seated.extend(
                found
                    .iter()
                    .flatten()
                    .filter(|entry| entry.is_live)
                    .map(|entry| entry.player),
            );
            pairs.extend(found);
        }
    }
    pairs
}

/// Takes pairs out of a pool that is sorted by rating. Whoever gets a game leaves it altogether.
fn take_nearest(pool: &mut Vec<Waiting>, blocks: &Blocks, is_crowd: bool) -> Vec<[Waiting; 2]> {
    let mut options = Vec::new();
    for (place, a) in pool.iter().enumerate() {
        let fitting = pool[place + 1..].iter().filter(|b| a.fits(b, blocks));
        options.extend(fitting.take(NEIGHBOURS).map(|b| (a.excess(b), a, b)));
    }
    options.retain(|&(excess, ..)| !is_crowd || excess <= 0);
    options.sort_by_key(|&(excess, ..)| excess);
    let (mut pairs, mut taken) = (Vec::new(), HashSet::new());
    for (_, &a, &b) in options {
        if !taken.contains(&a.player) && !taken.contains(&b.player) {
            taken.extend([a.player, b.player]);
            pairs.push(if a.is_room { [b, a] } else { [a, b] });
        }
    }
    pool.retain(|entry| !taken.contains(&entry.player));
    pairs
}
