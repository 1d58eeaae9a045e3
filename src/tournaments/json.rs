//! Tournaments in the public interface. The doc comments here become the OpenAPI document.

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::error::Refusal;
use super::model::{self, EarlyEnd, EntrantStatus, Format, Status};
use crate::clock::{DAY, Timestamp};
use crate::code::Code;
use crate::games::VariantName;
use crate::games::json::{ControlRequest, OptionsRequest, Setup, Visibility, points, settings};
use crate::games::model::millis;
use crate::http::{Problem, Time, word};
use crate::players::{Names, PlayerId, check_text, json::Player};
use crate::random;
use crate::rules::{SetupRequest, Variant};

const LONGEST_NAME: usize = 60;
/// The organiser's clock may be a little behind ours.
const JUST_PAST: Duration = Duration::from_secs(60);
/// Where white's share lies outside this, one game is no fair test.
const EVEN: RangeInclusive<f64> = 0.4..=0.6;

#[derive(Serialize, ToSchema)]
pub(super) struct Tournament {
    id: Uuid,
    /// Eight characters to read aloud.
    code: String,
    name: String,
    status: Status,
    format: Format,
    organiser: Player,
    #[serde(flatten)]
    setup: Setup,
    visibility: Visibility,
    games_per_pairing: u32,
    /// Null until it starts, unless the organiser chose it.
    #[schema(required)]
    rounds: Option<u32>,
    /// The last that has begun; 0 before the first.
    round: u32,
    pause_s: u32,
    /// Once it has started, when it did.
    #[schema(required)]
    starts_at: Option<Time>,
    /// How many have entered.
    players: u32,
    /// Until it starts by itself, or until the next round; null if neither is being waited for.
    #[schema(required)]
    next_round_in_ms: Option<u64>,
    takes_newcomers: bool,
    #[schema(required)]
    ended_early: Option<EarlyEnd>,
    /// How you stand in it; null if you have not entered.
    #[schema(required)]
    entry: Option<EntrantStatus>,
    /// Rises with every change to it, its standings or its pairings.
    version: u32,
    created_at: Time,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Standing {
    /// Those who are level on both figures share it.
    rank: u32,
    player: Player,
    points: f64,
    /// Sonneborn-Berger.
    tiebreak: f64,
    /// Whether `entry` is anything but `playing`.
    withdrawn: bool,
    entry: EntrantStatus,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Pairing {
    id: Uuid,
    round: u32,
    /// Two ids. The first has white in the first game, and the second is null for a bye.
    players: Vec<Option<Uuid>>,
    /// In a large round the last boards get their first game a second or two late.
    games: Vec<Uuid>,
    /// Null until all its games are counted.
    #[schema(required)]
    points: Option<Vec<f64>>,
    /// Whether the organiser set the points.
    corrected: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Club night", "format": "swiss", "variant": "brandubh", "time_control": {"initial_s": 300}})))]
pub(super) struct TournamentRequest {
    /// 1 to 60 characters.
    name: String,
    #[serde(deserialize_with = "word")]
    format: Format,
    #[schema(value_type = VariantName)]
    variant: Variant,
    time_control: ControlRequest,
    /// The id of one of the game's presets in `/variants`, in place of `options` and `start`.
    preset: Option<String>,
    #[schema(value_type = Option<OptionsRequest>)]
    options: Option<Value>,
    start: Option<String>,
    rated: Option<bool>,
    #[serde(default, deserialize_with = "word")]
    visibility: Option<Visibility>,
    /// By default 2, unless the setup is a preset that is measured as even.
    #[schema(minimum = 1, maximum = 2)]
    games_per_pairing: Option<u32>,
    /// For a Swiss. By default it follows from the number of players.
    #[schema(minimum = 1, maximum = 30)]
    rounds: Option<u32>,
    /// Between rounds; 30 by default.
    #[schema(maximum = 2592000)]
    pause_s: Option<u32>,
    /// Without it, the organiser starts it.
    #[schema(format = DateTime)]
    starts_at: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"points": [1, 0]})))]
pub(super) struct CorrectionRequest {
    /// For the pairing's two players, in their order.
    #[schema(min_items = 2, max_items = 2)]
    points: Vec<f64>,
}

impl Tournament {
    pub(super) fn new(t: &model::Tournament, entry: Option<EntrantStatus>, names: &Names) -> Self {
        let next = t
            .next_round_at
            .or(t.starts_at.filter(|_| t.status == Status::Open));
        Self {
            id: t.id,
            code: t.code.to_string(),
            name: t.name.clone(),
            status: t.status,
            format: t.format,
            organiser: Player::named(t.organiser, names),
            setup: Setup::new(&t.settings),
            visibility: t.settings.visibility.into(),
            games_per_pairing: t.games_per_pairing,
            rounds: t.rounds,
            round: t.round,
            pause_s: t.pause_s,
            starts_at: t.starts_at.map(Time),
            players: t.players,
            next_round_in_ms: next.map(|at| millis(at.since(Timestamp::now()))),
            takes_newcomers: t.takes_newcomers(),
            ended_early: t.ended_early,
            entry,
            version: t.version,
            created_at: Time(t.created_at),
        }
    }
}

impl Standing {
    pub(super) fn new(row: &model::Standing, names: &Names) -> Self {
        Self {
            rank: row.rank,
            player: Player::named(row.entrant.player, names),
            points: points(row.points),
            tiebreak: points(row.tiebreak) / 2.0,
            withdrawn: !row.entrant.is_playing(),
            entry: row.entrant.status,
        }
    }
}

impl From<&model::Pairing> for Pairing {
    fn from(pairing: &model::Pairing) -> Self {
        Self {
            id: pairing.id,
            round: pairing.round,
            players: vec![Some(pairing.first.0), pairing.second.map(|player| player.0)],
            games: pairing.games.iter().map(|game| game.id.0).collect(),
            points: pairing.points.map(|halves| halves.map(points).into()),
            corrected: pairing.corrected,
        }
    }
}

impl TournamentRequest {
    pub(super) fn check(self, organiser: PlayerId) -> Result<model::Tournament, Problem> {
        let setup = SetupRequest {
            variant: self.variant,
            preset: self.preset.as_deref(),
            options: self.options.as_ref(),
            start: self.start.as_deref(),
        };
        let (settings, now) = (
            settings(&setup, Some(self.time_control), self.visibility, self.rated)?,
            Timestamp::now(),
        );
        if self.format == Format::RoundRobin && self.rounds.is_some() {
            return Err(Refusal::RoundsOfRoundRobin.into());
        }
        let start_time = |text: String| {
            let at = Timestamp(
                text.trim()
                    .parse::<jiff::Timestamp>()
                    .ok()?
                    .as_millisecond(),
            );
            (now - JUST_PAST..now + 366 * DAY)
                .contains(&at)
                .then_some(at)
        };
        let is_even = settings
            .preset()
            .is_some_and(|preset| EVEN.contains(&preset.white_score));
        Ok(model::Tournament {
            id: random::id(),
            code: Code::new(rand::random()),
            name: check_text("name", &self.name, LONGEST_NAME)?,
            organiser,
            format: self.format,
            settings,
            games_per_pairing: within("games_per_pairing", self.games_per_pairing, 1, 2)?
                .unwrap_or(if is_even { 1 } else { 2 }),
            pause_s: within("pause_s", self.pause_s, 0, 2_592_000)?.unwrap_or(30),
            created_at: now,
            starts_at: self
                .starts_at
                .map(|text| start_time(text).ok_or(Refusal::BadStart))
                .transpose()?,
            status: Status::Open,
            rounds: within("rounds", self.rounds, 1, 30)?,
            round: 0,
            next_round_at: None,
            next_boards_at: None,
            players: 0,
            ended_early: None,
            version: 0,
        })
    }
}

impl CorrectionRequest {
    /// In halves.
    pub(super) fn check(&self, games_per_pairing: u32) -> Result<[u32; 2], Refusal> {
        let halves =
            |given: f64| (0..=2 * games_per_pairing).find(|&halves| points(halves) == given);
        let both = match self.points[..] {
            [first, second] => halves(first).zip(halves(second)),
            _ => None,
        };
        both.map(Into::into).ok_or(Refusal::BadPoints {
            most: games_per_pairing,
        })
    }
}

fn within(
    field: &'static str,
    given: Option<u32>,
    least: u32,
    most: u32,
) -> Result<Option<u32>, Refusal> {
    match given {
        Some(number) if !(least..=most).contains(&number) => {
            Err(Refusal::OutOfRange { field, least, most })
        }
        _ => Ok(given),
    }
}
