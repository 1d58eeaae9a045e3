//! SIGTERM and Ctrl-C.

use std::time::{Duration, Instant};

use rustix::process::Signal;
use tokio::{io::AsyncWriteExt, net::TcpStream};

use super::crowd::Crowd;
use super::watcher::Watcher;
use super::{hold_commits, next_move, timed_table};
use crate::support::{Server, Socket};

/// The promise is 5 s. This is what a loaded machine can show: that a stop does not wait for the
/// 10 s after which an unfinished request times out.
const SOONER_THAN_A_TIMEOUT: Duration = Duration::from_secs(9);

#[tokio::test]
async fn a_signal_in_the_middle_of_play_closes_every_socket_with_1012_and_loses_nothing() {
    let mut server = Server::start().await;
    let mut crowd = Crowd::gather(&server, 8).await;
    for signal in [Signal::TERM, Signal::INT] {
        let stopping = async {
            crowd.advances(4).await;
            assert!(server.stop_with(signal).await.success());
        };
        assert_eq!(crowd.play_until(stopping).await, [1012; 16]);
        server.restart().await;
        crowd.go_to(&server);
        crowd.check(&crowd.seen()).await;
    }
}

#[tokio::test]
async fn unfinished_requests_do_not_hold_up_a_stop_and_nothing_new_is_accepted() {
    let mut server = Server::start().await;
    let table = timed_table(&server).await;
    let mut unfinished = Vec::new();
    for start in super::stalls::UNFINISHED {
        let mut stream = TcpStream::connect(&server.address).await.unwrap();
        stream.write_all(start.as_bytes()).await.unwrap();
        unfinished.push(stream);
    }
    let mut without_hello = Socket::connect(&server.address, &table.id).await;

    let began = Instant::now();
    server.signal(Signal::TERM);
    assert_eq!(without_hello.close_code().await, 1012);
    let late = table.first.request(reqwest::Method::GET, "//readyz").send();
    assert!(!late.await.is_ok_and(|answer| answer.status() == 200));
    assert!(server.stop_with(Signal::TERM).await.success());
    assert!(began.elapsed() < SOONER_THAN_A_TIMEOUT);
}

#[tokio::test]
async fn a_database_that_does_not_answer_does_not_hold_up_a_stop() {
    let mut server = Server::start().await;
    let table = timed_table(&server).await;
    let mut mover = Watcher::seated(&table.first, &table.id).await;
    let action = next_move(&table).await;
    let _lock = hold_commits(&server.database).await;
    mover.socket.send(action).await;
    table.first.game(&table.id).await;

    let began = Instant::now();
    assert!(server.stop_with(Signal::TERM).await.success());
    assert!(began.elapsed() < SOONER_THAN_A_TIMEOUT);
    assert_eq!(mover.socket.close_code().await, 1012);
}
