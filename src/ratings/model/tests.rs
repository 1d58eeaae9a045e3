use rand::{RngExt, SeedableRng, rngs::StdRng};
use skillratings::glicko2::expected_score;

use super::*;

const START: Timestamp = Timestamp(1_800_000_000_000);
const TRUE_ADVANTAGE: f64 = 450.0;
const PLAYERS: usize = 200;
/// The first so many always take white.
const PICKERS: usize = 20;

#[derive(Debug)]
struct Simulated {
    log_loss: f64,
    /// How far the pickers are overrated, beside the others.
    pickers_gain: f64,
}

/// 6,000 games among players whose skills are spread by 250. Unless the term is `fixed` it is learned,
/// from a start that knows nothing of the advantage.
fn simulate(seed: u64, fixed: Option<f64>) -> Simulated {
    let mut random = StdRng::seed_from_u64(seed);
    let mut bell = || (0..12).map(|_| random.random::<f64>()).sum::<f64>() - 6.0;
    let skills: Vec<f64> = (0..PLAYERS).map(|_| 250.0 * bell()).collect();
    let mut ratings = vec![Rating::default(); PLAYERS];
    let (mut term, mut loss) = (SideTerm::measured(0.5), 0.0);
    for _ in 0..6000 {
        let black = random.random_range(PICKERS..PLAYERS);
        let white = (black + random.random_range(1..PLAYERS)) % PLAYERS;
        let lead = skills[white] - skills[black] + TRUE_ADVANTAGE;
        let white_wins = random.random_bool(1.0 / (1.0 + 10_f64.powf(-lead / 400.0)));
        term = fixed.map_or(term, |advantage| SideTerm {
            advantage,
            deviation: 1.0,
        });
        let mut shifted = ratings[white].glicko;
        shifted.rating += term.advantage;
        let chances = expected_score(&shifted, &ratings[black].glicko);
        loss -= if white_wins { chances.0 } else { chances.1 }.ln();
        let winner = if white_wins { Side::White } else { Side::Black };
        let players = BySide {
            white: ratings[white],
            black: ratings[black],
        };
        let (after, learned) = rate(players, term, Some(winner), START);
        (ratings[white], ratings[black], term) = (after.white, after.black, learned);
    }
    let error = |range: std::ops::Range<usize>| {
        let count = range.len() as f64;
        range
            .map(|i| ratings[i].glicko.rating - skills[i])
            .sum::<f64>()
            / count
    };
    Simulated {
        log_loss: loss / 6000.0,
        pickers_gain: error(0..PICKERS) - error(PICKERS..PLAYERS),
    }
}

#[test]
fn the_learned_term_predicts_almost_as_well_as_the_true_one_and_picking_a_side_gains_little() {
    for seed in 0..3 {
        let [learned, told, plain] =
            [None, Some(TRUE_ADVANTAGE), Some(0.0)].map(|term| simulate(seed, term));
        println!("learned {learned:.3?}, told {told:.3?}, plain {plain:.3?}");
        assert!(learned.log_loss < 1.05 * told.log_loss);
        assert!(learned.pickers_gain < 60.0);
        assert!(plain.pickers_gain > 200.0);
    }
}

#[test]
fn a_win_with_the_stronger_side_is_worth_less() {
    let newcomers = BySide::from_fn(|_| Rating::default());
    let gain =
        |side| rate(newcomers, SideTerm::measured(0.85), Some(side), START).0[side].points() - 1500;
    assert!(0 < gain(Side::White) && 2 * gain(Side::White) < gain(Side::Black));
}

#[test]
fn idle_time_makes_a_rating_provisional_exactly_when_it_leaves_the_leaderboard() {
    let settled = Rating {
        glicko: Glicko2Rating {
            deviation: 60.0,
            ..NEWCOMER
        },
        games: 50,
        at: START,
    };
    let until = settled.ranked_until().unwrap();
    assert!((350..400).contains(&(until.since(START).as_secs() / DAY.as_secs())));
    let minute = Duration::from_secs(60);
    assert!(!is_provisional(settled.as_of(until - minute).deviation()));
    assert!(is_provisional(settled.as_of(until + minute).deviation()));
    assert_eq!(settled.as_of(START + 100_000 * DAY).deviation(), 350);
    assert_eq!(settled.as_of(START - DAY), settled);
    assert_eq!(Rating::default().ranked_until(), None);
}
