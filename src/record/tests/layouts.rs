use super::*;

/// `MOVES`, with each turn laid out as `pattern`: `<N>` is its number, `<B>` and `<W>` its moves.
fn laid_out(pattern: &str) -> String {
    turns(|n, black, white| {
        let pattern = pattern.replace("<N>", &n.to_string());
        pattern.replace("<B>", black).replace("<W>", white)
    })
}

#[test]
fn move_numbers_come_in_any_usual_form() {
    let numbers = [
        "<N>. ",
        "<N>.",
        "<N>) ",
        "<N>)",
        "<N>: ",
        "<N> ",
        "<N>",
        "<N> . ",
        "<N>.) ",
        "<N> - ",
        "<N>- ",
        "(<N>) ",
        "[<N>] ",
        "#<N> ",
        "0<N>. ",
        "Move <N>: ",
        "Turn <N>. ",
        "**<N>.** ",
        "<N>\\. ",
        "",
    ];
    for number in numbers {
        for end in ["\n", " ", ", ", "; ", "\n\n"] {
            assert_is_the_game(&laid_out(&format!("{number}<B> <W>{end}")));
        }
    }
}

#[test]
fn numbers_may_count_plies_or_begin_with_white() {
    for first in [0, 1] {
        let plies = (first..)
            .zip(MOVES)
            .map(|(n, text)| format!("{n}. {text}\n"));
        assert_is_the_game(&plies.collect::<String>());
    }
    assert_is_the_game(&turns(|n, black, white| {
        format!("{n}... {black} {}. {white} ", n + 1)
    }));
    for pattern in [
        "<N>. <B> <N>... <W> ",
        "<N>. <B>\n<N>. … <W>\n",
        "<N>a. <B>\n<N>b. <W>\n",
    ] {
        assert_is_the_game(&laid_out(pattern));
    }
}

#[test]
fn tables_and_lists_are_read() {
    let tables = [
        ("", "<B>\n<W>\n"),
        ("", "<B>,<W>,"),
        ("", "<B>;<W>;"),
        ("", "<B>/<W> "),
        ("", "<B> - <W>\n"),
        ("", "• <B>\n- <W>\n"),
        ("No.\tBlack\tWhite\n", "<N>.\t<B>\t<W>\n"),
        (
            "sep=;\nMove;Attackers;Defenders;Remarks\n",
            "<N>;<B>;<W>;checked;\n",
        ),
        ("\"#\",\"Black\",\"White\"\n", "\"<N>\",\"<B>\",\"<W>\"\n"),
        (
            "| # | Black | White |\n|---|---|---|\n",
            "| <N> | `<B>` | `<W>` |\n",
        ),
        ("Turn,Black,Time,White,Time\n", "<N>,<B>,0:12,<W>,7\n"),
        ("", "<N>. Dan7 <B> 1m12s <W> 5s\n"),
        ("", "#N/A,<B>,<W>\n"),
        ("Turn,Move,Side\n", "<N>,<B>,Black\n<N>,<W>,White\n"),
        ("", "<N>. Black <B> White <W>\n"),
        ("", "Move <N> - <B> <W>\n"),
        ("", "Black: <B>\nWhite: <W>\n"),
        ("", "<N>. Raven: <B>, Heron: <W>\n"),
        ("", "<N>.\n<B>\n<W>\n"),
        (
            "<h1>A game</h1><table>",
            "<tr><td><N>.</td><td><b><B></b></td><td><W></td></tr>",
        ),
        ("[quote=Raven][code]\n", "[b]<N>.[/b] <B> <W><br>"),
        (
            "On 9 March 2024 at 10:01, Raven wrote:\n",
            "> > <N>. <B> <W>\n",
        ),
        ("```text\n", "\x1b[32m<B>\x1b[0m <W>\n"),
        ("[", "\"<B>\", \"<W>\", "),
    ];
    for (head, row) in tables {
        assert_is_the_game(&format!("{head}{}", laid_out(row)));
    }
}

#[test]
fn comments_and_variations_are_skipped() {
    let asides = [
        "{better is a4-a2}",
        "{a smile :) and [a bracket}",
        "{[%clk 0:04:58]}",
        "(2. a4-a2 (2. a4-b4 {not ) this} f8-f9) 2... f8-f9 1-0)",
        "\n[Perhaps a4-a2,\nor a4-a3.|Note: 3. is next]",
        "\n[White: the better side|]",
        "\n1b.1.1a. ..... f8-f9\n[White wins|]\n",
        "; better is a4-a2\n",
        "\n% a4-a2\n",
        "\n# a4-a2 was possible\n",
        "// compare a4-a2\n",
        "\nA quiet move :( that leaves k11 and a1 open. White wins a piece.\n",
        "with an eye on k11",
        "\nDraw offered.\n",
        "\nPage 1/2\n",
        "(a quiet move :)",
    ];
    for aside in asides {
        assert_is_the_game(&numbered().replace("d6-d4", &format!("d6-d4 {aside}")));
    }
    let pgn = format!(
        "[Event \"?\"]\n{}",
        numbered().replace('\n', " ; or else a4-a2\n")
    );
    assert_is_the_game(&pgn);
    assert_is_the_game(&format!(
        "[Event \"?\"]\n{} ; j2-j1 is next",
        MOVES.join(" ")
    ));
    assert_is_the_game(&format!("[Event \"?\"]\n{}", MOVES.join("; ")));
}

#[test]
fn titles_and_signatures_are_not_moves() {
    let titles = [
        "Copenhagen Hnefatafl 11x11",
        "World championship 2023-2024, round 3.",
        "2024-01-01 10:01",
        "2024-01-01T10:01:00Z",
        "1.3.2024",
        "9. March 2024",
        "Game 17:",
        "I like Fetlar",
        "Copenhagen (10 min)",
        "Group B2, board 1",
        "K9 vs R2D2",
        "How I won the cup, and drew 2-2",
        "Raven leads the match 1-0",
        "https://example.org/games?id=a1-b2",
        "From: raven@example.org\nSubject: Re: our game\nDate: Sat, 9 Mar 2024",
        "1. Raven\n2. Heron",
        "=========\n---",
        "Rated 1650 - 1702 (online)",
    ];
    for title in titles {
        assert_is_the_game(&format!("{title}\n{}", numbered()));
        assert_is_the_game(&format!("{title}\n{}", MOVES.join(" ")));
    }
    for lead in ["7,", "3 March: ", "12. Club evening: "] {
        assert_is_the_game(&format!("{lead}{}", MOVES.join(" ")));
    }
    for signature in [
        "Black\tWhite",
        "Captures: 0-1",
        "---\nSent from my phone",
        "Total,5,5",
        "White: Heron",
        "To be continued :(",
    ] {
        assert_is_the_game(&format!("{}\n{signature}", numbered()));
    }
}

#[test]
fn the_players_are_found_in_tags_lines_and_titles() {
    let heads = [
        "[White \"Heron\"][Black \"Raven\"]",
        "[white “Heron”]\n[ BLACK 'Raven' ]",
        "[attackers:Raven]\n[defenders: Heron ]",
        "Black: Raven\nWhite: Heron",
        "**Attackers:** Raven, **Defenders:** Heron",
        "Raven (black) vs. Heron (White)",
        "Attackers (black): Raven\nWhite player: Heron",
    ];
    for head in heads {
        let names = copenhagen(&format!("{head}\n{}", numbered()))
            .unwrap()
            .names;
        assert_eq!(names.white.as_deref(), Some("Heron"), "{head}");
        assert_eq!(names.black.as_deref(), Some("Raven"), "{head}");
    }
}

#[test]
fn a_name_may_begin_like_a_square() {
    for name in ["R2D2", "C3PO", "T800", "b52"] {
        let record = copenhagen(&format!("White: {name}\nBlack: Raven\n{}", numbered()));
        assert_eq!(record.unwrap().names.white.as_deref(), Some(name));
    }
    let square = copenhagen(&format!("White: K9\nBlack: Raven\n{}", numbered()));
    assert_refused(square, Some(0), &["K9`", "half a move"]);
}

#[test]
fn a_name_is_trimmed_cleaned_and_cut() {
    let text = format!(
        "[White \" a\tb{} \"]\n[Black \"?\"]\ne1-e4",
        "é".repeat(100)
    );
    let names = copenhagen(&text).unwrap().names;
    assert_eq!(names.white.unwrap(), format!("a b{}", "é".repeat(61)));
    assert_eq!(names.black, None);
}

#[test]
fn a_date_is_kept_only_if_it_has_one_meaning() {
    let date = |text| copenhagen(&format!("Date: {text}\ne1-e4")).unwrap().date;
    for text in ["2024.03.09", "2024-03-09", "9 March 2024", "Mar 9, 2024"] {
        assert_eq!(date(text), Some(jiff::civil::date(2024, 3, 9)), "{text}");
    }
    for text in ["03/09/2024", "03.09.24", "2024.??.??", "2024.02.30"] {
        assert_eq!(date(text), None, "{text}");
    }
}
