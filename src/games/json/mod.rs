//! Rooms and games in the public interface. The doc comments here become the OpenAPI document.

mod action;
mod contests;
mod control;
mod game;
mod messages;
mod objects;
mod options;
mod records;
mod requests;
mod review;
mod schema;

pub(super) use action::{ActionBody, ActionRequest, ClientMessage, Hello, Incoming};
pub(crate) use contests::{GameRatings, Match, RatingChange, Stakes, points};
pub(crate) use control::ControlRequest;
pub(super) use game::{Analysis, Board, GameStatus, Replayed};
pub(crate) use game::{Game, GameItem};
pub(super) use messages::{Message, Presence, ServerMessage};
pub(super) use objects::{AbortCause, Variants};
pub(crate) use objects::{Clock, Outcome, Room, Setup, Visibility};
pub(crate) use options::{Options, OptionsRequest};
pub(super) use records::{Imported, Previews};
pub(crate) use requests::settings;
pub(super) use requests::{
    AnalysisRequest, FirstChoice, JoinRequest, Line, ReplayRequest, RoomRequest,
};
pub(super) use review::{Progress, Review, ReviewAttempt, ReviewAttemptRequest};
pub(crate) use schema::{OfferName, SideName, VariantName};
