use super::accounts::Among;
use super::*;
use crate::clock::Timestamp;
use crate::db::testing::{TestDb, statements_of};
use crate::players::credentials::Username;
use crate::players::{Relation, devices::NewToken, label::Label};
use crate::random;

fn new_token() -> NewToken {
    NewToken::new(Label(String::new())).unwrap()
}

#[tokio::test]
async fn a_revoked_token_is_told_from_a_good_one() {
    let (test, id) = (TestDb::new().await, PlayerId(random::id()));
    let (good, revoked) = (new_token(), new_token());
    let revoke_one = async |tx: &mut Tx| {
        let player =
            Statement::new("INSERT INTO players (id, name, bot) VALUES ($1, 'Ann', FALSE)");
        tx.execute(player.bind(id)).await?;
        devices::insert_token(tx, id, &good).await?;
        devices::insert_token(tx, id, &revoked).await?;
        devices::delete_token(tx, id, revoked.hash).await
    };
    assert!(test.db.transaction(revoke_one).await.unwrap());
    let found = devices::revoked_among(&test.db, vec![good.hash, revoked.hash]).await;
    assert!(found.unwrap() == [revoked.hash]);
    test.end().await;
}

#[tokio::test]
async fn a_link_expires_and_a_later_one_clears_it_away() {
    let (test, token) = (TestDb::new().await, new_token());
    let [first, second] = ["first", "second"].map(TokenHash::of);
    let owner = Player {
        id: PlayerId(random::id()),
        name: "Name".into(),
        username: None,
        bot: false,
        deleted: false,
        flags: crate::players::Flags::default(),
    };
    let make = async |tx: &mut Tx| {
        insert_player(tx, &owner, &token).await?;
        devices::insert_link(tx, first, token.hash, Timestamp(0), Timestamp(10)).await
    };
    test.db.transaction(make).await.unwrap();
    let owner_at = |now| devices::link_owner(&test.db, first, Timestamp(now));
    assert_eq!(owner_at(9).await.unwrap(), Some(owner.clone()));
    assert_eq!(owner_at(10).await.unwrap(), None);
    let make_another = async |tx: &mut Tx| {
        devices::insert_link(tx, second, token.hash, Timestamp(10), Timestamp(20)).await
    };
    test.db.transaction(make_another).await.unwrap();
    assert_eq!(owner_at(9).await.unwrap(), None);
    test.end().await;
}

#[tokio::test]
async fn every_statement_uses_an_index() {
    let test = TestDb::new().await;
    // PostgreSQL plans by its statistics, and would rather read five players than seek one.
    let crowd = "INSERT INTO players (id, name, bot, username, username_key)
        SELECT md5(n::TEXT)::UUID, n, n % 50 = 0, md5(n::TEXT), md5(n::TEXT)
        FROM generate_series(1, 5000) n";
    test.on_postgres(crowd).await;
    test.on_postgres("ANALYZE players").await;
    let (db, [id, other]) = (&*test.db, [(); 2].map(|()| PlayerId(random::id())));
    let (token, now) = (TokenHash::of("token"), Timestamp(0));
    let username = Username::chosen("name").unwrap();
    let changes = async |tx: &mut Tx| {
        rename(tx, id, "Name").await?;
        accounts::set_username(tx, id, &username).await?;
        accounts::lock_credentials(tx, id).await?;
        devices::exists(tx, token).await?;
        devices::note_use(tx, token, now).await?;
        devices::delete_link(tx, token).await?;
        devices::delete_token(tx, id, token).await?;
        devices::delete_other_tokens(tx, id, token).await?;
        relations::insert_and_count(tx, id, Relation::Block, other).await?;
        relations::end_following(tx, id, other).await?;
        tx.execute(relations::blocks_between(id, other)).await?;
        delete_player(tx, id).await
    };
    let statements = statements_of(async {
        db.transaction(changes).await.unwrap();
        players(db, &[id]).await.unwrap();
        accounts::find(db, &username).await.unwrap();
        for (bot, among) in [(None, Among::All), (Some(true), Among::Only(vec![id]))] {
            accounts::search(db, "na", "", bot, among, 21)
                .await
                .unwrap();
        }
        devices::token_holder(db, token).await.unwrap();
        devices::list(db, id).await.unwrap();
        devices::revoked_among(db, vec![token]).await.unwrap();
        devices::link_owner(db, token, now).await.unwrap();
        let follows = relations::list(db, id, Relation::Follow, None, 21);
        follows.await.unwrap();
        relations::among(db, id, &[other]).await.unwrap();
    });
    assert_eq!(test.assert_no_scans(&statements.await).await, 32);
    test.end().await;
}
