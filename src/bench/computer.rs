//! Games against the computer, answered at once so that it never stops thinking.

use std::sync::Arc;

use rand::{SeedableRng, rngs::StdRng};
use tokio_util::sync::CancellationToken;

use super::Error;
use super::audit::Told;
use super::client::{Client, Token};
use super::script::play_on;
use super::socket::Socket;
use super::tally::Tally;
use crate::rules::{Board, Rules};

pub(super) struct Challenger {
    client: Client,
    token: Token,
    rules: Rules,
    level: u8,
    chance: StdRng,
}

impl Challenger {
    pub(super) async fn new(
        client: Client,
        rules: Rules,
        level: u8,
        seed: u32,
    ) -> Result<Self, Error> {
        Ok(Self {
            token: client.sign_up().await?,
            chance: StdRng::seed_from_u64(seed.into()),
            client,
            rules,
            level,
        })
    }

    /// Plays one game after another.
    pub(super) async fn play(mut self, stop: CancellationToken, tally: Arc<Tally>) -> Vec<Told> {
        let mut games = Vec::new();
        let playing = async {
            while !stop.is_cancelled() {
                let id = self
                    .client
                    .host(&self.token, self.rules, Some(self.level))
                    .await?;
                let mut socket = Socket::open(&self.client, id, Some(&self.token)).await?;
                let played = stop.run_until_cancelled(self.play_out(&mut socket)).await;
                games.push(Told {
                    id,
                    player: self.token.clone(),
                    moves: socket.told,
                    over: matches!(played, Some(Ok(()))),
                });
                played.transpose()?;
            }
            Ok(())
        };
        tally.note(playing.await);
        games
    }

    async fn play_out(&mut self, socket: &mut Socket) -> Result<(), Error> {
        let mut board = Board::new(self.rules);
        while board.outcome().is_none() {
            let ply = board.ply() as usize;
            socket.reach(ply + 1).await?;
            board.play(socket.told[ply]).map_err(|_| Error::WrongMove)?;
            if let Some(reply) = play_on(&mut board, &mut self.chance) {
                socket.play(reply).await?;
                socket.reach(ply + 2).await?;
            }
        }
        Ok(())
    }
}
