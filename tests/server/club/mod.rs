//! Running a club: the door, chat, moderators, and looking after the data.

mod backup;
mod bans;
mod chat;
mod closed;
#[cfg(unix)]
mod copy;
mod moderators;
mod prune;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::contests::tournament::Tournament;
use crate::contests::{beat, counted, live, seek, slow};
use crate::support::{
    Answer, Client, Database, Document, PASSWORD, Server, Socket, Table, assert_has,
    assert_mentions, eventually, program, run, text, with,
};

pub async fn moderator(server: &Server) -> Client {
    let moderator = server.account("moderator").await;
    server
        .command(&["admin", "grant", "moderator"])
        .await
        .unwrap();
    moderator
        .until_has("/me/flags", json!({"moderator": true}))
        .await;
    moderator
}

pub async fn act_on(moderator: &Client, player: &str, act: &str) -> Answer {
    moderator
        .post(
            &format!("/admin/players/{player}/acts"),
            json!({"act": act, "why": "A reason"}),
        )
        .await
}

/// Gives the `ack` or the `error`.
pub async fn say(socket: &mut Socket, text: &str) -> Value {
    socket
        .send(json!({"type": "say", "text": text, "ref": "said"}))
        .await;
    socket.until(|message| message["ref"] == "said").await
}

async fn seated(player: &Client, game: &str) -> Socket {
    let mut socket = player.socket(game).await;
    socket.expect("state").await;
    socket
}

/// Each operation of the OpenAPI document, with a well-formed value for each part of its path.
async fn every_route(server: &Server, id: &str) -> Vec<(Method, String)> {
    let document = server.visitor().get("//api/openapi.json").await.expect(200);
    let mut routes = Vec::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        let parts = path
            .strip_prefix("/api/v1")
            .unwrap()
            .split('/')
            .map(|part| match part {
                "{variant}" => "brandubh",
                "{ply}" => "0",
                _ if part.starts_with('{') => id,
                _ => part,
            });
        let path = parts.collect::<Vec<_>>().join("/");
        let methods = methods.as_object().unwrap().keys();
        routes.extend(methods.map(|method| (method.to_uppercase().parse().unwrap(), path.clone())));
    }
    assert!(routes.len() > 80);
    routes
}
