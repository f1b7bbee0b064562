//! The layout: the code on the left and the verdict on the right, or how to bring some code.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use maze_escape::art::{Picture, Scenery};
use maze_escape::check::{PROBLEMS, Problem};
use maze_escape::phrase;
use maze_escape::text::printable;

use super::SCREEN;
use super::controls::{SCROLLS, SolutionAction};
use super::running::Checking;
use super::state::OpenSolution;
use super::verdict::Verdict;
use crate::gui::base::Phase;
use crate::gui::board::RouteLine;
use crate::gui::input::{Actions, GeneralAction};
use crate::gui::session::{GoTo, PasteMaze, Screen, back_button};
use crate::gui::ui::{DESIGN_SIZE, Kit, Page, Widget, column, row, size_in_points, spacer};

/// In points: the width of the code, and the height of all that stands above and below it.
const CODE_WIDTH: f32 = 640.0;
const AROUND_CODE: f32 = 170.0;

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, scroll);
    SCREEN.add_systems(app, Phase::Describe, describe_page);
}

fn code_room(windows: &Query<&Window>) -> Vec2 {
    let window = windows.iter().next().map_or(DESIGN_SIZE, size_in_points);
    Vec2::new(CODE_WIDTH - 24.0, window.y - AROUND_CODE)
}

/// The wheel scrolls the code only while the pointer is on it, since on the board it zooms.
fn scroll(
    (kit, actions): (Kit, Res<Actions>),
    (mut events, windows): (MessageReader<WindowEvent>, Query<&Window>),
    mut solution: If<ResMut<OpenSolution>>,
) {
    let is_on_code = windows.iter().any(|window| {
        let edge = CODE_WIDTH * window.width() / size_in_points(window).x;
        window.cursor_position().is_some_and(|at| at.x < edge)
    });
    let by_wheel = events.read().filter(|_| is_on_code).map(|event| match event {
        WindowEvent::MouseWheel(wheel) if wheel.unit == MouseScrollUnit::Line => -3.0 * wheel.y,
        WindowEvent::MouseWheel(wheel) => -wheel.y / 10.0,
        _ => 0.0,
    });
    let by_keys = actions.of().map(|action| match *action {
        SolutionAction::Scroll(lines) => lines,
        _ => 0,
    });
    let lines = by_keys.sum::<isize>() + by_wheel.sum::<f32>().round() as isize;
    let (text, room) = (solution.submission.source.text(), code_room(&windows));
    let shown_from = |first| kit.source_code(text, first, room, None).children.len();
    let (all, mut first) = (text.lines().count(), solution.first_line);
    if lines > 0 {
        // Long lines wrap, so a step may be no longer than what is in view.
        let shown = shown_from(first);
        first += lines.unsigned_abs().min(shown).min(all.saturating_sub(first + shown));
    } else {
        first = first.saturating_add_signed(lines);
    }
    solution.first_line = if first < all { first } else { 0 };
}

fn describe_page(
    kit: Kit,
    solution: Option<Res<OpenSolution>>,
    (windows, checking, routes): (Query<&Window>, Query<&Checking>, Query<&RouteLine>),
    mut page: ResMut<Page>,
) {
    let Some(solution) = solution else {
        let top = kit.heading_line(back_button(&kit), phrase!("solution"));
        page.screen = column(0.0, [top, row(0.0, [invitation(&kit)]).centred().flex()]);
        (page.backdrop, page.first) = (Some(Scenery::Cave), Some(PasteMaze.into()));
        return;
    };
    let name = kit.strong(printable(&solution.submission.name(), 36), 21.0).no_wrap();
    let language = kit.regular(solution.submission.language.name(), 16.0, kit.palette().dim);
    let top = kit.bar([
        back_button(&kit),
        row(10.0, [name, language.no_wrap()]).pad(8.0, 0.0).flex().clipped(),
        kit.button(PasteMaze, phrase!("button-paste")),
        kit.button(SolutionAction::Browse, phrase!("button-browse")),
        kit.button(GeneralAction::Help, phrase!("button-help")),
    ]);
    let verdict = Verdict {
        kit: &kit,
        solution: &solution,
        is_checking: !checking.is_empty(),
        shows_route: !routes.is_empty(),
    };
    page.first = Some(verdict.main_action());
    let body = row(0.0, [code(&kit, &solution, code_room(&windows)), verdict.widget().flex()]);
    page.screen = column(2.0, [top, body.stretched().flex()]);
}

fn code(kit: &Kit, solution: &OpenSolution, room: Vec2) -> Widget {
    let text = solution.submission.source.text();
    let (all, first) = (text.lines().count(), solution.first_line);
    let lines = kit.source_code(text, first, room, None);
    let last = first + lines.children.len();
    let place = phrase!("solution-lines", first = first + 1, last = last, all = all);
    let scrolling = (last - first < all).then(|| kit.key_buttons(&SCROLLS, place));
    let test_cases = solution
        .has_test_cases
        .then(|| kit.button(SolutionAction::OpenTestCases, phrase!("button-test-cases")));
    let foot = row(8.0, scrolling).append([spacer()]).append(test_cases).no_shrink();
    let code = column(0.0, [lines]).flex().clipped();
    kit.side_panel(column(6.0, [code, foot]), CODE_WIDTH)
}

fn invitation(kit: &Kit) -> Widget {
    let words = [kit.strong(phrase!("solution-invite"), 28.0), kit.body(phrase!("solution-about"))];
    let ways = [
        kit.main_button(PasteMaze, phrase!("button-paste-code")),
        kit.large_button(SolutionAction::Browse, phrase!("button-browse")),
        kit.large_button(SolutionAction::BrowseForFolder, phrase!("button-browse-folder")),
    ];
    let list = |problems: &[&Problem]| {
        column(4.0, problems.iter().map(|problem| kit.small(problem.title()))).flex()
    };
    let typing = kit.button(GoTo(Screen::OPEN), phrase!("button-type-path"));
    let parts = [
        row(20.0, [kit.tile(Picture::Code, 72.0), column(6.0, words).flex()]),
        row(10.0, ways).append([spacer(), typing]).wrapping(),
        row(20.0, PROBLEMS.chunks(PROBLEMS.len().div_ceil(2)).map(list)).stretched(),
    ];
    kit.plaque(column(24.0, parts)).width(1060.0)
}
