//! A Swiss round, as a matching of the greatest weight among those who have not met.

use std::collections::{HashMap, HashSet};

use mwmatching::{Matching, SENTINEL};

use super::{EarlyEnd, Meeting, Pairing, Standing};
use crate::players::PlayerId;

/// An imbalance of sides counts up to this many games.
const MOST_IMBALANCE: i32 = 3;

#[derive(Clone, Copy, Default)]
struct Past {
    /// Games with white, less games with black.
    balance: i32,
    had_white_last: Option<bool>,
    byes: u32,
}

#[derive(Clone, Copy)]
struct Candidate {
    player: PlayerId,
    points: i32,
    past: Past,
}

/// `table` has the best first, and so do the meetings.
pub(super) fn pair(
    round: u32,
    table: &[Standing],
    pairings: &[Pairing],
) -> Result<Vec<Meeting>, EarlyEnd> {
    let (pasts, met) = (pasts(pairings), met(pairings));
    let candidate = |row: &Standing| Candidate {
        player: row.entrant.player,
        points: row.points as i32,
        past: pasts.get(&row.entrant.player).copied().unwrap_or_default(),
    };
    let field: Vec<_> = table
        .iter()
        .filter(|row| row.entrant.is_playing())
        .map(candidate)
        .collect();
    if field.len() < 2 {
        return Err(EarlyEnd::TooFewPlayers);
    }
    if field.len().is_multiple_of(2) {
        return pair_all(round, &field, &met).ok_or(EarlyEnd::NoPairingLeft);
    }
    // The lowest with no bye yet, unless the others could then not all be paired.
    let fewest = field.iter().map(|candidate| candidate.past.byes).min();
    let mut for_the_bye = (0..field.len())
        .rev()
        .filter(|&place| Some(field[place].past.byes) == fewest);
    let with_bye = |place| {
        let mut others = field.clone();
        let first = others.remove(place).player;
        let mut meetings = pair_all(round, &others, &met)?;
        meetings.push(Meeting {
            round,
            first,
            second: None,
        });
        Some(meetings)
    };
    for_the_bye
        .find_map(with_bye)
        .ok_or(EarlyEnd::NoPairingLeft)
}

/// `None` unless everyone can meet someone new.
fn pair_all(round: u32, field: &[Candidate], met: &HashSet<[PlayerId; 2]>) -> Option<Vec<Meeting>> {
    // The least step in score outweighs all the imbalance that a round can have.
    let score_weight = MOST_IMBALANCE * field.len() as i32 / 2 + 1;
    let mut edges = Vec::new();
    for (i, a) in field.iter().enumerate() {
        for (j, b) in field.iter().enumerate().skip(i + 1) {
            if !met.contains(&[a.player, b.player]) {
                edges.push((
                    i,
                    j,
                    score_weight * (a.points - b.points).pow(2) + clash(a.past, b.past),
                ));
            }
        }
    }
    let worst = edges.iter().map(|&(.., cost)| cost).max()?;
    let weighted = edges
        .into_iter()
        .map(|(i, j, cost)| (i, j, worst + 1 - cost))
        .collect();
    let mates = Matching::new(weighted).max_cardinality().solve();
    if mates.len() < field.len() || mates.contains(&SENTINEL) {
        return None;
    }
    let meeting = |(place, (higher, lower)): (usize, (usize, usize))| {
        let mut two = [field[higher], field[lower]];
        // Where nothing else decides, the boards take turns.
        if place % 2 == 1 {
            two.reverse();
        }
        two.sort_by_key(|candidate| (candidate.past.balance, candidate.past.had_white_last));
        Meeting {
            round,
            first: two[0].player,
            second: Some(two[1].player),
        }
    };
    let pairs = mates
        .into_iter()
        .enumerate()
        .filter(|(higher, lower)| higher < lower);
    Some(pairs.enumerate().map(meeting).collect())
}

/// If both are owed the same side, how badly the one who won't get it needs it.
fn clash(a: Past, b: Past) -> i32 {
    if a.balance.signum() == b.balance.signum() {
        a.balance.abs().min(b.balance.abs()).min(MOST_IMBALANCE)
    } else {
        0
    }
}

/// `pairings` are in the order of their rounds.
fn pasts(pairings: &[Pairing]) -> HashMap<PlayerId, Past> {
    let mut pasts = HashMap::<_, Past>::new();
    for pairing in pairings {
        for (player, had_white) in pairing.players().zip([true, false]) {
            let past = pasts.entry(player).or_default();
            past.byes += u32::from(pairing.second.is_none());
            // Two games give each both sides.
            if pairing.games.len() == 1 {
                past.balance += if had_white { 1 } else { -1 };
                past.had_white_last = Some(had_white);
            }
        }
    }
    pasts
}

/// Each two in both orders.
fn met(pairings: &[Pairing]) -> HashSet<[PlayerId; 2]> {
    let twos = pairings
        .iter()
        .filter_map(|pairing| Some([pairing.first, pairing.second?]));
    twos.flat_map(|[a, b]| [[a, b], [b, a]]).collect()
}
