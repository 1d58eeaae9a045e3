//! A database for one test: SQLite, or a schema of its own when `TEST_DATABASE_URL` is set.

use std::{cell::RefCell, sync::Arc};

use super::{Access, Database, Db, Statement};
use crate::metrics::Metrics;

thread_local! {
    static RECORDED: RefCell<Option<Vec<Statement>>> = const { RefCell::new(None) };
}

pub(crate) struct TestDb {
    pub(crate) db: Arc<Db>,
    pub(crate) database: Database,
    schema: String,
    _folder: tempfile::TempDir,
}

impl TestDb {
    pub(crate) async fn new() -> Self {
        Self::on(std::env::var("TEST_DATABASE_URL").ok()).await
    }

    pub(crate) async fn on(postgres: Option<String>) -> Self {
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
        let db = Db::open(&database, Access::Exclusive, metrics).await;
        Self {
            db: Arc::new(db.unwrap()),
            database,
            schema,
            _folder: folder,
        }
    }

    /// Does nothing on SQLite.
    pub(crate) async fn on_postgres(&self, sql: &str) {
        on_postgres(&self.database, sql.into()).await;
    }

    /// The steps by which the database would run a statement.
    pub(crate) async fn plan(&self, statement: &Statement) -> Vec<String> {
        let (explain, column) = if self.db.is_sqlite() {
            ("EXPLAIN QUERY PLAN", "detail")
        } else {
            ("EXPLAIN", "QUERY PLAN")
        };
        let mut explained = Statement::assembled(format!("{explain} {}", statement.text()));
        explained.args.clone_from(&statement.args);
        let rows = self.database.run_once(explained).await.unwrap();
        rows.iter().map(|row| row.get(column).unwrap()).collect()
    }

    /// Checks that no statement costs more as the tables grow, and says how many it checked. SQLite's
    /// journal is scanned by design: its length is bounded.
    pub(crate) async fn assert_no_scans(&self, statements: &[Statement]) -> usize {
        let scans = [
            "SCAN games",
            "SCAN log",
            "SCAN players",
            "SCAN tokens",
            "SCAN reviews",
            "SCAN puzzle_results",
            "SCAN credentials",
            "SCAN device_links",
            "SCAN relations",
            "SCAN scores",
            "SCAN push_subscriptions",
            "Seq Scan",
        ];
        let verbs = ["SELECT", "INSERT", "UPDATE", "DELETE"];
        let is_query = |s: &&Statement| verbs.iter().any(|verb| s.text().trim().starts_with(verb));
        let is_no_ping = |s: &&Statement| s.text() != "SELECT 1";
        let queries: Vec<_> = statements
            .iter()
            .filter(is_query)
            .filter(is_no_ping)
            .collect();
        for query in &queries {
            let (plan, text) = (self.plan(query).await, query.text());
            let count = |what| plan.iter().filter(|step| step.contains(what)).count();
            assert!(
                scans.iter().all(|&scan| count(scan) == 0),
                "{text}\n{plan:#?}"
            );
            let index_scans = count("Index Scan") + count("Index Only Scan");
            assert_eq!(count("Index Cond"), index_scans, "{text}\n{plan:#?}");
        }
        queries.len()
    }

    pub(crate) async fn end(self) {
        self.db.close().await;
        self.on_postgres(&format!("DROP SCHEMA {} CASCADE", self.schema))
            .await;
    }
}

impl Db {
    pub(super) fn is_sqlite(&self) -> bool {
        self.postgres.is_none()
    }
}

impl Statement {
    pub(crate) fn text(&self) -> &str {
        self.sql.as_str()
    }
}

async fn on_postgres(database: &Database, sql: String) {
    if let Database::Postgres(_) = database {
        database.run_once(Statement::assembled(sql)).await.unwrap();
    }
}

/// The statements that are run while `work` goes on. The test's runtime must have one thread.
pub(crate) async fn statements_of(work: impl Future<Output = ()>) -> Vec<Statement> {
    RECORDED.set(Some(Vec::new()));
    work.await;
    RECORDED.take().unwrap()
}

pub(super) fn record(statement: &Statement) {
    RECORDED.with_borrow_mut(|all| all.iter_mut().for_each(|all| all.extend(statement.parts())));
}
