//! What a client sends: actions, over REST or a socket, and the socket's hello and ping.

use serde::Deserialize;
use utoipa::ToSchema;

use super::parse::word;
use super::schema::OfferName;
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

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Action, examples(json!({"type": "move", "move": "d1-d2/r@d6", "version": 0})))]
pub(crate) struct ActionBody {
    #[schema(value_type = String, pattern = "^(move|resign|abort|claim|offer|accept|decline)$")]
    #[serde(deserialize_with = "word")]
    r#type: Kind,
    /// With `move` only.
    r#move: Option<String>,
    /// With `offer`, `accept` and `decline` only.
    #[schema(value_type = Option<OfferName>)]
    #[serde(default, deserialize_with = "word")]
    what: Option<Offer>,
    /// The game's version as you last saw it. It makes a move safe to send again.
    version: Option<u64>,
    /// Over a socket, comes back in the `ack` or `error`.
    #[schema(max_length = 256)]
    r#ref: Option<String>,
    #[schema(ignore)]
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
