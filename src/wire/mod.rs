//! The JSON of the public interface. The doc comments here become the OpenAPI document.

mod action;
mod control;
mod game;
mod messages;
mod objects;
mod parse;
mod problem;
mod requests;
mod schema;

pub(crate) use action::{ActionBody, Incoming, Request};
pub(crate) use game::{Analysis, Board, Game, GameItem, Progress, Replayed, Review};
pub(crate) use messages::{Message, Presence};
pub(crate) use objects::{Names, NewPlayer, NewToken, Page, Player, Room, Variants};
pub(crate) use parse::{from_json, from_query};
pub(crate) use problem::{ErrorCode, Problem, ProblemBody};
pub(crate) use requests::{
    AnalysisRequest, FirstChoice, JoinRequest, Line, NoFields, PlayerRequest, RenameRequest,
    ReplayRequest, RoomRequest,
};
pub(crate) use schema::VariantName;
