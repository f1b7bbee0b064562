//! Choosing a search's algorithm, mistakes and order, and the maze's k. Each change reruns at once.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::trace::{Algorithm, Mistake, Plan};

use super::{Class, Teaching};
use crate::gui::Screen;
use crate::gui::action::Action;
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (choose, change_k).in_set(Teaching::Act))
        .add_systems(Update, describe_chooser.in_set(Teaching::Describe))
        .add_systems(OnExit(Screen::Classroom), |mut commands: Commands| {
            commands.remove_resource::<Choosing>()
        });
}

/// Which search is being chosen. It has the keyboard for as long as it exists.
#[derive(Resource)]
pub struct Choosing(usize);

fn choose(
    mut actions: MessageReader<Action>,
    choosing: Option<Res<Choosing>>,
    class: Res<Class>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        let mut plans = class.plans();
        let searches = plans.len();
        let chosen = choosing.as_ref().and_then(|choosing| plans.get_mut(choosing.0));
        match (action, chosen) {
            (Action::Choose(search), None) if search == searches => {
                plans.extend(plans.first().map(|&first| rival_of(first)));
                let choose_rival = |world: &mut World| world.insert_resource(Choosing(1));
                return commands.insert_resource(class.rerunning(plans, choose_rival));
            }
            (Action::Choose(search), None) => commands.insert_resource(Choosing(search)),
            (Action::UseAlgorithm(algorithm), Some(plan)) if algorithm.runs_on(&class.maze) => {
                plan.algorithm = algorithm
            }
            (Action::ToggleMistake(mistake), Some(plan)) => plan.mistakes.toggle(mistake),
            (Action::NextOrder, Some(plan)) => plan.order = Some(plan.order().next()),
            (Action::RemoveSearch, Some(_)) if class.searches.len() > 1 => {
                plans.remove(choosing.as_ref().map_or(1, |choosing| choosing.0));
                commands.remove_resource::<Choosing>();
            }
            (Action::Chosen, _) => commands.remove_resource::<Choosing>(),
            _ => {}
        }
        if plans != class.plans() {
            commands.insert_resource(class.rerunning(plans, |_| ()));
        }
    }
}

/// What a search is most often compared with.
fn rival_of(plan: Plan) -> Plan {
    match plan.algorithm {
        algorithm if plan.mistakes.iter().next().is_some() => {
            Plan { order: plan.order, ..Plan::new(algorithm) }
        }
        Algorithm::Backtrack => {
            Plan { mistakes: [Mistake::NoPruning].into_iter().collect(), ..plan }
        }
        Algorithm::Bfs => Plan { algorithm: Algorithm::Dfs, ..plan },
        _ => Plan { algorithm: Algorithm::Bfs, ..plan },
    }
}

fn change_k(mut actions: MessageReader<Action>, class: Res<Class>, mut commands: Commands) {
    for action in actions.read() {
        let &Action::ChangeK(by) = action else { continue };
        let k = class.maze.exact_moves().and_then(|k| k.checked_add_signed(by));
        if let Some(maze) = k.and_then(|k| class.maze.with_exact_moves(Some(k))) {
            commands.insert_resource(class.changing_maze(|_| Some(maze)));
        }
    }
}

fn describe_chooser(
    kit: Kit,
    choosing: If<Res<Choosing>>,
    class: Res<Class>,
    mut page: ResMut<Page>,
) {
    let Some(&plan) = class.plans().get(choosing.0.0) else { return };
    let algorithms = Algorithm::ALL.map(|algorithm| {
        let label = phrase!(format!("algorithm-{}", algorithm.name()));
        let button =
            kit.button_if(algorithm.runs_on(&class.maze), Action::UseAlgorithm(algorithm), label);
        choice(&kit, button, algorithm.name(), algorithm == plan.algorithm)
    });
    let mistakes = Mistake::ALL.map(|mistake| {
        let label = phrase!(format!("mistake-{}", mistake.name()));
        let button = kit.button_if(
            mistake.applies(plan.algorithm, &class.maze),
            Action::ToggleMistake(mistake),
            label,
        );
        choice(&kit, button, mistake.name(), plan.mistakes.has(mistake))
    });
    let heading = |phrase| kit.bold(phrase, 22.0, kit.palette().accent);
    let lists = row(
        28.0,
        [
            column(
                5.0,
                [heading(phrase!("choose-algorithm"))]
                    .into_iter()
                    .chain(algorithms)
                    .chain([spacer(), kit.body(plan.promise())]),
            )
            .share(),
            column(5.0, [heading(phrase!("choose-mistakes"))].into_iter().chain(mistakes)).share(),
        ],
    );
    let order =
        kit.button(Action::NextOrder, phrase!("button-order", order = plan.order().to_string()));
    let remove = (class.searches.len() > 1)
        .then(|| kit.button(Action::RemoveSearch, phrase!("button-remove")));
    let foot = row(
        8.0,
        [order, spacer()]
            .into_iter()
            .chain(remove)
            .chain([kit.button(Action::Chosen, phrase!("button-done"))]),
    );
    let sheet = column(12.0, [lists.stretched(), kit.small(phrase!("choose-unavailable")), foot]);
    page.overlay = Some(kit.veiled(kit.sheet(sheet, 1040.0)));
}

/// A button with the name that files and the command line use, and a tick if it is chosen.
fn choice(kit: &Kit, mut button: Widget, name: &str, is_chosen: bool) -> Widget {
    let palette = kit.palette();
    let tick = kit.code(if is_chosen { "✓" } else { "" }, 20.0, palette.good).width(18.0);
    button.children.extend([spacer(), kit.code(name, 14.0, palette.dim).unbroken(), tick]);
    if is_chosen { button.fill(palette.hovered) } else { button }
}
