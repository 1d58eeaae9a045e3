//! The table of tafl games, and the options that change a row.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::rules::options::{Given, number_in};
use crate::rules::{InvalidSetup, Side};

/// All that sets one tafl game apart from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Row {
    pub(crate) start: Start,
    pub(crate) first_side: Side,
    pub(crate) goal: Goal,
    pub(crate) lines: Lines,
    pub(crate) cross_throne: bool,
    pub(crate) king_only_corners: bool,
    pub(crate) hostile_edge: bool,
    pub(crate) king_capture: KingCapture,
    pub(crate) hostile_throne: bool,
    pub(crate) shieldwall: bool,
    pub(crate) exit_fort: bool,
    pub(crate) ring: bool,
    pub(crate) repetition: Repetition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Start {
    Hnefatafl,
    Brandubh,
    Tablut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// Koningsbord's corners, which capture nothing.
    Door,
    /// Corners that help to capture while they are empty.
    Corner,
    Edge,
}

/// Only the first two can be asked for, as Koningsbord's `king_capture`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum KingCapture {
    Three,
    Surround,
    #[serde(skip_deserializing)]
    Strong,
    #[serde(skip_deserializing)]
    StrongOnThrone,
    #[serde(skip_deserializing)]
    StrongNearThrone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Repetition {
    Draw,
    WhiteLoses,
    Ignore,
}

/// Bit `n` is set if a line runs after the `n`th file and rank, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lines(u16);

impl Lines {
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        (1..=10).filter(move |line| self.0 & (1 << line) != 0)
    }

    fn parse(value: &Value) -> Option<Lines> {
        let add = |lines: u16, line| Some(lines | (1 << number_in(line, &(1..=10))?));
        value.as_array()?.iter().try_fold(0, add).map(Lines)
    }
}

impl Start {
    pub(crate) const fn size(self) -> u8 {
        match self {
            Start::Hnefatafl => 11,
            Start::Brandubh => 7,
            Start::Tablut => 9,
        }
    }

    pub(super) const fn position(self) -> &'static str {
        match self {
            Start::Hnefatafl => {
                "3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3 b"
            }
            Start::Brandubh => "3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3 b",
            Start::Tablut => "3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3 b",
        }
    }
}

impl Row {
    pub(in crate::rules) const KONINGSBORD: Row = Row {
        goal: Goal::Door,
        lines: Lines((1 << 3) | (1 << 8)),
        cross_throne: false,
        king_only_corners: false,
        hostile_edge: true,
        king_capture: KingCapture::Three,
        hostile_throne: false,
        ring: false,
        ..Row::FETLAR
    };

    pub(in crate::rules) const FETLAR: Row = Row {
        start: Start::Hnefatafl,
        first_side: Side::Black,
        goal: Goal::Corner,
        lines: Lines(0),
        cross_throne: true,
        king_only_corners: true,
        hostile_edge: false,
        king_capture: KingCapture::Strong,
        hostile_throne: true,
        shieldwall: false,
        exit_fort: false,
        ring: true,
        repetition: Repetition::Draw,
    };

    pub(in crate::rules) const COPENHAGEN: Row = Row {
        shieldwall: true,
        exit_fort: true,
        repetition: Repetition::WhiteLoses,
        ..Row::FETLAR
    };

    pub(in crate::rules) const BRANDUBH: Row = Row {
        start: Start::Brandubh,
        king_capture: KingCapture::StrongOnThrone,
        repetition: Repetition::WhiteLoses,
        ..Row::FETLAR
    };

    pub(in crate::rules) const TABLUT: Row = Row {
        start: Start::Tablut,
        goal: Goal::Edge,
        king_only_corners: false,
        king_capture: KingCapture::StrongNearThrone,
        repetition: Repetition::WhiteLoses,
        ..Row::FETLAR
    };

    pub(in crate::rules) fn read_koningsbord(
        &mut self,
        given: &mut Given,
    ) -> Result<(), InvalidSetup> {
        let expected = "a list of whole numbers from 1 to 10, like [3, 8]";
        given.read("lines", &mut self.lines, Lines::parse, expected)?;
        given.flag("hostile_edge", &mut self.hostile_edge)?;
        given.flag("cross_throne", &mut self.cross_throne)?;
        given.flag("king_only_doors", &mut self.king_only_corners)?;
        given.word(
            "king_capture",
            &mut self.king_capture,
            r#""three" or "surround""#,
        )
    }

    pub(in crate::rules) fn koningsbord_options(self) -> Value {
        json!({
            "lines": self.lines.iter().collect::<Vec<_>>(),
            "hostile_edge": self.hostile_edge,
            "cross_throne": self.cross_throne,
            "king_only_doors": self.king_only_corners,
            "king_capture": self.king_capture,
        })
    }

    pub(in crate::rules) fn read_relative(
        &mut self,
        given: &mut Given,
    ) -> Result<(), InvalidSetup> {
        given.word(
            "repetition",
            &mut self.repetition,
            r#""draw", "white_loses" or "ignore""#,
        )?;
        given.word("first_side", &mut self.first_side, r#""black" or "white""#)
    }

    pub(in crate::rules) fn relative_options(self) -> Value {
        json!({ "repetition": self.repetition, "first_side": self.first_side })
    }
}
