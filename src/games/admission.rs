//! Whether a new room may wait. It is settled in the transaction that stores the room, with its players
//! locked, so that nothing gets past a cap or a block by coming at the same moment.

use super::error::OverCap;
use super::model::{Game, Status};
use super::{Error, sql};
use crate::db::Tx;
use crate::players::{Players, Refusal};

const MOST_WAITING_ROOMS: u32 = 20;
/// From one host for one invitee.
const MOST_INVITATIONS: u32 = 5;

pub(super) async fn check(tx: &mut Tx, room: &Game, is_capped: bool) -> Result<(), Error> {
    let (host, invitee) = (room.room.host, room.invitee());
    if room.status() != Status::Waiting {
        return Ok(());
    }
    match invitee {
        Some(invitee) => {
            Players::lock_both(tx, host, invitee).await?;
            if Players::are_blocked_in(tx, host, invitee).await? {
                return Err(Refusal::Blocked.into());
            }
        }
        None if is_capped => drop(Players::lock(tx, host).await?),
        None => {}
    }
    if is_capped {
        let waiting = sql::waiting_rooms(tx, host).await?;
        let for_invitee = waiting
            .iter()
            .filter(|guest| guest.is_some() && **guest == invitee);
        if for_invitee.count() >= MOST_INVITATIONS as usize {
            return Err(OverCap::TooManyInvitations {
                most: MOST_INVITATIONS,
            }
            .into());
        }
        if waiting.len() >= MOST_WAITING_ROOMS as usize {
            return Err(OverCap::TooManyRooms {
                most: MOST_WAITING_ROOMS,
            }
            .into());
        }
    }
    Ok(())
}
