//! Each level against the one below, and the strongest against a plain two-ply search.

use crate::clock::timed;
use crate::computer::Level;
use crate::player::{Player, play_out, points};
use crate::rules::{BySide, Side, Variant};
use crate::tally::Tally;
use crate::{Fallible, openings};

/// Level 3 against itself shows how even the openings are.
const PAIRINGS: &[&str] = &["1:random", "2:1", "3:2", "3:3", "4:3", "5:4", "5:two-ply"];

pub fn run(variant: Variant, pairings: &[&str]) -> Fallible {
    println!(
        "| game | pairing | {} | as white | as black | seconds |",
        Tally::HEADINGS
    );
    for pairing in if pairings.is_empty() {
        PAIRINGS
    } else {
        pairings
    } {
        let (stronger, weaker) = pairing
            .split_once(':')
            .ok_or("a pairing is written like 3:2")?;
        let (stronger, weaker) = (stronger.parse()?, weaker.parse()?);
        let (row, seconds) = timed(|| pair_off(variant, stronger, weaker));
        println!(
            "| {} | {pairing} | {} | {seconds:.0} |",
            variant.name(),
            row?
        );
    }
    Ok(())
}

/// Each opening is played twice, with the sides swapped.
fn pair_off(variant: Variant, stronger: Player, weaker: Player) -> Fallible<String> {
    let pairs = if stronger == Player::Level(Level::STRONGEST) {
        20
    } else {
        100
    };
    let (mut tally, mut by_side) = (Tally::default(), BySide::<f64>::default());
    for seed in 0..pairs {
        let opening = openings::even(variant.into(), seed)?;
        for side in Side::ALL {
            let players = BySide::from_fn(|seat| if seat == side { stronger } else { weaker });
            let (finished, _) = play_out(&opening, players, seed)?;
            tally.add(&finished, side);
            by_side[side] += 100.0 * points(&finished, side) / pairs as f64;
        }
    }
    Ok(format!(
        "{tally} | {:.0}% | {:.0}%",
        by_side.white, by_side.black
    ))
}
