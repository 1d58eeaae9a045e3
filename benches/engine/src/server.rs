//! The computer of a running server, of any release.

use std::net::SocketAddr;

use kingsboard::rules::{Board, Move};
use kingsboard::unstable::Level;
use serde_json::{Value, json};

use crate::Fallible;

/// Its move after `moves`. The server draws its own seed.
#[tokio::main(flavor = "current_thread")]
pub async fn analyse(
    address: SocketAddr,
    start: &Board,
    moves: &[Move],
    level: Level,
) -> Fallible<Move> {
    #[expect(deprecated, reason = "reqwest finds its TLS provider in no other way")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let request = json!({
        "variant": start.rules().variant(),
        "options": start.rules().options(),
        "start": start.position(),
        "moves": moves,
        "level": level,
    });
    let url = format!("http://{address}/api/v1/analysis");
    let client = reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .build()?;
    let answer = client
        .post(&url)
        .json(&request)
        .send()
        .await
        .map_err(|error| error.to_string())?;
    if !answer.status().is_success() {
        return Err(format!("{url} refused: {}", answer.text().await?).into());
    }
    let mut analysis: Value = answer.json().await?;
    Ok(serde_json::from_value(analysis["move"].take())?)
}
