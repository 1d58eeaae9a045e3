//! Fits the evaluation's weights so that they predict how the computer's own games go on.

use crate::computer::encircle::Encircle;
use crate::computer::game::Game;
use crate::computer::tafl::Tafl;
use crate::computer::{Level, choose};
use crate::player::points;
use crate::rules::{Board, Rules, Side, State, Variant};
use crate::{Fallible, openings};

/// Keeps these games apart from those that measure strength.
const FIRST_SEED: u64 = 1 << 32;

/// How much of a position's target comes from later in the game, and not from its own search.
const LOOK_AHEAD: f64 = 0.95;

/// How hard a weight is held to its present value, against one position's evidence.
const CAUTION: f64 = 1e-4;

pub fn run(variant: Variant, level: Level, games: u64) -> Fallible {
    let rules = Rules::from(variant);
    let mut samples = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + games {
        sample_game(openings::even(rules, seed)?, level, seed, &mut samples)?;
    }
    match Board::new(rules).state() {
        State::Encircle(_) => {
            let position = |board: &Board| {
                if let State::Encircle(position) = board.state() {
                    Some(*position)
                } else {
                    None
                }
            };
            println!(
                "{:?}",
                fit(Encircle::new(), encircle_weights, position, &samples, 1.0).weights
            );
        }
        State::Tafl(game) => {
            let position = |board: &Board| {
                if let State::Tafl(game) = board.state() {
                    Some(game.position)
                } else {
                    None
                }
            };
            println!(
                "{:?}",
                fit(
                    Tafl::new(game.table),
                    tafl_weights,
                    position,
                    &samples,
                    0.01
                )
                .weights
            );
        }
    }
    Ok(())
}

/// Adds the game's quiet, undecided positions, each with the points that the side to move can expect.
fn sample_game(
    mut board: Board,
    level: Level,
    seed: u64,
    samples: &mut Vec<(Board, f64)>,
) -> Fallible {
    const LONGEST: usize = 160;
    let mut seen = Vec::new();
    while let Some(choice) = choose(
        &board,
        level,
        (seed << 10) + u64::from(board.ply()),
        &|| false,
    ) {
        let before = board.clone();
        let quiet = board.play(choice.best)?.is_empty() && choice.score.abs() < 1.0;
        seen.push((before, quiet, (1.0 + choice.score) / 2.0));
        if seen.len() == LONGEST {
            break;
        }
    }
    let mut white = match seen.last() {
        Some(&(_, _, searched)) if board.outcome().is_none() => searched,
        _ => points(&board, Side::White),
    };
    for (board, quiet, searched) in seen.into_iter().rev() {
        white = LOOK_AHEAD * white + (1.0 - LOOK_AHEAD) * searched;
        if quiet {
            let target = if board.turn() == Side::White {
                white
            } else {
                1.0 - white
            };
            samples.push((board, target));
        }
    }
    Ok(())
}

/// Logistic regression, one weight at a time. The evaluation is linear in its weights, so nudging
/// one shows its feature. `unit` is the square of a weight's worth in points.
fn fit<G: Game>(
    mut game: G,
    weights: fn(&mut G) -> Vec<&mut i32>,
    position: impl Fn(&Board) -> Option<G::Position>,
    samples: &[(Board, f64)],
    unit: f64,
) -> G {
    const NUDGE: i32 = 9_000;
    let kept = samples
        .iter()
        .filter_map(|(board, target)| Some((position(board)?, *target)));
    let (positions, targets): (Vec<_>, Vec<_>) = kept
        .filter(|(position, _)| !game.must_answer(position))
        .unzip();
    let odds = |game: &G| -> Vec<f64> {
        positions
            .iter()
            .map(|at| f64::from(game.evaluate(at)) / 200.0)
            .collect()
    };
    let mut predicted = odds(&game);
    let mut features = Vec::new();
    for index in 0..weights(&mut game).len() {
        *weights(&mut game)[index] += NUDGE;
        let changes = odds(&game)
            .into_iter()
            .zip(&predicted)
            .map(|(new, old)| (new - old) / f64::from(NUDGE));
        features.push(changes.collect::<Vec<_>>());
        *weights(&mut game)[index] -= NUDGE;
    }
    let changes = descend(&features, &targets, &mut predicted, 4.0 * CAUTION * unit);
    for (weight, change) in weights(&mut game).into_iter().zip(changes) {
        *weight += change.round() as i32;
    }
    game
}

/// Newton's method; each step's equations are solved by Gauss-Seidel.
fn descend(features: &[Vec<f64>], targets: &[f64], odds: &mut [f64], caution: f64) -> Vec<f64> {
    let count = features.len();
    let mut changes = vec![0.0; count];
    for _ in 0..8 {
        let chances: Vec<f64> = odds
            .iter()
            .map(|odds| 1.0 / (1.0 + (-odds).exp()))
            .collect();
        let sum = |term: &dyn Fn(usize) -> f64| (0..targets.len()).map(term).sum::<f64>();
        let slope = |one: &[f64]| sum(&|at| one[at] * (targets[at] - chances[at]));
        let curve = |one: &[f64], other: &[f64]| {
            sum(&|at| one[at] * other[at] * (chances[at] * (1.0 - chances[at])).max(0.1))
        };
        let slopes: Vec<f64> = features
            .iter()
            .zip(&changes)
            .map(|(one, change)| slope(one) - caution * change)
            .collect();
        let curves: Vec<Vec<f64>> = features
            .iter()
            .map(|one| features.iter().map(|other| curve(one, other)).collect())
            .collect();
        let mut steps = vec![0.0; count];
        for index in (0..count).cycle().take(20_000 * count) {
            let made: f64 = curves[index]
                .iter()
                .zip(&steps)
                .map(|(curve, step)| curve * step)
                .sum();
            steps[index] +=
                (slopes[index] - made - caution * steps[index]) / (curves[index][index] + caution);
        }
        for ((feature, change), step) in features.iter().zip(&mut changes).zip(steps) {
            *change += step;
            odds.iter_mut()
                .zip(feature)
                .for_each(|(odds, feature)| *odds += step * feature);
        }
    }
    changes
}

fn encircle_weights(game: &mut Encircle) -> Vec<&mut i32> {
    let rooms = [&mut game.weights.mover, &mut game.weights.waiter].into_iter();
    rooms
        .flat_map(|room| {
            room.steps
                .iter_mut()
                .chain(&mut room.further)
                .chain(&mut room.onward)
        })
        .collect()
}

fn tafl_weights(game: &mut Tafl) -> Vec<&mut i32> {
    let all = &mut game.weights;
    let single = [
        &mut all.to_move.white,
        &mut all.to_move.black,
        &mut all.defender,
        &mut all.attacker,
        &mut all.defenders_reach,
        &mut all.attackers_reach,
        &mut all.link,
        &mut all.attacker_on_edge,
        &mut all.king_target,
        &mut all.shut_in,
        &mut all.open_goal,
        &mut all.step_to_goal,
        &mut all.near_room,
        &mut all.room,
        &mut all.lone_attacker,
        &mut all.attacker_near_king,
        &mut all.king_advance,
    ];
    let lists = [
        &mut all.post[..],
        &mut all.spread,
        &mut all.beside_king[1..],
        &mut all.route_to_move,
        &mut all.route_waiting,
    ];
    single
        .into_iter()
        .chain(lists.into_iter().flatten())
        .collect()
}
