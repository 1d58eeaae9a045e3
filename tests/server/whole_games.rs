//! Games played to their end over sockets.

use serde_json::json;

use crate::support::{Server, Table, legal_move};

#[tokio::test]
async fn every_game_is_played_to_its_end_before_a_spectator_and_is_there_after_a_kill() {
    let mut server = Server::start().await;
    let mut played = Vec::new();
    for variant in kingsboard::rules::Variant::ALL {
        let table = Table::new(&server, json!({"variant": variant})).await;
        let mut sockets = Vec::new();
        for client in [&table.first, &table.second, &server.visitor()] {
            let mut socket = client.socket(&table.id).await;
            let you = socket.expect("state").await["you"].clone();
            assert_eq!(you.is_null(), client.token.is_none());
            sockets.push(socket);
        }
        let game = table.first.game(&table.id).await;
        let mut boards = vec![game.clone()];
        while let Some(board) = boards.last().filter(|board| board["outcome"].is_null()) {
            let ply = boards.len() - 1;
            let text = legal_move(&game, board, ply as u64);
            sockets[ply % 2]
                .send(json!({"type": "move", "move": text, "version": ply}))
                .await;
            let moved = sockets[0].expect("moved").await;
            assert_eq!(
                (&moved["move"], &moved["by"]),
                (&json!(text), &board["turn"])
            );
            assert_eq!(sockets[1].expect("moved").await, moved);
            assert_eq!(sockets[2].expect("moved").await, moved);
            boards.push(moved);
        }
        for socket in &mut sockets {
            assert_eq!(
                socket.expect("ended").await["outcome"],
                boards.last().unwrap()["outcome"]
            );
        }
        played.push((table.id, boards));
    }

    server.restart().await;
    let reader = server.visitor();
    let listed = reader.get("/games?status=finished").await.expect(200);
    assert_eq!(listed["items"].as_array().unwrap().len(), played.len());
    for (id, boards) in played {
        let last = boards.len() - 1;
        for ply in (0..last).step_by(last.div_ceil(20)).chain([last]) {
            let stored = reader
                .get(&format!("/games/{id}/positions/{ply}"))
                .await
                .expect(200);
            for field in ["position", "ply", "turn", "steps", "box", "outcome"] {
                assert_eq!(stored[field], boards[ply][field], "{field} at ply {ply}");
            }
        }
        reader
            .get(&format!("/games/{id}/positions/{}", last + 1))
            .await
            .refused(404, "not_found");
    }
}
