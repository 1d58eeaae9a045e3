//! One page of a list.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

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

impl<T> Default for Page<T> {
    fn default() -> Self {
        let (items, next) = (Vec::new(), None);
        Self { items, next }
    }
}

impl<T> Page<T> {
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
