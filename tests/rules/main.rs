//! The rules library, through its public interface.

mod boards;
mod properties;
mod refusals;
mod setups;
mod vectors;

use kingsboard::rules::{Board, Rules};
use serde_json::Value;

/// A board of `variant`, at `start` or else at the usual start.
fn board(variant: &str, options: &Value, start: Option<&str>) -> Board {
    let variant = variant.parse().expect("a known variant");
    let rules = Rules::new(variant, options).expect("valid options");
    match start {
        Some(start) => Board::from_position(rules, start).expect("a valid position"),
        None => Board::new(rules),
    }
}
