//! The menu: a fresh maze under each rule, and the judges' own examples.

use bevy::prelude::*;
use maze_escape::game::EXAMPLES;
use maze_escape::maze::{Direction, Rule};
use maze_escape::phrase;

use super::action::{Action, asked};
use super::art::{Face, LAST_FRAME, Picture};
use super::play::{Game, rule_name};
use super::ui::{Kit, Page, Widget, column, row, spacer};
use super::{Phase, Screen, palette};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, quit.run_if(asked(Action::Quit)).in_set(Phase::Act))
        .add_systems(Update, describe_menu.run_if(in_state(Screen::Menu)).in_set(Phase::Describe));
}

fn quit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn describe_menu(kit: Kit, game: Option<Res<Game>>, mut page: ResMut<Page>) {
    let top = [kit.button(Action::Quit, phrase!("button-quit")), spacer()];
    let title = column(
        6.0,
        [
            kit.bold(phrase!("game-name"), 54.0, kit.palette().accent),
            kit.literal(kit.say(&phrase!("menu-tagline")), Face::Regular, 20.0, kit.palette().text),
        ],
    );
    let rules = row(20.0, Rule::ALL.iter().map(|&rule| rule_column(&kit, rule))).stretched();
    let resume = game.map(|_| kit.button(Action::Resume, phrase!("button-resume")));
    let others = resume.into_iter().chain([kit.button(Action::Lessons, phrase!("menu-classroom"))]);
    let middle = [title.centred(), rules, row(10.0, others)];
    page.screen = column(
        0.0,
        [
            kit.bar(top.into_iter().chain(kit.common_buttons())),
            column(28.0, middle).centred().grow(),
        ],
    );
}

fn rule_column(kit: &Kit, rule: Rule) -> Widget {
    let action = Action::Start(rule);
    let name = kit.bold(rule_name(rule), 24.0, kit.palette().text);
    let about = kit.body(phrase!(format!("menu-about-{}", rule.name())));
    let start = kit.key(action).into_iter().chain([kit.bold(
        phrase!("menu-start"),
        18.0,
        kit.palette().accent,
    )]);
    let card = column(12.0, [scene(kit, rule), name, about, spacer(), row(8.0, start)]);

    let examples = || EXAMPLES.iter().enumerate().filter(|(_, example)| example.rule == rule);
    let problem = examples()
        .next()
        .map(|(_, example)| kit.small(phrase!("menu-examples", problem = example.problem)));
    let buttons = examples().map(|(index, example)| {
        kit.button(Action::Example(index), phrase!("menu-example", number = example.number))
    });
    let card =
        card.pad(18.0, 18.0).round(14.0).height(272.0).fill(kit.palette().card).sends(action);
    column(10.0, [card].into_iter().chain(problem).chain([row(6.0, buttons)])).width(380.0)
}

/// A corridor that shows the rule at a glance.
fn scene(kit: &Kit, rule: Rule) -> Widget {
    let picture = |picture| Widget::picture(picture, 76.0);
    let dashes = |count| {
        row(
            6.0,
            (0..count).map(|_| Widget::default().width(12.0).height(5.0).fill(palette::route(0))),
        )
    };
    let (middle, door) = match rule {
        Rule::Lever => (row(4.0, [dashes(2), picture(Picture::Lever(0)), dashes(2)]), 0),
        Rule::Exact => (kit.literal("dllrl", Face::Code, 38.0, palette::INK), LAST_FRAME),
        _ => (dashes(9), LAST_FRAME),
    };
    let explorer = picture(Picture::Explorer { facing: Direction::Right, stride: 1 });
    let scene = row(0.0, [explorer, spacer(), middle, spacer(), picture(Picture::Door(door))]);
    scene.pad(10.0, 0.0).height(96.0).round(10.0).fill(palette::FLOOR)
}
