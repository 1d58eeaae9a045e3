//! Iterative deepening at the root of the tree.

mod ordering;
mod past;
mod transpositions;
mod tree;

use std::cmp::Reverse;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::Choice;
use super::encircle::Encircle;
use super::game::{Breadth, Candidate, Game};
use super::meter::Meter;
use super::score::{self, Score, WIN, is_proved};
use super::tafl::Tafl;
use crate::rules::{Board, State};
use past::Past;
use tree::{Tree, Window};

const DEEPEST: i32 = 40;

/// However small its budget, a level looks at each of its moves once.
const NODES_FOR_ONE_PLY: u64 = 20_000;

/// With a lead that wins 99 games in 100, a long think only keeps the loser waiting.
const FAR_AHEAD: Score = 900;
const ENOUGH_WHEN_FAR_AHEAD: u64 = 200_000;

/// What one search may do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub(super) nodes: u64,
    /// Each move at the root looks better than it is by up to this much.
    pub(super) noise: Score,
    pub(super) seed: u64,
    /// In tafl, how far behind the side to move must be before it draws by repetition.
    pub(super) contempt: Score,
}

impl Effort {
    pub(super) fn exact(nodes: u64) -> Effort {
        Effort {
            nodes,
            noise: 0,
            seed: 0,
            contempt: 0,
        }
    }
}

pub(super) struct Found {
    pub(super) choice: Choice,
    /// The choice's score, for the side to move.
    pub(super) points: Score,
}

/// `None` only when the game is over.
pub(super) fn run(board: &Board, effort: Effort, meter: &mut Meter) -> Option<Found> {
    among(board, &worth_trying(board), effort, meter)
}

/// The moves that the search chooses from, and none once the game is over.
pub(super) fn worth_trying(board: &Board) -> Vec<Candidate> {
    let mut list = Vec::new();
    match board.state() {
        _ if board.outcome().is_some() => {}
        State::Encircle(position) => Encircle::new().candidates(position, Breadth::Root, &mut list),
        State::Tafl(game) => {
            Tafl::new(game.table).candidates(&game.position, Breadth::Root, &mut list);
        }
    }
    list
}

/// The best of `moves`, if there are any.
pub(super) fn among(
    board: &Board,
    moves: &[Candidate],
    effort: Effort,
    meter: &mut Meter,
) -> Option<Found> {
    let moves = root_moves(moves.to_vec(), effort);
    match board.state() {
        _ if moves.is_empty() => None,
        State::Encircle(position) => {
            let tree = Tree::new(Encircle::new(), Past::default(), effort.nodes, meter);
            deepen(tree, board, position, moves, effort)
        }
        State::Tafl(game) => {
            let tafl = Tafl::new(game.table);
            let past = Past::of_tafl(&tafl, game, board.ply(), effort.contempt);
            let tree = Tree::new(tafl, past, effort.nodes, meter);
            let found = deepen(tree, board, &game.position, moves, effort)?;
            if effort.contempt == 0 || found.points != -effort.contempt {
                return Some(found);
            }
            // Contempt may choose the move, but a draw is reported as a draw.
            let chosen = Candidate {
                play: found.choice.best,
                promise: 0,
            };
            among(board, &[chosen], Effort::exact(effort.nodes / 4), meter)
        }
    }
}

struct RootMove {
    candidate: Candidate,
    bias: Score,
}

impl RootMove {
    /// Noise never hides a proved win or loss.
    fn biased(&self, score: Score, sign: Score) -> Score {
        if is_proved(score) {
            score
        } else {
            score + sign * self.bias
        }
    }
}

fn root_moves(mut list: Vec<Candidate>, effort: Effort) -> Vec<RootMove> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(effort.seed);
    list.shuffle(&mut rng);
    list.sort_by_key(|candidate| Reverse(candidate.promise));
    let with_bias = |candidate| RootMove {
        candidate,
        bias: rng.random_range(0..=effort.noise),
    };
    list.into_iter().map(with_bias).collect()
}

fn deepen<G: Game>(
    mut tree: Tree<G>,
    board: &Board,
    position: &G::Position,
    mut moves: Vec<RootMove>,
    effort: Effort,
) -> Option<Found> {
    let (mut score, mut reached) = (tree.game.evaluate(position), 1);
    let end = tree.meter.spent() + effort.nodes;
    tree.meter.allow(effort.nodes.max(NODES_FOR_ONE_PLY));
    for depth in 1..=DEEPEST {
        let mut best = None;
        let finished = search_root(&mut tree, position, &mut moves, depth, &mut best);
        if let Some(best) = best {
            (score, reached) = (best, depth);
        }
        let left = end.saturating_sub(tree.meter.spent());
        // Pruning may have hidden a defence, so a proof stands only once the depth has passed it.
        let settled = is_proved(score) && depth > WIN - score.abs();
        // The last quarter of a budget seldom finishes even the first move of another pass.
        let mut reserve = effort.nodes / 4;
        if score >= FAR_AHEAD && effort.nodes > ENOUGH_WHEN_FAR_AHEAD {
            reserve = reserve.max(effort.nodes - ENOUGH_WHEN_FAR_AHEAD);
        }
        if finished.is_none() || settled || left <= reserve {
            break;
        }
        tree.meter.allow(left);
    }
    let best = moves.first()?.candidate.play;
    let line = tree.line(board, position, best, reached as usize);
    let choice = Choice {
        best,
        score: score::expected(board.turn(), score),
        line,
    };
    Some(Found {
        choice,
        points: score,
    })
}

/// One pass. The best move so far is always first and its score in `best`, so a pass that is cut
/// short still counts.
fn search_root<G: Game>(
    tree: &mut Tree<G>,
    position: &G::Position,
    moves: &mut [RootMove],
    depth: i32,
    best: &mut Option<Score>,
) -> Option<()> {
    for index in 0..moves.len() {
        let root = &moves[index];
        let next = tree.game.after(position, root.candidate.play);
        let alpha = best.map_or(-WIN, |best| root.biased(moves[0].biased(best, 1), -1));
        let window = Window { alpha, beta: WIN };
        let score = tree.try_move(&next, root.candidate, index, depth, window)?;
        if best.is_none() || score > alpha {
            *best = Some(score);
            moves[..=index].rotate_right(1);
        }
    }
    Some(())
}
