//! Games that were played elsewhere: reading their records, keeping them, and deleting them.

use super::Games;
use crate::clock::Now;
use crate::games::model::{
    Code, Decision, First, Game, GameId, Occasion, Origin, Outcome, Reason, Room, Settings,
    Visibility,
};
use crate::games::{Error, json, sql};
use crate::http::Address;
use crate::players::PlayerId;
use crate::record::{self, Hints, Reading};
use crate::{db, random, threads};

impl Games {
    /// What importing the text would store.
    pub(in crate::games) async fn preview(
        &self,
        text: Vec<u8>,
        hints: Hints,
    ) -> Result<json::Previews, Error> {
        threads::off_runtime(move || {
            let items = record::read_all(&text, hints)?
                .into_iter()
                .map(Into::into)
                .collect();
            Ok(json::Previews { items })
        })
        .await
    }

    /// Stores the text's game, or with `many` all its games or none, as finished and private.
    pub(in crate::games) async fn import(
        &self,
        host: PlayerId,
        text: Vec<u8>,
        hints: Hints,
        many: bool,
    ) -> Result<Vec<Game>, Error> {
        let readings = threads::off_runtime(move || match many {
            true => record::read_all(&text, hints),
            false => record::read_one(&text, hints).map(|one| vec![one]),
        });
        let readings = readings.await?;
        self.new_games.check(&host)?;
        self.imported_games.check_many(&host, readings.len())?;
        let now = self.platform.node.uptime.now().await?;
        let prepare = move |reading| {
            let only = only_decision(reading, host, now);
            let game = Game::create(&only)?;
            Ok((sql::NewRows::of(&only, &game, None)?, game))
        };
        let prepared = threads::off_runtime(move || {
            readings
                .into_iter()
                .map(prepare)
                .collect::<Result<_, db::Error>>()
        });
        let (mut rows, games): (Vec<_>, Vec<_>) = prepared.await?;
        // Lists and exports put the newest first, so the text's first game goes in last.
        rows.reverse();
        self.platform
            .db
            .transaction(async |tx| sql::insert_games(tx, rows).await)
            .await?;
        Ok(games)
    }

    pub(in crate::games) async fn delete_import(
        &self,
        id: GameId,
        player: PlayerId,
        address: Address,
    ) -> Result<(), Error> {
        let game = self.load(id, address).await?;
        let is_import = game.room.origin == Origin::Import;
        match (is_import, game.room.host == player) {
            (false, _) => return Err(Error::NotAnImport),
            (true, false) => return Err(Error::NotTheImporter),
            (true, true) => {}
        }
        let deleting = async |tx: &mut db::Tx| sql::delete_game(tx, id).await;
        self.platform.db.transaction(deleting).await?;
        self.actors.reload(id);
        Ok(())
    }
}

fn only_decision(Reading { record, end, .. }: Reading, host: PlayerId, now: Now) -> Decision {
    let settings = Settings {
        rated: false,
        rules: record.start.rules(),
        start: record.start.position(),
        control: None,
        visibility: Visibility::Private,
    };
    let stated = Outcome {
        winner: record.result.as_ref().and_then(|verdict| verdict.winner),
        reason: record.result.map_or(Reason::Unstated, |_| Reason::Recorded),
    };
    let (id, code) = (GameId(random::id()), Code::new(rand::random()));
    let mut room = Room::new(id, code, host, settings, First::Host);
    room.occasion = Occasion {
        event: record.event,
        date: record.date.map(|date| date.to_string()),
    };
    let names = record.names.map(Option::unwrap_or_default);
    let moves = record.moves.iter().map(|made| made.r#move);
    room.import(
        names,
        moves,
        end.outcome().map_or(stated, Outcome::from),
        now,
    )
}
