//! `kingsboard admin`, and `blank-name`. They write to the database beside any running server.

use std::io::{self, Write};
use std::sync::Arc;

use clap::{Args, Subcommand};
use tokio::time::sleep;
use uuid::Uuid;

use super::{Failure, block_on};
use crate::clock::{DAY, Timestamp};
use crate::db::{Database, Db};
use crate::http::Time;
use crate::metrics::Metrics;
use crate::moderation::acts::{self, Act, Cause, USUAL_DAYS, USUAL_USES};
use crate::players::{Player, PlayerId, admin};
use crate::server::{DatabaseFlag, PERSONAL_DATA};
use crate::{moderation, ratings};

#[derive(Args)]
#[command(mut_arg("database", |flag| flag.global(true)))]
pub(super) struct Admin {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    database: DatabaseFlag,
}

#[derive(Subcommand)]
enum Command {
    /// Print the code of a new invite, for a closed server
    Invite {
        /// How many newcomers it lets in
        #[arg(long, value_name = "N", default_value_t = USUAL_USES)]
        uses: u32,
        /// How long it lasts
        #[arg(long, value_name = "N", default_value_t = USUAL_DAYS)]
        days: u32,
    },
    /// List the players, newest first, with tabs between the columns
    Players {
        /// Only those whose name or username begins so
        search: Option<String>,
    },
    /// Close a player's sockets, end their games, and keep them out
    Ban(Target),
    /// Lift a ban
    Unban(Target),
    /// Make a player a moderator
    Grant(Target),
    /// Make a moderator an ordinary player again
    Revoke(Target),
    /// Print a new recovery code for an account
    Reset(Target),
    /// Remove guests who have not been back, and their games with each other or the computer
    Prune {
        /// For how long they must be untouched
        #[arg(long, value_name = "N")]
        days: u32,
        /// Only say what would go
        #[arg(long)]
        dry_run: bool,
    },
    /// Work out all ratings again from the games
    RecomputeRatings,
}

#[derive(Args)]
struct Target {
    /// Their id or username
    player: String,
    /// A reason, for the record that moderators read
    #[arg(long, value_name = "TEXT")]
    why: Option<String>,
}

#[derive(Args)]
pub(super) struct BlankName {
    /// The player's id, as any of their games shows it
    player: Uuid,
    #[command(flatten)]
    database: DatabaseFlag,
}

impl Admin {
    pub(super) fn run(self) -> Result<(), Failure> {
        let database: Database = self.database.database.parse()?;
        block_on(async {
            let db = Db::open_beside(&database, Arc::new(Metrics::new()?)).await?;
            let result = self.command.run(&db).await;
            db.close().await;
            result
        })
    }
}

impl Command {
    async fn run(self, db: &Db) -> Result<(), Failure> {
        let line = match self {
            Self::Invite { uses, days } => acts::invite(db, uses, days, &Cause::new(None, None)?)
                .await?
                .code
                .to_string(),
            Self::Players { search } => return list_players(db, &search.unwrap_or_default()).await,
            Self::Ban(target) => target.act(db, Act::Ban, "is banned").await?,
            Self::Unban(target) => target.act(db, Act::Unban, "is no longer banned").await?,
            Self::Grant(target) => target.act(db, Act::Grant, "is a moderator").await?,
            Self::Revoke(target) => target.act(db, Act::Revoke, "is no moderator").await?,
            Self::Reset(target) => {
                target
                    .act(db, Act::NewRecoveryCode, "has a new recovery code")
                    .await?
            }
            Self::Prune { days, dry_run } => {
                let pruned =
                    moderation::prune(db, Timestamp::now() - DAY * days, PERSONAL_DATA, dry_run)
                        .await?;
                let verb = if dry_run { "would remove" } else { "removed" };
                format!("{verb} {} guests and {} games", pruned.guests, pruned.games)
            }
            Self::RecomputeRatings => {
                let done = ratings::recount(db).await?;
                format!(
                    "counted {} games again, and corrected {} ratings",
                    done.games, done.corrected
                )
            }
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    }
}

impl Target {
    /// Gives the line to print.
    async fn act(self, db: &Db, act: Act, outcome: &str) -> Result<String, Failure> {
        let (player, cause) = (
            admin::find(db, &self.player).await?,
            Cause::new(None, self.why.as_deref())?,
        );
        let done = acts::act_on(db, player.id, act, &cause).await?;
        sleep(admin::UNTIL_SERVERS_NOTICE).await;
        Ok(done
            .recovery_code
            .unwrap_or_else(|| format!("{} {outcome}", self.player)))
    }
}

async fn list_players(db: &Db, search: &str) -> Result<(), Failure> {
    let (mut before, mut out) = (Uuid::max(), io::BufWriter::new(io::stdout()));
    let mut listed = 0;
    writeln!(out, "id\tusername\tname\tsince\tflags")?;
    while let found @ [.., last] = &admin::search(db, search, before, 1000).await?[..] {
        (before, listed) = (last.id.0, listed + found.len());
        for player in found {
            writeln!(out, "{}", row(player))?;
        }
    }
    out.flush()?;
    if listed >= admin::MOST_FOUND && !search.trim().is_empty() {
        writeln!(
            io::stderr(),
            "There may be more. Give a longer beginning, or none to list everyone."
        )?;
    }
    Ok(())
}

fn row(
    Player {
        id,
        name,
        username,
        bot,
        flags,
        ..
    }: &Player,
) -> String {
    let since = serde_json::json!(id.created_at().map(Time));
    let words = [
        (*bot, "bot"),
        (flags.moderator, "moderator"),
        (flags.banned, "banned"),
        (flags.muted, "muted"),
        (flags.name_locked, "name_locked"),
    ];
    let words: Vec<_> = words
        .into_iter()
        .filter_map(|(holds, word)| holds.then_some(word))
        .collect();
    // The first release stored some names that could upset a terminal.
    let (username, name) = (
        username.as_deref().unwrap_or("-"),
        name.replace(char::is_control, " "),
    );
    format!(
        "{}\t{username}\t{name}\t{:.10}\t{}",
        id.0,
        since.as_str().unwrap_or("-"),
        words.join(",")
    )
}

impl BlankName {
    pub(super) fn run(self) -> Result<(), Failure> {
        let (database, id): (Database, _) = (self.database.database.parse()?, self.player);
        block_on(async {
            if !admin::blank_name(&database, PlayerId(id)).await? {
                return Err(format!("{database} has no player {id}").into());
            }
            sleep(admin::UNTIL_SERVERS_NOTICE).await;
            Ok(writeln!(io::stdout(), "blanked the name of {id}")?)
        })
    }
}
