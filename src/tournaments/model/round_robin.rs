//! Berger's tables: the last place stays where it is, and the others go round.

use super::Meeting;
use crate::players::PlayerId;

pub(super) fn rounds(players: u32) -> u32 {
    players.next_multiple_of(2) - 1
}

/// Rounds count from 1. In an odd field the last place is empty, and whoever meets it has the bye.
pub(super) fn pair(round: u32, field: &[PlayerId]) -> Vec<Meeting> {
    let places = field.len().next_multiple_of(2);
    let (circle, half) = (places - 1, places / 2);
    let top = (round as usize - 1) * half % circle;
    let with_the_last = if round % 2 == 1 {
        [top, circle]
    } else {
        [circle, top]
    };
    let others = (1..half).map(|step| [(top + step) % circle, (top + circle - step) % circle]);
    let meeting = |places: [usize; 2]| {
        let mut players = places
            .into_iter()
            .filter_map(|place| field.get(place).copied());
        Some(Meeting {
            round,
            first: players.next()?,
            second: players.next(),
        })
    };
    let mut meetings: Vec<_> = [with_the_last]
        .into_iter()
        .chain(others)
        .filter_map(meeting)
        .collect();
    meetings.sort_by_key(|meeting| meeting.second.is_none());
    meetings
}
