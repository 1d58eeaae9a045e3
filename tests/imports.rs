//! Holds the source to the direction of imports that `docs/architecture.md` gives.
#![expect(
    clippy::unwrap_used,
    reason = "a test's helper fails the test by panicking"
)]

use std::{
    fs,
    path::{Path, PathBuf},
};

/// A module may use only those that come after it.
const FROM_THE_TOP: &str = "
    main lib unstable cli bench server
    moderation tournaments lobby puzzles inbox profiles ratings games players
    platform http jobs bus node db metrics threads random clock code
    record computer rules";

/// What has no I/O, time or chance, and the little that it may use besides others on this list.
const PURE: [&str; 10] = [
    "tournaments/model",
    "lobby/model",
    "ratings/model",
    "code",
    "puzzles/model",
    "games/model",
    "players/model",
    "record",
    "computer",
    "rules",
];
const FOR_THE_PURE: [&str; 7] = [
    "clock", "code", "games", "players", "record", "computer", "rules",
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// The first name of each path that begins with `crate::`, also in `crate::{a, b::c}`.
fn imports(source: &str) -> Vec<String> {
    let first_name = |path: &str| {
        let name = path
            .trim_start()
            .chars()
            .take_while(|c| c.is_alphanumeric() || *c == '_');
        name.collect::<String>()
    };
    let mut names = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let Some(group) = rest.strip_prefix('{') else {
            names.push(first_name(rest));
            continue;
        };
        names.push(first_name(group));
        let mut depth = 0;
        for (index, c) in group.char_indices() {
            match c {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 => names.push(first_name(&group[index + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// What is wrong with the file at `path`, which is relative to `src/`.
fn faults(path: &str, source: &str) -> Vec<String> {
    let rank = |module: &str| {
        FROM_THE_TOP
            .split_whitespace()
            .position(|known| known == module)
    };
    let module = path.split(['/', '.']).next().unwrap();
    let Some(own) = rank(module) else {
        return vec![format!("{module} has no place in the order")];
    };
    let is_test = path.contains("/tests/") || path.ends_with("fixtures.rs");
    let is_pure = !is_test && PURE.iter().any(|pure| path.starts_with(pure));
    let is_wrong = |used: &String| {
        rank(used).is_none_or(|rank| rank < own) || (is_pure && !FOR_THE_PURE.contains(&&**used))
    };
    let mut wrong: Vec<_> = imports(source).into_iter().filter(is_wrong).collect();
    // These would get round the check.
    let above_the_module = "super::".repeat(path.trim_end_matches("/mod.rs").split('/').count());
    let impure = [
        "tokio",
        "sqlx",
        "axum",
        "rand::random",
        "rand::rng(",
        "::now()",
    ]
    .into_iter()
    .filter(|_| is_pure);
    let banned = ["#[path", &above_the_module].into_iter().chain(impure);
    let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    wrong.extend(
        banned
            .filter(|word| product.contains(word))
            .map(str::to_owned),
    );
    wrong
        .iter()
        .map(|used| format!("{path} uses {used}"))
        .collect()
}

#[test]
fn imports_point_down() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for file in files(&root) {
        let path = file
            .strip_prefix(&root)
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/");
        found.extend(faults(&path, &fs::read_to_string(&file).unwrap()));
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn an_import_that_points_up_is_found_however_it_is_written() {
    for (path, source) in [
        ("db/sql.rs", "use crate::games::Games;"),
        ("db/sql.rs", "use crate::{clock::{Now, Tick}, http};"),
        ("db/sql.rs", "use super::super::http;"),
        ("db/mod.rs", "use super::http;"),
        ("games/model/play.rs", "use crate::db;"),
        ("rules/board.rs", "tokio::spawn(work)"),
        ("new_feature/mod.rs", ""),
    ] {
        assert_eq!(faults(path, source).len(), 1, "{path}: {source}");
    }
}
