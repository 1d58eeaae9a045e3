//! The limits on wrong passwords.
//!
//! An account's own limit only ever slows an address that has itself guessed wrong. Otherwise anyone
//! could lock an owner out by failing in their name.

use std::time::Duration;

use parking_lot::Mutex;

use crate::http::{Address, Budget, RateLimited};

const MINUTE: Duration = Duration::from_secs(60);
const FOR_THIS_ACCOUNT: &str = "too many wrong passwords for this account";

pub(super) struct Guesses {
    by_address: Budget<Address>,
    by_account: Budget<String>,
    by_both: Budget<(String, Address)>,
    /// Held from checking the budgets to spending them.
    counting: Mutex<()>,
}

impl Guesses {
    pub(super) fn new(on: bool) -> Self {
        let from_here = "too many wrong passwords from your address";
        // A budget refuses once it is overspent, so each allows one try more than this.
        Self {
            by_address: Budget::new(on, from_here, 99, Duration::from_secs(5)),
            by_account: Budget::new(on, FOR_THIS_ACCOUNT, 29, MINUTE),
            by_both: Budget::new(on, FOR_THIS_ACCOUNT, 9, MINUTE),
            counting: Mutex::default(),
        }
    }

    /// Counts a try as wrong before it is checked, so that many at once get no further than many in
    /// a row.
    pub(super) fn count(&self, account: &str, address: Address) -> Result<(), RateLimited> {
        let both = (account.to_owned(), address);
        let _counting = self.counting.lock();
        self.by_address.check(&address)?;
        self.by_both.check(&both)?;
        if self.by_account.check(&both.0).is_ok() {
            self.by_account.spend(both.0.clone(), 1);
        } else if let Some(wait) = self.by_both.until_full(&both) {
            let what = FOR_THIS_ACCOUNT;
            return Err(RateLimited { what, wait });
        }
        self.by_address.spend(address, 1);
        self.by_both.spend(both, 1);
        Ok(())
    }

    /// The try was right after all.
    pub(super) fn forgive(&self, account: &str, address: Address) {
        let both = (account.to_owned(), address);
        self.by_address.refund(&address, 1);
        self.by_account.refund(&both.0, 1);
        self.by_both.refund(&both, 1);
    }

    pub(super) fn tidy(&self) {
        self.by_address.tidy();
        self.by_account.tidy();
        self.by_both.tidy();
    }
}
