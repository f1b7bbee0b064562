//! Grids of no named kind: any symbols, separators, frames and marks read back right, or are refused.

use maze_escape::format::{self, Options, Role};
use maze_escape::maze::{Cell, Maze};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::spellings::{walled, walls_of};

const WALLS: &[&str] =
    &["#", "X", "x", "@", "+", "%", "*", "W", "H", "1", "8", "█", "⬛", "🧱", "="];
const FLOORS: &[&str] = &[" ", " ", ".", ".", "-", "_", "o", "O", "0", "~", "⬜", "🌿"];
const WORDS: &[[&str; 2]] = &[
    ["true", "false"],
    ["True", "False"],
    ["wall", "path"],
    ["-1", "0"],
    ["255", "0"],
    ["7", "4"],
];
const MARKS: &[&str] =
    &["S", "E", "F", "A", "B", "K", "M", "C", "T", "Z", "$", "5", "9", "🐭", "🧀"];

/// `PROPTEST_CASES` asks for a longer run.
fn cases(usual: usize) -> usize {
    std::env::var("PROPTEST_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

/// A maze as the test knows it.
struct Sample {
    /// `#` is wall, and a space floor.
    rows: Vec<String>,
    ends: [Cell; 2],
    /// Which of the ends have a symbol.
    marked: [bool; 2],
}

impl Sample {
    fn random(rng: &mut ChaCha8Rng) -> Self {
        let mut rows = walled((rng.random_range(3..8), rng.random_range(3..8)), rng.random());
        let (height, width) = (rows.len(), rows[0].len());
        let gaps =
            [0, height - 1].map(|row| Cell::new(row as u32, rows[row].find(' ').unwrap() as u32));
        let inner = [Cell::new(1, 1), Cell::new(height as u32 - 2, width as u32 - 2)];
        let (ends, marked) = match rng.random_range(0..7) {
            0 => (gaps, [false; 2]),
            1 => (gaps, [true; 2]),
            2 => {
                rows[0] = "#".repeat(width);
                ([inner[0], gaps[1]], [true, false])
            }
            closed @ (3 | 4) => {
                (rows[0], rows[height - 1]) = ("#".repeat(width), "#".repeat(width));
                (inner, [closed == 3; 2])
            }
            borderless => {
                rows = rows[1..height - 1].iter().map(|row| row[1..width - 1].to_owned()).collect();
                (
                    [Cell::new(0, 0), Cell::new(height as u32 - 3, width as u32 - 3)],
                    [borderless == 5; 2],
                )
            }
        };
        Self { rows, ends, marked }
    }

    fn cells<'a>(&self, [wall, floor]: [&'a str; 2], marks: [&'a str; 2]) -> Vec<Vec<&'a str>> {
        let symbol = |it| if it == '#' { wall } else { floor };
        let mut cells: Vec<Vec<_>> =
            self.rows.iter().map(|it| it.chars().map(symbol).collect()).collect();
        for end in (0..2).filter(|&end| self.marked[end]) {
            cells[self.ends[end].row as usize][self.ends[end].col as usize] = marks[end];
        }
        cells
    }

    /// A route is as long in either direction, so marks with no habit may change places.
    fn is(&self, maze: &Maze) -> bool {
        let mut ends = [&[maze.start()], maze.exits()].concat();
        ends.sort_unstable();
        walls_of(maze) == self.rows && ends == self.ends && maze.levers().is_empty()
    }
}

/// The cells in one of the ways in which people write a grid.
fn written(cells: &[Vec<&str>], rng: &mut ChaCha8Rng) -> String {
    let is_all = |test: fn(&str) -> bool| cells.iter().flatten().all(|cell| test(cell));
    let (is_narrow, has_no_blank) = (is_all(|it| it.chars().count() == 1), is_all(|it| it != " "));
    let lines = |between: &str| cells.iter().map(|row| row.join(between)).collect::<Vec<_>>();
    let width = cells[0].len();
    let text = match rng.random_range(0..12) {
        0..3 if is_narrow => lines("").join("\n"),
        3 if is_narrow => {
            let edge = format!("+{}+", "-".repeat(width));
            format!("{edge}\n|{}|\n{edge}", lines("").join("|\n|"))
        }
        4 if is_narrow => serde_json::to_string_pretty(&lines("")).unwrap(),
        5 if has_no_blank => lines(" ").join("\n"),
        6 if has_no_blank => {
            let rule = format!("{}+\n", "+---".repeat(width));
            let rows = lines(" | ").into_iter().map(|row| format!("| {row} |\n{rule}"));
            rule.clone() + &rows.collect::<String>()
        }
        7 if has_no_blank => {
            let header: String = (0..width).map(|col| format!(",{col}")).collect();
            let rows = lines(",").into_iter().enumerate().map(|(at, row)| format!("\n{at},{row}"));
            header + &rows.collect::<String>()
        }
        8 => {
            format!("{{\"name\": \"trial\", \"grid\": {}}}", serde_json::to_string(cells).unwrap())
        }
        9 if has_no_blank && is_all(|it| it.chars().all(char::is_alphanumeric)) => {
            format!("maze = [\n  [{}],\n]", lines(", ").join("],\n  ["))
        }
        _ => lines([",", ";", "\t"].choose(rng).unwrap()).join("\n"),
    };
    match rng.random_range(0..6) {
        0 => format!("Week 4 homework\n\n{text}\n"),
        1 => format!("{} {width}\n{text}", cells.len()),
        _ => text,
    }
}

/// A random maze, its wall symbol and its text.
fn random_text(rng: &mut ChaCha8Rng) -> (Sample, &'static str, String) {
    loop {
        let sample = Sample::random(rng);
        let ground = match rng.random_ratio(1, 6) {
            true => *WORDS.choose(rng).unwrap(),
            false => [*WALLS.choose(rng).unwrap(), *FLOORS.choose(rng).unwrap()],
        };
        let mut marks = MARKS.to_vec();
        marks.shuffle(rng);
        let cells = sample.cells(ground, [marks[0], marks[1]]);
        // A plain 0/1 map has rules of its own, and a margin of spaces is not part of a maze.
        let is_zero_one = ground == ["1", "0"] && sample.marked == [false; 2];
        let edges = [0, cells[0].len() - 1].map(|col| cells.iter().all(|row| row[col] == " "));
        let has_margin =
            edges.contains(&true) || cells.iter().any(|row| row.iter().all(|&it| it == " "));
        if !is_zero_one && !has_margin {
            let text = written(&cells, rng);
            return (sample, ground[0], text);
        }
    }
}

#[test]
fn a_random_grid_reads_back_or_is_refused_with_its_rivals() {
    let (mut rng, mut right, mut faults) = (ChaCha8Rng::seed_from_u64(18), 0, Vec::new());
    for _ in 0..cases(600) {
        let (sample, wall, text) = random_text(&mut rng);
        let read = |options| format::read(text.as_bytes(), &options).map(|it| sample.is(&it.maze));
        match read(Options::default()).map_err(|error| error.to_string()) {
            Ok(true) => right += 1,
            Err(error)
                if error.starts_with("either") && error.contains(&format!("wall={wall}")) =>
            {
                if read(Options::default().with_role(wall, Role::Wall)) != Ok(true) {
                    faults.push(format!("{text}\nis not settled by its legend"));
                }
            }
            other => faults.push(format!("{text}\n{other:?}")),
        }
    }
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(12)].join("\n\n")
    );
    assert!(10 * right >= 9 * cases(600), "only {right} were read");
    println!("{right} of {} were read", cases(600));
}

#[test]
fn a_damaged_grid_gives_a_maze_or_a_message() {
    let mut rng = ChaCha8Rng::seed_from_u64(81);
    let patches = [
        "",
        "\n",
        " ",
        ",",
        "|",
        "+",
        "-",
        "\"",
        "[",
        "]",
        "{",
        "}",
        "0",
        "7 7\n",
        "\n0\n",
        "\t",
        "/*",
        "┌",
        "│",
        "╵",
        "\u{200D}",
        "\u{FE0F}",
        "한",
        "\"start\": [1, 1]",
        "\ngoal: 2 9\n",
        "\n+--+\n",
        "99999999999999999999",
        "9223372036854775807 ",
        "\nformat: costs\n",
    ];
    for _ in 0..cases(400) {
        let mut text = random_text(&mut rng).2;
        for _ in 0..rng.random_range(1..5) {
            let from = text.floor_char_boundary(rng.random_range(0..=text.len()));
            let to = text.floor_char_boundary(from + rng.random_range(0..20_usize).pow(2) / 20);
            text.replace_range(from..to, patches.choose(&mut rng).unwrap());
        }
        let mut options = Options::default();
        for _ in 0..rng.random_range(0..3) {
            let symbol = [WALLS, FLOORS, MARKS].choose(&mut rng).unwrap().choose(&mut rng).unwrap();
            options = options.with_role(symbol, *Role::ALL.choose(&mut rng).unwrap());
        }
        let symbols = format::symbols(text.as_bytes(), &options);
        assert!(symbols.is_sorted_by(|a, b| a.count >= b.count), "{text}");
        match format::read_all(text.as_bytes(), &options) {
            Ok(all) => {
                assert_eq!(format::parse(&format::write(&all[0].maze)).unwrap(), all[0].maze)
            }
            Err(error) => assert!(!error.to_string().contains("{$"), "{error}"),
        }
    }
}
