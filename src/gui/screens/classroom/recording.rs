//! The changes to the classroom that mean recording searches, each of which is a task.

use bevy::prelude::*;
use maze_escape::maze::Maze;
use maze_escape::trace::Plan;

use super::state::{Classroom, Recording};
use super::{SCREEN, controls};
use crate::gui::base::{Settings, Task};
use crate::gui::input::ModeStack;
use crate::gui::session::{Screen, with_screen_keys};

/// Shows the classroom that `prepare` makes, if it makes one.
pub fn enter(prepare: impl FnOnce() -> Option<Classroom> + Send + 'static) -> Task {
    Task::blocking(prepare, |prepared, world| {
        let Some(classroom) = prepared else { return };
        if *world.resource::<State<Screen>>() == SCREEN {
            let mode = controls::mode(classroom.generation.is_some());
            ModeStack::close_sub_modes(world);
            world.resource_mut::<ModeStack>().screen = with_screen_keys(mode);
        }
        if let Some(generation) = &classroom.generation {
            world.resource_mut::<Settings>().chosen.design = generation.design;
        }
        world.insert_resource(classroom);
        SCREEN.show(world);
    })
}

/// Runs `plans` in place of the searches, then calls `then`.
pub fn rerun(classroom: &Classroom, plans: Vec<Plan>, then: fn(&mut World)) -> Task {
    let (maze, has_chart) = (classroom.maze.clone(), classroom.chart.is_some());
    Task::blocking(
        move || Recording::of(maze, &plans, has_chart),
        move |recording, world| {
            world.resource_mut::<Classroom>().replace_searches(recording);
            then(world);
        },
    )
}

/// Runs the same searches on what `change` makes of the maze, if it makes anything.
pub fn change_maze(
    classroom: &Classroom,
    change: impl FnOnce(&Maze) -> Option<Maze> + Send + 'static,
) -> Task {
    let (maze, plans, has_chart) =
        (classroom.maze.clone(), classroom.plans(), classroom.chart.is_some());
    Task::blocking(
        move || Some(Recording::of(change(&maze)?, &plans, has_chart)),
        |recording, world| {
            if let Some(recording) = recording {
                world.resource_mut::<Classroom>().replace_searches(recording);
            }
        },
    )
}

pub fn make_chart(classroom: &Classroom) -> Task {
    let (maze, plans) = (classroom.maze.clone(), classroom.plans());
    Task::blocking(
        move || Recording::chart(&maze, &plans),
        |chart, world| world.resource_mut::<Classroom>().chart = Some(chart),
    )
}
