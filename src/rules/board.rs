//! A game in progress, whatever its variant.

use super::refusal::Refusal;
use super::setup::Family;
use super::{
    Captured, IllegalMove, InvalidSetup, Move, Outcome, Pawns, Rules, Side, Square, Squares, Steps,
    encircle, tafl,
};

/// A game in progress: its position, and as much of its past as the rules need.
///
/// Checking, previewing and playing a move allocate nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    ply: u32,
    outcome: Option<Outcome>,
    state: State,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Encircle(encircle::Position),
    Tafl(Box<tafl::Game>),
}

impl Board {
    /// A game at its usual start.
    pub fn new(rules: Rules) -> Board {
        let state = match rules.family {
            Family::Encircle(options) => State::Encircle(encircle::Position::start(options)),
            Family::Tafl(row) => State::Tafl(Box::new(tafl::Game::start(row))),
        };
        Board {
            rules,
            ply: 0,
            outcome: None,
            state,
        }
    }

    /// A game that starts from `position`, which may already decide it.
    ///
    /// # Errors
    /// Says what makes the position badly written, or impossible under these rules.
    pub fn from_position(rules: Rules, position: &str) -> Result<Board, InvalidSetup> {
        let (outcome, state) = match rules.family {
            Family::Encircle(options) => {
                let position = encircle::Position::read(options, position)?;
                (position.outcome(), State::Encircle(position))
            }
            Family::Tafl(row) => {
                let game = tafl::Game::read(row, position)?;
                (game.outcome_at_start(), State::Tafl(Box::new(game)))
            }
        };
        Ok(Board {
            rules,
            ply: 0,
            outcome,
            state,
        })
    }

    /// The variant and its options.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many moves have been played.
    pub fn ply(&self) -> u32 {
        self.ply
    }

    /// The side to move, also when the game is over.
    pub fn turn(&self) -> Side {
        match &self.state {
            State::Encircle(position) => position.turn,
            State::Tafl(game) => game.position.turn,
        }
    }

    /// How the game ended; `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The position as text, such as `3k3/7/7/7/7/7/3K3 w`.
    pub fn position(&self) -> String {
        match &self.state {
            State::Encircle(position) => position.write(),
            State::Tafl(game) => game.position.write(self.rules.size()),
        }
    }

    /// Whether the side to move may play `candidate`.
    ///
    /// # Errors
    /// Names the rule that forbids the move.
    pub fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver.into());
        }
        let last = self.rules.size() - 1;
        let pawn = candidate.pawn.map(|(_, square)| square);
        let named = [
            Some(candidate.from()),
            Some(candidate.to()),
            candidate.shift,
            pawn,
        ];
        let off_board = |square: &Square| square.file() > last || square.rank() > last;
        if let Some(square) = named.into_iter().flatten().find(off_board) {
            return Err(Refusal::OffBoard {
                square,
                last: Square::at(last, last),
            }
            .into());
        }
        Ok(match &self.state {
            State::Encircle(position) => position.check(candidate),
            State::Tafl(game) => game.table.check(&game.position, candidate),
        }?)
    }

    /// Plays a move, and says what it captured.
    ///
    /// # Errors
    /// As [`check`](Board::check). A refused move changes nothing.
    pub fn play(&mut self, candidate: Move) -> Result<Captured, IllegalMove> {
        self.check(candidate)?;
        let captured;
        (captured, self.outcome) = match &mut self.state {
            State::Encircle(position) => {
                *position = position.after(candidate);
                (Squares::NONE, position.outcome())
            }
            State::Tafl(game) => game.play(candidate.from(), candidate.to()),
        };
        self.ply += 1;
        Ok(Captured(captured))
    }

    /// How a move would end the game, if it would, without playing it.
    ///
    /// # Errors
    /// As [`check`](Board::check).
    pub fn preview(&self, candidate: Move) -> Result<Option<Outcome>, IllegalMove> {
        self.check(candidate)?;
        Ok(match &self.state {
            State::Encircle(position) => position.after(candidate).outcome(),
            State::Tafl(game) => game.preview(candidate.from(), candidate.to()).outcome,
        })
    }

    /// Every legal move; none once the game is over.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        match &self.state {
            _ if self.outcome.is_some() => {}
            State::Encircle(position) => position.each_move(|legal| moves.push(legal)),
            State::Tafl(game) => {
                game.table
                    .each_move(&game.position, |from, to| moves.push(Move::new(from, to)));
            }
        }
        moves
    }

    /// The number of sequences of `depth` legal moves from here.
    pub fn perft(&self, depth: u32) -> u64 {
        match &self.state {
            _ if depth == 0 => 1,
            _ if self.outcome.is_some() => 0,
            State::Encircle(position) => position.perft(depth),
            State::Tafl(game) => game.clone().perft(depth),
        }
    }

    /// Where a side's king stands. In tafl black has none, nor has white once he is captured.
    pub fn king(&self, side: Side) -> Option<Square> {
        match &self.state {
            State::Encircle(position) => Some(position.kings[side]),
            State::Tafl(game) => (game.position.king & game.position.pieces[side]).first(),
        }
    }

    /// Where each piece of the side to move may go.
    pub fn steps(&self) -> Steps {
        match &self.state {
            _ if self.outcome.is_some() => Steps::default(),
            State::Encircle(position) => {
                Steps::new(Squares::of(position.kings[position.turn]), |_| {
                    position.targets()
                })
            }
            State::Tafl(game) => {
                let position = &game.position;
                Steps::new(position.movers(), |from| game.table.targets(position, from))
            }
        }
    }

    /// The pawns left in Encircle's box; `None` in the other games.
    pub fn pawns(&self) -> Option<Pawns> {
        match &self.state {
            State::Encircle(position) => Some(position.left),
            State::Tafl(_) => None,
        }
    }

    /// Plays a move of a stored game. How the game ended is stored with it, so this looks for no ending,
    /// and takes the same time however long the game is.
    pub(crate) fn redo(&mut self, stored: Move) -> Result<Captured, IllegalMove> {
        self.check(stored)?;
        let captured = match &mut self.state {
            State::Encircle(position) => {
                *position = position.after(stored);
                Squares::NONE
            }
            State::Tafl(game) => game
                .redo(stored.from(), stored.to())
                .ok_or(Refusal::GameOver)?,
        };
        self.ply += 1;
        Ok(Captured(captured))
    }

    /// Takes back the last move, which did not end the game.
    pub(crate) fn undo(&mut self, last: Move, captured: Captured) {
        match &mut self.state {
            State::Encircle(position) => *position = position.before(last),
            State::Tafl(game) => game.undo(captured.0),
        }
        self.ply -= 1;
    }

    /// For a position from the middle of a game, whose earlier moves are not at hand.
    pub(crate) fn at_ply(self, ply: u32) -> Board {
        Board { ply, ..self }
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }
}
