//! Pages of rooms and games, newest first.

use std::{fmt, str::FromStr, sync::Arc};

use futures_util::{Stream, TryStreamExt, stream};

use super::games::{read_log, status_name};
use super::sql::{Pool, Row, Statement};
use super::{Error, Store};
use crate::game::{Game, GameId, PlayerId, Status, Summary};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Filter {
    pub(crate) statuses: &'static [Status],
    pub(crate) variant: Option<Variant>,
    pub(crate) player: Option<PlayerId>,
    /// Whose private rooms and games to include.
    pub(crate) viewer: Option<PlayerId>,
    pub(crate) after: Option<Cursor>,
    pub(crate) limit: u8,
}

/// The place of a page's last item. Items added later don't shift what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    listed_at: i64,
    number: i64,
}

pub(crate) struct Page<T> {
    pub(crate) items: Vec<T>,
    pub(crate) next: Option<Cursor>,
}

struct Entry {
    place: Cursor,
    id: GameId,
    summary: Option<String>,
}

impl Store {
    /// Every match of the filter, read a page at a time.
    pub(crate) fn all_ids(
        self: Arc<Self>,
        filter: Filter,
    ) -> impl Stream<Item = Result<GameId, Error>> {
        let pages = stream::try_unfold((self, Some(filter)), |(store, filter)| async move {
            let Some(filter) = filter else {
                return Ok::<_, Error>(None);
            };
            let Page { items, next } = store.entries(&filter).await?;
            let ids = stream::iter(items.into_iter().map(|entry| Ok(entry.id)));
            Ok(Some((
                ids,
                (
                    store,
                    next.map(|_| Filter {
                        after: next,
                        ..filter
                    }),
                ),
            )))
        });
        pages.try_flatten()
    }

    pub(crate) async fn list_rooms(&self, filter: &Filter) -> Result<Page<Game>, Error> {
        self.list(filter, |_| Ok(None), Some).await
    }

    pub(crate) async fn list_games(&self, filter: &Filter) -> Result<Page<Summary>, Error> {
        let stored = |json: &str| Ok(serde_json::from_str(json)?);
        self.list(filter, stored, |game| game.summary(self.uptime.tick()))
            .await
    }

    /// Finished games come from their row and the others from their log, so no actor is woken. A
    /// game that can't be read is left out.
    async fn list<T>(
        &self,
        filter: &Filter,
        stored: impl Fn(&str) -> Result<Option<T>, Error>,
        folded: impl Fn(Game) -> Option<T>,
    ) -> Result<Page<T>, Error> {
        let Page {
            items: entries,
            next,
        } = self.entries(filter).await?;
        let unfinished = entries.iter().filter(|entry| entry.summary.is_none());
        let numbers: Vec<i64> = unfinished.map(|entry| entry.place.number).collect();
        let logs = if numbers.is_empty() {
            Vec::new()
        } else {
            self.read(logs_of(&self.pool, &numbers)?).await?
        };
        let number_of = |row: &Row| row.get::<i64>(4).ok();
        let logs: Vec<&[Row]> = logs.chunk_by(|a, b| number_of(a) == number_of(b)).collect();
        let read = |entry: &Entry| {
            if let Some(json) = &entry.summary {
                return stored(json);
            }
            let is_ours = |log: &&[Row]| number_of(&log[0]) == Some(entry.place.number);
            let rows = logs.iter().copied().find(is_ours).unwrap_or_default();
            let game = Game::fold(&read_log(rows.iter(), 0)?)?;
            // It may have moved on between the two reads.
            Ok(filter
                .statuses
                .contains(&game.status())
                .then(|| folded(game))
                .flatten())
        };
        let items = entries.iter().filter_map(|entry| {
            read(entry).unwrap_or_else(|error| {
                self.metrics.game_errors.increment(1);
                tracing::error!(game = %entry.id, %error, "a game is left out of a list");
                None
            })
        });
        Ok(Page {
            items: items.collect(),
            next,
        })
    }

    async fn entries(&self, filter: &Filter) -> Result<Page<Entry>, Error> {
        let entry = |row: &Row| {
            Ok(Entry {
                place: Cursor {
                    listed_at: row.get(0)?,
                    number: row.get(1)?,
                },
                id: GameId(row.get(2)?),
                summary: row.get(3)?,
            })
        };
        let rows = self.read(filter.statement()).await?;
        let items = rows.iter().take(filter.limit.into()).map(entry);
        let items = items.collect::<Result<Vec<_>, Error>>()?;
        let last = items.last().filter(|_| rows.len() > items.len());
        let next = last.map(|entry| entry.place);
        Ok(Page { items, next })
    }
}

pub(super) fn logs_of(pool: &Pool, numbers: &[i64]) -> Result<Statement, Error> {
    let statement = Statement::new(match pool {
        Pool::Sqlite(_) => {
            "SELECT seq, wall, tick, events, game FROM decisions
             WHERE game IN (SELECT value FROM json_each($1)) ORDER BY game, seq"
        }
        Pool::Postgres(_) => {
            "SELECT seq, wall, tick, events, game FROM decisions
             WHERE game = ANY (translate($1, '[]', '{}')::BIGINT[]) ORDER BY game, seq"
        }
    });
    Ok(statement.bind(serde_json::to_string(numbers)?))
}

impl Filter {
    pub(crate) fn own(player: PlayerId, statuses: &'static [Status]) -> Self {
        let player = Some(player);
        Self {
            statuses,
            variant: None,
            player,
            viewer: player,
            after: None,
            limit: 100,
        }
    }

    /// Ranges that don't overlap, each of which an index gives in order. `$3` is the player and `$4`
    /// the viewer.
    fn ranges(&self) -> Vec<&'static str> {
        let public: &[_] = match self.player {
            None => &["is_public"],
            Some(_) => &[
                "host = $3 AND is_public = TRUE",
                "guest = $3 AND is_public = TRUE",
            ],
        };
        let private: &[_] = match (self.viewer, self.player) {
            (None, _) => &[],
            (Some(viewer), Some(player)) if viewer != player => &[
                "host = $4 AND is_public = FALSE AND guest = $3",
                "guest = $4 AND is_public = FALSE AND host = $3",
            ],
            (Some(_), _) => &[
                "host = $4 AND is_public = FALSE",
                "guest = $4 AND is_public = FALSE",
            ],
        };
        [public, private].concat()
    }

    /// Takes the head of each range and merges them, so a page costs the same however deep it lies.
    pub(super) fn statement(&self) -> Statement {
        // With a bound limit, PostgreSQL would plan each page of a long history anew.
        let rows = u16::from(self.limit) + 1;
        let newest = format!("ORDER BY listed_at DESC, number DESC LIMIT {rows}");
        let variants = Variant::ALL
            .iter()
            .filter(|&&v| self.variant.is_none_or(|only| only == v));
        let mut heads = Vec::new();
        for range in self.ranges() {
            for status in self.statuses.iter().copied().map(status_name) {
                for variant in variants.clone().map(|variant| variant.id()) {
                    heads.push(format!(
                        "SELECT * FROM (SELECT listed_at, number FROM games \
                         WHERE {range} AND status = '{status}' AND variant = '{variant}' \
                         AND (listed_at, number) < ($1, $2) {newest}) head"
                    ));
                }
            }
        }
        let after = self.after.unwrap_or(Cursor {
            listed_at: i64::MAX,
            number: 0,
        });
        Statement::assembled(format!(
            "SELECT page.listed_at, page.number, id, summary
             FROM ({} {newest}) page JOIN games ON games.number = page.number
             ORDER BY 1 DESC, 2 DESC",
            heads.join(" UNION ALL ")
        ))
        .bind(after.listed_at)
        .bind(after.number)
        .bind(self.player)
        .bind(self.viewer)
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", self.listed_at, self.number)
    }
}

impl FromStr for Cursor {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('_').map(|(at, n)| (at.parse(), n.parse()));
        match numbers {
            Some((Ok(listed_at), Ok(number))) => Ok(Self { listed_at, number }),
            _ => Err("this is no cursor; pass the `next` of the page before, unchanged"),
        }
    }
}
