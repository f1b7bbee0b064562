//! The editor's layout: the tools, the board, and the maze's answer and properties.

use bevy::prelude::*;
use maze_escape::art::{LAST_FRAME, Picture};
use maze_escape::maze::{MazeError, Rule};
use maze_escape::phrase;
use maze_escape::text::{Explain, printable};

use super::commands::rule_of;
use super::controls::{EditorAction, Property, ToolButton, Toolbox};
use super::drawing::{Answer, Drawing, DrawnMaze};
use crate::gui::base::{Phase, palette};
use crate::gui::board::BoardAction;
use crate::gui::session::{GoTo, Screen, ShareAction, rule_name};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    Screen::EDITOR.add_systems(app, Phase::Describe, describe_page);
}

fn describe_page(
    kit: Kit,
    drawing: Res<Drawing>,
    drawn: Res<DrawnMaze>,
    answer: Res<Answer>,
    toolbox: Res<Toolbox>,
    mut page: ResMut<Page>,
) {
    let is_finished = drawn.finished().is_some();
    let top = [
        kit.button(GoTo(Screen::MENU), phrase!("button-menu")),
        row(0.0, [kit.bold(phrase!("editor"), 21.0, kit.palette().text).no_wrap()])
            .pad(8.0, 0.0)
            .flex()
            .clipped(),
        kit.button_if(is_finished, EditorAction::WalkIt, phrase!("button-play-design")),
        kit.button_if(is_finished, EditorAction::SearchIt, phrase!("button-classroom")),
    ];
    let foot = [
        kit.button_if(drawing.can_undo(), EditorAction::Undo, phrase!("button-undo")),
        kit.button_if(drawing.can_redo(), EditorAction::Redo, phrase!("button-redo")),
        kit.button(EditorAction::Blank, phrase!("editor-blank")),
        kit.button(EditorAction::Generate, phrase!("editor-generate")),
        kit.button_if(is_finished, EditorAction::Save, phrase!("editor-save")),
        kit.button_if(is_finished, ShareAction::Open, phrase!("share")),
        spacer(),
        kit.key_buttons(
            &[BoardAction::ZoomOut, BoardAction::ZoomIn, BoardAction::WholeMaze],
            phrase!("button-zoom"),
        ),
    ];
    let side = [status(&kit, &drawn, &answer)]
        .into_iter()
        .chain(properties(&kit, &drawing, &drawn, &toolbox));
    let side = column(6.0, side).append([spacer(), kit.small(phrase!("editor-advice"))]);
    let side =
        side.width(kit.scaled_width(290.0)).pad(12.0, 10.0).fill(kit.palette().panel).clipped();
    let body = row(0.0, [tools(&kit, &toolbox), Widget::board(0), side]).stretched().flex();
    page.screen = column(0.0, [kit.bar(top).append(kit.common_buttons()), body, kit.bar(foot)]);
}

fn tools(kit: &Kit, toolbox: &Toolbox) -> Widget {
    use ToolButton::*;
    let button = |tool: ToolButton| {
        let picture = match tool {
            Start => Some(Picture::Start),
            Exit => Some(Picture::Exit(LAST_FRAME)),
            Lever => Some(Picture::Lever(0)),
            Key => toolbox.colour.map(Picture::Key),
            Door => toolbox.colour.map(|colour| Picture::Door(colour, 0)),
            _ => None,
        };
        let mut button =
            kit.button(EditorAction::Use(tool), phrase!(format!("tool-{tool:?}").to_lowercase()));
        button
            .children
            .extend([spacer()].into_iter().chain(picture.map(|picture| kit.tile(picture, 26.0))));
        button.height(40.0).highlighted_if(tool == toolbox.chosen)
    };
    let colour = toolbox.colour.map(|colour| {
        let mut button = kit.button(EditorAction::NextColour, phrase!("tool-colour"));
        let letter = kit.bold(colour.letter().to_ascii_uppercase(), 16.0, palette::INK);
        button.children.extend([
            spacer(),
            row(0.0, [letter])
                .centred()
                .width(32.0)
                .height(28.0)
                .round(6.0)
                .fill(palette::key(colour)),
        ]);
        button.height(40.0)
    });
    let buttons = ToolButton::DRAWING.map(button);
    let all = buttons
        .into_iter()
        .chain(colour)
        .chain([button(Pan)])
        .map(|it| it.with(|node| node.flex_shrink = 1.0));
    column(7.0, all).width(kit.scaled_width(170.0)).pad(10.0, 10.0).fill(kit.palette().panel)
}

/// The answer, or what the maze still lacks.
fn status(kit: &Kit, drawn: &DrawnMaze, answer: &Answer) -> Widget {
    let (palette, lacking) =
        (kit.palette(), |text| kit.notice(phrase!("editor-lacks"), kit.palette().bad, text));
    let card = match (drawn.error, &answer.0) {
        (Some(MazeError::NoStart), _) => lacking(phrase!("editor-lacks-start")),
        (Some(MazeError::NoExit), _) => lacking(phrase!("editor-lacks-exit")),
        (Some(error), _) => lacking(error.explain()),
        (None, None) => kit.card([kit.body(phrase!("reveal-searching"))]),
        (None, Some(solved)) => match &solved.route {
            Err(obstacle) => kit.notice(
                phrase!("reveal-none", answer = solved.answer.as_str()),
                palette.bad,
                obstacle.explain(),
            ),
            Ok(route) => {
                let answer = phrase!("editor-answer", answer = printable(&solved.answer, 40));
                kit.notice(
                    phrase!("reveal-found", moves = route.len().saturating_sub(1)),
                    palette.good,
                    answer,
                )
            }
        },
    };
    card.with(|node| node.min_height = px(112))
}

fn properties(kit: &Kit, drawing: &Drawing, drawn: &DrawnMaze, toolbox: &Toolbox) -> Vec<Widget> {
    let canvas = drawing.canvas();
    let rules = Rule::ALL.iter().map(|&rule| {
        kit.option(EditorAction::Rule(rule), rule_name(rule), rule == rule_of(drawn, toolbox))
            .height(30.0)
    });
    let rules =
        row(8.0, kit.key(EditorAction::NextRule)).append([column(3.0, rules).grow()]).no_shrink();
    let k = canvas.exact_moves.map(|k| {
        let steps = kit.key_buttons_alone(&[-1, 1].map(EditorAction::ChangeK));
        row(4.0, [kit.button(EditorAction::Ask(Property::K), phrase!("k-is", k = k)).grow(), steps])
            .no_shrink()
    });
    let grow = |rows, cols, label: &str| {
        kit.option(EditorAction::Grow { rows, cols }, label, false).pad(0.0, 0.0).width(32.0)
    };
    let size = [kit
        .button(EditorAction::Ask(Property::Size), phrase!("title-own", title = canvas.size()))
        .grow()];
    let size = row(3.0, size)
        .append([grow(-1, 0, "↑"), grow(1, 0, "↓"), grow(0, -1, "←"), grow(0, 1, "→")])
        .no_shrink();
    let title = match canvas.title.as_str() {
        "" => phrase!("editor-title"),
        title => phrase!("title-own", title = printable(title, 14)),
    };
    let switch = |command: EditorAction, label, is_on| {
        let mut button = kit.button(command, label);
        button
            .children
            .extend([spacer(), kit.code(if is_on { "✓" } else { "" }, 18.0, kit.palette().good)]);
        button
    };
    let rest = [
        size,
        kit.button(EditorAction::Ask(Property::Title), title),
        switch(EditorAction::NoExit, phrase!("editor-no-exit"), canvas.needs_no_exit),
        switch(EditorAction::ShowRoute, phrase!("editor-show-route"), toolbox.shows_route),
    ];
    [rules].into_iter().chain(k).chain(rest).collect()
}
