//! Alpha-beta below the root. Throughout, `None` means that the meter ended the search.

use super::ordering::{Ordering, pick};
use super::past::Past;
use super::transpositions::Transpositions;
use crate::computer::game::{Breadth, Candidate, Game};
use crate::computer::meter::Meter;
use crate::computer::score::{DECISIVE, Score, WIN, decided};
use crate::rules::{Board, Move};

pub(super) const LONGEST_PATH: usize = 64;

/// How many plies past its depth the search follows forcing moves.
const FORCING_PLIES: i32 = 6;

/// Only scores between `alpha` and `beta` need to be exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Window {
    /// Asks only whether a score is above `alpha`.
    fn above(alpha: Score) -> Window {
        Window {
            alpha,
            beta: alpha + 1,
        }
    }

    fn is_narrow(self) -> bool {
        self.beta - self.alpha == 1
    }
}

pub(super) struct Tree<'a, 'stop, G> {
    pub(super) game: G,
    pub(super) meter: &'a mut Meter<'stop>,
    past: Past,
    table: Transpositions,
    ordering: Ordering,
    /// The keys of the positions below the root that led here.
    path: Vec<u64>,
    /// Where on the path the latest pass was. Nothing before it can be repeated.
    passed_at: Option<usize>,
    /// The moves of every node on the path, end to end.
    moves: Vec<Candidate>,
}

impl<'a, 'stop, G: Game> Tree<'a, 'stop, G> {
    pub(super) fn new(game: G, past: Past, nodes: u64, meter: &'a mut Meter<'stop>) -> Self {
        let (table, ordering) = (Transpositions::for_budget(nodes), Ordering::new());
        Tree {
            game,
            meter,
            past,
            table,
            ordering,
            path: Vec::new(),
            passed_at: None,
            moves: Vec::new(),
        }
    }

    /// The mover's score for the `index`th move of a node, which led to `next`.
    ///
    /// A later move is probably no better than those before it. It is first asked only that, at less
    /// depth if it is quiet, and searched in full if it surprises.
    pub(super) fn try_move(
        &mut self,
        next: &G::Position,
        candidate: Candidate,
        index: usize,
        depth: i32,
        window: Window,
    ) -> Option<Score> {
        if index > 0 && depth > 1 {
            let narrow = Window::above(window.alpha);
            let late = index > 2 && depth > 2 && candidate.promise < Candidate::FORCING;
            if late {
                let reduction = 1 + (depth.ilog2() * index.ilog2() / 5) as i32;
                let score = self.reply(next, (depth - 1 - reduction).max(1), narrow)?;
                if score <= window.alpha {
                    return Some(score);
                }
            }
            let score = self.reply(next, depth - 1, narrow)?;
            if score <= window.alpha || score >= window.beta {
                return Some(score);
            }
        }
        self.reply(next, depth - 1, window)
    }

    /// The score of `next` for the side that has just moved.
    fn reply(&mut self, next: &G::Position, depth: i32, window: Window) -> Option<Score> {
        self.meter.spend(1)?;
        let (turn, ply) = (G::turn(next), self.path.len() as Score + 1);
        if let Some(outcome) = self.game.outcome(next) {
            return Some(-decided(outcome, turn, WIN - ply));
        }
        let key = self.game.key(next);
        let path = &self.path[self.passed_at.unwrap_or(0)..];
        if let Some(score) = self.past.score(key, turn, ply, path) {
            return Some(-score);
        }
        // No line from here can beat a win that is already known to come sooner.
        let window = Window {
            alpha: (-window.beta).max(ply - WIN),
            beta: (-window.alpha).min(WIN - ply - 1),
        };
        if window.alpha >= window.beta {
            return Some(-window.alpha);
        }
        if depth <= -FORCING_PLIES || self.path.len() + 1 >= LONGEST_PATH {
            return Some(-self.game.evaluate(next));
        }
        let listed = self.moves.len();
        self.path.push(key);
        let score = if depth > 0 {
            self.inner(next, key, depth, window)
        } else {
            self.leaf(next, depth, window)
        };
        self.path.pop();
        self.moves.truncate(listed);
        score.map(|score| -score)
    }

    fn inner(
        &mut self,
        position: &G::Position,
        key: u64,
        depth: i32,
        window: Window,
    ) -> Option<Score> {
        let (turn, ply) = (G::turn(position), self.path.len());
        let entry = self.table.get(key);
        if window.is_narrow()
            && let Some(score) = entry.and_then(|entry| entry.settles(depth, ply as Score, window))
        {
            return Some(score);
        }
        let forced = self.game.must_answer(position);
        let mut quiet_moves = usize::MAX;
        if !forced && window.is_narrow() && window.beta.abs() < DECISIVE {
            let guess = self.game.evaluate(position);
            if self.is_too_good(position, guess, depth, window.beta)? {
                return Some(window.beta);
            }
            quiet_moves = quiet_moves_worth_trying(depth, window.alpha - guess, G::MARGIN);
        }

        let first = self.moves.len();
        let breadth = if forced {
            Breadth::Answers
        } else {
            Breadth::Inner(depth)
        };
        self.game.candidates(position, breadth, &mut self.moves);
        self.ordering.weigh(
            &mut self.moves[first..],
            turn,
            ply,
            entry.map(|entry| entry.best),
        );
        // Answers are few, and the threat is only understood once they are played out.
        let onward = depth + i32::from(forced && ply < LONGEST_PATH / 4);
        let mut best = (self.moves[first].play, -WIN);
        for index in 0..self.moves.len() - first {
            let candidate = pick(&mut self.moves[first..], index);
            if index >= quiet_moves && candidate.promise < Candidate::FORCING && best.1 > -DECISIVE
            {
                break;
            }
            let next = self.game.after(position, candidate.play);
            let rest = Window {
                alpha: window.alpha.max(best.1),
                ..window
            };
            let score = self.try_move(&next, candidate, index, onward, rest)?;
            if score > best.1 {
                best = (candidate.play, score);
            }
            if score >= window.beta {
                self.ordering
                    .learn(&self.moves[first..=first + index], turn, ply, depth);
                break;
            }
        }
        self.table.put(key, best, depth, ply as Score, window);
        Some(best.1)
    }

    /// Whether the side to move is so far ahead that its opponent would not have come here.
    fn is_too_good(
        &mut self,
        position: &G::Position,
        guess: Score,
        depth: i32,
        beta: Score,
    ) -> Option<bool> {
        if depth <= 2 && guess - depth * G::MARGIN >= beta {
            return Some(true);
        }
        let just_passed = self.passed_at == Some(self.path.len() - 1);
        let worth_asking = depth >= 2 && guess >= beta && !just_passed;
        let Some(passed) = self.game.passed(position).filter(|_| worth_asking) else {
            return Some(false);
        };
        let earlier = self.passed_at.replace(self.path.len());
        let score = self.reply(
            &passed,
            (depth - 3 - depth / 4).max(0),
            Window::above(beta - 1),
        );
        self.passed_at = earlier;
        Some(score? >= beta)
    }

    /// Plays out forcing moves, so that no position is judged in the middle of an exchange.
    fn leaf(&mut self, position: &G::Position, depth: i32, window: Window) -> Option<Score> {
        let (breadth, mut best) = match depth {
            _ if self.game.must_answer(position) => (Breadth::Answers, -WIN),
            -1..=0 => (Breadth::Threats, self.game.evaluate(position)),
            _ => (Breadth::Captures, self.game.evaluate(position)),
        };
        if best >= window.beta {
            return Some(best);
        }
        let first = self.moves.len();
        self.game.candidates(position, breadth, &mut self.moves);
        for index in 0..self.moves.len() - first {
            let next = self
                .game
                .after(position, pick(&mut self.moves[first..], index).play);
            let rest = Window {
                alpha: window.alpha.max(best),
                ..window
            };
            best = best.max(self.reply(&next, depth - 1, rest)?);
            if best >= window.beta {
                break;
            }
        }
        Some(best)
    }

    /// `best` and the moves that the table expects after it, each checked by the rules.
    pub(super) fn line(
        &self,
        board: &Board,
        position: &G::Position,
        best: Move,
        plies: usize,
    ) -> Vec<Move> {
        let (mut board, mut position) = (board.clone(), *position);
        let (mut line, mut expected) = (Vec::new(), Some(best));
        while let Some(play) =
            expected.filter(|&play| line.len() < plies && board.play(play).is_ok())
        {
            line.push(play);
            position = self.game.after(&position, play);
            expected = self
                .table
                .get(self.game.key(&position))
                .map(|entry| entry.best);
        }
        line
    }
}

/// Near the leaves only the most promising quiet moves are tried, and hardly any when the side to
/// move is further `behind` than a quiet move could make up.
fn quiet_moves_worth_trying(depth: i32, behind: Score, margin: Score) -> usize {
    match depth {
        1..=2 if behind > depth * margin => 2,
        1..=4 => (6 + 6 * depth * depth) as usize,
        _ => usize::MAX,
    }
}
