//! The tasks that record searches, which is slow on a large maze.

use bevy::prelude::*;
use maze_escape::maze::Maze;
use maze_escape::trace::Plan;

use super::state::{Classroom, Recording};
use super::{SCREEN, controls};
use crate::gui::base::{Settings, Task, if_some};
use crate::gui::input::ModeStack;
use crate::gui::session::{GoTo, LastScene, Screen, VisitedScreens, with_screen_keys};

/// Each earlier maze is kept whole, so only this many are.
const MAX_UNDOS: usize = 30;

/// Shows the classroom that `prepare` makes, if it makes one.
pub fn enter(prepare: impl FnOnce() -> Option<Classroom> + Send + 'static) -> Task {
    Task::blocking(prepare, |prepared, world| {
        let Some(classroom) = prepared else { return };
        if *world.resource::<State<Screen>>() == SCREEN {
            let mode = controls::mode(&classroom);
            ModeStack::close_sub_modes(world);
            world.resource_mut::<ModeStack>().screen = with_screen_keys(mode);
        }
        if let Some(generation) = &classroom.generation {
            world.resource_mut::<Settings>().chosen.design = generation.design;
        }
        if let Some(open) = &classroom.open_lesson {
            world.insert_resource(LastScene(open.lesson.clone(), open.scene));
        }
        // The classroom that was left for a solution is replaced, so Esc must lead to the solution.
        if *world.resource::<State<Screen>>() == Screen::SOLUTION {
            world.resource_mut::<VisitedScreens>().forget(SCREEN);
        }
        world.insert_resource(classroom);
        GoTo(SCREEN).apply(world);
    })
}

/// Runs `plans` in place of the searches, then calls `then`.
pub fn rerun(classroom: &Classroom, plans: Vec<Plan>, then: fn(&mut World)) -> Task {
    let (maze, has_chart) = (classroom.maze.clone(), classroom.chart.is_some());
    let record = move || Recording::of(maze, &plans, has_chart);
    Task::blocking(record, move |recording, world| {
        replace_searches(recording, world);
        then(world);
    })
}

/// Runs the same searches on what `change` makes of the maze, if it makes anything. Changing it back
/// to an earlier maze undoes the changes since.
pub fn change_maze(
    classroom: &Classroom,
    change: impl FnOnce(&Maze) -> Option<Maze> + Send + 'static,
) -> Task {
    let (maze, plans) = (classroom.maze.clone(), classroom.plans());
    let has_chart = classroom.chart.is_some();
    let record = move || Some((Recording::of(change(&maze)?, &plans, has_chart), maze));
    let show = |(recording, before), world: &mut World| {
        replace_searches(recording, world);
        let classroom = world.resource_mut::<Classroom>().into_inner();
        let earlier = &mut classroom.earlier_mazes;
        earlier.push(before);
        earlier.truncate(earlier.iter().position(|it| *it == classroom.maze).unwrap_or(usize::MAX));
        // The first is kept, since a lesson's words are about that one.
        if earlier.len() > MAX_UNDOS {
            earlier.remove(1);
        }
    };
    Task::blocking(record, if_some(show))
}

fn replace_searches(recording: Recording, world: &mut World) {
    world.resource_mut::<Classroom>().replace_searches(recording);
}

pub fn make_chart(classroom: &Classroom) -> Task {
    let (maze, plans) = (classroom.maze.clone(), classroom.plans());
    let measure = move || Recording::chart(&maze, &plans);
    Task::blocking(measure, |chart, world| world.resource_mut::<Classroom>().chart = Some(chart))
}
