use std::collections::{HashMap, HashSet};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::pairing::GameResult;
use super::*;
use crate::games::model::{Control, GameId, fixtures};

const NOW: Timestamp = Timestamp(0);

fn player(number: usize) -> PlayerId {
    PlayerId(Uuid::from_u128(number as u128))
}

fn entrant(number: usize) -> Entrant {
    Entrant {
        player: player(number),
        lot: 0,
        status: EntrantStatus::Playing,
        missed: 0,
    }
}

struct Run {
    tournament: Tournament,
    entrants: Vec<Entrant>,
    pairings: Vec<Pairing>,
    random: StdRng,
}

impl Run {
    fn start(format: Format, players: usize, games_per_pairing: u32, seed: u64) -> Self {
        let control = Some(Control::Fischer {
            initial_s: 60,
            increment_s: 0,
        });
        let mut tournament = Tournament {
            id: Uuid::nil(),
            code: Code::new([0; 8]),
            name: String::new(),
            organiser: player(0),
            format,
            settings: Settings {
                control,
                ..fixtures::room(player(0)).settings
            },
            games_per_pairing,
            pause_s: 0,
            created_at: NOW,
            starts_at: None,
            status: Status::Open,
            rounds: Some(7),
            round: 0,
            next_round_at: None,
            next_boards_at: None,
            players: players as u32,
            ended_early: None,
            version: 0,
        };
        tournament.start(NOW);
        Self {
            tournament,
            entrants: (1..=players).map(entrant).collect(),
            pairings: Vec::new(),
            random: StdRng::seed_from_u64(seed),
        }
    }

    /// With random results.
    fn play(&mut self, meetings: &[Meeting]) {
        for &meeting in meetings {
            let mut pairing = Pairing::new(Uuid::nil(), 0, meeting);
            let is_playing = |id| {
                self.entrants
                    .iter()
                    .any(|e| Some(e.player) == id && e.is_playing())
            };
            let are_playing = [Some(meeting.first), meeting.second].map(is_playing);
            while pairing.go_on(&self.tournament, are_playing) > 0 {
                let won = self.random.random_range(0..=2);
                let result = Some(GameResult {
                    points: [won, 2 - won],
                    absent: [false; 2],
                });
                pairing.games.push(PairedGame {
                    id: GameId(Uuid::nil()),
                    result,
                });
            }
            self.pairings.push(pairing);
        }
        self.tournament.round += 1;
        self.tournament.end_round(NOW);
    }

    fn next(&self) -> Result<Vec<Meeting>, EarlyEnd> {
        self.tournament
            .next_meetings(&self.entrants, &self.pairings)
    }

    fn someone_may_leave(&mut self) {
        let place = self.random.random_range(0..3 * self.entrants.len());
        self.entrants
            .get_mut(place)
            .into_iter()
            .for_each(|entrant| entrant.status = EntrantStatus::Left);
    }

    fn have_met(&self, a: PlayerId, b: PlayerId) -> bool {
        self.pairings
            .iter()
            .any(|p| [(a, Some(b)), (b, Some(a))].contains(&(p.first, p.second)))
    }

    /// By trying every way: the least sum of squared differences in score with which all these can be paired.
    fn least_spread(&self, field: &[Standing]) -> Option<u32> {
        let Some((a, rest)) = field.split_first() else {
            return Some(0);
        };
        let with = |place: usize| {
            let mut others = rest.to_vec();
            let b = others.remove(place);
            let is_new = !self.have_met(a.entrant.player, b.entrant.player);
            Some(is_new.then(|| self.least_spread(&others))?? + a.points.abs_diff(b.points).pow(2))
        };
        (0..rest.len()).filter_map(with).min()
    }

    fn balances(&self) -> HashMap<PlayerId, i32> {
        let mut balances = HashMap::new();
        for pairing in self
            .pairings
            .iter()
            .filter(|pairing| pairing.second.is_some())
        {
            pairing
                .players()
                .zip([1, -1])
                .for_each(|(id, side)| *balances.entry(id).or_default() += side);
        }
        balances
    }
}

#[test]
fn a_round_robin_follows_bergers_table() {
    let field: Vec<_> = (1..=6).map(player).collect();
    let number = |id: PlayerId| id.0.as_u128();
    let round = |round| {
        round_robin::pair(round, &field)
            .iter()
            .map(|m| 10 * number(m.first) + number(m.second.unwrap()))
            .collect::<Vec<_>>()
    };
    let table = [
        [16, 25, 34],
        [64, 53, 12],
        [26, 31, 45],
        [65, 14, 23],
        [36, 42, 51],
    ];
    assert_eq!((1..=5).map(round).collect::<Vec<_>>(), table);
}

#[test]
fn in_any_round_robin_all_meet_once_with_even_sides_whoever_leaves() {
    for players in 2..=24 {
        let mut run = Run::start(
            Format::RoundRobin,
            players,
            1 + players as u32 / 2 % 2,
            players as u64,
        );
        while !run.tournament.is_over() {
            let meetings = run.next().unwrap();
            let seen: HashSet<_> = meetings
                .iter()
                .flat_map(|m| [Some(m.first), m.second])
                .flatten()
                .collect();
            assert_eq!((seen.len(), meetings.len()), (players, players.div_ceil(2)));
            assert!(
                !meetings
                    .iter()
                    .any(|m| m.second.is_some_and(|second| run.have_met(m.first, second)))
            );
            run.play(&meetings);
            run.someone_may_leave();
        }
        let (byes, played): (Vec<_>, Vec<_>) = run
            .pairings
            .iter()
            .partition(|pairing| pairing.second.is_none());
        assert_eq!(played.len(), players * (players - 1) / 2);
        assert!(byes.iter().all(|bye| bye.points == Some([0, 0])));
        assert!(
            run.balances().values().all(|balance| balance.abs() <= 1),
            "{players}"
        );
    }
}

#[test]
fn every_swiss_round_is_the_best_that_trying_all_ways_finds_through_withdrawals_and_late_entries() {
    let mut early_ends = 0;
    for seed in 0..150 {
        let mut run = Run::start(
            Format::Swiss,
            2 + seed as usize % 7,
            1 + seed as u32 % 2,
            seed,
        );
        while !run.tournament.is_over() {
            let mut field = standings(&run.entrants, &run.pairings);
            field.retain(|row| row.entrant.is_playing());
            let byes = |row: &Standing| {
                run.pairings
                    .iter()
                    .filter(|p| (p.first, p.second) == (row.entrant.player, None))
                    .count()
            };
            let without = |place: usize| {
                let mut others = field.clone();
                let bye = others.remove(place);
                (Some(byes(&bye)) == field.iter().map(byes).min()).then_some(())?;
                Some((Some(bye.entrant.player), run.least_spread(&others)?))
            };
            let best = match field.len() {
                0 | 1 => None,
                even if even % 2 == 0 => run.least_spread(&field).map(|spread| (None, spread)),
                odd => (0..odd).rev().find_map(without),
            };
            let Ok(meetings) = run.next() else {
                assert_eq!(best, None, "seed {seed}");
                early_ends += 1;
                break;
            };
            let points = |id| {
                field
                    .iter()
                    .find(|row| row.entrant.player == id)
                    .unwrap()
                    .points
            };
            let spread = meetings
                .iter()
                .filter_map(|m| Some(points(m.first).abs_diff(points(m.second?)).pow(2)))
                .sum();
            let bye = meetings
                .iter()
                .find(|m| m.second.is_none())
                .map(|m| m.first);
            assert_eq!(Some((bye, spread)), best, "seed {seed}");
            let seen: HashSet<_> = meetings
                .iter()
                .flat_map(|m| [Some(m.first), m.second])
                .flatten()
                .collect();
            assert_eq!(
                (seen.len(), meetings.len()),
                (field.len(), field.len().div_ceil(2))
            );
            assert!(
                !meetings
                    .iter()
                    .any(|m| m.second.is_some_and(|second| run.have_met(m.first, second)))
            );
            run.play(&meetings);
            run.someone_may_leave();
            if run.tournament.takes_newcomers() && run.random.random_bool(0.4) {
                run.entrants.push(entrant(run.entrants.len() + 1));
            }
        }
        let full = run.tournament.full_points();
        assert!(
            run.pairings
                .iter()
                .all(|p| p.second.is_some() || p.points == Some([full, 0]))
        );
    }
    assert!((1..150).contains(&early_ends), "{early_ends}");
}

#[test]
fn a_swiss_keeps_the_sides_even_for_most() {
    for seed in 0..5 {
        let mut run = Run::start(Format::Swiss, 40, 1, seed);
        (0..6).for_each(|_| run.play(&run.next().unwrap()));
        let uneven: Vec<_> = run
            .balances()
            .into_values()
            .filter(|&balance| balance != 0)
            .collect();
        assert!(
            uneven.len() <= 12 && uneven.iter().all(|balance| balance.abs() <= 2),
            "{uneven:?}"
        );
    }
}

#[test]
fn late_entry_ends_when_half_the_rounds_are_played() {
    let mut run = Run::start(Format::Swiss, 20, 1, 0);
    let mut after_round = || {
        run.play(&run.next().unwrap());
        run.tournament.takes_newcomers()
    };
    assert_eq!([(); 4].map(|()| after_round()), [true, true, true, false]);
}

#[test]
fn the_standings_are_those_of_a_crosstable_that_can_be_checked_on_paper() {
    //      1  2  3  4   points  tiebreak
    //  1   -  1  ½  0   1½      1×1½ + ½×1 = 2
    //  2   0  -  ½  1   1½      ½×1 + 1×2  = 2½
    //  3   ½  ½  -  0   1       ½×1½ + ½×1½ = 1½
    //  4   1  0  1  -   2       1×1½ + 1×1 = 2½      5 and 6 have only a bye each, worth 1
    let results = [
        (1, 2, 2),
        (1, 3, 1),
        (1, 4, 0),
        (2, 3, 1),
        (2, 4, 2),
        (3, 4, 0),
        (5, 0, 2),
        (6, 0, 2),
    ];
    let pairing = |(first, second, won): (usize, usize, u32)| {
        let meeting = Meeting {
            round: 1,
            first: player(first),
            second: (second > 0).then(|| player(second)),
        };
        Pairing {
            points: Some([won, 2 - won]),
            ..Pairing::new(Uuid::nil(), 0, meeting)
        }
    };
    let table = standings(&[1, 2, 3, 4, 5, 6].map(entrant), &results.map(pairing));
    let row = |s: &Standing| {
        (
            s.rank,
            s.entrant.player.0.as_u128(),
            f64::from(s.points) / 2.0,
            f64::from(s.tiebreak) / 4.0,
        )
    };
    assert_eq!(
        table.iter().map(row).collect::<Vec<_>>(),
        [
            (1, 4, 2.0, 2.5),
            (2, 2, 1.5, 2.5),
            (3, 1, 1.5, 2.0),
            (4, 3, 1.0, 1.5),
            (5, 5, 1.0, 0.0),
            (5, 6, 1.0, 0.0)
        ]
    );
}

#[test]
fn a_stored_tournament_and_pairing_keep_their_form() {
    let id = "00000000-0000-0000-0000-000000000001";
    let pairing = serde_json::json!({"id": id, "round": 1, "board": 2, "first": id, "second": null,
        "games": [{"id": id, "result": {"points": [2, 0], "absent": [false, true]}}], "points": [2, 0], "corrected": false});
    assert_eq!(
        serde_json::json!(serde_json::from_value::<Pairing>(pairing.clone()).unwrap()),
        pairing
    );
    let tournament = serde_json::json!({"id": id, "code": "00000000", "name": "Cup", "organiser": id, "format": "round_robin",
        "settings": fixtures::room(player(1)).settings, "games_per_pairing": 2, "pause_s": 30, "created_at": 1, "starts_at": 2,
        "status": "finished", "rounds": 3, "round": 2, "next_round_at": null, "players": 4, "ended_early": "no_pairing_left", "version": 5});
    assert_eq!(
        serde_json::json!(serde_json::from_value::<Tournament>(tournament.clone()).unwrap()),
        tournament
    );
}
