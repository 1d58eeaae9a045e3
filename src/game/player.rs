//! Someone who can take a seat. Games hold only the id, so that a name can change or go.

use super::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) bot: bool,
    pub(crate) deleted: bool,
}
