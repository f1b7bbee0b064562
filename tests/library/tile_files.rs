//! Tiles, costs and digs in files and codes.

use maze_escape::format::{self, Format, Options, OutputFormat, parse};
use maze_escape::maze::{Direction, Maze};
use maze_escape::solve::Solver;
use proptest::prelude::*;

use crate::mazes::seeded;
use crate::tile_mazes::{TileMaze, tile_mazes};

/// The answers with spaces between them, or the error.
fn answers(text: &str, options: &Options) -> String {
    match format::read_all(text.as_bytes(), options) {
        Ok(all) => {
            let answers = all.iter().map(|it| Solver::new(&it.maze).answer().to_string());
            answers.collect::<Vec<_>>().join(" ")
        }
        Err(error) => error.to_string(),
    }
}

fn named(format: Format) -> Options {
    Options::default().format(format)
}

fn code(maze: &Maze, walk: &[Direction]) -> String {
    OutputFormat::Code.write(maze, walk).unwrap().text.trim().to_owned()
}

#[test]
fn the_native_file_names_only_what_the_maze_needs() {
    for text in [
        "format: tiles\ndigs: 2\n@#>\n",
        "title: Thaw\nunit: cells\nformat: tiles\nstart: 1,1\nexit: 2,3\n~0%&\n=_9a\n",
    ] {
        assert_eq!(format::write(&parse(text).unwrap()), text);
    }
    assert_eq!(format::write(&parse("format: tiles\ndigs: 0\n@1#>").unwrap()), "SOXE\n");
}

#[test]
fn tiles_are_read_however_they_are_typed() {
    let expected = TileMaze::drawn("#%~> 1203 @.&=", 1).maze();
    for text in [
        "format: tiles\ndigs: 1\n#%~>\n1203\n@.&=",
        "\u{FEFF}DIGS : 1\r\nFormat:Tiles \r\n\r\n#%~>  \r\n1203\t\r\n@.&=\r\n\r\n",
        "My maze (2)\nformat: tiles\ndigs: 1\n# a comment\n  #%~>\n  1203\n  @.&=\nthe end",
        "format: tiles\ndigs: 1\n3 4\n# % ~ >\n1 2 0 3\n@ . & =",
        "format: tiles\ndigs: 1\n```\n#,%,~,>\n\n1,2,0,3\n\n@,.,&,=\n```",
        "format: tiles\ndigs: 1\nboard = [\"#%~>\", \"1203\", \"@.&=\"]",
    ] {
        assert_eq!(parse(text).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn a_row_of_tiles_is_never_taken_for_anything_else() {
    for (text, answer) in [
        ("start: 1,1\nexit: 3,1\n2\n5\n7", "12"),
        ("start: 1,1\nexit: 2,2\n22\n13", "4"),
        ("start: 1,1\nexit: 1,3\n1.0", "1"),
        ("> . @", "2"),
        ("@abc\n===>\n____", "4"),
        ("start: 1,1\nexit: 1,3\n~~~\nstart: 1,1\nexit: 1,2\n~~~", "1 -1"),
        ("@5>\n\n@6>", "6 7"),
    ] {
        assert_eq!(answers(text, &named(Format::Tiles)), answer, "{text}");
    }
}

#[test]
fn costs_are_read_in_every_spelling_of_a_grid() {
    for text in [
        "5 0 8\n7 1 2",
        "508\n712",
        "2 3\n508\n712",
        "3 2\n508\n712",
        "2 3\n5 0 8\n7 1 2\n3",
        "Costs (1)\n5.0,0.0,8.0\n7.0,1.0,2.0",
        "5\t0\t8\n\n7\t1\t2",
        "[[5,0,8],[7,1,2]]",
        "int[][] cave = {{5, 0, 8}, {7, 1, 2}};\nint[] dx = {0, 0, 1, -1};",
        "[\"508\", \"712\"]",
    ] {
        assert_eq!(answers(text, &named(Format::Costs)), "3", "{text}");
    }
    for (text, answer) in [
        ("4 2\n3 1", "3"),
        ("2 2\n4 2\n3 1", "3"),
        ("3 4 2 3 3 1 5", "18"),
        ("[3, 4, 2]", "6"),
        ("02\n13\n11", "3"),
        ("sep=,\n4,2,1\n3,1,0", "3"),
        ("7", "0"),
        ("exit: 1,2\n19\n11", "9"),
        ("unit: cells\n2\n4 2\n3 1\n3\n1 1 1\n9 9 1\n9 9 0\n0\n", "7 4"),
    ] {
        assert_eq!(answers(text, &named(Format::Costs)), answer, "{text}");
    }
}

#[test]
fn digs_apply_to_every_format_and_overrule_the_file() {
    let digs = |digs: u64| Options::default().digs(digs);
    let coded = code(&parse("SXXE").unwrap(), &[]);
    for (text, count, answer) in [
        ("SXXE", 1, "-1"),
        (&coded, 2, "3"),
        ("digs: 999\nSXE", 0, "-1"),
        ("2 4\n0111\n1100", 2, "5"),
        ("2 4 2\n0111\n1100", 2, "5"),
        ("3 3 1\n010\n110\n000", 1, "5"),
        ("1 1 1\n0", 1, "1"),
        ("2 3 0\n0 0 0\n0 0 0", 1, "1"),
    ] {
        assert_eq!(answers(text, &digs(count)), answer, "{text}");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    let huge =
        format!("digs: 255\n@{}\n", ".".repeat(999)) + &(".".repeat(1000) + "\n").repeat(600);
    for (format, text, cause) in [
        (Format::Tiles, "@.x.\n...>", "row 1, column 3: 'x'"),
        (Format::Tiles, "@...\n..>", "differ in length"),
        (Format::Tiles, "digs: -1\n@>", "line 1, column 7: the number of digs"),
        (Format::Tiles, "digs: 256\n@>", "limit is 255"),
        (Format::Tiles, "@#>\ndigs: 1", "line 2, column 1: this line has no rows"),
        (Format::Tiles, "@~>\nstart: 1,2", "line 2, column 1: this line has no rows"),
        (Format::Tiles, "start: 1,1\n=.>", "shut gate"),
        (Format::Tiles, "moves: 2\n@%>", "exact"),
        (Format::Tiles, &huge, "2^27"),
        (Format::Keys, "@..~..>", "format: tiles"),
        (Format::Costs, "1 2 3\n4 10 6", "row 2, column 2: this is not a cost"),
        (Format::Costs, "1,2,3\n4,NaN,6\n7,8,9", "row 2, column 2: this is not a cost"),
        (Format::Costs, "[[10,20],[1,2],[3,4]]", "this is not a cost"),
        (Format::Costs, r#"[["n/a",8],[1,2],[3,4]]"#, "this is not a cost"),
        (Format::Costs, "about 3,8,1\n2,9,0\n6,4,1", "row 1, column 1: this is not a cost"),
        (Format::Tiles, "@..~ first row\n...>", "row 1, column 5"),
        (Format::Costs, "[[1,-1],[1,1]]", "this is not a cost"),
        (Format::Costs, "2 3\n123\n456\n789", "size line"),
    ] {
        let error = answers(text, &named(format));
        assert!(error.contains(cause), "{text:.40}: {error}");
    }
}

#[test]
fn a_code_of_version_2_keeps_its_bytes_and_is_found_in_a_message() {
    let maze = parse("title: Thaw\nformat: tiles\ndigs: 2\n@~~#a\n09%&A\n!=_4>").unwrap();
    let written = "ME2-001GA-00004-7062G-00G0G-J0G40-41FZ2-82AHM-62XR2-609Q0-A84A2-300XB-4K0";
    assert_eq!(code(&maze, &[Direction::Right]), written);
    let message = format!("try {} before lunch", written.to_lowercase());
    assert_eq!(parse(&message), Ok(maze));
    assert!(parse(&written.replace("ME2", "ME1")).unwrap_err().to_string().contains("checksum"));
}

/// A checksum catches typos, but not a code that another program built wrongly.
#[test]
fn a_code_of_version_2_with_any_wrong_field_is_refused_or_sound() {
    let mut base = data_encoding::Specification::new();
    (base.symbols, base.ignore) = ("0123456789ABCDEFGHJKMNPQRSTVWXYZ".into(), "-".into());
    let base = base.encoding().unwrap();
    let good = code(&parse("format: tiles\ndigs: 1\n@~a\n5A>").unwrap(), &[]);
    let good = base.decode(&good.as_bytes()[4..]).unwrap();
    let (fields, mut read) = (&good[..good.len() - 3], 0);
    for (at, byte) in (0..fields.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut bytes = fields.to_vec();
        bytes[at] = byte;
        let mut sum = crc32fast::Hasher::new_with_initial(1);
        sum.update(&bytes);
        bytes.extend_from_slice(&sum.finalize().to_le_bytes()[..3]);
        if let Ok(maze) = parse(&format!("ME2-{}", base.encode(&bytes))) {
            assert_eq!(parse(&format::write(&maze)).unwrap().untitled(), maze.untitled());
            read += 1;
        }
    }
    assert!(read > fields.len());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_maze_comes_back_from_its_file_and_its_code(
        tiles in tile_mazes(7),
        tries in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..12),
    ) {
        let (maze, (walk, _)) = (tiles.maze(), tiles.walk(&tries));
        prop_assert_eq!(&parse(&format::write(&maze))?, &maze);

        let code = code(&maze, &walk);
        prop_assert_eq!(&code[..4], if maze.is_plain() { "ME1-" } else { "ME2-" });
        let reading = format::read(code.as_bytes(), &Options::default())?;
        prop_assert_eq!((&reading.maze, &reading.walk[..]), (&maze, &walk[..]));

        for output in OutputFormat::ALL.into_iter().filter(|_| !maze.is_plain()) {
            prop_assert_eq!(output.write(&maze, &walk).is_ok(), output.holds_any_maze());
        }
    }

    #[test]
    fn any_grid_of_digits_is_read_as_its_costs(
        rows in (1..5_usize).prop_flat_map(|cols| {
            prop::collection::vec(prop::collection::vec(b'0'..=b'9', cols), 1..5)
        }),
        between in prop::sample::select(&["", " ", ",", "\t"][..]),
        has_size: bool,
    ) {
        let last = (rows.len() - 1, rows[0].len() - 1);
        let spelled = |row: &Vec<u8>| {
            row.iter().map(|&digit| char::from(digit).to_string()).collect::<Vec<_>>().join(between)
        };
        let size = has_size.then(|| format!("{} {}", rows.len(), rows[0].len()));
        let lines: Vec<_> = size.into_iter().chain(rows.iter().map(spelled)).collect();
        let reading = format::read(lines.join("\n").as_bytes(), &named(Format::Costs))?;
        let expected = TileMaze { rows, start: (0, 0), exits: vec![last], digs: 0 }.maze();
        // A first row of two digits may happen to be the size of the rest, and a note says so.
        let is_noted = reading.notes.iter().any(|note| note.to_string().contains("as the size"));
        prop_assert!(reading.maze == expected || (is_noted && !has_size), "{lines:?}");
    }
}
