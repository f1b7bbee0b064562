//! The new-maze screen: the generator's choices, and the maze that they make.

mod controls;
mod page;

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::game::{Design, Origin, Run};
use maze_escape::generate::{fresh_seed, tempting_moves};
use maze_escape::maze::{Colour, Maze, MazeError};
use maze_escape::phrase;
use maze_escape::solve::Solver;
use maze_escape::text::Phrase;

use crate::gui::base::{Phase, Settings, Task};
use crate::gui::input::Actions;
use crate::gui::session::{
    MenuEntry, PlayRun, Preview, Screen, Teach, about_route, add_menu_entry, add_screen,
    show_preview,
};

pub use controls::NewMazeAction;
#[cfg(test)]
pub use controls::NumberField;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::NEW_MAZE, controls::mode, controls::help);
    let entry = MenuEntry {
        screen: Screen::NEW_MAZE,
        keys: &[KeyCode::KeyN],
        picture: Colour::from_letter('a').map_or(Picture::Start, Picture::Key),
        name: "design",
        about: |_| phrase!("menu-about-design"),
        is_on_title: false,
    };
    add_menu_entry(app, entry);
    let is_stale = resource_changed::<Seed>
        .or_else(resource_changed::<Settings>)
        .or_else(state_changed::<Screen>);
    app.insert_resource(Seed { value: fresh_seed(), is_typing: false });
    Screen::NEW_MAZE.add_systems(app, Phase::Act, (edit, leave));
    Screen::NEW_MAZE.add_systems(app, Phase::React, generate.run_if(is_stale));
    Screen::NEW_MAZE.add_systems(app, Phase::Animate, show_preview);
    Screen::NEW_MAZE.add_systems(app, Phase::Describe, page::describe_page);
}

/// The generator's seed. The other choices are saved in the settings.
#[derive(Resource)]
struct Seed {
    value: u64,
    /// The next digit goes on the end of the seed, and does not begin another.
    is_typing: bool,
}

/// What the preview shows. If generating was cancelled, that is an earlier choice.
#[derive(Resource)]
struct Generated {
    design: Design,
    seed: u64,
    /// How hard the maze is, or why there is none.
    verdict: Phrase,
}

fn edit(actions: Res<Actions>, mut seed: ResMut<Seed>, mut settings: ResMut<Settings>) {
    for &action in actions.of::<NewMazeAction>() {
        let design = &mut settings.chosen.design;
        match action {
            NewMazeAction::Algorithm(algorithm) => design.algorithm = algorithm,
            NewMazeAction::Exact(is_exact) => design.is_exact = is_exact,
            NewMazeAction::Add(field, by) => {
                let (value, least, most) = field.of(design);
                *value = value.saturating_add_signed(by).clamp(least, most);
            }
            NewMazeAction::Shuffle => seed.value = fresh_seed(),
            NewMazeAction::Digit(digit) => {
                let kept = if seed.is_typing { seed.value } else { 0 };
                let typed = kept.checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
                seed.value = typed.unwrap_or(kept);
            }
            NewMazeAction::EraseDigit => seed.value /= 10,
            NewMazeAction::Play | NewMazeAction::Watch => {}
        }
        seed.is_typing = matches!(action, NewMazeAction::Digit(_) | NewMazeAction::EraseDigit);
    }
}

fn generate(
    seed: Res<Seed>,
    (settings, screen): (Res<Settings>, Res<State<Screen>>),
    mut preview: ResMut<Preview>,
    mut commands: Commands,
) {
    let (design, seed) = (settings.chosen.design, seed.value);
    preview.has_fog = settings.chosen.fog;
    if screen.is_changed() {
        preview.maze = None;
    }
    let make = move || {
        let made = design.maze(seed);
        (Generated { design, seed, verdict: verdict(&made) }, made.ok())
    };
    let task = Task::blocking(make, |(generated, maze), world| {
        world.insert_resource(generated);
        world.resource_mut::<Preview>().maze = maze;
    });
    commands.spawn((task, DespawnOnExit(Screen::NEW_MAZE)));
}

fn verdict(made: &Result<Maze, MazeError>) -> Phrase {
    match made.as_ref().map(|maze| (maze, maze.exact_moves())) {
        Err(MazeError::NoGoal) => phrase!("design-no-goal"),
        Err(MazeError::ExactNeedsPlainTiles) => phrase!("design-exact-needs-plain"),
        Err(_) => phrase!("design-no-room"),
        Ok((_, Some(k))) => phrase!("design-measure-exact", k = k),
        Ok((maze, None)) if !maze.is_plain() => {
            let (solver, start) = (Solver::new(maze), maze.start_state());
            let (moves, cost) =
                solver.moves_left(start).zip(solver.cost_left(start)).unwrap_or_default();
            about_route("reveal-found", maze, moves, cost)
        }
        Ok((maze, None)) => {
            let best = Solver::new(maze).moves_left(maze.start_state()).unwrap_or(0);
            phrase!("design-measure", best = best, tempting = tempting_moves(maze).unwrap_or(best))
        }
    }
}

fn leave(
    actions: Res<Actions>,
    generated: If<Res<Generated>>,
    preview: Res<Preview>,
    mut commands: Commands,
) {
    let Generated { design, seed, .. } = **generated;
    match (actions.of().next(), &preview.maze) {
        (Some(NewMazeAction::Play), Some(maze)) => {
            commands.trigger(PlayRun(Run::new(maze).with_origin(Origin::Seed { design, seed })))
        }
        (Some(NewMazeAction::Watch), Some(_)) => commands.trigger(Teach::Generation(design, seed)),
        _ => {}
    }
}
