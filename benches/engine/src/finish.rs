//! How soon the attackers beat a weaker defence.

use kingsboard::rules::{BySide, Side};

use crate::Fallible;
use crate::player::{Player, play_at_most};
use crate::setup::Setup;

const LONGEST: usize = 200;

pub fn run(setup: &Setup, black: Player, white: Player, games: u64) -> Fallible {
    let (mut wins, mut going) = (Vec::new(), 0);
    for seed in 0..games {
        let (board, moves) = play_at_most(&setup.start, BySide { white, black }, seed, LONGEST)?;
        match board.outcome() {
            Some(outcome) if outcome.winner == Some(Side::Black) => wins.push(moves.len()),
            Some(_) => {}
            None => going += 1,
        }
    }
    wins.sort_unstable();
    let median = wins
        .get(wins.len() / 2)
        .map_or("-".into(), usize::to_string);
    let (won, other) = (wins.len() as u64, games - going - wins.len() as u64);
    println!("| setup | won | drawn or lost | going at ply {LONGEST} | median plies of a win |");
    println!("| {setup} | {won} | {other} | {going} | {median} |");
    Ok(())
}
