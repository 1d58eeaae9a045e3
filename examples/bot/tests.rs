//! The bot against a server in this process, which has the default limits.

use std::time::Duration;

use kingsboard::{Config, Server, rules::Variant};
use tempfile::TempDir;
use tokio::{sync::mpsc, time::timeout};

use super::*;

struct Site {
    url: String,
    http: Client,
    _server: Server,
    _folder: TempDir,
}

impl Site {
    async fn start() -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let database = format!("sqlite://{}/games.db", folder.path().display());
        let config = Config::from_flags(["--listen", "127.0.0.1:0", "--database", &database])?;
        let server = Server::start(config).await?;
        Ok(Self {
            url: format!("http://{}", server.address()),
            http: http_client()?,
            _server: server,
            _folder: folder,
        })
    }

    fn bot(&self, flag: &str, value: &str) -> Bot {
        Bot::parse_from(["bot", "--url", &self.url, flag, value])
    }

    /// Posts as a new player.
    async fn post(&self, path: &str, body: Value) -> Result<Value> {
        let post = |path| self.http.post(format!("{}/api/v1{path}", self.url));
        let me = call(post("/players").json(&json!({"name": "Tester"}))).await?;
        call(post(path).json(&body).bearer_auth(text(&me["token"])?)).await
    }
}

async fn two_copies_play(variant: Variant) -> Result<()> {
    let site = Site::start().await?;
    let (host_says, mut host_lines) = mpsc::unbounded_channel();
    let (guest_says, mut guest_lines) = mpsc::unbounded_channel();
    let host = site.bot("--variant", variant.id());
    let host = host.run(|line| host_says.send(line).unwrap());
    let guest = async {
        let line = host_lines.recv().await.unwrap();
        let code = line.strip_prefix("waiting in room ").unwrap();
        let guest = site.bot("--join", code);
        guest.run(|line| guest_says.send(line).unwrap()).await
    };
    let both = async { tokio::try_join!(host, guest) };
    timeout(Duration::from_secs(200), both).await??;

    let games = call(site.http.get(format!("{}/api/v1/games", site.url))).await?;
    let game = &games["items"][0];
    assert_eq!(game["variant"], variant.id());
    assert_eq!(text(&game["lot"]["nonce"])?.len(), 32);
    assert_eq!(guest_lines.try_recv()?, "the lot was fair");
    let winner = game["outcome"]["winner"].as_str().unwrap_or("nobody");
    let reason = text(&game["outcome"]["reason"])?;
    let mut endings = [host_lines.try_recv()?, guest_lines.try_recv()?];
    endings.sort();
    assert_eq!(
        endings,
        ["black", "white"].map(|side| format!("played {side}; {winner} won: {reason}"))
    );
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn two_copies_play_every_variant_to_its_end_within_the_default_limits() -> Result<()> {
    let games = Variant::ALL.iter().copied().map(two_copies_play);
    futures_util::future::try_join_all(games).await.map(drop)
}

#[tokio::test]
async fn it_notices_a_changed_secret_and_swapped_seats() -> Result<()> {
    let site = Site::start().await?;
    let room = site
        .post("/rooms", json!({"variant": "koningsbord"}))
        .await?;
    let path = format!("/rooms/{}/join", text(&room["id"])?);
    let game = site.post(&path, json!({"nonce": "n"})).await?;
    check_lot(&room, &game, "n")?;

    let mut other_secret = room.clone();
    other_secret["lot"]["commitment"] = json!("0".repeat(64));
    assert!(check_lot(&other_secret, &game, "n").is_err());
    let mut swapped = game.clone();
    swapped["players"] =
        json!({"white": game["players"]["black"], "black": game["players"]["white"]});
    assert!(check_lot(&room, &swapped, "n").is_err());
    Ok(())
}
