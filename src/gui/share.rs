//! Taking what is on screen elsewhere: as text, a code, a picture, a worksheet, or to the editor.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use maze_escape::edit::Sheet;
use maze_escape::export::{Exercise, Kind, Paper, Scene, Style, Worksheet};
use maze_escape::format::Spelling;
use maze_escape::game::{Design, Origin};
use maze_escape::generate::fresh_seed;
use maze_escape::maze::Walk;
use maze_escape::phrase;
use maze_escape::solve::Solver;
use maze_escape::text::Explain;

use super::action::Action;
use super::classroom::Class;
use super::editor::{Drawing, Drawn};
use super::errands::{CopyOut, SaveAs};
use super::play::{Game, Show, title};
use super::settings::Settings;
use super::ui::{Kit, Page, Widget, column, row, spacer};
use super::{Phase, Screen};

const PUZZLES: usize = 6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Choices>()
        .add_systems(Update, (share, edit).in_set(Phase::Act))
        .add_systems(
            Update,
            describe_sheet.run_if(resource_exists::<Sharing>).in_set(Phase::Cover),
        );
}

/// The sheet has the keyboard for as long as this exists.
#[derive(Resource)]
pub struct Sharing;

#[derive(Resource, Default)]
struct Choices {
    style: Style,
    is_letter: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Copy(Spelling),
    CodeWithWalk,
    Picture(Kind),
    Worksheet(Exercise),
    Style(Style),
    Paper(Paper),
    Close,
}

#[derive(SystemParam)]
struct OnScreen<'w> {
    screen: Res<'w, State<Screen>>,
    game: Option<Res<'w, Game>>,
    show: Res<'w, Show>,
    class: Option<Res<'w, Class>>,
    drawn: Res<'w, Drawn>,
    settings: Res<'w, Settings>,
}

impl OnScreen<'_> {
    fn scene(&self, style: Style) -> Option<Scene> {
        let of = |maze| Scene::new(maze, style, self.settings.language);
        match **self.screen {
            Screen::Play => self.game.as_ref().map(|game| {
                let run = game.run();
                Scene {
                    title: Some(self.settings.language.say(&title(run))),
                    walk: if run.walk().is_empty() { Vec::new() } else { run.states().to_vec() },
                    best: self.show.best_route().to_vec(),
                    ..of(run.maze())
                }
            }),
            Screen::Classroom => self.class.as_ref().map(|class| Scene {
                searches: class.cursors().cloned().collect(),
                ..of(class.maze())
            }),
            _ => self
                .drawn
                .finished()
                .map(|maze| Scene { best: self.drawn.route().to_vec(), ..of(maze) }),
        }
    }

    fn walk(&self) -> Walk {
        let run =
            self.game.as_ref().map(|game| game.run()).filter(|_| **self.screen == Screen::Play);
        run.map(|run| run.walk().clone()).unwrap_or_default()
    }

    /// How to make more mazes like the one on screen.
    fn design(&self, scene: &Scene) -> Design {
        let run = self.game.as_ref().map(|game| game.run()).filter(|run| *run.maze() == scene.maze);
        run.filter(|run| matches!(run.origin(), Origin::Seed { .. }))
            .map_or(Design::like(&scene.maze), |run| run.design())
    }
}

fn share(
    mut actions: MessageReader<Action>,
    on_screen: OnScreen,
    mut choices: ResMut<Choices>,
    mut commands: Commands,
) {
    for &action in
        actions.read().filter(|action| matches!(action, Action::Share | Action::ShareBy(_)))
    {
        let Some(scene) = on_screen.scene(choices.style) else { continue };
        let copy = |spelling: Spelling, walk: Walk| {
            let maze = scene.maze.clone();
            CopyOut(Arc::new(move || {
                spelling
                    .write(&maze, &walk)
                    .map(|it| (it.text, it.notes))
                    .map_err(|loss| loss.explain())
            }))
        };
        match action {
            Action::ShareBy(Way::Style(style)) => return choices.style = style,
            Action::ShareBy(Way::Paper(paper)) => {
                return choices.is_letter = paper == Paper::Letter;
            }
            Action::ShareBy(Way::Copy(spelling)) => {
                commands.trigger(copy(spelling, Walk::default()))
            }
            Action::ShareBy(Way::CodeWithWalk) => {
                commands.trigger(copy(Spelling::Code, on_screen.walk()))
            }
            Action::ShareBy(Way::Picture(kind)) => commands.trigger(picture(scene, kind)),
            Action::ShareBy(Way::Worksheet(exercise)) => {
                let paper = if choices.is_letter { Paper::Letter } else { Paper::A4 };
                let (recipe, language) = (on_screen.design(&scene).recipe(), scene.language);
                let sheet = Worksheet {
                    recipe,
                    count: PUZZLES,
                    seed: fresh_seed(),
                    paper,
                    exercise,
                    style: Style::Print,
                    language,
                };
                let name = Some(language.say(&phrase!("share-worksheet-name")));
                commands.trigger(SaveAs::new(name, "pdf", move |progress| {
                    sheet.pdf(progress).map_err(|it| it.explain())
                }));
            }
            Action::ShareBy(Way::Close) => {}
            _ => return commands.insert_resource(Sharing),
        }
        commands.remove_resource::<Sharing>();
    }
}

/// With nothing else on screen to animate, a GIF shows the best route.
fn picture(scene: Scene, kind: Kind) -> SaveAs {
    SaveAs::new(scene.title.clone(), kind.extension(), move |progress| {
        let mut scene = scene.clone();
        if kind == Kind::Gif && scene.best.is_empty() && scene.walk.is_empty() {
            let route = Solver::new(&scene.maze).route().ok();
            scene.best = route.and_then(|route| scene.maze.follow(&route).ok()).unwrap_or_default();
        }
        scene.export(kind, progress).map_err(|error| error.explain())
    })
}

fn edit(
    mut actions: MessageReader<Action>,
    on_screen: OnScreen,
    mut drawing: ResMut<Drawing>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if actions.read().any(|&action| action == Action::EditThis)
        && let Some(scene) = on_screen.scene(Style::Art)
    {
        drawing.replace(Sheet::of(&scene.maze));
        commands.remove_resource::<Sharing>();
        NextState::set_if_neq(&mut screen, Screen::Editor);
    }
}

fn describe_sheet(kit: Kit, choices: Res<Choices>, on_screen: OnScreen, mut page: ResMut<Page>) {
    let option = |way, id: String, is_chosen| {
        kit.option(Action::ShareBy(way), kit.say(&phrase!(id)), is_chosen)
    };
    let group = |heading, about, rows: Vec<Vec<Widget>>| {
        let rows = rows.into_iter().map(|buttons| row(8.0, buttons).wrapping());
        column(
            8.0,
            [kit.bold(heading, 20.0, kit.palette().accent), kit.small(about)]
                .into_iter()
                .chain(rows),
        )
    };
    let spellings =
        Spelling::ALL.map(|it| option(Way::Copy(it), format!("spelling-{}", it.name()), false));
    let with_walk = (!on_screen.walk().is_empty())
        .then(|| option(Way::CodeWithWalk, "spelling-with-walk".into(), false));
    let kinds = Kind::ALL.map(|kind| {
        kit.option(Action::ShareBy(Way::Picture(kind)), kind.extension().to_uppercase(), false)
    });
    let styles = Style::ALL.map(|style| {
        option(Way::Style(style), format!("style-{}", style.name()), style == choices.style)
    });
    let exercises = Exercise::ALL
        .map(|it| option(Way::Worksheet(it), format!("exercise-{}", it.name()), false));
    let papers = Paper::ALL.map(|it| {
        option(
            Way::Paper(it),
            format!("paper-{}", it.name()),
            (it == Paper::Letter) == choices.is_letter,
        )
    });
    let beside = |left: &[Widget], right: &[Widget]| vec![[left, &[spacer()], right].concat()];

    let edit = (**on_screen.screen != Screen::Editor)
        .then(|| kit.button(Action::EditThis, phrase!("share-edit")));
    let top =
        [kit.bold(phrase!("share"), 28.0, kit.palette().text), spacer()].into_iter().chain(edit);
    let parts = [
        row(8.0, top.chain([kit.button(Action::ShareBy(Way::Close), phrase!("button-close"))])),
        group(
            phrase!("share-copy"),
            phrase!("share-copy-about"),
            vec![spellings.into_iter().chain(with_walk).collect()],
        ),
        group(phrase!("share-picture"), phrase!("share-picture-about"), beside(&kinds, &styles)),
        group(
            phrase!("share-worksheet"),
            phrase!("share-worksheet-about", count = PUZZLES),
            beside(&exercises, &papers),
        ),
    ];
    page.overlay = Some(kit.veiled(kit.sheet(column(24.0, parts), 980.0)));
    page.first = Some(Action::ShareBy(Way::Copy(Spelling::Code)));
}
