//! NATS answers a forbidden publish or subscribe with an error on the side, and the call itself
//! succeeds. Unreported, that would look like a network that loses every message.

use std::time::Duration;

use async_nats::{Client, ConnectOptions, Event, ServerError};
use bytes::Bytes;
use futures_util::StreamExt;
use tokio::{sync::watch, time::timeout};

/// A node keeps trying, several times a second.
const LOG_EVERY: Duration = Duration::from_secs(60);
const CHECK_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, thiserror::Error)]
#[error(
    "NATS refuses this node ({said}); allow its user to publish and subscribe on {prefix}.> and _INBOX.>"
)]
pub(crate) struct Denied {
    said: String,
    prefix: String,
}

pub(super) struct Permissions {
    prefix: String,
    last_denial: watch::Receiver<Option<Denied>>,
}

impl Permissions {
    /// Has the client with these options report what NATS denies it.
    pub(super) fn watch(options: ConnectOptions, prefix: &str) -> (ConnectOptions, Self) {
        let (report, last_denial) = watch::channel(None);
        let permissions = Self {
            prefix: prefix.to_owned(),
            last_denial,
        };
        let prefix = prefix.to_owned();
        let options = options.event_callback(move |event| {
            if let Event::ServerError(ServerError::Other(said)) = event
                && said.to_lowercase().contains("permissions violation")
            {
                let prefix = prefix.clone();
                report.send_replace(Some(Denied { said, prefix }));
            }
            std::future::ready(())
        });
        (options, permissions)
    }

    /// Sends a request to this node itself, and answers it. From then on denials go to the log, since permissions can
    /// change under a running node.
    pub(super) async fn check(mut self, client: &Client) -> Result<(), Denied> {
        let subject = format!("{}.node.{}", self.prefix, rand::random::<u64>());
        // Any other failure is the health check's to find.
        tokio::select! {
            _ = timeout(CHECK_TIMEOUT, round_trip(client, subject)) => {}
            _ = self.last_denial.changed() => {}
        }
        if let Some(denied) = self.last_denial.borrow_and_update().clone() {
            return Err(denied);
        }
        tokio::spawn(self.log_denials());
        Ok(())
    }

    /// Ends with the client.
    async fn log_denials(mut self) {
        while self.last_denial.changed().await.is_ok() {
            if let Some(denied) = &*self.last_denial.borrow_and_update() {
                tracing::error!("{denied}");
            }
            tokio::time::sleep(LOG_EVERY).await;
        }
    }
}

/// If a step is denied, this waits for a message that never comes.
async fn round_trip(client: &Client, subject: String) -> Option<()> {
    let mut requests = client.subscribe(subject.clone()).await.ok()?;
    let answering = async {
        let reply_to = requests.next().await?.reply?;
        client.publish(reply_to, Bytes::new()).await.ok()
    };
    tokio::join!(client.request(subject, Bytes::new()), answering).1
}
