use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::{Judgement, Line, Outcome, Progress, Puzzle, Tried};
use crate::clock::Timestamp;
use crate::computer::Prover;
use crate::rules::{Board, Move, Side, Variant};

const DAY_MS: i64 = 86_400_000;

fn judge(puzzle: &Puzzle, moves: &[Move]) -> Judgement {
    let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
    let line = Line::play(puzzle, &moves).unwrap();
    line.judge(&|| false).unwrap()
}

fn after(board: &Board, play: Move) -> Board {
    let mut next = board.clone();
    next.play(play).unwrap();
    next
}

/// It is no shorter than it says, has one or two winning first moves, and its solution is accepted.
fn prove(puzzle: &Puzzle) {
    let (board, plies) = (puzzle.board(), puzzle.plies());
    let mut prover = Prover::new(u64::MAX, &|| false);
    let sooner = prover.wins(&board, board.turn(), plies - 1);
    assert_eq!(sooner, Ok(false), "{puzzle:?}");
    let winning = prover.winning_moves(&board, plies, 3).unwrap();
    assert!(winning.len() <= 2, "{puzzle:?}");
    assert!(winning.contains(&puzzle.solution[0]), "{puzzle:?}");
    let judgement = judge(puzzle, &puzzle.solution);
    assert_eq!(judgement, Judgement::Solved, "{puzzle:?}");
}

#[test]
fn the_short_puzzles_are_proved_again() {
    let short = Puzzle::all().iter().filter(|puzzle| puzzle.plies() <= 3);
    short.for_each(prove);
}

/// Shares nothing with the prover: it tries every legal move, in every colour.
fn wins_within(board: &Board, side: Side, plies: u8) -> bool {
    if plies == 0 || board.outcome().is_some() {
        return board.outcome().is_some_and(|end| end.winner == Some(side));
    }
    let wins = |play| wins_within(&after(board, play), side, plies - 1);
    let mut moves = board.moves().into_iter();
    if board.turn() == side {
        moves.any(wins)
    } else {
        moves.all(wins)
    }
}

#[test]
#[ignore = "takes minutes"]
fn all_puzzles_are_proved_again() {
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some(puzzle) = Puzzle::all().get(next.fetch_add(1, Ordering::Relaxed)) {
            prove(puzzle);
            let side = puzzle.board().turn();
            let (begun, _) = puzzle.solution.split_at(puzzle.solution.len().max(3) - 2);
            let board = begun
                .iter()
                .fold(puzzle.board(), |board, &play| after(&board, play));
            assert!(wins_within(&board, side, 2), "{puzzle:?}");
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(work);
        }
    });
}

#[test]
fn every_game_has_enough_puzzles_at_every_level_and_for_both_sides() {
    for &variant in Variant::ALL {
        let count =
            |holds: &dyn Fn(&Puzzle) -> bool| Puzzle::of(variant).filter(|p| holds(p)).count();
        let (least, of_three) = match variant {
            Variant::Encircle | Variant::Koningsbord | Variant::Copenhagen => (100, 20),
            _ => (30, 1),
        };
        assert!(count(&|_| true) >= least, "{variant}");
        assert!(count(&|p| p.plies() == 3) >= of_three, "{variant}");
        for (level, plies) in [(1, 1), (2, 3), (3, 3), (4, 5), (5, 5)] {
            assert_eq!(count(&|p| p.level == level && p.plies() != plies), 0);
            assert!(count(&|p| p.level == level) >= 4, "{variant} {level}");
        }
        for side in [Side::White, Side::Black] {
            assert!(count(&|p| p.board().turn() == side) >= 4, "{variant}");
        }
    }
    let ids: HashSet<_> = Puzzle::all().iter().map(|puzzle| &puzzle.id).collect();
    assert_eq!(ids.len(), Puzzle::all().len());
}

#[test]
fn an_id_depends_on_the_game_and_the_position_alone() {
    let line = r#"{"variant":"brandubh","options":{},"position":"7/7/7/K6/7/7/3t3 w","level":1,"solution":["a4-a7"]}"#;
    assert_eq!(Puzzle::read(line).id, "80d5a1b4");
}

#[test]
fn the_daily_puzzle_changes_at_midnight_and_does_not_come_again_for_a_year() {
    let at = |ms| &Puzzle::daily(Timestamp(20_000 * DAY_MS + ms)).id;
    assert_eq!(at(0), at(DAY_MS - 1));
    let year: HashSet<_> = (0..366).map(|day| at(day * DAY_MS)).collect();
    assert_eq!(year.len(), 366);
}

#[test]
fn each_winning_first_move_is_accepted_and_no_other() {
    let mut with_two = 0;
    for puzzle in Puzzle::of(Variant::Brandubh).filter(|puzzle| puzzle.plies() <= 3) {
        let (board, mut right) = (puzzle.board(), 0);
        for play in board.moves() {
            let wins = wins_within(&after(&board, play), board.turn(), puzzle.plies() - 1);
            let judgement = judge(puzzle, &[play]);
            assert_eq!(judgement != Judgement::Wrong, wins, "{play} in {puzzle:?}");
            right += usize::from(wins);
        }
        with_two += usize::from(right == 2);
    }
    assert!(with_two > 0);
}

#[test]
fn a_weak_reply_does_not_make_a_wrong_move_right() {
    let line = r#"{"variant":"brandubh","options":{},"position":"7/7/7/2K4/7/1t5/3t3 w","level":2,"solution":["c4-c7","b2-b7","c7-g7"]}"#;
    let puzzle = Puzzle::read(line);
    assert_eq!(judge(&puzzle, &puzzle.solution), Judgement::Solved);
    let lucky = ["c4-c1", "b2-b3", "c1-a1"].map(|text| text.parse().unwrap());
    assert_eq!(judge(&puzzle, &lucky), Judgement::Wrong);
}

#[test]
fn judging_ends_when_nobody_waits_for_it() {
    let puzzle = Puzzle::of(Variant::Copenhagen).find(|p| p.plies() == 5);
    let puzzle = puzzle.unwrap();
    let line = Line::play(puzzle, &[puzzle.solution[0].to_string()]).unwrap();
    assert!(line.judge(&|| true).is_err());
}

fn add(progress: &mut Progress, puzzle: &Puzzle, outcome: Outcome) {
    let id = puzzle.id.clone();
    progress.add(&Tried { id, outcome });
}

#[test]
fn the_level_of_one_game_follows_the_first_tries_at_it() {
    let (mut progress, variant) = (Progress::default(), Variant::Encircle);
    let mut levels = Vec::new();
    for outcome in [[Outcome::Solved; 16].as_slice(), &[Outcome::Missed; 4]].concat() {
        let next = progress.next(variant).unwrap();
        levels.push(next.level);
        add(&mut progress, next, outcome);
        add(&mut progress, next, Outcome::Solved);
    }
    let expected = [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 4];
    assert_eq!(levels, expected);
    assert_eq!(progress.solved(variant), 20);
    assert_eq!(progress.level(Variant::Tablut), 1);
}

#[test]
fn missed_puzzles_come_back_after_all_the_new_ones() {
    let (mut progress, variant) = (Progress::default(), Variant::Tablut);
    let missed = progress.next(variant).unwrap();
    add(&mut progress, missed, Outcome::Missed);
    let mut seen = Vec::new();
    while let Some(next) = progress.next(variant) {
        seen.push(&next.id);
        add(&mut progress, next, Outcome::Solved);
    }
    assert_eq!(seen.len(), Puzzle::of(variant).count());
    assert_eq!(seen.last(), Some(&&missed.id));
}
