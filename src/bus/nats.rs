//! Reaching NATS: its flags, credentials and TLS.

use std::{path::PathBuf, time::Duration};

use async_nats::{Client, ConnectOptions, ServerAddr};

use super::permissions::{Denied, Permissions};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Cluster")]
pub(crate) struct NatsConfig {
    /// Join a cluster through NATS, as nats://[USER:PASSWORD@]HOST:PORT or tls://…; several
    /// servers with commas. Needs PostgreSQL
    #[arg(
        long,
        env = "KINGSBOARD_NATS",
        value_name = "URL",
        hide_env_values = true
    )]
    nats: Option<String>,
    /// A NATS credentials file
    #[arg(long, env = "KINGSBOARD_NATS_CREDENTIALS", value_name = "FILE")]
    nats_credentials: Option<PathBuf>,
    /// Require TLS, and trust the certificates in this PEM file
    #[arg(long, env = "KINGSBOARD_NATS_CA", value_name = "FILE")]
    nats_ca: Option<PathBuf>,
    /// This node's TLS certificate, in PEM
    #[arg(
        long,
        env = "KINGSBOARD_NATS_CERT",
        value_name = "FILE",
        requires = "nats_key"
    )]
    nats_cert: Option<PathBuf>,
    /// The key of that certificate
    #[arg(
        long,
        env = "KINGSBOARD_NATS_KEY",
        value_name = "FILE",
        requires = "nats_cert"
    )]
    nats_key: Option<PathBuf>,
    /// The first word of every subject; clusters that share a NATS need one each
    #[arg(
        long,
        env = "KINGSBOARD_NATS_PREFIX",
        value_name = "WORD",
        default_value = "kingsboard",
        value_parser = word
    )]
    pub(super) nats_prefix: String,
}

/// No message holds the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub(crate) enum JoinError {
    #[error("the NATS URL is not valid; write nats://[USER:PASSWORD@]HOST:PORT or tls://…")]
    Url,
    #[error("can't read the NATS credentials file: {0}")]
    Credentials(std::io::Error),
    #[error("can't connect to NATS at {place}: {cause}")]
    Connect {
        place: String,
        cause: async_nats::ConnectError,
    },
    #[error(transparent)]
    Denied(#[from] Denied),
    #[error("can't subscribe to NATS: {0}")]
    Subscribe(#[from] async_nats::SubscribeError),
}

impl NatsConfig {
    /// `None` for a single server.
    pub(crate) fn url(&self) -> Option<&str> {
        self.nats.as_deref().filter(|url| !url.is_empty())
    }

    pub(super) async fn connect(&self, urls: &str) -> Result<Client, JoinError> {
        let servers = urls.split(',').map(|url| url.trim().parse::<ServerAddr>());
        let servers: Vec<_> = servers
            .collect::<Result<_, _>>()
            .map_err(|_| JoinError::Url)?;
        let first = servers.first().ok_or(JoinError::Url)?;
        let mut options = ConnectOptions::new()
            .name("kingsboard")
            .connection_timeout(Duration::from_secs(2))
            .ping_interval(Duration::from_secs(2))
            .reconnect_delay_callback(|tries| {
                Duration::from_millis(if tries > 1 { 250 } else { 0 })
            });
        options = match (first.username().map(decoded), first.password().map(decoded)) {
            (Some(user), Some(password)) => options.user_and_password(user, password),
            (Some(token), None) => options.token(token),
            (None, _) => options,
        };
        if let Some(file) = &self.nats_credentials {
            options = options
                .credentials_file(file)
                .await
                .map_err(JoinError::Credentials)?;
        }
        if let Some(file) = &self.nats_ca {
            options = options
                .add_root_certificates(file.clone())
                .require_tls(true);
        }
        if let (Some(cert), Some(key)) = (&self.nats_cert, &self.nats_key) {
            options = options
                .add_client_certificate(cert.clone(), key.clone())
                .require_tls(true);
        }
        let place = format!("{}:{}", first.host(), first.port());
        // The client gets the addresses alone, since it writes them to the log.
        let bare = servers.iter().map(|server| {
            let mut url = server.clone().into_inner();
            let _ = (url.set_password(None), url.set_username(""));
            url.to_string()
        });
        let (options, permissions) = Permissions::watch(options, &self.nats_prefix);
        let client = options.connect(bare.collect::<Vec<_>>()).await;
        let client = client.map_err(|cause| JoinError::Connect { place, cause })?;
        permissions.check(&client).await?;
        Ok(client)
    }
}

fn word(text: &str) -> Result<String, &'static str> {
    let fits = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    let is_word = !text.is_empty() && text.chars().all(fits);
    is_word
        .then(|| text.to_owned())
        .ok_or("use letters, digits, - and _")
}

fn decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(text)
        .decode_utf8_lossy()
        .into_owned()
}
