//! The runtime, and work that must stay off it.

use std::{io, panic, sync::LazyLock, thread};

use tokio::{
    runtime::{Builder, Runtime},
    sync::Semaphore,
};

/// The size of the runtime and of the computer's pool. The last core is for the database, and on a
/// small machine threads that compete for it mostly wake each other.
pub(crate) fn all_cores_but_one() -> usize {
    thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1))
}

pub(crate) fn runtime() -> io::Result<Runtime> {
    let mut builder = Builder::new_multi_thread();
    if std::env::var_os("TOKIO_WORKER_THREADS").is_none() {
        builder.worker_threads(all_cores_but_one());
    }
    builder.enable_all().build()
}

/// Work takes turns within its queue, so that a flood of reads holds up no game.
#[derive(Clone, Copy)]
pub(crate) enum Queue {
    /// What a player waits for while their clock may be running.
    Play,
    Reads,
    /// Each takes 19 MiB, so taking turns bounds memory too.
    Passwords,
    /// A large Swiss round takes seconds.
    Pairing,
}

/// Runs work whose time grows with its input, away from the threads that carry moves and heartbeats,
/// and at a lower priority. A panic is passed on to the caller.
pub(crate) async fn off_runtime<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    run_in(Queue::Reads, work).await
}

pub(crate) async fn run_in<T: Send + 'static>(
    queue: Queue,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    static TURNS: LazyLock<[Semaphore; 4]> =
        LazyLock::new(|| [(); 4].map(|()| Semaphore::new(all_cores_but_one())));
    // Only its blocking pool is used. A thread can't get its priority back, so these are not shared.
    static POOL: LazyLock<Runtime> = LazyLock::new(|| {
        let pool = Builder::new_current_thread()
            .thread_name("off-runtime")
            .on_thread_start(be_nice)
            .build();
        pool.expect("a runtime with no drivers needs nothing from the system")
    });
    let turn = TURNS[queue as usize].acquire().await;
    let task = POOL.spawn_blocking(move || {
        let _turn = turn;
        work()
    });
    task.await
        .unwrap_or_else(|failure| panic::resume_unwind(failure.into_panic()))
}

/// Brief work is done at once, since it would take longer to hand it over.
pub(crate) async fn off_runtime_if<T: Send + 'static>(
    is_long: bool,
    queue: Queue,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    if is_long {
        Box::pin(run_in(queue, work)).await
    } else {
        work()
    }
}

/// Only on Linux does this concern one thread alone.
fn be_nice() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, time::Duration};

    use tokio::time::{sleep, timeout};

    use super::*;

    /// Only a test that fails waits this long.
    const FOR_EVER: Duration = Duration::from_secs(60);

    #[tokio::test]
    async fn work_off_the_runtime_takes_turns_and_a_panic_gives_its_turn_back() {
        let turns = all_cores_but_one();
        for _ in 0..=turns {
            let failing = tokio::spawn(off_runtime(|| panic!("on purpose")));
            assert!(
                timeout(FOR_EVER, failing)
                    .await
                    .unwrap()
                    .is_err_and(|e| e.is_panic())
            );
        }
        let (began, mut beginnings) = tokio::sync::mpsc::unbounded_channel();
        let hold = |_| {
            let (began, (release, released)) = (began.clone(), mpsc::channel::<()>());
            tokio::spawn(off_runtime(move || (began.send(()), released.recv())));
            release
        };
        let releases: Vec<_> = (0..=turns).map(hold).collect();
        for _ in 0..turns {
            timeout(FOR_EVER, beginnings.recv()).await.unwrap();
        }
        sleep(Duration::from_millis(100)).await;
        assert!(beginnings.is_empty());
        let playing = off_runtime_if(true, Queue::Play, || 1);
        assert_eq!(timeout(FOR_EVER, playing).await, Ok(1));
        drop(releases);
        assert_eq!(timeout(FOR_EVER, beginnings.recv()).await, Ok(Some(())));
    }
}
