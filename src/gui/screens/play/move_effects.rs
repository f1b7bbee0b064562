//! How long each kind of move takes on screen, and how it sounds.

use maze_escape::maze::{Maze, State, Tile};

use crate::gui::base::Sound;

pub const STEP_SECONDS: f32 = 0.07;
const DIG_SECONDS: f32 = 0.36;
/// What each point of cost above 1 adds to a step.
const MUD_SECONDS: f32 = 0.04;
const LONGEST_SLIDE_SECONDS: f32 = 0.8;

pub fn seconds(maze: &Maze, from: State, to: State) -> f32 {
    let cells = from.cell().manhattan(to.cell()) as f32;
    match maze.tile(to.cell()) {
        _ if cells > 1.0 => (2.0 * STEP_SECONDS * cells.sqrt()).min(LONGEST_SLIDE_SECONDS),
        Tile::Wall => DIG_SECONDS,
        tile => STEP_SECONDS + MUD_SECONDS * tile.cost().saturating_sub(1) as f32,
    }
}

/// The sound as the move begins.
pub fn first_sound(maze: &Maze, from: State, to: State) -> Sound {
    if is_slide(from, to) { Sound::Slide } else { arrival(maze, from, to) }
}

/// The sound as the move ends. Only a slide has one.
pub fn last_sound(maze: &Maze, from: State, to: State) -> Option<Sound> {
    is_slide(from, to).then(|| arrival(maze, from, to))
}

fn is_slide(from: State, to: State) -> bool {
    from.cell().manhattan(to.cell()) > 1
}

fn arrival(maze: &Maze, from: State, to: State) -> Sound {
    let collects = from.collected() != to.collected();
    match maze.tile(to.cell()) {
        Tile::Lever(_) if collects => Sound::Lever,
        Tile::Key(_) if collects => Sound::Key,
        Tile::Door(_) => Sound::Door,
        Tile::Switch => Sound::Gates,
        Tile::Wall => Sound::Dig,
        // A move ends on ice only if something stops it.
        Tile::Ice => Sound::Bump,
        tile if tile.cost() > 1 => Sound::Mud,
        _ => Sound::Step,
    }
}
