//! Players and their tokens.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::sql::{Arg, Pool, Row, Statement};
use super::{Database, Error, OpenError, Store};
use crate::game::{Player, PlayerId};

/// All that is kept of a token. Tokens are 256 random bits, so a plain hash is enough.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct TokenHash([u8; 32]);

impl TokenHash {
    pub(crate) fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }

    fn read(row: &Row) -> Result<Self, Error> {
        let bytes: &[u8] = row.get(0)?;
        bytes.try_into().map(Self).map_err(Error::unreadable)
    }
}

impl From<TokenHash> for Arg {
    fn from(hash: TokenHash) -> Self {
        Self::Bytes(hash.0.to_vec())
    }
}

impl Player {
    fn read(row: &Row) -> Result<Self, Error> {
        Ok(Self {
            id: PlayerId(row.get(0)?),
            name: row.get(1)?,
            bot: row.get(2)?,
            deleted: row.get(3)?,
        })
    }
}

fn insert_token(player: PlayerId, token: TokenHash) -> Statement {
    let insert = Statement::new("INSERT INTO tokens (hash, player) VALUES ($1, $2)");
    insert.bind(token).bind(player)
}

fn set_name(id: PlayerId, name: &str) -> Statement {
    let sql = "UPDATE players SET name = $2 WHERE id = $1 AND NOT deleted RETURNING id";
    Statement::new(sql).bind(id).bind(name)
}

impl Store {
    pub(crate) async fn add_player(&self, player: &Player, token: TokenHash) -> Result<(), Error> {
        let insert = Statement::new("INSERT INTO players (id, name, bot) VALUES ($1, $2, $3)");
        let insert = insert.bind(player.id).bind(&*player.name).bind(player.bot);
        let mark = self.recent.mark();
        self.write(vec![insert, insert_token(player.id, token)])
            .await?;
        self.recent.keep(mark, player, Some(token));
        Ok(())
    }

    pub(crate) async fn add_token(&self, player: PlayerId, token: TokenHash) -> Result<(), Error> {
        self.write(vec![insert_token(player, token)])
            .await
            .map(drop)
    }

    pub(crate) async fn revoke(&self, token: TokenHash) -> Result<(), Error> {
        let delete = Statement::new("DELETE FROM tokens WHERE hash = $1").bind(token);
        self.change_player(vec![delete]).await.map(drop)
    }

    pub(crate) async fn rename(&self, id: PlayerId, name: &str) -> Result<(), Error> {
        self.change_player(vec![set_name(id, name)]).await.map(drop)
    }

    /// Blanks the name and revokes every token, which it returns. The row stays for their games.
    pub(crate) async fn delete_player(&self, id: PlayerId) -> Result<Vec<TokenHash>, Error> {
        let blank = Statement::new("UPDATE players SET name = '', deleted = TRUE WHERE id = $1");
        let revoke = Statement::new("DELETE FROM tokens WHERE player = $1 RETURNING hash");
        let rows = self
            .change_player(vec![blank.bind(id), revoke.bind(id)])
            .await?;
        rows.iter().map(TokenHash::read).collect()
    }

    async fn change_player(&self, statements: Vec<Statement>) -> Result<Vec<Row>, Error> {
        let rows = self.write(statements).await;
        self.recent.forget_all();
        rows
    }

    pub(crate) async fn token_holder(&self, token: TokenHash) -> Result<Option<Player>, Error> {
        if let Some(player) = self.recent.holder(token) {
            return Ok(Some(player));
        }
        let find = Statement::new(
            "SELECT id, name, bot, deleted FROM tokens JOIN players ON id = player
             WHERE hash = $1 AND NOT deleted",
        );
        let mark = self.recent.mark();
        let rows = self.read(find.bind(token)).await?;
        let player = rows.first().map(Player::read).transpose()?;
        Ok(player.inspect(|player| self.recent.keep(mark, player, Some(token))))
    }

    /// Those of these tokens that have been revoked.
    pub(crate) async fn revoked_among(
        &self,
        tokens: &[TokenHash],
    ) -> Result<Vec<TokenHash>, Error> {
        let find = Statement::new(match self.pool {
            Pool::Sqlite(_) => {
                "SELECT unhex(value) FROM json_each($1)
                 WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE hash = unhex(value))"
            }
            Pool::Postgres(_) => {
                "SELECT decode(value, 'hex') FROM json_array_elements_text($1::JSON)
                 WHERE NOT EXISTS (SELECT FROM tokens WHERE hash = decode(value, 'hex'))"
            }
        });
        let hashes: Vec<_> = tokens.iter().map(|token| hex::encode(token.0)).collect();
        self.read(find.bind(serde_json::to_string(&hashes)?))
            .await?
            .iter()
            .map(TokenHash::read)
            .collect()
    }

    pub(crate) async fn players(
        &self,
        ids: impl IntoIterator<Item = PlayerId>,
    ) -> Result<HashMap<PlayerId, Player>, Error> {
        let (mut players, mut missing) = (HashMap::new(), Vec::new());
        for id in ids {
            match self.recent.player(id) {
                Some(player) => drop(players.insert(id, player)),
                None => missing.push(id.0.simple().to_string()),
            }
        }
        if missing.is_empty() {
            return Ok(players);
        }
        let find = Statement::new(match self.pool {
            Pool::Sqlite(_) => {
                "SELECT id, name, bot, deleted FROM players
                 WHERE id IN (SELECT unhex(value) FROM json_each($1))"
            }
            Pool::Postgres(_) => {
                "SELECT id, name, bot, deleted FROM players
                 WHERE id = ANY (translate($1, '[]', '{}')::UUID[])"
            }
        });
        let mark = self.recent.mark();
        for row in self
            .read(find.bind(serde_json::to_string(&missing)?))
            .await?
        {
            let player = Player::read(&row)?;
            self.recent.keep(mark, &player, None);
            players.insert(player.id, player);
        }
        Ok(players)
    }
}

impl Database {
    /// Blanks a name from outside, whether or not a server is running. False if there is no such player.
    pub(crate) async fn blank_name(&self, id: PlayerId) -> Result<bool, OpenError> {
        let mut connection = self.connect().await?;
        let found = !connection.fetch(&set_name(id, "")).await?.is_empty();
        connection.close().await?;
        // By then a running server has forgotten the old name.
        tokio::time::sleep(super::recent::LIFETIME).await;
        Ok(found)
    }
}
