//! Players that were read or made a moment ago. Opening a game asks for the same two many times.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use parking_lot::{Mutex, MutexGuard};

use super::{Player, PlayerId, TokenHash};

/// Bounds both the memory, and how long a change from outside the server can go unnoticed.
pub(crate) const LIFETIME: Duration = Duration::from_secs(1);

/// Only a single server has one: it makes every change itself, which the node of a cluster doesn't.
pub(super) struct PlayerCache(Option<Mutex<Known>>);

struct Known {
    since: Instant,
    changes: Mark,
    players: HashMap<PlayerId, Player>,
    holders: HashMap<TokenHash, PlayerId>,
}

/// Taken before a read, so that its result is not kept if a change may have overtaken it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Mark(u64);

impl Known {
    fn empty(changes: Mark) -> Self {
        Self {
            since: Instant::now(),
            changes,
            players: HashMap::new(),
            holders: HashMap::new(),
        }
    }
}

impl PlayerCache {
    pub(super) fn new(on: bool) -> Self {
        Self(on.then(|| Mutex::new(Known::empty(Mark::default()))))
    }

    fn known(&self) -> Option<MutexGuard<'_, Known>> {
        let mut known = self.0.as_ref()?.lock();
        if known.since.elapsed() > LIFETIME {
            *known = Known::empty(known.changes);
        }
        Some(known)
    }

    pub(super) fn player(&self, id: PlayerId) -> Option<Player> {
        self.known()?.players.get(&id).cloned()
    }

    pub(super) fn holder(&self, token: TokenHash) -> Option<Player> {
        let known = self.known()?;
        known.players.get(known.holders.get(&token)?).cloned()
    }

    pub(super) fn mark(&self) -> Mark {
        self.known().map(|known| known.changes).unwrap_or_default()
    }

    pub(super) fn keep(&self, mark: Mark, player: &Player, token: Option<TokenHash>) {
        if let Some(mut known) = self.known().filter(|known| known.changes == mark) {
            known.players.insert(player.id, player.clone());
            known.holders.extend(token.map(|token| (token, player.id)));
        }
    }

    pub(super) fn forget_all(&self) {
        if let Some(mut known) = self.known() {
            *known = Known::empty(Mark(known.changes.0 + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_read_that_a_sign_out_overtook_is_not_kept() {
        let (cache, token) = (PlayerCache::new(true), TokenHash::of("token"));
        let id = PlayerId(crate::random::id());
        let player = Player {
            id,
            name: "Name".into(),
            username: None,
            bot: false,
            deleted: false,
            flags: crate::players::Flags::default(),
        };
        let before = cache.mark();
        cache.forget_all();
        cache.keep(before, &player, Some(token));
        assert_eq!((cache.holder(token), cache.player(id)), (None, None));
    }
}
