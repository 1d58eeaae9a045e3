//! Proves short wins over every legal move, where the search, which prunes, could miss one.
//!
//! Every move is played on a [`Board`], so it is the rules that say how a game ends.

mod moves;

use super::meter::Meter;
use super::{Choice, score};
use crate::rules::{Board, Move, Side};

pub use moves::distinct_moves;

/// Listing a move costs about this many times less than a node of the search.
const MOVES_PER_NODE: u64 = 16;

/// The prover's nodes ran out, or it was told to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the proof was cut short")]
pub struct Unfinished;

type Proved<T> = Result<T, Unfinished>;

/// Answers questions about forced wins, all within one budget of nodes.
pub struct Prover<'a> {
    meter: Meter<'a>,
    /// By the plies left, the move that last settled a position. It often settles the next one too.
    killers: [Option<Move>; 8],
}

impl<'a> Prover<'a> {
    /// `stop` is asked several times in each millisecond of work.
    pub fn new(nodes: u64, stop: &'a dyn Fn() -> bool) -> Self {
        Self::on(Meter::new(stop), nodes)
    }

    fn on(mut meter: Meter<'a>, nodes: u64) -> Self {
        meter.allow(nodes);
        Prover {
            meter,
            killers: [None; 8],
        }
    }

    /// The nodes used so far.
    pub(super) fn spent(&self) -> u64 {
        self.meter.spent()
    }

    /// Whether `side` has won, or wins within `plies` whatever the other side does.
    pub fn wins(&mut self, board: &Board, side: Side, plies: u8) -> Proved<bool> {
        if let Some(outcome) = board.outcome() {
            return Ok(outcome.winner == Some(side));
        }
        let attacks = board.turn() == side;
        let plies = moves::plies_that_count(board, side, plies);
        match plies {
            0 => return Ok(false),
            1 if attacks => return self.wins_at_once(board),
            _ => {}
        }
        // One move that wins settles it for `side`, and one that holds for the other.
        let slot = usize::from(plies) % self.killers.len();
        let killer = self.killers[slot].filter(|&killer| board.check(killer).is_ok());
        if let Some(killer) = killer
            && self.wins_after(board, killer, side, plies)? == attacks
        {
            return Ok(attacks);
        }
        for play in self.paid_for(distinct_moves(board))? {
            if Some(play) != killer && self.wins_after(board, play, side, plies)? == attacks {
                self.killers[slot] = Some(play);
                return Ok(attacks);
            }
        }
        Ok(!attacks)
    }

    /// The fewest plies in which `side` wins by force, if that is `most` or fewer.
    pub fn quickest(&mut self, board: &Board, side: Side, most: u8) -> Proved<Option<u8>> {
        for plies in 0..=most {
            let counts = moves::plies_that_count(board, side, plies) == plies;
            if counts && self.wins(board, side, plies)? {
                return Ok(Some(plies));
            }
        }
        Ok(None)
    }

    /// The first `most` of the [`distinct_moves`] that win within `plies`, themselves included.
    pub fn winning_moves(&mut self, board: &Board, plies: u8, most: usize) -> Proved<Vec<Move>> {
        let tried = match plies {
            0 => Vec::new(),
            1 => moves::finishing(board),
            _ => distinct_moves(board),
        };
        let mut winning = Vec::new();
        for play in self.paid_for(tried)? {
            if winning.len() == most {
                break;
            }
            if self.wins_after(board, play, board.turn(), plies)? {
                winning.push(play);
            }
        }
        Ok(winning)
    }

    /// For a side that loses within `plies`: the move that holds out longest, and of those the one
    /// that leaves the fewest ways to win. `None` when the game is over.
    pub fn best_defence(&mut self, board: &Board, plies: u8) -> Proved<Option<Move>> {
        let winner = board.turn().other();
        let mut best: Option<(Move, u8, usize)> = None;
        for play in self.paid_for(distinct_moves(board))? {
            let next = self.after(board, play)?;
            let lasts = self.quickest(&next, winner, plies.saturating_sub(1))?;
            let Some(lasts) = lasts else {
                return Ok(Some(play));
            };
            let to_beat = match best {
                Some((_, longest, _)) if lasts < longest => continue,
                Some((_, longest, 0 | 1)) if lasts == longest => continue,
                Some((_, longest, ways)) if lasts == longest => ways,
                _ => usize::MAX,
            };
            let ways = self.winning_moves(&next, lasts, to_beat)?.len();
            if ways < to_beat {
                best = Some((play, lasts, ways));
            }
        }
        Ok(best.map(|(play, ..)| play))
    }

    /// The quickest win of the side to move against the best defence, to the end of the game. It is
    /// empty if there is none within `most` plies.
    pub fn line(&mut self, board: &Board, most: u8) -> Proved<Vec<Move>> {
        let Some(plies) = self.quickest(board, board.turn(), most)? else {
            return Ok(Vec::new());
        };
        let Some(&first) = self.winning_moves(board, plies, 1)?.first() else {
            return Ok(Vec::new());
        };
        let (mut line, next) = (vec![first], self.after(board, first)?);
        if let Some(reply) = self.best_defence(&next, plies - 1)? {
            let next = self.after(&next, reply)?;
            line.push(reply);
            line.extend(self.line(&next, plies - 2)?);
        }
        Ok(line)
    }

    fn wins_at_once(&mut self, board: &Board) -> Proved<bool> {
        let wins = |play: Move| matches!(board.preview(play), Ok(Some(outcome)) if outcome.winner == Some(board.turn()));
        let finishing = self.paid_for(moves::finishing(board))?;
        Ok(finishing.into_iter().any(wins))
    }

    /// As [`wins`](Self::wins), with `legal` as the first of the plies.
    fn wins_after(&mut self, board: &Board, legal: Move, side: Side, plies: u8) -> Proved<bool> {
        let next = self.after(board, legal)?;
        self.wins(&next, side, plies - 1)
    }

    fn paid_for(&mut self, moves: Vec<Move>) -> Proved<Vec<Move>> {
        let nodes = 1 + moves.len() as u64 / MOVES_PER_NODE;
        self.meter.spend(nodes).ok_or(Unfinished)?;
        Ok(moves)
    }

    fn after(&mut self, board: &Board, legal: Move) -> Proved<Board> {
        self.meter.spend(1).ok_or(Unfinished)?;
        let mut next = board.clone();
        next.play(legal).expect("a listed move is legal");
        Ok(next)
    }
}

/// The quickest win within three plies, if there is one and the meter allows finding it.
pub(super) fn win_within_three(board: &Board, meter: &mut Meter) -> Option<Choice> {
    // Far more than a proof has been seen to need; it bounds the work in a contrived position.
    const NODES: u64 = 1_000_000;
    let mut prover = Prover::on(meter.clone(), NODES);
    let line = prover.line(board, 3);
    *meter = prover.meter;
    let line = line.ok()?;
    Some(Choice {
        best: *line.first()?,
        score: score::for_side(board.turn(), 1.0),
        line,
    })
}
