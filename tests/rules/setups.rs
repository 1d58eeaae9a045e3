//! Variants, options and start positions.

use kingsboard::rules::{Board, Rules, Variant};
use serde_json::{Value, json};

#[test]
fn every_variant_states_its_defaults_in_full() {
    let relative = |repetition| json!({"repetition": repetition, "first_side": "black"});
    let koningsbord = json!({
        "lines": [3, 8], "hostile_edge": true, "cross_throne": false,
        "king_only_doors": false, "king_capture": "three",
    });
    let expected = [
        (
            "encircle",
            7,
            json!({"size": 7, "pawns_per_colour": 6, "escape": false}),
        ),
        ("koningsbord", 11, koningsbord),
        ("copenhagen", 11, relative("white_loses")),
        ("fetlar", 11, relative("draw")),
        ("brandubh", 7, relative("white_loses")),
        ("tablut", 9, relative("white_loses")),
    ];
    assert_eq!(Variant::ALL.len(), expected.len());
    for (&variant, (id, size, options)) in Variant::ALL.iter().zip(expected) {
        let rules = Rules::from(variant);
        assert_eq!(json!(rules), json!({"variant": id, "options": options}));
        assert_eq!(
            (id.parse(), variant.to_string(), rules.size()),
            (Ok(variant), id.into(), size)
        );
        assert_eq!(Rules::new(variant, &Value::Null), Ok(rules));
    }
}

#[test]
fn a_null_option_is_its_default_and_lines_are_a_set() {
    let given = json!({"lines": [8, 3, 8], "hostile_edge": null});
    assert_eq!(
        Rules::new(Variant::Koningsbord, &given),
        Ok(Variant::Koningsbord.into())
    );
}

#[test]
fn a_bad_option_is_refused_by_name() {
    let size = "the option size must be a whole number from 5 to 9";
    let lines = "the option lines must be a list of whole numbers from 1 to 10, like [3, 8]";
    let capture = r#"the option king_capture must be "three" or "surround""#;
    let cases = [
        (
            "encircle",
            json!([]),
            "options must be an object of names and values",
        ),
        ("encircle", json!({"size": 4}), size),
        ("encircle", json!({"size": 263}), size),
        ("encircle", json!({"size": "7"}), size),
        ("encircle", json!({"size": 7.5}), size),
        (
            "encircle",
            json!({"pawns_per_colour": 17}),
            "the option pawns_per_colour must be a whole number from 1 to 16",
        ),
        (
            "encircle",
            json!({"escape": 1}),
            "the option escape must be true or false",
        ),
        (
            "encircle",
            json!({"lines": null}),
            r#"Encircle has no option "lines"; its options are size, pawns_per_colour, escape"#,
        ),
        ("koningsbord", json!({"lines": [0]}), lines),
        ("koningsbord", json!({"lines": [3, 11]}), lines),
        ("koningsbord", json!({"lines": 3}), lines),
        ("koningsbord", json!({"king_capture": "strong"}), capture),
        (
            "koningsbord",
            json!({"king_capture": {"three": null}}),
            capture,
        ),
        (
            "tablut",
            json!({"repetition": "win"}),
            r#"the option repetition must be "draw", "white_loses" or "ignore""#,
        ),
        (
            "tablut",
            json!({"first_side": "w"}),
            r#"the option first_side must be "black" or "white""#,
        ),
    ];
    for (variant, options, reason) in cases {
        let refusal = Rules::new(variant.parse().unwrap(), &options).unwrap_err();
        assert_eq!(refusal.to_string(), reason, "{options}");
    }
}

#[test]
fn an_unknown_variant_is_refused_briefly_with_the_choices() {
    let choices = "choose one of encircle, koningsbord, copenhagen, fetlar, brandubh, tablut";
    let refusal = serde_json::from_value::<Variant>(json!("chess\n")).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        format!(r#"there is no variant "chess\n"; {choices}"#)
    );
    let refusal = "é".repeat(9000).parse::<Variant>().unwrap_err();
    assert_eq!(
        refusal.to_string(),
        format!(r#"there is no variant "{}"…; {choices}"#, "é".repeat(40))
    );
}

#[test]
fn a_bad_position_is_told_what_to_change() {
    let shape = "a position is its ranks split by /, then a space and the side to move, w or b";
    let encircle = [
        ("3k3/7/7/7/7/7/3K3", shape),
        ("3k3/7/7/7/7/7/3K3 x", shape),
        ("3k3/7/7/7/7/7/3K3 w 1", shape),
        (
            "3k3/7/7/7/7/3K3 w",
            "this board has 7 ranks, but the position has 6",
        ),
        (
            "3k2/7/7/7/7/7/3K3 w",
            "rank 7 of the position has only 6 of its 7 squares",
        ),
        (
            "3k3/7r/7/7/7/7/3K3 w",
            "rank 6 of the position has more than 7 squares",
        ),
        (
            "3k3/7/99999999999/7/7/7/3K3 w",
            "rank 5 of the position has more than 7 squares",
        ),
        (
            "3k3/7/7/07/7/7/3K3 w",
            "rank 4 of the position has a number that starts with 0",
        ),
        (
            "3k3/7/7/7/7/7/3Kt2 w",
            "rank 1 of the position has 't', but this game's pieces are K, k, r, g, b, y, p",
        ),
        (
            "7/7/7/7/7/7/3K3 w",
            "the position needs exactly one king k, but has 0",
        ),
        (
            "3k3/7/7/7/7/7/2KK3 w",
            "the position needs exactly one king K, but has 2",
        ),
        (
            "3k3/7/ggggggg/7/7/7/3K3 w",
            "the position has 7 green pawns, but the box holds only 6 of each colour",
        ),
    ];
    let brandubh = [
        (
            "7/7/7/7/7/7/3t3 w",
            "the position needs exactly one king K, but has 0",
        ),
        (
            "7/1K5/7/3T3/7/7/3t3 w",
            "the position has a soldier on d4, where only the king may stand",
        ),
        (
            "7/1K5/7/7/7/7/t6 w",
            "the position has a soldier on a1, where only the king may stand",
        ),
    ];
    for (variant, cases) in [
        (Variant::Encircle, &encircle[..]),
        (Variant::Brandubh, &brandubh),
    ] {
        for (position, reason) in cases {
            let refusal = Board::from_position(variant.into(), position).unwrap_err();
            assert_eq!(refusal.to_string(), *reason, "{position}");
        }
    }
}
