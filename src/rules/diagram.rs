//! The text of a position: ranks from the top down, then the side to move.

use super::setup::{Flaw, InvalidSetup};
use super::{Side, Square, Squares};

/// The squares that hold each of `letters`, and the side to move.
pub(super) fn read<const N: usize>(
    text: &str,
    size: u8,
    letters: [char; N],
) -> Result<([Squares; N], Side), InvalidSetup> {
    let mut words = text.split_whitespace();
    let (ranks, turn) = match (words.next(), words.next(), words.next()) {
        (Some(ranks), Some("w"), None) => (ranks, Side::White),
        (Some(ranks), Some("b"), None) => (ranks, Side::Black),
        _ => {
            return Err(InvalidSetup::new(
                "a position is its ranks split by /, then a space and the side to move, w or b"
                    .into(),
            ));
        }
    };
    let count = ranks.split('/').count();
    if count != usize::from(size) {
        return Err(InvalidSetup::new(format!(
            "this board has {size} ranks, but the position has {count}"
        )));
    }
    let mut pieces = [Squares::NONE; N];
    for (rank, row) in (0..size).rev().zip(ranks.split('/')) {
        read_rank(row, size, &letters, |kind, file| {
            pieces[kind] |= Squares::of(Square::at(file, rank));
        })
        .map_err(|fault| InvalidSetup::new(format!("rank {} of the position {fault}", rank + 1)))?;
    }
    Ok((pieces, turn))
}

fn read_rank(
    row: &str,
    size: u8,
    letters: &[char],
    mut place: impl FnMut(usize, u8),
) -> Result<(), String> {
    let (mut file, mut run) = (0, 0);
    for character in row.chars() {
        let kind = letters.iter().position(|&letter| letter == character);
        match (character.to_digit(10), kind) {
            (Some(0), _) if run == 0 => return Err("has a number that starts with 0".into()),
            (Some(digit), _) => run = run * 10 + digit as u8,
            (None, Some(kind)) => {
                file += std::mem::take(&mut run) + 1;
                if file <= size {
                    place(kind, file - 1);
                }
            }
            (None, None) => {
                let known: Vec<_> = letters.iter().map(char::to_string).collect();
                let known = known.join(", ");
                return Err(format!(
                    "has {character:?}, but this game's pieces are {known}"
                ));
            }
        }
        if file + run > size {
            return Err(format!("has more than {size} squares"));
        }
    }
    match file + run {
        found if found < size => Err(format!("has only {found} of its {size} squares")),
        _ => Ok(()),
    }
}

/// The square of a king of which there must be exactly one.
pub(super) fn lone_king(kings: Squares, letter: char) -> Result<Square, InvalidSetup> {
    kings
        .first()
        .filter(|_| !kings.has_several())
        .ok_or_else(|| {
            let found = kings.len();
            Flaw::KingCount { letter, found }.into()
        })
}

pub(super) fn write<const N: usize>(
    size: u8,
    letters: [char; N],
    pieces: [Squares; N],
    turn: Side,
) -> String {
    const RUNS: [&str; 12] = ["", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"];
    let mut grid = [None; Square::COUNT];
    let mut count = 0;
    for (letter, squares) in letters.into_iter().zip(pieces) {
        for square in squares {
            grid[square.index()] = Some(letter);
            count += 1;
        }
    }
    let mut text = String::with_capacity(2 * count + 3 * usize::from(size) + 1);
    for rank in (0..size).rev() {
        let mut run = 0;
        for file in 0..size {
            match grid[Square::at(file, rank).index()] {
                None => run += 1,
                Some(letter) => {
                    text.push_str(RUNS[std::mem::take(&mut run)]);
                    text.push(letter);
                }
            }
        }
        text.push_str(RUNS[run]);
        text.push(if rank == 0 { ' ' } else { '/' });
    }
    text.push(match turn {
        Side::White => 'w',
        Side::Black => 'b',
    });
    text
}
