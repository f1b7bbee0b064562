//! Drawings of rooms between lines. Each becomes a board of twice the size, with the lines as walls.
//!
//! ```text
//! +--+  +      o---o---o      ┌──┬──┐       _____
//! |S    |      | S     |      │  │  │      |_  | |
//! +--+--+      o---o---o      └──┴──┘      |_____|
//! ```

mod compact;
mod lattice;
mod marks;

use super::decode::is_blank;
use super::error::ErrorKind;
use super::found::{FindResult, FoundMaze};
use super::grid::line_symbol;
use super::source::SourceText;
use super::{Format, Options};
use crate::maze::{MazeError, limits};
use lattice::LineDrawing;

/// A line is judged by this many characters from its start.
const SAMPLE: usize = 400;

pub(super) fn find<'a>(source: SourceText<'a>, options: &Options) -> FindResult<'a> {
    let text = source.text();
    let opening = &text[..text.floor_char_boundary(1 << 18)];
    // A text table uses the same lines. If it has brackets, the maze is an array inside it.
    let is_drawn = opening.chars().any(is_upright) && !opening.contains(['[', '{']);
    // A line that has been given a role is a cell of a grid.
    let has_line_cells =
        options.roles().iter().any(|it| it.0.chars().all(|it| "|-+".contains(line_symbol(it))));
    if !is_drawn || has_line_cells || options.format.is_some_and(|it| it != Format::ThinWalls) {
        return Ok(Vec::new());
    }
    let mut drawings: Vec<Vec<&str>> = Vec::new();
    let mut is_open = false;
    for (_, line) in source.lines().filter(|(_, line)| !line.chars().all(is_blank)) {
        let last = drawings.last().and_then(|lines| lines.last()).copied().unwrap_or_default();
        let is_bottom = is_wall_line(last) && !is_barred(last) && !compact::goes_down(last);
        let follows_bottom = (is_bottom && !is_barred(line)) || is_underscore_top(line);
        if (is_wall_line(line) || is_underscore_top(line)) && (!is_open || follows_bottom) {
            drawings.push(Vec::new());
            is_open = true;
        }
        is_open &= line.chars().any(|it| "|+".contains(line_symbol(it)))
            || is_wall_line(line)
            || is_underscore_top(line)
            || is_posts(line);
        if is_open && let Some(lines) = drawings.last_mut() {
            lines.push(line);
        }
        if drawings.len() > 2 * limits::MAZES {
            return Err(ErrorKind::TooManyMazes.into());
        } else if drawings.last().is_some_and(|it| it.len() > 2 * limits::SIDE as usize) {
            return Err(MazeError::SideTooLong.into());
        }
    }
    if options.format.is_none() && drawings.iter().any(|lines| holds_cells(lines)) {
        return Ok(Vec::new());
    }
    drawings
        .retain(|lines| lines.len() > 1 && lines.iter().any(|line| line.chars().any(is_upright)));
    let found = |lines| -> FoundMaze<'a> {
        Box::new(move |options| marks::with_ends(LineDrawing { source, lines }.board()?, options))
    };
    Ok(drawings.into_iter().map(found).collect())
}

/// Whether the lines are only a frame or a table round a grid of symbols, or are cells themselves.
fn holds_cells(lines: &[&str]) -> bool {
    let [top, inside @ .., _] = lines else { return false };
    let count = |line: &str, drawn| line.chars().filter(|&it| line_symbol(it) == drawn).count();
    let (barred, rules): (Vec<&str>, Vec<&str>) = inside.iter().partition(|line| is_barred(line));
    // How many symbols there are besides these, up to a few.
    let others = |lines: &[&str], drawn: &str| {
        let symbols = lines.iter().flat_map(|line| line.chars()).map(line_symbol);
        symbols.filter(|&symbol| !drawn.contains(symbol)).take(5).count()
    };
    let has_inner_walls = || {
        let has_junction =
            |line: &&str| line.contains(|it: char| !it.is_ascii() && line_symbol(it) == '+');
        let is_wall = |line: &&str| is_wall_line(line) && line.contains(' ');
        inside.iter().any(|line| has_junction(line) || count(line, '|') > 2)
            || (inside.iter().any(is_wall) && others(inside, "|-+ ") < 3)
    };
    let posts = count(top, '+');
    let is_frame = barred.len() > 1 && rules.is_empty() && posts == 2 && !has_inner_walls();
    let is_table = rules.iter().all(|line| count(line.trim(), ' ') == 0)
        && barred.iter().all(|line| count(line, '|') == posts)
        && others(&barred, "| ") > 3;
    is_frame || is_table || (compact::is_compact(lines) && others(inside, "|-+ ") > 0)
}

fn is_barred(line: &str) -> bool {
    let is_bar = |symbol| line_symbol(symbol) == '|';
    line.trim().starts_with(is_bar) && line.trim().ends_with(is_bar)
}

fn is_upright(symbol: char) -> bool {
    line_symbol(symbol) == '|' || "├┤┼".contains(symbol)
}

fn is_post(symbol: char) -> bool {
    matches!(symbol, '+' | 'o' | 'O')
}

/// A line of posts with walls between some of them.
fn is_wall_line(line: &str) -> bool {
    let count = |is_it: fn(char) -> bool| {
        line.chars().take(SAMPLE).map(line_symbol).filter(|&it| is_it(it)).count()
    };
    count(is_post) > 1
        && count(|it| it == '-') > 0
        && count(|it| it.is_alphanumeric() && !is_post(it)) < 3
}

fn is_posts(line: &str) -> bool {
    line.chars().map(line_symbol).all(|it| is_post(it) || it == ' ')
}

/// The top of a drawing in underscores.
fn is_underscore_top(line: &str) -> bool {
    line.contains('_') && line.chars().map(line_symbol).all(|it| "_ .".contains(it))
}
