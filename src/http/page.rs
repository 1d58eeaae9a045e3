//! One page of a list.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{ErrorCode, Problem};

#[derive(Serialize, ToSchema)]
pub(crate) struct Page<T> {
    pub(crate) items: Vec<T>,
    /// The `cursor` for the next page, or null at the end.
    #[schema(required)]
    pub(crate) next: Option<String>,
}

/// For a list with no filters.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct PageQuery {
    #[param(minimum = 1, maximum = 100, default = 20)]
    pub(crate) limit: Option<i64>,
    /// The `next` of the page before.
    pub(crate) cursor: Option<String>,
}

/// A `limit` and a `cursor` that have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Paging<C> {
    limit: u8,
    /// The place of the last item of the page before.
    pub(crate) after: Option<C>,
}

impl PageQuery {
    pub(crate) fn check<C: FromStr>(self) -> Result<Paging<C>, Problem> {
        Paging::new(self.limit, self.cursor)
    }
}

impl<C: FromStr> Paging<C> {
    pub(crate) fn new(limit: Option<i64>, given: Option<String>) -> Result<Self, Problem> {
        Ok(Self {
            limit: page_limit(limit)?,
            after: cursor(given)?,
        })
    }

    /// How many to read: one more than fit shows whether there is a next page.
    pub(crate) fn rows(&self) -> u32 {
        u32::from(self.limit) + 1
    }

    pub(crate) fn page<T>(&self, items: Vec<T>, place: impl Fn(&T) -> C) -> Page<T>
    where
        C: ToString,
    {
        Page::cut(items, self.limit, |last| place(last).to_string())
    }
}

impl Paging<Uuid> {
    /// For a list with the newest id first.
    pub(crate) fn before(&self) -> Uuid {
        self.after.unwrap_or(Uuid::max())
    }
}

impl Paging<usize> {
    /// A page of a list that is all in memory.
    pub(crate) fn slice<T>(&self, all: impl Iterator<Item = T>) -> Page<T> {
        let numbered = (1..).zip(all).skip(self.after.unwrap_or(0));
        let page = self.page(
            numbered.take(self.rows() as usize).collect(),
            |(place, _)| *place,
        );
        page.map(|(_, item)| item)
    }
}

impl<T> Default for Page<T> {
    fn default() -> Self {
        let (items, next) = (Vec::new(), None);
        Self { items, next }
    }
}

impl<T> Page<T> {
    pub(crate) fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        let items = self.items.into_iter().map(convert).collect();
        Page {
            items,
            next: self.next,
        }
    }

    /// From one more item than `limit`, if there are so many.
    pub(crate) fn cut(mut items: Vec<T>, limit: u8, cursor: impl Fn(&T) -> String) -> Self {
        let has_more = items.len() > limit.into();
        items.truncate(limit.into());
        let next = items.last().filter(|_| has_more).map(cursor);
        Self { items, next }
    }
}

/// A query's `limit`, or the default.
pub(crate) fn page_limit(given: Option<i64>) -> Result<u8, Problem> {
    let limit = u8::try_from(given.unwrap_or(20))
        .ok()
        .filter(|n| (1..=100).contains(n));
    limit.ok_or_else(|| ErrorCode::BadRequest.because("limit: give a number from 1 to 100"))
}

pub(crate) fn cursor<T: FromStr>(given: Option<String>) -> Result<Option<T>, Problem> {
    let wrong = "cursor: this is no cursor; pass the `next` of the page before, unchanged";
    let cursor = given.map(|cursor| cursor.parse()).transpose();
    cursor.map_err(|_| ErrorCode::BadRequest.because(wrong))
}
