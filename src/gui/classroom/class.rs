//! What the classroom is showing: a maze, its searches or its making on one timeline, and perhaps
//! a lesson.

use bevy::prelude::*;
use maze_escape::game::Design;
use maze_escape::lesson::{Lesson, Opening, Scene};
use maze_escape::maze::Maze;
use maze_escape::trace::{self, Algorithm, Cursor, Plan, Trace, Verdict, Work};

use super::making::Making;
use super::playback::Speed;
use super::question::Reply;

#[derive(Resource)]
pub struct Class {
    pub(super) maze: Maze,
    /// One or two; none while the maze is being made.
    pub(super) searches: Vec<Search>,
    pub(super) making: Option<Making>,
    pub(super) is_playing: bool,
    pub(super) speed: Speed,
    /// The work of each search against size, while the chart is showing.
    pub(super) chart: Option<Vec<Vec<Work>>>,
    pub(super) course: Option<Course>,
    position: usize,
}

pub(super) struct Search {
    pub cursor: Cursor,
    pub right: Verdict,
}

/// The part of a class that is slow to make.
pub(super) struct Recording {
    maze: Maze,
    searches: Vec<Search>,
    chart: Option<Vec<Vec<Work>>>,
}

/// A lesson that is being given.
#[derive(Clone)]
pub(super) struct Course {
    pub lesson: Lesson,
    pub scene: usize,
    /// The position at which the scene opened, which is what its question is about.
    pub opened_at: usize,
    pub reply: Reply,
}

impl Class {
    pub fn new(scene: &Scene) -> Self {
        let mut class = Self { is_playing: scene.plays, ..Self::empty(scene.maze.clone()) };
        class.adopt(Recording::of(scene.maze.clone(), &scene.searches, scene.shows_chart));
        class.speed = Speed::suiting(class.steps());
        class.seek(match scene.opening {
            Opening::Step(step) => step,
            Opening::Difference => class.first_difference().unwrap_or(0),
            Opening::End => class.steps(),
        });
        class
    }

    /// The usual search of `maze`.
    pub(super) fn searching(maze: &Maze) -> Self {
        Self::new(&Scene::bare(maze.clone(), Plan::new(Algorithm::usual_for(maze))))
    }

    /// The making of the maze of this design and seed, if there is one.
    pub fn making(design: Design, seed: u64) -> Option<Self> {
        let construction = design.recipe().construct(seed).ok()?;
        let (maze, speed) = (construction.maze().clone(), Speed::suiting(construction.steps()));
        let making = Some(Making { construction, design, seed });
        Some(Self { making, speed, is_playing: true, ..Self::empty(maze) })
    }

    fn empty(maze: Maze) -> Self {
        Self {
            maze,
            searches: Vec::new(),
            making: None,
            is_playing: false,
            speed: Speed::default(),
            chart: None,
            course: None,
            position: 0,
        }
    }

    /// The scene at `index` of `lesson`, or its last.
    pub fn teaching(lesson: Lesson, index: usize) -> Self {
        let scene = index.min(lesson.scenes.len() - 1);
        let class = Self::new(&lesson.scenes[scene]);
        Self {
            course: Some(Course { lesson, scene, opened_at: class.position, reply: Reply::None }),
            ..class
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn cursors(&self) -> impl Iterator<Item = &Cursor> {
        self.searches.iter().map(|search| &search.cursor)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The length of the timeline: that of the making, or of the longer search.
    pub fn steps(&self) -> usize {
        let making = self.making.iter().map(|making| making.construction.steps());
        self.traces().map(Trace::steps).chain(making).max().unwrap_or(0)
    }

    /// The positions of the events on the timeline.
    pub(super) fn milestones(&self) -> impl Iterator<Item = usize> {
        let making = self.making.iter().flat_map(|making| making.construction.milestones());
        self.traces().flat_map(Trace::milestones).copied().chain(making)
    }

    pub(super) fn traces(&self) -> impl Iterator<Item = &Trace> {
        self.searches.iter().map(|search| search.cursor.trace())
    }

    pub(super) fn plans(&self) -> Vec<Plan> {
        self.traces().map(Trace::plan).collect()
    }

    pub(super) fn scene(&self) -> Option<&Scene> {
        self.course.as_ref().and_then(|course| course.lesson.scenes.get(course.scene))
    }

    pub(super) fn first_difference(&self) -> Option<usize> {
        let mut traces = self.traces();
        traces.next()?.first_difference(traces.next()?)
    }

    pub(super) fn seek(&mut self, position: usize) {
        self.position = position.min(self.steps());
        self.searches.iter_mut().for_each(|search| search.cursor.seek(position));
        self.making.iter_mut().for_each(|making| making.construction.seek(position));
    }

    /// Shows `recording` instead, and stays at the same step, or at the end if it was there.
    pub(super) fn adopt(&mut self, recording: Recording) {
        let was_at_end = self.position > 0 && self.position == self.steps();
        Recording { maze: self.maze, searches: self.searches, chart: self.chart } = recording;
        self.seek(if was_at_end { usize::MAX } else { self.position });
    }
}

impl Recording {
    pub fn of(maze: Maze, plans: &[Plan], has_chart: bool) -> Self {
        let traces = plans.iter().filter_map(|&plan| Trace::record(&maze, plan).ok());
        let searches =
            traces.map(|trace| Search { right: trace.right_verdict(), cursor: Cursor::new(trace) });
        Self {
            searches: searches.collect(),
            chart: has_chart.then(|| Self::chart(&maze, plans)),
            maze,
        }
    }

    pub fn chart(maze: &Maze, plans: &[Plan]) -> Vec<Vec<Work>> {
        let runnable = plans.iter().filter(|plan| plan.algorithm.runs_on(maze));
        runnable.map(|plan| trace::growth(maze, plan.fitted_to(maze))).collect()
    }
}
