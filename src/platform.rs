//! What every feature is given.

use std::sync::Arc;

use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::Instrument;

use crate::bus::Bus;
use crate::db::Db;
use crate::http::{Limits, Problem};
use crate::jobs::Jobs;
use crate::metrics::Metrics;
use crate::node::Node;

pub(crate) struct Platform {
    pub(crate) db: Arc<Db>,
    pub(crate) node: Arc<Node>,
    pub(crate) bus: Arc<Bus>,
    pub(crate) jobs: Jobs,
    pub(crate) limits: Limits,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) stopping: CancellationToken,
    /// Connections, sockets and unfinished work, which a stopping server waits for.
    pub(crate) tasks: TaskTracker,
}

impl Platform {
    /// Runs work of several steps in a task of its own, which a client's disconnect can't cut short.
    pub(crate) async fn run_to_the_end<T: Send + 'static, E: Into<Problem> + Send + 'static>(
        &self,
        work: impl Future<Output = Result<T, E>> + Send + 'static,
    ) -> Result<T, Problem> {
        let done = self.tasks.spawn(work.in_current_span()).await;
        done.map_err(|panic| Problem::fault(&panic))?
            .map_err(Into::into)
    }
}
