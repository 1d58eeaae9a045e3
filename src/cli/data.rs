//! `kingsboard backup` and `kingsboard copy`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, block_on};
use crate::db::Database;
use crate::server::DatabaseFlag;

#[derive(Args)]
pub(super) struct Backup {
    /// The file to write, which must not exist
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseFlag,
}

#[derive(Args)]
pub(super) struct Copy {
    /// The database to read: sqlite://PATH or postgres://…
    #[arg(long, value_name = "URL")]
    from: String,
    /// A new file, or a database with no tables
    #[arg(long, value_name = "URL")]
    to: String,
}

impl Backup {
    pub(super) fn run(self) -> Result<(), Failure> {
        let database: Database = self.database.database.parse()?;
        block_on(async { Ok(database.back_up(&self.file).await?) })?;
        Ok(writeln!(
            io::stdout(),
            "wrote and checked {}",
            self.file.display()
        )?)
    }
}

impl Copy {
    pub(super) fn run(self) -> Result<(), Failure> {
        let parse = |flag, url: &str| {
            url.parse::<Database>()
                .map_err(|why| format!("{flag}: {why}"))
        };
        let (from, to) = (parse("--from", &self.from)?, parse("--to", &self.to)?);
        let bar = ProgressBar::new(0).with_style(ProgressStyle::with_template(
            "{bar:30} {percent:>3}% {msg}",
        )?);
        block_on(async {
            let copied = from.copy_to(&to, &bar).await;
            bar.finish_and_clear();
            Ok(writeln!(
                io::stdout(),
                "copied {} rows to {to}, and found both sides equal",
                copied?
            )?)
        })
    }
}
