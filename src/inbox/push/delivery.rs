//! Getting an alert to each of a player's devices, however slow or busy the push service is.
//!
//! What waits is kept in memory, so a restart loses it. The player's next `inbox` has it all the same.

use std::{collections::HashMap, error::Error, sync::Arc, time::Duration, time::SystemTime};

use parking_lot::Mutex;
use reqwest::header::{AUTHORIZATION, RETRY_AFTER};
use reqwest::{Client, Request, StatusCode, redirect::Policy};
use tokio::sync::{OnceCell, Semaphore};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::task::AbortOnDropHandle;
use url::Url;
use web_push_native::WebPushBuilder;

use super::subscription::Subscription;
use super::{Push, sql, wording};
use crate::db::Tx;
use crate::games::model::GameId;
use crate::games::{Alert, AlertKind, Alerts};
use crate::threads::off_runtime;

const READ_AT_ONCE: usize = 256;
const MOST_WAITING: usize = 10_000;
const MOST_CALLS_AT_ONCE: usize = 64;
const MOST_TRIES: u32 = 8;
const CALL_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a notice is worth delivering to a device that is switched off.
const LIFETIME: Duration = Duration::from_secs(3 * 24 * 60 * 60);

type Failure = Box<dyn Error + Send + Sync>;

struct Courier {
    push: Arc<Push>,
    /// Made on first use, since a server with no certificates must still run.
    client: OnceCell<Client>,
    calls: Semaphore,
    /// For each endpoint whose service asked us to wait.
    not_before: Mutex<HashMap<Url, Instant>>,
}

/// How one try ended.
enum Tried {
    Done,
    Again,
}

impl Push {
    /// Runs until it is dropped.
    pub(crate) async fn deliver(self: Arc<Self>, mut alerts: Alerts) {
        let courier = Arc::new(Courier {
            push: Arc::clone(&self),
            client: OnceCell::new(),
            calls: Semaphore::new(MOST_CALLS_AT_ONCE),
            not_before: Mutex::default(),
        });
        let mut under_way = HashMap::<(Url, GameId), AbortOnDropHandle<()>>::new();
        let mut batch = Vec::new();
        while alerts.recv_many(&mut batch, READ_AT_ONCE).await > 0 {
            for (alert, endpoint) in self.endpoints_for(std::mem::take(&mut batch)).await {
                under_way.retain(|_, task| !task.is_finished());
                if under_way.len() < MOST_WAITING {
                    let key = (endpoint.clone(), alert.game);
                    let task = tokio::spawn(Arc::clone(&courier).keep_trying(alert, endpoint));
                    // This ends an older notice about the game.
                    under_way.insert(key, AbortOnDropHandle::new(task));
                }
            }
        }
    }

    async fn endpoints_for(&self, mut alerts: Vec<Alert>) -> Vec<(Alert, Url)> {
        // Most players have no subscription, and one read finds that out for all of them. If it fails,
        // the reads below wait out the outage.
        let players: Vec<_> = alerts.iter().map(|alert| alert.to).collect();
        if let Ok(subscribed) = sql::subscribed_among(&self.platform.db, &players).await {
            alerts.retain(|alert| subscribed.contains(&alert.to));
        }
        let mut all = Vec::new();
        for alert in alerts {
            let subscriptions = self.subscriptions_for(&alert).await;
            all.extend(subscriptions.into_iter().map(|s| (alert, s.endpoint)));
        }
        all
    }

    /// Waits out an outage of the database.
    async fn subscriptions_for(&self, alert: &Alert) -> Vec<Subscription> {
        loop {
            match sql::subscriptions(&self.platform.db, alert.to).await {
                Ok(mut all) => {
                    // The flag may have changed since they were stored.
                    all.retain(|subscription| self.config.allows(&subscription.endpoint));
                    return all;
                }
                Err(error) if error.is_transient() => sleep(Duration::from_secs(1)).await,
                Err(error) => {
                    tracing::error!(%error, "a player's push subscriptions can't be read");
                    return Vec::new();
                }
            }
        }
    }
}

impl Courier {
    async fn keep_trying(self: Arc<Self>, alert: Alert, endpoint: Url) {
        let lifetime = match alert.kind {
            AlertKind::ClockLow { left_ms } => Duration::from_millis(left_ms),
            _ => LIFETIME,
        };
        let (expires, mut next_try) = (Instant::now() + lifetime, Instant::now());
        let service = endpoint.host_str();
        for tries in 0..MOST_TRIES {
            // The answer to another notice may put it off further while it sleeps.
            while let at = self.not_before(&endpoint).max(next_try)
                && at > Instant::now()
            {
                sleep_until(at).await;
            }
            if Instant::now() > expires {
                break;
            }
            match self.try_once(&alert, &endpoint, expires).await {
                Ok(Tried::Done) => return,
                Ok(Tried::Again) => {}
                Err(error) => tracing::debug!(service, %error, "a push failed"),
            }
            next_try = Instant::now() + Duration::from_secs(1 << tries);
        }
        self.push.platform.metrics.failed_pushes.increment(1);
        tracing::warn!(service, "a push was given up");
    }

    fn not_before(&self, endpoint: &Url) -> Instant {
        let asked_for = self.not_before.lock().get(endpoint).copied();
        asked_for.unwrap_or_else(Instant::now)
    }

    /// While it waited the game may have gone on, and the player may have come back or signed out on
    /// that device.
    async fn try_once(
        &self,
        alert: &Alert,
        endpoint: &Url,
        expires: Instant,
    ) -> Result<Tried, Failure> {
        let _call = self.calls.acquire().await?;
        let subscriptions = self.push.subscriptions_for(alert).await;
        let subscription = subscriptions.into_iter().find(|s| s.endpoint == *endpoint);
        let is_looking = self.push.players.presence.is_looking(alert.to);
        let Some(subscription) = subscription.filter(|_| !is_looking) else {
            return Ok(Tried::Done);
        };
        if !self.push.games.still_holds(alert).await? {
            return Ok(Tried::Done);
        }
        let request = self.request(*alert, subscription, expires).await?;
        let client = self
            .client
            .get_or_try_init(|| off_runtime(new_client))
            .await?;
        if self.not_before(endpoint) > Instant::now() {
            return Ok(Tried::Again);
        }
        let answer = client
            .execute(request)
            .await
            .map_err(reqwest::Error::without_url)?;
        match answer.status() {
            status if status.is_success() => {}
            StatusCode::NOT_FOUND | StatusCode::GONE => {
                let drop_it =
                    async |tx: &mut Tx| sql::delete_by_endpoint(tx, endpoint.as_str()).await;
                self.push.platform.db.transaction(drop_it).await?;
            }
            status if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
                let header = answer
                    .headers()
                    .get(RETRY_AFTER)
                    .and_then(|v| v.to_str().ok());
                if let Some(wait) = header.and_then(retry_after) {
                    let (mut all, now) = (self.not_before.lock(), Instant::now());
                    all.retain(|_, at| *at > now);
                    all.insert(endpoint.clone(), now + wait.min(LIFETIME));
                }
                return Ok(Tried::Again);
            }
            status => {
                let (service, status) = (endpoint.host_str(), status.as_u16());
                self.push.platform.metrics.failed_pushes.increment(1);
                tracing::warn!(service, status, "a push was refused");
            }
        }
        Ok(Tried::Done)
    }

    async fn request(
        &self,
        alert: Alert,
        to: Subscription,
        expires: Instant,
    ) -> Result<Request, Failure> {
        let names = self.push.players.names(vec![alert.opponent]).await?;
        let notice = wording::notice(&alert, names.get(&alert.opponent), to.language);
        let key = Arc::clone(self.push.key().await?);
        let contact = self.push.config.public_url.clone().or(to.origin);
        // The curve takes milliseconds.
        off_runtime(move || {
            let public_key = p256::PublicKey::from_sec1_bytes(&to.public_key)?;
            let mut request =
                WebPushBuilder::new(to.endpoint.as_str().parse()?, public_key, to.auth.into())
                    .with_valid_duration(expires.saturating_duration_since(Instant::now()))
                    .build(notice.to_string())?;
            let (headers, vapid) = (
                request.headers_mut(),
                key.authorization(&to.endpoint, contact.as_deref()),
            );
            headers.insert(AUTHORIZATION, vapid.parse()?);
            // The service keeps only the newest of a topic for a device that is off.
            headers.insert("topic", alert.game.0.simple().to_string().parse()?);
            let urgency = if let AlertKind::Turn = alert.kind {
                "normal"
            } else {
                "high"
            };
            headers.insert("urgency", urgency.parse()?);
            Ok(Request::try_from(request).map_err(reqwest::Error::without_url)?)
        })
        .await
    }
}

fn new_client() -> reqwest::Result<Client> {
    // It fails only where a provider is installed already.
    #[expect(deprecated, reason = "reqwest finds its provider in no other way")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let client = Client::builder().https_only(true).no_proxy();
    client
        .redirect(Policy::none())
        .timeout(CALL_TIMEOUT)
        .build()
}

/// The header gives seconds or a date.
fn retry_after(header: &str) -> Option<Duration> {
    let date = || {
        httpdate::parse_http_date(header)
            .ok()?
            .duration_since(SystemTime::now())
            .ok()
    };
    header.parse().ok().map(Duration::from_secs).or_else(date)
}
