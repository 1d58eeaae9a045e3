//! The flags of `kingsboard bench`.

use std::time::Duration;

use clap::{Args, ValueEnum, builder::FalseyValueParser, value_parser};
use reqwest::Url;

use crate::rules::{Rules, Variant};

const LONGEST_S: f64 = 86_400.0;

#[derive(Args)]
pub(crate) struct Bench {
    /// The game, such as encircle or koningsbord
    #[arg(
        long,
        env = "KINGSBOARD_VARIANT",
        value_name = "V",
        default_value = "encircle"
    )]
    variant: Variant,
    /// Its options, as a JSON object
    #[arg(
        long,
        env = "KINGSBOARD_OPTIONS",
        value_name = "JSON",
        default_value = "{}"
    )]
    options: String,
    /// Games played at once
    #[arg(long, env = "KINGSBOARD_GAMES", value_name = "N", default_value_t = 1000,
        value_parser = value_parser!(u32).range(1..))]
    pub(super) games: u32,
    /// Seconds from one move of a game to the next; with 0, as soon as both players have the last
    #[arg(long, env = "KINGSBOARD_PACE", value_name = "S", default_value = "0", value_parser = seconds)]
    pub(super) pace: Duration,
    /// Spectators at each game
    #[arg(
        long,
        env = "KINGSBOARD_SPECTATORS",
        value_name = "N",
        default_value_t = 0
    )]
    pub(super) spectators: u32,
    /// Seconds of play to measure; opening, closing and checking games come on top
    #[arg(long, env = "KINGSBOARD_DURATION", value_name = "S", default_value = "10",
        value_parser = some_seconds)]
    pub(super) duration: Duration,
    /// Games alongside in which the computer is kept thinking; their moves are not timed
    #[arg(
        long,
        env = "KINGSBOARD_COMPUTER_GAMES",
        value_name = "N",
        default_value_t = 0
    )]
    pub(super) computer_games: u32,
    /// The computer's level in those games
    #[arg(long, env = "KINGSBOARD_LEVEL", value_name = "1-5", default_value_t = 5,
        value_parser = value_parser!(u8).range(1..=5))]
    pub(super) level: u8,
    /// Play an evening's mix: two accounts for each of --games, each with a player's socket, seek
    /// rated games. One in 25 plays a tournament instead, and one game in 10 is watched
    #[arg(long, env = "KINGSBOARD_EVENING", value_parser = FalseyValueParser::new(),
        conflicts_with_all = ["options", "spectators", "computer_games"])]
    pub(super) evening: bool,
    /// A running server of yours, started with --no-rate-limit. The games stay in its database.
    /// Without this flag a server is started for the run
    #[arg(long, env = "KINGSBOARD_URL", value_name = "URL", value_parser = server_url)]
    pub(super) url: Option<Url>,
    /// The database for the server that is started; the games stay in it. By default a temporary
    /// SQLite file, whatever DATABASE_URL says
    #[arg(
        long,
        env = "KINGSBOARD_DATABASE",
        value_name = "URL",
        conflicts_with = "url",
        hide_env_values = true
    )]
    pub(super) database: Option<String>,
    /// The form of the results
    #[arg(
        long,
        env = "KINGSBOARD_FORMAT",
        value_name = "FORMAT",
        default_value = "table"
    )]
    pub(super) format: Format,
    /// Write games straight to an empty database. It serves our own benchmarks, and may change
    #[arg(long, hide = true, requires = "database")]
    pub(super) store_alone: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Format {
    Table,
    Json,
}

impl Bench {
    pub(super) fn rules(&self) -> Result<Rules, Box<dyn std::error::Error>> {
        let options = serde_json::from_str(&self.options)
            .map_err(|why| format!("--options is not JSON: {why}"))?;
        Ok(Rules::new(self.variant, &options)?)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.parse().ok().filter(|s| (0.0..=LONGEST_S).contains(s));
    let duration = number.map(Duration::from_secs_f64);
    duration.ok_or("write a number of seconds up to 86400, as in 5 or 0.25")
}

fn some_seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = Some(seconds(text)?).filter(|duration| !duration.is_zero());
    duration.ok_or("it must be more than 0")
}

fn server_url(text: &str) -> Result<Url, &'static str> {
    let plain = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && (url.query(), url.fragment(), url.password()) == (None, None, None)
            && url.username().is_empty()
    };
    let url = text.parse().ok().filter(plain);
    url.ok_or("write the server's address, as in http://127.0.0.1:8080")
}
