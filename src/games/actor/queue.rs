//! The bounded queue in front of each game and each socket.
//!
//! Tokio's channel would do the job but for two things. It spreads over many cache lines, and with
//! thousands of queues each is cold when its turn comes. And it wakes the reader at once, which for
//! a crowd of spectators holds up everyone else.

use std::{
    collections::VecDeque,
    future::poll_fn,
    sync::Arc,
    task::{Context, Poll, Waker},
};

use parking_lot::Mutex;
use tokio::task::coop::cooperative;

/// Room beyond this is given back once a burst is over.
const KEPT_ROOM: usize = 4;

/// Dropping it closes the queue, though what was sent can still be read.
pub(super) struct Sender<T>(Arc<Mutex<Shared<T>>>);

/// Dropping it closes the queue, and drops what was not read.
pub(crate) struct Receiver<T>(Arc<Mutex<Shared<T>>>);

/// The queue is full, or nobody reads it any more.
#[derive(Debug)]
pub(super) struct Refused;

struct Shared<T> {
    items: VecDeque<T>,
    reader: Option<Waker>,
    most: u32,
    closed: bool,
}

pub(super) fn bounded<T>(most: u32) -> (Sender<T>, Receiver<T>) {
    let shared = Arc::new(Mutex::new(Shared {
        items: VecDeque::new(),
        reader: None,
        most,
        closed: false,
    }));
    (Sender(Arc::clone(&shared)), Receiver(shared))
}

impl<T> Sender<T> {
    pub(super) fn send(&self, item: T) -> Result<(), Refused> {
        if let Some(reader) = self.send_quietly(item)? {
            reader.wake();
        }
        Ok(())
    }

    /// If the reader is asleep, the caller must see to it that it is woken.
    pub(super) fn send_quietly(&self, item: T) -> Result<Option<Waker>, Refused> {
        let mut shared = self.0.lock();
        if shared.closed || shared.items.len() >= shared.most as usize {
            return Err(Refused);
        }
        shared.items.push_back(item);
        Ok(shared.reader.take())
    }
}

impl<T> Receiver<T> {
    /// `None` once the queue is closed and empty. Cancelling this loses nothing.
    pub(crate) fn recv(&mut self) -> impl Future<Output = Option<T>> {
        cooperative(poll_fn(|context| self.0.lock().poll(context)))
    }

    pub(crate) fn try_recv(&mut self) -> Option<T> {
        self.0.lock().pop()
    }

    pub(super) fn len(&self) -> usize {
        self.0.lock().items.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.0.lock().closed
    }
}

impl<T> Shared<T> {
    fn pop(&mut self) -> Option<T> {
        let item = self.items.pop_front();
        if self.items.is_empty() {
            self.items.shrink_to(KEPT_ROOM);
        }
        item
    }

    fn poll(&mut self, context: &Context<'_>) -> Poll<Option<T>> {
        let item = self.pop();
        if item.is_some() || self.closed {
            return Poll::Ready(item);
        }
        match &mut self.reader {
            Some(known) => known.clone_from(context.waker()),
            none => *none = Some(context.waker().clone()),
        }
        Poll::Pending
    }
}

impl<T> Drop for Sender<T> {
    fn drop(&mut self) {
        let mut shared = self.0.lock();
        shared.closed = true;
        let reader = shared.reader.take();
        drop(shared);
        if let Some(reader) = reader {
            reader.wake();
        }
    }
}

impl<T> Drop for Receiver<T> {
    fn drop(&mut self) {
        let mut shared = self.0.lock();
        shared.closed = true;
        let unread = (std::mem::take(&mut shared.items), shared.reader.take());
        drop(shared);
        drop(unread);
    }
}
