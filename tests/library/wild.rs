//! Each kind of file that people write without following a named kind, and `--legend`.

use maze_escape::format::{self, Format, Options, Role, WallDigit};
use maze_escape::maze::{Cell, limits};
use maze_escape::solve::Solver;

/// The answers and then the notes, or the error.
fn outcome(text: &str, options: &Options) -> String {
    match format::read_all(text.as_bytes(), options) {
        Ok(all) => {
            let answers: Vec<_> =
                all.iter().map(|it| Solver::new(&it.maze).answer().to_string()).collect();
            let notes = all.iter().flat_map(|it| &it.notes).map(|note| format!("\n{note}"));
            answers.join(" ") + &notes.collect::<String>()
        }
        Err(error) => error.to_string(),
    }
}

fn legend(text: &str) -> Options {
    let roles = if text.is_empty() { Vec::new() } else { Role::parse_legend(text).unwrap() };
    roles
        .iter()
        .fold(Options::default(), |options, (symbol, role)| options.with_role(symbol, *role))
}

/// Each case is a text with ` / ` for its line ends, the options, and the answers.
#[track_caller]
fn have_answers(cases: impl IntoIterator<Item = (&'static str, Options, &'static str)>) {
    let fault = |(text, options, answers): (&str, Options, &str)| {
        let found = outcome(&text.replace(" / ", "\n"), &options);
        (found.lines().next() != Some(answers)).then(|| format!("{text}: {found}"))
    };
    assert_eq!(cases.into_iter().filter_map(fault).collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn what_stands_round_a_grid_is_set_aside() {
    let cases = [
        ("+----+ / |S#  | / | # #| / |   E| / +----+", "5"),
        ("┌────┐ / │S*..│ / │.*.*│ / │...E│ / └────┘", "5"),
        ("+---+---+ / | 1 | 0 | / +---+---+ / | 1 | 1 | / +---+---+", "3"),
        (",0,1,2,3 / 0,1,0,1,1 / 1,1,0,1,0 / 2,1,1,1,0 / 3,0,0,1,1", "7"),
        ("\tA\tB\tC / 1\t1\t0\t1 / 2\t1\t0\t1 / 3\t1\t1\t1", "5"),
        (",0.0,1.0,2.0,3.0,4.0 /  / 0.0,1E+00,1,1,1,1 / 1.0,0,0,0,0,1 / 2.0,1,1,1,1,1", "7"),
        ("  01234 / 0 ##### / 1 #S#E# / 2 #   # / 3 #####", "4"),
        ("1 / 211 / 003 / 2 / 201 / 113 / 3 / 200 / 113", "3 -1 3"),
        ("#1 / S.# / #.E / #2 / S#. / #.E", "3 -1"),
        ("3 / 101 / 111 / 001 / 3 / 110 / 010 / 011", "5 5"),
        ("{{1 /* in */, 1, 0}, {0, 1, 1}}", "4"),
        ("[[#, S, #], [#, ., #], [#, ., E]]", "3"),
        ("# # # # # / # S   # # / # #   E # / # # # # #", "3"),
        ("* S   / ****  / * F  ", "6"),
        ("00000 / 01220 / 02020 / 02320 / 00000", "3"),
        ("...... / .S . . / .    . / .. .E. / ......", "5"),
        ("||||| / |P|K| / |...| / |||||", "4"),
        ("P1111 / 11011 / 11111 / 11011 / 1111K", "8"),
        ("10111 / 11101 / Maze 2 / 11111 / 00001", "8 6"),
        ("1,1,1,1 / ,,,1 / 1,1,, / 1,1,1,1", "4"),
        ("*P*** / *  K* / ***** /  / *P*** / * *K* / *****", "3 -1"),
        ("┌───┬─┐ / ├─╴ ╵ │ / └─────┘", "3"),
        ("╷ ╶───┐ / │ ┌─╴ │ / └─┘ ╶─┘", "4"),
        ("⬛\u{FE0F}🐭⬛\u{FE0F} / ⬛\u{FE0F}⬜\u{FE0F}⬛\u{FE0F} / ⬛\u{FE0F}🧀⬛\u{FE0F}", "2"),
    ];
    have_answers(cases.map(|(text, answers)| (text, Options::default(), answers)));
    let second = Options::default().pick(1);
    have_answers([("1 / 211 / 003 / 2 / 201 / 113", second, "-1")]);
    let cases: String = (1..=12).map(|case| format!("{case}\n101\n111\n")).collect();
    assert_eq!(
        outcome(&cases, &Options::default()).lines().next(),
        Some(["4"; 12].join(" ").as_str())
    );
}

#[test]
fn ends_that_are_written_beside_the_grid_are_used() {
    let cases = [
        (r#"{"grid": [[0,1,0],[0,1,0],[0,0,0]], "start": [0,0], "end": [0,2]}"#, "7"),
        (r#"{"start": {"x": 2, "y": 0}, "goal": {"x": 2, "y": 1}, "map": [[1,0,1],[1,1,1]]}"#, "2"),
        (r#"{"grid": [[1,1,1],[1,0,1]], "goal": [0,2], "path": [[0,0],[0,1],[0,2]]}"#, "3"),
        (r#"{"grid": [[1,1,1],[1,0,1]], "start": [1.0, 0.0], "end": ["1", "2"]}"#, "5"),
        (
            r#"{"grid": [[1,1,1],[1,0,1]], "start": "(1, 0)", "end": {"row": 1, "col": 2, "dir": "N"}}"#,
            "5",
        ),
        ("maze = [[1,1,1],[1,0,1]] / start, end = (1, 0), (1, 2)", "5"),
        ("int[][] m = {{1,1,1},{1,0,1}}; int startRow = 1, startCol = 0;", "5"),
        ("grid: /   - [1, 1, 1] /   - [1, 0, 1] / start: [1, 0] / exit: [1, 2]", "5"),
        ("Start: (1, 0) / Goal: (1, 2) / 111 / 101", "5"),
        ("2 3 / 1 1 1 / 1 0 1 / 1 0 / 1 2", "5"),
        ("4 5 / 1 1 / 1 3 / 11111 / 10101 / 10001 / 11111", "5"),
        ("3 3 / 1 1 / 3 3 / 101 / 111 / 001", "5"),
        (r#"{"maps": ["SOO", "OOE"], "start": [1, 1]}"#, "3"),
        ("start = end = (0, 0) / print(solution([[1,1],[0,1]]))", "3"),
    ];
    have_answers(cases.map(|(text, answers)| (text, Options::default(), answers)));
}

#[test]
fn a_legend_settles_anything() {
    let cases = [
        ("0000 / 0210 / 0130 / 0000", "wall=0", "2"),
        ("11111 / 10101 / 10001 / 11111", "wall=1", "4"),
        ("qaz / aaa", "start=q,exit=z,floor=a", "2"),
        ("S?E / OOO", "wall=?", "4"),
        ("S?E / XXX", "floor=?", "2"),
        ("#S#E# / #.T.# / #T.T# / #####", "floor=T", "4"),
        ("#S#E# / #...# / ##K## / #####", "lever=K", "6"),
        ("kS D E", "key=k,door=D,floor=space,start=S,exit=E", "6"),
        ("S,5,E / 1,3,1 / #,#,#", "cost=5,cost=3,floor=1", "6"),
        ("[[True, False], [True, True]]", "floor=true", "3"),
        ("S.E / ..K", "exit=K", "3"),
        ("+--+--+--+ / |p  c |g | / +--+  +  + / |e       | / +--+--+--+", "start=p,exit=g", "4"),
    ];
    have_answers(cases.map(|(text, roles, answers)| (text, legend(roles), answers)));
    have_answers([("0000 / 0210 / 0130 / 0000", Options::default().wall(WallDigit::Zero), "2")]);
    for bad in ["wall", "wall=", "roof=X", "wall=X,floor=X", "cost=X"] {
        assert_eq!(Role::parse_legend(bad), None, "{bad}");
    }
}

#[test]
fn a_refusal_quotes_the_file_and_says_what_would_open_it() {
    let dots = format!("%P{}%", ".".repeat(17));
    let rooms = r#"[[{"top": true, "left": true}, {"top": true, "left": false}]]"#;
    let sides = "[[1,0,0,1],[1,1,1,0],[1,1,0,1]], [[0,1,1,1],[1,0,0,1],[0,1,0,0]], [[1,0,1,1],[0,0,1,0],[0,1,1,0]]";
    for (text, roles, expected) in [
        (
            "SOX\nO?E",
            "",
            "'X' wall, 'O' floor, 'S' start, 'E' exit; correct it, or give it a role, as in --legend \"floor=?\"",
        ),
        ("1, 0, 1\n1, NaN, 1\n1, 1, 1", "", "2 | 1, NaN, 1\n          ^"),
        ("qqqqq\nPjjjK\njqjqj", "", "--legend wall=q or --legend wall=j"),
        ("SOE", "wall=1", "names '1', but the maze has no such symbol"),
        ("3 4 2 3 3 1 5", "wall=X", "names 'X'"),
        ("5 8 2 9\n3 1 7 7\n4 6 0 2\n9 3 5 8", "", "--format costs"),
        ("1111\n1001\n1?11\n1111", "", "'?' is not a maze symbol"),
        ("1011\n1011\n1111  <- out", "", "row 3"),
        ("1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1\n2 3", "", "the ends as (1, 1), (2, 3)"),
        ("111\n101\nstart: 2,1", "", "move it above the rows"),
        (" S    \n ***  \n * *  \n F   *", "", "--legend floor=space"),
        (r#"[["n/a",1,1],[1,0,1],[1,1,1],[0,0,1]]"#, "", "row 1, column 1: 'n/a'"),
        (&dots, "", "17 dots"),
        (rooms, "", "no maze"),
        (&format!("[{sides}]"), "", "no maze"),
    ] {
        let found = outcome(text, &legend(roles));
        assert!(found.contains(expected), "{text}: {found}");
    }
}

#[test]
fn seven_rows_of_digits_are_a_grid_however_they_are_spaced() {
    for between in ["\n", "\n\n", "\r\n \r\n"] {
        let answer = |lines: &str| outcome(&lines.replace(' ', between), &Options::default());
        assert_eq!(answer("201 101 101 101 101 101 103").lines().next(), Some("8"));
        assert_eq!(answer("211 101 101 101 101 101 113").lines().next(), Some("-1"));
        assert_eq!(answer("2 2 1 1 2 2 2"), "dr");
    }
}

#[test]
fn weak_evidence_for_the_wall_is_refused_and_a_legend_settles_it() {
    // Each text, and its answer with each rival as the wall.
    for (text, rivals) in [
        ("P*... / ****. / ...** / ...*K", [("*", "-1"), (".", "7")]),
        ("P1000 / 11110 / 00011 / 0001K", [("1", "-1"), ("0", "7")]),
        ("Pqj / qqq / jqK", [("q", "-1"), ("j", "4")]),
        ("******* / *P*.*K* / *******", [("*", "-1"), (".", "6")]),
        ("000000 / 0P11K0 / 000000", [("1", "5"), ("0", "3")]),
        ("00000 / 00100 / 0P1K0 / 00100 / 00000", [("1", "6"), ("0", "2")]),
    ] {
        let refusal = outcome(&text.replace(" / ", "\n"), &Options::default());
        for (wall, answer) in rivals {
            assert!(refusal.contains(&format!("wall={wall}")), "{text}: {refusal}");
            have_answers([(text, Options::default().with_role(wall, Role::Wall), answer)]);
        }
    }
}

#[test]
fn the_note_says_how_the_grid_was_read() {
    let found = outcome("HH.H\nH..H\nH.HH", &Options::default());
    assert!(found.starts_with("3\nread as a 3x4 grid: 'H' wall, '.' floor"), "{found}");
    assert!(found.contains("from (1, 3) to (3, 2)"), "{found}");
    let many = outcome(&"run([\"SE\"]);\n".repeat(30), &Options::default());
    assert_eq!(
        many.lines().skip(1).collect::<Vec<_>>(),
        ["read the array at line 1 and 29 more, and passed over the text around"]
    );
}

#[test]
fn the_symbols_are_listed_even_when_the_grid_is_refused() {
    let listed = |text: &str, options: &Options| {
        let symbols = format::symbols(text.as_bytes(), options).into_iter();
        let entry = |it: format::SymbolCount| {
            format!("{} {} {}", it.symbol, it.count, it.role.map_or("?", Role::name))
        };
        symbols.map(entry).collect::<Vec<_>>().join(", ")
    };
    let (plain, rivals) = (Options::default(), "qqqqq\nPjjjK\njqjqj");
    assert_eq!(listed(rivals, &plain), "q 7 ?, j 6 ?, P 1 start, K 1 exit");
    let clicked = plain.clone().with_role("j", Role::Floor).with_role("j", Role::Wall);
    assert_eq!(listed(rivals, &clicked), "q 7 floor, j 6 wall, P 1 start, K 1 exit");
    assert_eq!(listed("SOO\nO?E", &plain), "O 3 floor, S 1 start, ? 1 ?, E 1 exit");
    assert_eq!(listed("[\"SE\"] [[1,1],[0,1]]", &plain.clone().pick(1)), "1 3 floor, 0 1 wall");
    for text in ["+-+-+\n|S E|\n+-+-+", "3 4 2 3 3 1 5", "Dear teacher"] {
        assert_eq!(listed(text, &plain), "");
    }
}

#[test]
fn each_judges_input_has_the_judges_answer() {
    let named = |number| Options::default().format(Format::from_name(number).unwrap());
    let plain = Options::default;
    have_answers([
        ("2 3 / 101 / 111", named("2178"), "4"),
        ("1 2 / 01", named("1194"), "1"),
        ("3 1 / 1 / 0 / 1", named("1194"), "1"),
        ("3 4 / 0100 / 1101 / 0000", named("2206"), "6"),
        ("3 3 / 011 / 111 / 110", named("2206"), "-1"),
        ("1 1 / 0", named("2206"), "1"),
        ("4 2 / 0110 / 1110", named("1261"), "2"),
        ("1 3 / 0 / 1 / 0", named("baekjoon-1261"), "1"),
        ("2 2 / 01 / 10", named("1261"), "1"),
        ("1 4 / a0A1", named("1194"), "4"),
        ("2 / 4 2 / 3 1 / 3 / 1 1 1 / 9 9 1 / 9 9 0 / 2 / 0 1 / 1 0 / 0", plain(), "7 4 1"),
        ("2 / 4 2 / 3 1", named("4485"), "7"),
        (r#"["R..D", "....", "D.G."]"#, plain(), "2"),
        (r#"["R.G."]"#, named("169199"), "-1"),
        ("R..D / .... / D.G.", plain(), "2"),
    ]);
    let found = outcome("3 3\n011\n111\n110", &plain());
    assert!(
        found.starts_with("-1\n") && found.contains("--format 2206 or --format 1261"),
        "{found}"
    );
}

#[test]
fn the_most_mazes_fit_in_one_text() {
    let maze = format!("SO\n{}OE\n\n", "OX\n".repeat(26));
    let last = Options::default().pick(limits::MAZES - 1);
    let reading = format::read(maze.repeat(limits::MAZES).as_bytes(), &last).unwrap();
    assert_eq!(reading.maze.exits(), [Cell::new(27, 1)]);
    let refusal = outcome(&format!("SE{}", "\n".repeat(1_000_001)), &Options::default());
    assert!(refusal.contains("too many lines: the limit is 1,000,000"), "{refusal}");
}

#[test]
fn a_stray_byte_or_another_code_page_leaves_the_maze_alone() {
    let korean = encoding_rs::EUC_KR.encode("■□■\n■□■\n■□■").0;
    for bytes in [
        b"caf\xE9 maze\n#.#\n#.#\n#.#",
        &korean[..],
        b"\xEB\xAF\xB8\xEB\xA1\x9C \xFF\n#.#\n#.#\n#.#",
    ] {
        let maze = format::read(bytes, &Options::default()).unwrap().maze;
        assert_eq!(Solver::new(&maze).answer().to_string(), "2");
    }
}
