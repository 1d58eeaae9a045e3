//! One page of a list.

use serde::Serialize;
use utoipa::ToSchema;

use super::{ErrorCode, Problem};

#[derive(Serialize, ToSchema)]
pub(crate) struct Page<T> {
    pub(crate) items: Vec<T>,
    /// The `cursor` for the next page, or null at the end.
    #[schema(required)]
    pub(crate) next: Option<String>,
}

/// A query's `limit`, or the default.
pub(crate) fn page_limit(given: Option<i64>) -> Result<u8, Problem> {
    let limit = u8::try_from(given.unwrap_or(20))
        .ok()
        .filter(|n| (1..=100).contains(n));
    limit.ok_or_else(|| ErrorCode::BadRequest.because("limit: give a number from 1 to 100"))
}
