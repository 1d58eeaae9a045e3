//! An answer that a browser saves as a file.

use axum::http::{HeaderName, header};

pub(crate) const PGN: &str = "application/x-chess-pgn; charset=utf-8";

/// The headers of a download. Its name keeps only letters and digits of any script, so a player's
/// name can't break out of the header or name another folder.
pub(crate) fn download(kind: &str, words: &[&str], extension: &str) -> [(HeaderName, String); 2] {
    let name = |keep: fn(char) -> bool| {
        let parts = words.iter().flat_map(|word| word.split(move |c| !keep(c)));
        let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        format!("{}.{extension}", parts.join("-"))
    };
    let plain = name(|c| c.is_ascii_alphanumeric());
    let full: String =
        form_urlencoded::byte_serialize(name(char::is_alphanumeric).as_bytes()).collect();
    let disposition = format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{full}");
    [
        (header::CONTENT_TYPE, kind.to_owned()),
        (header::CONTENT_DISPOSITION, disposition),
    ]
}
