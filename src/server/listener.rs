//! Accepting connections. `axum::serve` has no time limit on headers, so this drives hyper itself.

use std::{io, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, body::Body, http::Request};
use futures_util::TryFutureExt;
use http_body_util::BodyExt;
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream, lookup_host};
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use crate::http::{Address, Admission, Connections, Usage};
use crate::platform::Platform;

/// Also how long a connection may sit idle between requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
#[cfg(target_os = "linux")]
const UNREAD_TIMEOUT: Duration = Duration::from_secs(45);
const LARGEST_HEAD: usize = 64 * 1024;
/// After a restart every client comes back at once.
const BACKLOG: u32 = 4096;

pub(super) async fn bind(address: &str) -> io::Result<TcpListener> {
    let unknown = || io::Error::other("the name has no address");
    let address = lookup_host(address).await?.next().ok_or_else(unknown)?;
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Without this, an answer that is never read holds its connection for good.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(UNREAD_TIMEOUT));
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// How many files this process may have open.
pub(super) fn file_limit() -> io::Result<usize> {
    #[cfg(unix)]
    let limit = rlimit::Resource::NOFILE.get_soft()?;
    #[cfg(not(unix))]
    let limit = u64::MAX;
    Ok(limit.try_into().unwrap_or(usize::MAX))
}

pub(super) async fn accept(
    listener: TcpListener,
    router: Router,
    connections: Connections,
    platform: Arc<Platform>,
) {
    let (connections, stopping) = (Arc::new(connections), &platform.stopping);
    while let Some(file) = connections.free_file().await
        && let Some(accepted) = stopping.run_until_cancelled(listener.accept()).await
    {
        match accepted {
            Ok((stream, peer)) => {
                if let Some(admission) = connections.admit(peer.ip(), file) {
                    let (router, stopping) = (router.clone(), stopping.clone());
                    platform.tasks.spawn(serve(
                        stream,
                        Arc::new(admission),
                        peer,
                        router,
                        stopping,
                    ));
                }
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::error!(%error, "can't accept connections; is the open-file limit too low?");
                tokio::time::sleep(Duration::from_millis(250)).await;
            }
        }
    }
}

/// Marks a connection as busy until it is dropped.
struct Busy(Arc<Admission>);

impl Busy {
    fn new(admission: Arc<Admission>) -> Self {
        admission.set_usage(Usage::Busy);
        Self(admission)
    }

    /// Lets a closure own this, and do nothing else.
    fn pass<T>(&self, value: T) -> T {
        value
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.set_usage(Usage::Idle);
    }
}

async fn serve(
    stream: TcpStream,
    admission: Arc<Admission>,
    peer: SocketAddr,
    router: Router,
    stopping: CancellationToken,
) {
    // Without this, a quick reply waits 40 ms for the peer's acknowledgement.
    let _ = stream.set_nodelay(true);
    let service = service_fn(|mut request: Request<Incoming>| {
        let busy = Busy::new(Arc::clone(&admission));
        let address = Address::new(peer.ip(), request.headers(), admission.trusted_proxies());
        request.extensions_mut().insert(address);
        // A socket keeps its connection's place.
        request.extensions_mut().insert(Arc::clone(&admission));
        let answering = router.clone().oneshot(request);
        // A streamed answer goes on long after its headers.
        let until_sent = |body: Body| body.map_err(move |error| busy.pass(error));
        answering.map_ok(|response| response.map(until_sent))
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(LARGEST_HEAD)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        biased;
        _ = connection.as_mut() => {}
        () = admission.shed() => {}
        () = stopping.cancelled() => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}
