//! Where each piece may go, for clients that hold no rules.

use serde::{Serialize, Serializer};

use super::{Square, Squares};

/// The squares that each piece of the side to move may go to, serialised as `{"d1": ["c1", …]}`.
///
/// In Encircle this is the king's part of the turn, and a target that holds a pawn is an escape.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Steps(Vec<(Square, Squares)>);

impl Steps {
    pub(super) fn new(pieces: Squares, targets: impl Fn(Square) -> Squares) -> Steps {
        let mut steps = Vec::with_capacity(pieces.len() as usize);
        let all = pieces.into_iter().map(|from| (from, targets(from)));
        steps.extend(all.filter(|(_, targets)| !targets.is_empty()));
        Steps(steps)
    }
}

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}
