//! Filters, paging and privacy in the lists of rooms and games.

use super::*;

async fn listed(client: &Client, path: &str) -> Vec<String> {
    let page = client.get(path).await.expect(200);
    ids(&page).into_iter().map(str::to_owned).collect()
}

async fn begin(host: &Client, guest: &Client, settings: Value) -> String {
    let id = host.host(settings).await;
    guest.join(&id).await.expect(200);
    id
}

#[tokio::test]
async fn pages_run_from_newest_to_oldest_and_later_items_do_not_shift_them() {
    let server = Server::start().await;
    let (host, guest) = (server.player("Host").await, server.player("Guest").await);
    for path in ["/rooms", "/games"] {
        let add = async || match path {
            "/rooms" => host.host(encircle()).await,
            _ => begin(&host, &guest, encircle()).await,
        };
        let mut newest_first = Vec::new();
        for _ in 0..21 {
            newest_first.insert(0, add().await);
        }
        assert_eq!(listed(&guest, path).await, newest_first[..20]);
        assert_eq!(
            listed(&guest, &format!("{path}?limit=100")).await,
            newest_first
        );
        let mut cursor = String::new();
        for (number, expected) in newest_first.chunks(7).enumerate() {
            let page = guest
                .get(&format!("{path}?limit=7{cursor}"))
                .await
                .expect(200);
            assert_eq!(ids(&page), expected);
            assert_eq!(page.get("next").unwrap().is_null(), number == 2);
            cursor = format!("&cursor={}", page["next"].as_str().unwrap_or_default());
            add().await;
        }
    }
}

#[tokio::test]
async fn filters_combine() {
    let server = Server::start().await;
    let (a, b, c) = (
        server.player("A").await,
        server.player("B").await,
        server.player("C").await,
    );
    let tablut = json!({"variant": "tablut"});
    let over = begin(&a, &b, encircle()).await;
    a.act(&over, action("resign")).await.expect(200);
    let (of_bc, of_ca) = (
        begin(&b, &c, tablut.clone()).await,
        begin(&c, &a, encircle()).await,
    );
    let (room_a, room_b) = (a.host(encircle()).await, b.host(tablut).await);
    for (path, expected) in [
        ("/games".to_owned(), vec![&of_ca, &of_bc, &over]),
        ("/games?status=playing".into(), vec![&of_ca, &of_bc]),
        ("/games?status=finished".into(), vec![&over]),
        ("/games?variant=tablut".into(), vec![&of_bc]),
        (format!("/games?player={}", a.id), vec![&of_ca, &over]),
        (
            format!("/games?player={}&variant=encircle&status=playing", c.id),
            vec![&of_ca],
        ),
        (format!("/games?player={UNKNOWN}"), vec![]),
        ("/rooms".into(), vec![&room_b, &room_a]),
        ("/rooms?variant=tablut".into(), vec![&room_b]),
        (format!("/rooms?player={}", a.id), vec![&room_a]),
    ] {
        assert_eq!(
            Vec::from_iter(&listed(&server.visitor(), &path).await),
            expected,
            "{path}"
        );
    }
}

#[tokio::test]
async fn an_item_is_the_game_as_it_stands_without_moves_and_steps() {
    let server = forgetful_server().await;
    let table = Table::new(&server, encircle()).await;
    table.play(3).await;
    for step in [
        about("offer", "draw"),
        action("resign"),
        about("offer", "rematch"),
    ] {
        let mut game = table.first.act(&table.id, step).await.expect(200);
        game.as_object_mut()
            .unwrap()
            .retain(|name, _| !["moves", "steps", "exports"].contains(&name.as_str()));
        assert_eq!(
            table.first.get("/games").await.expect(200)["items"],
            json!([game])
        );
    }
}

#[tokio::test]
async fn what_is_private_is_listed_for_its_players_alone_but_open_to_whoever_has_the_id() {
    let server = Server::start().await;
    let private = with(encircle(), json!({"visibility": "private"}));
    let Table { id, first, second } = Table::new(&server, private.clone()).await;
    let room = first.host(private).await;
    let strangers = [server.visitor(), server.player("Stranger").await];
    let filters = [
        String::new(),
        format!("player={}", first.id),
        format!("player={}", second.id),
    ];
    for status in ["playing", "finished"] {
        for filter in &filters {
            for path in [
                format!("/games?{filter}"),
                format!("/games?status={status}&variant=encircle&{filter}"),
            ] {
                assert_eq!(listed(&first, &path).await, [&*id]);
                assert_eq!(listed(&second, &path).await, [&*id]);
                for stranger in &strangers {
                    assert!(listed(stranger, &path).await.is_empty(), "{path}");
                }
            }
        }
        first.act(&id, action("resign")).await;
    }
    assert_eq!(listed(&first, "/rooms").await, [room]);
    for other in strangers.iter().chain([&second]) {
        for filter in &filters {
            assert!(listed(other, &format!("/rooms?{filter}")).await.is_empty());
        }
        assert_eq!(other.game(&id).await["visibility"], "private");
        seated(other, &id).await;
    }
}
