//! The ways in which people spell one move.

use std::fmt;

use super::cursor::Cursor;

/// A move as written, with what its spelling claims about it.
#[derive(Debug)]
pub(in crate::record) struct Spelled {
    /// In the notation of the rules.
    pub notation: String,
    pub by_king: bool,
    /// Whether there is an `x`, with squares or without.
    pub captures: bool,
    pub victims: Vec<Place>,
}

/// A square as written, which may be on no board.
#[derive(Clone, Copy, Debug)]
pub(in crate::record) struct Place {
    file: char,
    rank: u32,
    /// Whether a `K` stands before it.
    pub king: bool,
}

impl Place {
    /// Whether some game of ours has this square.
    fn is_plausible(self) -> bool {
        self.file <= 'k' && (1..=11).contains(&self.rank)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file, self.rank)
    }
}

/// What stands between a move's two squares.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    /// A dash, an arrow or `to`.
    Dash,
    /// `h6xh8`, as in chess.
    Cross,
    Nothing,
    /// A space or the end of a cell, which may as well part two moves.
    Gap,
}

/// Reads a move. `gaps` allows `d1 d3`, which in a sentence is more likely a list of squares.
pub(super) fn spelled(cursor: &mut Cursor<'_>, gaps: bool) -> Option<Spelled> {
    let (from, link, to) = cursor.attempt(|ahead| step(ahead, gaps))?;
    let mut spelled = Spelled {
        notation: format!("{from}-{to}"),
        by_king: from.king || to.king,
        captures: link == Link::Cross,
        victims: Vec::new(),
    };
    if let Some(shifted) = cursor.attempt(shift) {
        spelled.notation += &format!(">{shifted}");
    }
    if let Some((colour, square)) = cursor.attempt(placement) {
        spelled.notation += &format!("/{colour}@{square}");
    }
    captures(cursor, link == Link::Gap, &mut spelled);
    Some(spelled)
}

/// Whether a move stands anywhere in the text.
pub(in crate::record) fn holds_move(text: &str) -> bool {
    let mut cursor = Cursor::new(text);
    while cursor.peek().is_some() {
        if starts_move(cursor, false) {
            return true;
        }
        if cursor.run(char::is_alphabetic).is_empty() {
            cursor.bump();
        }
    }
    false
}

pub(super) fn starts_move(mut cursor: Cursor<'_>, gaps: bool) -> bool {
    step(&mut cursor, gaps).is_some()
}

/// Whether a square of some board stands here, and not a name such as `R2D2` or `C3PO`.
pub(super) fn starts_square(mut cursor: Cursor<'_>) -> bool {
    place(&mut cursor).is_some_and(Place::is_plausible) && cursor.word_end().is_some()
}

/// `k` is a file as well as the king's mark: it is the mark only if a whole square follows.
fn place(cursor: &mut Cursor<'_>) -> Option<Place> {
    let square = |ahead: &mut Cursor<'_>, king| {
        let file = ahead.next_if(|c| c.is_ascii_lowercase() && c != 'x')?;
        let rank = ahead.number().filter(|&rank| rank < 1000)?;
        Some(Place { file, rank, king })
    };
    cursor.attempt(|ahead| square(ahead, false)).or_else(|| {
        cursor.attempt(|ahead| {
            let piece = ahead.any_literal(&["k ", "k", "t"])?;
            square(ahead, piece != "t")
        })
    })
}

/// `d 1`, which only a dash shows to be a square.
fn split_place(cursor: &mut Cursor<'_>) -> Option<Place> {
    let file = cursor.next_if(|c| c.is_ascii_lowercase())?;
    cursor.one_of(" ")?;
    Some(Place {
        file,
        rank: cursor.number()?,
        king: false,
    })
    .filter(|place| place.is_plausible())
}

fn step(cursor: &mut Cursor<'_>, gaps: bool) -> Option<(Place, Link, Place)> {
    let mut split = false;
    let mut square = |cursor: &mut Cursor<'_>| {
        place(cursor).or_else(|| cursor.attempt(split_place).inspect(|_| split = true))
    };
    let from = square(cursor)?;
    let before = *cursor;
    let link = link(cursor);
    let spaced = cursor.since(before).contains(char::is_whitespace);
    let to = square(cursor)?;
    let plausible = from.is_plausible() && to.is_plausible();
    // In `g6 k7-k10` the second square belongs to the next move, and `g6` is half of one.
    let sound = match link {
        Link::Dash => !(spaced && leads_on(*cursor, "")),
        _ if split => false,
        Link::Cross | Link::Nothing => plausible,
        Link::Gap => gaps && plausible && !leads_on(*cursor, " "),
    };
    sound.then_some((from, link, to))
}

/// Whether another square follows, after at most a dash with `padding` around it.
fn leads_on(mut cursor: Cursor<'_>, padding: &str) -> bool {
    if is_marked(cursor) {
        return false;
    }
    cursor.attempt(|ahead| {
        ahead.skip(padding);
        ahead.one_of("-")?;
        Some(ahead.skip(padding))
    });
    place(&mut cursor).is_some()
}

/// Whether OpenTafl's `-` or `--` follows, which hugs the square before it and none after it.
fn is_marked(mut cursor: Cursor<'_>) -> bool {
    cursor.skip("-") > 0 && cursor.sees(char::is_whitespace)
}

fn link(cursor: &mut Cursor<'_>) -> Link {
    // Mail and word processors wrap lines on either side of a dash.
    let dash = |ahead: &mut Cursor<'_>| {
        ahead.skip(" \t\n");
        if ahead.skip("->") == 0 {
            ahead.any_literal(&["=>", "to ", "\\-", ":"])?;
        }
        ahead.skip(" \t\n");
        Some(Link::Dash)
    };
    let cross = |ahead: &mut Cursor<'_>| {
        ahead.skip(" ");
        ahead.one_of("x")?;
        ahead.skip(" ");
        Some(Link::Cross)
    };
    let found = cursor.attempt(dash).or_else(|| cursor.attempt(cross));
    found.unwrap_or_else(|| match cursor.skip(" \t,;|\"") {
        0 => Link::Nothing,
        _ => Link::Gap,
    })
}

/// A square that belongs to the move before it, and doesn't begin the next.
fn trailing_place(cursor: &mut Cursor<'_>, gaps: bool) -> Option<Place> {
    cursor.attempt(|ahead| {
        ahead.skip(" ");
        let mut next = *ahead;
        let begins_move = step(&mut next, gaps).is_some_and(|(_, link, _)| link != Link::Cross);
        place(ahead).filter(|_| !begins_move || is_marked(*ahead))
    })
}

/// Encircle's `>f5`.
fn shift(cursor: &mut Cursor<'_>) -> Option<Place> {
    cursor.skip(" ");
    cursor.any_literal(&["->", ">"])?;
    trailing_place(cursor, false)
}

/// Encircle's `/r@d6`, also as `r@d6`, `/red d6` or `/rd6`.
fn placement(cursor: &mut Cursor<'_>) -> Option<(char, Place)> {
    cursor.skip(" \t\n,;|\"");
    let slash = cursor.one_of("/").is_some();
    cursor.skip(" \n");
    let named = cursor.any_literal(&["red", "green", "blue", "yellow", "purple"]);
    let colour = match named {
        Some(name) => name.chars().next()?,
        None => cursor.next_if(|c| c.is_ascii_lowercase())?,
    };
    cursor.skip(" ");
    if cursor.one_of("@").is_some() {
        cursor.skip(" \n");
        return Some((colour, place(cursor)?));
    }
    (named.is_some() || slash && "rgbyp".contains(colour)).then_some(())?;
    Some((colour, trailing_place(cursor, false)?))
}

/// `xe9xd8`, `xe9/d8`, `x e9, d8`, `(xe9)`, `takes e9`, or a bare `x`.
fn captures(cursor: &mut Cursor<'_>, gaps: bool, spelled: &mut Spelled) {
    let mut bracketed = false;
    let listed = |ahead: &mut Cursor<'_>| {
        ahead.skip(" ");
        let slash = ahead.one_of("/,&+") == Some('/');
        trailing_place(ahead, gaps && !slash)
    };
    while let Some((opened, victim)) = cursor.attempt(cross) {
        bracketed |= opened;
        spelled.captures = true;
        let Some(victim) = victim else { break };
        spelled.victims.push(victim);
        spelled
            .victims
            .extend(std::iter::from_fn(|| cursor.attempt(listed)));
    }
    if bracketed {
        cursor.one_of(")]");
    }
}

/// One sign of capture: whether it opened a bracket, and its square.
fn cross(cursor: &mut Cursor<'_>) -> Option<(bool, Option<Place>)> {
    let spaced = cursor.skip(" \t\n,;/!?+") > 0;
    let opened = cursor.one_of("([").is_some();
    let sign = cursor.any_literal(&["x", "takes ", "captures ", "and captures ", "capturing "])?;
    let named = |ahead: &mut Cursor<'_>| {
        // Only an `x` that hugs its move and nothing else may be bare, and stand before the next.
        if ahead.skip(" \n") > 0 && !spaced {
            trailing_place(ahead, false)
        } else {
            place(ahead)
        }
    };
    if let Some(victim) = cursor.attempt(named) {
        return Some((opened, Some(victim)));
    }
    (sign == "x" && !spaced && !opened).then_some(())?;
    cursor.attempt(|ahead| {
        ahead
            .any_literal(&["king", "k"])
            .and_then(|_| ahead.word_end())
    });
    cursor.word_end().map(|()| (false, None))
}
