//! The editor. The drawing itself is the library's; this gives it a pointer, keys and a screen.

mod board;
mod commands;
mod page;

use bevy::prelude::*;
use maze_escape::edit::{Editor, Piece, Sheet, Tool};
use maze_escape::game;
use maze_escape::maze::{Colour, Maze, MazeError, Rule, State};
use maze_escape::solve::{Obstacle, Solver};

use super::pace::Pace;
use super::work::Work;
use super::{Phase, Screen};
pub use commands::Command;

pub fn plugin(app: &mut App) {
    let editing = || in_state(Screen::Editor);
    app.configure_sets(Update, Editing::Act.run_if(editing()).in_set(Phase::Act))
        .configure_sets(Update, Editing::Follow.run_if(editing()).in_set(Phase::Animate))
        .configure_sets(Update, Editing::Describe.run_if(editing()).in_set(Phase::Describe))
        .add_systems(Update, (rebuild, solve, board::set_board).chain().in_set(Editing::Follow))
        .add_plugins((commands::plugin, board::plugin, page::plugin));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Editing {
    Act,
    /// The maze and its answer follow the sheet.
    Follow,
    Describe,
}

/// Any change to this is a change to the sheet.
#[derive(Resource, Deref, DerefMut)]
pub struct Drawing(Editor);

/// What the player is drawing with.
#[derive(Resource)]
struct Hand {
    instrument: Instrument,
    colour: Option<Colour>,
    shows_route: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Pencil,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Start,
    Exit,
    Lever,
    Key,
    Door,
    /// Moves the view, for those with no middle button.
    Pan,
}

/// The sheet as a maze.
#[derive(Resource)]
pub struct Drawn {
    maze: Maze,
    /// What keeps it from being played.
    lack: Option<MazeError>,
    /// The latest answer, which may be a change or two behind.
    solved: Option<Solved>,
    solving: Option<Work<Solved>>,
}

struct Solved {
    maze: Maze,
    answer: String,
    route: Result<Vec<State>, Obstacle>,
}

/// Puts the sheet that was saved, or a blank one, in the editor.
pub fn load(app: &mut App, saved: Option<Sheet>) {
    let sheet = saved.unwrap_or_else(|| Sheet::blank(game::first_size(Rule::Shortest)));
    let (maze, lack) = sheet.unfinished();
    app.insert_resource(Drawing(Editor::new(sheet)))
        .insert_resource(Drawn { maze, lack, solved: None, solving: None })
        .insert_resource(Hand {
            instrument: Instrument::Pencil,
            colour: Colour::from_letter('a'),
            shows_route: true,
        });
}

impl Hand {
    fn tool(&self) -> Option<Tool> {
        Some(match self.instrument {
            Instrument::Pencil | Instrument::Eraser => Tool::Pencil,
            Instrument::Line => Tool::Line,
            Instrument::Rectangle => Tool::Rectangle,
            Instrument::Fill => Tool::Fill,
            Instrument::Start => Tool::Place(Piece::Start),
            Instrument::Exit => Tool::Place(Piece::Exit),
            Instrument::Lever => Tool::Place(Piece::Lever),
            Instrument::Key => Tool::Place(Piece::Key(self.colour?)),
            Instrument::Door => Tool::Place(Piece::Door(self.colour?)),
            Instrument::Pan => return None,
        })
    }
}

impl Drawn {
    /// The maze, if it is finished.
    pub fn finished(&self) -> Option<&Maze> {
        Some(&self.maze).filter(|_| self.lack.is_none())
    }

    /// Its best route, or nothing.
    pub fn route(&self) -> &[State] {
        let solved = self
            .solved
            .as_ref()
            .filter(|it| self.lack.is_none() && it.maze.size() == self.maze.size());
        solved.and_then(|solved| solved.route.as_deref().ok()).unwrap_or_default()
    }
}

fn rebuild(drawing: Res<Drawing>, mut drawn: ResMut<Drawn>) {
    if drawing.is_changed() {
        (drawn.maze, drawn.lack) = drawing.sheet().unfinished();
    }
}

/// One search runs at a time, always of the newest maze, so a fast stroke piles up no work.
fn solve(mut drawn: ResMut<Drawn>, mut pace: ResMut<Pace>) {
    if let Some(solved) = drawn.solving.as_ref().and_then(Work::result) {
        (drawn.solved, drawn.solving) = (Some(solved), None);
    }
    let is_behind = || drawn.solved.as_ref().is_none_or(|solved| solved.maze != drawn.maze);
    if drawn.solving.is_some() {
        pace.stay_awake();
    } else if drawn.is_changed() && drawn.lack.is_none() && is_behind() {
        let maze = drawn.maze.clone();
        drawn.solving = Some(Work::begin(move || {
            let solver = Solver::new(&maze);
            let route = solver.route().map(|route| maze.follow(&route).unwrap_or_default());
            Solved { answer: solver.answer().to_string(), route, maze }
        }));
    }
}
