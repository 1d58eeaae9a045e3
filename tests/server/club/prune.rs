//! `admin prune`.

use super::*;
use crate::support::Sql;

async fn finished(first: &Client, second: &Client) -> String {
    let table = Table::of(first, second, slow()).await;
    table.play(2).await;
    first.resign(&table.id).await;
    table.id
}

#[tokio::test]
async fn it_removes_idle_guests_and_their_own_games_and_nothing_of_anyone_elses() {
    let server = Server::start().await;
    let account = server.account("account").await;
    let guests = join_all((0..9).map(|_| server.player("Guest"))).await;
    let [a, b, solo, friend, entrant, playing, opponent, back, host] = &guests[..] else {
        panic!()
    };
    let against_the_computer = solo
        .host(json!({"variant": "brandubh", "computer": 1, "first": "host"}))
        .await;
    solo.resign(&against_the_computer).await;
    let going = [
        finished(a, b).await,
        finished(friend, b).await,
        against_the_computer,
    ];
    let staying = [
        finished(friend, &account).await,
        finished(host, back).await,
        Table::of(playing, opponent, slow()).await.id,
    ];
    Tournament::of(&account, vec![entrant.clone()], json!({})).await;
    assert_eq!(
        server
            .command(&["admin", "prune", "--days", "1"])
            .await
            .unwrap(),
        "removed 0 guests and 0 games"
    );

    // With no days, all is untouched but for the guest whose token is used in the future.
    let mut sql = server.database.connect().await;
    let id = back.id.replace('-', "");
    let is_back = match sql {
        Sql::Sqlite(_) => format!("player = X'{id}'"),
        Sql::Postgres(_) => format!("player = '{id}'"),
    };
    sql.run(&format!(
        "UPDATE tokens SET used_at = 2 * used_at WHERE {is_back}"
    ))
    .await;
    let prune = ["admin", "prune", "--days", "0", "--dry-run"];
    assert_eq!(
        server.command(&prune).await.unwrap(),
        "would remove 3 guests and 3 games"
    );
    account.game(&going[0]).await;
    assert_eq!(
        server.command(&prune[..4]).await.unwrap(),
        "removed 3 guests and 3 games"
    );

    for game in going {
        account
            .get(&format!("/games/{game}"))
            .await
            .refused(404, "not_found");
    }
    for game in staying {
        assert_eq!(
            account.game(&game).await["players"]["black"]["name"],
            "Guest"
        );
    }
    for guest in [a, b, solo] {
        guest
            .until_has("/me", json!({"code": "unauthorized"}))
            .await;
    }
    finished(entrant, host).await;
}
