//! The editor's layout: the tools, the board, and the maze's answer and properties.

use bevy::prelude::*;
use maze_escape::maze::{MazeError, Rule};
use maze_escape::phrase;
use maze_escape::text::{Explain, printable};

use super::commands::rule_of;
use super::controls::{EditorAction, Property};
use super::drawing::{Drawing, DrawnMaze, LatestAnswer};
use super::toolbox::Toolbox;
use super::tools::{tile_row, tool_column};
use crate::gui::base::Phase;
use crate::gui::board::BoardAction;
use crate::gui::session::{Screen, ShareAction, about_route, back_button, rule_name};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    Screen::EDITOR.add_systems(app, Phase::Describe, describe_page);
}

fn describe_page(
    kit: Kit,
    drawing: Res<Drawing>,
    drawn: Res<DrawnMaze>,
    answer: Res<LatestAnswer>,
    toolbox: Res<Toolbox>,
    mut page: ResMut<Page>,
) {
    let is_finished = drawn.finished().is_some();
    let title = kit.strong(phrase!("editor"), 21.0).no_wrap();
    let top = [
        back_button(&kit),
        row(0.0, [title]).pad(8.0, 0.0).flex().clipped(),
        kit.button_if(is_finished, EditorAction::WalkMaze, phrase!("button-play-design")),
        kit.button_if(is_finished, EditorAction::SearchMaze, phrase!("button-classroom")),
    ];
    let foot = [
        kit.button_if(drawing.can_undo(), EditorAction::Undo, phrase!("button-undo")),
        kit.button_if(drawing.can_redo(), EditorAction::Redo, phrase!("button-redo")),
        kit.button(EditorAction::Blank, phrase!("editor-blank")),
        kit.button(EditorAction::Generate, phrase!("editor-generate")),
        kit.button_if(is_finished, EditorAction::Save, phrase!("editor-save")),
        kit.button_if(is_finished, ShareAction::Open, phrase!("share")),
        spacer(),
        kit.key_buttons(&BoardAction::ZOOMS, phrase!("button-zoom")),
    ];
    let side = column(6.0, [status(&kit, &drawn, &answer)])
        .append(properties(&kit, &drawing, &drawn, &toolbox))
        .append([spacer(), kit.small(phrase!("editor-advice"))]);
    let side = kit.side_panel(side, kit.scaled_width(290.0));
    let middle = column(0.0, [tile_row(&kit, &toolbox, drawing.canvas().digs), Widget::board(0)]);
    let body = row(0.0, [tool_column(&kit, &toolbox), middle.flex(), side]).stretched().flex();
    page.screen = column(0.0, [kit.top_bar(top), body, kit.bar(foot)]);
}

/// The answer, or what the maze still lacks.
fn status(kit: &Kit, drawn: &DrawnMaze, answer: &LatestAnswer) -> Widget {
    let palette = kit.palette();
    let lacking = |text| kit.notice(phrase!("editor-lacks"), palette.bad, text);
    let card = match (drawn.error, &answer.0) {
        (Some(MazeError::NoStart), _) => lacking(phrase!("editor-lacks-start")),
        (Some(MazeError::NoExit), _) => lacking(phrase!("editor-lacks-exit")),
        (Some(MazeError::ExactNeedsPlainTiles), _) => lacking(phrase!("design-exact-needs-plain")),
        (Some(error), _) => lacking(error.explain()),
        (None, None) => kit.card([kit.body(phrase!("reveal-searching"))]),
        (None, Some(solved)) => match &solved.route {
            Err(obstacle) => {
                let heading = phrase!("reveal-none", answer = solved.answer.as_str());
                kit.notice(heading, palette.bad, obstacle.explain())
            }
            Ok(route) => {
                let heading = about_route(
                    "reveal-found",
                    &solved.maze,
                    route.len().saturating_sub(1),
                    solved.cost,
                );
                let answer = phrase!("editor-answer", answer = printable(&solved.answer, 40));
                kit.notice(heading, palette.good, answer)
            }
        },
    };
    card.with(|node| node.min_height = px(112))
}

fn properties(kit: &Kit, drawing: &Drawing, drawn: &DrawnMaze, toolbox: &Toolbox) -> Vec<Widget> {
    let canvas = drawing.canvas();
    let chosen = rule_of(drawn, toolbox);
    let option = |&rule| kit.option(EditorAction::Rule(rule), rule_name(rule), rule == chosen);
    let rules = column(3.0, Rule::ALL.iter().map(|rule| option(rule).height(30.0)));
    let rules = row(8.0, kit.key(EditorAction::NextRule)).append([rules.grow()]).no_shrink();
    let ask = |property, label| kit.button(EditorAction::Ask(property), label);
    let k = canvas.exact_moves.map(|k| {
        let steps = kit.key_buttons_alone(&[-1, 1].map(EditorAction::ChangeK));
        row(4.0, [ask(Property::K, phrase!("k-is", k = k)).grow(), steps]).no_shrink()
    });
    let grow = |rows, cols, label: &str| {
        kit.option(EditorAction::Grow(rows, cols), label, false).pad(0.0, 0.0).width(32.0)
    };
    let size = ask(Property::Size, phrase!("title-own", title = canvas.size())).grow();
    let size = [size, grow(-1, 0, "↑"), grow(1, 0, "↓"), grow(0, -1, "←"), grow(0, 1, "→")];
    let title = match canvas.title.as_str() {
        "" => phrase!("editor-title"),
        title => phrase!("title-own", title = printable(title, 14)),
    };
    let switch = |action: EditorAction, label, is_on| {
        let tick = kit.code(if is_on { "✓" } else { "" }, 18.0, kit.palette().good);
        kit.button(action, label).append([spacer(), tick])
    };
    let rest = [
        row(3.0, size).no_shrink(),
        ask(Property::Title, title),
        switch(EditorAction::NoExit, phrase!("editor-no-exit"), canvas.needs_no_exit),
        switch(EditorAction::ShowRoute, phrase!("editor-show-route"), toolbox.shows_route),
    ];
    [rules].into_iter().chain(k).chain(rest).collect()
}
