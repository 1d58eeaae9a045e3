//! What a push says. The server words it, so that the service worker needs none of the client's files.

use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::games::{Alert, AlertKind};
use crate::players::Player;

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Language {
    #[default]
    En,
    Nl,
}

impl Language {
    pub(super) fn code(self) -> &'static str {
        self.pick("en", "nl")
    }

    pub(super) fn from_code(code: &str) -> Self {
        if code == "nl" { Self::Nl } else { Self::En }
    }

    fn pick<T>(self, english: T, dutch: T) -> T {
        match self {
            Self::En => english,
            Self::Nl => dutch,
        }
    }
}

pub(super) fn notice(alert: &Alert, opponent: Option<&Player>, language: Language) -> Value {
    let (game, who) = (alert.variant.name(), name(opponent, language));
    let against = format!("{game} {} {who}", language.pick("against", "tegen"));
    let (kind, title, body) = match alert.kind {
        AlertKind::Invited => (
            "invited",
            language.pick("An invitation", "Een uitnodiging"),
            language.pick(
                format!("{who} invites you to a game of {game}"),
                format!("{who} nodigt je uit voor een partij {game}"),
            ),
        ),
        AlertKind::Declined => (
            "declined",
            language.pick("Invitation declined", "Uitnodiging afgeslagen"),
            language.pick(
                format!("{who} declined your invitation to a game of {game}"),
                format!("{who} heeft je uitnodiging voor een partij {game} afgeslagen"),
            ),
        ),
        AlertKind::Started => {
            let title = language.pick("Your game has begun", "Je partij is begonnen");
            ("started", title, against)
        }
        AlertKind::Turn => (
            "turn",
            language.pick("Your turn", "Jij bent aan zet"),
            against,
        ),
        AlertKind::ClockLow { left_ms } => {
            let left = span(left_ms, language);
            (
                "clock_low",
                language.pick("Your time is running out", "Je tijd raakt op"),
                language.pick(
                    format!("{against}: {left} left"),
                    format!("{against}: nog {left}"),
                ),
            )
        }
    };
    let page = match alert.kind {
        AlertKind::Invited | AlertKind::Declined => "r",
        _ => "g",
    };
    let (id, lang) = (alert.game, language.code());
    json!({"type": kind, "id": id, "title": title, "body": body, "lang": lang, "url": format!("/{page}/{id}")})
}

/// A notice has no room for the page's mark of an account, and a guest can take any name. So it is the
/// guest who is marked.
fn name(player: Option<&Player>, language: Language) -> String {
    match player {
        Some(Player {
            username: Some(username),
            ..
        }) => username.clone(),
        Some(player) if player.id.level().is_some() => player.name.clone(),
        Some(Player { name, .. }) if !name.is_empty() => {
            format!("{name} ({})", language.pick("guest", "gast"))
        }
        _ => language.pick("a guest", "een gast").to_owned(),
    }
}

/// In the largest unit of which it has two, to the nearest.
fn span(ms: u64, language: Language) -> String {
    let (unit_ms, unit) = match ms {
        7_200_000.. => (3_600_000, language.pick("hours", "uur")),
        120_000.. => (60_000, language.pick("minutes", "minuten")),
        _ => (1000, "s"),
    };
    format!("{} {unit}", (ms + unit_ms / 2) / unit_ms)
}
