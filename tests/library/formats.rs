//! Reading and writing.

use maze_escape::format::{self, Options, WallDigit, parse};
use maze_escape::maze::{Cell, Draft, Size, Unit, limits};
use maze_escape::solve::Solver;
use proptest::prelude::*;

use crate::mazes::{letters, seeded};

/// The answer and the notes.
fn read(text: &str, options: &Options) -> (String, String) {
    let reading = format::read(text.as_bytes(), options).unwrap();
    let notes: Vec<_> = reading.notes.iter().map(ToString::to_string).collect();
    (Solver::new(&reading.maze).answer().to_string(), notes.join("\n"))
}

fn refusal(text: &str) -> String {
    parse(text).unwrap_err().to_string()
}

#[test]
fn other_spellings_read_as_the_plain_one() {
    let same = |plain: &str, others: &[&str]| {
        for other in others {
            assert_eq!(parse(other), parse(plain), "{other:?}");
        }
    };
    same(
        "SOL\nXXE",
        &[
            "sol\r\nxxe\r\n",
            "\n\n  SOL \t\r  XXE\r\r",
            "S O L\nX X E",
            "\"S\";\"O\";\"L\"\n\"X\";\"X\";\"E\"\n;;",
            "2 3\nSOL\nXXE",
            "```\nSOL\nXXE\n```",
            "ＳＯＬ\nＸＸＥ",
            "[\n  \"SOL\",\n  \"XXE\",\n]",
            "{“SOL”, “XXE”};",
            "[['S','O','L'],['X','X','E']]",
        ],
    );
    same(
        "[[1,0,1],[1,1,1]]",
        &[
            "101\n111",
            "1,0,1\n1,1,1",
            "2 3\n1 0 1\n1 1 1",
            r#"["101","111"]"#,
            "```json\n[[1.0, 0.0, 1.0], [1, 1, 1]]\n```\n",
            "1.000e+00 0.000e+00 1.000e+00\n1 1 1",
        ],
    );
    same("3 4 2 3 3 1 5", &["[3, 4, 2, 3, 3, 1, 5]", "3\t4\t2\t3\t3\t1\t5\n", "3 4\n2 3\n3 1\n5"]);
    same("[[1,1,0,1,1,1,1]]", &["1 1 0 1 1 1 1"]);
    assert_eq!(parse("10 10 1 1 10 10 100").unwrap().exact_moves(), Some(100));
}

#[test]
fn every_encoding_gives_the_same_maze() {
    let text = "title: 미로 탈출\r\nSOL\r\nXXE\r\n";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{FEFF}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        encoding_rs::EUC_KR.encode(text).0.into_owned(),
    ] {
        let maze = format::read(&bytes, &Options::default()).unwrap().maze;
        assert_eq!((maze.title(), &maze), (Some("미로 탈출"), &parse(text).unwrap()));
    }
}

#[test]
fn a_guess_is_always_noted() {
    let plain = Options::default();
    for (text, answer, note) in [
        ("01\n00", "3", "--wall 0"),
        ("[[0,1],[0,0]]", "-1", "--wall 1"),
        ("S0E", "2", "digit 0"),
        ("move: 4\nSOE", "2", "line 1 (\"move: 4\")"),
        ("101\n101\n101", "-1", "--wall 1"),
        ("11111\n10001\n10101\n10001\n11111", "9", "--wall 1"),
        ("0000\n0210\n0130\n0000", "6", "--wall 0"),
        ("[[1,0,1],[1,0,1],[1,0,1]]", "-1", "--wall 1"),
        ("#.#\n#.#\n#.#", "2", "from (1, 2) to (3, 2)"),
        ("%%%\nP .", "2", "read as \"pacman\""),
        ("x = [\"SOE\"];", "2", "array at line 1"),
        ("11\n11\n\n11", "4", "blank lines"),
    ] {
        let (found, notes) = read(text, &plain);
        assert!(found == answer && notes.contains(note), "{text}: {found}, {notes}");
    }
    assert_eq!(read("[[0,1],[0,0]]", &plain.wall(WallDigit::One)), ("3".into(), String::new()));
}

#[test]
fn options_replace_or_supply_the_ends() {
    let ends = Options::default().start(Cell::new(0, 1)).exit(Cell::new(0, 3));
    assert_eq!(read("SOOOE", &ends).0, "2");
    assert_eq!(read("OOOOO", &ends).0, "2");
    assert_eq!(read("OLOOO", &ends).0, "2");
    assert_eq!(read("11111", &ends.clone().exact_moves(4)).0, "lrrr");
    let error = format::read(b"SXOOE", &ends).unwrap_err();
    assert_eq!(error.to_string(), "the start (1, 2) is a wall");
}

#[test]
fn a_bad_maze_names_the_cause_and_the_place() {
    for (text, expected) in [
        (" \n", "empty"),
        ("[]", "empty"),
        ("SOO\nOO\nOOE", "row 2, column 3: the rows differ in length: this one has 2 where 3"),
        ("SO\nOOO\nOOE", "row 1, column 3: the rows differ"),
        ("SOO\nOSE", "row 2, column 2: a second start; the first is at (1, 1)"),
        ("SO OO\nOO OE", "row 1, column 3: ' ' is not a maze symbol"),
        ("[[1,1],[1,2]]", "row 2, column 2: '2' is not a maze symbol"),
        ("[[1,1],\n [11]]", "line 2, column 3: a cell must be a single"),
        ("[\"SO,\"OE\"]", "line 1, column 2: this quotation mark is never closed"),
        ("[\"SOE\"", "line 1, column 7: the text ends"),
        ("[\"SOE\"]\n[\"SE\"]", "holds 2 mazes; choose one with --pick"),
        ("[\"SOE\"]\n[\"SO\",\"E\"]", "row 2, column 2: in maze 2, the rows differ"),
        ("[[1,1],[1,one],[1,1]]", "line 1, column 11: a cell must be"),
        ("3 3\n111\n111", "the size line says 3 3, but the rows make 2x3"),
        ("#####\n#S.E#\n#.?.#\n#####", "row 3, column 3: '?'"),
        ("#####\n#S.E\n#####", "row 2, column 5: the rows differ"),
        ("SO?O\nXXXO\nEOOO", "row 1, column 3: '?'"),
        ("NaN,1,1\n1,0,1\n1,1,1", "row 1, column 1: 'NaN'"),
        ("1,1,1\n1,,1\n1,1,1", "row 2, column 2: ' '"),
        ("+--+--+--+\n|   |    |\n+--+--+--+", "line 2, column 5: this wall"),
        ("+--+--+\n|     |\n+--+  +\n|     |", "line 4, column 1: this wall"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "the size line says 3 2"),
        ("Dear teacher,\nI forgot the maze.", "no maze was found"),
        ("class A {\n  void run() {\n    for (;;) {\n    }\n  }\n}\n", "no maze was found"),
        ("OOE", "no start"),
        ("SOO", "no exit"),
        ("3 4 2 3 3 1", "but found 6"),
        ("3 4 0 3 3 1 5", "the start (0, 3) is outside the 3x4 grid"),
        ("3 4 2 3 3 5 5", "the exit (3, 5) is outside the 3x4 grid"),
        ("3 4 2 3 3 1 -5", "0 or more"),
        ("title: a\nmoves: many\nSE", "line 2, column 8: the number of moves"),
        ("moves: 1\nmoves: 3\nSE", "given twice"),
        ("PK\u{3}\u{4}\u{14}\0\0\u{8}\u{8}ab", "neither text nor"),
    ] {
        assert!(refusal(text).contains(expected), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn scenarios_give_their_ends_with_the_column_first() {
    let size = Size::new(2, 3).unwrap();
    let read = |text: &str| format::scenarios(text.as_bytes(), size).map_err(|it| it.to_string());
    let ends = read("version 1\r\n0\tmy map.map\t3\t2\t2\t0\t0\t1\t2.41\r\n\r\n").unwrap();
    assert_eq!(ends, [(Cell::new(0, 2), Cell::new(1, 0))]);
    assert!(
        read("version 1\n0 m 2 3 0 0 1 1 2")
            .unwrap_err()
            .starts_with("line 2, column 1: this scenario is for another")
    );
    assert!(read("0 m 3 2 0 0 1").unwrap_err().contains("not a scenario"));
}

#[test]
fn the_excerpt_points_at_the_fault_and_holds_no_control_codes() {
    assert!(refusal("SOOO\nO\u{1b}OE").ends_with("\n   2 | O?OE\n        ^"));
    assert_eq!(parse("SOOO\nO?OE").unwrap_err().cell(), Some(Cell::new(1, 1)));
}

#[test]
fn every_limit_is_refused_by_name() {
    let wide_with_levers = format!("SLLLLLLLLLLLLLLLLE{}", "O".repeat(2031));
    for (text, limit) in [
        ("16385 1 1 1 2 1 1".to_owned(), "16,384 cells a side"),
        (format!("S{}E", "O".repeat(16_383)), "16,384 cells a side"),
        (format!("[{}]", "[1],".repeat(16_385)), "16,384 cells a side"),
        ("4097 4098 1 1 2 1 1".to_owned(), "16,785,409 cells"),
        ("2 2 1 1 2 1 10000001".to_owned(), "10,000,000 moves"),
        (format!("2 2 1 1 2 1 {}", "9".repeat(40)), "10,000,000 moves"),
        (format!("S{}E", "L".repeat(17)), "16 levers"),
        (wide_with_levers, "134,217,728"),
        ("[\"SE\"]\n".repeat(10_001), "10,000"),
        ("4097 4097 1 1 2 2 2\n".repeat(2), "16,785,409 cells"),
        (" ".repeat(limits::FILE_BYTES + 1), "64 MiB"),
    ] {
        assert!(refusal(&text).contains(&format!("limit is {limit}")), "{}", refusal(&text));
    }
    assert!(parse(&format!("S{}E", "O".repeat(16_382))).is_ok());
    assert!(parse(&format!("S{}E", "L".repeat(16))).is_ok());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_judges_array_reads_as_its_rows(letters in letters(6, 2, 2)) {
        prop_assert_eq!(parse(&serde_json::to_string(&letters.rows())?)?, letters.maze(None));
    }

    #[test]
    fn whatever_is_written_reads_back_the_same(
        cells in prop::collection::vec((0..3_u32, 0..4_u32), 8),
        k in prop::option::of(0..9_u64),
        unit in prop::sample::select(&[Unit::Moves, Unit::Cells][..]),
        title in "[a-c가:\n\r ]{0,8}",
    ) {
        let cells: Vec<_> = cells.into_iter().map(|(row, col)| Cell::new(row, col)).collect();
        let mut draft = Draft::new(Size::new(3, 4)?);
        draft.set_start(cells[0]);
        draft.add_exit(cells[1]);
        draft.add_exit(cells[2]);
        draft.add_lever(cells[3])?;
        cells[4..].iter().try_for_each(|&cell| draft.add_wall(cell))?;
        draft.set_exact_moves(k);
        draft.set_unit(unit);
        draft.set_title(&title);
        let maze = draft.build()?;
        prop_assert_eq!(parse(&format::write(&maze))?, maze);
    }

    #[test]
    fn any_text_gives_a_maze_or_a_message(text in r#"([SLEOX012 ,:"\[\]\n한#.@aA%■|_(=-]|moves: |exit: |\+--|\+\n|//){0,30}"#) {
        let said = match parse(&text) {
            Ok(maze) => format::write(&maze),
            Err(error) => error.to_string(),
        };
        prop_assert!(!said.is_empty() && !said.contains('$'), "{said}");
    }
}
