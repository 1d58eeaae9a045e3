//! Pages of rooms and games, newest first.

use std::{fmt, str::FromStr, sync::Arc};

use futures_util::{Stream, TryStreamExt, stream};
use uuid::Uuid;

use super::{log, status_name};
use crate::db::{Arg, Db, Error, Row, Statement};
use crate::games::model::{Game, GameId, Status, Summary};
use crate::players::PlayerId;
use crate::rules::Variant;
use crate::threads::Queue;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Filter {
    pub(crate) statuses: &'static [Status],
    pub(crate) variant: Option<Variant>,
    pub(crate) player: Option<PlayerId>,
    pub(crate) role: Role,
    pub(crate) rated: Option<bool>,
    /// Whoever knows a private tournament's id may see its games.
    pub(crate) tournament: Option<Uuid>,
    /// Whose private rooms and games to include.
    pub(crate) viewer: Option<PlayerId>,
    pub(crate) after: Option<Cursor>,
    pub(crate) limit: u8,
}

/// Where a filter's player sits. The invitee of a waiting room counts as its guest.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    Either,
    Host,
    Guest,
    Against(PlayerId),
}

/// The place of a page's last item. Items added later don't shift what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    listed_at: i64,
    number: i64,
}

pub(crate) enum Listed {
    Finished(Box<Summary>),
    /// It may lack its earlier moves.
    Unfinished(Box<Game>),
}

pub(crate) struct Page {
    pub(crate) items: Vec<Listed>,
    pub(crate) next: Option<Cursor>,
    /// The games that were left out, since they can't be read.
    pub(crate) unreadable: Vec<(GameId, Error)>,
}

struct Entry {
    place: Cursor,
    id: GameId,
    summary: Option<String>,
}

/// Every match of the filter, read a page at a time.
pub(crate) fn all_ids(db: Arc<Db>, filter: Filter) -> impl Stream<Item = Result<GameId, Error>> {
    let pages = stream::try_unfold((db, Some(filter)), |(db, filter)| async move {
        let Some(filter) = filter else {
            return Ok::<_, Error>(None);
        };
        let (entries, after) = entries(&db, &filter).await?;
        let ids = stream::iter(entries.into_iter().map(|entry| Ok(entry.id)));
        Ok(Some((ids, (db, after.map(|_| Filter { after, ..filter })))))
    });
    pages.try_flatten()
}

/// A finished game comes from its row and any other from the ends of its log, so no actor is woken,
/// and a game's length makes no difference.
pub(crate) async fn list(db: &Db, filter: &Filter) -> Result<Page, Error> {
    let (entries, next) = entries(db, filter).await?;
    let unfinished = entries.iter().filter(|entry| entry.summary.is_none());
    let mut ends = log::load_ends(db, unfinished.map(|entry| entry.place.number).collect()).await?;
    let (mut items, mut unreadable) = (Vec::new(), Vec::new());
    for entry in entries {
        let item = match (entry.summary, ends.remove(&entry.place.number)) {
            (Some(json), _) => serde_json::from_str(&json)
                .map(Listed::Finished)
                .map_err(Error::from),
            (None, Some(Ok(Some(game)))) => Ok(Listed::Unfinished(game.into())),
            (None, Some(Err(error))) => Err(error),
            // The first release stored no checkpoints.
            (None, _) => log::load_existing(db, entry.id, Queue::Reads)
                .await
                .map(|game| Listed::Unfinished(game.into())),
        };
        match item {
            // It has moved on between the two reads.
            Ok(Listed::Unfinished(game)) if !filter.statuses.contains(&game.status()) => {}
            Ok(item) => items.push(item),
            Err(error @ Error::Unreadable(_)) => unreadable.push((entry.id, error)),
            Err(error) => return Err(error),
        }
    }
    Ok(Page {
        items,
        next,
        unreadable,
    })
}

/// One page, and the cursor for the next.
async fn entries(db: &Db, filter: &Filter) -> Result<(Vec<Entry>, Option<Cursor>), Error> {
    let entry = |row: &Row| {
        Ok(Entry {
            place: Cursor {
                listed_at: row.get("listed_at")?,
                number: row.get("number")?,
            },
            id: GameId(row.get("id")?),
            summary: row.get("summary")?,
        })
    };
    let rows = db.read(filter.statement(db)).await?;
    let entries = rows.iter().take(filter.limit.into()).map(entry);
    let entries = entries.collect::<Result<Vec<_>, Error>>()?;
    let next = entries
        .last()
        .filter(|_| rows.len() > entries.len())
        .map(|last| last.place);
    Ok((entries, next))
}

impl Listed {
    pub(crate) fn unfinished(self) -> Option<Game> {
        match self {
            Self::Unfinished(game) => Some(*game),
            Self::Finished(_) => None,
        }
    }
}

impl Filter {
    pub(crate) fn own(player: PlayerId, statuses: &'static [Status]) -> Self {
        let player = Some(player);
        Self {
            statuses,
            variant: None,
            player,
            role: Role::Either,
            rated: None,
            tournament: None,
            viewer: player,
            after: None,
            limit: 100,
        }
    }

    /// Who must sit as the host and as the guest, by parameter: `$3` is the player, and `$5` the opponent.
    fn seatings(&self) -> &'static [[Option<&'static str>; 2]] {
        match (self.player, self.role) {
            (None, _) => &[[None, None]],
            (_, Role::Either) => &[[Some("$3"), None], [None, Some("$3")]],
            (_, Role::Host) => &[[Some("$3"), None]],
            (_, Role::Guest) => &[[None, Some("$3")]],
            (_, Role::Against(_)) => &[[Some("$3"), Some("$5")], [Some("$5"), Some("$3")]],
        }
    }

    fn opponent(&self) -> Option<PlayerId> {
        match self.role {
            Role::Against(opponent) => Some(opponent),
            _ => None,
        }
    }

    /// Ranges that don't overlap, each of which an index gives in order. A private game is in one only if
    /// the viewer, `$4`, has a seat.
    fn ranges(&self) -> Vec<String> {
        let range = |[host, guest]: [Option<&str>; 2], is_public: &str| match (host, guest) {
            (None, None) => "is_public".to_owned(),
            (Some(host), None) => format!("host = {host} AND is_public = {is_public}"),
            (None, Some(guest)) => format!("guest = {guest} AND is_public = {is_public}"),
            (Some(host), Some(guest)) => {
                format!("host = {host} AND guest = {guest} AND is_public = {is_public}")
            }
        };
        if self.tournament.is_some() {
            let seat = |column, player: Option<&str>| {
                player
                    .map(|id| format!(" AND {column} = {id}"))
                    .unwrap_or_default()
            };
            let seatings = self.seatings().iter();
            return seatings
                .map(|&[host, guest]| {
                    format!(
                        "tournament = $6{}{}",
                        seat("host", host),
                        seat("guest", guest)
                    )
                })
                .collect();
        }
        let mut ranges = Vec::new();
        for &[host, guest] in self.seatings() {
            ranges.push(range([host, guest], "TRUE"));
            match self.viewer {
                None => {}
                viewer if viewer == self.player || viewer == self.opponent() => {
                    ranges.push(range([host, guest], "FALSE"));
                }
                Some(_) => {
                    ranges.extend(host.is_none().then(|| range([Some("$4"), guest], "FALSE")));
                    ranges.extend(guest.is_none().then(|| range([host, Some("$4")], "FALSE")));
                }
            }
        }
        ranges
    }

    /// Takes the head of each range and merges them, so a page costs the same however deep it lies.
    pub(super) fn statement(&self, db: &Db) -> Statement {
        // With a bound limit, PostgreSQL would plan each page of a long history anew.
        let rows = u16::from(self.limit) + 1;
        let order = "ORDER BY listed_at DESC, number DESC";
        let newest = format!("{order} LIMIT {rows}");
        // PostgreSQL may sort a whole range that has no limit. SQLite merges only ranges that have none.
        let each = if db.is_postgres() { &newest } else { order };
        let is = |variant: &Variant| format!("AND variant = '{}'", variant.id());
        let variants = match (self.variant, self.tournament) {
            (Some(only), _) => vec![is(&only)],
            (None, Some(_)) => vec![String::new()],
            (None, None) => Variant::ALL.iter().map(is).collect(),
        };
        let rated = match self.rated {
            None => "",
            Some(true) => "AND rated",
            Some(false) => "AND NOT rated",
        };
        let mut heads = Vec::new();
        for range in self.ranges() {
            for status in self.statuses.iter().copied().map(status_name) {
                for variant in &variants {
                    heads.push(format!(
                        "SELECT * FROM (SELECT listed_at, number FROM games \
                         WHERE {range} AND status = '{status}' {variant} {rated} \
                         AND (listed_at, number) < ($1, $2) {each}) head"
                    ));
                }
            }
        }
        let after = self.after.unwrap_or(Cursor {
            listed_at: i64::MAX,
            number: 0,
        });
        Statement::assembled(format!(
            "SELECT page.listed_at AS listed_at, page.number AS number, id, summary
             FROM ({} {newest}) page JOIN games ON games.number = page.number
             ORDER BY 1 DESC, 2 DESC",
            heads.join(" UNION ALL ")
        ))
        .bind(after.listed_at)
        .bind(after.number)
        .bind(self.player)
        .bind(self.viewer)
        .bind(self.opponent())
        .bind(Arg::Uuid(self.tournament))
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", self.listed_at, self.number)
    }
}

impl FromStr for Cursor {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('_').map(|(at, n)| (at.parse(), n.parse()));
        match numbers {
            Some((Ok(listed_at), Ok(number))) => Ok(Self { listed_at, number }),
            _ => Err(()),
        }
    }
}
