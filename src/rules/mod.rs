//! The rules of every game: positions, notation, legal moves, captures and endings.
//!
//! Nothing here knows of I/O, time or chance.
//!
//! ```
//! use kingsboard::rules::{Board, Variant};
//!
//! let mut board = Board::new(Variant::Koningsbord.into());
//! assert_eq!(board.moves().len(), 84);
//!
//! let refusal = board.play("d1-b1".parse()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "the line after file c stops this piece on c1");
//!
//! board.play("d1-c1".parse()?)?;
//! assert_eq!(board.ply(), 1);
//! # Ok::<(), kingsboard::rules::IllegalMove>(())
//! ```

mod board;
mod diagram;
pub(crate) mod encircle;
mod notation;
mod options;
mod outcome;
mod preset;
mod refusal;
mod setup;
mod side;
mod square;
mod squares;
mod steps;
pub(crate) mod tafl;
mod variant;

pub use board::Board;
pub use encircle::Pawns;
pub use notation::Move;
pub use outcome::{Captured, Ending, Outcome};
pub use refusal::IllegalMove;
pub use setup::{InvalidSetup, Rules};
pub use side::{BySide, Side};
pub use square::Square;
pub use steps::Steps;
pub use variant::Variant;

pub(crate) use board::State;
pub(crate) use preset::{Preset, SetupRequest};
pub(crate) use squares::{Direction, Squares};
