//! From a saved file to plain text with Unix line ends.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::record::BadRecord;

/// How files begin that people may take for text.
const NOT_TEXT: [(&[u8], &str); 10] = [
    (b"PK\x03\x04", "a zip archive, or a Word or Excel file"),
    (b"\xD0\xCF\x11\xE0", "a Word or Excel file"),
    (b"{\\rtf", "a rich text file"),
    (b"%PDF-", "a PDF file"),
    (b"\x1F\x8B", "a compressed file"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"GIF8", "a picture"),
    (b"\xFF\xFE\0\0", "in UTF-32"),
    (b"\0\0\xFE\xFF", "in UTF-32"),
];

pub(in crate::record) fn decode(bytes: &[u8]) -> Result<String, BadRecord> {
    if let Some((_, what)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(BadRecord::new(format!(
            "the record is {what}; save it as plain text in UTF-8, or paste its moves"
        )));
    }
    // A byte-order mark overrules the guess.
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<_> = text
        .lines()
        .map(|line| uncoloured(unquoted(line)))
        .collect();
    Ok(lines.join("\n"))
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Moves are ASCII, so in UTF-16 every other byte of them is zero.
    let pairs = bytes.as_chunks::<2>().0;
    let often_zero = |half: usize| {
        let is_ascii = |pair: &&[u8; 2]| pair[half] == 0 && pair[1 - half] != 0;
        pairs.iter().filter(is_ascii).count() * 4 > pairs.len()
    };
    if often_zero(1) {
        UTF_16LE
    } else if often_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// The line without the marks that e-mail puts before a quotation.
fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' '])
}

/// The line without a terminal's colour codes.
fn uncoloured(line: &str) -> Cow<'_, str> {
    let Some((plain, coloured)) = line.split_once("\x1b[") else {
        return line.into();
    };
    let texts = coloured.split("\x1b[").map(|part| {
        let code_end = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        code_end.strip_prefix('m').unwrap_or(part)
    });
    std::iter::once(plain).chain(texts).collect()
}
