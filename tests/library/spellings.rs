//! A random maze, written in each kind of file, reads back the same; and no damage causes a panic.

use maze_escape::format::{self, Format, Options};
use maze_escape::generate::{Algorithm, Recipe};
use maze_escape::maze::{Cell, Maze, Rule, Size};
use maze_escape::solve::Solver;
use proptest::prelude::*;

use crate::mazes::{Letters, letters, seeded};

/// The rows of a walled maze of rooms, with a gap in the top and one in the bottom: `#` is wall.
pub fn walled(rooms: (u64, u64), seed: u64) -> Vec<String> {
    let size = Size::new(2 * rooms.0 - 1, 2 * rooms.1 - 1).unwrap();
    let maze =
        Recipe::new(Rule::Shortest, size).algorithm(Algorithm::Kruskal).generate(seed).unwrap();
    let row = |row| {
        (0..size.cols())
            .map(|col| if maze.is_floor(Cell::new(row, col)) { ' ' } else { '#' })
            .collect::<String>()
    };
    let edge = |gap: u64| {
        (0..=2 * rooms.1).map(|col| if col == gap % rooms.1 * 2 + 1 { ' ' } else { '#' }).collect()
    };
    let inside = (0..size.rows()).map(|at| format!("#{}#", row(at)));
    [edge(seed)].into_iter().chain(inside).chain([edge(seed / 7)]).collect()
}

pub fn walls_of(maze: &Maze) -> Vec<String> {
    let symbol = |row, col| if maze.is_floor(Cell::new(row, col)) { ' ' } else { '#' };
    (0..maze.size().rows())
        .map(|row| (0..maze.size().cols()).map(|col| symbol(row, col)).collect())
        .collect()
}

/// Each symbol of `S E O X` as its entry in `symbols`.
fn respelled(letters: &Letters, symbols: [&str; 4]) -> String {
    let symbol = |letter: char| "SEOX".find(letter).map_or("\n", |at| symbols[at]);
    letters.rows().join("\n").chars().map(symbol).collect()
}

/// The same maze in every kind of grid.
fn grids(letters: &Letters) -> Vec<(Format, String)> {
    let (rows, cols) = (letters.0.len(), letters.0[0].len());
    let maze = letters.maze(None);
    let place = |cell: Cell| format!("{} {}", cell.row + 1, cell.col + 1);
    let ends = format!("{}\n{}", place(maze.start()), place(maze.exits()[0]));
    vec![
        (Format::Letters, respelled(letters, ["s", "e", "o", "x"])),
        (Format::Letters, respelled(letters, ["S;", "E;", "O;", "X;"])),
        (Format::Digits, respelled(letters, ["2", "3", "0", "1"])),
        (Format::Digits, respelled(letters, ["2\t", "3\t", "0\t", "1\t"])),
        (Format::Hash, respelled(letters, ["S", "G", ".", "#"])),
        (Format::Hash, respelled(letters, ["S ", "E ", ". ", "# "])),
        (
            Format::Hash,
            format!("{rows} {cols}\n{ends}\n{}", respelled(letters, [".", ".", ".", "#"])),
        ),
        (Format::AToB, format!("{rows} {cols}\n{}", respelled(letters, ["A", "B", ".", "#"]))),
        (
            Format::Baekjoon1194,
            format!("{rows} {cols}\n{}", respelled(letters, ["0", "1", ".", "#"])),
        ),
        (Format::Keys, respelled(letters, ["@", ">", ".", "#"])),
    ]
}

/// The same walled maze in every kind of drawing that has a cell for each of its own.
fn drawings(rows: &[String]) -> Vec<String> {
    let drawn = |wall: &str, floor: &str| rows.join("\n").replace(' ', floor).replace('#', wall);
    let lined = |post: &str, across: &str, upright: &str, height: usize| {
        let line = |(y, row): (usize, &String)| {
            let piece = |(x, symbol)| match (y % 2, x % 2, symbol) {
                (0, 0, _) => post.to_owned(),
                (0, _, '#') => across.to_owned(),
                (_, 0, '#') => upright.to_owned(),
                (_, 0, _) => " ".to_owned(),
                _ => " ".repeat(across.chars().count()),
            };
            vec![row.chars().enumerate().map(piece).collect::<String>(); 1 + y % 2 * (height - 1)]
        };
        rows.iter().enumerate().flat_map(line).collect::<Vec<_>>().join("\n")
    };
    let underscored = (0..rows.len()).step_by(2).map(|y| {
        let piece = |x: usize| match (x % 2, y > 0 && &rows[y - 1][x..=x] == "#", &rows[y][x..=x]) {
            (0, true, _) => '|',
            (1, _, "#") => '_',
            _ => ' ',
        };
        (0..rows[0].len()).map(piece).collect::<String>() + "\n"
    });
    vec![
        drawn("#", " "),
        drawn("#", "."),
        drawn("█", " "),
        drawn("██", "  "),
        drawn("■", "  "),
        drawn("■", "□"),
        drawn("■", "\u{3000}"),
        lined("+", "-", "|", 1),
        lined("+", "--", "|", 1),
        lined("+", "----", "|", 2),
        lined("o", "---", "|", 1),
        lined("┼", "──", "│", 1),
        underscored.collect(),
    ]
}

/// The ways in which people save a text.
fn saved(text: &str, way: usize) -> Vec<u8> {
    let each_line =
        |change: fn(&str) -> String| text.lines().map(change).collect::<Vec<_>>().join("\n");
    match way {
        0 => format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")).into(),
        1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 if text.is_ascii() || text.contains('■') => {
            encoding_rs::EUC_KR.encode(&format!("1단계 미로\r{text}")).0.into()
        }
        3 => format!("Tom's maze, week 2\n\n{text}\n\n\n").into(),
        4 => each_line(|line| format!("{line}  ")).into(),
        5 => each_line(|line| format!("    {line}")).into(),
        6 => text.replace('\n', "\n\n").into(),
        7 => each_line(|line| line.trim_end().into()).into(),
        _ => text.into(),
    }
}

#[test]
fn each_kind_of_file_has_its_answer() {
    for (text, answer) in [
        ("2 4\n0aA1\n#1#.", "2"),
        (r##"["@.a", "#A#", "b.."]"##, "6"),
        ("%%%%%%\n%. P.%\n% Go %\n%%%%%%", "4"),
        ("A #\n#\n## B", "5"),
        ("#A\n# #\n   \n##B", "4"),
        ("+--+--+--+\n|G    |G |\n+--+  +--+\n|S       |\n+--+--+--+", "3"),
        ("+-+-+-+\n|  * *|\n+-+-+-+", "1"),
        ("_____\n|_  | |\n|_____|", "3"),
        ("start: 1,1\nexit: 2,3\ntype octile\nheight 2\nwidth 3\nmap\n.T@\nSG.", "3"),
    ] {
        assert_eq!(
            Solver::new(&format::parse(text).unwrap()).answer().to_string(),
            answer,
            "{text}"
        );
    }
}

#[test]
fn the_format_option_settles_a_doubt() {
    let read = |text: &str, format| {
        format::read(text.as_bytes(), &Options::default().format(format)).unwrap().maze
    };
    assert_eq!(read("1 1 1 1 1 1 0", Format::SevenNumbers).exact_moves(), Some(0));
    assert_eq!(read("011", Format::Baekjoon1194).exits().len(), 2);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_grid_reads_back(letters in letters(7, 0, 1), way in 0..9_usize) {
        // With no floor to go by, some kinds cannot be told apart.
        prop_assume!(letters.0.concat().contains(&b'O') && letters.0[0].len() > 2 );
        for (format, text) in grids(&letters) {
            let reading = format::read(&saved(&text, way), &Options::default());
            let reading = reading.map_err(|error| TestCaseError::fail(format!("{text}\n{error}")))?;
            prop_assert_eq!((reading.maze, reading.format), (letters.maze(None), format), "{}", text);
        }
    }

    #[test]
    fn every_drawing_reads_back(rooms in (2..7_u64, 2..7_u64), seed: u64, way in 0..9_usize) {
        let rows = walled(rooms, seed);
        for text in drawings(&rows) {
            let reading = format::read(&saved(&text, way), &Options::default());
            let maze = reading.map_err(|error| TestCaseError::fail(format!("{text}\n{error}")))?.maze;
            prop_assert_eq!(walls_of(&maze), rows.clone(), "{}", text);
            let columns = [maze.start().col, maze.exits()[0].col].map(|col| Some(col as usize));
            prop_assert_eq!(columns, [rows[0].find(' '), rows[rows.len() - 1].find(' ')], "{}", text);
        }
    }

    #[test]
    fn damaged_input_gives_a_maze_or_a_message(
        letters in letters(5, 0, 1),
        seed: u64,
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, r#"[ \n|+_#"\[\]0-9■-]{0,2}"#), 1..4),
    ) {
        let array = serde_json::to_string(&letters.rows())?;
        for text in grids(&letters).into_iter().map(|grid| grid.1).chain(drawings(&walled((2, 3), seed))).chain([array]) {
            let mut bytes = text.into_bytes();
            for (place, length, patch) in &cuts {
                let from = place.index(bytes.len() + 1);
                bytes.splice(from..(from + length).min(bytes.len()), patch.bytes());
            }
            if let Err(error) = format::read_all(&bytes, &Options::default()) {
                prop_assert!(!error.to_string().contains('$'), "{error}");
            }
        }
    }
}

#[test]
fn a_grid_of_0_to_3_may_be_written_in_decimals() {
    let plain = maze_escape::format::parse("201\n103").unwrap();
    for text in
        ["2.0,0.0,1.0\n1.0,0.0,3.0", "2.00e+00 0.00e+00 1.00e+00\n1.00e+00 0.00e+00 3.00e+00"]
    {
        assert_eq!(maze_escape::format::parse(text).unwrap(), plain, "{text}");
    }
}
