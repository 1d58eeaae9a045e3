//! `kingsboard backup`.

use std::fs;

use super::*;

#[tokio::test]
async fn a_backup_of_a_running_server_can_be_served_and_overwrites_nothing() {
    let server = Server::on(Database::sqlite(), &[]).await;
    let table = Table::new(&server, slow()).await;
    table.play(3).await;
    let backup = Database::sqlite();
    let file = backup.file().display().to_string();
    server.command(&["backup", &file]).await.unwrap();
    table.play(1).await;

    let written = fs::read(&file).unwrap();
    assert_mentions(
        &server.command(&["backup", &file]).await.unwrap_err(),
        "overwrites nothing",
    );
    assert_mentions(
        &server
            .command(&["backup", &format!("{file}.d/a.db")])
            .await
            .unwrap_err(),
        "can't write",
    );
    assert_mentions(
        &run(&["backup", "a.db", "--database", "postgres://127.0.0.1:1/a"])
            .await
            .unwrap_err(),
        "pg_dump",
    );
    assert_eq!(
        (
            fs::read(&file).unwrap(),
            fs::read_dir(&backup.folder).unwrap().count()
        ),
        (written, 1)
    );
    let restored = Server::on(backup, &[]).await;
    assert_eq!(table.at(&restored).play(1).await["ply"], 4);
}
