//! From a saved file to text, and from text to a plainer copy that patterns can match.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use regex::regex;

use crate::record::Fault;
use crate::rules::{BySide, Side};

/// How files begin that people take for text, and that need not hold a NUL.
const DOCUMENTS: [&str; 3] = ["PK\x03\x04", "{\\rtf", "%PDF-"];

/// The text, with Unix line ends and without the marks that e-mail puts before a quotation.
pub(super) fn decode(bytes: &[u8], charset: Option<&'static Encoding>) -> Result<String, Fault> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let text = match marked.or(charset) {
        Some(encoding) => encoding.decode(bytes).0,
        None => detected(bytes).into(),
    };
    if text.contains('\0') || DOCUMENTS.iter().any(|start| text.starts_with(start)) {
        return Err(Fault::NotText);
    }
    let text = regex!("\r\n?|[\x0B\x0C\u{85}\u{2028}\u{2029}]").replace_all(&text, "\n");
    Ok(regex!("(?m)^[> ]+").replace_all(&text, "").into_owned())
}

/// Only lines that aren't UTF-8 are put to the detector, so that one of them garbles no other.
fn detected(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in lines.clone().filter(|line| str::from_utf8(line).is_err()) {
        detector.feed(line, false);
    }
    let legacy = detector.guess(None, Utf8Detection::Deny);
    let decode = |line| str::from_utf8(line).map_or_else(|_| legacy.decode(line).0, Cow::from);
    lines.map(decode).collect()
}

/// In lower case, with one kind of dash, quote and space, and without HTML or a terminal's colours.
pub(super) fn plain(written: &str) -> String {
    let cells = regex!("(?i)</?t[dh](?: [^<>]*)?>").replace_all(written, "\t");
    let bare = regex!("</?[a-zA-Z]+[1-6]?(?: [^<>]*)?>|\x1b\\[[0-9;]*m").replace_all(&cells, "");
    let decoded = html_escape::decode_html_entities(&bare);
    decoded.chars().filter_map(plain_char).collect()
}

fn plain_char(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    Some(match c {
        '\t' => c,
        // Joiners, direction marks, stray byte-order marks and separately stored accents.
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => return None,
        '\u{300}'..='\u{36F}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '\u{AD}' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2500}' | '\u{30FC}' => '-',
        '×' | '✕' | '✖' | '⨯' => 'x',
        '→' | '⇒' | '➔' | '➡' | '⟶' => '>',
        '♔' | '♚' => 'k',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '…' | '。' => '.',
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET)?.to_ascii_lowercase(),
        _ if c.is_whitespace() || c.is_control() => ' ',
        _ => c.to_lowercase().next()?,
    })
}

/// Whether `word` is in a list that spaces part.
pub(super) fn among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

/// The side that a word names, in the languages of the countries where these games are at home.
pub(super) fn side(word: &str) -> Option<Side> {
    let white = "white whites defender defenders wit verdedigers weiß weiss hvid hvit vit";
    let black = "black blacks attacker attackers zwart aanvallers schwarz sort svart";
    let names = BySide { white, black };
    Side::ALL.into_iter().find(|&side| among(word, names[side]))
}
