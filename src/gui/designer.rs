//! The new-maze screen: the generator's choices, and the maze that they make.

use bevy::prelude::*;
use maze_escape::game::{Design, Origin, Run};
use maze_escape::generate::{Algorithm, fresh_seed, tempting_moves};
use maze_escape::maze::{Maze, MazeError};
use maze_escape::phrase;
use maze_escape::solve::Solver;
use maze_escape::text::Phrase;

use super::action::Action;
use super::art::Face;
use super::classroom::Class;
use super::play::Play;
use super::preview::Preview;
use super::settings::{Choice, Settings};
use super::ui::{Kit, Page, Widget, column, row, spacer};
use super::waiting::Waiting;
use super::{Phase, Screen};

pub fn plugin(app: &mut App) {
    let designing = || in_state(Screen::Designer);
    let is_stale = resource_changed::<Designer>
        .or_else(resource_changed::<Settings>)
        .or_else(state_changed::<Screen>);
    app.insert_resource(Designer { seed: fresh_seed(), is_typing: false, made: None })
        .add_systems(
            Update,
            (edit, generate.run_if(is_stale), leave).chain().run_if(designing()).in_set(Phase::Act),
        )
        .add_systems(Update, describe_page.run_if(designing()).in_set(Phase::Describe));
}

/// The choices themselves are among the settings.
#[derive(Resource)]
struct Designer {
    seed: u64,
    /// The next digit goes on the end of the seed, and does not begin another.
    is_typing: bool,
    made: Option<Made>,
}

/// What the preview shows, which is an earlier choice if the making of the last was cancelled.
struct Made {
    design: Design,
    seed: u64,
    /// How hard the maze is, or why there is none.
    verdict: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Algorithm(Algorithm),
    Exact(bool),
    Turn(Dial, i8),
    Shuffle,
    Digit(u8),
    EraseDigit,
}

/// A number among the choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Rows,
    Cols,
    Loops,
    Levers,
    Keys,
    Exits,
}

impl Dial {
    /// Its value, and the least and the most that keep the preview quick.
    fn of(self, design: &mut Design) -> (&mut u8, u8, u8) {
        match self {
            Self::Rows => (&mut design.rows, 1, u8::MAX),
            Self::Cols => (&mut design.cols, 1, u8::MAX),
            Self::Loops => (&mut design.loops, 0, 100),
            Self::Levers => (&mut design.levers, 0, 5),
            Self::Keys => (&mut design.keys, 0, 3),
            Self::Exits => (&mut design.exits, 0, 5),
        }
    }
}

fn edit(
    mut actions: MessageReader<Action>,
    mut designer: ResMut<Designer>,
    mut settings: ResMut<Settings>,
) {
    for &action in actions.read() {
        let Action::Edit(edit) = action else { continue };
        let design = &mut settings.chosen.design;
        match edit {
            Edit::Algorithm(algorithm) => design.algorithm = algorithm,
            Edit::Exact(is_exact) => design.is_exact = is_exact,
            Edit::Turn(dial, by) => {
                let (value, least, most) = dial.of(design);
                *value = value.saturating_add_signed(by).clamp(least, most);
            }
            Edit::Shuffle => designer.seed = fresh_seed(),
            Edit::Digit(digit) => {
                let kept = if designer.is_typing { designer.seed } else { 0 };
                let typed = kept.checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
                designer.seed = typed.unwrap_or(kept);
            }
            Edit::EraseDigit => designer.seed /= 10,
        }
        designer.is_typing = matches!(edit, Edit::Digit(_) | Edit::EraseDigit);
    }
}

fn generate(
    designer: Res<Designer>,
    (settings, screen): (Res<Settings>, Res<State<Screen>>),
    mut preview: ResMut<Preview>,
    mut commands: Commands,
) {
    let (design, seed) = (settings.chosen.design, designer.seed);
    preview.has_fog = settings.chosen.fog;
    if screen.is_changed() {
        preview.maze = None;
    }
    let make = move || {
        let made = design.maze(seed);
        (Made { design, seed, verdict: verdict(&made) }, made.ok())
    };
    commands.insert_resource(Waiting::on(make, |(made, maze), world| {
        world.resource_mut::<Designer>().bypass_change_detection().made = Some(made);
        world.resource_mut::<Preview>().maze = maze;
    }));
}

fn verdict(made: &Result<Maze, MazeError>) -> Phrase {
    match made.as_ref().map(|maze| (maze, maze.exact_moves())) {
        Err(MazeError::NoGoal) => phrase!("design-no-goal"),
        Err(_) => phrase!("design-no-room"),
        Ok((_, Some(k))) => phrase!("design-measure-exact", k = k),
        Ok((maze, None)) => {
            let best = Solver::new(maze).moves_left(maze.start_state()).unwrap_or(0);
            phrase!("design-measure", best = best, tempting = tempting_moves(maze).unwrap_or(best))
        }
    }
}

fn leave(
    mut actions: MessageReader<Action>,
    designer: Res<Designer>,
    preview: Res<Preview>,
    mut commands: Commands,
) {
    let Some(Made { design, seed, .. }) = designer.made else { return };
    for action in actions.read() {
        match (action, &preview.maze) {
            (Action::PlayDesign, Some(maze)) => {
                commands.trigger(Play(Run::new(maze).from(Origin::Seed { design, seed })));
            }
            (Action::Watch, Some(_)) => {
                commands.insert_resource(Class::entering(move || Class::making(design, seed)));
            }
            _ => {}
        }
    }
}

fn describe_page(kit: Kit, designer: Res<Designer>, preview: Res<Preview>, mut page: ResMut<Page>) {
    let (palette, is_made) = (kit.palette(), preview.maze.is_some());
    let colour = if is_made { palette.text } else { palette.bad };
    let verdict = designer.made.as_ref().map(|made| kit.bold(made.verdict.clone(), 17.0, colour));
    let buttons = [
        kit.button_if(is_made, Action::Watch, phrase!("button-watch")),
        kit.button_if(is_made, Action::PlayDesign, phrase!("button-play-design")),
    ];
    let foot = column(8.0, verdict.into_iter().chain([row(8.0, buttons)]))
        .centred()
        .pad(12.0, 12.0)
        .rigid();
    let body =
        row(0.0, [choices(&kit, designer.seed), column(0.0, [Widget::board(0), foot]).share()]);
    page.screen = column(0.0, [kit.title_bar(phrase!("design")), body.stretched().share()]);
    page.first = Some(Action::PlayDesign);
}

fn choices(kit: &Kit, seed: u64) -> Widget {
    let design = kit.settings().chosen.design;
    let algorithms = Algorithm::ALL.iter().map(|&algorithm| {
        let name = kit.say(&phrase!(format!("generator-{}", algorithm.name())));
        kit.option(Action::Edit(Edit::Algorithm(algorithm)), name, algorithm == design.algorithm)
            .height(32.0)
    });
    let goals = [(false, phrase!("design-fewest")), (true, phrase!("rule-exact"))].map(
        |(is_exact, name)| {
            kit.option(
                Action::Edit(Edit::Exact(is_exact)),
                kit.say(&name),
                is_exact == design.is_exact,
            )
        },
    );
    let fogs = [(false, phrase!("fog-off")), (true, phrase!("fog-on"))].map(|(is_on, name)| {
        kit.option(
            Action::Set(Choice::Fog(is_on)),
            kit.say(&name),
            kit.settings().chosen.fog == is_on,
        )
    });
    let seed = [
        kit.literal(seed.to_string(), Face::Code, 18.0, kit.palette().accent).unbroken(),
        spacer(),
        kit.key_cap("0–9"),
        kit.button(Action::Edit(Edit::Shuffle), phrase!("button-another")),
    ];
    let lines = [
        row(5.0, algorithms).wrapping(),
        column(0.0, [kit.small(phrase!(format!("generator-about-{}", design.algorithm.name())))])
            .grow(),
        kit.labelled(phrase!("design-rows"), dial(kit, Dial::Rows, &[1, 10], "")),
        kit.labelled(phrase!("design-cols"), dial(kit, Dial::Cols, &[1, 10], "")),
        kit.labelled(phrase!("design-loops"), dial(kit, Dial::Loops, &[5], "%")),
        kit.labelled(phrase!("design-levers"), dial(kit, Dial::Levers, &[1], "")),
        kit.labelled(phrase!("design-keys"), dial(kit, Dial::Keys, &[1], "")),
        kit.labelled(phrase!("design-exits"), dial(kit, Dial::Exits, &[1], "")),
        kit.labelled(phrase!("design-goal"), goals),
        kit.labelled(phrase!("setting-fog"), fogs),
        kit.labelled(phrase!("design-seed"), seed),
    ];
    column(8.0, lines).width(kit.roomy(490.0)).pad(16.0, 14.0).fill(kit.palette().panel).clipped()
}

/// The value between a button down and a button up for each of `steps`.
fn dial(kit: &Kit, dial: Dial, steps: &[i8], unit: &str) -> Vec<Widget> {
    let value = *dial.of(&mut kit.settings().chosen.design.clone()).0;
    let button = |by: i8| {
        let label = format!("{}{}", if by < 0 { '−' } else { '+' }, by.abs());
        kit.option(Action::Edit(Edit::Turn(dial, by)), label, false).pad(0.0, 0.0).width(52.0)
    };
    let shown = kit.literal(format!("{value}{unit}"), Face::Bold, 19.0, kit.palette().accent);
    let indent = (steps.len() == 1).then(|| Widget::default().width(52.0));
    let down = steps.iter().rev().map(|&by| button(-by));
    let up = steps.iter().map(|&by| button(by));
    indent
        .into_iter()
        .chain(down)
        .chain([row(0.0, [shown]).centred().width(70.0)])
        .chain(up)
        .collect()
}
