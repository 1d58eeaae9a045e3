//! Listing and solving puzzles, and the progress that is remembered.

use std::collections::HashSet;

use futures_util::future::join_all;

use super::*;

struct Puzzle {
    json: Value,
    solution: Vec<Value>,
}

impl Puzzle {
    async fn first(client: &Client, filter: &str) -> Self {
        let mut page = client.get(&format!("/puzzles?{filter}")).await.expect(200);
        let json = page["items"][0].take();
        let path = format!("/puzzles/{}/solution", text(&json["id"]));
        let moves = client.get(&path).await.expect(200)["moves"].take();
        let solution = serde_json::from_value(moves).unwrap();
        Self { json, solution }
    }

    async fn attempt(&self, client: &Client, moves: &[Value]) -> Answer {
        let path = format!("/puzzles/{}/attempts", text(&self.json["id"]));
        client.post(&path, json!({"moves": moves})).await
    }

    fn line(&self, moves: &[Value]) -> Value {
        let Self { json, .. } = self;
        json!({"variant": json["variant"], "options": json["options"], "start": json["position"], "moves": moves})
    }

    /// Tries legal moves until one is wrong, as a visitor so that nothing is remembered.
    async fn wrong_move(&self, visitor: &Client) -> Value {
        let request = with(self.line(&[]), json!({"legal": true}));
        let board = visitor.post("/replay", request).await.expect(200);
        for legal in board["legal"].as_array().unwrap().chunks(1) {
            if self.attempt(visitor, legal).await.expect(200)["status"] == "wrong" {
                return legal[0].clone();
            }
        }
        panic!("every move wins in {}", self.json);
    }

    fn result(&self, result: &str) -> Value {
        json!({"id": self.json["id"], "result": result})
    }
}

async fn results(player: &Client) -> Value {
    player.get("/me/puzzles").await.expect(200)["results"].take()
}

#[tokio::test]
async fn puzzles_are_listed_in_pages_and_by_filters() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let (mut all, mut path) = (Vec::new(), "/puzzles?limit=100".to_owned());
    loop {
        let page = visitor.get(&path).await.expect(200);
        all.extend_from_slice(page["items"].as_array().unwrap());
        match page["next"].as_str() {
            Some(next) => path = format!("/puzzles?limit=100&cursor={next}"),
            None => break,
        }
    }
    let distinct: HashSet<_> = all.iter().map(|puzzle| text(&puzzle["id"])).collect();
    assert!(all.len() >= 390 && distinct.len() == all.len());

    let wanted = |p: &&Value| p["variant"] == "tablut" && p["level"] == 3 && p["plies"] == 3;
    let expected: Vec<_> = all.iter().filter(wanted).collect();
    let filter = format!("variant=tablut&level=3&plies=3&limit={}", expected.len());
    let page = visitor.get(&format!("/puzzles?{filter}")).await.expect(200);
    assert_eq!(page, json!({"items": expected, "next": null}));

    let daily = visitor.get("/puzzles/daily").await.expect(200);
    assert!(all.contains(&daily));
    let by_id = format!("/puzzles/{}", text(&daily["id"]));
    assert_eq!(visitor.get(&by_id).await.expect(200), daily);

    for fault in [
        "variant=chess",
        "level=6",
        "plies=2",
        "limit=0",
        "cursor=x",
        "side=white",
    ] {
        let answer = visitor.get(&format!("/puzzles?{fault}")).await;
        let (name, _) = fault.split_once('=').unwrap();
        assert_mentions(&answer.refused(400, "bad_request"), name);
    }
    for path in ["/puzzles/none", "/puzzles/none/solution"] {
        visitor.get(path).await.refused(404, "not_found");
    }
}

#[tokio::test]
async fn a_puzzle_of_five_plies_is_played_out_against_the_servers_defence() {
    let server = Server::start().await;
    let visitor = server.visitor();
    for variant in ["encircle", "koningsbord"] {
        let puzzle = Puzzle::first(&visitor, &format!("variant={variant}&plies=5")).await;
        let mut line = vec![puzzle.solution[0].clone()];
        for _ in 0..2 {
            let mut answer = puzzle.attempt(&visitor, &line).await.expect(200);
            assert_eq!(answer["status"], "continue");
            line.push(answer["reply"].take());
            let analysis = visitor.post("/analysis", puzzle.line(&line)).await;
            line.push(analysis.expect(200)["move"].take());
        }
        let answer = puzzle.attempt(&visitor, &line).await.expect(200);
        assert_eq!(answer, json!({"status": "solved", "reply": null}));
        let end = visitor.post("/replay", puzzle.line(&line)).await;
        assert_eq!(end.expect(200)["outcome"]["winner"], puzzle.json["turn"]);
    }
}

#[tokio::test]
async fn a_line_that_cannot_be_judged_is_refused_with_its_cause_and_counts_for_nothing() {
    let server = Server::start().await;
    let player = server.player("Solver").await;
    let puzzle = Puzzle::first(&player, "variant=brandubh&plies=3").await;
    let solution = &puzzle.solution;
    for (moves, cause) in [
        (&[][..], "ending on your own move"),
        (&solution[..2], "ending on your own move"),
        (&[&solution[..], solution].concat(), "at most 3"),
    ] {
        let answer = puzzle.attempt(&player, moves).await;
        assert_mentions(&answer.refused(400, "bad_request"), cause);
    }
    let illegal = [solution[0].clone(), json!("a1-b2"), solution[2].clone()];
    let answer = puzzle.attempt(&player, &illegal).await;
    answer.refused(422, "illegal_move");
    assert_eq!(answer.json()["ply"], 1);
    assert_eq!(results(&player).await, json!([]));
}

#[tokio::test]
async fn the_first_try_is_remembered_through_a_restart_and_exported_and_erased_with_the_player() {
    let mut server = Server::start().await;
    let (player, other) = (server.player("Solver").await, server.player("Other").await);
    let easy = Puzzle::first(&player, "variant=encircle&plies=1").await;
    let hard = Puzzle::first(&player, "variant=tablut&plies=3").await;
    let wrong = [hard.wrong_move(&server.visitor()).await];

    let begun = hard.attempt(&player, &hard.solution[..1]).await;
    assert_eq!(begun.expect(200)["status"], "continue");
    assert_eq!(results(&player).await, json!([]));
    let missed = hard.attempt(&player, &wrong).await.expect(200);
    assert_eq!(missed, json!({"status": "wrong", "reply": null}));
    assert_eq!(results(&player).await, json!([hard.result("missed")]));
    for solver in [&player, &other] {
        let at_once = join_all((0..4).map(|_| easy.attempt(solver, &easy.solution))).await;
        for answer in at_once {
            assert_eq!(answer.expect(200)["status"], "solved");
        }
    }
    hard.attempt(&player, &hard.solution).await.expect(200);
    hard.attempt(&player, &wrong).await.expect(200);

    server.restart().await;
    let (player, other) = (player.at(&server), other.at(&server));
    let expected = json!([hard.result("retried"), easy.result("solved")]);
    assert_eq!(results(&player).await, expected);
    let me = player.get("/me").await.expect(200);
    let export = player.get("/me/export").await.expect(200);
    assert_eq!((&export["player"], &export["puzzles"]), (&me, &expected));

    player.delete("/me").await.expect(204);
    let mut sql = server.database.connect().await;
    assert_eq!(sql.number("SELECT COUNT(*) FROM puzzle_results").await, 1);
    assert_eq!(results(&other).await, json!([easy.result("solved")]));
    for path in ["/me/puzzles", "/me/export"] {
        let answer = server.visitor().get(path).await;
        answer.refused(401, "unauthorized");
    }
}

#[tokio::test]
async fn a_visitors_results_give_a_level_and_are_stored_only_with_a_token() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let page = visitor.get("/puzzles?variant=encircle&level=1&limit=3");
    let solved = |id: &str| json!({"id": id, "result": "solved"});
    let known: Vec<_> = ids(&page.await.expect(200))
        .into_iter()
        .map(solved)
        .collect();
    let sent = json!({"results": ([&known[..], &known, &[solved("gone")]].concat())});

    let progress = visitor.post("/puzzles/progress", sent.clone()).await;
    let progress = progress.expect(200);
    assert_eq!(progress["results"], json!(known));
    let encircle = &progress["variants"][0];
    assert_has(
        encircle,
        json!({"variant": "encircle", "level": 2, "solved": 3}),
    );
    assert_has(
        &encircle["next"],
        json!({"variant": "encircle", "level": 2}),
    );
    assert_has(&progress["variants"][1], json!({"level": 1, "solved": 0}));
    let mut sql = server.database.connect().await;
    assert_eq!(sql.number("SELECT COUNT(*) FROM puzzle_results").await, 0);

    let player = server.player("Solver").await;
    player.post("/puzzles/progress", sent).await.expect(200);
    assert_eq!(player.get("/me/puzzles").await.expect(200), progress);

    let too_many = json!({"results": vec![solved("gone"); 2001]});
    let answer = player.post("/puzzles/progress", too_many).await;
    assert_mentions(&answer.refused(400, "bad_request"), "at most 2000");
}
