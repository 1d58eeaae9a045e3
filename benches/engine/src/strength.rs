//! One player against another, from even openings.

use kingsboard::rules::{BySide, Side};

use crate::player::{Player, play_out, points};
use crate::setup::Setup;
use crate::tally::Tally;
use crate::{Fallible, openings};

/// Each opening is played twice, with the sides swapped.
pub fn run(setup: &Setup, player: Player, opponent: Player, games: u64) -> Fallible {
    let pairs = games.div_ceil(2);
    let (mut tally, mut by_side) = (Tally::default(), BySide::<f64>::default());
    for seed in 0..pairs {
        let opening = openings::even(&setup.start, seed)?;
        for side in Side::ALL {
            let players = BySide::from_fn(|seat| if seat == side { player } else { opponent });
            let (finished, _) = play_out(&opening, players, seed)?;
            tally.add(&finished, side);
            by_side[side] += 100.0 * points(&finished, side) / pairs as f64;
        }
    }
    let BySide { white, black } = by_side;
    println!("| setup | {} | as white | as black |", Tally::HEADINGS);
    println!("| {setup} | {tally} | {white:.0}% | {black:.0}% |");
    Ok(())
}
