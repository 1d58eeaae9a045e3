//! The server's flags.

use std::{ffi::OsString, net::IpAddr, time::Duration};

use axum::http::{HeaderValue, Uri};
use clap::{Args, Parser, builder::FalseyValueParser, value_parser};
use ipnet::IpNet;

use super::StartError;
use crate::bus::NatsConfig;
use crate::games::chat::ChatMode;
use crate::games::model::Timeouts;
use crate::inbox::PushConfig;

/// How to run a [`Server`](super::Server).
#[derive(Clone)]
pub struct Config(pub(crate) Flags);

impl Config {
    /// Reads the flags of `kingsboard serve`. What they leave out comes from the environment, as it
    /// does for the program.
    ///
    /// # Errors
    /// If a flag is unknown or has a wrong value.
    pub fn from_flags(
        flags: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Result<Self, StartError> {
        let words = ["serve".into()]
            .into_iter()
            .chain(flags.into_iter().map(Into::into));
        Ok(Self(
            Flags::try_parse_from(words).map_err(super::Cause::Flags)?,
        ))
    }
}

#[derive(Clone, Args)]
pub(crate) struct DatabaseFlag {
    /// sqlite://PATH, postgres://… or postgresql://…
    #[arg(
        long,
        env = "DATABASE_URL",
        value_name = "URL",
        default_value = "sqlite://kingsboard.db",
        hide_env_values = true
    )]
    pub(crate) database: String,
}

#[derive(Clone, Parser)]
pub(crate) struct Flags {
    /// The address and port to listen on; port 0 takes any free one
    #[arg(
        long,
        env = "KINGSBOARD_LISTEN",
        value_name = "ADDR",
        default_value = "127.0.0.1:8080"
    )]
    pub(super) listen: String,
    #[command(flatten)]
    pub(crate) database: DatabaseFlag,
    /// Lift the rate limits and the caps for each player and address, for load tests
    #[arg(long, env = "KINGSBOARD_NO_RATE_LIMIT", value_parser = FalseyValueParser::new())]
    pub(super) no_rate_limit: bool,
    /// Seconds for a side's first move with a live clock: in a public game, a tournament or a match's second game
    #[arg(long, env = "KINGSBOARD_FIRST_MOVE_TIMEOUT", value_name = "S", default_value_t = 60,
        value_parser = value_parser!(u32).range(1..))]
    first_move_timeout: u32,
    /// Seconds that the side to move may be away in a game with a clock, before the win can be claimed
    #[arg(long, env = "KINGSBOARD_ABSENCE_TIMEOUT", value_name = "S", default_value_t = 120,
        value_parser = value_parser!(u32).range(1..))]
    absence_timeout: u32,
    /// Seconds that a game with no socket stays in memory
    #[arg(
        long,
        env = "KINGSBOARD_RETIRE_AFTER",
        value_name = "S",
        default_value_t = 10
    )]
    pub(super) retire_after: u32,
    /// Let pages at this origin call the API, or with * any page; several with commas
    #[arg(long, env = "KINGSBOARD_ALLOWED_ORIGINS", value_name = "ORIGIN", value_delimiter = ',',
        value_parser = origin)]
    pub(super) allowed_origins: Vec<HeaderValue>,
    /// Believe X-Forwarded-For from this address or network; several with commas
    #[arg(long, env = "KINGSBOARD_TRUSTED_PROXIES", value_name = "CIDR", value_delimiter = ',',
        value_parser = network)]
    pub(super) trusted_proxies: Vec<IpNet>,
    /// Show nothing without a token, and let only the invited become players
    #[arg(long, env = "KINGSBOARD_CLOSED", value_parser = FalseyValueParser::new())]
    pub(super) closed: bool,
    /// What a game's players may say to each other
    #[arg(
        long,
        env = "KINGSBOARD_CHAT",
        value_name = "MODE",
        default_value = "free"
    )]
    pub(super) chat: ChatMode,
    #[command(flatten)]
    pub(super) push: PushConfig,
    #[command(flatten)]
    pub(super) cluster: NatsConfig,
}

impl Flags {
    pub(super) fn timeouts(&self) -> Timeouts {
        Timeouts {
            first_move: Duration::from_secs(self.first_move_timeout.into()),
            absence: Duration::from_secs(self.absence_timeout.into()),
        }
    }
}

fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_origin =
        |uri: Uri| uri.scheme().is_some() && uri.path_and_query().is_none_or(|p| p == "/");
    let valid = text == "*" || (!text.contains('*') && text.parse().is_ok_and(is_origin));
    let value = HeaderValue::try_from(text).ok().filter(|_| valid);
    value.ok_or("write an origin as https://example.org, with no path and no wildcard")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text
        .parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "write an address or a network, as in 127.0.0.1 or 192.0.2.0/24")
}
