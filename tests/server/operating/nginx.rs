//! The manual's reverse proxy, with a real nginx and TLS.

use std::{path::Path, process::Stdio, sync::Arc};

use rustls::pki_types::{CertificateDer, pem::PemObject};
use serde_json::json;
use tokio::{
    net::TcpStream,
    process::{Child, Command},
};
use tokio_tungstenite::{Connector, connect_async_tls_with_config};

use super::block;
use crate::support::{Answer, Server, Socket, Table, eventually, lasting_port};

async fn make_certificate(folder: &Path) -> CertificateDer<'static> {
    let arguments = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 \
        -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
        -keyout privkey.pem -out fullchain.pem";
    let mut openssl = Command::new("openssl");
    let made = openssl
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .output();
    let made = made.await.expect("openssl is missing");
    assert!(made.status.success(), "{made:?}");
    CertificateDer::from_pem_file(folder.join("fullchain.pem")).unwrap()
}

/// Only the addresses and the folder differ from the manual.
async fn start_nginx(folder: &Path, address: &str, server: &Server) -> Child {
    let site = block("# /etc/nginx")
        .replace("listen 443", &format!("listen {address}"))
        .replace("127.0.0.1:8080", &server.address)
        .replace(
            "/etc/letsencrypt/live/games.example",
            folder.to_str().unwrap(),
        );
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let scratch = scratch
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let config = format!(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
         http {{ access_log off; {scratch}\n{site} }}"
    );
    std::fs::write(folder.join("nginx.conf"), config).unwrap();
    let path = std::env::var("PATH").unwrap() + ":/usr/sbin";
    let mut nginx = Command::new("nginx");
    nginx
        .env("PATH", path)
        .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
        .arg(folder);
    let nginx = nginx.stdin(Stdio::null()).kill_on_drop(true).spawn();
    let nginx = nginx.expect("nginx is missing");
    eventually("nginx listens", async || {
        TcpStream::connect(address).await.is_ok()
    })
    .await;
    nginx
}

#[tokio::test]
#[ignore = "starts nginx"]
async fn a_game_is_played_over_tls_through_nginx() {
    let server = Server::with(&["--trusted-proxies=127.0.0.1"]).await;
    let table = Table::new(&server, json!({"variant": "brandubh"})).await;
    let (folder, address) = (
        server.database.folder.path(),
        format!("127.0.0.1:{}", lasting_port()),
    );
    let certificate = make_certificate(folder).await;
    let _nginx = start_nginx(folder, &address, &server).await;

    let trusted = reqwest::Certificate::from_der(&certificate).unwrap();
    let https = reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([trusted]);
    let https = https
        .local_address("127.0.0.2".parse().ok())
        .build()
        .unwrap();
    let get = |path: &str| https.get(format!("https://{address}{path}"));
    let page = Answer::to(get("/")).await;
    assert!(page.text.contains("<html") && page.headers.contains_key("strict-transport-security"));
    Answer::to(get("/metrics")).await.expect(404);

    let mut roots = rustls::RootCertStore::empty();
    roots.add(certificate).unwrap();
    #[expect(
        deprecated,
        reason = "it is the provider that the program is built with"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = rustls::ClientConfig::builder_with_provider(provider);
    let tls = tls
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots);
    let tls = Connector::Rustls(Arc::new(tls.with_no_client_auth()));
    let url = format!("wss://{address}/api/v1/rooms/{}/ws", table.id);
    let connecting = connect_async_tls_with_config(url, None, true, Some(tls));
    let mut socket = Socket(connecting.await.unwrap().0);
    socket
        .send(json!({"type": "hello", "token": table.second.token}))
        .await;
    socket.expect("state").await;
    table.play(1).await;
    socket.until(|message| message["type"] == "moved").await;
    socket.send(json!({"type": "resign"})).await;
    socket.until(|message| message["type"] == "ended").await;

    // A client at 127.0.0.2 is limited as itself: not as whom it claims to be, nor as nginx.
    let mut statuses = Vec::new();
    for claim in 0..150 {
        let guess =
            get("/api/v1/rooms/00000000").header("x-forwarded-for", format!("203.0.113.{claim}"));
        statuses.push(Answer::to(guess).await.status);
    }
    assert!(statuses.contains(&429));
    table
        .first
        .get("/rooms/00000000")
        .await
        .refused(404, "not_found");
}
