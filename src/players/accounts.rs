//! Taking a username and a password, and signing in with them.
//!
//! A password is hashed outside any transaction. So each transaction locks the player, and then checks
//! that what was verified still holds.

use super::credentials::{Password, PasswordHash, RecoveryHash, Username};
use super::devices::NewToken;
use super::label::Label;
use super::sql::accounts::{self, Account, Credentials};
use super::{Error, Player, Players, Refusal, SignedIn, sql};
use crate::db::{self, Tx};
use crate::http::Address;

impl Players {
    /// Gives the account and its recovery code.
    pub(super) async fn create_account(
        &self,
        me: SignedIn,
        username: Username,
        password: Password,
    ) -> Result<(Player, String), Error> {
        if me.player.username.is_some() {
            return Err(Refusal::HasAccount.into());
        }
        // A username is shown as a name is.
        if me.player.flags.name_locked {
            return Err(Refusal::NameLocked.into());
        }
        let (code, recovery) = RecoveryHash::new_code()?;
        let password = password.hash().await?;
        let (id, credentials) = (me.player.id, Credentials { password, recovery });
        let create = async |tx: &mut Tx| {
            Self::lock_signed_in(tx, &me).await?;
            match accounts::set_username(tx, id, &username).await {
                Ok(true) => Ok(accounts::set_credentials(tx, id, &credentials).await?),
                Ok(false) => Err(Error::Refused(Refusal::HasAccount)),
                Err(db::Error::Conflict(_)) => Err(Refusal::NameTaken.into()),
                Err(error) => Err(error.into()),
            }
        };
        self.change(create).await?;
        self.announce_change(id);
        let username = Some(username.0);
        Ok((
            Player {
                username,
                ..me.player
            },
            code,
        ))
    }

    /// Gives the player and a new token.
    pub(super) async fn sign_in(
        &self,
        username: &str,
        password: Password,
        address: Address,
        label: Label,
    ) -> Result<(Player, String), Error> {
        let account = self
            .check_password(username, "stranger", password, address)
            .await?;
        account.player.check_not_banned()?;
        let (id, token) = (account.player.id, NewToken::new(label)?);
        let insert = async |tx: &mut Tx| {
            lock_with_password(tx, &account).await?;
            Ok::<_, Error>(sql::devices::insert_token(tx, id, &token).await?)
        };
        self.platform.db.transaction(insert).await?;
        Ok((account.player, token.secret))
    }

    /// Ends every other token.
    pub(super) async fn change_password(
        &self,
        me: SignedIn,
        old: Password,
        new: Password,
        address: Address,
    ) -> Result<(), Error> {
        let username = me.player.username.as_ref().ok_or(Error::AccountNeeded)?;
        let account = self
            .check_password(username, "signed in", old, address)
            .await?;
        let (id, password) = (me.player.id, new.hash().await?);
        let change = async |tx: &mut Tx| {
            Self::lock_signed_in(tx, &me).await?;
            let Credentials { recovery, .. } = lock_with_password(tx, &account).await?;
            accounts::set_credentials(tx, id, &Credentials { password, recovery }).await?;
            Ok::<_, Error>(sql::devices::delete_other_tokens(tx, id, me.token).await?)
        };
        self.close_sockets(&self.change(change).await?);
        Ok(())
    }

    /// Sets the password, and ends the code and every token. Gives the player, a new token and a new
    /// code. A code is too long to guess, so tries need no limit of their own.
    pub(super) async fn recover(
        &self,
        username: &str,
        code: &str,
        password: Password,
        label: Label,
    ) -> Result<(Player, String, String), Error> {
        let old = RecoveryHash::of(code);
        let account = self.account(username).await?;
        let account = account.filter(|account| account.credentials.recovery == old);
        let player = account.ok_or(Refusal::WrongRecoveryCode)?.player;
        player.check_not_banned()?;
        let ((code, recovery), token) = (RecoveryHash::new_code()?, NewToken::new(label)?);
        let password = password.hash().await?;
        let recover = async |tx: &mut Tx| {
            let stored = accounts::lock_credentials(tx, player.id).await?;
            if stored.is_none_or(|stored| stored.recovery != old) {
                return Err(Error::Refused(Refusal::WrongRecoveryCode));
            }
            accounts::set_credentials(tx, player.id, &Credentials { password, recovery }).await?;
            sql::devices::insert_token(tx, player.id, &token).await?;
            Ok(sql::devices::delete_other_tokens(tx, player.id, token.hash).await?)
        };
        self.close_sockets(&self.change(recover).await?);
        Ok((player, token.secret, code))
    }

    pub(super) async fn account(&self, username: &str) -> Result<Option<Account>, db::Error> {
        match Username::typed(username) {
            Some(username) => accounts::find(&self.platform.db, &username).await,
            None => Ok(None),
        }
    }

    /// Each kind of `asker` has its own count of tries, so that strangers can't keep an owner from changing
    /// their password.
    async fn check_password(
        &self,
        username: &str,
        asker: &str,
        password: Password,
        address: Address,
    ) -> Result<Account, Error> {
        let key = Username::typed(username).map_or_else(String::new, |name| name.key());
        let key = format!("{asker}: {key}");
        self.guesses.count(&key, address)?;
        let checking = async {
            let account = self.account(username).await?;
            let stored: Option<PasswordHash> =
                account.as_ref().map(|a| a.credentials.password.clone());
            let matches = password.matches(stored).await?;
            Ok::<_, Error>(account.filter(|_| matches))
        };
        let checked = checking.await.transpose().ok_or(Refusal::WrongPassword)?;
        // Nor is a failure of the server's held against anyone.
        self.guesses.forgive(&key, address);
        checked
    }
}

/// Refuses if the password has changed since `account` was read.
async fn lock_with_password(tx: &mut Tx, account: &Account) -> Result<Credentials, Error> {
    let stored = accounts::lock_credentials(tx, account.player.id).await?;
    let same = stored.filter(|stored| stored.password == account.credentials.password);
    Ok(same.ok_or(Refusal::WrongPassword)?)
}
