//! Compares what the clients of one game saw with its stored log.

use std::collections::{BTreeMap, BTreeSet};

/// A move, with the version that it brought the game to. These games have no takebacks.
pub type Played = (u64, String);

#[derive(Clone, Default)]
pub struct Witness {
    /// Every move that it sent, whatever became of it.
    pub sent: BTreeSet<Played>,
    /// Every `moved`, in order.
    pub told: Vec<Played>,
    /// The moves of every `state`, and those that were acknowledged.
    pub shown: BTreeSet<Played>,
}

/// A row of the log: its `seq`, and its move if it has one.
pub type Row = (i64, Option<String>);

pub fn check(log: &[Row], witnesses: &[Witness]) -> Vec<String> {
    let mut faults = Vec::new();
    for pair in log.windows(2) {
        match (pair[0].0, pair[1].0) {
            (seq, next) if next == seq => faults.push(format!("doubled: two rows have seq {seq}")),
            (seq, next) if next != seq + 1 => faults.push(format!("missing: row {}", seq + 1)),
            _ => {}
        }
    }
    let stored: BTreeMap<u64, String> = (1..)
        .zip(log.iter().filter_map(|row| row.1.clone()))
        .collect();
    for (&version, text) in &stored {
        let played = (version, text.clone());
        if !witnesses
            .iter()
            .any(|witness| witness.sent.contains(&played))
        {
            faults.push(format!(
                "doubled: {text} is stored at {version}, for which nobody sent it"
            ));
        }
    }
    let mut seen = BTreeMap::<u64, BTreeSet<&String>>::new();
    for witness in witnesses {
        for pair in witness
            .told
            .windows(2)
            .filter(|pair| pair[1].0 <= pair[0].0)
        {
            faults.push(format!(
                "doubled: a client was told of {} after {}",
                pair[1].0, pair[0].0
            ));
        }
        for (version, text) in witness.told.iter().chain(&witness.shown) {
            seen.entry(*version).or_default().insert(text);
        }
    }
    for (version, texts) in seen {
        if texts.len() > 1 {
            faults.push(format!("forked: clients saw {texts:?} at {version}"));
        } else if stored
            .get(&version)
            .is_none_or(|text| !texts.contains(text))
        {
            faults.push(format!(
                "missing: {texts:?} was seen at {version}, and is not stored there"
            ));
        }
    }
    faults
}

#[test]
fn the_checker_catches_a_missing_a_doubled_and_a_forked_move() {
    let witness = |moves: &[&str]| {
        let told: Vec<Played> = (1..)
            .zip(moves.iter().map(|&text| text.to_owned()))
            .collect();
        Witness {
            sent: told.iter().cloned().collect(),
            told,
            shown: BTreeSet::new(),
        }
    };
    let kinds = |rows: &[(i64, &str)], witnesses: &[Witness]| {
        let log: Vec<Row> = rows
            .iter()
            .map(|&(seq, text)| (seq, Some(text.to_owned())))
            .collect();
        let kind = |fault: &String| fault.split(':').next().unwrap().to_owned();
        check(&log, witnesses).iter().map(kind).collect::<Vec<_>>()
    };
    let (log, agreed) = (
        [(1, "a"), (2, "b")],
        [witness(&["a", "b"]), witness(&["a"])],
    );
    assert_eq!(kinds(&log, &agreed), [""; 0]);
    assert_eq!(kinds(&[(1, "a")], &agreed), ["missing"]);
    assert_eq!(kinds(&[(1, "a"), (3, "b")], &agreed), ["missing"]);
    assert_eq!(kinds(&[(1, "a"), (2, "b"), (3, "b")], &agreed), ["doubled"]);
    assert_eq!(kinds(&[(1, "a"), (1, "b")], &agreed), ["doubled"]);
    assert_eq!(
        kinds(&log, &[witness(&["a", "b"]), witness(&["a", "c"])]),
        ["forked"]
    );
    let mut told_twice = witness(&["a", "b"]);
    told_twice.told.push((2, "b".to_owned()));
    assert_eq!(kinds(&log, &[told_twice]), ["doubled"]);
}
