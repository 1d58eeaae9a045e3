//! One spectator.

use std::sync::Arc;

use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::client::Client;
use super::socket::Socket;
use super::table::Timeline;
use super::tally::Tally;
use super::{Error, PATIENCE};

pub(super) struct Spectator {
    socket: Socket,
    timeline: Arc<Timeline>,
}

impl Spectator {
    pub(super) async fn open(client: Client, timeline: Arc<Timeline>) -> Result<Self, Error> {
        let socket = Socket::open(&client, timeline.id, None).await?;
        Ok(Self { socket, timeline })
    }

    /// Follows the game until the players have stopped and every move of theirs has come.
    pub(super) async fn watch(
        &mut self,
        stopped: CancellationToken,
        tally: &Tally,
    ) -> Result<(), Error> {
        let following = stopped.run_until_cancelled(self.follow(usize::MAX, tally));
        following.await.transpose()?;
        let made = self.timeline.times.lock().len();
        let rest = timeout(PATIENCE, self.follow(made, tally));
        rest.await.map_err(|_| Error::Silent)?
    }

    pub(super) async fn follow(&mut self, last: usize, tally: &Tally) -> Result<(), Error> {
        while self.socket.told.len() < last {
            let known = self.socket.told.len();
            self.socket.listen().await?;
            let times = self.timeline.times.lock();
            for (ply, told) in self.socket.told.iter().enumerate().skip(known) {
                let time = times
                    .get(ply)
                    .filter(|_| self.timeline.script[ply] == *told);
                let delay = time.ok_or(Error::WrongMove)?.elapsed();
                tally.spectators.lock().record(delay, times.len() > ply + 1);
            }
        }
        Ok(())
    }
}
