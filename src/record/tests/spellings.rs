use super::*;

#[test]
fn any_dash_or_none_joins_the_squares() {
    let links = [
        "-",
        "",
        " ",
        " - ",
        " -",
        "- ",
        "–",
        " — ",
        "−",
        "‑",
        "\u{AD}",
        "－",
        "--",
        "->",
        " → ",
        "=>",
        " to ",
        ":",
        "\u{A0}-\u{A0}",
        "\u{202F}–\u{2009}",
        "-\u{200B}",
        "-\n",
        "\n- ",
        "\t-\t",
        "\t",
        ",",
        "&ndash;",
        "&nbsp;-&nbsp;",
        "\\-",
    ];
    for link in links {
        assert_is_the_game(&numbered().replace('-', link));
        assert_is_the_game(&MOVES.join(" ").replace('-', link));
    }
}

#[test]
fn letter_case_spaces_and_full_width_letters_do_not_matter() {
    assert_is_the_game(&numbered().replace("d9-k9", "d 9 - k 9"));
    assert_is_the_game(&numbered().to_uppercase());
    assert_is_the_game(&numbered().replace("k4-k3", "ｋ４－Ｋ３"));
}

#[test]
fn k_is_the_king_only_before_a_whole_square() {
    for king in ["K", "k", "K ", "♔", "King "] {
        let text = numbered().replace("f6-", &format!("{king}f6-"));
        let text = text.replace("d9-", &format!("{king}d9-"));
        assert_is_the_game(&text);
        assert_is_the_game(&text.to_uppercase().replace('-', ""));
    }
    for last in ["Kk9-k11", "KK9K11", "kk9-Kk11--"] {
        let record = copenhagen(&format!("{}6. j2-j1 {last}", numbered())).unwrap();
        assert_eq!(moves(&record)[11], "k9-k11");
    }
}

#[test]
fn captures_and_marks_may_follow_a_move() {
    let suffixes = [
        "xe4",
        "XE4",
        "×e4",
        " x e4",
        " xe4",
        "xe4xe4",
        "xe4/e4",
        "x",
        " (xe4)",
        "(x e4)",
        ",xe4",
        "\txe4",
        " takes e4",
        " [xe4]",
        "\nxe4",
        " x\ne4",
        "xte4",
        "+",
        "++",
        "-",
        "--",
        "!",
        "?!",
        "!!",
        "#",
        "xe4+",
        "!xe4",
        " !?",
        " $14",
        "*",
        "'",
        " +-",
        ".",
    ];
    for suffix in suffixes {
        let spelled = format!("d6-d4{suffix}");
        assert_is_the_game(&numbered().replace("d6-d4", &spelled));
        assert_is_the_game(&MOVES.join(" ").replace("d6-d4", &spelled));
    }
    assert_is_the_game(&numbered().replace("d6-d4", "d6xd4"));
    assert_is_the_game(
        &MOVES
            .join(" ")
            .replace("d6-d4", "d6 d4 x e4")
            .replace('-', " "),
    );
    assert_is_the_game(&numbered().replace("d6-d4", "d6d4xe4"));
}

#[test]
fn a_dash_after_a_move_is_a_mark_and_joins_nothing() {
    for link in ["-", " - ", " ", ""] {
        for capture in ["", "xe4", " x e4", "xe4/e4"] {
            let rest = MOVES[2..].join(" ").replace('-', link);
            assert_is_the_game(&format!("e1{link}e4-\nd6{link}d4{capture}- {rest}"));
        }
    }
}

#[test]
fn several_captures_are_listed_in_any_way_and_each_is_checked() {
    let start = "[Start \"11/11/11/11/11/5K5/11/11/1tT1Tt5/11/3t7 b\"]\n";
    for list in [
        "xc3xe3",
        "xe3/c3",
        "xc3,e3",
        " x c3, e3",
        "xc3 xe3",
        "xc3 & e3",
        " (xc3, e3)",
    ] {
        let record = copenhagen(&format!("{start}d1-d3{list} f6-f7")).unwrap();
        assert_eq!(moves(&record), ["d1-d3", "f6-f7"], "{list}");
        let wrong = copenhagen(&format!("{start}d1-d3{} f6-f7", list.replace("e3", "e4")));
        assert_refused(wrong, Some(0), &["does not capture e4"]);
    }
}

#[test]
fn the_kings_capture_may_be_written() {
    for capture in ["", "xc3", "xKc3++", "xK", "#"] {
        let text = format!("Brandubh\n7/7/7/7/1tK4/7/3t3 b\n1. d1-d3{capture}");
        let result = read(text.as_bytes(), None).unwrap().result.unwrap();
        assert_eq!(result.reason.unwrap(), "king_captured");
    }
}

#[test]
fn an_encircle_turn_has_as_many_spellings() {
    let clean = "1. d1-d2/r@d6 d7-c6/g@d1\n2. d2-e3/b@a1";
    let texts = [
        clean.to_uppercase(),
        clean.replace('/', " "),
        clean.replace('/', ", "),
        clean.replace('/', "\t"),
        clean.replace('/', "/\n"),
        clean
            .replace('/', " / ")
            .replace('@', " @ ")
            .replace('-', " – "),
        clean.replace(['/', '-'], ""),
        clean.replace('@', ""),
        clean
            .replace("r@", "red@")
            .replace("g@", "Green ")
            .replace("/b@", " blue "),
    ];
    for text in texts {
        let record = read(text.as_bytes(), Some(Variant::Encircle)).unwrap();
        assert_eq!(
            moves(&record),
            ["d1-d2/r@d6", "d7-c6/g@d1", "d2-e3/b@a1"],
            "{text}"
        );
    }
}

#[test]
fn an_encircle_escape_is_read() {
    let head = "Encircle 5x5\nOptions: {\"escape\": true}\n4k/5/2r2/gr3/Kb3 w\n";
    for escape in ["a1-b2>e1/g@a1", "A1 - B2 > E1 / G @ A1", "a1b2→e1 g@a1"] {
        let record = read(format!("{head}1. {escape}").as_bytes(), None).unwrap();
        assert_eq!(moves(&record), ["a1-b2>e1/g@a1"]);
    }
}

#[test]
fn every_usual_encoding_gives_the_same_record() {
    let text = format!(
        "[White \"Åse’s café\"]\n{}",
        numbered().replace('-', "\u{A0}–")
    );
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{FEFF}{text}");
    let files: [Vec<u8>; 7] = [
        marked.clone().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        [text.as_bytes(), b"A stray byte: caf\xE9"].concat(),
        encoding_rs::WINDOWS_1252.encode(&text).0.into(),
    ];
    for file in files {
        let record = read(&file, Some(Variant::Copenhagen)).unwrap();
        assert_eq!(moves(&record), MOVES);
        assert_eq!(record.names.white.unwrap(), "Åse’s café");
    }

    let unmarked: Vec<u8> = utf16(&text, u16::to_le_bytes);
    assert_refused(read(&unmarked, None), None, &["save it as UTF-8"]);
    let hints = Hints {
        variant: Some(Variant::Copenhagen),
        charset: Some(encoding_rs::UTF_16LE),
    };
    assert_eq!(moves(&read_one(&unmarked, hints).unwrap().record), MOVES);
}
