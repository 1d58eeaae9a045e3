//! The table, from the pairings that have their points.

use std::{cmp::Reverse, collections::HashMap};

use super::{Entrant, EntrantStatus, Pairing};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    /// Those who are level on both figures share it.
    pub(crate) rank: u32,
    pub(crate) entrant: Entrant,
    pub(crate) points: u32,
    /// Sonneborn-Berger, in quarters.
    pub(crate) tiebreak: u32,
}

/// The best first, and those who are level in the order of `entrants`.
pub(crate) fn standings(entrants: &[Entrant], pairings: &[Pairing]) -> Vec<Standing> {
    let (mut totals, mut tiebreaks) = (HashMap::<_, u32>::new(), HashMap::<_, u32>::new());
    let settled = || {
        pairings
            .iter()
            .filter_map(|pairing| Some((pairing, pairing.points?)))
    };
    for (pairing, points) in settled() {
        for (player, points) in pairing.players().zip(points) {
            *totals.entry(player).or_default() += points;
        }
    }
    for (&Pairing { first, second, .. }, points) in settled() {
        if let Some(second) = second {
            *tiebreaks.entry(first).or_default() += points[0] * totals[&second];
            *tiebreaks.entry(second).or_default() += points[1] * totals[&first];
        }
    }
    let row = |&entrant: &Entrant| Standing {
        rank: 1,
        entrant,
        points: totals.get(&entrant.player).copied().unwrap_or(0),
        tiebreak: tiebreaks.get(&entrant.player).copied().unwrap_or(0),
    };
    let mut table: Vec<_> = entrants
        .iter()
        .filter(|entrant| entrant.status != EntrantStatus::Barred)
        .map(row)
        .collect();
    let figures = |row: &Standing| Reverse((row.points, row.tiebreak));
    table.sort_by_key(figures);
    for place in 1..table.len() {
        let is_level = figures(&table[place]) == figures(&table[place - 1]);
        table[place].rank = if is_level {
            table[place - 1].rank
        } else {
            place as u32 + 1
        };
    }
    table
}
