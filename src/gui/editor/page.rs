//! The editor's layout: the tools, the board, and the maze's answer and properties.

use bevy::prelude::*;
use maze_escape::maze::{MazeError, Rule};
use maze_escape::phrase;
use maze_escape::text::{Explain, printable};

use super::commands::rule_of;
use super::{Command, Drawing, Drawn, Editing, Hand, Instrument};
use crate::gui::Screen;
use crate::gui::action::Action;
use crate::gui::art::{Face, LAST_FRAME, Picture};
use crate::gui::palette;
use crate::gui::play::rule_name;
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe_page.in_set(Editing::Describe));
}

fn describe_page(
    kit: Kit,
    drawing: Res<Drawing>,
    drawn: Res<Drawn>,
    hand: Res<Hand>,
    mut page: ResMut<Page>,
) {
    let is_finished = drawn.finished().is_some();
    let top = [
        kit.button(Action::Open(Screen::Menu), phrase!("button-menu")),
        row(0.0, [kit.bold(phrase!("editor"), 21.0, kit.palette().text).unbroken()])
            .pad(8.0, 0.0)
            .share()
            .clipped(),
        kit.button_if(is_finished, Action::WalkIt, phrase!("button-play-design")),
        kit.button_if(is_finished, Action::SearchIt, phrase!("button-classroom")),
    ];
    let foot = [
        kit.button_if(drawing.can_undo(), Action::Undo, phrase!("button-undo")),
        kit.button_if(drawing.can_redo(), Action::Redo, phrase!("button-redo")),
        kit.button(Action::Editor(Command::Blank), phrase!("editor-blank")),
        kit.button(Action::Editor(Command::Generate), phrase!("editor-generate")),
        kit.button_if(is_finished, Action::Editor(Command::Save), phrase!("editor-save")),
        kit.button_if(is_finished, Action::Share, phrase!("share")),
        spacer(),
        kit.key_buttons(
            &[Action::ZoomOut, Action::ZoomIn, Action::WholeMaze],
            phrase!("button-zoom"),
        ),
    ];
    let side = [status(&kit, &drawn)].into_iter().chain(properties(&kit, &drawing, &drawn, &hand));
    let side = column(6.0, side.chain([spacer(), kit.small(phrase!("editor-advice"))]));
    let side = side.width(kit.roomy(290.0)).pad(12.0, 10.0).fill(kit.palette().panel).clipped();
    let body = row(0.0, [tools(&kit, &hand), Widget::board(0), side]).stretched().share();
    page.screen =
        column(0.0, [kit.bar(top.into_iter().chain(kit.common_buttons())), body, kit.bar(foot)]);
}

fn tools(kit: &Kit, hand: &Hand) -> Widget {
    use Instrument::*;
    let button = |instrument: Instrument| {
        let picture = match instrument {
            Start => Some(Picture::Start),
            Exit => Some(Picture::Exit(LAST_FRAME)),
            Lever => Some(Picture::Lever(0)),
            Key => hand.colour.map(Picture::Key),
            Door => hand.colour.map(|colour| Picture::Door(colour, 0)),
            _ => None,
        };
        let mut button = kit.button(
            Action::Editor(Command::Use(instrument)),
            phrase!(format!("tool-{instrument:?}").to_lowercase()),
        );
        button
            .children
            .extend([spacer()].into_iter().chain(picture.map(|picture| kit.tile(picture, 26.0))));
        button.height(40.0).lit_if(instrument == hand.instrument)
    };
    let colour = hand.colour.map(|colour| {
        let mut button = kit.button(Action::Editor(Command::NextColour), phrase!("tool-colour"));
        let letter =
            kit.literal(colour.letter().to_ascii_uppercase(), Face::Bold, 16.0, palette::INK);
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
    let buttons =
        [Pencil, Line, Rectangle, Fill, Eraser, Start, Exit, Lever, Key, Door].map(button);
    let all = buttons
        .into_iter()
        .chain(colour)
        .chain([button(Pan)])
        .map(|it| it.with(|node| node.flex_shrink = 1.0));
    column(7.0, all).width(kit.roomy(170.0)).pad(10.0, 10.0).fill(kit.palette().panel)
}

/// The answer, or what the maze still lacks.
fn status(kit: &Kit, drawn: &Drawn) -> Widget {
    let (palette, lacking) =
        (kit.palette(), |text| kit.notice(phrase!("editor-lacks"), kit.palette().bad, text));
    let card = match (drawn.lack, &drawn.solved) {
        (Some(MazeError::NoStart), _) => lacking(phrase!("editor-lacks-start")),
        (Some(MazeError::NoExit), _) => lacking(phrase!("editor-lacks-exit")),
        (Some(lack), _) => lacking(lack.explain()),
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

fn properties(kit: &Kit, drawing: &Drawing, drawn: &Drawn, hand: &Hand) -> Vec<Widget> {
    let (sheet, editor) = (drawing.sheet(), Action::Editor);
    let rules = Rule::ALL.iter().map(|&rule| {
        kit.option(
            editor(Command::Rule(rule)),
            kit.say(&rule_name(rule)),
            rule == rule_of(drawn, hand),
        )
        .height(30.0)
    });
    let rules =
        row(8.0, kit.key(editor(Command::NextRule)).into_iter().chain([column(3.0, rules).grow()]))
            .rigid();
    let k = sheet.exact_moves.map(|k| {
        let steps = kit.key_buttons_alone(&[-1, 1].map(Action::ChangeK));
        row(4.0, [kit.button(editor(Command::AskK), phrase!("k-is", k = k)).grow(), steps]).rigid()
    });
    let grow = |rows, cols, label: &str| {
        kit.option(editor(Command::Grow { rows, cols }), label.into(), false)
            .pad(0.0, 0.0)
            .width(32.0)
    };
    let size =
        [kit.button(editor(Command::AskSize), phrase!("title-own", title = sheet.size())).grow()];
    let size = row(
        3.0,
        size.into_iter().chain([
            grow(-1, 0, "↑"),
            grow(1, 0, "↓"),
            grow(0, -1, "←"),
            grow(0, 1, "→"),
        ]),
    )
    .rigid();
    let title = match sheet.title.as_str() {
        "" => phrase!("editor-title"),
        title => phrase!("title-own", title = printable(title, 14)),
    };
    let switch = |command, label, is_on| {
        let mut button = kit.button(editor(command), label);
        button
            .children
            .extend([spacer(), kit.code(if is_on { "✓" } else { "" }, 18.0, kit.palette().good)]);
        button
    };
    let rest = [
        size,
        kit.button(editor(Command::AskTitle), title),
        switch(Command::NoExit, phrase!("editor-no-exit"), sheet.needs_no_exit),
        switch(Command::ShowRoute, phrase!("editor-show-route"), hand.shows_route),
    ];
    [rules].into_iter().chain(k).chain(rest).collect()
}
