//! The runtime, and the two ways to run work that blocks.
//!
//! Waking a thread on a sleeping core takes a good part of the time of a sync. So work that is
//! nearly always brief runs in place, on the runtime's own thread, and wakes none.
//!
//! `block_in_place` queues a job for tokio's blocking pool: to take over this thread's other tasks,
//! unless the work has ended by then. An idle pool would be woken for that each time. So ours has one
//! thread, the stand-in, which naps, and between naps runs the queued jobs in their order.

use std::{io, thread, time::Duration};

use tokio::{
    runtime::{Builder, Runtime},
    sync::{Semaphore, oneshot},
    task::{AbortHandle, JoinHandle},
};

/// The longest that work in place holds up other tasks.
const NAP: Duration = Duration::from_millis(100);
const MOST_THREADS_ASIDE: usize = 4;

/// The right to run work in place. There is one, as there is one stand-in.
pub(crate) struct InPlace {
    last: Option<AbortHandle>,
}

/// The size of the runtime and of the computer's pool. The last core is for the database, and on a
/// small machine threads that compete for it mostly wake each other.
pub(crate) fn all_cores_but_one() -> usize {
    thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1))
}

/// A builder of the server's runtime.
pub(crate) fn runtime() -> Builder {
    let mut builder = Builder::new_multi_thread();
    if std::env::var_os("TOKIO_WORKER_THREADS").is_none() {
        builder.worker_threads(all_cores_but_one());
    }
    builder.enable_all();
    builder
}

/// Gives the runtime's blocking pool to the stand-in. Whatever else uses that pool, such as the
/// look-up of a host name, then waits for a nap and holds up the stand-in.
pub(crate) fn with_stand_in(mut builder: Builder) -> io::Result<(Runtime, InPlace)> {
    let runtime = builder.max_blocking_threads(1).build()?;
    runtime.block_on(async { nap() });
    Ok((runtime, InPlace { last: None }))
}

impl InPlace {
    /// Runs `work` in a task of its own, so that the caller can give up on it. `None` while earlier
    /// work has not ended, for the stand-in is then taken.
    pub(crate) fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<JoinHandle<T>> {
        if self.last.as_ref().is_some_and(|last| !last.is_finished()) {
            return None;
        }
        #[expect(clippy::disallowed_methods, reason = "the stand-in is free")]
        let task = tokio::spawn(async { tokio::task::block_in_place(work) });
        self.last = Some(task.abort_handle());
        Some(task)
    }
}

/// Each nap queues the next, behind whatever has come in the meantime.
fn nap() {
    #[expect(clippy::disallowed_methods, reason = "this is the stand-in")]
    tokio::task::spawn_blocking(|| {
        thread::sleep(NAP);
        nap();
    });
}

/// Runs long work on a new thread, a few at a time. `None` if it panics or no thread can be had.
pub(crate) async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    static TURNS: Semaphore = Semaphore::const_new(MOST_THREADS_ASIDE);
    let turn = TURNS.acquire().await.ok()?;
    let (reply, result) = oneshot::channel();
    let started = thread::Builder::new().name("aside".into()).spawn(move || {
        let _ = reply.send(work());
        drop(turn);
    });
    if let Err(error) = started {
        tracing::error!(%error, "a thread could not be started");
    }
    result.await.ok()
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use tokio::{
        io::{AsyncReadExt, AsyncWriteExt},
        net::{TcpListener, TcpStream},
        time::{sleep, timeout},
    };

    use super::*;

    /// Only a test that fails waits this long.
    const FOR_EVER: Duration = Duration::from_secs(60);

    /// Runs the test as a task, and watches it from outside the runtime, which it may freeze.
    fn on_workers<F: Future<Output = ()> + Send + 'static>(count: usize, test: fn(InPlace) -> F) {
        let mut builder = runtime();
        builder.worker_threads(count);
        let (runtime, in_place) = with_stand_in(builder).unwrap();
        let (passed, verdict) = mpsc::channel();
        runtime.spawn(async move {
            test(in_place).await;
            passed.send(()).unwrap();
        });
        let verdict = verdict.recv_timeout(FOR_EVER);
        runtime.shutdown_background();
        assert_eq!(verdict, Ok(()), "with {count} workers");
    }

    async fn pass_a_byte_over_a_socket() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(async move { TcpStream::connect(address).await.unwrap().write_u8(7).await });
        let (mut stream, _) = listener.accept().await.unwrap();
        assert_eq!(stream.read_u8().await.unwrap(), 7);
    }

    #[test]
    fn timers_and_sockets_go_on_while_work_in_place_is_stuck_time_after_time() {
        for count in [1, 3] {
            on_workers(count, |mut in_place| async move {
                for _ in 0..3 {
                    let (release, released) = mpsc::channel();
                    let mut stuck = in_place.spawn(move || released.recv()).unwrap();
                    assert!(timeout(NAP / 10, &mut stuck).await.is_err());
                    pass_a_byte_over_a_socket().await;
                    assert_eq!(aside(|| 1).await, Some(1));
                    assert!(in_place.spawn(|| ()).is_none());
                    release.send(2).unwrap();
                    assert_eq!(stuck.await.unwrap(), Ok(2));
                }
            });
        }
    }

    #[test]
    fn brief_work_in_place_leaves_the_runtime_on_its_thread() {
        on_workers(1, |mut in_place| async move {
            let mut changes = 0;
            for _ in 0..200 {
                let before = thread::current().id();
                let work = in_place.spawn(|| thread::sleep(Duration::from_micros(200)));
                work.unwrap().await.unwrap();
                changes += u32::from(thread::current().id() != before);
            }
            // Between naps the stand-in takes over whatever is under way. An idle pool always would.
            assert!(changes < 100, "{changes} changes");
        });
    }

    #[tokio::test]
    async fn work_aside_takes_turns_and_a_panic_gives_its_turn_back() {
        for _ in 0..=MOST_THREADS_ASIDE {
            let failing = timeout(FOR_EVER, aside(|| panic!("on purpose")));
            assert_eq!(failing.await, Ok(None::<()>));
        }
        let (began, mut beginnings) = tokio::sync::mpsc::unbounded_channel();
        let hold = |_| {
            let (began, (release, released)) = (began.clone(), mpsc::channel::<()>());
            tokio::spawn(aside(move || (began.send(()), released.recv())));
            release
        };
        let releases: Vec<_> = (0..=MOST_THREADS_ASIDE).map(hold).collect();
        for _ in 0..MOST_THREADS_ASIDE {
            timeout(FOR_EVER, beginnings.recv()).await.unwrap();
        }
        sleep(NAP).await;
        assert!(beginnings.is_empty());
        drop(releases);
        assert_eq!(timeout(FOR_EVER, beginnings.recv()).await, Ok(Some(())));
    }
}
