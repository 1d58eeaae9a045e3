//! Why a record can't be read or written.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::opentafl::Rule;
use crate::rules::{Board, IllegalMove, Side, Variant};

/// The most characters of a record that a message repeats.
const QUOTE_LIMIT: usize = 48;

/// What is wrong with a record. Its name and fields are public, as a refusal's reason and values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Fault {
    #[error(
        "this is no plain text, but perhaps a Word or Excel file, rich text or a PDF; save it as UTF-8, or paste its moves"
    )]
    NotText,
    #[error(
        "line {line} is not a game as our own export writes it in JSON; export the games again"
    )]
    NotOurJson { line: usize },
    #[error(
        "the record holds no moves; write them like 1. d1-d3 f4-f3, outside sentences and brackets"
    )]
    NoMoves,
    #[error("the text holds several games; import one at a time, or all with many=true")]
    SeveralGames,
    #[error("one import takes at most {most} games; cut the text before game {}, and import each part", most + 1)]
    TooManyGames { most: usize },
    #[error(
        "one import takes at most {most} lines; cut the text between two games, and import each part"
    )]
    TooManyLines { most: usize },

    #[error(
        "the record doesn't say which game it is; choose the game, or put its name on a line above the moves: {}",
        games()
    )]
    GameNotNamed,
    #[error("the record names both {} and {}; keep only the game that was played", game.name(), other.name())]
    TwoGamesNamed { game: Variant, other: Variant },
    #[error("the record says that it is {}, but the game chosen is {}; choose none, or correct the record", game.name(), chosen.name())]
    NotTheChosenGame { game: Variant, chosen: Variant },
    #[error("`{name}` seems to name other rules than ours; if it is our game, write only its name")]
    OtherGame { name: String },
    #[error("the record's rules are not ours: {rule} {}; to try its moves all the same, put that name in place of the rules tag", game.name())]
    OtherRules { game: Variant, rule: Rule },
    #[error("the record is of a {size}x{size} board, but {} is played on {ours}x{ours}; check which game it is", game.name())]
    OtherSize { size: u32, game: Variant, ours: u8 },
    #[error("the options `{options}` are not a JSON object; write them as {{\"name\": value}}")]
    OptionsNotJson { options: String },
    #[error("the record's options are invalid: {cause}")]
    BadOptions { cause: String },
    #[error("the record's start position is invalid: {cause}")]
    BadStart { cause: String },

    #[error(
        "this is half a move, or a mistyped one; a move names two squares, as in d1-d3, and a remark goes in {{braces}}"
    )]
    HalfAMove,
    #[error(
        "these moves stand among words, so they may not have been played; put the words in {{braces}} if they were, or else the whole line"
    )]
    MovesAmongWords,
    #[error("this bracket is never closed, and would hide what follows; close it")]
    UnclosedBracket,
    #[error(
        "its number is {number} where {due} is due; add the missing moves, or correct the numbers"
    )]
    WrongNumber { number: u32, due: i64 },
    #[error(
        "the defenders move here, but the attackers begin; if the columns stand in the other order, put the attackers' first, and if the defenders began, add the line Options: {{\"first_side\": \"white\"}}"
    )]
    WhiteFirst,
    #[error(
        "another game seems to begin here; if the text holds several games, begin each on a new line and number its moves from 1"
    )]
    StartsAgain,
    #[error(
        "the moves below this line may be another game or a variation; write Game 2 here if they are another game, put them in {{braces}} if they weren't played, or else remove this line"
    )]
    UnclearHeading,
    #[error(
        "this may belong to the game above it or to the game below; put a line such as Game 2 where the next game begins"
    )]
    BetweenGames,
    #[error(
        "this names the wrong side: here the attackers are black and the defenders white; if the record has them the other way round, write only Attackers and Defenders, in the result too"
    )]
    WrongSide,
    #[error("the game is already over; remove the moves after its end, or check which game it is")]
    MovesAfterEnd,
    #[error("a record holds at most 1,000 moves")]
    TooManyMoves,
    #[error("K marks the king, but the piece on {square} is a soldier")]
    NotAKing { square: String },
    #[error("by the rules of {} this move does not capture {square}", game.name())]
    NotCaptured { square: String, game: Variant },
    #[error("its x doesn't fit, for this move captures {}", if *count == 0 { "nothing".to_owned() } else { count.to_string() })]
    WrongCount { count: usize },

    #[error(
        "the record states two results, `{one}` and `{other}`; keep the right one (1-0 means that white won)"
    )]
    TwoResults { one: String, other: String },
    #[error(
        "the moves don't end the game, and `{result}` doesn't tell which side won; write White won, Black won or Draw, or remove it"
    )]
    UnclearResult { result: String },
    #[error(
        "`{result}` may be the result, or the end of the sentence above it; put an empty line before it if it is the result, or else join the two lines"
    )]
    ResultAmongWords { result: String },
    #[error(
        "the game ends in a repetition, which our rules judge otherwise than the record's result; correct the result, or the repetition option"
    )]
    RepetitionJudgedOtherwise,

    /// The rules have reasons of their own.
    #[error(transparent)]
    #[serde(untagged)]
    Illegal(
        #[from]
        #[serde(serialize_with = "rule_broken")]
        IllegalMove,
    ),
}

fn rule_broken<S: Serializer>(illegal: &IllegalMove, to: S) -> Result<S::Ok, S::Error> {
    illegal.reason().serialize(to)
}

fn games() -> String {
    let names: Vec<_> = Variant::ALL.iter().map(|game| game.name()).collect();
    names.join(", ")
}

/// A record that can't be imported. It serialises as the fault's reason and values, and its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{place}{}{fault}", if place.is_empty() { "" } else { ": " })]
pub(crate) struct BadRecord {
    #[serde(flatten)]
    fault: Box<Fault>,
    #[serde(flatten)]
    place_values: Map<String, Value>,
    #[serde(skip)]
    place: String,
    /// The number of moves before the bad one, if one move is at fault.
    #[serde(skip)]
    pub ply: Option<u32>,
}

impl From<Fault> for BadRecord {
    fn from(fault: Fault) -> Self {
        Self {
            fault: fault.into(),
            place_values: Map::new(),
            place: String::new(),
            ply: None,
        }
    }
}

impl BadRecord {
    /// Each place is given after those that lie within it.
    fn within(mut self, place: String, values: Value) -> Self {
        self.place = format!("{place}, {}", self.place)
            .trim_end_matches(", ")
            .to_owned();
        self.place_values
            .extend(values.as_object().cloned().unwrap_or_default());
        self
    }

    /// About the move after `ply` others, in the game of `board`.
    pub(super) fn at_move(mut self, board: &Board, ply: u32) -> Self {
        let is_white = (board.turn() == Side::White) == (board.ply() % 2 == ply % 2);
        let (the, by) = match (board.rules().variant(), is_white) {
            (Variant::Encircle, true) => ("", "white"),
            (Variant::Encircle, false) => ("", "black"),
            (_, true) => ("the ", "defenders"),
            (_, false) => ("the ", "attackers"),
        };
        self.ply = Some(ply);
        let number = ply / 2 + 1;
        let values = json!({ "move": number, "by": by });
        self.within(format!("move {number}, by {the}{by}"), values)
    }

    pub(super) fn on_line(self, line: usize, text: &str) -> Self {
        let text = quote(text);
        let values = json!({ "line": line, "text": text });
        self.within(format!("line {line}, `{text}`"), values)
    }

    pub(super) fn in_game(self, nth: usize, of: usize) -> Self {
        match of {
            1 => self,
            _ => self.within(format!("game {nth}"), json!({ "nth_game": nth })),
        }
    }
}

/// A game that OpenTafl would not play as we did.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Inexpressible {
    #[error("OpenTafl's otg format can't state the rules of {}; export this game as pgn", .0.name())]
    Rules(Variant),
    #[error(
        "this game goes on past a third repetition, where OpenTafl would end it; export it as pgn"
    )]
    Repetition,
}

/// A piece of the record, made short and harmless enough for a message or a terminal.
pub(super) fn quote(text: &str) -> String {
    let mut chars = text
        .trim()
        .chars()
        .map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(QUOTE_LIMIT).collect();
    start + if chars.next().is_some() { "…" } else { "" }
}
