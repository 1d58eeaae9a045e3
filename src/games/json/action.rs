//! What a client sends: actions, over REST or a socket, and the socket's hello and ping.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::json;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{
        ObjectBuilder, RefOr, Schema, Type,
        schema::{AdditionalProperties, SchemaType},
    },
};

use super::schema::{Components, one_of};
use crate::games::model::{Action, Command, Offer};
use crate::http::tagged::{Form, union};
use crate::http::{ErrorCode, Problem, from_json, word};
use crate::players::PlayerId;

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
    Withdraw,
    Hello,
    Ping,
    Say,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ActionBody {
    #[serde(deserialize_with = "word")]
    r#type: Kind,
    /// With `move` only.
    r#move: Option<String>,
    /// With `offer`, `accept`, `decline` and `withdraw` only.
    #[serde(default, deserialize_with = "word")]
    what: Option<Offer>,
    version: Option<u64>,
    r#ref: Option<String>,
    token: Option<String>,
    watch_host: Option<bool>,
    text: Option<String>,
}

pub(crate) enum Incoming {
    Hello(Hello),
    Ping,
    Say(String),
    Act(ActionRequest),
}

pub(crate) struct Hello {
    pub(crate) token: Option<String>,
    pub(crate) watch_host: bool,
}

/// An action, before we know whose it is.
pub(crate) struct ActionRequest {
    action: Action,
    version: Option<u64>,
}

impl ActionRequest {
    pub(crate) fn is_move(&self) -> bool {
        matches!(self.action, Action::Move(_))
    }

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
            Incoming::Hello(_) | Incoming::Ping | Incoming::Say(_) => Err(ErrorCode::BadRequest
                .because("type: hello, ping and say are for the socket; send an action")),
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
            Incoming::Act(ActionRequest {
                action,
                version: self.version.take(),
            })
        };
        let incoming = match self.r#type {
            Kind::Hello => Incoming::Hello(Hello {
                token: self.token.take(),
                watch_host: self.watch_host.take().unwrap_or(false),
            }),
            Kind::Ping => Incoming::Ping,
            Kind::Say => Incoming::Say(self.text.take().ok_or_else(|| missing("text"))?),
            Kind::Move => act(Action::Move(
                self.r#move.take().ok_or_else(|| missing("move"))?,
            )),
            Kind::Resign => act(Action::Resign),
            Kind::Abort => act(Action::Abort),
            Kind::Claim => act(Action::Claim),
            Kind::Offer => act(Action::Offer(what()?)),
            Kind::Accept => act(Action::Accept(what()?)),
            Kind::Decline => act(Action::Decline(what()?)),
            Kind::Withdraw => act(Action::Withdraw(what()?)),
        };
        let left = [
            ("move", self.r#move.is_some()),
            ("what", self.what.is_some()),
            ("version", self.version.is_some()),
            ("text", self.text.is_some()),
            ("token", self.token.is_some()),
            ("watch_host", self.watch_host.is_some()),
        ];
        match left.iter().find(|(_, is_left)| *is_left) {
            None => Ok(incoming),
            Some((field, _)) => Err(ErrorCode::BadRequest.because(format!(
                "unknown field `{field}` for this type; leave it out"
            ))),
        }
    }
}

fn optional(kind: Type, description: &str) -> ObjectBuilder {
    let types = SchemaType::from_iter([kind, Type::Null]);
    let field = ObjectBuilder::new().schema_type(types);
    field.description(Some(description))
}

/// What every message has.
fn message(tag: &'static str) -> ObjectBuilder {
    let r#ref = optional(
        Type::String,
        "Over a socket, comes back in the `ack` or `error`.",
    );
    ObjectBuilder::new()
        .property("type", one_of([tag]))
        .required("type")
        .property("ref", r#ref.max_length(Some(LONGEST_REF)))
        .additional_properties(Some(AdditionalProperties::FreeForm(false)))
}

/// The fields of each type of action, which the flat struct can't say.
fn action_forms() -> Vec<Form> {
    let form = |tag, field: Option<(&str, RefOr<Schema>)>| {
        let about = "The game's version as you last saw it. It makes a move safe to send again.";
        let version = optional(Type::Integer, about).minimum(Some(0));
        let mut action = message(tag).property("version", version);
        if let Some((name, schema)) = field {
            action = action.property(name, schema).required(name);
        }
        Form::new(tag, "Action", action)
    };
    let what = || Some(("what", one_of(["draw", "takeback", "rematch"])));
    vec![
        form("move", Some(("move", String::schema()))),
        form("resign", None),
        form("abort", None),
        form("claim", None),
        form("offer", what()),
        form("accept", what()),
        form("decline", what()),
        form("withdraw", what()),
    ]
}

impl PartialSchema for ActionBody {
    fn schema() -> RefOr<Schema> {
        let example = json!({"type": "move", "move": "d1-d2/r@d6", "version": 0});
        union(&action_forms()).examples([example]).into()
    }
}

impl ToSchema for ActionBody {
    fn name() -> Cow<'static, str> {
        "Action".into()
    }

    fn schemas(components: &mut Components) {
        components.extend(action_forms().into_iter().map(Form::into_component));
    }
}

/// The schema of [`Incoming`].
pub(crate) enum ClientMessage {}

impl ClientMessage {
    fn forms() -> Vec<Form> {
        let token = optional(Type::String, "Without one you are a spectator.");
        let watch_host = optional(
            Type::Boolean,
            "Asks for `host` messages while the room waits.",
        );
        let hello = message("hello")
            .property("token", token)
            .property("watch_host", watch_host);
        let mut forms = vec![
            Form::new("hello", "Message", hello),
            Form::new("ping", "Message", message("ping")),
            Form::new(
                "say",
                "Message",
                message("say")
                    .property("text", String::schema())
                    .required("text"),
            ),
        ];
        forms.extend(action_forms());
        forms
    }
}

impl PartialSchema for ClientMessage {
    fn schema() -> RefOr<Schema> {
        let about =
            "What a client sends over a room's socket: one hello, then actions, chat and pings.";
        union(&Self::forms()).description(Some(about)).into()
    }
}

impl ToSchema for ClientMessage {
    fn schemas(components: &mut Components) {
        components.extend(Self::forms().into_iter().map(Form::into_component));
    }
}
