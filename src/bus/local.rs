//! The bus of a single server.

use std::collections::HashMap;

use bytes::Bytes;
use futures_util::{
    StreamExt,
    stream::{self, BoxStream},
};
use parking_lot::Mutex;
use tokio::sync::mpsc;

use super::{Message, QUEUE};

#[derive(Default)]
pub(super) struct Local {
    followers: Mutex<HashMap<String, Vec<mpsc::Sender<Message>>>>,
}

impl Local {
    pub(super) fn follow(&self, topic: &str) -> BoxStream<'static, Message> {
        let (follower, mut messages) = mpsc::channel(QUEUE);
        let mut topics = self.followers.lock();
        topics.entry(topic.to_owned()).or_default().push(follower);
        stream::poll_fn(move |context| messages.poll_recv(context)).boxed()
    }

    pub(super) fn publish(&self, topic: &str, payload: impl FnOnce() -> Bytes) {
        let mut topics = self.followers.lock();
        let Some(followers) = topics.get_mut(topic) else {
            return;
        };
        followers.retain(|follower| !follower.is_closed());
        if followers.is_empty() {
            topics.remove(topic);
            return;
        }
        let payload = payload();
        for follower in followers {
            let _ = follower.try_send(Message {
                payload: payload.clone(),
                reply_to: None,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, StreamExt};

    use super::*;
    use crate::bus::Bus;

    #[tokio::test]
    async fn every_follower_of_a_topic_gets_its_messages_and_no_others() {
        let bus = Bus::local();
        let mut followers = [
            bus.follow("a").await.unwrap(),
            bus.follow("a").await.unwrap(),
        ];
        bus.publish("b", &1);
        bus.publish("a", &2);
        for follower in &mut followers {
            assert_eq!(follower.next().await.unwrap().read(), Some(2));
            assert!(follower.next().now_or_never().is_none());
        }
    }

    #[test]
    fn nothing_is_serialised_for_a_topic_that_nobody_follows() {
        let local = Local::default();
        drop(local.follow("left"));
        for topic in ["left", "never"] {
            local.publish(topic, || panic!("{topic} was serialised"));
        }
        assert!(local.followers.lock().is_empty());
    }
}
