//! Writes a maze in other formats. Whatever is written reads back as the same puzzle.

use super::legend::{self, Legend};
use super::{Format, code, parse, write};
use crate::maze::{Cell, Direction, Maze, Unit};
use crate::phrase;
use crate::text::{Explain, Phrase, english_error};

/// A format that a maze can be written in. [`Format`] lists those that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputFormat {
    Native,
    Programmers,
    Java,
    Python,
    Cpp,
    Csv,
    Baekjoon,
    Code,
}

pub struct Converted {
    pub text: String,
    /// What was left out, which does not change the puzzle.
    pub notes: Vec<Phrase>,
}

/// A format cannot hold part of the puzzle, which the phrase names.
#[derive(Clone, Debug)]
pub struct ConvertError(OutputFormat, Phrase);

impl Explain for ConvertError {
    fn explain(&self) -> Phrase {
        phrase!("convert-loss", spelling = self.0.name(), lost = self.1.clone())
    }
}

english_error!(ConvertError);

impl OutputFormat {
    pub const ALL: [Self; 8] = [
        Self::Native,
        Self::Programmers,
        Self::Java,
        Self::Python,
        Self::Cpp,
        Self::Csv,
        Self::Baekjoon,
        Self::Code,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Native => "native",
            Self::Programmers => "programmers",
            Self::Java => "java",
            Self::Python => "python",
            Self::Cpp => "cpp",
            Self::Csv => "csv",
            Self::Baekjoon => "baekjoon",
            Self::Code => "code",
        }
    }

    /// Whether it can hold every maze. The others hold only [plain](Maze::is_plain) ones.
    pub fn holds_any_maze(self) -> bool {
        matches!(self, Self::Native | Self::Code)
    }

    /// Writes `maze` in this format. Only a code can hold `walk`.
    ///
    /// # Errors
    /// If part of the puzzle would be lost.
    pub fn write(self, maze: &Maze, walk: &[Direction]) -> Result<Converted, ConvertError> {
        if let Some(feature) = maze.special_feature().filter(|_| !self.holds_any_maze()) {
            return Err(ConvertError(self, phrase!("lost-tiles", feature = feature)));
        }
        let loses = |part| ConvertError(self, Phrase::new(format!("lost-{part}")));
        let text = match self {
            Self::Native => Ok(write(maze)),
            Self::Code => Ok(code::write(maze, walk)),
            Self::Csv | Self::Baekjoon => self.plain(maze),
            _ => self.literal(maze),
        };
        let text = text.map_err(loses)?.trim_end().to_owned() + "\n";
        let read = parse(&text)
            .ok()
            .filter(|read| read.is_same_puzzle(maze))
            .ok_or_else(|| loses("ends"))?;
        let mut notes = Vec::new();
        if read.title() != maze.title() {
            notes.push(phrase!("convert-drops-title"));
        }
        if read.unit() != maze.unit() {
            notes.push(phrase!("convert-changes-unit", unit = read.unit().name()));
        }
        if !walk.is_empty() && self != Self::Code {
            notes.push(phrase!("convert-drops-walk"));
        }
        Ok(Converted { text, notes })
    }

    /// The arguments of the judge's function.
    fn literal(self, maze: &Maze) -> Result<String, &'static str> {
        refuse_any(&[(has_keys(maze), "keys"), (maze.exits().is_empty(), "goal")])?;
        if let Some(k) = maze.exact_moves() {
            let has_walls = maze.size().cells().any(|cell| !maze.is_floor(cell));
            refuse_any(&[
                (has_walls, "walls"),
                (!maze.levers().is_empty(), "levers"),
                (maze.exits().len() > 1, "exits"),
            ])?;
            let (size, start, exit) = (maze.size(), maze.start(), maze.exits()[0]);
            let [x, y, r, c] = [start.row, start.col, exit.row, exit.col].map(|it| it + 1);
            let numbers = [size.rows(), size.cols(), x, y, r, c, k as u32];
            let named = "nmxyrck".chars().zip(numbers);
            let named: Vec<_> = named.map(|(name, number)| format!("{name} = {number}")).collect();
            return Ok(match self {
                Self::Programmers => numbers.map(|number| number.to_string()).join(" "),
                Self::Python => named.join("\n"),
                _ => format!("int {};", named.join(", ")),
            });
        }
        let is_map = is_corner_to_corner(maze) && maze.unit() == Unit::Cells;
        let [open, close] =
            if matches!(self, Self::Java | Self::Cpp) { ['{', '}'] } else { ['[', ']'] };
        let rows: Vec<String> = match is_map {
            true => rows(maze, &legend::ZERO_IS_WALL, ",")
                .map(|row| format!("{open}{row}{close}"))
                .collect(),
            false => rows(maze, &legend::LETTERS, "").map(|row| format!("\"{row}\"")).collect(),
        };
        let (declaration, end) = match (self, is_map) {
            (Self::Java, true) => ("int[][] ", ";"),
            (Self::Java, false) => ("String[] ", ";"),
            (Self::Cpp, true) => ("vector<vector<int>> ", ";"),
            (Self::Cpp, false) => ("vector<string> ", ";"),
            (Self::Python, _) => ("", ""),
            _ => return Ok(format!("[{}]", rows.join(","))),
        };
        Ok(format!("{declaration}maps = {open}\n    {}\n{close}{end}", rows.join(",\n    ")))
    }

    /// Rows of 0 and 1 if the ends are the corners, or else a similar format that can mark them.
    fn plain(self, maze: &Maze) -> Result<String, &'static str> {
        refuse_any(&[
            (!maze.levers().is_empty(), "levers"),
            (maze.exact_moves().is_some(), "k"),
            (maze.exits().is_empty(), "goal"),
        ])?;
        let letter = |&cell: &Cell| legend::KEYS.symbol(maze, cell).to_ascii_lowercase();
        let is_past_f = maze.keys().iter().chain(maze.doors()).any(|cell| letter(cell) > 'f');
        refuse_any(&[(is_past_f || (has_keys(maze) && self == Self::Csv), "keys")])?;
        let format = match self {
            _ if is_corner_to_corner(maze) => Format::ZeroOne,
            Self::Csv => Format::Digits,
            _ => Format::Baekjoon1194,
        };
        let legend = Legend::of(format).ok_or("ends")?;
        let mut lines: Vec<_> =
            rows(maze, legend, if self == Self::Csv { "," } else { "" }).collect();
        if self == Self::Baekjoon {
            lines.insert(0, format!("{} {}", maze.size().rows(), maze.size().cols()));
        }
        Ok(lines.join("\n"))
    }
}

/// Fails with the first of `features` that the maze has.
fn refuse_any(features: &[(bool, &'static str)]) -> Result<(), &'static str> {
    features.iter().find(|feature| feature.0).map_or(Ok(()), |feature| Err(feature.1))
}

fn has_keys(maze: &Maze) -> bool {
    !maze.keys().is_empty() || !maze.doors().is_empty()
}

fn is_corner_to_corner(maze: &Maze) -> bool {
    maze.start() == Cell::new(0, 0)
        && maze.exits() == [maze.size().last_cell()]
        && maze.levers().is_empty()
        && !has_keys(maze)
}

fn rows(maze: &Maze, legend: &Legend, between: &str) -> impl Iterator<Item = String> {
    let row = move |row| {
        let symbols =
            (0..maze.size().cols()).map(move |col| legend.symbol(maze, Cell::new(row, col)));
        symbols.flat_map(|symbol| between.chars().chain([symbol])).skip(between.len()).collect()
    };
    (0..maze.size().rows()).map(row)
}
