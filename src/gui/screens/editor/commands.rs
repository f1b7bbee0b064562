//! The editor's actions other than drawing: undo, size, rule, digs, title, saving and playing.

use bevy::prelude::*;
use maze_escape::edit::Canvas;
use maze_escape::game::Run;
use maze_escape::generate::fresh_seed;
use maze_escape::maze::{Rule, Size, limits};
use maze_escape::text::{Explain, Phrase, rows_by_cols};
use maze_escape::{format, phrase};

use super::controls::{EditorAction, Property};
use super::drawing::{Drawing, DrawnMaze, LatestAnswer, replace_canvas};
use super::toolbox::{ToolButton, Toolbox};
use crate::gui::base::{Phase, Settings, Task, Toast};
use crate::gui::input::{ActionType, Actions, SubMode, asked};
use crate::gui::session::{PlayRun, SaveAs, Screen, ShareAction, ShareSheet, Teach};
use crate::gui::ui::TextField;

pub fn plugin(app: &mut App) {
    let generate = generate.run_if(asked(EditorAction::Generate));
    let systems = (change_canvas, change_rule, generate, ask, set_property, use_maze);
    Screen::EDITOR.add_systems(app, Phase::Act, systems);
}

/// What was typed for a property.
#[derive(Debug, PartialEq)]
struct SetProperty(Property, String);

impl ActionType for SetProperty {}

/// The rule that the canvas has, or is about to have once its first lever is placed.
pub fn rule_of(drawn: &DrawnMaze, toolbox: &Toolbox) -> Rule {
    match drawn.maze.rule() {
        Rule::Shortest if toolbox.chosen == ToolButton::Lever => Rule::Lever,
        rule => rule,
    }
}

fn change_canvas(actions: Res<Actions>, mut drawing: ResMut<Drawing>, mut commands: Commands) {
    for &action in actions.of::<EditorAction>() {
        let (size, k) = (drawing.canvas().size(), drawing.canvas().exact_moves);
        match action {
            EditorAction::Undo => drawing.undo(),
            EditorAction::Redo => drawing.redo(),
            EditorAction::ChangeK(by) => {
                let k = k.and_then(|k| k.checked_add_signed(by));
                if let Some(task) = k.and_then(|k| set_k(&drawing, k)) {
                    commands.queue(task);
                }
            }
            EditorAction::ChangeDigs(by) => commands.queue(drawing.change(move |canvas| {
                canvas.with(|it| it.digs = it.digs.saturating_add_signed(by))
            })),
            EditorAction::Blank => commands.queue(drawing.change(move |_| Canvas::blank(size))),
            EditorAction::NoExit => {
                commands.queue(drawing.change(|canvas| canvas.with(|it| it.needs_no_exit ^= true)))
            }
            EditorAction::Grow(rows, cols) => {
                let side = |cells: u32, by: i8| cells.saturating_add_signed(by.into()).into();
                if let Ok(size) = Size::new(side(size.rows(), rows), side(size.cols(), cols)) {
                    commands.queue(drawing.change(move |canvas| canvas.resized(size)));
                }
            }
            _ => {}
        }
    }
}

/// The task that sets the exact number of moves, or `None` if `k` is over the limit.
fn set_k(drawing: &Drawing, k: usize) -> Option<Task> {
    let change = move |canvas: &Canvas| canvas.with(|it| it.exact_moves = Some(k));
    (k <= limits::EXACT_MOVES as usize).then(|| drawing.change(change))
}

/// The exact rule begins with two moves to spare, and the lever rule with the lever tool chosen.
fn change_rule(
    actions: Res<Actions>,
    (drawing, drawn, answer): (Res<Drawing>, Res<DrawnMaze>, Res<LatestAnswer>),
    mut toolbox: ResMut<Toolbox>,
    mut commands: Commands,
) {
    let now = rule_of(&drawn, &toolbox);
    let mut later = Rule::ALL.iter().cycle().skip_while(|&&rule| rule != now).skip(1);
    let rule = match actions.of::<EditorAction>().next() {
        Some(&EditorAction::Rule(rule)) => rule,
        Some(EditorAction::NextRule) if let Some(&next) = later.next() => next,
        _ => return,
    };
    toolbox.chosen = match (rule, toolbox.chosen) {
        (Rule::Lever, _) if drawn.maze.levers().is_empty() => ToolButton::Lever,
        (Rule::Shortest, ToolButton::Lever) => ToolButton::Pencil,
        (_, chosen) => chosen,
    };
    let first_k = answer.route(&drawn).len().max(9) + 1;
    commands.queue(drawing.change(move |canvas| match rule {
        Rule::Exact => canvas.with(|it| it.exact_moves = it.exact_moves.or(Some(first_k))),
        Rule::Lever => canvas.with(|it| it.exact_moves = None),
        _ => canvas.without_levers().with(|it| it.exact_moves = None),
    }));
}

/// Fills the canvas with a maze of the kind last chosen on the new maze screen.
fn generate(drawing: Res<Drawing>, settings: Res<Settings>, mut commands: Commands) {
    let recipe = settings.chosen.design.recipe_at(drawing.canvas().size());
    let make = move || recipe.generate(fresh_seed()).map(|maze| Canvas::from_maze(&maze));
    commands.queue(Task::blocking(make, |made, world| match made {
        Ok(mut canvas) => {
            canvas.title.clone_from(&world.resource::<Drawing>().canvas().title);
            replace_canvas(canvas, world);
        }
        Err(error) => world.trigger(Toast::failure(error.explain())),
    }));
}

fn ask(actions: Res<Actions>, drawing: Res<Drawing>, mut commands: Commands) {
    let Some(&EditorAction::Ask(property)) = actions.of().next() else { return };
    let (prompt, text) = match property {
        Property::Size => (phrase!("editor-size-prompt"), drawing.canvas().size().to_string()),
        Property::K => (phrase!("editor-k-prompt"), String::new()),
        Property::Title => (phrase!("editor-title"), drawing.canvas().title.clone()),
    };
    property_field(property, prompt, text).open(&mut commands);
}

fn property_field(property: Property, prompt: Phrase, text: String) -> TextField {
    TextField::new(prompt, text, move |text| SetProperty(property, text))
}

/// Invalid text opens the field again, with the error as its prompt.
fn set_property(actions: Res<Actions>, drawing: Res<Drawing>, mut commands: Commands) {
    let Some(&SetProperty(property, ref text)) = actions.of().next() else { return };
    let trimmed = text.trim().to_owned();
    let bad_k = phrase!("editor-bad-k", limit = limits::EXACT_MOVES);
    let task = match property {
        Property::Title => Ok(drawing.change(|canvas| canvas.with(|it| it.title = trimmed))),
        Property::K => trimmed.parse().ok().and_then(|k| set_k(&drawing, k)).ok_or(bad_k),
        Property::Size => rows_by_cols(text)
            .map_err(|_| phrase!("editor-size-prompt"))
            .and_then(|(rows, cols)| Size::new(rows, cols).map_err(|error| error.explain()))
            .map(|size| drawing.change(move |canvas| canvas.resized(size))),
    };
    match task {
        Ok(task) => commands.queue(task),
        Err(reason) => property_field(property, reason, text.clone()).open(&mut commands),
    }
}

fn use_maze(
    actions: Res<Actions>,
    drawn: Res<DrawnMaze>,
    answer: Res<LatestAnswer>,
    mut commands: Commands,
) {
    for action in actions.of::<EditorAction>() {
        match (action, drawn.finished().cloned()) {
            (EditorAction::WalkMaze, Some(maze)) => commands.trigger(PlayRun(Run::new(&maze))),
            (EditorAction::SearchMaze, Some(maze)) => commands.trigger(Teach::Search(maze)),
            (EditorAction::Save, Some(maze)) => {
                let title = maze.title().unwrap_or_default().to_owned();
                let write = move || Ok(format::write(&maze).into());
                commands.trigger(SaveAs::new(&title, "txt", write));
            }
            (EditorAction::Save, None) => {
                commands.trigger(Toast::failure(phrase!("editor-unfinished")))
            }
            _ => {}
        }
    }
    if let (Some(ShareAction::Open), Some(maze)) = (actions.of().next(), drawn.finished()) {
        let mut sheet = ShareSheet::of(maze);
        sheet.illustration.best = answer.route(&drawn).to_vec();
        sheet.open(&mut commands);
    }
}
