//! Taking in reports, showing them, and carrying out a ban.

use std::{sync::Arc, time::Duration};

use uuid::Uuid;

use super::acts::{self, Act, BANNED, Cause};
use super::error::{Error, Refusal};
use super::json::{self, ReportRequest};
use super::sql::reports::{self, Report};
use crate::clock::Timestamp;
use crate::db::{self, Tx};
use crate::games::model::GameId;
use crate::games::{Games, chat};
use crate::http::{Address, Page, Paging, Rate};
use crate::jobs::Job;
use crate::lobby::Lobby;
use crate::platform::Platform;
use crate::players::{PlayerId, Players, check_text};
use crate::random;
use crate::tournaments::Tournaments;

const LONGEST_REPORT: usize = 1000;
/// From one player.
const MOST_OPEN_REPORTS: u32 = 20;

pub(crate) struct Moderation {
    pub(super) platform: Arc<Platform>,
    pub(super) players: Arc<Players>,
    games: Arc<Games>,
    lobby: Arc<Lobby>,
    tournaments: Arc<Tournaments>,
    new_reports: Rate<Address>,
}

impl Moderation {
    pub(crate) fn new(
        platform: Arc<Platform>,
        players: Arc<Players>,
        games: Arc<Games>,
        lobby: Arc<Lobby>,
        tournaments: Arc<Tournaments>,
    ) -> Self {
        let (on, too_many) = (platform.limits.are_on, "too many reports from your address");
        let new_reports = Rate::new(on, too_many, 60, Duration::from_secs(60));
        Self {
            platform,
            players,
            games,
            lobby,
            tournaments,
            new_reports,
        }
    }

    pub(super) async fn report(
        &self,
        reporter: PlayerId,
        request: ReportRequest,
        address: Address,
    ) -> Result<Uuid, Error> {
        // It is typed in a box of several lines.
        let text = check_text(
            "text",
            &request
                .text
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
            LONGEST_REPORT,
        )?;
        let (player, game) = (
            self.players.find(&request.player).await?,
            request.game.map(GameId),
        );
        if player.id == reporter {
            return Err(Refusal::OwnReport.into());
        } else if player.id.level().is_some() {
            return Err(Refusal::IsTheComputer.into());
        }
        let seated: Vec<_> = match game {
            Some(id) => self.games.load(id, address).await?.players().collect(),
            None => vec![player.id],
        };
        if !seated.contains(&player.id) {
            return Err(Refusal::NotTheirGame.into());
        }
        self.new_reports.check(&address)?;
        let report = Report {
            id: random::id(),
            reporter,
            player: player.id,
            reported_as: player.name,
            game,
            shows_chat: seated.contains(&reporter),
            text,
            is_open: true,
            created_at: Timestamp::now(),
        };
        let insert = async |tx: &mut Tx| {
            Players::lock_both(tx, reporter, report.player).await?;
            if reports::insert_and_count(tx, &report).await? > MOST_OPEN_REPORTS
                && self.platform.limits.are_on
            {
                return Err(Refusal::TooManyReports {
                    most: MOST_OPEN_REPORTS,
                }
                .into());
            }
            Ok(report.id)
        };
        self.platform.db.transaction(insert).await
    }

    pub(super) async fn reports(
        &self,
        reader: PlayerId,
        is_open: bool,
        paging: Paging<Uuid>,
    ) -> Result<Page<json::Report>, db::Error> {
        let db = &self.platform.db;
        let found = reports::list(db, reader, is_open, paging.before(), paging.rows()).await?;
        let Page { items: found, next } = paging.page(found, |report| report.id);
        let named = found
            .iter()
            .flat_map(|report| [report.reporter, report.player])
            .collect();
        let (names, mut items) = (self.players.names(named).await?, Vec::new());
        for report in found {
            let chat = match report.game.filter(|_| report.shows_chat) {
                Some(game) => chat::sql::lines(db, game).await?,
                None => Vec::new(),
            };
            items.push(json::Report::new(report, chat, &names));
        }
        Ok(Page { items, next })
    }

    pub(super) async fn close_report(
        &self,
        id: Uuid,
        moderator: PlayerId,
        cause: &Cause,
    ) -> Result<(), Error> {
        let closing = async |tx: &mut Tx| {
            let report = reports::close(tx, id, moderator)
                .await?
                .ok_or(Refusal::NoSuchReport)?;
            if report.is_open {
                cause
                    .record(tx, Act::CloseReport, Some(report.player))
                    .await?;
            }
            Ok(())
        };
        self.platform.db.transaction(closing).await
    }

    pub(super) async fn act_on(
        &self,
        player: PlayerId,
        act: Act,
        cause: &Cause,
    ) -> Result<acts::Done, Error> {
        let done = acts::act_on(&self.platform.db, player, act, cause).await;
        // Also after an error, since the change may have gone in.
        self.players.note_change(player);
        self.platform.jobs.wake(BANNED);
        done
    }

    /// Runs until it is dropped.
    pub(crate) async fn enforce_bans(self: Arc<Self>) {
        self.platform
            .jobs
            .work(BANNED, |job| self.enforce(job))
            .await;
    }

    /// Games go last, so that no seek or tournament gives the player another.
    async fn enforce(&self, job: Job) -> Result<(), Error> {
        let id = PlayerId(job.subject);
        self.players.note_change(id);
        if self
            .players
            .names(vec![id])
            .await?
            .get(&id)
            .is_some_and(|player| player.flags.banned)
        {
            self.players.disconnect(id).await?;
            self.lobby.close_seeks_of(id).await?;
            self.tournaments.withdraw_from_all(id).await?;
            self.games.leave_all(id).await?;
        }
        self.platform.db.write(job.removal()).await?;
        Ok(())
    }

    pub(crate) fn tidy(&self) {
        self.new_reports.tidy();
    }
}
