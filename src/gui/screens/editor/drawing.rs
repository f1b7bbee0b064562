//! The drawing, and the maze and the answer that follow it.
//!
//! Whatever goes over the whole drawing is a task, since it may have millions of cells.

use bevy::prelude::*;
use maze_escape::edit::{Canvas, Editor};
use maze_escape::game;
use maze_escape::maze::{Maze, MazeError, Rule, State};
use maze_escape::solve::{Obstacle, Solver};

use crate::gui::base::{Phase, Task};
use crate::gui::session::{DrawingLoaded, EditMaze, Saves, Screen};

pub fn plugin(app: &mut App) {
    let canvas = Canvas::blank(game::first_size(Rule::Shortest));
    app.insert_resource(DrawnMaze::of(&canvas))
        .insert_resource(Drawing(Editor::new(canvas)))
        .init_resource::<Answer>()
        .add_observer(|loaded: On<DrawingLoaded>, mut drawing: ResMut<Drawing>| {
            drawing.0 = Editor::new(loaded.0.clone());
        })
        .add_observer(edit_maze)
        .add_systems(
            Update,
            (rebuild, save).run_if(resource_changed::<Drawing>).in_set(Phase::React),
        );
    Screen::EDITOR.add_systems(app, Phase::React, solve);
}

/// Any change to this is a change to the drawing.
#[derive(Resource, Deref, DerefMut)]
pub struct Drawing(Editor);

/// The drawing as a maze.
#[derive(Resource)]
pub struct DrawnMaze {
    pub maze: Maze,
    /// What keeps it from being played.
    pub error: Option<MazeError>,
    needs_solving: bool,
}

/// The latest answer, which may be a change or two behind the drawing.
#[derive(Resource, Default)]
pub struct Answer(pub Option<SolvedDrawing>);

pub struct SolvedDrawing {
    maze: Maze,
    pub answer: String,
    pub route: Result<Vec<State>, Obstacle>,
}

/// On the task that makes the [`DrawnMaze`].
#[derive(Component)]
pub struct Rebuilding;

#[derive(Component)]
struct Solving;

impl Drawing {
    /// Replaces the drawing with what `change` makes of it, in a way that one undo takes back.
    pub fn change(&self, change: impl FnOnce(&Canvas) -> Canvas + Send + 'static) -> Task {
        let canvas = self.canvas().clone();
        Task::blocking(
            move || change(&canvas),
            |changed, world| world.resource_mut::<Self>().replace(changed),
        )
    }
}

impl DrawnMaze {
    fn of(canvas: &Canvas) -> Self {
        let (maze, error) = canvas.preview();
        Self { maze, error, needs_solving: error.is_none() }
    }

    /// The maze, if it is finished.
    pub fn finished(&self) -> Option<&Maze> {
        self.error.is_none().then_some(&self.maze)
    }
}

impl Answer {
    /// The best route, or nothing if it cannot be drawn on `drawn`.
    pub fn route(&self, drawn: &DrawnMaze) -> &[State] {
        match (&self.0, drawn.finished()) {
            (Some(solved), Some(maze)) if solved.maze.size() == maze.size() => {
                solved.route.as_deref().unwrap_or_default()
            }
            _ => &[],
        }
    }
}

fn edit_maze(asked: On<EditMaze>, mut commands: Commands) {
    let maze = asked.0.clone();
    commands.queue(Task::blocking(
        move || Canvas::from_maze(&maze),
        |canvas, world| {
            world.resource_mut::<Drawing>().replace(canvas);
            Screen::EDITOR.show(world);
        },
    ));
}

/// It blocks input, so that the next key finds the maze as it is drawn.
fn rebuild(drawing: Res<Drawing>, mut commands: Commands) {
    if !drawing.is_added() || drawing.last_changed() != drawing.added() {
        let canvas = drawing.canvas().clone();
        let task = Task::blocking(
            move || DrawnMaze::of(&canvas),
            |drawn, world| world.insert_resource(drawn),
        );
        commands.spawn((task.uncancellable(), Rebuilding));
    }
}

/// Each stroke is saved as it ends.
fn save(drawing: Res<Drawing>, saves: Res<Saves>) {
    if let Some(writer) = &saves.writer
        && !drawing.is_drawing()
        && (drawing.can_undo() || drawing.can_redo())
    {
        writer.save_drawing(drawing.canvas().clone());
    }
}

/// One search runs at a time, always of the newest maze, so a fast stroke piles up no work.
fn solve(mut drawn: ResMut<DrawnMaze>, solving: Query<(), With<Solving>>, mut commands: Commands) {
    if !drawn.needs_solving || !solving.is_empty() {
        return;
    }
    drawn.bypass_change_detection().needs_solving = false;
    let maze = drawn.maze.clone();
    let search = move || {
        let solver = Solver::new(&maze);
        let route = solver.route().map(|route| maze.follow(&route).unwrap_or_default());
        Answer(Some(SolvedDrawing { answer: solver.answer().to_string(), route, maze }))
    };
    let task = Task::background(search, |answer, world| world.insert_resource(answer));
    commands.spawn((task.uncancellable(), Solving));
}
