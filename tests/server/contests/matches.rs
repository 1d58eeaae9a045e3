//! Two games, with the sides swapped.

use super::*;

/// The first game, which the host wins with their `moves` made, and the second.
async fn after_a_win_in(server: &Server, moves: u64) -> (Table, Table) {
    let first = Table::new(server, with(slow(), json!({"match": true}))).await;
    first.play(2 * moves).await;
    first.second.resign(&first.id).await;
    let id = text(&read(&first).await["games"][1]).to_owned();
    let second = Table {
        id,
        first: first.second.clone(),
        second: first.first.clone(),
    };
    (first, second)
}

async fn read(first: &Table) -> Value {
    first
        .first
        .get(&format!("/matches/{}", first.id))
        .await
        .expect(200)
}

#[tokio::test]
async fn the_second_game_starts_by_itself_and_at_one_win_each_the_quicker_takes_it() {
    let mut server = Server::start().await;
    for (moves, winner) in [(1, Some(1)), (2, None), (3, Some(0))] {
        let (first, second) = after_a_win_in(&server, 2).await;
        server.restart().await;
        let (first, second) = (first.at(&server), second.at(&server));
        assert_has(
            &read(&first).await,
            json!({"status": "playing", "points": [1.0, 0.0], "winner": null}),
        );
        let game = second.play(2 * moves).await;
        assert_eq!(game["players"]["white"]["id"], first.first.id);
        let earlier = json!({"white": 1.0, "black": 0.0, "mark": {"set_by": "white", "moves": 2}});
        assert_has(
            &game,
            json!({"match_id": first.id, "earlier_games": earlier}),
        );
        second.second.resign(&second.id).await;
        let winner = winner.map(|seat: usize| [&first.first.id, &first.second.id][seat]);
        let whole = read(&first).await;
        assert_has(
            &whole,
            json!({"status": "finished", "points": [1.0, 1.0], "winner": winner, "games": [first.id, second.id]}),
        );
        Document::of(&server).await.checker("Match")(&whole).unwrap();
    }
}

#[tokio::test]
async fn aborting_the_second_game_forfeits_the_match_and_aborting_the_first_calls_it_off() {
    let server = Server::start().await;
    let abort = json!({"type": "abort"});
    let (first, second) = after_a_win_in(&server, 1).await;
    first
        .second
        .act(&second.id, abort.clone())
        .await
        .expect(200);
    assert_has(
        &read(&first).await,
        json!({"status": "finished", "points": [2.0, 0.0], "winner": first.first.id}),
    );

    let unplayed = Table::new(&server, with(slow(), json!({"match": true}))).await;
    unplayed.second.act(&unplayed.id, abort).await.expect(200);
    assert_has(
        &read(&unplayed).await,
        json!({"status": "finished", "games": [unplayed.id], "winner": null}),
    );
}

#[tokio::test]
async fn a_run_of_rematches_keeps_its_score_and_is_no_match() {
    let server = Server::start().await;
    let table = Table::new(&server, slow()).await;
    let mut id = table.id.clone();
    for side in ["white", "black"] {
        table.second.resign(&id).await;
        table
            .first
            .act(&id, json!({"type": "offer", "what": "rematch"}))
            .await
            .expect(200);
        let game = table
            .second
            .act(&id, json!({"type": "accept", "what": "rematch"}))
            .await
            .expect(200);
        id = text(&game["rematch_id"]).to_owned();
        let game = table.first.game(&id).await;
        assert_eq!(
            game["earlier_games"][side],
            if side == "white" { 1.0 } else { 2.0 }
        );
        assert!(game["match_id"].is_null());
    }
    table
        .first
        .get(&format!("/matches/{}", table.id))
        .await
        .refused(404, "not_found");
}
