//! The code by which a room, a tournament or an invite is told aloud.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Crockford's base 32: no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Code([u8; 8]);

#[derive(Debug, thiserror::Error)]
#[error("a code is eight letters and digits")]
pub(crate) struct NotACode;

impl Code {
    pub(crate) fn new(random: [u8; 8]) -> Self {
        Self(random.map(|byte| ALPHABET[usize::from(byte % 32)]))
    }
}

impl FromStr for Code {
    type Err = NotACode;

    /// Reads a code as someone would type what they heard.
    fn from_str(text: &str) -> Result<Self, NotACode> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let digits = text.chars().filter(|&c| !is_gap(c)).map(|c| {
            let digit = match c.to_ascii_uppercase() {
                'O' => b'0',
                'I' | 'L' => b'1',
                other => u8::try_from(other).ok()?,
            };
            ALPHABET.contains(&digit).then_some(digit)
        });
        let digits: Vec<u8> = digits.collect::<Option<_>>().ok_or(NotACode)?;
        digits.try_into().map(Self).map_err(|_| NotACode)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = NotACode;

    fn try_from(text: String) -> Result<Self, NotACode> {
        text.parse()
    }
}
