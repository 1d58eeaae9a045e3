//! The computer's threads: few, at low priority, behind a bounded queue.

use std::{
    collections::VecDeque,
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    pin::Pin,
    sync::{Arc, Weak},
    task::{Context, Poll},
    thread,
    time::Instant,
};

use metrics::Gauge;
use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use crate::metrics::Counted;

/// New games against the computer are refused while this many of its moves wait.
const BUSY: usize = 64;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SearchError {
    #[error("the computer is too busy; try again in a moment")]
    Busy,
    #[error("a search panicked")]
    Panicked,
}

/// Most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    Live,
    Analysis,
    Review,
}

pub(crate) struct Searches {
    shared: Arc<Shared>,
    count: Gauge,
}

/// The result to come. Dropping it stops the search.
pub(crate) struct Search<T> {
    result: oneshot::Receiver<T>,
    _wanted: Arc<()>,
}

/// A search calls this often, and stops once it says so.
pub(crate) type ShouldStop<'a> = &'a dyn Fn() -> bool;

#[derive(Default)]
struct Shared {
    queues: Mutex<Queues>,
    filled: Condvar,
}

#[derive(Default)]
struct Queues {
    by_priority: [VecDeque<Task>; 3],
    closed: bool,
}

struct Task {
    priority: Priority,
    start_by: Option<Instant>,
    wanted: Weak<()>,
    work: Box<dyn FnOnce(ShouldStop<'_>) + Send>,
    _counted: Counted,
}

impl Priority {
    fn queue_length(self) -> usize {
        match self {
            Self::Live => 1024,
            // A whole classroom may ask at once.
            Self::Analysis | Self::Review => 64,
        }
    }
}

impl Searches {
    pub(crate) fn start(threads: usize, count: Gauge) -> io::Result<Self> {
        let shared = Arc::<Shared>::default();
        for _ in 0..threads {
            let shared = Arc::clone(&shared);
            thread::Builder::new()
                .name("search".into())
                .spawn(move || {
                    lower_priority();
                    while let Some(task) = shared.next() {
                        shared.run(task, true);
                    }
                })?;
        }
        Ok(Self { shared, count })
    }

    /// Queues `work`. Past `start_by` it goes ahead of everything, so it must then be brief.
    pub(crate) fn submit<T: Send + 'static>(
        &self,
        priority: Priority,
        start_by: Option<Instant>,
        work: impl FnOnce(ShouldStop<'_>) -> T + Send + 'static,
    ) -> Result<Search<T>, SearchError> {
        let mut queues = self.shared.queues.lock();
        let queue = &mut queues.by_priority[priority as usize];
        queue.retain(|task| task.wanted.strong_count() > 0);
        if queue.len() >= priority.queue_length() {
            return Err(SearchError::Busy);
        }
        let (wanted, (reply, result)) = (Arc::new(()), oneshot::channel());
        queue.push_back(Task {
            priority,
            start_by,
            wanted: Arc::downgrade(&wanted),
            work: Box::new(|stop| drop(reply.send(work(stop)))),
            _counted: Counted::new(&self.count),
        });
        self.shared.filled.notify_one();
        Ok(Search {
            result,
            _wanted: wanted,
        })
    }

    pub(crate) fn check_room_for_a_game(&self) -> Result<(), SearchError> {
        let waiting = self.shared.queues.lock().by_priority[Priority::Live as usize].len();
        if waiting < BUSY {
            Ok(())
        } else {
            Err(SearchError::Busy)
        }
    }
}

impl Drop for Searches {
    fn drop(&mut self) {
        self.shared.queues.lock().closed = true;
        self.shared.filled.notify_all();
    }
}

impl Shared {
    fn next(&self) -> Option<Task> {
        let mut queues = self.queues.lock();
        while !queues.closed {
            match queues.by_priority.iter_mut().find_map(VecDeque::pop_front) {
                None => self.filled.wait(&mut queues),
                task => return task,
            }
        }
        None
    }

    /// A search can't be suspended, so it gives way by running more urgent tasks inside its own
    /// check for whether to stop. Thus a long review never costs a live game its clock.
    fn run(&self, task: Task, gives_way: bool) {
        let should_stop = || {
            // However low its priority, a thread that has the core may keep it until the next tick.
            thread::yield_now();
            while gives_way && let Some(urgent) = self.more_urgent_than(task.priority) {
                let overdue = urgent.priority == task.priority;
                self.run(urgent, !overdue);
            }
            task.wanted.strong_count() == 0
        };
        if task.wanted.strong_count() > 0
            && catch_unwind(AssertUnwindSafe(|| (task.work)(&should_stop))).is_err()
        {
            tracing::error!("a search panicked");
        }
    }

    fn more_urgent_than(&self, priority: Priority) -> Option<Task> {
        let (queues, now) = (&mut self.queues.lock().by_priority, Instant::now());
        let (higher, rest) = queues.split_at_mut(priority as usize);
        higher.iter_mut().find_map(VecDeque::pop_front).or_else(|| {
            let overdue = |task: &Task| task.start_by.is_some_and(|at| at <= now);
            rest[0].remove(rest[0].iter().position(overdue)?)
        })
    }
}

impl<T> Future for Search<T> {
    type Output = Result<T, SearchError>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        Pin::new(&mut self.result)
            .poll(context)
            .map_err(|_| SearchError::Panicked)
    }
}

/// Under Linux's idle policy a thread gives way at once to any other that wakes, where one that is
/// merely nice may finish its time slice first.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    {
        use thread_priority::{NormalThreadSchedulePolicy, ThreadPriority, ThreadSchedulePolicy};
        let idle = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
        let thread = thread_priority::thread_native_id();
        if let Err(error) =
            thread_priority::set_thread_priority_and_policy(thread, ThreadPriority::Min, idle)
        {
            tracing::warn!(%error, "the computer runs at normal priority");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, time::Duration};

    use super::*;

    /// A pool whose one thread is held by a search that runs until nobody waits for it.
    fn occupied(priority: Priority) -> (Searches, Search<()>) {
        let pool = Searches::start(1, Gauge::noop()).unwrap();
        let (began, has_begun) = mpsc::channel();
        let endless = pool.submit(priority, None, move |stop| {
            began.send(()).unwrap();
            while !stop() {
                thread::sleep(Duration::from_millis(1));
            }
        });
        has_begun.recv().unwrap();
        (pool, endless.unwrap())
    }

    #[tokio::test]
    async fn a_review_gives_way_to_analysis_and_live_games() {
        let (pool, _endless) = occupied(Priority::Review);
        assert_eq!(
            pool.submit(Priority::Analysis, None, |_| 1).unwrap().await,
            Ok(1)
        );
        assert_eq!(
            pool.submit(Priority::Live, None, |_| 2).unwrap().await,
            Ok(2)
        );
    }

    #[tokio::test]
    async fn a_move_that_is_short_of_time_does_not_wait_for_another_games_search() {
        let (pool, _endless) = occupied(Priority::Live);
        let hurried = pool.submit(Priority::Live, Some(Instant::now()), |_| 1);
        assert_eq!(hurried.unwrap().await, Ok(1));
    }

    #[tokio::test]
    async fn the_queue_is_served_by_priority_once_an_unwanted_search_stops() {
        let (pool, endless) = occupied(Priority::Live);
        let (ran, order) = mpsc::channel();
        let searches = [Priority::Review, Priority::Analysis, Priority::Live].map(|priority| {
            let ran = ran.clone();
            pool.submit(priority, None, move |_| ran.send(priority).unwrap())
                .unwrap()
        });
        drop(endless);
        futures_util::future::join_all(searches).await;
        let order: Vec<_> = order.try_iter().collect();
        assert_eq!(
            order,
            [Priority::Live, Priority::Analysis, Priority::Review]
        );
    }

    #[tokio::test]
    async fn a_full_queue_refuses_until_someone_stops_waiting() {
        let (pool, _endless) = occupied(Priority::Live);
        let submit = || pool.submit(Priority::Analysis, None, |_| ());
        let mut waiting: Vec<_> = (0..Priority::Analysis.queue_length())
            .map(|_| submit().unwrap())
            .collect();
        assert_eq!(submit().err(), Some(SearchError::Busy));
        waiting.pop();
        assert!(submit().is_ok());
    }

    #[tokio::test]
    async fn a_panic_fails_that_search_alone() {
        let pool = Searches::start(1, Gauge::noop()).unwrap();
        let failed = pool.submit::<()>(Priority::Live, None, |_| panic!("on purpose"));
        assert_eq!(failed.unwrap().await, Err(SearchError::Panicked));
        assert_eq!(
            pool.submit(Priority::Live, None, |_| 1).unwrap().await,
            Ok(1)
        );
    }
}
