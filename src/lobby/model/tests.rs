use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::*;

fn player(number: u128) -> PlayerId {
    PlayerId(Uuid::from_u128(number))
}

fn seek(number: u128, rating: i64) -> Waiting {
    Waiting {
        id: Uuid::from_u128(number),
        is_room: false,
        player: player(number),
        pool: Uuid::nil(),
        is_live: true,
        bot: false,
        meets_bots: false,
        rating,
        last_opponent: None,
        waited: Duration::ZERO,
    }
}

fn paired(waiting: &[Waiting]) -> Vec<[u128; 2]> {
    let mut pairs: Vec<_> = pair(waiting, &Blocks::new())
        .iter()
        .map(|pair| pair.map(|w| w.id.as_u128()))
        .collect();
    pairs.sort_unstable();
    pairs
}

#[test]
fn any_lobby_is_paired_within_the_rules_and_after_a_wait_nobody_who_fits_is_left() {
    for seed in 0..300 {
        let mut random = StdRng::seed_from_u64(seed);
        let (has_waited, count) = (seed % 2 == 0, random.random_range(0..60));
        let mut anyone = || player(random.random_range(0..30));
        let blocks: Blocks = (0..40).map(|_| (anyone(), anyone())).collect();
        let entry = |number| {
            let (who, pool) = (random.random_range(0..30), random.random_range(0..3));
            Waiting {
                is_room: random.random_bool(0.2),
                player: player(who),
                pool: Uuid::from_u128(pool),
                is_live: pool > 0,
                bot: who % 5 == 0,
                meets_bots: random.random_bool(0.5),
                last_opponent: Some(player(random.random_range(0..30))),
                waited: Duration::from_secs(if has_waited { 60 } else { 0 }),
                ..seek(number, random.random_range(800..2400))
            }
        };
        let waiting: Vec<_> = (0..count).map(entry).collect();
        let (mut live, mut in_pool) = (HashSet::new(), HashSet::new());
        for [a, b] in pair(&waiting, &blocks) {
            assert!(
                a.pool == b.pool && a.player != b.player && !a.is_room,
                "seed {seed}"
            );
            for (one, other) in [(a, b), (b, a)] {
                assert!(one.meets_bots || !other.bot, "seed {seed}");
                assert!(!blocks.contains(&(one.player, other.player)), "seed {seed}");
                assert!(in_pool.insert((one.player, one.pool)), "seed {seed}");
                assert!(!one.is_live || live.insert(one.player), "seed {seed}");
            }
        }
        let is_free = |w: &&Waiting| {
            !(in_pool.contains(&(w.player, w.pool)) || w.is_live && live.contains(&w.player))
        };
        let left: Vec<_> = waiting.iter().filter(is_free).collect();
        let any_fit = left.iter().any(|a| left.iter().any(|b| a.fits(b, &blocks)));
        assert!(!(has_waited && any_fit), "seed {seed}");
    }
}

#[test]
fn two_alone_are_paired_however_far_apart_and_though_they_have_just_met() {
    let again = Waiting {
        last_opponent: Some(player(1)),
        ..seek(2, 2500)
    };
    assert_eq!(paired(&[seek(1, 800), again]), [[1, 2]]);
}

#[test]
fn a_crowd_pairs_near_ratings_and_reaches_further_with_the_wait() {
    assert_eq!(
        paired(&[seek(1, 1000), seek(2, 2000), seek(3, 1050), seek(4, 2050)]),
        [[1, 3], [2, 4]]
    );
    let mut spread = [seek(1, 500), seek(2, 1200), seek(3, 2000), seek(4, 3000)];
    assert_eq!(paired(&spread), [[0; 2]; 0]);
    spread[0].waited = Duration::from_secs(2);
    assert_eq!(paired(&spread), [[1, 2]]);
}

#[test]
fn a_crowd_avoids_the_last_opponent() {
    let again = Waiting {
        last_opponent: Some(player(1)),
        ..seek(2, 1500)
    };
    let pairs = paired(&[seek(1, 1500), again, seek(3, 1400), seek(4, 1600)]);
    assert!(pairs.len() == 2 && !pairs.contains(&[1, 2]), "{pairs:?}");
}
