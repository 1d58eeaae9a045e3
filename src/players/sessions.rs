//! The tokens that have a socket open on this node, so that signing out can close it.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use super::TokenHash;

#[derive(Clone, Default)]
pub(super) struct Sessions(Arc<Mutex<HashMap<TokenHash, Open>>>);

struct Open {
    sockets: usize,
    closing: CancellationToken,
}

/// Keeps one socket on the list.
pub(super) struct Session {
    sessions: Sessions,
    pub(super) token: TokenHash,
}

impl Sessions {
    /// Gives a signal that fires when the token is revoked or the server stops. Call this before
    /// checking the token, or a revocation could slip in between.
    pub(super) fn open(
        &self,
        token: TokenHash,
        stopping: &CancellationToken,
    ) -> (Session, CancellationToken) {
        let mut sessions = self.0.lock();
        let open = sessions.entry(token).or_insert_with(|| Open {
            sockets: 0,
            closing: stopping.child_token(),
        });
        open.sockets += 1;
        (
            Session {
                sessions: self.clone(),
                token,
            },
            open.closing.clone(),
        )
    }

    pub(super) fn close(&self, tokens: &[TokenHash]) {
        let sessions = self.0.lock();
        for open in tokens.iter().filter_map(|token| sessions.get(token)) {
            open.closing.cancel();
        }
    }

    pub(super) fn tokens(&self) -> Vec<TokenHash> {
        self.0.lock().keys().copied().collect()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Entry::Occupied(mut open) = self.sessions.0.lock().entry(self.token) {
            open.get_mut().sockets -= 1;
            if open.get().sockets == 0 {
                open.remove();
            }
        }
    }
}
