//! The features, from the lowest up, with their routes and their work in the background.

use std::{sync::Arc, time::Duration};

use axum::{Router, middleware};
use tokio::{task::JoinSet, time::sleep};

use super::{Cause, Flags, operations};
use crate::games::{self, Games};
use crate::http::{self, Routes};
use crate::inbox::{self, Inbox, Push};
use crate::node::Mode;
use crate::platform::Platform;
use crate::players::{self, PersonalData, Players};
use crate::profiles::{self, Profiles};
use crate::puzzles::{self, Puzzles};

const TIDY_EVERY: Duration = Duration::from_secs(3);

/// What the features above `players` keep about each of them, games aside.
const PERSONAL_DATA: &[PersonalData] = &[
    profiles::PERSONAL_DATA,
    inbox::PERSONAL_DATA,
    puzzles::PERSONAL_DATA,
];

pub(super) struct Features {
    platform: Arc<Platform>,
    players: Arc<Players>,
    pub(super) games: Arc<Games>,
    inbox: Arc<Inbox>,
}

impl Features {
    pub(super) async fn start(
        platform: &Arc<Platform>,
        flags: &Flags,
        background: &mut JoinSet<()>,
    ) -> Result<Self, Cause> {
        let players = Arc::new(Players::new(platform.clone(), PERSONAL_DATA));
        background.spawn(players.clone().watch_tokens().await?);
        if platform.node.mode == Mode::Cluster {
            background.spawn(players.presence.clone().share().await?);
        }

        let retire_after = Duration::from_secs(flags.retire_after.into());
        let (games, alerts) = Games::new(
            platform.clone(),
            players.clone(),
            flags.timeouts(),
            retire_after,
        )?;
        let games = Arc::new(games);
        background.spawn(games.background().await?);

        let push = Arc::new(Push::new(
            platform.clone(),
            players.clone(),
            games.clone(),
            flags.push.clone(),
        ));
        background.spawn(push.clone().deliver(alerts));
        let inbox = Arc::new(Inbox::new(
            platform.clone(),
            players.clone(),
            games.clone(),
            push,
        ));
        let platform = platform.clone();
        Ok(Self {
            platform,
            players,
            games,
            inbox,
        })
    }

    pub(super) fn router(&self, flags: &Flags) -> Router {
        let Self {
            platform,
            players,
            games,
            inbox,
        } = self;
        let admit = middleware::from_fn_with_state(players.clone(), players::identify_sender);
        let profiles = Profiles {
            platform: platform.clone(),
            players: players.clone(),
            games: games.clone(),
        };
        let routes = Routes {
            rest: players::routes(players)
                .merge(games::routes(games))
                .merge(profiles::routes(profiles))
                .merge(inbox::routes(inbox))
                .merge(puzzles::routes(Puzzles::new(
                    platform.clone(),
                    games.clone(),
                )))
                .route_layer(admit),
            other: games::socket_route(games)
                .merge(inbox::socket_route(inbox))
                .merge(operations::routes(platform)),
            room_page: games::room_page(games),
        };
        http::router(routes, &flags.allowed_origins)
    }

    /// Limits and histograms would otherwise grow for ever.
    pub(super) async fn keep_tidy(self) {
        loop {
            sleep(TIDY_EVERY).await;
            self.platform.limits.tidy();
            self.platform.metrics.tidy();
            self.players.tidy();
            self.games.tidy();
            self.inbox.tidy();
        }
    }
}
