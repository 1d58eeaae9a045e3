//! A place in the text that sees through typography: every dash is `-`, every capital is small.
//! The text itself is left alone, so that names keep their spelling.

/// What a web page's source writes for the characters of a move list.
const ENTITIES: [(&str, char); 11] = [
    ("&nbsp;", ' '),
    ("&#160;", ' '),
    ("&ndash;", '-'),
    ("&#8211;", '-'),
    ("&mdash;", '-'),
    ("&minus;", '-'),
    ("&times;", 'x'),
    ("&#215;", 'x'),
    ("&gt;", '>'),
    ("&quot;", '"'),
    ("&amp;", '&'),
];

/// Copy it to look ahead, and assign the copy back to accept what it read.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// What is left, as written.
    pub fn rest(self) -> &'a str {
        self.rest
    }

    /// What was read since `start`, as written.
    pub fn since(self, start: Self) -> &'a str {
        &start.rest[..start.rest.len() - self.rest.len()]
    }

    /// Takes the next `bytes` of the text as written.
    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    /// Takes the rest of the line as written, and leaves its end.
    pub fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    pub fn bump(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(is_invisible);
        let c = self.rest.chars().next()?;
        if c == '&'
            && let Some((name, meant)) = ENTITIES.iter().find(|(e, _)| self.rest.starts_with(e))
        {
            self.take(name.len());
            return Some(*meant);
        }
        self.take(c.len_utf8());
        Some(fold(c))
    }

    pub fn peek(mut self) -> Option<char> {
        self.bump()
    }

    pub fn sees(self, test: impl Fn(char) -> bool) -> bool {
        self.peek().is_some_and(test)
    }

    /// Runs `read`, and moves on only if it succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    pub fn next_if(&mut self, test: impl Fn(char) -> bool) -> Option<char> {
        self.attempt(|ahead| ahead.bump().filter(|&c| test(c)))
    }

    /// Reads one of these characters.
    pub fn one_of(&mut self, chars: &str) -> Option<char> {
        self.next_if(|c| chars.contains(c))
    }

    /// Reads a run of these characters, and says how long it was.
    pub fn skip(&mut self, chars: &str) -> usize {
        std::iter::from_fn(|| self.one_of(chars)).count()
    }

    pub fn run(&mut self, test: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| self.next_if(&test)).collect()
    }

    pub fn literal(&mut self, text: &str) -> Option<()> {
        self.attempt(|ahead| text.chars().all(|c| ahead.bump() == Some(c)).then_some(()))
    }

    /// Reads the first of these spellings that stands here.
    pub fn any_literal<'t>(&mut self, texts: &[&'t str]) -> Option<&'t str> {
        texts
            .iter()
            .copied()
            .find(|text| self.literal(text).is_some())
    }

    /// Reads up to nine digits.
    pub fn number(&mut self) -> Option<u32> {
        self.attempt(|ahead| {
            let digits = std::iter::from_fn(|| ahead.next_if(|c| c.is_ascii_digit()));
            let digits: String = digits.take(10).collect();
            digits.parse().ok().filter(|_| digits.len() < 10)
        })
    }

    /// Succeeds unless a letter or digit follows.
    pub fn word_end(self) -> Option<()> {
        (!self.sees(char::is_alphanumeric)).then_some(())
    }
}

/// Joiners, direction marks, stray byte-order marks and separately stored accents.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
        || matches!(
            c,
            '\u{300}'..='\u{36F}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}'
        )
}

fn fold(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match c {
        '\t' | '\n' => c,
        '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{AD}' | '\u{2010}'..='\u{2015}' | '\u{2043}' | '\u{2212}' | '\u{2500}' => '-',
        '\u{2796}' | '\u{2E3A}' | '\u{2E3B}' | '\u{30FC}' | '\u{FE58}' | '\u{FE63}' => '-',
        '×' | '✕' | '✖' | '⨯' => 'x',
        '→' | '⇒' | '➔' | '➡' | '⟶' => '>',
        '♔' | '♚' => 'k',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '…' | '。' => '.',
        '\u{FF01}'..='\u{FF5E}' => {
            char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).map_or(c, |c| c.to_ascii_lowercase())
        }
        _ if c.is_whitespace() || c.is_control() => ' ',
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}
