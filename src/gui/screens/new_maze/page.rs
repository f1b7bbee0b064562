//! The new-maze screen's layout: the choices on the left, and their maze on the right.

use bevy::prelude::*;
use maze_escape::generate::Algorithm;
use maze_escape::phrase;

use super::controls::{NewMazeAction, NumberField};
use super::{Generated, Seed};
use crate::gui::session::{Preview, Setting, back_button};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub(super) fn describe_page(
    kit: Kit,
    seed: Res<Seed>,
    generated: Option<Res<Generated>>,
    preview: Res<Preview>,
    mut page: ResMut<Page>,
) {
    let (palette, is_made) = (kit.palette(), preview.maze.is_some());
    let colour = if is_made { palette.text } else { palette.bad };
    let verdict = generated.map(|made| kit.bold(made.verdict.clone(), 17.0, colour));
    let buttons = [
        kit.button_if(is_made, NewMazeAction::Watch, phrase!("button-watch")),
        kit.button_if(is_made, NewMazeAction::Play, phrase!("button-play-design")),
    ];
    let foot =
        column(8.0, verdict).append([row(8.0, buttons)]).centred().pad(12.0, 12.0).no_shrink();
    let body = row(0.0, [choices(&kit, seed.value), column(0.0, [Widget::board(0), foot]).flex()]);
    page.screen =
        column(0.0, [kit.title_bar(back_button(&kit), phrase!("design")), body.stretched().flex()]);
    page.first = Some(NewMazeAction::Play.into());
}

fn choices(kit: &Kit, seed: u64) -> Widget {
    use NumberField::*;
    let design = kit.settings().chosen.design;
    let algorithms = Algorithm::ALL.iter().map(|&it| {
        let name = phrase!(format!("generator-{}", it.name()));
        kit.option(NewMazeAction::Algorithm(it), name, it == design.algorithm).height(32.0)
    });
    let about = kit.small(phrase!(format!("generator-about-{}", design.algorithm.name())));
    let least = if design.mud > 0 { phrase!("design-cheapest") } else { phrase!("design-fewest") };
    let goals = [
        kit.option(NewMazeAction::Exact(false), least, !design.is_exact),
        kit.option(NewMazeAction::Exact(true), phrase!("rule-exact"), design.is_exact),
    ];
    let fog = |is_on, name| Setting::Fog(is_on).button(kit, name);
    let fogs = [fog(false, phrase!("fog-off")), fog(true, phrase!("fog-on"))];
    let seed = [
        kit.code(&seed.to_string(), 18.0, kit.palette().accent).no_wrap(),
        spacer(),
        kit.key_cap("0–9"),
        kit.button(NewMazeAction::Shuffle, phrase!("button-another")),
    ];
    let half = |name, field, step, unit| {
        let name = row(0.0, [kit.body(name).no_wrap()]).flex();
        row(0.0, [name]).append(stepper(kit, field, &[step], unit)).flex()
    };
    let lines = [
        row(5.0, algorithms).wrapping(),
        column(0.0, [about]).grow(),
        kit.labelled(phrase!("design-rows"), stepper(kit, Rows, &[1, 10], "")),
        kit.labelled(phrase!("design-cols"), stepper(kit, Cols, &[1, 10], "")),
        row(
            16.0,
            [
                half(phrase!("design-loops"), Loops, 5, "%"),
                half(phrase!("design-mud"), Mud, 10, "%"),
            ],
        ),
        row(
            16.0,
            [
                half(phrase!("design-levers"), Levers, 1, ""),
                half(phrase!("design-ice"), Ice, 10, "%"),
            ],
        ),
        row(
            16.0,
            [half(phrase!("design-keys"), Keys, 1, ""), half(phrase!("design-digs"), Digs, 1, "")],
        ),
        row(
            16.0,
            [
                half(phrase!("design-exits"), Exits, 1, ""),
                half(phrase!("design-switches"), Switches, 1, ""),
            ],
        ),
        kit.labelled(phrase!("design-goal"), goals),
        kit.labelled(phrase!("setting-fog"), fogs),
        kit.labelled(phrase!("design-seed"), seed),
    ];
    kit.side_panel(column(8.0, lines), kit.scaled_width(490.0)).pad(16.0, 14.0)
}

/// The field's value, with a minus button before it and a plus button after it for each of `steps`.
fn stepper(kit: &Kit, field: NumberField, steps: &[i8], unit: &str) -> Vec<Widget> {
    let value = *field.of(&mut kit.settings().chosen.design.clone()).0;
    let button = |by: i8| {
        let sign = if by < 0 { '−' } else { '+' };
        let (label, width) = if steps.len() > 1 {
            (format!("{sign}{}", by.abs()), 52.0)
        } else {
            (sign.into(), 34.0)
        };
        kit.option(NewMazeAction::Add(field, by), label, false).pad(0.0, 0.0).width(width)
    };
    let shown = row(0.0, [kit.heading(format!("{value}{unit}"), 19.0).no_wrap()]).centred();
    let down = steps.iter().rev().map(|&by| button(-by));
    let up = steps.iter().map(|&by| button(by));
    down.chain([shown.width(kit.scaled_width(56.0))]).chain(up).collect()
}
