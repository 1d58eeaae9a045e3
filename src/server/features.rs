//! The features, from the lowest up, with their routes and their work in the background.

use std::{sync::Arc, time::Duration};

use axum::{Router, middleware};
use tokio::{task::JoinSet, time::sleep};

use super::{Cause, Flags, operations};
use crate::games::{self, Games, GamesConfig};
use crate::http::{self, Routes};
use crate::inbox::{self, Inbox, Push};
use crate::lobby::{self, Lobby};
use crate::moderation::{self, Moderation};
use crate::node::Mode;
use crate::platform::Platform;
use crate::players::{self, PersonalData, Players};
use crate::profiles::{self, Profiles};
use crate::puzzles::{self, Puzzles};
use crate::ratings::{self, Ratings};
use crate::tournaments::{self, Tournaments};

const TIDY_EVERY: Duration = Duration::from_secs(3);

/// What the features above `players` keep about each of them, games aside.
pub(crate) const PERSONAL_DATA: &[PersonalData] = &[
    games::chat::PERSONAL_DATA,
    ratings::PERSONAL_DATA,
    profiles::PERSONAL_DATA,
    inbox::PERSONAL_DATA,
    puzzles::PERSONAL_DATA,
    lobby::PERSONAL_DATA,
    tournaments::PERSONAL_DATA,
    moderation::PERSONAL_DATA,
];

pub(super) struct Features {
    platform: Arc<Platform>,
    players: Arc<Players>,
    pub(super) games: Arc<Games>,
    ratings: Arc<Ratings>,
    inbox: Arc<Inbox>,
    lobby: Arc<Lobby>,
    tournaments: Arc<Tournaments>,
    moderation: Arc<Moderation>,
}

impl Features {
    pub(super) async fn start(
        platform: &Arc<Platform>,
        flags: &Flags,
        background: &mut JoinSet<()>,
    ) -> Result<Self, Cause> {
        let players = Arc::new(Players::new(platform.clone(), PERSONAL_DATA, flags.closed));
        background.spawn(players.clone().watch_tokens().await?);
        if platform.node.mode == Mode::Cluster {
            background.spawn(players.presence.clone().share().await?);
        }

        let config = GamesConfig {
            timeouts: flags.timeouts(),
            retire_after: Duration::from_secs(flags.retire_after.into()),
            chat: flags.chat,
            ratings_of: ratings::of_games,
        };
        let (games, alerts) = Games::new(platform.clone(), players.clone(), config)?;
        let games = Arc::new(games);
        background.spawn(games.background().await?);

        let ratings = Arc::new(Ratings {
            platform: platform.clone(),
            players: players.clone(),
        });
        background.spawn(ratings.clone().keep_counting());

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

        let lobby = Arc::new(Lobby::new(platform.clone(), players.clone(), games.clone()));
        background.spawn(lobby.clone().keep_pairing());
        background.spawn(lobby.clone().keep_clearing());
        let tournaments = Arc::new(Tournaments::new(
            platform.clone(),
            players.clone(),
            games.clone(),
        ));
        background.spawn(tournaments.clone().direct());
        let moderation = Arc::new(Moderation::new(
            platform.clone(),
            players.clone(),
            games.clone(),
            lobby.clone(),
            tournaments.clone(),
        ));
        background.spawn(moderation.clone().enforce_bans());
        Ok(Self {
            platform: platform.clone(),
            players,
            games,
            ratings,
            inbox,
            lobby,
            tournaments,
            moderation,
        })
    }

    pub(super) fn router(&self, flags: &Flags) -> Router {
        let Self {
            platform,
            players,
            games,
            inbox,
            ..
        } = self;
        let admit = middleware::from_fn_with_state(players.clone(), players::identify_sender);
        let profiles = Profiles {
            platform: platform.clone(),
            players: players.clone(),
            games: games.clone(),
        };
        // Its figures are counts, which a closed server shows to no stranger.
        let mut metrics = operations::metrics(platform);
        if flags.closed {
            metrics = metrics.route_layer(admit.clone());
        }
        let routes = Routes {
            rest: players::routes(players)
                .merge(games::routes(games))
                .merge(profiles::routes(profiles))
                .merge(inbox::routes(inbox))
                .merge(puzzles::routes(Puzzles::new(
                    platform.clone(),
                    games.clone(),
                )))
                .merge(ratings::routes(&self.ratings))
                .merge(lobby::routes(&self.lobby))
                .merge(tournaments::routes(&self.tournaments))
                .merge(moderation::routes(&self.moderation))
                .route_layer(admit),
            other: games::socket_route(games)
                .merge(inbox::socket_route(inbox))
                .merge(operations::probes(platform))
                .merge(metrics),
            room_page: games::room_page(games),
        };
        http::router(routes, &flags.allowed_origins)
    }

    /// Limits and histograms would otherwise grow for ever. It also keeps the jobs' gauges fresh.
    pub(super) async fn keep_tidy(self) {
        loop {
            sleep(TIDY_EVERY).await;
            self.platform.limits.tidy();
            self.platform.metrics.tidy();
            self.players.tidy();
            self.games.tidy();
            self.inbox.tidy();
            self.lobby.tidy();
            self.tournaments.tidy();
            self.moderation.tidy();
            // In an outage the gauges keep their last values.
            if !self.platform.db.health.is_down() {
                let _ = self.platform.jobs.measure().await;
            }
        }
    }
}
