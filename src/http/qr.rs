//! A link to one of our pages, as a QR code.

use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use qrcode::{QrCode, render::svg};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{ErrorCode, Problem};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct QrQuery {
    /// Where players reach this server, which behind a proxy it can't know itself.
    #[param(example = "https://play.example.org", max_length = 200)]
    origin: String,
}

impl QrQuery {
    /// `path` begins with a slash.
    pub(crate) fn image(&self, path: &str) -> Result<Response, Problem> {
        let wrong = || {
            ErrorCode::BadRequest
                .because("origin: give a scheme and a host, as in https://play.example.org")
        };
        let uri: Uri = self.origin.parse().map_err(|_| wrong())?;
        let (Some(scheme @ ("http" | "https")), Some(host), "/", ..=200) = (
            uri.scheme_str(),
            uri.authority(),
            uri.path(),
            self.origin.len(),
        ) else {
            return Err(wrong());
        };
        let code = QrCode::new(format!("{scheme}://{host}{path}")).map_err(|_| wrong())?;
        let image = code.render::<svg::Color<'_>>().build();
        Ok(([(header::CONTENT_TYPE, "image/svg+xml")], image).into_response())
    }
}
