//! Move numbers, which show a lost line even where the remaining moves are legal.

/// What a record's numbers count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Count {
    Turns,
    /// Turns that begin with white's move, as in chess, in a game that black begins.
    TurnsFromSecondMove,
    Plies,
}

impl Count {
    fn elapsed(self, ply: u32) -> i64 {
        i64::from(match self {
            Self::Turns => ply / 2,
            Self::TurnsFromSecondMove => ply.div_ceil(2),
            Self::Plies => ply,
        })
    }
}

/// The ways of counting that fit every number so far, each with the number of its first move.
pub(super) struct Numbering {
    counts: Vec<(Count, Option<i64>)>,
}

impl Numbering {
    /// A game that begins from a set position may begin at any number.
    pub fn new(from_usual_start: bool) -> Self {
        let counts = [Count::Turns, Count::TurnsFromSecondMove, Count::Plies];
        Self {
            counts: counts
                .map(|count| (count, from_usual_start.then_some(1)))
                .to_vec(),
        }
    }

    /// Takes the number of each move in turn. The error is the number that was expected.
    pub fn check(&mut self, ply: u32, number: Option<u32>) -> Result<(), i64> {
        let Some(number) = number.map(i64::from) else {
            // Otherwise `1. … … 3. … …` would pass as a count of plies.
            if self.counts.len() > 1 {
                self.counts.retain(|(count, _)| *count != Count::Plies);
            }
            return Ok(());
        };
        if (ply, number) == (0, 0) {
            self.counts
                .iter_mut()
                .for_each(|(_, first)| *first = Some(0));
        }
        let mut expected = None;
        self.counts.retain_mut(|(count, first)| {
            let due = *first.get_or_insert(number - count.elapsed(ply)) + count.elapsed(ply);
            expected.get_or_insert(due);
            due == number
        });
        if self.counts.is_empty() {
            Err(expected.unwrap_or(number))
        } else {
            Ok(())
        }
    }
}
