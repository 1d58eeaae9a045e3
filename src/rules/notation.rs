//! A move and the text that writes it.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Square;
use super::encircle::Colour;
use super::refusal::{IllegalMove, Refusal};

/// One side's whole turn in any game: `d1-d3`, `d1-d2/r@d6` or `a1-b2>f5/g@a1`.
///
/// A move that parses is only well written. A [`Board`](super::Board) says whether it is legal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    from: Square,
    to: Square,
    /// Where an escaping king puts the pawn whose place he takes.
    pub(crate) shift: Option<Square>,
    pub(crate) pawn: Option<(Colour, Square)>,
}

const LONGEST: usize = "a10-a11>b10/r@b11".len();

impl Move {
    /// A piece's move, with no pawn shifted or placed.
    pub const fn new(from: Square, to: Square) -> Move {
        Move {
            from,
            to,
            shift: None,
            pawn: None,
        }
    }

    /// The square that the piece leaves.
    pub const fn from(self) -> Square {
        self.from
    }

    /// The square that the piece lands on.
    pub const fn to(self) -> Square {
        self.to
    }

    fn text(self) -> ArrayString<LONGEST> {
        let mut text = ArrayString::new();
        text.push_str(self.from.name());
        text.push('-');
        text.push_str(self.to.name());
        if let Some(square) = self.shift {
            text.push('>');
            text.push_str(square.name());
        }
        if let Some((colour, square)) = self.pawn {
            text.push('/');
            text.push(colour.letter());
            text.push('@');
            text.push_str(square.name());
        }
        text
    }
}

impl FromStr for Move {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Move, IllegalMove> {
        let mut reader = Reader::new(text, Refusal::NotAMove);
        let from = reader.square()?;
        reader.require('-')?;
        let mut parsed = Move::new(from, reader.square()?);
        if reader.skip('>') {
            parsed.shift = Some(reader.square()?);
        }
        if reader.skip('/') {
            let letter = reader.letter()?;
            reader.require('@')?;
            let colour = Colour::from_letter(letter).ok_or(Refusal::NoSuchColour { letter })?;
            parsed.pawn = Some((colour, reader.square()?));
        }
        reader.finish()?;
        Ok(parsed)
    }
}

/// Reads notation a character at a time, blind to letter case and white space.
pub(super) struct Reader<'a> {
    rest: &'a str,
    malformed: Refusal,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str, malformed: Refusal) -> Self {
        Reader {
            rest: text,
            malformed,
        }
    }

    fn take<T>(&mut self, accept: impl FnOnce(char) -> Option<T>) -> Option<T> {
        self.rest = self.rest.trim_start();
        let mut characters = self.rest.chars();
        let value = accept(characters.next()?.to_ascii_lowercase())?;
        self.rest = characters.as_str();
        Some(value)
    }

    fn skip(&mut self, mark: char) -> bool {
        self.take(|next| (next == mark).then_some(())).is_some()
    }

    fn require(&mut self, mark: char) -> Result<(), Refusal> {
        self.skip(mark).then_some(()).ok_or(self.malformed)
    }

    fn letter(&mut self) -> Result<char, Refusal> {
        self.take(|next| next.is_ascii_lowercase().then_some(next))
            .ok_or(self.malformed)
    }

    fn digit(&mut self) -> Option<u8> {
        self.take(|next| next.to_digit(10).map(|digit| digit as u8))
    }

    pub(super) fn square(&mut self) -> Result<Square, Refusal> {
        let file = self.letter()?;
        let first = self.digit().ok_or(self.malformed)?;
        let rank = match self.digit() {
            Some(_) if first == 0 => return Err(self.malformed),
            Some(second) => first * 10 + second,
            None => first,
        };
        rank.checked_sub(1)
            .and_then(|rank| Square::new(file as u8 - b'a', rank))
            .ok_or(Refusal::NoSuchSquare { file, rank })
    }

    pub(super) fn finish(self) -> Result<(), Refusal> {
        self.rest
            .trim_start()
            .is_empty()
            .then_some(())
            .ok_or(self.malformed)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
