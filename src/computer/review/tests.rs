//! Verdicts and reasons for given outlooks, so that no weight of the evaluation matters here.

use serde_json::json;

use super::analyst::Analyst;
use super::outlook::Outlook;
use super::verdict::{Comparison, turning_point};
use super::{Fault, Verdict, reasons};
use crate::computer::score::{Score, WIN};
use crate::rules::{Board, Rules, Side, Variant};

/// The attackers' soldier on c3 can be taken if it stays.
const EXPOSED: &str = "7/5t1/7/3K3/1Tt4/3T3/5t1 b";

fn board(variant: Variant, position: &str) -> Board {
    Board::from_position(Rules::new(variant, &json!(null)).unwrap(), position).unwrap()
}

fn compare<'a>(board: &'a Board, played: (&str, Score), best: (&str, Score)) -> Comparison<'a> {
    let [played, best] = [played, best].map(|(play, points)| Outlook {
        points,
        line: vec![play.parse().unwrap()],
    });
    board.check(played.first()).unwrap();
    board.check(best.first()).unwrap();
    Comparison {
        board,
        played,
        best,
    }
}

fn reason(compared: &Comparison) -> Option<(Fault, u32)> {
    let reason = reasons::of(compared, &Analyst::new(500, &|| false))?;
    Some((reason.kind, reason.count))
}

#[test]
fn a_loss_counts_as_much_in_a_bad_position_as_in_an_even_one() {
    let board = Board::new(Variant::Encircle.into());
    let verdict =
        |played, best| compare(&board, ("d1-d2/r@a1", played), ("d1-d2/r@d6", best)).verdict();
    for best in [800, 0, -800, -3000] {
        assert_eq!(verdict(best - 100, best), None);
        assert_eq!(verdict(best - 150, best), Some(Verdict::Mistake));
        assert_eq!(verdict(best - 300, best), Some(Verdict::Blunder));
        assert_eq!(verdict(4 - WIN, best), Some(Verdict::Blunder));
    }
    assert_eq!(verdict(2 - WIN, 8 - WIN), None, "the advice loses too");
    assert_eq!(verdict(1500, 2000), None, "it still wins");
    assert_eq!(verdict(WIN - 5, WIN - 3), None);
    assert_eq!(verdict(WIN - 3, WIN - 1), Some(Verdict::Mistake));
    assert_eq!(verdict(1500, WIN - 3), Some(Verdict::Mistake));
    assert_eq!(verdict(1500, WIN - 11), None);
}

#[test]
fn a_soldier_that_is_given_up_for_nothing_is_a_mistake_however_the_game_stands() {
    let board = board(Variant::Brandubh, EXPOSED);
    for best in [2000, 0, -2000] {
        let careless = compare(&board, ("f6-g6", best - 50), ("c3-c5", best));
        assert_eq!(careless.verdict(), Some(Verdict::Mistake));
        assert!(!careless.is_close());
        let sacrifice = compare(&board, ("f6-g6", best - 10), ("c3-c5", best));
        assert!(sacrifice.is_close());
    }
}

#[test]
fn reasons_are_facts_of_the_board() {
    use Fault::*;
    use Variant::{Brandubh, Encircle, Fetlar};
    let two_at_once = "11/11/11/11/11/5K5/11/11/1Tt1tT5/9t1/3T7 b";
    let corridor = "7/3t3/7/2tKt2/3T3/7/7 b";
    let open = "3k3/7/7/7/7/3K3/7 w";
    for (variant, position, played, best, expected) in [
        (Brandubh, EXPOSED, "f6-g6", "c3-c5", (LosesSoldiers, 1)),
        (Fetlar, two_at_once, "j2-j9", "j2-d2", (LosesSoldiers, 2)),
        (
            Brandubh,
            "7/5t1/7/3K3/1Tt4/3T3/5t1 w",
            "b3-b4",
            "d2-d3",
            (MissedCapture, 1),
        ),
        (Brandubh, corridor, "d6-f6", "d6-d5", (OpensRoute, 2)),
        (
            Brandubh,
            "7/7/5T1/2tKt2/3t3/7/7 w",
            "f5-d5",
            "f5-f6",
            (LosesRoute, 2),
        ),
        (Encircle, open, "d2-d1/r@d6", "d2-d3/r@d6", (CrampsKing, 5)),
        (Encircle, open, "d2-d3/r@a1", "d2-d3/r@d6", (FreesKing, 5)),
    ] {
        let board = board(variant, position);
        let compared = compare(&board, (played, -200), (best, 0));
        assert_eq!(reason(&compared), Some(expected), "{played} in {position}");
    }
    let board = board(Encircle, open);
    let no_fact = compare(&board, ("d2-d3/r@a1", -200), ("d2-d3/r@g1", 0));
    assert_eq!(reason(&no_fact), None);
}

#[test]
fn a_proved_loss_is_named_by_its_ending_and_counted_in_the_winners_moves() {
    use Fault::*;
    use Variant::{Brandubh, Encircle};
    for (variant, position, played, plies, best, expected) in [
        (
            Brandubh,
            "7/7/7/7/1t5/1K5/3t3 b",
            "d1-d2",
            4,
            "b3-a3",
            (KingEscapes, 2),
        ),
        (
            Brandubh,
            "7/7/1T5/7/1t5/1K5/3t3 w",
            "b5-c5",
            2,
            "b2-b1",
            (KingCaptured, 1),
        ),
        (
            Encircle,
            "3k3/7/7/7/7/rg5/1K5 w",
            "b1-a1/r@g4",
            2,
            "b1-c2/r@g4",
            (Encircled, 1),
        ),
    ] {
        let board = board(variant, position);
        let compared = compare(&board, (played, plies - WIN), (best, 0));
        assert_eq!(reason(&compared), Some(expected), "{played} in {position}");
    }
}

#[test]
fn the_turning_point_is_the_loss_that_lasted() {
    let start = Board::new(Variant::Encircle.into());
    let boards = [0, 2, 4].map(|ply| start.clone().at_ply(ply));
    let turns_at = |points: [(Score, Score); 3]| {
        let one =
            |(board, (best, played))| compare(board, ("d1-d2/r@a1", played), ("d1-d2/r@d6", best));
        let game: Vec<_> = boards.iter().zip(points).map(one).collect();
        turning_point(&game, Side::White)
    };
    let the_end = (-1200, 2 - WIN);
    assert_eq!(turns_at([(0, -800), (-800, -950), the_end]), Some(1));
    // The other side gave the first one back.
    assert_eq!(turns_at([(0, -800), (0, -400), the_end]), Some(3));
    assert_eq!(turns_at([(0, -50), (-100, -200), the_end]), Some(5));
    // Lost on time, with no mistake.
    assert_eq!(turns_at([(0, -10), (100, 20), (500, 490)]), Some(3));
}
