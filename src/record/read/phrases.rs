//! Results in words: "White won", "Black resigned", "1-0", "timeout".

use crate::record::scan::vocabulary::{self, among};
use crate::record::scan::{Kind, Token};
use crate::rules::{BySide, Side};

const WINS: &str = "won wins win winner victory victorious wint gewonnen gewinnt gewann vandt \
    vinder vundet vant vinner vunnet vann vunnit beat beats defeats";
const LOSES: &str = "lost loses lose verliest verloor verloren verliert tabte";
/// Ways to lose that, with nobody named, befall the side to move.
const GIVES_UP: &str = "resigned resigns resign resignation resigning res timeout time-out timed flagged \
    forfeit forfeits forfeited conceded concedes surrendered surrenders opgegeven aufgegeben opgav";
const GIVES_UP_IN_TWO: [(&str, &str); 16] = [
    ("time", "ran"),
    ("time", "expired"),
    ("gave", "up"),
    ("gives", "up"),
    ("geeft", "op"),
    ("gaf", "op"),
    ("gibt", "auf"),
    ("gab", "auf"),
    ("giver", "op"),
    ("gav", "op"),
    ("gir", "opp"),
    ("ga", "opp"),
    ("ger", "upp"),
    ("gav", "upp"),
    ("time", "out"),
    ("out", "of"),
];
const DRAWS: &str = "draw drawn drew tie tied remise remis gelijkspel unentschieden uafgjort \
    uavgjort oavgjort";
/// What else is counted like a score.
const TALLIES: &str = "captures captured pieces soldiers match series";
const OFFERS: &str = "offer offers offered declined declines refused rejected no ask asks asked \
    propose proposes proposed request requests requested";
const UNFINISHED: &str =
    "ongoing unfinished adjourned aborted abandoned unknown progress playing none";
/// What may stand between a side and its verb, or before a verb with no side.
const FILLERS: &str = "has have had is was are the player side then and here finally just ran by \
    on time game result heeft hat har ()";
/// No sentence has more of them in a row, and some are verbs too: without a limit, a text of
/// nothing else would take quadratic time.
const MOST_FILLERS: usize = 12;
/// With one of these, "White wins" is a rule or a forecast.
const CONDITIONS: &str = "if unless when whenever once";
const PRESENT: &str = "wins win loses lose";
/// What may stand between a verb and the side after it.
const LINKS: &str = "for by to of is was the";
/// "White wins a piece" is no result.
const OBJECTS: &str = "a an the one two three material tempo another his her their control";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Winner(Side),
    Draw,
    /// "resigned", with nobody named.
    MoverLoses,
    /// Somebody won or lost, but the side can't be told.
    Unclear,
    Unfinished,
}

/// The words between two marks of punctuation.
pub(super) struct Clause<'a> {
    pub tokens: &'a [Token<'a>],
    words: Vec<&'a str>,
}

pub(super) fn clauses<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = Clause<'a>> {
    let breaks = |token: &Token<'_>| {
        matches!(token.kind, Kind::Pause | Kind::Newline | Kind::Tag(_)) || token.is_marked_number()
    };
    let word = |token: &'a Token<'a>| match &token.kind {
        Kind::Word(word) => word.trim_end_matches("'s"),
        Kind::Comment(text) => match vocabulary::side(&text.to_lowercase()) {
            Some(Side::White) => "white",
            Some(Side::Black) => "black",
            None => "()",
        },
        _ => token.text,
    };
    let parts = tokens.split(breaks).filter(|tokens| !tokens.is_empty());
    parts.map(move |tokens| Clause {
        tokens,
        words: tokens.iter().map(word).collect(),
    })
}

/// The players' names, so that "Heron won" can be understood.
#[derive(Default)]
pub(super) struct Players(BySide<String>);

impl Players {
    pub fn new(names: &BySide<Option<String>>) -> Self {
        let words = |name: &str| name.to_lowercase().replace([',', '.', '_'], " ");
        Self(BySide::from_fn(|side| {
            names[side].as_deref().map(words).unwrap_or_default()
        }))
    }

    fn side(&self, word: &str) -> Option<Side> {
        let only = |side: &Side| among(word, &self.0[*side]) && !among(word, &self.0[side.other()]);
        vocabulary::side(word).or_else(|| Side::ALL.into_iter().find(only))
    }
}

impl<'a> Clause<'a> {
    pub fn text(&self) -> String {
        self.tokens
            .iter()
            .map(|token| token.text)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The side that the clause consists of, as in a table's last column.
    pub fn bare_side(&self) -> Option<Side> {
        match self.words[..] {
            [side] | ["result", side] => vocabulary::side(side),
            [one, other, side] if is_count(one) && is_count(other) => vocabulary::side(side),
            _ => None,
        }
    }

    /// The side or player that the clause consists of, but for a remark in brackets.
    pub fn named_side(&self, players: &Players) -> Option<Side> {
        let mut sides = self
            .words
            .iter()
            .filter(|word| !among(word, FILLERS))
            .map(|word| players.side(word));
        let side = sides.next()?;
        side.filter(|_| sides.all(|other| other == side))
    }

    pub fn is_count(&self) -> bool {
        matches!(self.words[..], [word] if is_count(word))
    }

    /// A lone `1/2` among other words is more likely the number of a page.
    pub fn score(&self) -> Option<&'a Token<'a>> {
        let is_score = |token: &&Token<'_>| matches!(token.kind, Kind::Score(_));
        let mut scores = self.tokens.iter().filter(is_score).peekable();
        let plain = scores.peek().is_some() && self.is_plain();
        scores.find(|token| plain || !among(token.text, "1/2 ½"))
    }

    /// Whether the clause is like "Black wins by capturing the king".
    pub fn tells_how_to_win(&self) -> bool {
        self.words
            .windows(3)
            .any(|words| among(words[0], PRESENT) && words[1] == "by" && words[2].ends_with("ing"))
    }

    /// Whether the clause says nothing but a result.
    pub fn is_plain(&self) -> bool {
        self.tokens.iter().zip(&self.words).all(|(token, word)| {
            matches!(token.kind, Kind::Score(_))
                || vocabulary::side(word).is_some()
                || [WINS, GIVES_UP, DRAWS, FILLERS]
                    .iter()
                    .any(|list| among(word, list))
        })
    }

    /// Each different claim that the clause makes.
    pub fn claims(&self, players: &Players) -> Vec<Claim> {
        let question = among(self.word(0), "did does");
        // What follows "if" or "should" did not happen.
        let said = self
            .words
            .iter()
            .take_while(|word| !question && !vocabulary::is_hedge(word))
            .count();
        let conditional = self.words.iter().any(|word| among(word, CONDITIONS));
        let offered =
            self.words.iter().any(|word| among(word, OFFERS)) && !self.words.contains(&"accepted");
        let tally = self.words.iter().any(|word| among(word, TALLIES));
        let scored = !tally && self.score().is_some();
        let mut sides = self.words.iter().filter_map(|word| players.side(word));
        let black_first =
            sides.next() == Some(Side::Black) && sides.any(|side| side == Side::White);
        let claim = |at: usize| {
            let (word, next) = (self.words[at], self.word(at + 1));
            match self.tokens[at].kind {
                Kind::Score(_) if !scored => None,
                // In "Black 1-0 White" the order of the names and PGN's custom disagree.
                Kind::Score(Some(_)) if black_first => Some(Claim::Unclear),
                Kind::Score(Some(winner))
                    if among(next, "for to")
                        && self.side_after(at, players) == Some(winner.other()) =>
                {
                    Some(Claim::Unclear)
                }
                Kind::Score(winner) => Some(winner.map_or(Claim::Draw, Claim::Winner)),
                _ if at >= said || conditional && among(word, PRESENT) => None,
                _ if word == "defeated" && players.side(next).is_some() => self.win(at, players),
                _ if among(word, WINS) => self.win(at, players),
                _ if among(word, LOSES) || among(word, GIVES_UP) => self.loss(at, players),
                _ if (word, next) == ("out", "of") && self.word(at + 2) != "time" => None,
                _ if GIVES_UP_IN_TWO.contains(&(word, next)) => self.loss(at, players),
                _ if among(word, DRAWS) => {
                    (!offered && said == self.words.len()).then_some(Claim::Draw)
                }
                _ if among(word, UNFINISHED) => Some(Claim::Unfinished),
                // The board would have shown it.
                _ if word == "king" && among(next, "escaped captured") => Some(Claim::Unclear),
                _ => None,
            }
        };
        let mut claims = Vec::new();
        for claim in (0..self.words.len()).filter_map(claim) {
            if !claims.contains(&claim) {
                claims.push(claim);
            }
        }
        claims
    }

    fn word(&self, at: usize) -> &str {
        self.words.get(at).copied().unwrap_or_default()
    }

    fn win(&self, at: usize, players: &Players) -> Option<Claim> {
        let winner = self.subject(at).and_then(|word| players.side(word));
        let winner = winner.or_else(|| self.side_after(at, players));
        (!self.has_object(at)).then_some(winner.map_or(Claim::Unclear, Claim::Winner))
    }

    fn loss(&self, at: usize, players: &Players) -> Option<Claim> {
        let subject = self.subject(at);
        let agent = self
            .side_after(at, players)
            .filter(|_| among(self.word(at + 1), "by of"));
        let loser = subject.and_then(|word| players.side(word)).or(agent);
        let unnamed =
            subject.is_none() && (!among(self.words[at], LOSES) || self.word(at + 2) == "time");
        (!self.has_object(at)).then_some(match loser {
            Some(loser) => Claim::Winner(loser.other()),
            // "Lost to white" and "timeout: white" name the winner as often as the loser.
            None if self.side_after(at, players).is_some() => Claim::Unclear,
            None if unnamed => Claim::MoverLoses,
            None => Claim::Unclear,
        })
    }

    fn subject(&self, verb: usize) -> Option<&str> {
        let is_filler = |word: &str| among(word, FILLERS) || is_count(word);
        let mut before = self.words[..verb].iter().copied().rev();
        let near = before.by_ref().take(MOST_FILLERS).find(|w| !is_filler(w));
        near.or_else(|| before.next())
    }

    fn side_after(&self, verb: usize, players: &Players) -> Option<Side> {
        players.side(
            self.words[verb + 1..]
                .iter()
                .find(|word| !among(word, LINKS))?,
        )
    }

    fn has_object(&self, verb: usize) -> bool {
        let object = self.word(verb + 2);
        let counted = is_count(self.word(verb + 1)) && !among(self.words[verb], GIVES_UP);
        (counted || among(self.word(verb + 1), OBJECTS))
            && object != "game"
            && vocabulary::side(object).is_none()
    }
}

fn is_count(word: &str) -> bool {
    word.parse::<u32>().is_ok()
}
