//! The files of `migrations/`, embedded in the binary.
//!
//! sqlx's macro would do the same, but it compiles sqlx and its drivers a second time.

use rust_embed::Embed;
use sqlx::{
    AssertSqlSafe, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

#[derive(Embed)]
#[folder = "migrations"]
struct Files;

/// A copy keeps this among its target's migrations until it is whole. No release knows it, so none
/// opens that database.
pub(super) const UNFINISHED_COPY: i64 = -1;

pub(super) fn latest() -> i64 {
    migrator("sqlite")
        .iter()
        .map(|m| m.version)
        .max()
        .unwrap_or(0)
}

/// For the files named `ENGINE/0001_what_it_does.sql`.
pub(super) fn migrator(engine: &str) -> Migrator {
    let migration = |path: &str| {
        let name = path.strip_prefix(engine)?.strip_prefix('/')?;
        let (version, description) = name.strip_suffix(".sql")?.split_once('_')?;
        let sql = String::from_utf8(Files::get(path)?.data.into_owned()).ok()?;
        Some(Migration::new(
            version.parse().ok()?,
            description.replace('_', " ").into(),
            MigrationType::Simple,
            AssertSqlSafe(sql).into_sql_str(),
            false,
        ))
    };
    Migrator::with_migrations(Files::iter().filter_map(|path| migration(&path)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_a_migration_and_both_engines_have_the_same_numbers() {
        let versions = |engine| {
            migrator(engine)
                .iter()
                .map(|m| m.version)
                .collect::<Vec<_>>()
        };
        let expected: Vec<_> = (1..).take(Files::iter().count().div_ceil(2)).collect();
        assert_eq!(
            [versions("sqlite"), versions("postgres")],
            [expected.clone(), expected]
        );
    }
}
