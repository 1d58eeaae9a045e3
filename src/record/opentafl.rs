//! OpenTafl's statement of rules, such as `dim:11 sw:s efe:y start:/…/`, in both directions.

use serde_json::{Map, Value};

use super::error::{BadRecord, quote};
use crate::rules::{Board, Side, Variant};

/// The games that it can state, by the words in which they differ from its defaults.
const GAMES: [(Variant, &str); 3] = [
    (Variant::Copenhagen, "dim:11 sw:s efe:y"),
    (Variant::Fetlar, "dim:11"),
    (Variant::Tablut, "dim:9 esc:e ks:c cor:"),
];

/// Its defaults. Lists of pieces hold only those that we have: `t`, `T` and `K`.
const DEFAULTS: &str = "dim: esc:c surf:y ka:y ks:s sw:n swf:y efe:n linc:n ber:n spd:-1 \
    cor:default cen:default afor: dfor: corh:tTK corp:K cors:K corre:tTK \
    cenh: cenhe:tTK cenp:tTK cens:K cenre:tTK";

const REPETITIONS: [(&str, &str); 3] = [("d", "draw"), ("w", "white_loses"), ("i", "ignore")];

/// What a statement of rules comes to.
pub(super) struct Stated {
    pub variant: Variant,
    pub options: Map<String, Value>,
    /// The ranks between slashes, the top one first.
    pub start: Option<String>,
}

/// The statement of a game's rules and start, if there is one.
pub(super) fn state(start: &Board) -> Option<String> {
    let variant = start.rules().variant();
    let (_, words) = GAMES.iter().find(|(game, _)| *game == variant)?;
    let (size, differences) = words.split_at(words.find(' ').unwrap_or(words.len()));
    let options = start.rules().options();
    let (repetition, _) = REPETITIONS
        .iter()
        .find(|(_, ours)| options["repetition"] == *ours)?;
    let first = if start.turn() == Side::Black {
        'y'
    } else {
        'n'
    };
    let position = start.position();
    let ranks = position.split(' ').next()?;
    let name = variant.name().replace(' ', "_");
    Some(format!(
        "{size} name:{name} atkf:{first} tfr:{repetition}{differences} starti:/{ranks}/"
    ))
}

/// Finds our game by the rules themselves: `name` is free text, and OpenTafl's own Brandubh and
/// Tablut are not ours.
pub(super) fn understand(text: &str) -> Result<Stated, BadRecord> {
    let (mut options, mut start, mut rules) = (Map::new(), None, Vec::new());
    for (key, value) in words(text) {
        match (key.as_str(), value) {
            // Jumps and fortresses matter only with pieces and squares that would be refused.
            ("name" | "nj" | "cj" | "kj" | "mj" | "gj", _) => {}
            (key, _) if key.len() > 4 && (key.starts_with("afor") || key.starts_with("dfor")) => {}
            ("start", _) => start = Some(top_first(value)),
            ("starti", _) => start = Some(value.trim_matches('/').to_owned()),
            ("atkf", "y" | "n") => {
                let side = if value == "y" {
                    Side::Black
                } else {
                    Side::White
                };
                options.insert("first_side".into(), side.to_string().into());
            }
            ("tfr", _) if let Some((_, ours)) = REPETITIONS.iter().find(|(r, _)| *r == value) => {
                options.insert("repetition".into(), (*ours).into());
            }
            _ => rules.push((key, value)),
        }
    }
    let compared = GAMES.map(|(variant, game)| (variant, differences(game, &rules)));
    let nearest = compared.iter().min_by_key(|(_, differences)| {
        (
            differences.iter().any(|word| word.starts_with("dim:")),
            differences.len(),
        )
    });
    match nearest {
        Some((variant, differences)) if differences.is_empty() => Ok(Stated {
            variant: *variant,
            options,
            start,
        }),
        _ => Err(BadRecord::new(format!(
            "the record's rules are not those of any game here: they differ in {}; to try its \
             moves under our rules, remove the rules tag and give the variant",
            quote(
                &nearest
                    .map(|(_, words)| words.join(" "))
                    .unwrap_or_default()
            )
        ))),
    }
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

/// The words, stated or left to their default, in which `rules` depart from `game`.
fn differences(game: &str, rules: &[(String, &str)]) -> Vec<String> {
    let defaults: Vec<_> = words(DEFAULTS).collect();
    let game: Vec<_> = words(game).collect();
    let unknown = rules
        .iter()
        .filter(|(key, _)| value_of(&defaults, key).is_none());
    let mut found: Vec<_> = unknown
        .map(|(key, value)| format!("{key}:{value}"))
        .collect();
    let size = value_of(&game, "dim")
        .and_then(|size| size.parse().ok())
        .unwrap_or(0);
    let no_corners = value_of(&game, "cor") == Some("");
    for (key, default) in &defaults {
        let stated = value_of(rules, key).unwrap_or(default);
        let moot = no_corners && key.len() > 3 && key.starts_with("cor");
        if !moot && plain(key, stated, size) != value_of(&game, key).unwrap_or(default) {
            found.push(format!("{key}:{stated}"));
        }
    }
    found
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
