//! What `docs/operations.md` tells an operator. Its commands are run as they are written there.

mod backups;
mod flags;
mod nginx;
mod observing;

const MANUAL: &str = include_str!("../../../docs/operations.md");

/// The manual's block of code that begins with this comment.
fn block(comment: &str) -> &'static str {
    let blocks = MANUAL.split("```").filter_map(|part| part.split_once('\n'));
    let mut blocks = blocks.map(|(_language, code)| code);
    blocks
        .find(|code| code.starts_with(comment))
        .expect(comment)
}
