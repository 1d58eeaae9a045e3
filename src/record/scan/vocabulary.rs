//! The words of prose that mean something to the reader: English, and for results also Dutch,
//! German and the Scandinavian languages, where these games are at home.

use crate::rules::Side;

/// Whether `word` is in a list that spaces part.
pub(in crate::record) fn among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

pub(in crate::record) fn side(word: &str) -> Option<Side> {
    match word {
        "white" | "whites" | "defender" | "defenders" | "wit" | "verdedigers" | "weiß"
        | "weiss" | "hvid" | "hvit" | "vit" => Some(Side::White),
        "black" | "blacks" | "attacker" | "attackers" | "zwart" | "aanvallers" | "schwarz"
        | "sort" | "svart" => Some(Side::Black),
        _ => None,
    }
}

/// What a list may put before each move.
pub(in crate::record) fn is_label(word: &str) -> bool {
    side(word).is_some() || matches!(word, "move" | "moves" | "turn" | "ply" | "w" | "b" | "king")
}

/// What shows that a sentence is about something that did not happen.
pub(in crate::record) fn is_hedge(word: &str) -> bool {
    among(
        word,
        "better best instead should could would might if unless or not never nobody neither \
         perhaps maybe why how who threat threatens threatening threatened planning intending \
         preventing missed almost nearly shouldn't couldn't wouldn't didn't can't can",
    )
}

/// What makes the square after it a place in a sentence, not half a move.
pub(in crate::record) fn points_at_square(word: &str) -> bool {
    among(
        word,
        "to on at in of via towards corner square reached reaches threatens blocks",
    )
}
