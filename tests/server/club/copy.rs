//! `kingsboard copy`.

use super::*;
use crate::faults::sharing::refusal_to_start;
use crate::support::{Postgres, PushService, Sql};

async fn copy(from: &Database, to: &Database) -> Result<String, String> {
    run(&["copy", "--from", &from.url, "--to", &to.url]).await
}

/// A server's worth of data, with a row in every table.
struct Club {
    moderator: Client,
    running: Table,
    tournament: Tournament,
    /// Paths whose answers a copy must not change.
    pages: Vec<String>,
}

impl Club {
    async fn fill(server: &Server, push: &PushService) -> Self {
        let (moderator, ann, bob) = (
            moderator(server).await,
            server.account("ann").await,
            server.account("bob").await,
        );
        let game = beat(&ann, &bob).await;
        counted(&ann, &game).await;
        ann.get(&format!("/games/{game}/review")).await.expect(200);
        say(&mut seated(&ann, &game).await, "Good game ♚").await;
        push.subscribed(&moderator).await;
        let puzzle = ann.get("/puzzles?plies=1").await.expect(200)["items"][0]["id"].take();
        let solution = ann
            .get(&format!("/puzzles/{}/solution", text(&puzzle)))
            .await
            .expect(200);
        for (method, path, body) in [
            (Method::PUT, format!("/games/{game}/chat/mute"), json!({})),
            (Method::PUT, "/me/follows/bob".into(), json!({})),
            (Method::PUT, "/me/blocks/moderator".into(), json!({})),
            (Method::PUT, "/me/cookie".into(), json!({})),
            (Method::POST, "/me/links".into(), json!({})),
            (Method::POST, "/seeks".into(), slow()),
            (
                Method::POST,
                "/reports".into(),
                json!({"player": "bob", "text": "Rude"}),
            ),
            (
                Method::POST,
                format!("/puzzles/{}/attempts", text(&puzzle)),
                solution,
            ),
        ] {
            let answer = Answer::to(ann.request(method, &path).json(&body)).await;
            assert!(answer.status < 300, "{path}: {}", answer.text);
        }
        moderator
            .post("/admin/invites", json!({}))
            .await
            .expect(201);
        let tournament = Tournament::of(&moderator, vec![ann.clone(), bob.clone()], slow()).await;
        tournament.start().await;
        // One that is still open has a timer.
        Tournament::of(&moderator, Vec::new(), json!({})).await;
        let running = Table::of(&ann, &bob, with(live(), json!({"visibility": "private"}))).await;
        running.play(5).await;
        let pages = [
            "/players/ann/ratings/brandubh",
            "/seeks",
            "/admin/reports",
            "/admin/acts",
            "/admin/invites",
            "/admin/players",
        ];
        let pages = pages
            .map(String::from)
            .into_iter()
            .chain([format!("/games/{game}"), tournament.path("/pairings")])
            .collect();
        Self {
            moderator,
            running,
            tournament,
            pages,
        }
    }

    async fn read(&self, server: &Server) -> Vec<Value> {
        let reader = self.moderator.at(server);
        join_all(
            self.pages
                .iter()
                .map(async |path| reader.get(path).await.expect(200)),
        )
        .await
    }
}

#[tokio::test]
#[ignore = "starts PostgreSQL"]
async fn everything_goes_from_sqlite_to_postgresql_and_back_and_works_there() {
    let (postgres, push) = tokio::join!(Postgres::new(), PushService::start());
    let mut server = push.server(Database::sqlite(), &[]).await;
    let mut club = Club::fill(&server, &push).await;
    let before = club.read(&server).await;
    server.kill().await;
    let mut source = server.database.connect().await;
    let tables: Vec<String> = {
        let Sql::Sqlite(connection) = &mut source else {
            panic!()
        };
        let tables =
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
        sqlx::query_scalar(tables)
            .fetch_all(connection)
            .await
            .unwrap()
    };
    let mut counts = Vec::new();
    for table in tables
        .iter()
        .filter(|&table| table != "journal" && table != "_sqlx_migrations")
    {
        let count = format!(
            "SELECT count(*) FROM {}",
            if table == "log" { "decisions" } else { table }
        );
        let rows = source.number(&count).await;
        assert!(rows > 0, "`Club::fill` must put a row in {table}");
        counts.push((count, rows));
    }
    drop(source);

    for (step, target) in [postgres.database(), Database::sqlite()]
        .into_iter()
        .enumerate()
    {
        assert_mentions(
            &copy(&server.database, &target).await.unwrap(),
            "both sides equal",
        );
        for (count, rows) in counts.iter().filter(|_| step == 0) {
            assert_eq!(target.connect().await.number(count).await, *rows, "{count}");
        }
        server = push.server(target, &[]).await;
        assert_eq!(club.read(&server).await, before);
        let game = club.running.at(&server).play(1).await;
        assert_eq!(game["ply"], 6 + step);
        assert!(
            (3_400_000..3_600_000).contains(&game["clock"]["white_ms"].as_i64().unwrap()),
            "{game}"
        );
        server
            .visitor()
            .post(
                "/sessions",
                json!({"username": "ann", "password": PASSWORD}),
            )
            .await
            .expect(201);
        // A new game needs the next number of a sequence.
        Table::of(
            &club.running.first.at(&server),
            &club.running.second.at(&server),
            slow(),
        )
        .await
        .play(1)
        .await;
        server.kill().await;
    }
    server.restart().await;
    club.tournament.go_to(&server);
    club.tournament.play_to_the_end().await;
}

#[tokio::test]
async fn it_refuses_a_source_that_is_served_or_missing_and_a_target_that_is_not_empty() {
    let (mut server, target) = (Server::start().await, Database::new().await);
    let player = server.player("Ann").await;
    assert_mentions(
        &copy(&server.database, &target).await.unwrap_err(),
        "stop its server",
    );
    server.kill().await;
    assert_mentions(
        &copy(&Database::sqlite(), &target).await.unwrap_err(),
        "games.db",
    );
    assert_mentions(
        &run(&["copy", "--from", &server.database.url, "--to", "mysql://a"])
            .await
            .unwrap_err(),
        "--to",
    );
    copy(&server.database, &target).await.unwrap();
    assert_mentions(
        &copy(&server.database, &target).await.unwrap_err(),
        "not empty",
    );
    player
        .at(&Server::on(target, &[]).await)
        .get("/me")
        .await
        .expect(200);
}

#[tokio::test]
async fn a_copy_that_is_cut_off_cannot_be_served() {
    let (mut server, target) = (
        Server::on(Database::sqlite(), &[]).await,
        Database::new().await,
    );
    server.kill().await;
    // SQLite lets a column hold a value of another type, which stops the copy half way.
    server
        .database
        .connect()
        .await
        .run("INSERT INTO invites VALUES ('CODE', 'many', 0)")
        .await;
    assert_mentions(
        &copy(&server.database, &target).await.unwrap_err(),
        "cut off",
    );
    assert_mentions(&refusal_to_start(&target.url).await, "copy");
}
