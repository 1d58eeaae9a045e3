//! The bus of a single server.

use std::{collections::HashMap, sync::Arc, task::Context, task::Poll};

use bytes::Bytes;
use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use tokio::sync::mpsc;

use super::{Message, Messages, QUEUE};

#[derive(Clone, Default)]
pub(super) struct Local {
    followers: Arc<Mutex<HashMap<String, Vec<mpsc::Sender<Message>>>>>,
}

/// It leaves the list when it is dropped, since its topic may never have another message.
struct Follower {
    bus: Local,
    topic: String,
    messages: mpsc::Receiver<Message>,
}

impl Local {
    pub(super) fn follow(&self, topic: &str) -> Messages {
        let (sender, messages) = mpsc::channel(QUEUE);
        let (bus, topic) = (self.clone(), topic.to_owned());
        self.followers
            .lock()
            .entry(topic.clone())
            .or_default()
            .push(sender);
        let mut follower = Follower {
            bus,
            topic,
            messages,
        };
        stream::poll_fn(move |context| follower.poll(context)).boxed()
    }

    pub(super) fn publish(&self, topic: &str, payload: impl FnOnce() -> Bytes) {
        if let Some(followers) = self.followers.lock().get(topic) {
            let payload = payload();
            for follower in followers {
                let _ = follower.try_send(Message {
                    payload: payload.clone(),
                    reply_to: None,
                });
            }
        }
    }
}

impl Follower {
    fn poll(&mut self, context: &mut Context<'_>) -> Poll<Option<Message>> {
        self.messages.poll_recv(context)
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.messages.close();
        let mut topics = self.bus.followers.lock();
        if let Some(followers) = topics.get_mut(&self.topic) {
            followers.retain(|follower| !follower.is_closed());
            if followers.is_empty() {
                topics.remove(&self.topic);
            }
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
        assert!(local.followers.lock().is_empty());
        for topic in ["left", "never"] {
            local.publish(topic, || panic!("{topic} was serialised"));
        }
    }
}
