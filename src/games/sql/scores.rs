//! The table `scores`: how each player has fared in public games.

use crate::db::{Db, Error, Row, Statement, Tx};
use crate::games::model::{Game, Play, Visibility};
use crate::players::PlayerId;
use crate::rules::Variant;

pub(crate) struct Score {
    pub(crate) player: PlayerId,
    pub(crate) variant: Variant,
    pub(crate) won: i64,
    pub(crate) drawn: i64,
    pub(crate) lost: i64,
}

/// For a game that has just ended. A private one counts nowhere, so that no number gives it away.
pub(super) async fn count(tx: &mut Tx, game: &Game) -> Result<(), Error> {
    let settings = &game.room.settings;
    let outcome = game.play().and_then(Play::outcome);
    let result = outcome.filter(|outcome| outcome.was_played());
    let (Some(outcome), Some(play), Visibility::Public) =
        (result, game.play(), settings.visibility)
    else {
        return Ok(());
    };
    // The order keeps two games between the same players from deadlocking.
    let count = Statement::new(
        "INSERT INTO scores (player, variant, won, drawn, lost)
         SELECT id, $3, CASE WHEN id = $4 THEN 1 ELSE 0 END, CASE WHEN $4 IS NULL THEN 1 ELSE 0 END,
             CASE WHEN id <> $4 THEN 1 ELSE 0 END
         FROM players WHERE id IN ($1, $2) AND NOT deleted ORDER BY id
         ON CONFLICT (player, variant) DO UPDATE SET won = scores.won + excluded.won,
             drawn = scores.drawn + excluded.drawn, lost = scores.lost + excluded.lost",
    );
    let winner = outcome.winner.and_then(|side| play.seats.player(side));
    let count = count.bind(game.room.host).bind(game.guest());
    tx.execute(count.bind(settings.rules.variant().id()).bind(winner))
        .await
}

pub(crate) async fn scores(db: &Db, players: &[PlayerId]) -> Result<Vec<Score>, Error> {
    let find =
        Statement::new("SELECT player, variant, won, drawn, lost FROM scores WHERE player IN ($1)");
    let score = |row: &Row| {
        let variant: &str = row.get("variant")?;
        Ok(Score {
            player: PlayerId(row.get("player")?),
            variant: variant.parse().map_err(Error::unreadable)?,
            won: row.get("won")?,
            drawn: row.get("drawn")?,
            lost: row.get("lost")?,
        })
    };
    db.read(find.bind(players))
        .await?
        .iter()
        .map(score)
        .collect()
}

pub(crate) fn erase_scores(player: PlayerId) -> Statement {
    Statement::new("DELETE FROM scores WHERE player = $1").bind(player)
}
