//! Finding out who sends a request or opens a socket.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, MatchedPath, Request, State},
    http::{HeaderMap, header, request::Parts},
    middleware::Next,
    response::Response,
};
use tokio_util::sync::CancellationToken;

use super::presence::Online;
use super::sessions::Session;
use super::{Attention, Player, PlayerId, Players, Refusal, TokenHash};
use crate::http::socket::Close;
use crate::http::{Address, ErrorCode, Place, Problem};

/// The routes that need no token on a closed server.
const WAYS_IN: [(&str, &str); 5] = [
    ("POST", "/players"),
    ("POST", "/sessions"),
    ("POST", "/sessions/preview"),
    ("POST", "/sessions/recover"),
    ("POST", "/sessions/restore"),
];

/// A banned player can still take their data, and leave.
const OPEN_TO_THE_BANNED: [(&str, &str); 5] = [
    ("GET", "/me/flags"),
    ("GET", "/me/export"),
    ("GET", "/me/games/export"),
    ("DELETE", "/me"),
    ("DELETE", "/me/tokens/current"),
];

/// The holder of the request's token, whom [`identify_sender`] has looked up.
#[derive(Clone)]
pub(crate) struct SignedIn {
    pub(crate) player: Player,
    pub(crate) token: TokenHash,
}

/// The same, for a route that needs no token.
pub(crate) struct Viewer(pub(crate) Option<PlayerId>);

/// Whoever said hello on a socket. It counts among their open sockets until it is dropped.
pub(crate) struct SocketUser {
    /// `None` without a token.
    pub(crate) player: Option<PlayerId>,
    /// Fires when the token is revoked, its player is banned or the server stops.
    pub(crate) closing: CancellationToken,
    open: Option<(Session, Place<PlayerId>, Online)>,
}

/// The layer around all REST routes. It counts a request against its sender's limits, and checks its
/// token, which a closed server demands.
pub(crate) async fn identify_sender(
    players: State<Arc<Players>>,
    address: Address,
    mut request: Request,
    next: Next,
) -> Result<Response, Problem> {
    players.platform.limits.requests.check(&address)?;
    if let Some(token) = bearer(request.headers())?.map(TokenHash::of) {
        let player = players.authenticate(token).await?;
        if player.flags.banned && !is_among(&OPEN_TO_THE_BANNED, &request) {
            return Err(Refusal::Banned.into());
        }
        players.presence.note_request(player.id);
        if !request.method().is_safe() {
            players.actions.check(&player.id)?;
        }
        request.extensions_mut().insert(SignedIn { player, token });
    } else if players.is_closed && !is_among(&WAYS_IN, &request) {
        return Err(Refusal::Closed.into());
    }
    Ok(next.run(request).await)
}

fn is_among(routes: &[(&str, &str)], request: &Request) -> bool {
    let path = request.extensions().get::<MatchedPath>();
    let path = path.and_then(|path| path.as_str().strip_prefix("/api/v1"));
    path.is_some_and(|path| routes.contains(&(request.method().as_str(), path)))
}

pub(super) fn bearer(headers: &HeaderMap) -> Result<Option<&str>, Problem> {
    let Some(value) = headers.get(header::AUTHORIZATION) else {
        return Ok(None);
    };
    match value.to_str().ok().and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        _ => {
            Err(ErrorCode::Unauthorized
                .because("write the header as `Authorization: Bearer TOKEN`"))
        }
    }
}

impl Players {
    pub(crate) async fn identify_socket(
        &self,
        token: Option<&str>,
        attention: Attention,
    ) -> Result<SocketUser, Problem> {
        let stopping = &self.platform.stopping;
        let Some(token) = token.map(TokenHash::of) else {
            if self.is_closed {
                return Err(Refusal::Closed.into());
            }
            return Ok(SocketUser {
                player: None,
                closing: stopping.child_token(),
                open: None,
            });
        };
        let (session, closing) = self.sessions.open(token, stopping);
        let player = self.authenticate(token).await?;
        player.check_not_banned()?;
        let place = self.sockets.enter(player.id)?;
        Ok(SocketUser {
            player: Some(player.id),
            closing,
            open: Some((session, place, self.presence.enter(&player, attention))),
        })
    }

    /// For a socket whose `closing` has fired.
    pub(crate) async fn why_closing(&self, user: &SocketUser) -> Close {
        if self.platform.stopping.is_cancelled() {
            return Close::Restarting;
        }
        let Some((session, ..)) = &user.open else {
            return Close::WrongToken;
        };
        self.cache.forget_all();
        match self.authenticate(session.token).await {
            Ok(player) if player.flags.banned => Close::Banned,
            Ok(_) => Close::TryLater("your ban was lifted; connect again".into()),
            Err(error) => Problem::from(error).into(),
        }
    }
}

impl SocketUser {
    pub(crate) fn set_attention(&mut self, attention: Attention) {
        if let Some((_, _, online)) = &mut self.open {
            online.set(attention);
        }
    }
}

impl<S: Sync> FromRequestParts<S> for SignedIn {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        parts.extensions.remove().ok_or_else(|| {
            ErrorCode::Unauthorized.because(
                "send `Authorization: Bearer TOKEN`; POST /api/v1/players gives you a token",
            )
        })
    }
}

impl<S: Sync> FromRequestParts<S> for Viewer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(Self(
            parts.extensions.remove::<SignedIn>().map(|me| me.player.id),
        ))
    }
}
