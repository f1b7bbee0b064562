//! A page with one maze on it: its title, its board, and a line about what is drawn there.

use super::board::{Board, Mark, Place, Style};
use super::svg::{Face, Svg, Type};
use crate::art::{Picture, colours};
use crate::maze::{Cell, Direction, Maze, State};
use crate::phrase;
use crate::text::{Language, Phrase, printable};
use crate::trace::{Cursor, Standing};

/// In pixels: the cells' largest side, the board's longer side if that allows, and the page's margin.
const LARGEST_CELL: f32 = 64.0;
const BOARD: f32 = 1100.0;
const MARGIN: f32 = 44.0;
const NARROWEST_PAGE: f32 = 460.0;
/// A deeper recursion shows only the end of its path.
const LONGEST_PATH: usize = 20_000;

#[derive(Clone)]
pub struct Scene {
    pub maze: Maze,
    pub title: Option<String>,
    pub style: Style,
    pub language: Language,
    /// Each of these may be empty.
    pub best: Vec<State>,
    pub walk: Vec<State>,
    /// A search, as far as it has got.
    pub search: Option<Cursor>,
}

impl Scene {
    pub fn new(maze: &Maze, style: Style, language: Language) -> Self {
        let title = maze.title().map(String::from);
        Self {
            maze: maze.clone(),
            title,
            style,
            language,
            best: Vec::new(),
            walk: Vec::new(),
            search: None,
        }
    }

    /// `scale` shrinks the page. With `moves`, the lines are drawn only that far, to a walker.
    pub(super) fn svg(&self, scale: f32, moves: Option<usize>) -> String {
        let (rows, cols) = (self.maze.size().rows() as f32, self.maze.size().cols() as f32);
        let cell = (scale * (BOARD / rows.max(cols)).min(LARGEST_CELL)).floor().max(2.0);
        let width = (cols * cell + 2.0 * MARGIN).max(NARROWEST_PAGE);
        let heading = Type::new(24.0, Face::Bold, self.style.ink()).anchored("middle");
        let title = self
            .title
            .iter()
            .flat_map(|title| heading.wrap(&printable(title, 200), width - MARGIN));
        let title: Vec<String> = title.collect();
        let top = MARGIN + 32.0 * title.len() as f32;
        let captions = self.captions();
        let mut svg = Svg::new(width, top + rows * cell + 26.0 + 24.0 * captions.len() as f32);

        for (line, text) in (0_u8..).zip(&title) {
            svg.text(text, [width / 2.0, 28.0 + 32.0 * f32::from(line)], heading);
        }
        let place = Place { corner: [((width - cols * cell) / 2.0).round(), top], cell };
        let path = self
            .search
            .iter()
            .filter(|search| !search.is_at_end())
            .flat_map(|search| search.path(LONGEST_PATH));
        self.board(&path.collect::<Vec<_>>(), moves).draw(&mut svg, place);
        let words = Type::new(16.0, Face::Regular, self.style.ink()).anchored("middle");
        for (line, caption) in (0_u8..).zip(&captions) {
            svg.text(
                &self.language.say(caption),
                [width / 2.0, top + rows * cell + 28.0 + 24.0 * f32::from(line)],
                words,
            );
        }
        svg.finish()
    }

    fn board<'a>(&'a self, path: &'a [State], moves: Option<usize>) -> Board<'a> {
        let bare = Board::bare(&self.maze, self.style);
        if let Some(search) = &self.search {
            let best = if search.is_at_end() { search.trace().route() } else { &[] };
            return Board {
                best,
                walk: path,
                marks: marks(search),
                held: search.trace().collected_in(search.layer()),
                ..bare
            };
        }
        let part = |states: &'a [State]| {
            &states[..moves.map_or(states.len(), |moves| states.len().min(moves + 1))]
        };
        let board = Board { best: part(&self.best), walk: part(&self.walk), ..bare };
        let lead = if board.walk.is_empty() { board.best } else { board.walk };
        let (Some(&last), Some(_)) = (lead.last(), moves) else { return board };
        let came_by = |&way: &Direction| {
            lead.len() > 1 && self.maze.step(lead[lead.len() - 2], way) == Some(last)
        };
        let facing = Direction::ALL.into_iter().find(came_by).unwrap_or(Direction::Down);
        Board {
            held: last.collected(),
            walker: Some((Picture::Explorer { facing, stride: 0 }, last.cell())),
            ..board
        }
    }

    fn captions(&self) -> Vec<Phrase> {
        if let Some(search) = &self.search {
            let plan = search.trace().plan();
            let counters = search.counters();
            let work =
                phrase!("export-work", expanded = counters.expanded, enqueued = counters.enqueued);
            let end = if search.is_at_end() {
                search.sentence()
            } else {
                phrase!("title-own", title = "")
            };
            return vec![phrase!("title-own", title = plan.name(self.language)), work, end];
        }
        let moves = |states: &[State]| states.len().checked_sub(1);
        let captions = [
            self.maze.exact_moves().map(|k| phrase!("export-exact", k = k)),
            moves(&self.walk).map(|moves| phrase!("export-walk", moves = moves)),
            moves(&self.best).map(|moves| phrase!("export-best", moves = moves)),
        ];
        captions.into_iter().flatten().collect()
    }
}

/// The layer that the search is in.
fn marks(search: &Cursor) -> Vec<(Cell, Mark)> {
    let current = search.current();
    let mark = |cell| {
        let state = search.cell(search.layer(), cell)?;
        let colour = match state.standing {
            _ if current == Some(cell) => colours::CURRENT,
            Standing::Filled => colours::FAR_WALL,
            _ if state.entered > 1 => colours::heat(state.entered.ilog2() as u8),
            Standing::Waiting => colours::frontier(state.hue),
            Standing::Visited => colours::visited(state.hue),
        };
        let number = (state.standing != Standing::Filled).then_some(state.distance);
        Some((
            cell,
            Mark { colour: Some(colour), is_ringed: state.standing == Standing::Waiting, number },
        ))
    };
    search.trace().maze().size().cells().filter_map(mark).collect()
}
