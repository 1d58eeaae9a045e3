//! An Encircle position, its text, and what a turn does to it.

use super::{Colour, Options, Pawns};
use crate::rules::setup::Flaw;
use crate::rules::{BySide, Ending, InvalidSetup, Move, Outcome, Side, Square, Squares, diagram};

const LETTERS: [char; 7] = ['K', 'k', 'r', 'g', 'b', 'y', 'p'];

/// The plies with an empty box that draw the game.
const BARE_PLIES: u8 = 20;

/// The whole state of a game: no rule of Encircle looks further back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) options: Options,
    pub(crate) kings: BySide<Square>,
    /// The pawns on the board, by colour.
    pub(crate) pawns: [Squares; 5],
    pub(crate) empty: Squares,
    pub(crate) left: Pawns,
    pub(crate) turn: Side,
    /// Plies played since the box ran out.
    pub(crate) bare_plies: u8,
}

impl Position {
    pub(in crate::rules) fn start(options: Options) -> Position {
        let (middle, last) = (options.size / 2, options.size - 1);
        let kings = BySide {
            white: Square::at(middle, 0),
            black: Square::at(last - middle, last),
        };
        Position::new(options, kings, [Squares::NONE; 5], Side::White)
    }

    pub(in crate::rules) fn read(options: Options, text: &str) -> Result<Position, InvalidSetup> {
        let ([white, black, pawns @ ..], turn) = diagram::read(text, options.size, LETTERS)?;
        let kings = BySide {
            white: diagram::lone_king(white, 'K')?,
            black: diagram::lone_king(black, 'k')?,
        };
        for colour in Colour::ALL {
            let (found, most) = (pawns[colour as usize].len(), options.pawns_per_colour);
            if found > u32::from(most) {
                return Err(Flaw::TooManyPawns {
                    colour,
                    found,
                    most,
                }
                .into());
            }
        }
        Ok(Position::new(options, kings, pawns, turn))
    }

    fn new(options: Options, kings: BySide<Square>, pawns: [Squares; 5], turn: Side) -> Position {
        let free =
            Squares::board(options.size) - Squares::of(kings.white) - Squares::of(kings.black);
        Position {
            options,
            kings,
            pawns,
            empty: pawns.into_iter().fold(free, |empty, colour| empty - colour),
            left: Pawns(pawns.map(|placed| options.pawns_per_colour - placed.len() as u8)),
            turn,
            bare_plies: 0,
        }
    }

    pub(in crate::rules) fn write(&self) -> String {
        let BySide { white, black } = self.kings.map(Squares::of);
        let [r, g, b, y, p] = self.pawns;
        diagram::write(
            self.options.size,
            LETTERS,
            [white, black, r, g, b, y, p],
            self.turn,
        )
    }

    /// The position after a move that is known to be legal.
    #[inline]
    pub(crate) fn after(&self, legal: Move) -> Position {
        let mut next = *self;
        let to = Squares::of(legal.to());
        if let Some(shift) = legal.shift.map(Squares::of) {
            for colour in next.pawns.iter_mut().filter(|colour| colour.meets(to)) {
                *colour ^= to | shift;
            }
            next.empty -= shift;
        }
        next.kings[self.turn] = legal.to();
        next.empty = (next.empty | Squares::of(legal.from())) - to;
        match legal.pawn {
            Some((colour, square)) => {
                next.pawns[colour as usize] |= Squares::of(square);
                next.empty -= Squares::of(square);
                next.left.0[colour as usize] -= 1;
            }
            None => next.bare_plies += 1,
        }
        next.turn = self.turn.other();
        next
    }

    /// The position from which `last` led to this one.
    pub(in crate::rules) fn before(&self, last: Move) -> Position {
        let mut earlier = *self;
        earlier.turn = self.turn.other();
        match last.pawn {
            Some((colour, square)) => {
                earlier.pawns[colour as usize] -= Squares::of(square);
                earlier.empty |= Squares::of(square);
                earlier.left.0[colour as usize] += 1;
            }
            None => earlier.bare_plies -= 1,
        }
        let to = Squares::of(last.to());
        // An escape moves the pawn that stood where the king went.
        let vacated = last.shift.map_or(to, Squares::of);
        for colour in earlier
            .pawns
            .iter_mut()
            .filter(|colour| colour.meets(vacated))
        {
            *colour ^= to | vacated;
        }
        earlier.kings[earlier.turn] = last.from();
        earlier.empty = (earlier.empty | vacated) - Squares::of(last.from());
        earlier
    }

    #[inline]
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if self.targets().is_empty() {
            Some(Outcome::won(self.turn.other(), Ending::Encircled))
        } else {
            (self.bare_plies >= BARE_PLIES).then_some(Outcome::drawn(Ending::BoxEmpty))
        }
    }
}
