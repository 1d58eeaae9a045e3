//! The computer's reviews, which are worked out once.

use super::sql::Statement;
use super::{Error, Store};
use crate::computer::Reviewed;
use crate::game::GameId;

impl Store {
    pub(crate) async fn review(&self, game: GameId) -> Result<Option<Vec<Reviewed>>, Error> {
        let find = Statement::new("SELECT items FROM reviews WHERE game = $1").bind(game);
        let rows = self.read(find).await?;
        rows.first()
            .map(|row| Ok(serde_json::from_str(row.get(0)?)?))
            .transpose()
    }

    pub(crate) async fn keep_review(&self, game: GameId, items: &[Reviewed]) -> Result<(), Error> {
        let sql = "INSERT INTO reviews (game, items) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        let insert = Statement::new(sql)
            .bind(game)
            .bind(serde_json::to_string(items)?);
        self.write(vec![insert]).await.map(drop)
    }
}
