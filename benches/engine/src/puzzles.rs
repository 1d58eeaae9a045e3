//! Mines puzzles from the ends of the computer's own games. `docs/puzzles.md` gives the method.

use std::collections::HashMap;

use kingsboard::rules::{Board, BySide, Move, Side, Variant};
use kingsboard::unstable::{Prover, choose, distinct_moves, preset};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::Fallible;

const MOST_WINNING_MOVES: usize = 2;
const MOST_GAMES: usize = 4_000;
const LONGEST_GAME: u32 = 200;

/// How many of the winner's last turns are looked at.
const LAST_TURNS: usize = 6;

/// A position that takes more nodes than this to prove is passed over, which keeps judging quick.
const NODES: u64 = 400_000;

/// Puzzles differ in at least this many squares, however the board is turned or mirrored.
const DIFFERENCE: usize = 6;

/// The levels of the side that should win and of the other. Unequal players give both sides wins.
const PAIRINGS: [(u8, u8); 4] = [(3, 2), (3, 1), (2, 1), (2, 2)];

struct Puzzle {
    board: Board,
    plies: u8,
    solution: Vec<Move>,
    /// Compared in this order: no winning move threatens anything; the wrong moves that do, for each
    /// winning one; the moves to choose from, for each winning one.
    hardness: (bool, usize, usize),
}

/// How many puzzles a game gets, by their plies.
fn wanted(variant: Variant) -> [(u8, usize); 3] {
    match variant {
        Variant::Encircle | Variant::Koningsbord | Variant::Copenhagen => {
            [(1, 20), (3, 52), (5, 48)]
        }
        _ => [(1, 8), (3, 16), (5, 16)],
    }
}

pub fn run(variant: Variant, seed: u64) -> Fallible {
    let start = preset(variant, "even").or_else(|_| preset(variant, "classic"))?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let wanted = HashMap::from(wanted(variant));
    let total: usize = wanted.values().sum();
    let mut puzzles = Vec::<Puzzle>::new();
    for game in 1..=MOST_GAMES {
        // Half is kept for each side, but not for ever: some sides seldom win by force.
        let shares = if game <= 2 * total { 2 } else { 1 };
        let has_room = |side: Side, plies: u8| {
            let found = || puzzles.iter().filter(|puzzle| puzzle.plies == plies);
            let own = found().filter(|puzzle| puzzle.board.turn() == side);
            found().count() < wanted[&plies] && own.count() < wanted[&plies] / shares
        };
        let mut sides = vec![Side::White, Side::Black];
        sides.retain(|&side| wanted.keys().any(|&plies| has_room(side, plies)));
        let Some(&side) = sides.choose(&mut rng) else {
            print(puzzles);
            return Ok(());
        };
        // One puzzle from a game at most, the longest that is still wanted.
        let found = last_turns_of_winner(&start, side, &mut rng)?
            .iter()
            .filter(|board| !puzzles.iter().any(|other| alike(&other.board, board)))
            .find_map(|board| prove(board, |plies| has_room(board.turn(), plies)));
        puzzles.extend(found);
        if game % 50 == 0 {
            eprintln!("{variant}: {} of {total} after {game} games", puzzles.len());
        }
    }
    Err(format!("{MOST_GAMES} games gave too few puzzles").into())
}

/// Plays a game that favours `side`. Its positions come without their past, as a solver gets them.
fn last_turns_of_winner(
    start: &Board,
    side: Side,
    rng: &mut Xoshiro256PlusPlus,
) -> Fallible<Vec<Board>> {
    let (own, other) = PAIRINGS[rng.random_range(0..PAIRINGS.len())];
    let levels = BySide::from_fn(|player| if player == side { own } else { other });
    let (mut board, mut positions) = (start.clone(), Vec::new());
    while board.ply() < LONGEST_GAME {
        let level = levels[board.turn()].try_into()?;
        let Some(choice) = choose(&board, level, rng.random(), &|| false) else {
            break;
        };
        positions.push((board.turn(), board.position()));
        board.play(choice.best)?;
    }
    let winner = board.outcome().and_then(|outcome| outcome.winner);
    positions.retain(|(turn, _)| Some(*turn) == winner);
    let last = &positions[positions.len().saturating_sub(LAST_TURNS)..];
    last.iter()
        .map(|(_, position)| Ok(Board::from_position(start.rules(), position)?))
        .collect()
}

fn prove(board: &Board, is_wanted: impl Fn(u8) -> bool) -> Option<Puzzle> {
    let longest = [5, 3, 1].into_iter().find(|&plies| is_wanted(plies))?;
    let mut prover = Prover::new(NODES, &|| false);
    let plies = prover.quickest(board, board.turn(), longest).ok()??;
    if plies % 2 == 0 || !is_wanted(plies) {
        return None;
    }
    let winning = prover
        .winning_moves(board, plies, MOST_WINNING_MOVES + 1)
        .ok()?;
    if winning.len() > MOST_WINNING_MOVES {
        return None;
    }
    let solution = prover.line(board, plies).ok()?;
    let moves = distinct_moves(board);
    let threats = moves.iter().filter(|&&play| threatens(board, play));
    let (right, wrong): (Vec<Move>, Vec<Move>) = threats.partition(|play| winning.contains(play));
    let per_win = |count: usize| count * MOST_WINNING_MOVES / winning.len();
    Some(Puzzle {
        board: board.clone(),
        plies,
        solution,
        hardness: (right.is_empty(), per_win(wrong.len()), per_win(moves.len())),
    })
}

/// Whether the mover would win at once if he could move again.
fn threatens(board: &Board, play: Move) -> bool {
    let mut next = board.clone();
    next.play(play).expect("a listed move is legal");
    let (before, after) = (board.position(), next.position());
    let again = format!(
        "{}{}",
        &after[..after.len() - 1],
        &before[before.len() - 1..]
    );
    Board::from_position(board.rules(), &again)
        .is_ok_and(|again| Prover::new(NODES, &|| false).wins(&again, board.turn(), 1) == Ok(true))
}

fn alike(one: &Board, other: &Board) -> bool {
    let size = usize::from(one.rules().size());
    let (one, other) = (cells(one), cells(other));
    (0..8).any(|symmetry| {
        let flip = |bit: u8, n: usize| if symmetry & bit == 0 { n } else { size - 1 - n };
        let differs = |&index: &usize| {
            let (row, column) = (flip(1, index / size), flip(2, index % size));
            let image = match symmetry & 4 {
                0 => row * size + column,
                _ => column * size + row,
            };
            one[index] != other[image]
        };
        (0..size * size).filter(differs).count() < DIFFERENCE
    })
}

/// A letter for each square, the same one for every colour of pawn.
fn cells(board: &Board) -> Vec<char> {
    let position = board.position();
    let (mut cells, mut empty) = (Vec::new(), 0);
    for letter in position[..position.len() - 1].chars() {
        if let Some(digit) = letter.to_digit(10) {
            empty = empty * 10 + digit as usize;
            continue;
        }
        cells.extend(std::iter::repeat_n('.', std::mem::take(&mut empty)));
        match letter {
            '/' | ' ' => {}
            'K' | 'k' | 'T' | 't' => cells.push(letter),
            _ => cells.push('o'),
        }
    }
    cells
}

/// One ply is level 1. Each side's puzzles of three plies are split by hardness over levels 2 and 3,
/// and those of five over 4 and 5.
fn print(mut puzzles: Vec<Puzzle>) {
    let group = |puzzle: &Puzzle| (puzzle.plies, puzzle.board.turn() == Side::Black);
    puzzles.sort_by_key(|puzzle| (group(puzzle), puzzle.hardness));
    for puzzles in puzzles.chunk_by(|one, other| group(one) == group(other)) {
        for (index, puzzle) in puzzles.iter().enumerate() {
            let is_easier = puzzle.plies > 1 && index < puzzles.len() / 2;
            let rules = puzzle.board.rules();
            let line = json!({
                "variant": rules.variant(),
                "options": rules.options(),
                "position": puzzle.board.position(),
                "level": puzzle.plies - u8::from(is_easier),
                "solution": puzzle.solution,
            });
            println!("{line}");
        }
    }
}
