//! Setups that have a name, and the setup that a request asks for.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::setup::quoted;
use super::{Board, InvalidSetup, Rules, Variant};

/// Options and a start that go by a name.
///
/// Games are matched to presets by their setup, so a released preset's options and start never change.
#[derive(Debug)]
pub(crate) struct Preset {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) rules: Rules,
    pub(crate) start: String,
    /// White's share of the points when the computer plays itself; `docs/computer.md` has the method.
    pub(crate) white_score: f64,
}

/// Hnefatafl's start, with two attackers on each side moved off the edge, where they are easily captured.
const EVEN_START: &str =
    "3t1t1t3/3t1t1t3/11/tt3T3tt/4TTT4/tt1TTKTT1tt/4TTT4/tt3T3tt/11/3t1t1t3/3t1t1t3 b";

/// With no lines to slow the king, the attackers need to stand nearer the doors.
const CHILDREN_START: &str =
    "5t5/2t1ttt1t2/1t7t1/5T5/1t2TTT2t1/tt1TTKTT1tt/1t2TTT2t1/5T5/1t7t1/2t1ttt1t2/5t5 b";

/// Each variant's recommended preset comes before its others.
static TABLE: LazyLock<[Preset; 8]> = LazyLock::new(|| {
    let classic = |variant: Variant, white_score| Preset {
        id: "classic",
        name: "Classic",
        rules: variant.into(),
        start: Board::new(variant.into()).position(),
        white_score,
    };
    let no_lines = Rules::new(Variant::Koningsbord, &json!({"lines": []}));
    [
        classic(Variant::Encircle, 0.485),
        Preset {
            id: "even",
            name: "Even",
            rules: Variant::Koningsbord.into(),
            start: EVEN_START.into(),
            white_score: 0.4775,
        },
        Preset {
            id: "children",
            name: "For children",
            rules: no_lines.expect("Koningsbord may have no lines"),
            start: CHILDREN_START.into(),
            white_score: 0.5625,
        },
        classic(Variant::Koningsbord, 0.85),
        classic(Variant::Copenhagen, 0.63),
        classic(Variant::Fetlar, 0.61),
        classic(Variant::Brandubh, 0.6),
        classic(Variant::Tablut, 0.32),
    ]
});

impl Preset {
    /// A variant's presets, the recommended one first.
    pub(crate) fn of(variant: Variant) -> impl Iterator<Item = &'static Preset> {
        TABLE
            .iter()
            .filter(move |preset| preset.rules.variant() == variant)
    }

    pub(crate) fn named(variant: Variant, id: &str) -> Result<&'static Preset, InvalidSetup> {
        let found = Preset::of(variant).find(|preset| preset.id == id);
        found.ok_or_else(|| {
            let known: Vec<_> = Preset::of(variant).map(|preset| preset.id).collect();
            InvalidSetup::new(format!(
                "{} has no preset {}; it has {}",
                variant.name(),
                quoted(id),
                known.join(", ")
            ))
        })
    }

    /// `start` is spelled as [`Board::position`] spells it.
    pub(crate) fn matching(rules: Rules, start: &str) -> Option<&'static Preset> {
        TABLE
            .iter()
            .find(|preset| preset.rules == rules && preset.start == start)
    }

    pub(crate) fn board(&self) -> Board {
        Board::from_position(self.rules, &self.start).expect("a preset's start fits its rules")
    }
}

/// How any request names a setup: by a preset, or by options and a start, each with a default.
pub(crate) struct SetupRequest<'a> {
    pub(crate) variant: Variant,
    pub(crate) preset: Option<&'a str>,
    pub(crate) options: Option<&'a Value>,
    pub(crate) start: Option<&'a str>,
}

impl SetupRequest<'_> {
    pub(crate) fn board(&self) -> Result<Board, InvalidSetup> {
        if let Some(id) = self.preset {
            if self.options.is_some() || self.start.is_some() {
                return Err(InvalidSetup::new(
                    "a preset sets the options and the start, so give either preset, or options and start"
                        .into(),
                ));
            }
            return Ok(Preset::named(self.variant, id)?.board());
        }
        let rules = Rules::new(self.variant, self.options.unwrap_or(&Value::Null))?;
        match self.start {
            Some(start) => Board::from_position(rules, start),
            None => Ok(Board::new(rules)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_can_be_played_and_is_found_by_its_id_and_by_its_setup() {
        for preset in &*TABLE {
            let board = preset.board();
            assert_eq!(board.outcome(), None, "{preset:?}");
            let by_id = Preset::named(preset.rules.variant(), preset.id).unwrap();
            let by_setup = Preset::matching(board.rules(), &board.position()).unwrap();
            assert!(std::ptr::eq(by_id, preset), "{preset:?}");
            assert!(std::ptr::eq(by_setup, preset), "{preset:?}");
        }
    }

    #[test]
    fn every_preset_has_all_the_pieces_of_its_variant() {
        let pieces =
            |start: &str| ["K", "k", "T", "t", " b"].map(|piece| start.matches(piece).count());
        for preset in &*TABLE {
            let usual = Board::new(preset.rules).position();
            assert_eq!(pieces(&preset.start), pieces(&usual), "{preset:?}");
        }
    }
}
