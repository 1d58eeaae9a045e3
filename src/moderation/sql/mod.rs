//! The statements of moderation.

pub(super) mod acts;
pub(super) mod idle;
pub(super) mod reports;
