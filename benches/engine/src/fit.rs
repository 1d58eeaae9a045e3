//! Logistic regression of the evaluation's weights on what positions turned out to be worth.

use kingsboard::rules::Board;
use kingsboard::unstable::Evaluator;

/// The points of the search's score in one unit of log-odds.
const POINTS: f64 = 200.0;

/// A position, as the evaluation sees it.
struct Sample {
    /// The points that the side to move can expect, from 0 to 1.
    target: f64,
    /// The log-odds that the present weights give.
    odds: f64,
    /// What a unit of each weight adds to that, where it adds anything.
    features: Vec<(usize, f64)>,
}

pub struct Fit {
    judge: Evaluator,
    /// The evaluation is linear in its weights, so nudging one shows its feature.
    nudged: Vec<Evaluator>,
    samples: Vec<Sample>,
}

const NUDGE: i32 = 9_000;

impl Fit {
    /// For boards with the rules of this one.
    pub fn new(board: &Board) -> Fit {
        let mut judge = Evaluator::new(board);
        let nudge = |index: usize| {
            let mut nudged = Evaluator::new(board);
            *nudged.weights()[index] += NUDGE;
            nudged
        };
        let nudged = (0..judge.weights().len()).map(nudge).collect();
        Fit {
            judge,
            nudged,
            samples: Vec::new(),
        }
    }

    pub fn add(&mut self, board: &Board, target: f64) {
        if self.judge.must_answer(board) {
            return;
        }
        let odds_by = |judge: &Evaluator| f64::from(judge.weighed(board)) / POINTS;
        let odds = odds_by(&self.judge);
        let feature = |nudged| (odds_by(nudged) - odds) / f64::from(NUDGE);
        let features = self.nudged.iter().map(feature).enumerate();
        self.samples.push(Sample {
            target,
            odds,
            features: features.filter(|&(_, feature)| feature != 0.0).collect(),
        });
    }

    /// Newton's method. `caution` holds each weight to its present value.
    pub fn solve(mut self, caution: f64) -> Evaluator {
        let mut changes = vec![0.0; self.nudged.len()];
        for _ in 0..6 {
            let steps = eliminate(self.equations(&changes, caution));
            for (change, step) in changes.iter_mut().zip(steps) {
                *change += step;
            }
        }
        for (weight, change) in self.judge.weights().into_iter().zip(changes) {
            *weight += change.round() as i32;
        }
        self.judge
    }

    /// One for each weight: the loss's curvature against every weight, and then its slope.
    fn equations(&self, changes: &[f64], caution: f64) -> Vec<Vec<f64>> {
        let count = changes.len();
        let mut rows = vec![vec![0.0; count + 1]; count];
        for (index, row) in rows.iter_mut().enumerate() {
            (row[index], row[count]) = (caution, -caution * changes[index]);
        }
        for sample in &self.samples {
            let features = sample.features.iter();
            let moved: f64 = features.map(|&(index, by)| changes[index] * by).sum();
            let chance = 1.0 / (1.0 + (-sample.odds - moved).exp());
            // The floor keeps a step short where the result is all but sure.
            let curve = (chance * (1.0 - chance)).max(0.03);
            for &(index, one) in &sample.features {
                let row = &mut rows[index];
                row[count] += one * (sample.target - chance);
                for &(column, other) in &sample.features {
                    row[column] += curve * one * other;
                }
            }
        }
        rows
    }
}

/// Gauss-Jordan. The matrix is positive definite, so it needs no pivoting.
fn eliminate(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    let count = rows.len();
    for index in 0..count {
        let pivot: Vec<f64> = rows[index]
            .iter()
            .map(|cell| cell / rows[index][index])
            .collect();
        for row in &mut rows {
            let factor = row[index];
            for (cell, by) in row.iter_mut().zip(&pivot) {
                *cell -= factor * by;
            }
        }
        rows[index] = pivot;
    }
    rows.iter().map(|row| row[count]).collect()
}
