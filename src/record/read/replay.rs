//! Plays a record's moves, and checks their numbers and all that their spelling claims.

use super::lines::Line;
use super::moves::Entry;
use super::sheet::Sheet;
use crate::record::{BadRecord, Fault, RecordedMove};
use crate::rules::{Board, Move, Side, Variant};

const MAX_MOVES: u32 = 1000;

/// From a ply to the numbers that have gone by, for each thing that a record may count: turns,
/// turns that begin with white's move though black begins, and plies.
const COUNTS: [fn(u32) -> u32; 3] = [|ply| ply / 2, |ply| ply.div_ceil(2), |ply| ply];

pub(super) struct Replay {
    pub board: Board,
    pub moves: Vec<RecordedMove>,
    /// The number of the first move, for each of `COUNTS` that fits every number so far.
    counts: Vec<(usize, Option<i64>)>,
    last_number: Option<u32>,
}

pub(super) fn replay(sheet: &Sheet<'_>, start: &Board) -> Result<Replay, BadRecord> {
    let (lines, names) = (sheet.lines, &sheet.names);
    let lists = lines.iter().filter(|line| line.is_moves(names));
    let listed: Vec<_> = lists.flat_map(|line| &line.moves.entries).collect();
    // A game that begins from a set position may begin at any number.
    let first = (start.position() == Board::new(start.rules()).position()).then_some(1);
    let mut replay = Replay {
        board: start.clone(),
        moves: Vec::new(),
        counts: (0..COUNTS.len()).map(|count| (count, first)).collect(),
        last_number: None,
    };
    let mut later = &listed[..];
    for line in lines.iter().filter(|line| !line.moves.entries.is_empty()) {
        let refuse = |fault, ply, text| {
            let refused = BadRecord::from(fault).at_move(start, ply);
            refused.on_line(line.number, text)
        };
        let doubt = || refuse(Fault::MovesAmongWords, replay.board.ply(), line.written);
        if line.is_moves(names) {
            later = &later[line.moves.entries.len()..];
        } else if !replay.is_played(line, later).ok_or_else(doubt)? {
            continue;
        }
        line.used.set(true);
        for entry in &line.moves.entries {
            // In a paragraph of moves, the move itself is easier to find than its line.
            let is_short = line.written.len() < 48;
            let text = if is_short { line.written } else { &entry.text };
            let ply = replay.board.ply();
            replay.play(entry).map_err(|it| refuse(it, ply, text))?;
        }
    }
    Ok(replay)
}

impl Replay {
    /// Whether the moves on a line with words were played, as `2. k4-k3 e6-c6 a quiet move`, or
    /// are only talked of, as `2. a4-a2 was better`. The words can't tell, but the `later` moves can.
    fn is_played(&self, line: &Line<'_>, later: &[&Entry]) -> Option<bool> {
        let (moves, first, ply) = (&line.moves, &line.moves.entries[0], self.board.ply());
        // A title may run into the first moves.
        let begins = ply == 0 && moves.entries.len() > 1 && first.number <= Some(1);
        let is_past = first.number.is_some() && first.number < self.last_number;
        if is_past || !moves.opens_line && !begins || self.board.outcome().is_some() {
            return Some(false);
        }
        let mut near = (ply..).zip(later).take(3);
        let played = match near.find_map(|(at, entry)| Some((at, entry.number?))) {
            Some((at, number)) => {
                Some(self.fitting(at, number).is_empty() || !self.allows(later[0]))
            }
            None if begins && later.is_empty() && moves.opens_line => {
                (!moves.has_words_after).then_some(true)
            }
            None => (self.last_number.is_some()
                && first.number <= self.last_number
                && !self.allows(first))
            .then_some(false),
        };
        played.filter(|played| !played || !moves.has_words_between)
    }

    fn allows(&self, entry: &Entry) -> bool {
        let r#move = entry.spelled.as_ref().map(|it| it.notation.parse());
        matches!(r#move, Ok(Ok(r#move)) if self.board.check(r#move).is_ok())
    }

    /// The counts by which the move at `ply` has this number.
    fn fitting(&self, ply: u32, number: u32) -> Vec<(usize, Option<i64>)> {
        let fits = |&(count, first): &(usize, Option<i64>)| {
            let implied = Some(i64::from(number) - i64::from(COUNTS[count](ply)));
            (first.is_none() || first == implied || (ply, number) == (0, 0))
                .then_some((count, implied))
        };
        self.counts.iter().filter_map(fits).collect()
    }

    fn play(&mut self, entry: &Entry) -> Result<(), Fault> {
        let (ply, game) = (self.board.ply(), self.board.rules().variant());
        let spelled = entry.spelled.as_ref().map_err(Fault::clone)?;
        let r#move: Move = spelled.notation.parse()?;
        let mover = self.board.turn();
        let kings = Side::ALL.map(|side| self.board.king(side));
        let is_first_again = self.moves.first().map(|first| first.r#move) == Some(r#move);
        let is_opening = ply == 0 && game != Variant::Koningsbord;
        let captured = match self.board.outcome() {
            _ if ply == MAX_MOVES => Err(Fault::TooManyMoves),
            Some(_) => Err(Fault::MovesAfterEnd),
            None => self.board.play(r#move).map_err(|illegal| match illegal {
                _ if is_first_again => Fault::StartsAgain,
                _ if is_opening && illegal.moves_piece_of(Side::White) => Fault::WhiteFirst,
                _ => illegal.into(),
            }),
        }?;
        if entry.label == Some(mover.other()) {
            return Err(Fault::WrongSide);
        }
        let mut marked = Vec::from_iter(spelled.by_king.then_some(r#move.from()));
        for (square, is_king) in spelled.victims.iter().cloned() {
            let taken = square.parse().ok().filter(|&at| captured.contains(at));
            let taken = taken.ok_or(Fault::NotCaptured { square, game })?;
            marked.extend(is_king.then_some(taken));
        }
        if let Some(soldier) = marked.iter().find(|&&at| !kings.contains(&Some(at))) {
            let square = soldier.to_string();
            return Err(Fault::NotAKing { square });
        }
        let count = captured.len();
        if !spelled.count.contains(&count) {
            return Err(Fault::WrongCount { count });
        }
        self.moves.push(r#move.into());
        self.check_number(ply, entry)
    }

    /// Numbers show a lost line even where the remaining moves are legal.
    fn check_number(&mut self, ply: u32, entry: &Entry) -> Result<(), Fault> {
        // A first number without a dot may be a row's or a day's.
        let counts = |&number: &u32| ply > 0 || number <= 1 || entry.is_marked;
        let Some(number) = entry.number.filter(counts) else {
            // Otherwise `1. … … 3. … …` would pass as a count of plies.
            if self.counts.len() > 1 {
                self.counts.retain(|(count, _)| *count != COUNTS.len() - 1);
            }
            return Ok(());
        };
        let (count, first) = self.counts[0];
        let due = first.unwrap_or(1) + i64::from(COUNTS[count](ply));
        (self.counts, self.last_number) = (self.fitting(ply, number), Some(number));
        let fits = !self.counts.is_empty();
        fits.then_some(()).ok_or(Fault::WrongNumber { number, due })
    }
}
