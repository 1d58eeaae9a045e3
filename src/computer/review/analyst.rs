//! Finds advice that stands up: the search proposes a move, and then tries to refute it.

use std::cmp::Reverse;

use super::outlook::{AS_GOOD_AS_WON, Outlook};
use super::verdict::Comparison;
use crate::computer::forced::{Prover, Unfinished, distinct_moves};
use crate::computer::game::Candidate;
use crate::computer::meter::Meter;
use crate::computer::score::{self, Score, WIN};
use crate::computer::search::{self, Effort};
use crate::rules::{Board, Move, Outcome, State};

/// Wins of up to this many plies are looked for over every legal move, since the search prunes.
pub(super) const PROVED_PLIES: u8 = 5;

/// With fewer nodes for a search, as in a very long game, such a proof would seldom finish. Then it
/// is a move shorter.
const NODES_FOR_FULL_PROOFS: u64 = 25_000;

/// A proof may take this many times the nodes of a search.
const NODES_PER_PROOF: u64 = 4;

/// The moves that are proposed for one position, at most.
const PROPOSALS: usize = 3;

/// Sifting the moves of one position for short losses may take this many times the nodes of a search.
const NODES_PER_SIFTING: u64 = 40;

/// And in one game, this many times may go into replacing advice that was refuted.
const SPARE_NODES: u64 = 200;

pub(super) struct Analyst<'a> {
    /// For one search.
    nodes: u64,
    spare_nodes: u64,
    proved_plies: u8,
    stop: &'a dyn Fn() -> bool,
}

pub(super) struct Advice {
    pub(super) best: Outlook,
    /// Whether no move was passed over for want of nodes.
    is_complete: bool,
}

impl Advice {
    /// How the position stands. A loss is proved only if no move is left that might hold.
    pub(super) fn outlook(&self) -> Outlook {
        let mut outlook = self.best.clone();
        if outlook.is_lost() && !self.is_complete {
            outlook.points = -2 * AS_GOOD_AS_WON;
        }
        outlook
    }
}

impl<'a> Analyst<'a> {
    pub(super) fn new(nodes: u64, stop: &'a dyn Fn() -> bool) -> Self {
        Analyst {
            nodes,
            spare_nodes: nodes * SPARE_NODES,
            proved_plies: match nodes {
                NODES_FOR_FULL_PROOFS.. => PROVED_PLIES,
                _ => PROVED_PLIES - 2,
            },
            stop,
        }
    }

    pub(super) fn outlook(&self, board: &Board) -> Outlook {
        let proved = self.short_win(board).or_else(|| self.short_loss(board));
        proved.unwrap_or_else(|| self.search(board))
    }

    /// The mover's outlook if it plays `legal`.
    pub(super) fn weigh(&self, board: &Board, legal: Move) -> Outlook {
        self.outlook(&after(board, legal)).before(legal)
    }

    /// The best that the side to move could do, given what came of the move that it `played`.
    pub(super) fn advise(&mut self, board: &Board, played: &Outlook) -> Advice {
        let mut advice = Advice {
            best: played.clone(),
            is_complete: true,
        };
        let hopeless = || played.is_lost().then(|| self.short_loss(board)).flatten();
        if let Some(proved) = self.short_win(board).or_else(hopeless) {
            advice.best = advice.best.or_better(proved);
            return advice;
        }
        let mut moves = search::worth_trying(board);
        for proposal in 0..PROPOSALS {
            if proposal > 0 && !self.may_spend(2 * self.nodes) {
                break;
            }
            let mut hope = self.search_among(board, &moves);
            if self.loses_shortly(board, hope.first(), played) {
                // A threat that the search overlooked for one move, it overlooks for most.
                moves = self.sift(board, moves, &mut advice);
                if moves.is_empty() {
                    return advice;
                }
                hope = self.search_among(board, &moves);
            }
            let found = self.look_closer(board, &hope, played);
            if let Some(confirmed) = hope.confirmed_by(&found) {
                advice.best = confirmed.or_clearly_better(advice.best);
                return advice;
            }
            advice.best = advice.best.or_better(found);
            moves.retain(|other| other.play != hope.first());
            if moves.is_empty() {
                return advice;
            }
        }
        advice.is_complete = false;
        advice
    }

    /// How a game ends that `outlook` shows to be decided.
    pub(super) fn ending(&self, board: &Board, outlook: &Outlook) -> Option<Outcome> {
        let (mut board, mut line) = (board.clone(), outlook.line.clone());
        let last_ply = board.ply() + outlook.plies_left()?;
        // A line may stop short of the end.
        while !line.is_empty() && board.ply() < last_ply {
            board = line.iter().fold(board, |board, &play| after(&board, play));
            line = self.outlook(&board).line;
        }
        board.outcome()
    }

    /// A score also falls when a search merely sees further. So advice that would put the blame on
    /// the `played` move is seen from the next position, as that move is.
    fn look_closer(&mut self, board: &Board, hope: &Outlook, played: &Outlook) -> Outlook {
        let proposed = hope.first();
        if plays_alike(board, proposed, played.first()) {
            return played.clone();
        }
        if !would_blame(board, hope, played) {
            return hope.clone();
        }
        self.search(&after(board, proposed)).before(proposed)
    }

    fn loses_shortly(&self, board: &Board, proposed: Move, played: &Outlook) -> bool {
        if plays_alike(board, proposed, played.first()) {
            let shortly = |plies| plies <= u32::from(self.proved_plies) + 1;
            return played.is_lost() && played.plies_left().is_some_and(shortly);
        }
        self.short_win(&after(board, proposed)).is_some()
    }

    /// Those of `moves` that don't lose shortly, or failing that those of all legal moves. Of the
    /// others, `advice` keeps the one that holds out longest.
    fn sift(
        &mut self,
        board: &Board,
        mut moves: Vec<Candidate>,
        advice: &mut Advice,
    ) -> Vec<Candidate> {
        let nodes = self.spare_nodes.min(self.nodes * NODES_PER_SIFTING);
        let (mut prover, mut safe) = (Prover::new(nodes, self.stop), Vec::new());
        moves.sort_by_key(|candidate| Reverse(candidate.promise));
        let mut others = distinct_moves(board);
        others.retain(|&play| !moves.iter().any(|one| plays_alike(board, one.play, play)));
        let first_other = moves.len();
        moves.extend(others.iter().map(|&play| Candidate { play, promise: 0 }));
        for (index, candidate) in moves.into_iter().enumerate() {
            if index == first_other && !safe.is_empty() {
                break;
            }
            let next = after(board, candidate.play);
            match prover.quickest(&next, next.turn(), self.proved_plies) {
                Ok(None) => safe.push(candidate),
                Ok(Some(plies)) => {
                    let (points, line) = (Score::from(plies) + 1 - WIN, vec![candidate.play]);
                    advice.best = advice.best.clone().or_better(Outlook { points, line });
                }
                Err(Unfinished) => {
                    advice.is_complete = false;
                    break;
                }
            }
        }
        self.may_spend(prover.spent());
        safe
    }

    fn may_spend(&mut self, nodes: u64) -> bool {
        let left = self.spare_nodes.checked_sub(nodes);
        self.spare_nodes = left.unwrap_or(0);
        left.is_some()
    }

    /// The quickest win of the side to move, in a game that goes on.
    fn short_win(&self, board: &Board) -> Option<Outlook> {
        let mut prover = self.prover();
        let plies = prover
            .quickest(board, board.turn(), self.proved_plies)
            .ok()??;
        let line = prover.winning_moves(board, plies, 1).ok()?;
        let points = WIN - Score::from(plies);
        (!line.is_empty()).then_some(Outlook { points, line })
    }

    /// The longest defence of the side to move, if the move before was the first of a short win.
    fn short_loss(&self, board: &Board) -> Option<Outlook> {
        let (mut prover, winner) = (self.prover(), board.turn().other());
        let plies = prover
            .quickest(board, winner, self.proved_plies - 1)
            .ok()??;
        let line = vec![prover.best_defence(board, plies).ok()??];
        let points = Score::from(plies) - WIN;
        Some(Outlook { points, line })
    }

    fn prover(&self) -> Prover<'a> {
        Prover::new(self.nodes * NODES_PER_PROOF, self.stop)
    }

    fn search(&self, board: &Board) -> Outlook {
        self.search_among(board, &search::worth_trying(board))
    }

    fn search_among(&self, board: &Board, moves: &[Candidate]) -> Outlook {
        let mut meter = Meter::new(self.stop);
        match search::among(board, moves, Effort::exact(self.nodes), &mut meter) {
            Some(found) => Outlook {
                points: found.points,
                line: found.choice.line,
            },
            None => Outlook {
                points: board
                    .outcome()
                    .map_or(0, |outcome| score::decided(outcome, board.turn(), WIN)),
                line: Vec::new(),
            },
        }
    }
}

fn would_blame(board: &Board, best: &Outlook, played: &Outlook) -> bool {
    let (best, played) = (best.clone(), played.clone());
    let compared = Comparison {
        board,
        played,
        best,
    };
    compared.verdict().is_some()
}

pub(super) fn after(board: &Board, legal: Move) -> Board {
    let mut next = board.clone();
    next.play(legal).expect("the move is legal");
    next
}

/// Without the escape, a pawn's colour makes no difference.
pub(super) fn plays_alike(board: &Board, one: Move, other: Move) -> bool {
    let squares = |turn: Move| (turn.to(), turn.pawn.map(|(_, square)| square));
    match board.state() {
        State::Encircle(position) if !position.options.escape => squares(one) == squares(other),
        _ => one == other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn a_short_loss_stays_proved_when_the_spare_nodes_are_gone() {
        // The king has two ways to a corner.
        let position = "7/7/7/K6/7/3t3/7 b";
        let board = Board::from_position(Variant::Brandubh.into(), position).unwrap();
        let mut analyst = Analyst::new(2000, &|| false);
        analyst.spare_nodes = 0;
        let played = analyst.weigh(&board, "d2-a2".parse().unwrap());
        let outlook = analyst.advise(&board, &played).outlook();
        assert_eq!(outlook.points, 2 - WIN);
    }
}
