//! What a ban does.

use super::*;
use crate::contests::settle;

#[tokio::test]
async fn a_ban_ends_sockets_games_rooms_seeks_tournaments_and_the_rank() {
    let server = Server::start().await;
    let (moderator, rude, other) = (
        moderator(&server).await,
        server.account("rude").await,
        server.account("other").await,
    );
    settle(&rude, &other).await;
    let table = Table::of(&rude, &other, with(slow(), json!({"match": true}))).await;
    table.play(2).await;
    let room = rude
        .host(with(live(), json!({"visibility": "private"})))
        .await;
    let seeking = seek(&rude, slow()).await;
    let t = Tournament::of(&moderator, vec![other.clone(), rude.clone()], slow()).await;
    t.start().await;
    let sockets = [seated(&rude, &table.id).await, rude.inbox().await.0];

    act_on(&moderator, "RUDE", "ban").await.expect(200);
    for mut socket in sockets.into_iter().chain([rude.socket(&table.id).await]) {
        assert_eq!(socket.close_code().await, 4403);
    }
    // These come about in no fixed order.
    other
        .until_has(
            &format!("/matches/{}", table.id),
            json!({"status": "finished", "winner": other.id}),
        )
        .await;
    other
        .until_has(&format!("/rooms/{room}"), json!({"status": "closed"}))
        .await;
    other.until_has(&seeking, json!({"status": "closed"})).await;
    t.until_has(json!({"status": "finished"})).await;
    assert_has(
        &t.standings().await[1],
        json!({"points": 0.0, "withdrawn": true}),
    );
    assert_eq!(other.all("/leaderboards/brandubh").await.len(), 1);
    rude.post("/rooms", slow()).await.refused(403, "banned");
    let sign_in = json!({"username": "rude", "password": PASSWORD});
    server
        .visitor()
        .post("/sessions", sign_in)
        .await
        .refused(403, "banned");
    rude.get("/me/export").await.expect(200);

    act_on(&moderator, "rude", "unban").await.expect(200);
    rude.get("/me").await.expect(200);
    assert_eq!(other.all("/leaderboards/brandubh").await.len(), 2);
}

#[tokio::test]
async fn the_operators_ban_bites_in_a_running_server_and_in_one_that_was_down() {
    let mut server = Server::start().await;
    let (running, down) = (
        Table::new(&server, slow()).await,
        Table::new(&server, slow()).await,
    );
    let mut socket = seated(&running.first, &running.id).await;
    server
        .command(&["admin", "ban", &running.first.id, "--why", "Cheating"])
        .await
        .unwrap();
    assert_eq!(socket.close_code().await, 4403);
    server.kill().await;
    server
        .command(&["admin", "ban", &down.first.id])
        .await
        .unwrap();
    server.restart().await;
    for table in [running.at(&server), down.at(&server)] {
        table
            .second
            .until_has(&format!("/games/{}", table.id), json!({"result": "white"}))
            .await;
        table.first.get("/me").await.refused(403, "banned");
    }
    let listed = server.command(&["admin", "players"]).await.unwrap();
    assert_eq!(
        (listed.lines().count(), listed.matches("banned").count()),
        (5, 2)
    );
    server
        .command(&["admin", "unban", &down.first.id])
        .await
        .unwrap();
    down.first
        .at(&server)
        .until_has("/me", json!({"id": down.first.id}))
        .await;
}
