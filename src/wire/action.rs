//! What a client sends: actions, over REST or a socket, and the socket's hello and ping.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::json;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{
        ObjectBuilder, OneOfBuilder, RefOr, Schema, Type,
        schema::{AdditionalProperties, SchemaType},
    },
};

use super::parse::word;
use super::schema::one_of;
use super::{ErrorCode, Problem, from_json};
use crate::game::{Action, Command, Offer, PlayerId};

const LONGEST_REF: usize = 256;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Move,
    Resign,
    Abort,
    Claim,
    Offer,
    Accept,
    Decline,
    Hello,
    Ping,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ActionBody {
    #[serde(deserialize_with = "word")]
    r#type: Kind,
    /// With `move` only.
    r#move: Option<String>,
    /// With `offer`, `accept` and `decline` only.
    #[serde(default, deserialize_with = "word")]
    what: Option<Offer>,
    version: Option<u64>,
    r#ref: Option<String>,
    token: Option<String>,
}

pub(crate) enum Incoming {
    Hello { token: Option<String> },
    Ping,
    Act(Request),
}

/// An action, before we know whose it is.
pub(crate) struct Request {
    action: Action,
    version: Option<u64>,
}

impl Request {
    pub(crate) fn by(self, player: PlayerId) -> Command {
        let Self { action, version } = self;
        Command::Act {
            player,
            action,
            version,
        }
    }
}

impl Incoming {
    /// Gives the message's `ref` apart, since a refusal must carry it too.
    pub(crate) fn read(json: &[u8]) -> (Result<Self, Problem>, Option<String>) {
        #[derive(Deserialize)]
        struct OnlyRef {
            r#ref: Option<String>,
        }
        match from_json::<ActionBody>(json) {
            Ok(mut body) => (body.sort(), body.r#ref),
            Err(problem) => (
                Err(problem),
                from_json(json).ok().and_then(|o: OnlyRef| o.r#ref),
            ),
        }
    }
}

impl ActionBody {
    pub(crate) fn command(mut self, player: PlayerId) -> Result<Command, Problem> {
        match self.sort()? {
            Incoming::Act(request) => Ok(request.by(player)),
            Incoming::Hello { .. } | Incoming::Ping => Err(ErrorCode::BadRequest
                .because("type: hello and ping are for the socket; send an action")),
        }
    }

    /// Takes the fields that the type has, and refuses any that are left.
    fn sort(&mut self) -> Result<Incoming, Problem> {
        if self
            .r#ref
            .as_ref()
            .is_some_and(|r| r.chars().count() > LONGEST_REF)
        {
            let detail = format!("ref: at most {LONGEST_REF} characters");
            return Err(ErrorCode::BadRequest.because(detail));
        }
        let missing = |field| ErrorCode::BadRequest.because(format!("missing field `{field}`"));
        let mut what = || self.what.take().ok_or_else(|| missing("what"));
        let mut act = |action| {
            Incoming::Act(Request {
                action,
                version: self.version.take(),
            })
        };
        let incoming = match self.r#type {
            Kind::Hello => Incoming::Hello {
                token: self.token.take(),
            },
            Kind::Ping => Incoming::Ping,
            Kind::Move => act(Action::Move(
                self.r#move.take().ok_or_else(|| missing("move"))?,
            )),
            Kind::Resign => act(Action::Resign),
            Kind::Abort => act(Action::Abort),
            Kind::Claim => act(Action::Claim),
            Kind::Offer => act(Action::Offer(what()?)),
            Kind::Accept => act(Action::Accept(what()?)),
            Kind::Decline => act(Action::Decline(what()?)),
        };
        let left = [
            ("move", self.r#move.is_some()),
            ("what", self.what.is_some()),
            ("version", self.version.is_some()),
            ("token", self.token.is_some()),
        ];
        match left.iter().find(|(_, is_left)| *is_left) {
            None => Ok(incoming),
            Some((field, _)) => Err(ErrorCode::BadRequest.because(format!(
                "unknown field `{field}` for this type; leave it out"
            ))),
        }
    }
}

/// One form for each set of fields, which the flat struct can't say.
impl PartialSchema for ActionBody {
    fn schema() -> RefOr<Schema> {
        let optional = |kind, description| {
            let types = SchemaType::from_iter([kind, Type::Null]);
            ObjectBuilder::new()
                .schema_type(types)
                .description(Some(description))
        };
        let form = |types: &[&'static str]| {
            let version = optional(
                Type::Integer,
                "The game's version as you last saw it. It makes a move safe to send again.",
            );
            let r#ref = optional(
                Type::String,
                "Over a socket, comes back in the `ack` or `error`.",
            );
            ObjectBuilder::new()
                .property("type", one_of(types.iter().copied()))
                .required("type")
                .property("version", version.minimum(Some(0)))
                .property("ref", r#ref.max_length(Some(LONGEST_REF)))
                .additional_properties(Some(AdditionalProperties::FreeForm(false)))
        };
        let moving = form(&["move"]).property("move", String::schema());
        let offering = form(&["offer", "accept", "decline"])
            .property("what", one_of(["draw", "takeback", "rematch"]));
        OneOfBuilder::new()
            .item(moving.required("move"))
            .item(form(&["resign", "abort", "claim"]))
            .item(offering.required("what"))
            .examples([json!({"type": "move", "move": "d1-d2/r@d6", "version": 0})])
            .into()
    }
}

impl ToSchema for ActionBody {
    fn name() -> Cow<'static, str> {
        "Action".into()
    }
}
