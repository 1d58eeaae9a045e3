//! The floor: a text frame from either socket of `/pair/{id}` goes to both. No rules, no storage.
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::sync::mpsc::{self, Receiver, Sender};

const UNPOISONED: &str = "nothing panics under a lock";

type Pair = Arc<Mutex<Vec<Sender<Utf8Bytes>>>>;
type Pairs = Arc<Mutex<HashMap<u32, Pair>>>;

async fn join(Path(id): Path<u32>, State(pairs): State<Pairs>, ws: WebSocketUpgrade) -> Response {
    let pair = pairs
        .lock()
        .expect(UNPOISONED)
        .entry(id)
        .or_default()
        .clone();
    let (sender, outbox) = mpsc::channel(16);
    pair.lock().expect(UNPOISONED).push(sender);
    ws.read_buffer_size(4096)
        .write_buffer_size(0)
        .on_upgrade(move |socket| pump(socket, pair, outbox))
}

async fn pump(mut socket: WebSocket, pair: Pair, mut outbox: Receiver<Utf8Bytes>) {
    loop {
        tokio::select! {
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Text(text))) => {
                    let mut both = pair.lock().expect(UNPOISONED);
                    both.retain(|to| to.try_send(text.clone()).is_ok());
                }
                Some(Ok(_)) => {}
                _ => return,
            },
            Some(text) = outbox.recv() => if socket.send(Message::Text(text)).await.is_err() {
                return;
            },
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let port = std::env::var("PORT").expect("PORT is set");
    let listener = tokio::net::TcpListener::bind(format!("127.0.0.1:{port}")).await?;
    let router = Router::new()
        .route("/pair/{id}", get(join))
        .with_state(Pairs::default());
    axum::serve(listener.tap_io(|tcp| drop(tcp.set_nodelay(true))), router).await
}
