//! The classroom's state: a maze, its searches or its generation on one timeline, and perhaps a
//! lesson.

use std::sync::Arc;

use bevy::prelude::*;
use maze_escape::check::Report;
use maze_escape::game::Design;
use maze_escape::generate::Construction;
use maze_escape::lesson::{Lesson, Panels, Scene, StartAt};
use maze_escape::maze::{Maze, State};
use maze_escape::trace::{self, Algorithm, AnswerValue, Cursor, Frontier, Plan, Trace, WorkAtSize};

use maze_escape::watch::{self, Choice};

use super::speed::Speed;
use super::watching::Watched;
use crate::files::solution::Submission;

/// A longer solution starts at the speed of one with this many steps, or its lines would be a blur.
const READABLE_STEPS: usize = 600;

#[derive(Resource)]
pub struct Classroom {
    pub maze: Maze,
    /// One or two; none while the maze is being made.
    pub searches: Vec<ShownSearch>,
    pub generation: Option<Generation>,
    /// A student's solution. The one search is then the right one, which follows it.
    pub watched: Option<Watched>,
    /// The verdict on a solution that failed on this maze, and that the searches stand in for.
    pub judged: Option<Box<Report>>,
    pub is_playing: bool,
    pub speed: Speed,
    /// The work of each search against size, while the chart is showing.
    pub chart: Option<Vec<Vec<WorkAtSize>>>,
    pub open_lesson: Option<OpenLesson>,
    /// `None` for the usual ones.
    pub panels: Option<Panels>,
    /// The maze before each change that was made to it here, oldest first.
    pub earlier_mazes: Vec<Maze>,
    position: usize,
}

pub struct ShownSearch {
    pub cursor: Cursor,
    /// What a search without mistakes answers.
    pub right: AnswerValue,
    /// While its parents are being followed back from the exit, how many moves of the route are known.
    pub walked_back: Option<usize>,
}

impl ShownSearch {
    fn new(trace: Trace) -> Self {
        Self { right: trace.right_answer(), cursor: Cursor::new(trace), walked_back: None }
    }

    /// Its length on the timeline, where the walk back comes just before the answer.
    pub fn steps(&self) -> usize {
        self.cursor.trace().steps() + self.moves_back()
    }

    /// A recursion or a walker is standing at the end of its route already.
    fn moves_back(&self) -> usize {
        let trace = self.cursor.trace();
        match trace.plan().algorithm.frontier() {
            Frontier::Calls | Frontier::Walk => 0,
            _ => trace.route().len().saturating_sub(1),
        }
    }

    fn seek(&mut self, position: usize) {
        let before_answer = self.cursor.trace().steps().saturating_sub(1);
        let past = position.saturating_sub(before_answer);
        self.walked_back = Some(past).filter(|past| (1..=self.moves_back()).contains(past));
        self.cursor.seek(if self.walked_back.is_some() { before_answer } else { position });
    }

    /// The end of the route that has been found by walking back, from its first known state on.
    pub fn known_route(&self) -> Option<&[State]> {
        let (moves, route) = (self.walked_back?, self.cursor.trace().route());
        Some(&route[route.len() - 1 - moves..])
    }
}

pub struct Generation {
    pub construction: Construction,
    pub design: Design,
    pub seed: u64,
}

/// The part of the classroom that is slow to make.
pub struct Recording {
    maze: Maze,
    searches: Vec<ShownSearch>,
    chart: Option<Vec<Vec<WorkAtSize>>>,
}

/// A lesson that is being given.
#[derive(Clone)]
pub struct OpenLesson {
    pub lesson: Lesson,
    pub scene: usize,
    /// The position at which the scene opened, which is what its question is about.
    pub opened_at: usize,
    pub attempt: Attempt,
}

/// How the scene's question has been answered so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    None,
    Wrong,
    Right,
    /// The answer was asked for.
    Revealed,
}

impl Classroom {
    pub fn new(scene: &Scene) -> Self {
        let mut classroom = Self {
            is_playing: scene.plays,
            panels: scene.panels.clone(),
            ..Self::empty(scene.maze.clone())
        };
        let recording = Recording::of(scene.maze.clone(), &scene.searches, scene.shows_chart);
        classroom.replace_searches(recording);
        classroom.speed = Speed::usual_for(classroom.steps());
        classroom.seek(match scene.start_at {
            StartAt::Step(step) => step,
            StartAt::Difference => classroom.first_difference().unwrap_or(0),
            StartAt::End => classroom.steps(),
        });
        classroom
    }

    /// The usual search of `maze`.
    pub fn searching(maze: &Maze) -> Self {
        Self::new(&Scene::bare(maze.clone(), Plan::new(Algorithm::usual_for(maze))))
    }

    /// The generation of the maze of this design and seed, or `None` if the design gives no maze.
    pub fn generating(design: Design, seed: u64) -> Option<Self> {
        let construction = design.recipe().construct(seed).ok()?;
        let (maze, speed) = (construction.maze().clone(), Speed::usual_for(construction.steps()));
        let generation = Some(Generation { construction, design, seed });
        Some(Self { generation, speed, is_playing: true, ..Self::empty(maze) })
    }

    pub fn watching(
        submission: Submission,
        recording: Arc<watch::Recording>,
        choice: Choice,
    ) -> Self {
        let maze = recording.case().maze().clone();
        let (watched, right) = Watched::new(submission, recording, choice);
        Self {
            searches: right.into_iter().map(ShownSearch::new).collect(),
            speed: Speed::usual_for(watched.last_step().min(READABLE_STEPS)),
            watched: Some(watched),
            is_playing: true,
            ..Self::empty(maze)
        }
    }

    /// The maze that a solution failed on, or `None` if it passed.
    pub fn of_failure(report: Box<Report>) -> Option<Self> {
        let classroom = Self::new(&report.scene()?);
        Some(Self { judged: Some(report), ..classroom })
    }

    fn empty(maze: Maze) -> Self {
        Self {
            maze,
            searches: Vec::new(),
            generation: None,
            watched: None,
            judged: None,
            is_playing: false,
            speed: Speed::default(),
            chart: None,
            open_lesson: None,
            panels: None,
            earlier_mazes: Vec::new(),
            position: 0,
        }
    }

    /// The scene of `lesson` at the index `scene`.
    pub fn teaching(lesson: Lesson, scene: usize) -> Self {
        let classroom = Self::new(&lesson.scenes[scene]);
        let (opened_at, attempt) = (classroom.position, Attempt::None);
        Self { open_lesson: Some(OpenLesson { lesson, scene, opened_at, attempt }), ..classroom }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The length of the timeline: that of the solution, of the generation, or of the longer search.
    pub fn steps(&self) -> usize {
        if let Some(watched) = &self.watched {
            return watched.last_step();
        }
        let generation = self.generation.as_ref().map(|it| it.construction.steps());
        self.searches.iter().map(ShownSearch::steps).chain(generation).max().unwrap_or(0)
    }

    /// The positions of the events on the timeline.
    pub fn milestones(&self) -> impl Iterator<Item = usize> {
        let generation = self.generation.iter().flat_map(|it| it.construction.milestones());
        let searches = self.traces().filter(|_| self.watched.is_none()).flat_map(Trace::milestones);
        searches.copied().chain(generation).chain(self.fault_step())
    }

    /// The step at which a solution comes to its first wrong cell.
    pub fn fault_step(&self) -> Option<usize> {
        Some(self.watched.as_ref()?.replay.fault()?.step)
    }

    pub fn traces(&self) -> impl Iterator<Item = &Trace> {
        self.searches.iter().map(|search| search.cursor.trace())
    }

    pub fn plans(&self) -> Vec<Plan> {
        self.traces().map(Trace::plan).collect()
    }

    /// The lesson's scene, unless its maze has been changed, which may make its words untrue.
    pub fn scene(&self) -> Option<&Scene> {
        let OpenLesson { lesson, scene, .. } = self.open_lesson.as_ref()?;
        lesson.scenes.get(*scene).filter(|_| self.earlier_mazes.is_empty())
    }

    pub fn first_difference(&self) -> Option<usize> {
        let mut traces = self.traces();
        traces.next()?.first_difference(traces.next()?)
    }

    pub fn seek(&mut self, position: usize) {
        self.position = position.min(self.steps());
        let position = self.watched.as_mut().map_or(position, |it| it.seek(self.position));
        self.searches.iter_mut().for_each(|search| search.seek(position));
        if let Some(generation) = &mut self.generation {
            generation.construction.seek(position);
        }
    }

    /// Shows `recording` instead, and stays at the same step, or at the end if it was there.
    pub fn replace_searches(&mut self, recording: Recording) {
        let was_at_end = self.position > 0 && self.position == self.steps();
        Recording { maze: self.maze, searches: self.searches, chart: self.chart } = recording;
        self.seek(if was_at_end { usize::MAX } else { self.position });
    }
}

impl Recording {
    pub fn of(maze: Maze, plans: &[Plan], has_chart: bool) -> Self {
        let traces = plans.iter().filter_map(|&plan| Trace::record(&maze, plan).ok());
        let searches = traces.map(ShownSearch::new).collect();
        Self { searches, chart: has_chart.then(|| Self::chart(&maze, plans)), maze }
    }

    pub fn chart(maze: &Maze, plans: &[Plan]) -> Vec<Vec<WorkAtSize>> {
        let runnable = plans.iter().filter(|plan| plan.algorithm.runs_on(maze));
        runnable.map(|plan| trace::growth(maze, plan.fitted_to(maze))).collect()
    }
}
