//! Exporting and deleting an account.

use super::*;

#[tokio::test]
async fn the_export_has_devices_lists_and_the_record_but_no_secret() {
    let server = Server::start().await;
    let [ann, bob, eve] = [
        server.player("Ann").await,
        server.account("bob").await,
        server.account("eve").await,
    ];
    let code = ann.take_account("ann").await;
    let phone = ann.other_device().await;
    add(&ann, "follows", "bob").await.expect(204);
    add(&ann, "blocks", "eve").await.expect(204);
    resign(&bob, &Table::of(&ann, &bob, brandubh()).await.id).await;

    let answer = ann.get("/me/export").await;
    let export = answer.expect(200);
    Document::of(&server).await.checker("PlayerExport")(&export).unwrap();
    assert_eq!(export["player"]["username"], "ann");
    assert_eq!(export["devices"].as_array().unwrap().len(), 2);
    assert_mentions(&export["follows"].to_string(), &bob.id);
    assert_mentions(&export["blocks"].to_string(), &eve.id);
    assert_mentions(&export["record"].to_string(), r#""won":1"#);
    for secret in [
        PASSWORD,
        "$argon2",
        &code,
        &ann.token.unwrap(),
        &phone.token.unwrap(),
    ] {
        assert!(!answer.text.contains(secret), "{secret} in {export}");
    }
    // Who follows or blocks a player is other people's data.
    let theirs = eve.get("/me/export").await;
    assert!(!theirs.text.contains(&ann.id), "{}", theirs.text);
}

#[tokio::test]
async fn deleting_an_account_removes_it_from_everywhere_and_frees_its_username() {
    let server = Server::start().await;
    let [ann, bob, eve] = [
        server.player("Ann").await,
        server.account("bob").await,
        server.account("eve").await,
    ];
    let code = ann.take_account("raven").await;
    for (list, other) in [("follows", &bob), ("blocks", &eve)] {
        add(&ann, list, &other.id).await.expect(204);
        add(other, list, "raven").await.expect(204);
    }
    let played = Table::of(&ann, &bob, brandubh()).await.id;
    resign(&ann, &played).await;
    let (sent, received) = (ann.invite("bob").await, bob.invite("raven").await);
    let link = new_link(&ann).await;
    let ((mut own, _), (mut other, _)) = (ann.inbox().await, bob.inbox().await);

    ann.delete("/me").await.expect(204);
    assert_eq!(own.close_code().await, 4401);
    for _ in 0..2 {
        let closed = other.skip_to("uninvited").await;
        assert_eq!(
            closed["id"],
            *if closed["declined"] == true {
                &received
            } else {
                &sent
            }
        );
    }
    assert_eq!(listed(&bob, "/rooms").await, NONE);
    assert_eq!(names(&bob, "/players").await, ["bob", "eve"]);
    assert_eq!(names(&bob, "/me/follows").await, NONE);
    assert_eq!(names(&eve, "/me/blocks").await, NONE);
    for name in ["raven", &ann.id] {
        bob.get(&format!("/players/{name}"))
            .await
            .refused_for(404, "not_found", "no_such_player");
    }
    let gone = json!({"name": "", "username": null, "deleted": true});
    assert_has(&bob.game(&played).await["players"]["black"], gone.clone());
    assert_has(&room(&bob, &received).await["invitee"], gone);
    assert_eq!(profile(&eve, "bob").await["record"]["won"], 1);

    let visitor = server.visitor();
    sign_in(&server, "raven", PASSWORD).await.expect(401);
    visitor.post("/sessions", link).await.expect(401);
    let recovery = json!({"username": "raven", "recovery_code": code, "password": PASSWORD});
    visitor
        .post("/sessions/recover", recovery)
        .await
        .expect(401);
    let heir = server.account("Raven").await;
    assert_has(
        &profile(&bob, &heir.id).await,
        json!({"record_by_variant": {}, "following": false}),
    );
}
