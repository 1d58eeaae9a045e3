//! What `docs/operations.md` tells an operator. Its commands are run as they are written there.

#[cfg(unix)]
mod backups;
mod flags;
#[cfg(unix)]
mod nginx;
mod observing;
#[cfg(unix)]
mod pgbouncer;
#[cfg(unix)]
mod postgres;
#[cfg(unix)]
mod postgres_tls;

const MANUAL: &str = include_str!("../../../docs/operations.md");

/// The manual's block of code that begins with this comment.
#[cfg(unix)]
fn block(comment: &str) -> &'static str {
    let blocks = MANUAL.split("```").filter_map(|part| part.split_once('\n'));
    let mut blocks = blocks.map(|(_language, code)| code);
    blocks
        .find(|code| code.starts_with(comment))
        .expect(comment)
}
