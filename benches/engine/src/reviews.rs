//! Whether a review shows where a game turned, and whether its advice holds.

use kingsboard::rules::{Board, BySide, Move, Side, Variant};
use kingsboard::unstable::{Level, Prover, choose, distinct_moves, preset, review};

use crate::Fallible;
use crate::clock::timed;
use crate::player::{play_out, points};

const SETUPS: [(Variant, &str); 8] = [
    (Variant::Encircle, "classic"),
    (Variant::Koningsbord, "even"),
    (Variant::Koningsbord, "children"),
    (Variant::Koningsbord, "classic"),
    (Variant::Copenhagen, "classic"),
    (Variant::Fetlar, "classic"),
    (Variant::Brandubh, "classic"),
    (Variant::Tablut, "classic"),
];

/// White's player, and black's.
const PAIRINGS: [[&str; 2]; 5] = [
    ["2", "random"],
    ["1", "2"],
    ["random", "2"],
    ["2", "1"],
    ["1", "1"],
];

/// Weak players can shuffle for hundreds of plies. Such a game is cut off here, with no loser.
const LONGEST: usize = 80;

/// Level 5 is slow, so it rates the turning points of the first round of setups and pairings only.
const RATED: u64 = (SETUPS.len() * PAIRINGS.len()) as u64;

/// Advice is refuted if the other side then wins within so many plies.
const PLIES: u8 = 5;

#[derive(Debug, Default)]
struct Counts {
    plies: usize,
    seconds: f64,
    lost: usize,
    /// The games whose turning point has a verdict, and those that have only a worst move.
    turning_points: usize,
    worst_moves: usize,
    /// Of both, those that level 5 rated, and where it put the advice above the move, and below it.
    rated: usize,
    better: usize,
    worse: usize,
    /// The moves with a verdict, and the worst moves.
    marked: usize,
    explained: usize,
    refuted: usize,
    /// The same for the other moves, whose `best` no page shows.
    others_refuted: usize,
}

pub fn run(games: usize) -> Fallible {
    let mut mixed = Counts::default();
    for number in 0..games {
        let (variant, id) = SETUPS[number % SETUPS.len()];
        let players = PAIRINGS[number % PAIRINGS.len()];
        mixed.add(&preset(variant, id)?, players, number as u64)?;
    }
    mixed.print(&format!("{games} mixed games"));
    let mut random = Counts::default();
    for seed in 0..13 {
        let start = Board::new(Variant::Koningsbord.into());
        random.add(&start, ["3", "random"], seed)?;
    }
    random.print("13 games of classic Koningsbord, with random attackers");
    Ok(())
}

impl Counts {
    fn add(&mut self, start: &Board, [white, black]: [&str; 2], seed: u64) -> Fallible {
        let (white, black) = (white.parse()?, black.parse()?);
        let (end, mut moves) = play_out(start, BySide { white, black }, seed)?;
        let outcome = end.outcome().filter(|_| moves.len() <= LONGEST);
        let winner = outcome.and_then(|outcome| outcome.winner);
        moves.truncate(LONGEST);
        let (review, seconds) = timed(|| review(start, &moves, winner, &|_| true));
        let review = review.ok_or("a review failed")?;
        self.plies += moves.len();
        self.seconds += seconds;
        self.lost += usize::from(winner.is_some());
        let mut board = start.clone();
        for item in review.items {
            let is_worst = review.turning_point == Some(item.ply);
            let mut refuted = loses(&board, item.best)?;
            if is_worst {
                self.turning_points += usize::from(item.verdict.is_some());
                self.worst_moves += usize::from(item.verdict.is_none());
            }
            if is_worst && seed < RATED {
                self.rated += 1;
                let advised = level_five(&board, item.best)?;
                let played = level_five(&board, item.r#move)?;
                self.better += usize::from(advised > played);
                self.worse += usize::from(advised < played);
                refuted |= advised == -1.0 && loses_to_level_five(&board, item.best)?;
            }
            let refuted = refuted && can_hold(&board)?;
            if refuted {
                eprintln!("refuted in {}: {item:?}", board.position());
            }
            if is_worst || item.verdict.is_some() {
                self.marked += 1;
                self.explained += usize::from(item.reason.is_some());
                self.refuted += usize::from(refuted);
            } else {
                self.others_refuted += usize::from(refuted);
            }
            board.play(item.r#move)?;
        }
        eprintln!("after seed {seed}: {self:?}");
        Ok(())
    }

    fn print(&self, games: &str) {
        println!("{games}, {} plies", self.plies);
        let others = self.plies - self.marked;
        for (what, count, of) in [
            (
                "lost games with a turning point",
                self.turning_points,
                self.lost,
            ),
            ("with only a worst move", self.worst_moves, self.lost),
            (
                "level 5 rates the advice there higher",
                self.better,
                self.rated,
            ),
            ("and lower", self.worse, self.rated),
            ("marked moves with a reason", self.explained, self.marked),
            ("advice refuted, at marked moves", self.refuted, self.marked),
            ("at other moves", self.others_refuted, others),
        ] {
            let share = 100.0 * count as f64 / of as f64;
            println!("  {what}: {count} of {of} ({share:.2}%)");
        }
        println!("  ms a ply: {:.0}", 1e3 * self.seconds / self.plies as f64);
    }
}

/// A full search with no limit finds every forced win that level 5 could, in far less time.
fn loses(board: &Board, legal: Move) -> Fallible<bool> {
    let mut prover = Prover::new(u64::MAX, &|| false);
    Ok(prover.wins(&after(board, legal)?, board.turn().other(), PLIES)?)
}

fn can_hold(board: &Board) -> Fallible<bool> {
    for legal in distinct_moves(board) {
        if !loses(board, legal)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The mover's expected result after the move, as level 5 sees it.
fn level_five(board: &Board, legal: Move) -> Fallible<f64> {
    let next = after(board, legal)?;
    let for_white = match choose(&next, Level::STRONGEST, 0, &|| false) {
        Some(choice) => choice.score,
        None => 2.0 * points(&next, Side::White) - 1.0,
    };
    Ok(match board.turn() {
        Side::White => for_white,
        Side::Black => -for_white,
    })
}

/// With level 5 on both sides. The review has the same prover as [`loses`], so this checks both.
fn loses_to_level_five(board: &Board, legal: Move) -> Fallible<bool> {
    let mut next = after(board, legal)?;
    for _ in 0..PLIES {
        if let Some(choice) = choose(&next, Level::STRONGEST, 0, &|| false) {
            next.play(choice.best)?;
        }
    }
    Ok(points(&next, board.turn()) == 0.0)
}

fn after(board: &Board, legal: Move) -> Fallible<Board> {
    let mut next = board.clone();
    next.play(legal)?;
    Ok(next)
}
