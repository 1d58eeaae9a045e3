//! The store on SQLite, or on PostgreSQL when `TEST_DATABASE_URL` is set.

mod plans;
mod shortcut;
mod writes;

use super::*;
use crate::chance;
use crate::game::{Decision, Event, First, Game, Room, Settings, Visibility};
use crate::rules::{Board, Variant};

struct Fixture {
    store: Store,
    writing: Writing,
    database: Database,
    schema: String,
    _folder: tempfile::TempDir,
}

impl Fixture {
    async fn new() -> Self {
        Self::open(std::env::var("TEST_DATABASE_URL").ok(), None).await
    }

    async fn open(postgres: Option<String>, in_place: Option<InPlace>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let schema = format!("test_{:016x}", rand::random::<u64>());
        let url = match postgres {
            None => format!("sqlite://{}/games.db", folder.path().display()),
            // As an operator who cares more for speed might have it.
            Some(url) => format!(
                "{url}{}options[search_path]={schema}&options[synchronous_commit]=off",
                if url.contains('?') { '&' } else { '?' }
            ),
        };
        let database: Database = url.parse().unwrap();
        on_postgres(&database, format!("CREATE SCHEMA {schema}")).await;
        let metrics = Arc::new(Metrics::new().unwrap());
        let (store, writing) = Store::open(&database, Mode::Alone, in_place, metrics)
            .await
            .unwrap();
        Self {
            store,
            writing,
            database,
            schema,
            _folder: folder,
        }
    }

    fn is_sqlite(&self) -> bool {
        matches!(self.database, Database::Sqlite(_))
    }

    async fn game(&self) -> (Game, Hold) {
        let board = Board::new(Variant::Koningsbord.into());
        let room = Room {
            id: chance::game_id(),
            code: chance::code(),
            host: chance::player_id(),
            settings: Settings {
                rules: board.rules(),
                start: board.position(),
                control: None,
                visibility: Visibility::Public,
            },
            first: First::Host,
            rematch_of: None,
        };
        let founding = room.open(
            Some(chance::player_id()),
            self.store.uptime.now().await.unwrap(),
        );
        let hold = self.store.create(&founding, None).await.unwrap().unwrap();
        (Game::found(&founding).unwrap(), hold)
    }

    async fn append(&self, hold: Hold, game: &mut Game, event: Event) -> Result<(), Error> {
        let decision = Decision {
            at: game.created,
            events: vec![event],
        };
        self.store.append(hold, game, &decision, None).await?;
        Ok(game.apply(&decision)?)
    }

    async fn end(self) {
        self.writing.finish().await;
        on_postgres(
            &self.database,
            format!("DROP SCHEMA {} CASCADE", self.schema),
        )
        .await;
    }
}

fn a_move() -> Event {
    Event::Moved("d1-d2".parse().unwrap())
}

async fn on_postgres(database: &Database, sql: String) {
    if let Database::Postgres(_) = database {
        let mut connection = database.connect().await.unwrap();
        connection.fetch(&Statement::assembled(sql)).await.unwrap();
    }
}
