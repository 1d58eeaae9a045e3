//! OpenTafl's statement of rules, such as `dim:11 sw:s efe:y start:/…/`, in both directions.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Fault, Inexpressible, RecordedMove, Verdict};
use crate::rules::{Board, Ending, Move, Rules, Side, Variant};

/// The games that it can state, by the words in which they differ from its defaults.
const GAMES: [(Variant, &str); 3] = [
    (Variant::Copenhagen, "dim:11 sw:s efe:y"),
    (Variant::Fetlar, "dim:11"),
    (Variant::Tablut, "dim:9 esc:e ks:c cor:"),
];

/// Its defaults. Lists of pieces hold only those that we have: `t`, `T` and `K`.
const DEFAULTS: &str = "dim: ks:s esc:c surf:y ka:y sw:n swf:y efe:n linc:n ber:n spd:-1 \
    cor:default cen:default afor: dfor: corh:tTK corp:K cors:K corre:tTK \
    cenh: cenhe:tTK cenp:tTK cens:K cenre:tTK";

/// How a record's rules differ from the nearest game of ours, whose name follows the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rule {
    #[error("its board has another size than that of")]
    Size,
    #[error("here two soldiers capture the king anywhere, and they don't in our")]
    WeakKing,
    #[error("here the king is captured in another way than in our")]
    KingCapture,
    #[error("here the king escapes in another way than in our")]
    Escape,
    #[error("here the throne or the corners work in another way than in our")]
    Squares,
    #[error("here pieces move, capture or win in another way than in our")]
    Play,
}

/// What a statement of rules comes to.
pub(super) struct Stated {
    pub variant: Variant,
    pub first: Option<Side>,
    /// The ranks between slashes, the top one first.
    pub start: Option<String>,
    /// What a third repetition does, its `tfr`. OpenTafl goes by who is then to move, not by colour:
    /// `w` if that side wins, `l` if it loses. It reads all else as a draw, even its own `i`.
    repetition: Option<String>,
}

impl Stated {
    /// Puts in our `repetition` option, where one of ours is a true counterpart.
    pub fn settle_repetition(
        &self,
        options: &mut Map<String, Value>,
        saved_by_opentafl: bool,
        played_here: bool,
    ) {
        // It keeps a tag of our options when it saves, but has judged the game by its own rule.
        if saved_by_opentafl {
            options.remove("repetition");
        }
        let ours = match self.repetition.as_deref() {
            Some("d") => "draw",
            // It leaves out what is its default.
            None if saved_by_opentafl => "draw",
            // Our exports without a tag of options mean this by it.
            Some("w") if played_here && !saved_by_opentafl => "white_loses",
            _ => "ignore",
        };
        options.entry("repetition").or_insert(ours.into());
    }

    /// The result by OpenTafl's rule, if the last move is the first to repeat for a third time.
    pub fn judge_repetition(&self, start: &Board, moves: &[RecordedMove]) -> Option<Verdict> {
        let played = moves.iter().map(|made| made.r#move);
        let end = first_repetition(self.variant, &start.position(), played);
        let end = end.filter(|end| end.ply() as usize == moves.len())?;
        match self.repetition.as_deref()? {
            "w" => Some(Verdict::recorded(Some(end.turn()))),
            "l" => Some(Verdict::recorded(Some(end.turn().other()))),
            _ => None,
        }
    }
}

/// The board when a position first occurs for the third time.
fn first_repetition(
    game: Variant,
    start: &str,
    mut moves: impl Iterator<Item = Move>,
) -> Option<Board> {
    let rules = Rules::new(game, &json!({ "repetition": "draw" })).ok()?;
    let mut board = Board::from_position(rules, start).ok()?;
    moves.find(|&r#move| board.play(r#move).is_err() || board.outcome().is_some());
    (board.outcome()?.reason == Ending::Repetition).then_some(board)
}

/// Whether OpenTafl can be told to play these moves to the same end.
pub(crate) fn fits_otg(rules: Rules, start: &str, moves: impl Iterator<Item = Move>) -> bool {
    GAMES.iter().any(|(game, _)| *game == rules.variant())
        && (rules.options()["repetition"] != "ignore"
            || first_repetition(rules.variant(), start, moves).is_none())
}

/// The statement of rules and start under which OpenTafl plays these moves to the same end.
pub(super) fn state(start: &Board, moves: &[RecordedMove]) -> Result<String, Inexpressible> {
    let variant = start.rules().variant();
    let game = GAMES.iter().find(|(game, _)| *game == variant);
    let (_, words) = game.ok_or(Inexpressible::Rules(variant))?;
    let (size, differences) = words.split_at(words.find(' ').unwrap_or(words.len()));
    let played = moves.iter().map(|made| made.r#move);
    let repeated = first_repetition(variant, &start.position(), played).map(|end| end.turn());
    let repetition = match (start.rules().options()["repetition"].as_str(), repeated) {
        (Some("draw"), _) => 'd',
        (Some("ignore"), None) => 'i',
        (Some("ignore"), Some(_)) => return Err(Inexpressible::Repetition),
        (_, Some(Side::White)) => 'l',
        _ => 'w',
    };
    let first = if start.turn() == Side::Black {
        'y'
    } else {
        'n'
    };
    let (name, position) = (variant.name(), start.position());
    let ranks = position.split(' ').next().unwrap_or_default();
    Ok(format!(
        "{size} name:{name} atkf:{first} tfr:{repetition}{differences} starti:/{ranks}/"
    ))
}

/// Finds our game by the rules themselves: `name` is free text, and OpenTafl's own Brandubh and
/// Tablut are not ours.
pub(super) fn understand(text: &str) -> Result<Stated, Fault> {
    let (mut first, mut start, mut repetition, mut rules) = (None, None, None, Vec::new());
    for (key, value) in words(text) {
        match (key.as_str(), value) {
            // Jumps and fortresses matter only with pieces and squares that would be refused.
            ("name" | "nj" | "cj" | "kj" | "mj" | "gj", _) => {}
            (key, _) if key.len() > 4 && (key.starts_with("afor") || key.starts_with("dfor")) => {}
            ("start", _) => start = Some(top_first(value)),
            ("starti", _) => start = Some(value.trim_matches('/').to_owned()),
            ("atkf", "y") => first = Some(Side::Black),
            ("atkf", "n") => first = Some(Side::White),
            ("tfr", _) => repetition = Some(value.to_owned()),
            _ => rules.push((key, value)),
        }
    }
    let compared = GAMES.map(|(variant, game)| (variant, differences(game, &rules)));
    let nearest = compared
        .into_iter()
        .min_by_key(|(_, keys)| (keys.contains(&"dim".into()), keys.len()));
    let (game, keys) = match nearest {
        Some(nearest) if value_of(&rules, "dim") != Some("7") => nearest,
        // None of its kings is our Brandubh's, who is strong on the throne alone.
        _ => (Variant::Brandubh, vec!["ks".into()]),
    };
    let rule = match keys.first().map(String::as_str) {
        None => {
            return Ok(Stated {
                variant: game,
                first,
                start,
                repetition,
            });
        }
        Some("dim") => Rule::Size,
        Some("ks") if matches!(value_of(&rules, "ks"), Some("w" | "n")) => Rule::WeakKing,
        Some("ks" | "linc") => Rule::KingCapture,
        Some("esc" | "efe") => Rule::Escape,
        Some(key) if key.starts_with("cor") || key.starts_with("cen") => Rule::Squares,
        Some(_) => Rule::Play,
    };
    Err(Fault::OtherRules { game, rule })
}

/// OpenTafl's positions list rank 1 first.
pub(super) fn top_first(position: &str) -> String {
    position
        .trim_matches('/')
        .rsplit('/')
        .collect::<Vec<_>>()
        .join("/")
}

fn words(text: &str) -> impl Iterator<Item = (String, &str)> {
    let pairs = text
        .split_whitespace()
        .filter_map(|word| word.split_once(':'));
    pairs.map(|(key, value)| (key.to_ascii_lowercase(), value))
}

/// The keys, stated or left to their default, in which `rules` depart from `game`.
fn differences(game: &str, rules: &[(String, &str)]) -> Vec<String> {
    let (defaults, game): (Vec<_>, Vec<_>) = (words(DEFAULTS).collect(), words(game).collect());
    let size = value_of(&game, "dim").and_then(|size| size.parse().ok());
    let no_corners = value_of(&game, "cor") == Some("");
    let differing = defaults.iter().filter(|(key, default)| {
        let stated = plain(
            key,
            value_of(rules, key).unwrap_or(default),
            size.unwrap_or(0),
        );
        let moot = no_corners && key.len() > 3 && key.starts_with("cor");
        !moot && stated != value_of(&game, key).unwrap_or(default)
    });
    let unknown = rules
        .iter()
        .filter(|(key, _)| value_of(&defaults, key).is_none());
    differing
        .chain(unknown)
        .map(|(key, _)| key.clone())
        .collect()
}

fn value_of<'a>(words: &[(String, &'a str)], key: &str) -> Option<&'a str> {
    words
        .iter()
        .rfind(|(word, _)| word == key)
        .map(|(_, value)| *value)
}

/// The one spelling of a value that has several.
fn plain(key: &str, value: &str, size: u8) -> String {
    let lists = |squares: &[(u8, u8)]| {
        let listed: Vec<_> = value
            .split(',')
            .filter(|square| !square.is_empty())
            .collect();
        let name = |&(file, rank): &(u8, u8)| format!("{}{}", char::from(b'a' + file), rank + 1);
        listed.len() == squares.len() && squares.iter().all(|s| listed.contains(&name(s).as_str()))
    };
    let last = size.saturating_sub(1);
    match key {
        "ks" if value == "y" => "s".into(),
        "cor" if lists(&[(0, 0), (0, last), (last, 0), (last, last)]) => "default".into(),
        "cen" if lists(&[(last / 2, last / 2)]) => "default".into(),
        // The king on his throne captures attackers whether or not the throne does.
        "cenh" => value.matches('T').collect(),
        _ if key.len() > 3 && (key.starts_with("cor") || key.starts_with("cen")) => "tTK"
            .chars()
            .filter(|&piece| value.contains(piece))
            .collect(),
        _ => value.into(),
    }
}
