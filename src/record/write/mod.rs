//! A record as text.

mod otg;
mod pgn;
mod report;

pub(crate) use otg::otg;
pub(crate) use pgn::pgn;
pub(crate) use report::report;

/// A person's text, kept to its line.
fn one_line(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'),
        " ",
    )
}
