//! The moves that a proof must try. One is left out only where the rules show that it can't matter.

use crate::rules::{Board, Move, Side, Squares, State, encircle, tafl};

/// The legal moves. In Encircle without the escape one colour stands for all, since no rule tells
/// them apart.
pub fn distinct_moves(board: &Board) -> Vec<Move> {
    match board.state() {
        State::Encircle(position) if board.outcome().is_none() => turns(position, |free| free),
        _ => board.moves(),
    }
}

/// Some of the [`distinct_moves`], with all among them that win at once.
pub(super) fn finishing(board: &Board) -> Vec<Move> {
    match board.state() {
        _ if board.outcome().is_some() => Vec::new(),
        State::Encircle(position) => {
            let around = Squares::of(position.kings[position.turn.other()]).grown();
            // The pawn must fill the other king's last step, if he has one left.
            turns(position, |free| match around & free {
                Squares::NONE => free,
                steps if steps.has_several() => Squares::NONE,
                last => last,
            })
        }
        State::Tafl(game) => {
            let (table, position) = (&game.table, &game.position);
            let (for_king, for_soldiers) = winning_landings(game);
            let repeating = match game.may_win_by_repetition(position.turn, 1) {
                true => repeating_landings(game),
                false => Squares::NONE,
            };
            let (for_king, for_soldiers) = (for_king | repeating, for_soldiers | repeating);
            let mut moves = Vec::new();
            let kings = position.movers() & position.king;
            for (pieces, landings) in [(kings, for_king), (position.movers() - kings, for_soldiers)]
            {
                if landings.is_empty() {
                    continue;
                }
                for from in pieces {
                    let targets = table.targets(position, from) & landings;
                    moves.extend(targets.into_iter().map(|to| Move::new(from, to)));
                }
            }
            moves
        }
    }
}

/// The `plies`, less the last if `side` can't win in it. Only by a repetition does a move lose for its maker.
pub(super) fn plies_that_count(board: &Board, side: Side, plies: u8) -> u8 {
    let moves_last = (board.turn() == side) == (plies % 2 == 1);
    match board.state() {
        _ if moves_last => plies,
        State::Tafl(game) if game.may_win_by_repetition(side, plies) => plies,
        _ => plies.saturating_sub(1),
    }
}

/// Encircle's turns with a pawn on one of the `wanted` among the free squares.
fn turns(position: &encircle::Position, wanted: impl Fn(Squares) -> Squares) -> Vec<Move> {
    let colours = if position.options.escape {
        usize::MAX
    } else {
        1
    };
    let mut moves = Vec::new();
    position.each_king_move(|mut turn, free| {
        if position.left.is_empty() {
            moves.push(turn);
        }
        for colour in position.left.colours().take(colours) {
            for square in wanted(free) {
                turn.pawn = Some((colour, square));
                moves.push(turn);
            }
        }
    });
    moves
}

/// Where the king, and where a soldier, could win a tafl game by landing, repetition aside.
fn winning_landings(game: &tafl::Game) -> (Squares, Squares) {
    let (table, position) = (&game.table, &game.position);
    if may_leave_no_move(table, position) {
        return (table.board, table.board);
    }
    let attackers = position.pieces.black;
    let mut soldiers = Squares::NONE;
    if position.turn == Side::White {
        if !table.row.exit_fort {
            return (table.goals, soldiers);
        }
        if position.king.meets(table.edge) {
            let open = table.board - position.defenders();
            soldiers = cutting(table, position.king, attackers, open);
        }
        return (table.goals | table.edge, soldiers);
    }
    for square in position.king.beside() - position.occupied() {
        if table.takes_king(position, Squares::of(square)) {
            soldiers |= Squares::of(square);
        }
    }
    if table.row.ring {
        let open = table.board - attackers;
        // The king's own path can only be blocked, since taking him is another ending.
        let kings_path = shortest_path(position.king, table.edge, open).unwrap_or(table.board);
        soldiers |= kings_path & cutting(table, position.pieces.white, table.edge, open);
    }
    (Squares::NONE, soldiers)
}

/// Where a piece must land to bring an earlier position back.
fn repeating_landings(game: &tafl::Game) -> Squares {
    let (now, mover) = (&game.position, game.position.turn);
    game.earlier()
        .filter(|earlier| earlier.pieces[mover.other()] == now.pieces[mover.other()])
        .map(|earlier| earlier.pieces[mover] - now.pieces[mover])
        .filter(|landings| !landings.has_several())
        .fold(Squares::NONE, |all, landing| all | landing)
}

/// A move blocks or captures only the four pieces beside it, and a shieldwall on the edge. So a side
/// with five others that can step keeps a move.
fn may_leave_no_move(table: &tafl::Table, position: &tafl::Position) -> bool {
    let free = table.soldier_squares - position.occupied();
    let mut can_step = position.pieces[position.turn.other()] & free.beside();
    if table.row.shieldwall {
        can_step -= table.edge;
    }
    can_step.len() <= 4
}

/// Where a piece must land to cut all paths between two sets of squares, as a ring and a fort do: on
/// any one of them, or where it may capture a piece at its end.
fn cutting(table: &tafl::Table, from: Squares, to: Squares, open: Squares) -> Squares {
    match shortest_path(from, to, open) {
        None => table.board,
        Some(path) if table.row.shieldwall => path | path.beside() | table.edge,
        Some(path) => path | path.beside(),
    }
}

/// With both its ends.
fn shortest_path(from: Squares, to: Squares, open: Squares) -> Option<Squares> {
    if let Some(end) = (from & to).first() {
        return Some(Squares::of(end));
    }
    let wider = from | (from.beside() & open);
    if wider == from {
        return None;
    }
    let rest = shortest_path(wider, to, open)?;
    Some(rest | Squares::of((rest.beside() & from).first()?))
}
