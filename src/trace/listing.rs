//! The searches as real programs, filled in from the templates in `assets/listings`.
//!
//! `program.*` holds the maze and `main`, and takes an algorithm's file in place of `$SEARCH`. The
//! last paragraph of that file is the search function. A line may end in a marker, `#:` or `//:`,
//! with any of these words after it:
//!
//! - a part, such as `take`, which says when the line is lit;
//! - `hidden`, for a line that is in the program and not in the panel;
//! - `if=a,b` or `unless=a,b`, which keep or drop the line when any of those conditions holds.

use super::{Algorithm, CodeLine, CodePart, Mistake, Trace, Weight};
use crate::maze::{Cell, Direction, TileKind, Unit};
use crate::phrase;

/// The spaces in one level of a template's indentation.
const INDENT: usize = 4;

/// Java allows a class 64 KiB of code to set up its fields, and each row of the maze takes 8 bytes.
const MAX_ROWS: u32 = 5000;

/// A programming language in which a search can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeLanguage {
    Python,
    Java,
    Cpp,
}

/// The templates called `name`, in the order of [`CodeLanguage::ALL`].
macro_rules! templates {
    ($name:literal) => {
        [
            include_str!(concat!("../../assets/listings/", $name, ".py")),
            include_str!(concat!("../../assets/listings/", $name, ".java")),
            include_str!(concat!("../../assets/listings/", $name, ".cpp")),
        ]
    };
}

/// A line of a template.
#[derive(Clone, Copy)]
struct Line {
    code: &'static str,
    marker: &'static str,
}

impl CodeLanguage {
    pub const ALL: [Self; 3] = [Self::Python, Self::Java, Self::Cpp];

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Cpp => "C++",
        }
    }

    fn lines(self, templates: [&'static str; 3]) -> impl Iterator<Item = Line> {
        let sign = if self == Self::Python { "#:" } else { "//:" };
        templates[self as usize].lines().map(move |line| {
            let (code, marker) = line.split_once(sign).unwrap_or((line, ""));
            Line { code: code.trim_end(), marker }
        })
    }
}

impl Line {
    fn has(self, word: &str) -> bool {
        self.marker.split(' ').any(|it| it == word)
    }

    /// The list of conditions after each `keyword`.
    fn conditions(self, keyword: &'static str) -> impl Iterator<Item = &'static str> {
        self.marker.split(' ').filter_map(move |word| word.strip_prefix(keyword))
    }

    fn is_kept(self, holding: &[&str]) -> bool {
        let holds = |list: &str| list.split(',').any(|condition| holding.contains(&condition));
        self.conditions("if=").all(holds) && !self.conditions("unless=").any(holds)
    }

    fn makes(self, mistake: Mistake) -> bool {
        match mistake {
            Mistake::CountMoves => self.code.contains("$UNIT"),
            _ => self.conditions("if=").any(|list| list == mistake.name()),
        }
    }

    fn spaces(self) -> usize {
        self.code.len() - self.code.trim_start().len()
    }

    fn part(self) -> CodePart {
        let parts = [
            ("start", CodePart::Start),
            ("take", CodePart::Take),
            ("skip", CodePart::Skip),
            ("goal", CodePart::Goal),
            ("test", CodePart::Test),
            ("put", CodePart::Put),
            ("put-front", CodePart::PutFront),
            ("return", CodePart::Return),
            ("fail", CodePart::Fail),
        ];
        parts.into_iter().find(|(word, _)| self.has(word)).map_or(CodePart::Plain, |(_, part)| part)
    }
}

impl Trace {
    /// The search function, or `None` if no listing makes this search of this maze. Several lines
    /// may share a part. It takes no longer for a larger maze.
    pub fn listing(&self, language: CodeLanguage) -> Option<Vec<CodeLine>> {
        let lines = self.search_lines(language)?;
        let function = lines.iter().rposition(|line| line.code.is_empty()).map_or(0, |at| at + 1);
        let unit = self.unit_term();
        let mut listing = Vec::new();
        for (at, line) in lines.into_iter().enumerate() {
            let is_mistake = self.plan.mistakes.iter().any(|mistake| line.makes(mistake));
            if is_mistake || (at >= function && !line.has("hidden")) {
                let code = line.code.trim_start().replace("$UNIT", &unit);
                listing.push(CodeLine {
                    indent: (line.spaces() / INDENT) as u8,
                    text: phrase!("code-verbatim", code = code),
                    part: line.part(),
                    is_mistake,
                });
            }
        }
        Some(listing)
    }

    /// A whole program that holds the maze and prints the answer. There is one wherever there is a
    /// [`Self::listing`].
    pub fn program(&self, language: CodeLanguage) -> Option<String> {
        let (search, conditions) = (self.search_lines(language)?, self.conditions());
        let values = self.values();
        let fill = |line: &Line| {
            values
                .iter()
                .fold(line.code.to_owned(), |code, (name, value)| code.replace(name, value))
        };
        let mut program = String::new();
        for line in language.lines(templates!("program")).filter(|it| it.is_kept(&conditions)) {
            let (indent, block) = match line.code.trim_start() {
                "$MAZE" => (line.spaces(), self.quoted_rows()),
                "$SEARCH" => (line.spaces(), search.iter().map(fill).collect()),
                _ => (0, vec![fill(&line)]),
            };
            for code in block {
                program += format!("{:indent$}{code}", "").trim_end();
                program.push('\n');
            }
        }
        Some(program)
    }

    /// The lines of the algorithm's template that this search keeps, if they can make it.
    fn search_lines(&self, language: CodeLanguage) -> Option<Vec<Line>> {
        let templates = match self.plan.algorithm {
            Algorithm::Bfs => templates!("bfs"),
            Algorithm::Dfs => templates!("dfs"),
            Algorithm::DfsRecursive => templates!("dfs-recursive"),
            Algorithm::Dijkstra => templates!("dijkstra"),
            Algorithm::ZeroOneBfs => templates!("zero-one-bfs"),
            Algorithm::AStar => templates!("astar"),
            _ => return None,
        };
        if !self.maze_fits_listing() || !self.mistakes_fit_listing() {
            return None;
        }
        let conditions = self.conditions();
        let lines: Vec<_> =
            language.lines(templates).filter(|it| it.is_kept(&conditions)).collect();
        let is_made = |mistake| lines.iter().any(|line| line.makes(mistake));
        self.plan.mistakes.iter().all(is_made).then_some(lines)
    }

    /// With one layer, a door or a gate never changes, so it is a wall or floor.
    fn maze_fits_listing(&self) -> bool {
        let maze = &self.maze;
        maze.layers() == 1
            && maze.exits().len() == 1
            && !maze.has(TileKind::Ice)
            && maze.can_enter(maze.start(), maze.start_state())
            && maze.size().rows() <= MAX_ROWS
    }

    fn mistakes_fit_listing(&self) -> bool {
        let mut mistakes = self.plan.mistakes.iter().filter(|&it| it != Mistake::CountMoves);
        match (mistakes.next(), mistakes.next()) {
            // Two mistakes may each rewrite the same line.
            (_, Some(_)) => false,
            // `paid` holds one route to a cell, and these queue several.
            (Some(Mistake::Ties | Mistake::LateMark), _) => !self.needs_paid(),
            // This listing never asks whether the start is the exit.
            (Some(Mistake::StopOnPush), _) => !self.maze.is_exit(self.maze.start()),
            _ => true,
        }
    }

    /// Whether the search counts moves although the answer is a cost, which then needs its own table.
    fn needs_paid(&self) -> bool {
        self.maze.has_costs() && !self.plan.algorithm.adds_costs()
    }

    /// The conditions that hold, of those that a marker can name.
    fn conditions(&self) -> Vec<&'static str> {
        let (plan, maze) = (self.plan, &self.maze);
        let mut conditions = vec![plan.algorithm.name(), plan.heuristic_on(maze).name()];
        conditions.extend(plan.mistakes.iter().map(Mistake::name));
        if plan.weight_in_use() != Weight::ONE {
            conditions.push("weighted");
        }
        if self.needs_paid() {
            conditions.push("paid");
        }
        if maze.unit() == Unit::Rooms && !maze.has_costs() {
            conditions.push("rooms");
        }
        conditions
    }

    /// What a template adds to the distance of the exit, in place of `$UNIT`.
    fn unit_term(&self) -> String {
        if self.maze.unit() == Unit::Cells && !self.plan.mistakes.has(Mistake::CountMoves) {
            format!(" + {}", self.maze.tile(self.maze.start()).cost())
        } else {
            String::new()
        }
    }

    /// Each placeholder that stands within a line, and its text.
    fn values(&self) -> [(&'static str, String); 9] {
        let (start, ways) = (self.maze.start(), self.plan.order().0);
        let exit = self.maze.exits().first().unwrap_or(&start);
        let moves = |open: char, close: char| {
            let offsets = ways.map(Direction::offset);
            offsets.map(|(down, right)| format!("{open}{down}, {right}{close}")).join(", ")
        };
        let weight = self.plan.weight_in_use();
        [
            ("$START", format!("{}, {}", start.row, start.col)),
            ("$EXIT_ROW", exit.row.to_string()),
            ("$EXIT_COL", exit.col.to_string()),
            ("$PAIRS", moves('(', ')')),
            ("$BRACES", moves('{', '}')),
            ("$ORDER", ways.map(|way| format!("{way:?}").to_lowercase()).join(", ")),
            ("$WEIGHT", weight.to_string()),
            ("$PERCENT", format!("{:.0}", weight.factor() * 100.0)),
            ("$UNIT", self.unit_term()),
        ]
    }

    fn quoted_rows(&self) -> Vec<String> {
        let (maze, size) = (&self.maze, self.maze.size());
        let symbol = |cell| match maze.tile(cell) {
            _ if !maze.can_enter(cell, maze.start_state()) => '#',
            tile if tile.cost() != 1 => char::from(b'0' + tile.cost() as u8),
            _ => '.',
        };
        let quoted = |row| {
            let symbols: String = (0..size.cols()).map(|col| symbol(Cell::new(row, col))).collect();
            format!("\"{symbols}\",")
        };
        (0..size.rows()).map(quoted).collect()
    }
}
