//! Who is woken when, by a queue and by the fanout.

use std::{
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    task::{Context, Poll, Wake, Waker},
    time::Duration,
};

use tokio::task::yield_now;

use crate::clock::{Now, Tick, Timestamp};
use crate::games::actor::audience::{Audience, Presence, Subscriber, Update};
use crate::games::actor::fanout;
use crate::games::actor::queue::{Receiver, bounded};
use crate::games::json::Message;
use crate::games::model::{Game, fixtures};
use crate::players::PlayerId;
use crate::random;

#[derive(Default)]
struct Bell(AtomicUsize);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

impl Bell {
    fn waker(self: &Arc<Self>) -> Waker {
        Arc::clone(self).into()
    }

    fn listen<T>(self: &Arc<Self>, queue: &mut Receiver<T>) -> Poll<Option<T>> {
        pin!(queue.recv()).poll(&mut Context::from_waker(&self.waker()))
    }

    fn rings(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }
}

#[test]
fn a_full_queue_refuses_more_and_keeps_its_order() {
    let (sender, mut receiver) = bounded(2);
    assert_eq!(
        [1, 2, 3].map(|n| sender.send(n).is_ok()),
        [true, true, false]
    );
    assert_eq!(receiver.try_recv(), Some(1));
    sender.send(4).unwrap();
    assert_eq!(
        [(); 3].map(|()| receiver.try_recv()),
        [Some(2), Some(4), None]
    );
}

#[test]
fn whoever_waited_last_is_woken_and_only_once() {
    let (sender, mut receiver) = bounded(9);
    let (earlier, later) = (Arc::<Bell>::default(), Arc::<Bell>::default());
    assert_eq!(earlier.listen(&mut receiver), Poll::Pending);
    assert_eq!(later.listen(&mut receiver), Poll::Pending);
    sender.send(1).unwrap();
    sender.send(2).unwrap();
    assert_eq!((earlier.rings(), later.rings()), (0, 1));
    assert_eq!(later.listen(&mut receiver), Poll::Ready(Some(1)));
}

#[test]
fn a_closed_queue_wakes_its_reader_and_still_gives_what_was_sent() {
    let bell = Arc::<Bell>::default();
    let (sender, mut receiver) = bounded::<u8>(9);
    assert_eq!(bell.listen(&mut receiver), Poll::Pending);
    drop(sender);
    assert_eq!(bell.rings(), 1);

    let (sender, mut receiver) = bounded(9);
    sender.send(1).unwrap();
    drop(sender);
    assert_eq!(bell.listen(&mut receiver), Poll::Ready(Some(1)));
    assert_eq!(bell.listen(&mut receiver), Poll::Ready(None));
}

/// Mail holds the way to answer it, and its sender waits until that is used or dropped.
#[test]
fn a_reader_that_leaves_drops_what_it_has_not_read() {
    let (sender, receiver) = bounded(9);
    let item = Arc::new(());
    sender.send(Arc::clone(&item)).unwrap();
    drop(receiver);
    assert!(sender.send(Arc::clone(&item)).is_err());
    assert_eq!(Arc::strong_count(&item), 1);
}

/// How many have been woken after each turn that the fanout gets.
fn woken_by_turn(crowd: usize, pace: Duration, between_turns: Duration) -> Vec<usize> {
    let (bell, mut woken) = (Arc::<Bell>::default(), Vec::new());
    let mut waking = pin!(fanout::wake_in_groups(vec![bell.waker(); crowd], pace));
    let mut context = Context::from_waker(Waker::noop());
    while waking.as_mut().poll(&mut context).is_pending() {
        woken.push(bell.rings());
        std::thread::sleep(between_turns);
    }
    woken.push(bell.rings());
    woken
}

#[test]
fn the_fanout_gives_way_after_each_group() {
    let woken = woken_by_turn(27, Duration::from_secs(3600), Duration::ZERO);
    assert_eq!(woken, [8, 16, 24, 27]);
}

#[test]
fn a_fanout_that_was_kept_waiting_catches_up() {
    let pace = Duration::from_micros(60);
    let woken = woken_by_turn(100, pace, 101 * pace);
    assert!(matches!(woken[..], [100] | [_, 100]), "{woken:?}");
}

#[tokio::test]
async fn a_crowd_has_its_news_at_once_but_is_woken_later() {
    let now = Now {
        wall: Timestamp(0),
        tick: Tick(0),
    };
    let first = fixtures::room(PlayerId(random::id())).open(Some(PlayerId(random::id())), now);
    let game = Game::create(&first).unwrap();
    let news = [Update::text(&Message::Pong { paused: false })];
    let tellings: [&dyn Fn(&mut Audience); 2] =
        [&|audience| audience.tell_spectators(&news), &|audience| {
            audience.tell_presence(&game, Presence::default(), now.tick, false)
        }];
    for tell in tellings {
        let (bell, mut audience) = (Arc::<Bell>::default(), Audience::default());
        let admit = |_| {
            let (subscriber, mut updates) = Subscriber::new(None, Duration::ZERO);
            audience.admit(subscriber, &game);
            assert!(bell.listen(&mut updates).is_pending());
            updates
        };
        let crowd: Vec<_> = (0..100).map(admit).collect();
        tell(&mut audience);
        assert!(crowd.iter().all(|updates| updates.len() == 1));
        assert_eq!(bell.rings(), 0);
        drop(audience);
        for _ in 0..100 {
            yield_now().await;
        }
        assert_eq!(bell.rings(), 100);
    }
}
