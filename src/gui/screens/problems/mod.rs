//! The three coding problems to play: a fresh maze under each rule, and the judges' own examples.
//!
//! The problems whose solutions can be checked are in the library's `check::PROBLEMS`.

use bevy::prelude::*;
use maze_escape::art::{LAST_FRAME, Picture, Scenery};
use maze_escape::game::{EXAMPLES, Origin};
use maze_escape::maze::{Direction, Rule};
use maze_escape::phrase;

use crate::gui::base::{Phase, palette};
use crate::gui::input::{Mode, ModeKind};
use crate::gui::session::{
    GoTo, MenuEntry, PasteMaze, PlayMaze, PlayRule, Screen, add_menu_entry, add_screen,
    buttons_help, problem_keys, rule_name, title_button, with_title_key,
};
use crate::gui::ui::{Kit, Page, Widget, block, column, row, spacer};

pub fn plugin(app: &mut App) {
    let mode = || {
        with_title_key(Mode::new(ModeKind::Buttons))
            .keys(problem_keys())
            .key(KeyCode::KeyO, GoTo(Screen::OPEN))
            .key(KeyCode::KeyY, GoTo(Screen::SOLUTION))
    };
    add_screen(app, Screen::PROBLEMS, mode, buttons_help);
    let entry = MenuEntry {
        screen: Screen::PROBLEMS,
        keys: &[KeyCode::KeyP],
        picture: Picture::Code,
        name: "problems",
        about: |_| phrase!("menu-about-problems"),
        is_on_title: true,
    };
    add_menu_entry(app, entry);
    Screen::PROBLEMS.add_systems(app, Phase::Describe, describe_page);
}

fn describe_page(kit: Kit, mut page: ResMut<Page>) {
    let rules = row(16.0, Rule::ALL.iter().map(|&rule| rule_card(&kit, rule))).stretched();
    let own = [
        kit.body(phrase!("problems-own")).flex(),
        kit.button(PasteMaze, phrase!("button-paste-maze")),
        kit.button(GoTo(Screen::OPEN), phrase!("open")),
        kit.button(GoTo(Screen::SOLUTION), phrase!("solution")),
    ];
    let body = column(16.0, [rules, kit.plaque(row(8.0, own))]).width(1200.0);
    let top = kit.heading_line(title_button(&kit), phrase!("problems"));
    page.screen = column(0.0, [top, row(0.0, [body]).centred().flex()]);
    (page.backdrop, page.first) = (Some(Scenery::Cave), Some(PlayRule(Rule::Shortest).into()));
}

fn rule_card(kit: &Kit, rule: Rule) -> Widget {
    let examples = || EXAMPLES.iter().enumerate().filter(|(_, example)| example.rule == rule);
    let first = examples().next().map(|(_, example)| example.problem);
    let problem = first.map(|problem| kit.small(phrase!("menu-examples", problem = problem)));
    let buttons = examples().map(|(index, example)| {
        kit.button(
            PlayMaze(Origin::Example(index)),
            phrase!("menu-example", number = example.number),
        )
    });
    let parts = [
        rule_picture(kit, rule),
        kit.strong(rule_name(rule), 24.0),
        kit.body(phrase!(format!("menu-about-{}", rule.name()))).grow(),
        kit.large_button(PlayRule(rule), phrase!("button-new")),
    ];
    kit.plaque(column(12.0, parts).append(problem).append([row(4.0, buttons).wrapping()])).flex()
}

/// A corridor that shows the rule at a glance.
fn rule_picture(kit: &Kit, rule: Rule) -> Widget {
    let picture = |picture| Widget::picture(picture, 50.0);
    let dashes = |count| row(6.0, vec![block(12.0, 5.0, palette::route(0)); count]);
    let (middle, exit) = match rule {
        Rule::Lever => (row(4.0, [dashes(4), picture(Picture::Lever(0)), dashes(4)]), 0),
        Rule::Exact => (kit.code("dllrl", 32.0, palette::INK), LAST_FRAME),
        _ => (dashes(11), LAST_FRAME),
    };
    let explorer = picture(Picture::Explorer { facing: Direction::Right, stride: 1 });
    let scene = row(0.0, [explorer, spacer(), middle, spacer(), picture(Picture::Exit(exit))]);
    scene.pad(10.0, 0.0).height(64.0).round(10.0).fill(palette::FLOOR)
}
