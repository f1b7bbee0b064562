//! Choosing a search's algorithm, mistakes and order, and the maze's k. Each change reruns at once.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::trace::{Algorithm, Mistake, Plan};

use self::ChooserAction::{Done, NextOrder, RemoveSearch, ToggleMistake, UseAlgorithm};
use super::SCREEN;
use super::controls::ClassroomAction;
use super::recording::{change_maze, rerun};
use super::state::Classroom;
use crate::gui::base::Phase;
use crate::gui::input::{ActionType, Actions, Mode, ModeKind, SubMode, is_on_top};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe_chooser.run_if(is_on_top::<Chooser>).in_set(Phase::Overlay));
    SCREEN.add_systems(app, Phase::Act, (open_chooser, choose, change_k));
}

/// The sheet on which the search at this index is chosen.
#[derive(Resource)]
struct Chooser(usize);

#[derive(Clone, Copy, Debug, PartialEq)]
enum ChooserAction {
    UseAlgorithm(Algorithm),
    ToggleMistake(Mistake),
    NextOrder,
    RemoveSearch,
    Done,
}

impl ActionType for ChooserAction {}

impl SubMode for Chooser {
    fn mode(&self) -> Mode {
        use KeyCode::*;
        let searches: [_; Algorithm::ALL.len()] = [
            Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, KeyY,
            KeyU,
        ];
        let mistakes: [_; Mistake::ALL.len()] =
            [KeyQ, KeyW, KeyE, KeyR, KeyA, KeyS, KeyD, KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyG];
        Mode::new(ModeKind::Prompt)
            .keys(searches.into_iter().zip(Algorithm::ALL.map(UseAlgorithm)))
            .keys(mistakes.into_iter().zip(Mistake::ALL.map(ToggleMistake)))
            .keys([(KeyO, NextOrder), (Delete, RemoveSearch), (Backspace, RemoveSearch)])
            .keys([(Enter, Done), (Escape, Done)])
    }
}

/// Choosing a search that is not there yet adds it.
fn open_chooser(actions: Res<Actions>, classroom: Res<Classroom>, mut commands: Commands) {
    let Some(&ClassroomAction::Choose(search)) = actions.of().next() else { return };
    let mut plans = classroom.plans();
    if search < plans.len() {
        return Chooser(search).open(&mut commands);
    }
    let Some(&first) = plans.first() else { return };
    plans.push(rival_of(first));
    commands.queue(rerun(&classroom, plans, |world| Chooser(1).open(&mut world.commands())));
}

fn choose(
    actions: Res<Actions>,
    chooser: If<Res<Chooser>>,
    classroom: Res<Classroom>,
    mut commands: Commands,
) {
    let Some(&action) = actions.of::<ChooserAction>().next() else { return };
    let (mut plans, search) = (classroom.plans(), chooser.0.0);
    match (action, plans.get_mut(search)) {
        (UseAlgorithm(new), Some(plan)) if new.runs_on(&classroom.maze) => plan.algorithm = new,
        (ToggleMistake(mistake), Some(plan)) => plan.mistakes.toggle(mistake),
        (NextOrder, Some(plan)) => plan.order = Some(plan.order().next()),
        (RemoveSearch, Some(_)) if classroom.searches.len() > 1 => {
            plans.remove(search);
            Chooser::close(&mut commands);
        }
        (Done, _) => Chooser::close(&mut commands),
        _ => {}
    }
    if plans != classroom.plans() {
        commands.queue(rerun(&classroom, plans, |_| ()));
    }
}

/// What a search is most often compared with.
fn rival_of(plan: Plan) -> Plan {
    let has_mistake = plan.mistakes.iter().next().is_some();
    match plan.algorithm {
        algorithm if has_mistake => Plan { order: plan.order, ..Plan::new(algorithm) },
        Algorithm::Backtrack => {
            Plan { mistakes: [Mistake::NoPruning].into_iter().collect(), ..plan }
        }
        Algorithm::AStar => Plan { order: plan.order, ..Plan::new(Algorithm::Dijkstra) },
        Algorithm::Bfs => Plan { algorithm: Algorithm::Dfs, ..plan },
        _ => Plan { algorithm: Algorithm::Bfs, ..plan },
    }
}

fn change_k(actions: Res<Actions>, classroom: Res<Classroom>, mut commands: Commands) {
    let Some(&ClassroomAction::ChangeK(by)) = actions.of().next() else { return };
    let k = classroom.maze.exact_moves().and_then(|k| k.checked_add_signed(by));
    if let Some(maze) = k.and_then(|k| classroom.maze.with_exact_moves(Some(k)).ok()) {
        commands.queue(change_maze(&classroom, |_| Some(maze)));
    }
}

fn describe_chooser(
    kit: Kit,
    chooser: Res<Chooser>,
    classroom: Res<Classroom>,
    mut page: ResMut<Page>,
) {
    let Some(&plan) = classroom.plans().get(chooser.0) else { return };
    let maze = &classroom.maze;
    let algorithms = Algorithm::ALL.map(|algorithm| {
        let label = phrase!(format!("algorithm-{}", algorithm.name()));
        let button = kit.button_if(algorithm.runs_on(maze), UseAlgorithm(algorithm), label);
        choice(&kit, button, algorithm.name(), algorithm == plan.algorithm)
    });
    let mistakes =
        Mistake::ALL.into_iter().filter(|it| it.applies(plan.algorithm, maze)).map(|mistake| {
            let label = phrase!(format!("mistake-{}", mistake.name()));
            let button = kit.button(ToggleMistake(mistake), label);
            choice(&kit, button, mistake.name(), plan.mistakes.has(mistake))
        });
    let list = |heading| column(3.0, [kit.heading(heading, 22.0)]).flex();
    let algorithms = list(phrase!("choose-algorithm")).append(algorithms);
    let lists = row(
        28.0,
        [
            algorithms,
            list(phrase!("choose-mistakes"))
                .append(mistakes)
                .append([spacer(), kit.body(plan.promise_on(maze))]),
        ],
    );
    let order = kit.button(NextOrder, phrase!("button-order", order = plan.order().name()));
    let remove =
        (classroom.searches.len() > 1).then(|| kit.button(RemoveSearch, phrase!("button-remove")));
    let done = kit.button(Done, phrase!("button-done"));
    let foot = row(8.0, [order, spacer()]).append(remove).append([done]);
    let sheet = column(12.0, [lists.stretched(), kit.small(phrase!("choose-unavailable")), foot]);
    page.overlay = Some(kit.modal(kit.sheet(sheet, 1200.0)));
}

/// A button with the name that files and the command line use, and a tick if it is chosen.
fn choice(kit: &Kit, button: Widget, name: &str, is_chosen: bool) -> Widget {
    let palette = kit.palette();
    let tick = kit.code(if is_chosen { "✓" } else { "" }, 20.0, palette.good).width(18.0);
    let button = button.append([spacer(), kit.code(name, 14.0, palette.dim).no_wrap(), tick]);
    if is_chosen { button.fill(palette.hovered) } else { button }
}
