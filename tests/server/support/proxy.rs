//! A network between two of a test's own processes, which the test can break.

use std::io;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{ReadHalf, WriteHalf},
    },
    sync::watch,
    task::JoinSet,
};
use tokio_util::task::AbortOnDropHandle;

pub struct Proxy {
    /// `HOST:PORT`, on loopback.
    pub address: String,
    state: watch::Sender<State>,
    _accepting: AbortOnDropHandle<()>,
}

#[derive(Clone, Copy, Default)]
struct State {
    mode: Mode,
    cuts: u64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Open,
    Cut,
    Blackhole,
    NoAnswers,
}

impl Proxy {
    /// `target` is the `HOST:PORT` of something that the test has started.
    pub async fn to(target: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (state, watching) = watch::channel(State::default());
        Self {
            address: listener.local_addr().unwrap().to_string(),
            state,
            _accepting: AbortOnDropHandle::new(tokio::spawn(accept(
                listener,
                target.to_owned(),
                watching,
            ))),
        }
    }

    /// Closes every connection, dropping what was held back, and closes new ones at once.
    pub fn cut(&self) {
        self.state.send_modify(|state| {
            state.mode = Mode::Cut;
            state.cuts += 1;
        });
    }

    /// Holds everything back, a close too: connections stay open and silent.
    pub fn blackhole(&self) {
        self.set(Mode::Blackhole);
    }

    /// Requests reach the target, and its answers are held back. To lose them for good, `cut`.
    pub fn swallow_answers(&self) {
        self.set(Mode::NoAnswers);
    }

    /// Lets everything through again. What was held back arrives late, as it does over TCP.
    pub fn mend(&self) {
        self.set(Mode::Open);
    }

    fn set(&self, mode: Mode) {
        self.state.send_modify(|state| state.mode = mode);
    }
}

async fn accept(listener: TcpListener, target: String, state: watch::Receiver<State>) {
    let mut connections = JoinSet::new();
    loop {
        let (client, _) = listener.accept().await.unwrap();
        let now = *state.borrow();
        if now.mode != Mode::Cut {
            connections.spawn(relay(client, target.clone(), state.clone(), now.cuts));
        }
        while connections.try_join_next().is_some() {}
    }
}

async fn relay(
    mut client: TcpStream,
    target: String,
    mut state: watch::Receiver<State>,
    cuts: u64,
) -> io::Result<()> {
    let mut server = TcpStream::connect(target).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let ((from_client, to_client), (from_server, to_server)) = (client.split(), server.split());
    let requests = pump(from_client, to_server, state.clone(), |mode| {
        matches!(mode, Mode::Open | Mode::NoAnswers)
    });
    let answers = pump(from_server, to_client, state.clone(), |mode| {
        mode == Mode::Open
    });
    tokio::select! {
        biased;
        _ = state.wait_for(|state| state.cuts != cuts) => Ok(()),
        ended = requests => ended,
        ended = answers => ended,
    }
}

async fn pump(
    mut from: ReadHalf<'_>,
    mut to: WriteHalf<'_>,
    mut state: watch::Receiver<State>,
    passes: fn(Mode) -> bool,
) -> io::Result<()> {
    let mut buffer = vec![0; 16 * 1024];
    loop {
        let length = from.read(&mut buffer).await.unwrap_or(0);
        if state.wait_for(|state| passes(state.mode)).await.is_err() || length == 0 {
            return Ok(());
        }
        to.write_all(&buffer[..length]).await?;
    }
}
