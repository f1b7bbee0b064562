//! Changes to the class that mean recording searches, which is done in the background.

use bevy::prelude::*;
use maze_escape::maze::Maze;
use maze_escape::trace::Plan;

use super::Class;
use super::class::Recording;
use crate::gui::Screen;
use crate::gui::waiting::Waiting;

impl Class {
    /// Shows the class that `prepare` makes, if it makes one.
    pub fn entering(prepare: impl FnOnce() -> Option<Self> + Send + 'static) -> Waiting {
        Waiting::on(prepare, |class, world| class.into_iter().for_each(|it| it.enter(world)))
    }

    /// Shows the usual search of `maze`.
    pub fn entering_on(maze: &Maze) -> Waiting {
        let maze = maze.clone();
        Self::entering(move || Some(Self::searching(&maze)))
    }

    pub(super) fn enter(self, world: &mut World) {
        world.insert_resource(self);
        NextState::set_if_neq(&mut world.resource_mut(), Screen::Classroom);
    }

    /// Runs `plans` in place of the searches, and `then` goes on.
    pub(super) fn rerunning(&self, plans: Vec<Plan>, then: fn(&mut World)) -> Waiting {
        let (maze, has_chart) = (self.maze.clone(), self.chart.is_some());
        Waiting::on(
            move || Recording::of(maze, &plans, has_chart),
            move |recording, world| {
                world.resource_mut::<Self>().adopt(recording);
                then(world);
            },
        )
    }

    /// Runs the same searches on what `change` makes of the maze, if it makes anything.
    pub(super) fn changing_maze(
        &self,
        change: impl FnOnce(&Maze) -> Option<Maze> + Send + 'static,
    ) -> Waiting {
        let (maze, plans, has_chart) = (self.maze.clone(), self.plans(), self.chart.is_some());
        Waiting::on(
            move || Some(Recording::of(change(&maze)?, &plans, has_chart)),
            |recording, world| {
                recording.into_iter().for_each(|it| world.resource_mut::<Self>().adopt(it))
            },
        )
    }

    pub(super) fn charting(&self) -> Waiting {
        let (maze, plans) = (self.maze.clone(), self.plans());
        Waiting::on(
            move || Recording::chart(&maze, &plans),
            |chart, world| world.resource_mut::<Self>().chart = Some(chart),
        )
    }
}
