//! Chat and bans, with each person at another node.

use serde_json::json;

use super::rig::{Rig, sit};
use crate::club::{act_on, moderator, say};
use crate::contests::slow;
use crate::support::assert_has;

#[tokio::test]
#[ignore = "starts PostgreSQL and NATS"]
async fn a_line_reaches_the_other_node_and_a_ban_bites_at_every_node() {
    let rig = Rig::start().await;
    let table = rig.table(slow()).await;
    let [mut first, mut second] = sit(&table).await;
    say(&mut first, "Good luck").await;
    assert_has(
        &second.skip_to("said").await,
        json!({"by": "black", "text": "Good luck"}),
    );

    let (mut inbox, _) = table.first.at(&rig.nodes[2]).inbox().await;
    act_on(&moderator(&rig.nodes[0]).await, &table.first.id, "ban")
        .await
        .expect(200);
    assert_eq!(
        (first.close_code().await, inbox.close_code().await),
        (4403, 4403)
    );
    assert_eq!(
        second.skip_to("ended").await["outcome"],
        json!({"winner": "white", "reason": "resigned"})
    );
    for node in &rig.nodes {
        table
            .first
            .at(node)
            .until_has("/me", json!({"code": "banned"}))
            .await;
    }
}
