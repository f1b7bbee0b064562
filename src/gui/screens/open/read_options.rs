//! Choosing how a text is read: which maze, which digit is the wall, and where the ends are.

use bevy::prelude::*;
use maze_escape::format::{Format, Reading, WallDigit};
use maze_escape::maze::{Cell, Tile};

use super::controls::{MazeEnd, OpenAction};
use super::reading::{MazeChoice, OpenState, Opened};
use crate::files::opening::MazeSource;
use crate::gui::base::{Phase, Task};
use crate::gui::board::BoardAction;
use crate::gui::input::Actions;
use crate::gui::session::Screen;

pub fn plugin(app: &mut App) {
    Screen::OPEN.add_systems(app, Phase::Act, change_options);
}

fn change_options(actions: Res<Actions>, mut state: ResMut<OpenState>, mut commands: Commands) {
    let OpenState::Choosing(choice) = &mut *state else { return };
    if let Some(&BoardAction::Click(cell)) = actions.of().next() {
        place_end(choice, cell);
    }
    for &action in actions.of::<OpenAction>() {
        let count = choice.readings.len();
        match action {
            OpenAction::Turn(by) => {
                choice.index = (choice.index + count).wrapping_add_signed(by) % count
            }
            OpenAction::SwapWall if choice.shown().format == Format::ZeroOne => {
                commands.queue(swap_wall(choice))
            }
            OpenAction::Place(end) => choice.placing = end,
            OpenAction::Play => {
                let (path, mut reading) = (choice.source.path.clone(), choice.shown().clone());
                // This screen has shown the notes already, so the playing screen need not.
                reading.notes.clear();
                let solve = move || Opened::solved(path, &reading);
                commands.queue(Task::blocking(solve, Opened::show));
            }
            _ => {}
        }
    }
}

fn place_end(choice: &mut MazeChoice, cell: Cell) {
    let reading = &mut choice.readings[choice.index];
    let maze = &reading.maze;
    let (moved, next) = match choice.placing {
        _ if !maze.is_floor(cell) || matches!(maze.tile(cell), Tile::Door(_)) => return,
        MazeEnd::Start => (maze.with_start(cell), MazeEnd::Exit),
        MazeEnd::Exit => (maze.with_ends(maze.start(), cell), MazeEnd::Start),
    };
    if let Some(maze) = moved {
        reading.maze = maze;
        reading.notes.retain(|note| !note.is_about_ends());
        choice.placing = next;
    }
}

/// Reads the source again with whichever digit makes the other cells the walls.
fn swap_wall(choice: &MazeChoice) -> Task {
    let is_corner_floor = |reading: &Reading| reading.maze.is_floor(Cell::new(0, 0));
    let (source, index) = (choice.source.clone(), choice.index);
    let was_floor = is_corner_floor(choice.shown());
    let read = move || {
        let with = |digit| {
            let options = source.options.clone().wall(digit);
            Opened::previewed(MazeSource { options, ..source.clone() }, index)
        };
        match with(WallDigit::Zero) {
            Opened::Choice(it) if is_corner_floor(it.shown()) == was_floor => with(WallDigit::One),
            swapped => swapped,
        }
    };
    Task::blocking(read, Opened::show)
}
