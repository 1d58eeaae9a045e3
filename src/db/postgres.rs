//! A session on PostgreSQL: its settings, what it demands of the database, and its locks.

use std::time::Duration;

use rustls::CertificateError;
use sqlx::PgConnection;
use tokio::time::{Instant, sleep};

use super::OpenError;

/// Nodes run side by side only if they are of one generation. Raise it in a release whose schema,
/// events or messages the release before can't take, and with it the check on `nodes.generation`, in
/// a new migration. The first release is generation 1.
pub(crate) const GENERATION: i32 = 2;

/// The first key of the advisory lock that a single server has to itself and that nodes share. The
/// second key is the schema's hash. Every release must use the same.
const SERVER_LOCK: i32 = 1_265_200_743;
/// Held beside `SERVER_LOCK`, to show the holder's generation. The first release holds none.
const GENERATION_LOCK: i32 = SERVER_LOCK + GENERATION;

/// A node that was stopped a moment ago may not have let go yet.
const WAIT_FOR_OTHERS: Duration = Duration::from_secs(2);

/// These are statements, since PgBouncer refuses settings in the start-up message.
const SETTINGS: &str = "
    -- Durability is not left to the server's defaults, though a stricter setting stands.
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
    SET default_transaction_isolation = 'read committed';
    -- These free the locks of a node that froze in mid-transaction or vanished without a word.
    SET idle_in_transaction_session_timeout = '3s';
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
    -- A generic plan made while the tables were empty would go on scanning them when full.
    SET enable_seqscan = off; SET jit = off";

/// Every connection begins with this.
pub(super) async fn apply_settings(connection: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::Executor::execute(connection, SETTINGS)
        .await
        .map(drop)
}

/// Refuses a database that would fail later, and less clearly.
pub(super) async fn check_database(connection: &mut PgConnection) -> Result<(), OpenError> {
    let (encoding, search_path, has_schema): (String, String, bool) = sqlx::query_as(
        "SELECT current_setting('server_encoding'), current_setting('search_path'),
             current_schema() IS NOT NULL",
    )
    .fetch_one(connection)
    .await?;
    if encoding != "UTF8" {
        return Err(OpenError::Encoding(encoding));
    }
    if !has_schema {
        return Err(OpenError::NoSchema(search_path));
    }
    Ok(())
}

/// Takes the server's lock until the connection ends. False if another server is in the way.
pub(super) async fn try_lock(connection: &mut PgConnection, shared: bool) -> sqlx::Result<bool> {
    // This comes first, so that no other node ever sees the server's lock without it.
    sqlx::query("SELECT pg_advisory_lock_shared($1, hashtext(current_schema()))")
        .bind(GENERATION_LOCK)
        .execute(&mut *connection)
        .await?;
    let lock = sqlx::query_scalar(if shared {
        "SELECT pg_try_advisory_lock_shared($1, hashtext(current_schema()))"
    } else {
        "SELECT pg_try_advisory_lock($1, hashtext(current_schema()))"
    });
    lock.bind(SERVER_LOCK).fetch_one(connection).await
}

pub(super) async fn refuse_other_generations(
    connection: &mut PgConnection,
) -> Result<(), OpenError> {
    const ANOTHER_IS_RUNNING: &str = "
        SELECT EXISTS (
            SELECT FROM pg_locks
            WHERE locktype = 'advisory' AND granted
                AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
                AND objid = hashtext(current_schema())::oid AND objsubid = 2
            GROUP BY pid
            HAVING bool_or(classid = $1::oid) AND NOT bool_or(classid = $2::oid))";
    let give_up = Instant::now() + WAIT_FOR_OTHERS;
    loop {
        let query = sqlx::query_scalar::<_, bool>(ANOTHER_IS_RUNNING);
        let query = query.bind(SERVER_LOCK).bind(GENERATION_LOCK);
        if !query.fetch_one(&mut *connection).await? {
            return Ok(());
        }
        if Instant::now() >= give_up {
            return Err(OpenError::OtherRelease);
        }
        sleep(WAIT_FOR_OTHERS / 8).await;
    }
}

/// Why a connection failed and, if it was for a certificate, what to do about it.
pub(super) fn explain(error: &sqlx::Error) -> String {
    let (whose, cause) = match error {
        sqlx::Error::Io(cause) => ("its certificate", cause.get_ref()),
        sqlx::Error::Tls(cause) => ("a certificate that the URL names", Some(&**cause)),
        _ => return error.to_string(),
    };
    let Some(rustls::Error::InvalidCertificate(fault)) = cause.and_then(|c| c.downcast_ref())
    else {
        return error.to_string();
    };
    let advice = match fault {
        CertificateError::UnknownIssuer | CertificateError::BadSignature => {
            "give the certificate of the authority that signed it as sslrootcert=FILE in the URL"
        }
        CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. } => {
            "connect by a name in its subjectAltName, or make one that has this host there; a \
             common name (CN) does not count"
        }
        CertificateError::ExpiredContext { .. } | CertificateError::NotValidYetContext { .. } => {
            "renew it, or correct this machine's clock"
        }
        _ => {
            "make a new one of X.509 version 3, with a subjectAltName and, even if it is \
             self-signed, basicConstraints=CA:FALSE; docs/operations.md has the command"
        }
    };
    format!("{whose} is refused ({fault}); {advice}")
}
