//! Cuts text into tokens.

use super::cursor::Cursor;
use super::spelling::{spelled, starts_move};
use super::tag::{self, Form, Tag};
use super::{Kind, Token, brackets, lookalike, numerals, vocabulary};

pub(in crate::record) fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut lexer = Lexer {
        cursor: Cursor::new(text),
        line_start: true,
        in_sentence: false,
        playing: false,
        pgn: false,
        semicolons: false,
        no_quoted_tag: false,
        no_position_until: usize::MAX,
    };
    let mut tokens = Vec::new();
    let mut line = 1;
    while let Some(first) = lexer.cursor.peek() {
        let start = lexer.cursor;
        let kind = lexer.token(first);
        let text = lexer.cursor.since(start);
        if let Some(kind) = kind.filter(|kind| !matches!(kind, Kind::Comment(""))) {
            let token = Token { kind, text, line };
            lexer.note(&token);
            tokens.push(token);
        }
        line += text.matches('\n').count();
    }
    tokens
}

struct Lexer<'a> {
    cursor: Cursor<'a>,
    /// Nothing but punctuation and tags came before on this line.
    line_start: bool,
    in_sentence: bool,
    /// A move has been seen.
    playing: bool,
    /// A PGN tag has been seen.
    pgn: bool,
    /// A semicolon has parted two things.
    semicolons: bool,
    /// These two remember a search that failed, for repeating it would take quadratic time: for
    /// the rest of the line, and until so few bytes are left.
    no_quoted_tag: bool,
    no_position_until: usize,
}

impl<'a> Lexer<'a> {
    fn note(&mut self, token: &Token<'_>) {
        match &token.kind {
            Kind::Tag(tag) => self.pgn |= tag.form == Form::Pgn,
            Kind::Comment(_) => {}
            Kind::Newline => {
                (self.line_start, self.in_sentence) = (true, false);
                self.no_quoted_tag &= token.text != "\n";
            }
            Kind::Pause => {
                self.in_sentence &= token.text == ",";
                self.semicolons |= token.text == ";";
            }
            Kind::Word(_) | Kind::Doubtful => {
                self.line_start = false;
                self.in_sentence |= token.is_prose();
            }
            kind => {
                self.playing |= matches!(kind, Kind::Move(_));
                (self.line_start, self.in_sentence) = (false, false);
            }
        }
    }

    /// Reads at least one character. `None` is punctuation that means nothing.
    fn token(&mut self, first: char) -> Option<Kind<'a>> {
        if first.is_alphanumeric() {
            return Some(self.alphanumeric());
        }
        let special = match first {
            '<' => self.cursor.attempt(brackets::markup),
            '(' | '[' if self.line_start => self.cursor.attempt(bracketed_number),
            '/' => self.position(),
            _ => None,
        };
        if special.is_some() {
            return special;
        }
        if self.cursor.any_literal(&[":(", ":-(", ":["]).is_some() {
            return None;
        }
        self.cursor.bump();
        if self.opens_line_comment(first) {
            return Some(Kind::Comment(self.cursor.take_line()));
        }
        match first {
            '\n' => Some(Kind::Newline),
            '{' => Some(brackets::braces(&mut self.cursor)),
            '(' => Some(brackets::round(&mut self.cursor)),
            // A list in JSON or Python.
            '[' if self.cursor.sees(|c| c == '"' || c == '\'') && !self.playing => None,
            '[' => Some(self.square_bracket()),
            '-' => (self.cursor.skip("-") == 2).then_some(Kind::Resignation),
            '$' => self.cursor.number().and(None),
            ':' => {
                self.in_sentence = false;
                None
            }
            ',' | ';' | '.' | '!' | '?' | '|' | '\t' => Some(Kind::Pause),
            _ => None,
        }
    }

    fn alphanumeric(&mut self) -> Kind<'a> {
        if let Some(spelled) = spelled(&mut self.cursor, !self.in_sentence) {
            if self.cursor.word_end().is_some() || starts_move(self.cursor, false) {
                // Marks are read here, so that `--` and `#` begin nothing else.
                self.cursor.skip("+-#!?");
                return Kind::Move(spelled);
            }
            word(&mut self.cursor);
            return Kind::Broken;
        }
        let playing = self.playing;
        if self.line_start
            && let Some(tag) = self.cursor.attempt(|ahead| tag::field(ahead, playing))
        {
            return Kind::Tag(tag);
        }
        self.position()
            .or_else(|| numerals::numeral(&mut self.cursor))
            .or_else(|| self.cursor.attempt(address))
            .unwrap_or_else(|| lookalike::classify(word(&mut self.cursor)))
    }

    fn position(&mut self) -> Option<Kind<'a>> {
        if self.cursor.rest().len() > self.no_position_until {
            return None;
        }
        let mut ahead = self.cursor;
        let found = numerals::position(&mut ahead);
        match found {
            Some(_) => self.cursor = ahead,
            None => self.no_position_until = ahead.rest().len(),
        }
        found
    }

    fn square_bracket(&mut self) -> Kind<'a> {
        let mut ahead = self.cursor;
        if !self.no_quoted_tag
            && let Some(key) = tag::key(&mut ahead)
            && ahead.rest().starts_with('"')
        {
            if let Some(value) = tag::quoted(&mut ahead) {
                self.cursor = ahead;
                return Kind::Tag(Tag {
                    key,
                    value,
                    form: Form::Pgn,
                });
            }
            self.no_quoted_tag = true;
        }
        brackets::square(&mut self.cursor, self.playing)
    }

    /// Whether `sign`, just read, makes the rest of the line a comment. `#` also numbers moves and
    /// `;` also parts them, so it depends on what follows.
    fn opens_line_comment(&self, sign: char) -> bool {
        let mut ahead = self.cursor;
        if !"#%;/".contains(sign) || sign == '/' && ahead.one_of("/").is_none() {
            return false;
        }
        ahead.skip(" ");
        let prose = ahead.sees(char::is_alphabetic) && !starts_move(ahead, true);
        match sign {
            '#' => {
                self.cursor.sees(|c| c == ' ') && (prose || self.line_start && !self.numbers_move())
            }
            '%' => self.line_start,
            '/' => prose || self.line_start,
            _ => {
                let clause = ahead.run(|c| !";{(\n".contains(c));
                let hedged = clause.split(' ').any(vocabulary::is_hedge);
                let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
                let wordy = clause.split(' ').any(is_word) && !self.semicolons;
                prose && hedged || self.pgn && (prose || hedged || wordy || self.line_start)
            }
        }
    }

    /// Whether `# 12 d1-d3` stands here.
    fn numbers_move(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.skip(" ");
        ahead.number().is_some() && ahead.skip(" \t:") > 0 && starts_move(ahead, true)
    }
}

/// `(12)` or `[12]`.
fn bracketed_number(cursor: &mut Cursor<'_>) -> Option<Kind<'static>> {
    cursor.bump();
    let value = cursor.number()?;
    cursor.one_of(")]").map(|_| Kind::Number {
        value,
        marked: true,
    })
}

/// A web address, whose parts may look like anything.
fn address(cursor: &mut Cursor<'_>) -> Option<Kind<'static>> {
    let scheme = cursor.any_literal(&["http://", "https://", "www."])?;
    cursor.run(|c| !" \t\n<,;\"".contains(c));
    Some(Kind::Word(scheme.to_owned()))
}

/// Letters and digits, with the dashes and apostrophes among them.
fn word(cursor: &mut Cursor<'_>) -> String {
    let mut word = cursor.run(char::is_alphanumeric);
    loop {
        let joint = cursor.attempt(|ahead| {
            let joint = ahead.one_of("-'")?;
            let joins = if joint == '-' {
                !starts_move(*ahead, false)
            } else {
                ahead.sees(char::is_alphabetic)
            };
            joins.then_some(joint)
        });
        let Some(joint) = joint else { return word };
        word.push(joint);
        word += &cursor.run(char::is_alphanumeric);
    }
}
