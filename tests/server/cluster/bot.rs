//! A client that plays on through anything, and keeps a diary for the checker.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use kingsboard::rules::{Board, Rules};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::connect_async_with_config;

use super::checker::Witness;
use crate::support::Socket;

/// Bounds the load: a game has at most five moves a second.
const THINKING: Duration = Duration::from_millis(200);

#[derive(Clone, Default)]
pub struct Diary {
    pub witness: Witness,
    pub version: u64,
    /// The node and the code of each socket that closed.
    pub closes: Vec<(usize, u16)>,
    /// The node that gave each `unavailable`.
    pub refusals: Vec<usize>,
    /// Messages that break the protocol, or that no honest player should get.
    pub surprises: Vec<String>,
}

impl Diary {
    fn has_doubted(&self) -> bool {
        !self.refusals.is_empty() || !self.closes.is_empty()
    }
}

pub struct Bot {
    pub game: String,
    pub token: Option<String>,
    pub node: usize,
    pub addresses: Arc<Mutex<Vec<String>>>,
    pub diary: Arc<Mutex<Diary>>,
    pub resting: Arc<AtomicBool>,
}

/// The last board that a socket was shown, and what it needs to know to move from it.
#[derive(Default)]
struct View {
    you: Value,
    game: Value,
    board: Value,
}

impl Bot {
    /// When its socket closes it tries the next node, as a load balancer would.
    pub async fn run(mut self) {
        loop {
            let address = self.addresses.lock()[self.node].clone();
            let url = format!("ws://{address}/api/v1/rooms/{}/ws", self.game);
            if let Ok((stream, _)) = connect_async_with_config(url, None, true).await {
                let code = self.play(Socket(stream)).await;
                self.diary.lock().closes.push((self.node, code));
            }
            self.node = (self.node + 1) % 3;
            sleep(THINKING / 4).await;
        }
    }

    async fn play(&self, mut socket: Socket) -> u16 {
        socket
            .send(json!({"type": "hello", "token": self.token}))
            .await;
        let (mut view, mut awaits_answer, mut moves_at) = (View::default(), false, Instant::now());
        loop {
            let on_move = view.you.is_string() && view.you == view.board["turn"];
            let moves = on_move && !awaits_answer && !self.resting.load(Ordering::Relaxed);
            tokio::select! {
                message = socket.receive() => match message {
                    Ok(message) if message["type"] == "presence" => {}
                    Ok(message) => {
                        awaits_answer &= message["ref"].is_null();
                        moves_at = Instant::now() + THINKING;
                        self.note(message, &mut view);
                    }
                    Err(code) => return code,
                },
                () = sleep_until(moves_at), if moves => {
                    // The checker counts on no move being sent once it has begun.
                    if self.resting.load(Ordering::Relaxed) {
                        continue;
                    }
                    let version = view.board["version"].as_u64().unwrap();
                    let text = quiet_move(&view.game, &view.board);
                    self.diary.lock().witness.sent.insert((version + 1, text.clone()));
                    let name = format!("{} {text}", version + 1);
                    socket.send(json!({"type": "move", "move": text, "version": version, "ref": name})).await;
                    awaits_answer = true;
                }
            }
        }
    }

    fn note(&self, message: Value, view: &mut View) {
        let diary = &mut *self.diary.lock();
        let text = |entry: &Value| entry["move"].as_str().unwrap().to_owned();
        match message["type"].as_str().unwrap() {
            "state" => {
                let game = &message["game"];
                let moves = game["moves"].as_array().unwrap().iter().map(text);
                diary.witness.shown.extend((1..).zip(moves));
                let version = game["version"].as_u64().unwrap();
                if version < std::mem::replace(&mut diary.version, version) {
                    diary
                        .surprises
                        .push(format!("a state went back to {version}"));
                }
                *view = View {
                    you: message["you"].clone(),
                    game: game.clone(),
                    board: game.clone(),
                };
            }
            "moved" => {
                let version = message["version"].as_u64().unwrap();
                diary.witness.told.push((version, text(&message)));
                if version != std::mem::replace(&mut diary.version, version) + 1 {
                    diary
                        .surprises
                        .push(format!("move {version} came out of turn"));
                }
                view.board = message;
            }
            "ack" => {
                let (version, text) = message["ref"].as_str().unwrap().split_once(' ').unwrap();
                diary
                    .witness
                    .shown
                    .insert((version.parse().unwrap(), text.to_owned()));
            }
            "error" if message["code"] == "unavailable" => diary.refusals.push(self.node),
            // A move whose fate was unknown had gone in, and this was another in its place.
            "error" if message["code"] == "stale" && diary.has_doubted() => {}
            _ => diary.surprises.push(message.to_string()),
        }
    }
}

/// Any move of a piece other than the king that doesn't end the game. It differs from one try to
/// the next, so that a write that should have been refused shows as a fork.
fn quiet_move(game: &Value, board: &Value) -> String {
    let variant = game["variant"].as_str().unwrap().parse().unwrap();
    let rules = Rules::new(variant, &game["options"]).unwrap();
    let board = Board::from_position(rules, board["position"].as_str().unwrap()).unwrap();
    let king = board.king(board.turn()).map(|square| format!("{square}-"));
    let mut moves = board.moves();
    let start = rand::random_range(0..moves.len());
    moves.rotate_left(start);
    let going_on = moves
        .into_iter()
        .filter(|&m| matches!(board.preview(m), Ok(None)));
    let by_king = |text: &String| king.as_ref().is_some_and(|king| text.starts_with(king));
    going_on.map(|m| m.to_string()).min_by_key(by_king).unwrap()
}
