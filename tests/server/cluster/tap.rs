//! A relay that reads what passes, so that it can lose one NATS message or delay one write.

use std::{io, sync::Arc};

use parking_lot::Mutex;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{
        TcpListener, TcpStream,
        tcp::{ReadHalf, WriteHalf},
    },
    sync::watch,
    task::JoinSet,
    time::timeout,
};
use tokio_util::task::AbortOnDropHandle;

use crate::support::PATIENCE;

pub struct Tap {
    pub address: String,
    shared: Arc<Shared>,
    _accepting: AbortOnDropHandle<()>,
}

#[derive(Clone, Copy)]
pub enum Protocol {
    Nats,
    Postgres,
}

type Loses = Box<dyn FnMut(&str) -> bool + Send>;

struct Shared {
    loses: Mutex<Loses>,
    lost: watch::Sender<usize>,
    delay: watch::Sender<Delay>,
}

#[derive(Clone, Copy, PartialEq)]
enum Delay {
    None,
    AtNextMove,
    Holding,
    Released,
}

impl Tap {
    pub async fn to(target: &str, protocol: Protocol) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let shared = Arc::new(Shared {
            loses: Mutex::new(Box::new(|_| false)),
            lost: watch::Sender::new(0),
            delay: watch::Sender::new(Delay::None),
        });
        let (address, target) = (listener.local_addr().unwrap(), target.to_owned());
        let for_task = Arc::clone(&shared);
        let accepting = tokio::spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((client, _)) = listener.accept().await {
                connections.spawn(relay(
                    client,
                    target.clone(),
                    protocol,
                    Arc::clone(&for_task),
                ));
            }
        });
        Self {
            address: address.to_string(),
            shared,
            _accepting: AbortOnDropHandle::new(accepting),
        }
    }

    /// Picks, by their payload, the NATS messages that never reach the node.
    pub fn lose(&self, loses: impl FnMut(&str) -> bool + Send + 'static) {
        *self.shared.loses.lock() = Box::new(loses);
    }

    pub fn lost(&self) -> usize {
        *self.shared.lost.borrow()
    }

    /// Holds back the next move that the node sends to PostgreSQL, and everything after it.
    pub fn delay_next_move(&self) {
        self.shared.delay.send_replace(Delay::AtNextMove);
    }

    /// Delivers the move, and waits until PostgreSQL has dealt with it.
    pub async fn release(&self) {
        assert!(self.shared.delay.send_replace(Delay::Released) == Delay::Holding);
        let mut delay = self.shared.delay.subscribe();
        let dealt_with = delay.wait_for(|delay| *delay == Delay::None);
        timeout(PATIENCE, dealt_with).await.unwrap().unwrap();
    }
}

async fn relay(
    mut client: TcpStream,
    target: String,
    protocol: Protocol,
    shared: Arc<Shared>,
) -> io::Result<()> {
    let mut server = TcpStream::connect(target).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let ((from_client, mut to_client), (mut from_server, to_server)) =
        (client.split(), server.split());
    let answers = async {
        let _ = match protocol {
            Protocol::Nats => pass_messages(from_server, &mut to_client, &shared).await,
            Protocol::Postgres => tokio::io::copy(&mut from_server, &mut to_client)
                .await
                .map(drop),
        };
        to_client.shutdown().await
    };
    // A node hangs up on a write that takes this long, so the answer to it ends the connection.
    let (held_the_move, _) = tokio::join!(pass_requests(from_client, to_server, &shared), answers);
    if held_the_move {
        shared.delay.send_replace(Delay::None);
    }
    Ok(())
}

/// Says whether it was this connection that carried the delayed move.
async fn pass_requests(mut from: ReadHalf<'_>, mut to: WriteHalf<'_>, shared: &Shared) -> bool {
    let (mut buffer, mut delay) = (vec![0; 64 * 1024], shared.delay.subscribe());
    let mut held_the_move = false;
    while let Ok(length @ 1..) = from.read(&mut buffer).await {
        let armed = *delay.borrow() == Delay::AtNextMove;
        if armed && String::from_utf8_lossy(&buffer[..length]).contains(r#"{"moved":"#) {
            shared.delay.send_replace(Delay::Holding);
            held_the_move = true;
        }
        delay
            .wait_for(|delay| *delay != Delay::Holding)
            .await
            .unwrap();
        if to.write_all(&buffer[..length]).await.is_err() {
            break;
        }
    }
    let _ = to.shutdown().await;
    held_the_move
}

async fn pass_messages(
    from: ReadHalf<'_>,
    to: &mut WriteHalf<'_>,
    shared: &Shared,
) -> io::Result<()> {
    let mut from = BufReader::new(from);
    loop {
        let mut head = String::new();
        if from.read_line(&mut head).await? == 0 {
            return Ok(());
        }
        let mut payload = Vec::new();
        if head.starts_with("MSG ") || head.starts_with("HMSG ") {
            let length: usize = head.split_whitespace().last().unwrap().parse().unwrap();
            payload.resize(length + "\r\n".len(), 0);
            from.read_exact(&mut payload).await?;
            if shared.loses.lock()(&String::from_utf8_lossy(&payload)) {
                shared.lost.send_modify(|lost| *lost += 1);
                continue;
            }
        }
        to.write_all(&[head.as_bytes(), &payload].concat()).await?;
    }
}
