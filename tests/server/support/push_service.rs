//! A push service on loopback, over TLS, and the browsers that it delivers to. It needs `openssl`.

use std::{
    collections::{HashMap, VecDeque},
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Instant, SystemTime},
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use http_body_util::BodyExt;
use hyper::{
    HeaderMap, Method, Request, Response, body::Incoming, server::conn::http1, service::service_fn,
};
use hyper_util::rt::TokioIo;
use p256::{
    SecretKey,
    ecdsa::{Signature, VerifyingKey, signature::Verifier},
    elliptic_curve::sec1::ToEncodedPoint,
};
use parking_lot::Mutex;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{
    net::TcpListener,
    process::Command,
    sync::{mpsc, oneshot},
    task::JoinSet,
    time::timeout,
};
use tokio_rustls::TlsAcceptor;
use tokio_util::task::AbortOnDropHandle;

use super::{Client, Database, PATIENCE, Server, text, with};

pub struct PushService {
    /// `HOST:PORT`.
    pub address: String,
    folder: TempDir,
    shared: Arc<Shared>,
    _accepting: AbortOnDropHandle<()>,
}

#[derive(Default)]
struct Shared {
    /// By the path of their endpoint.
    mailboxes: Mutex<HashMap<String, Mailbox>>,
    connections: AtomicUsize,
}

struct Mailbox {
    arrivals: mpsc::UnboundedSender<(Request<Vec<u8>>, Instant)>,
    replies: VecDeque<Reply>,
}

/// What the service answers in place of 201.
pub enum Reply {
    Status(u16),
    WithHeader(u16, &'static str, String),
    /// No answer. The sender is dropped when the server gives up.
    Never(oneshot::Sender<()>),
}

/// One subscription.
pub struct Browser {
    pub endpoint: String,
    origin: String,
    secret: SecretKey,
    auth: [u8; 16],
    /// The server's, as it was when the browser subscribed.
    server_key: Option<String>,
    arrivals: mpsc::UnboundedReceiver<(Request<Vec<u8>>, Instant)>,
}

/// A message that was decrypted, and whose signature was right.
pub struct Push {
    pub notice: Value,
    pub claims: Value,
    pub headers: HeaderMap,
    pub at: Instant,
}

impl PushService {
    /// The page that browsers subscribe from.
    pub const PAGE: &str = "https://play.example";

    pub async fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let acceptor = certified(&folder).await;
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let shared = Arc::<Shared>::default();
        let for_task = Arc::clone(&shared);
        let accepting = tokio::spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((stream, _)) = listener.accept().await {
                for_task.connections.fetch_add(1, Ordering::Relaxed);
                let (handshake, shared) = (acceptor.accept(stream), Arc::clone(&for_task));
                connections.spawn(async move {
                    let Ok(stream) = handshake.await else { return };
                    let service = service_fn(move |request| answer(Arc::clone(&shared), request));
                    let _ = http1::Builder::new()
                        .serve_connection(TokioIo::new(stream), service)
                        .await;
                });
            }
        });
        Self {
            address,
            folder,
            shared,
            _accepting: AbortOnDropHandle::new(accepting),
        }
    }

    /// A server that may call this service and no other, and trusts its certificate.
    pub async fn server(&self, database: Database, flags: &[&str]) -> Server {
        let root = self.folder.path().join("root.crt");
        let flags = [&["--no-rate-limit", "--push-hosts", &self.address], flags].concat();
        let trusting = [("SSL_CERT_FILE", root.to_str().unwrap())];
        Server::in_environment(database, &flags, &trusting).await
    }

    /// One that has not subscribed yet. Its first messages get these replies.
    pub fn browser(&self, replies: impl IntoIterator<Item = Reply>) -> Browser {
        let path = format!("/send/{:032x}", rand::random::<u128>());
        let origin = format!("https://{}", self.address);
        let endpoint = format!("{origin}{path}");
        let (sender, arrivals) = mpsc::unbounded_channel();
        let mailbox = Mailbox {
            arrivals: sender,
            replies: replies.into_iter().collect(),
        };
        self.shared.mailboxes.lock().insert(path, mailbox);
        Browser {
            endpoint,
            origin,
            secret: SecretKey::from_slice(&rand::random::<[u8; 32]>()).unwrap(),
            auth: rand::random(),
            server_key: None,
            arrivals,
        }
    }

    pub async fn subscribed(&self, device: &Client) -> Browser {
        self.browser([]).subscribe(device, "en").await
    }

    pub fn connections(&self) -> usize {
        self.shared.connections.load(Ordering::Relaxed)
    }
}

async fn certified(folder: &TempDir) -> TlsAcceptor {
    for details in [
        "-subj /CN=root -keyout root.key -out root.crt",
        "-subj /CN=push -keyout push.key -out push.crt -CA root.crt -CAkey root.key \
         -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1",
    ] {
        let mut openssl = Command::new("openssl");
        openssl.args("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes".split(' '));
        let made = openssl
            .args(details.split(' '))
            .current_dir(folder)
            .output();
        let made = made.await.expect("openssl is not installed");
        assert!(made.status.success(), "{made:?}");
    }
    let certificate = CertificateDer::from_pem_file(folder.path().join("push.crt")).unwrap();
    let key = PrivateKeyDer::from_pem_file(folder.path().join("push.key")).unwrap();
    #[expect(deprecated, reason = "it is the provider that the server has")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = rustls::ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![certificate], key);
    Arc::new(config.unwrap()).into()
}

async fn answer(
    shared: Arc<Shared>,
    request: Request<Incoming>,
) -> Result<Response<String>, Infallible> {
    let (head, body) = request.into_parts();
    let body = body.collect().await.unwrap_or_default().to_bytes().to_vec();
    let reply = match shared.mailboxes.lock().get_mut(head.uri.path()) {
        Some(mailbox) => {
            let _ = mailbox
                .arrivals
                .send((Request::from_parts(head, body), Instant::now()));
            mailbox.replies.pop_front().unwrap_or(Reply::Status(201))
        }
        None => Reply::Status(404),
    };
    let response = match reply {
        Reply::Status(status) => Response::builder().status(status),
        Reply::WithHeader(status, name, value) => {
            Response::builder().status(status).header(name, value)
        }
        Reply::Never(_waiting) => std::future::pending().await,
    };
    Ok(response.body(String::new()).unwrap())
}

impl Browser {
    /// As `PushSubscription.toJSON()` gives it.
    pub fn subscription(&self) -> Value {
        let public = self.secret.public_key().to_encoded_point(false);
        let keys = json!({"p256dh": BASE64.encode(public), "auth": BASE64.encode(self.auth)});
        json!({"endpoint": self.endpoint, "expirationTime": null, "keys": keys})
    }

    pub async fn subscribe(mut self, device: &Client, language: &str) -> Self {
        let key = device.get("/push/key").await.expect(200);
        self.server_key = Some(text(&key["key"]).to_owned());
        let body = with(self.subscription(), json!({"language": language}));
        let request = device.request(Method::PUT, "/me/push").json(&body);
        super::Answer::to(request.header("origin", PushService::PAGE))
            .await
            .expect(204);
        self
    }

    pub fn has_nothing(&self) -> bool {
        self.arrivals.is_empty()
    }

    pub async fn next(&mut self) -> Push {
        let arrival = timeout(PATIENCE, self.arrivals.recv()).await;
        let (request, at) = arrival.expect("nothing was pushed").unwrap();
        let (head, body) = request.into_parts();
        assert_eq!(head.method, Method::POST);
        assert_eq!(head.headers["content-encoding"], "aes128gcm");
        assert!(body.len() <= 4096, "RFC 8030 promises no more");
        let plain = web_push_native::decrypt(body, &self.secret, &self.auth.into()).unwrap();
        Push {
            notice: serde_json::from_slice(&plain).unwrap(),
            claims: self.verified(head.headers["authorization"].to_str().unwrap()),
            headers: head.headers,
            at,
        }
    }

    /// Skips messages up to one of this type.
    pub async fn skip_to(&mut self, kind: &str) -> Push {
        loop {
            let push = self.next().await;
            if push.notice["type"] == kind {
                return push;
            }
        }
    }

    /// Checks what RFC 8292 asks of the header, and gives its claims.
    fn verified(&self, authorization: &str) -> Value {
        let parameters = authorization.strip_prefix("vapid t=").unwrap();
        let (token, key) = parameters.split_once(", k=").unwrap();
        assert_eq!(Some(key), self.server_key.as_deref());
        let bytes = |part: &str| BASE64.decode(part).unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let signature = Signature::from_slice(&bytes(signature)).unwrap();
        assert_eq!(bytes(key).len(), 65, "the point must be uncompressed");
        let key = VerifyingKey::from_sec1_bytes(&bytes(key)).unwrap();
        key.verify(signed.as_bytes(), &signature).unwrap();

        let (header, claims) = signed.split_once('.').unwrap();
        let [header, claims] =
            [header, claims].map(|part| serde_json::from_slice::<Value>(&bytes(part)).unwrap());
        assert_eq!(header["alg"], "ES256");
        assert_eq!(claims["aud"], self.origin);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
        assert!(
            (now..=now + 24 * 3600).contains(&claims["exp"].as_u64().unwrap()),
            "{claims}"
        );
        claims
    }
}
