//! Reading a PostgreSQL URL. sqlx passes over what it doesn't understand, which could turn the
//! checks of TLS off unnoticed, so this refuses it first.

use std::{env, fs::File};

use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
};
use url::Url;

/// The parameters that PostgreSQL's own tools know too.
const PARAMETERS: [&str; 12] = [
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
];

/// sqlx's own, and those for PostgreSQL's tools that weaken nothing when they are passed over.
const HARMLESS: [&str; 8] = [
    "statement-cache-capacity",
    "connect_timeout",
    "fallback_application_name",
    "keepalives",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_count",
    "tcp_user_timeout",
];

/// No message holds a value that could be the password, or a part of it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum UrlError {
    #[error("the database URL is not valid ({0}); write postgres://USER:PASSWORD@HOST:PORT/NAME")]
    Invalid(String),
    #[error(
        "the database URL has the unknown parameter `{0}`; Kingsboard knows {known}",
        known = PARAMETERS.join(", ")
    )]
    UnknownParameter(String),
    #[error(
        "the database URL has something other than NAME=VALUE after its `?`, or a `#`; in a \
         password, write ? as %3F, & as %26 and # as %23"
    )]
    Stray,
    #[error("PGSSLMODE is `{0}`; use disable, prefer, require, verify-ca or verify-full")]
    ModeVariable(String),
    #[error("sslrootcert=system needs sslmode=verify-full")]
    SystemRootsUnverified,
    #[error("can't read {path}, the database URL's {parameter}: {cause}")]
    File {
        parameter: &'static str,
        path: String,
        cause: std::io::Error,
    },
}

pub(super) fn parse(url: &str) -> Result<PgConnectOptions, UrlError> {
    let url = Url::parse(url).map_err(|cause| UrlError::Invalid(cause.to_string()))?;
    check_parameters(&url)?;
    let options = PgConnectOptions::from_url(&url);
    let options = options.map_err(|cause| UrlError::Invalid(cause.to_string()))?;
    // PgBouncer refuses a connection that asks for `extra_float_digits`.
    Ok(with_libpq_tls(options, &url)?
        .extra_float_digits(None)
        .disable_statement_logging())
}

/// The usual name of a parameter that sqlx also takes in a spelling of its own.
fn usual_name(name: &str) -> &str {
    match name {
        "ssl-mode" => "sslmode",
        "ssl-root-cert" | "ssl-ca" => "sslrootcert",
        "ssl-cert" => "sslcert",
        "ssl-key" => "sslkey",
        _ if name.starts_with("options[") && name.ends_with(']') => "options",
        _ => name,
    }
}

fn check_parameters(url: &Url) -> Result<(), UrlError> {
    if url.fragment().is_some() {
        return Err(UrlError::Stray);
    }
    let is_known = |name: &str| PARAMETERS.contains(&usual_name(name)) || HARMLESS.contains(&name);
    match url.query_pairs().find(|(name, _)| !is_known(name)) {
        None => Ok(()),
        // Likely the rest of a password that was not percent-encoded.
        Some((name, value)) if value.is_empty() || name.contains('@') || value.contains('@') => {
            Err(UrlError::Stray)
        }
        Some((name, _)) => Err(UrlError::UnknownParameter(name.escape_debug().to_string())),
    }
}

fn parameter(url: &Url, wanted: &str) -> Option<String> {
    let values = url.query_pairs();
    let values = values.filter(|(name, _)| usual_name(name) == wanted);
    values.last().map(|(_, value)| value.into_owned())
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Gives `sslmode` and `sslrootcert` the meaning that they have for `psql` and `pg_dump`.
fn with_libpq_tls(options: PgConnectOptions, url: &Url) -> Result<PgConnectOptions, UrlError> {
    let asked = parameter(url, "sslmode").or_else(|| variable("PGSSLMODE"));
    if let Some(mode) = &asked
        && mode.parse::<PgSslMode>().is_err()
    {
        return Err(UrlError::ModeVariable(mode.clone()));
    }
    let mode = options.get_ssl_mode();
    let root = parameter(url, "sslrootcert").or_else(|| variable("PGSSLROOTCERT"));
    if root.as_deref() == Some("system") {
        if asked.is_some() && !matches!(mode, PgSslMode::VerifyFull) {
            return Err(UrlError::SystemRootsUnverified);
        }
        let no_further_roots = options.ssl_root_cert_from_pem(Vec::new());
        return Ok(no_further_roots.ssl_mode(PgSslMode::VerifyFull));
    }
    if !matches!(
        mode,
        PgSslMode::Disable | PgSslMode::Allow | PgSslMode::Prefer
    ) {
        check_files(url)?;
    }
    if !matches!(
        (mode, root),
        (PgSslMode::Require, Some(_)) | (PgSslMode::VerifyCa, _)
    ) {
        return Ok(options);
    }
    // sqlx adds `sslrootcert` to the system's authorities, where libpq puts it in their place.
    if variable("SSL_CERT_FILE").is_none() {
        tracing::warn!(
            "in this sslmode a public authority's certificate for any host passes; use verify-full, or set SSL_CERT_FILE"
        );
    }
    Ok(options.ssl_mode(PgSslMode::VerifyCa))
}

/// sqlx's own error does not say which file is missing.
fn check_files(url: &Url) -> Result<(), UrlError> {
    for name in ["sslrootcert", "sslcert", "sslkey"] {
        if let Some(path) = parameter(url, name)
            && let Err(cause) = File::open(&path)
        {
            return Err(UrlError::File {
                parameter: name,
                path,
                cause,
            });
        }
    }
    Ok(())
}
