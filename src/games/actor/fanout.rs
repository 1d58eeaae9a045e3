//! Waking a crowd a few sockets at a time.
//!
//! The runtime takes tasks in turn. With thousands of spectators woken at once, the next move of
//! any game on the server would wait until all of them had been written to.

use std::{task::Waker, time::Duration};

use tokio::{task::yield_now, time::Instant};

/// So many are woken between two looks at the network.
const GROUP: usize = 8;
/// On a busy server turns come seldom, and then more are woken at each, to keep this pace.
const SLOWEST_PACE: Duration = Duration::from_micros(60);

pub(super) fn wake(sleepers: Vec<Waker>) {
    if sleepers.len() <= GROUP {
        sleepers.into_iter().for_each(Waker::wake);
    } else {
        // Not the game's own task, which goes on playing meanwhile, and may end before this does.
        tokio::spawn(wake_in_groups(sleepers, SLOWEST_PACE));
    }
}

pub(super) async fn wake_in_groups(sleepers: Vec<Waker>, pace: Duration) {
    let mut due = Instant::now();
    for (index, sleeper) in sleepers.into_iter().enumerate() {
        if index > 0 && index.is_multiple_of(GROUP) && Instant::now() <= due {
            yield_now().await;
        }
        sleeper.wake();
        due += pace;
    }
}
