//! Settling how a text is read: which maze, which digit is the wall, and where the ends are.

use bevy::prelude::*;
use maze_escape::format::{self, Format, Reading, WallDigit};
use maze_escape::maze::{Cell, Tile};

use super::{Opened, Opener, failed};
use crate::cli::window::Source;
use crate::gui::action::Action;
use crate::gui::work::Work;
use crate::gui::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, revise.run_if(in_state(Screen::Open)).in_set(Phase::Act));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Revision {
    /// To the next maze of several, or the one before.
    Turn(isize),
    SwapWall,
    /// The next click places the start, or the exit.
    AimStart,
    AimExit,
}

/// The mazes in a source, one of which is on show.
pub(super) struct Choice {
    pub source: Source,
    readings: Vec<Reading>,
    pub index: usize,
    pub aim: Revision,
}

impl Choice {
    /// There is at least one reading.
    pub fn new(source: Source, readings: Vec<Reading>) -> Self {
        Self { source, readings, index: 0, aim: Revision::AimStart }
    }

    pub fn count(&self) -> usize {
        self.readings.len()
    }

    pub fn shown(&self) -> &Reading {
        &self.readings[self.index]
    }

    pub fn has_wall_digit(&self) -> bool {
        self.shown().format == Format::ZeroOne
    }

    fn place(&mut self, cell: Cell) {
        let reading = &mut self.readings[self.index];
        let maze = &reading.maze;
        let moved = match self.aim {
            _ if matches!(maze.tile(cell), Tile::Wall | Tile::Door(_)) => None,
            Revision::AimStart => maze.with_start(cell),
            _ => maze.with_ends(maze.start(), cell),
        };
        if let Some(maze) = moved {
            reading.maze = maze;
            reading.notes.retain(|note| !note.is_about_ends());
            self.aim =
                if self.aim == Revision::AimStart { Revision::AimExit } else { Revision::AimStart };
        }
    }

    /// Reads the source again with whichever digit makes the other cells the walls.
    fn swap_wall(&self) -> Work<Opened> {
        let (source, index, corner) =
            (self.source.clone(), self.index, self.shown().maze.is_floor(Cell::new(0, 0)));
        Work::begin(move || {
            let with = |digit| {
                format::read_all(
                    &source.bytes,
                    &source.options.clone().wall(digit).inventing_ends(),
                )
            };
            let is_swapped = |all: &[Reading]| {
                all.get(index).is_some_and(|it| it.maze.is_floor(Cell::new(0, 0)) != corner)
            };
            let swapped = with(WallDigit::Zero)
                .and_then(|all| if is_swapped(&all) { Ok(all) } else { with(WallDigit::One) });
            match swapped {
                Ok(all) => Opened::Choice(Self {
                    index: index.min(all.len() - 1),
                    ..Self::new(source.clone(), all)
                }),
                Err(error) => failed(&source, &error),
            }
        })
    }
}

fn revise(mut actions: MessageReader<Action>, mut opener: ResMut<Opener>) {
    for &action in actions.read() {
        let Opener::Choosing(choice) = &mut *opener else { continue };
        match action {
            Action::Click(cell) => choice.place(cell),
            Action::Revise(Revision::Turn(by)) => {
                choice.index =
                    (choice.index + choice.count()).wrapping_add_signed(by) % choice.count()
            }
            Action::Revise(Revision::SwapWall) if choice.has_wall_digit() => {
                *opener = Opener::Reading(choice.swap_wall())
            }
            Action::Revise(aim @ (Revision::AimStart | Revision::AimExit)) => choice.aim = aim,
            _ => {}
        }
    }
}
