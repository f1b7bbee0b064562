//! The layout: the code and its variables on the left, and on the right the boards and what they show.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::text::{Phrase, printable};
use maze_escape::watch::{FrontierKind, Variable};
use unicode_width::UnicodeWidthStr;

use super::super::boards::{BoardContent, Subject};
use super::super::frontier_list::{chip, chip_width, rest_label};
use super::super::state::Classroom;
use super::Watched;
use crate::gui::base::FontFace;
use crate::gui::base::palette;
use crate::gui::ui::{Kit, Widget, column, row};

/// The share of the window's width that the code takes.
const CODE_SHARE: f32 = 0.47;
/// The height of the two headings over a board, in points.
const HEADINGS: f32 = 52.0;
const VARIABLE_LINES: usize = 5;
/// Sizes of type, in points.
const VARIABLE_SIZE: f32 = 14.0;
const CHIP_SIZE: f32 = 15.0;

/// It fills `room`, in points.
pub fn body(kit: &Kit, classroom: &Classroom, watched: &Watched, room: Vec2) -> Widget {
    let code_width = (CODE_SHARE * room.x).round();
    let width = room.x - code_width;
    let sentence = column(0.0, [sentence(kit, classroom, watched)]).pad(14.0, 6.0);
    let sentence = sentence.min_height(kit.scaled(58.0)).fill(kit.palette().panel);
    let parts = [
        boards(kit, classroom, watched, Vec2::new(width, room.y - 100.0)).flex(),
        frontier(kit, watched, width),
        sentence,
    ];
    let code = code_panel(kit, watched, Vec2::new(code_width - 24.0, room.y - 20.0));
    row(2.0, [kit.side_panel(code, code_width), column(0.0, parts).flex()]).stretched()
}

fn code_panel(kit: &Kit, watched: &Watched, room: Vec2) -> Widget {
    let variables_height = VARIABLE_LINES as f32 * (1.4 * kit.scaled(VARIABLE_SIZE)).round() + 20.0;
    let room = Vec2::new(room.x, room.y - variables_height - 10.0);
    let (text, shown) = (watched.submission.source.text(), kit.source_lines_in(room.y));
    let is_at_fault = watched.replay.fault().is_some_and(|fault| fault.step == watched.step);
    // A wrong mark shows one step after the line that made it.
    let is_after_mark = is_at_fault && watched.step < watched.last_step();
    let step = watched.step.saturating_sub(usize::from(is_after_mark));
    let running = watched.recording.line(step).saturating_sub(1);
    let colour = if is_at_fault { palette::heat(2) } else { palette::CURRENT };
    let code_from = |first| kit.source_code(text, first, room, Some((running, colour)));
    // The code turns a third of a panel at a time, so that it stands still while a loop goes round.
    let turn = (shown / 3).max(1);
    let wanted_end = text.lines().count().min(running + 3);
    let firsts = (running.saturating_sub(shown) / turn * turn..running).step_by(turn);
    let mut fitting = firsts.filter(|&first| first + code_from(first).children.len() >= wanted_end);
    let code = code_from(fitting.next().unwrap_or(running));
    let variables = variables(kit, watched, room.x - 20.0).height(variables_height);
    let variables = variables.pad(10.0, 10.0).round(8.0).fill(kit.palette().card).clipped();
    column(6.0, [column(0.0, [code]).flex().clipped(), variables])
}

/// As many as fit, with those that the last line changed in the accent colour. Short values come
/// first, since the long ones are mostly the grids that the boards show.
fn variables(kit: &Kit, watched: &Watched, width: f32) -> Widget {
    const GAP: usize = 3;
    let size = kit.scaled(VARIABLE_SIZE).floor();
    let columns = (width / (0.61 * size)) as usize;
    // An error ends every call, and with them the variables that would explain it.
    let has_crashed = watched.step == watched.last_step() && watched.recording.error().is_some();
    let mut variables =
        watched.recording.variables(watched.step.saturating_sub(has_crashed.into()));
    variables.sort_by_key(|it| it.value.len() > 12);
    let (mut lines, mut used) = (Vec::<Vec<Widget>>::new(), columns);
    for Variable { name, value, has_changed } in variables {
        let text = printable(&format!("{name} = {value}"), columns.saturating_sub(2));
        if used + text.width() > columns {
            lines.push(Vec::new());
            used = 0;
        }
        used += text.width() + GAP;
        let colour = if has_changed { kit.palette().accent } else { kit.palette().text };
        lines
            .last_mut()
            .into_iter()
            .for_each(|line| line.push(kit.code(&text, size, colour).no_wrap()));
    }
    let line = |line| row(0.6 * size * GAP as f32, line).height((1.4 * size).round());
    column(0.0, lines.into_iter().take(VARIABLE_LINES).map(line))
}

/// The solution's boards and the right search's: side by side, or one row above the other where that
/// makes them larger.
fn boards(kit: &Kit, classroom: &Classroom, watched: &Watched, room: Vec2) -> Widget {
    let (all, palette) = (classroom.boards(), kit.palette());
    let grid =
        watched.choice.grid.and_then(|index| watched.recording.grids().into_iter().nth(index));
    let grid = printable(&grid.unwrap_or_default(), 20);
    let label = |content: &BoardContent| match (classroom.layer(content), content.layer) {
        (Some((cursor, _)), _) => cursor.heading_of(content.layer).map(|it| kit.say(&it)),
        (None, Some(layer)) if watched.layers() > 1 => Some(kit.say(&phrase!(
            "watching-layer",
            grid = grid.clone(),
            layer = watched.replay.layer_name(layer)
        ))),
        _ => Some(grid.clone()),
    };
    let group = |subject, name: Phrase, colour| {
        let own = all.iter().enumerate().filter(|(_, content)| content.subject == subject);
        let boards = own.map(|(slot, content)| {
            let label = label(content).map(|label| kit.regular(label, 15.0, palette.dim).no_wrap());
            column(0.0, [row(0.0, label).centred().height(22.0), Widget::board(slot)]).flex()
        });
        let name = row(0.0, [kit.bold(name, 18.0, colour).no_wrap()]).centred().height(30.0);
        column(0.0, [name, row(0.0, boards).stretched().flex()]).flex()
    };
    let groups = [
        group(Subject::Solution, phrase!("watching-yours"), palette.accent),
        group(Subject::Search(0), phrase!("watching-right"), palette.text),
    ];
    let (size, own) = (classroom.maze.size(), watched.layers() as f32);
    let right = all.len() as f32 - own;
    // A board's rulers take about as much as a cell.
    let cell_in = |across: f32, down: f32| {
        let board = room / Vec2::new(across, down) - Vec2::Y * HEADINGS;
        (board / Vec2::new(size.cols() as f32 + 1.0, size.rows() as f32 + 1.0)).min_element()
    };
    if cell_in(own.max(right), 2.0) > cell_in(own + right, 1.0) {
        return column(0.0, groups);
    }
    let shares = groups.into_iter().zip([own, right]);
    row(0.0, shares.map(|(group, share)| group.with(|node| node.flex_grow = share))).stretched()
}

/// As many of the frontier's entries as fit in `width` points.
fn frontier(kit: &Kit, watched: &Watched, width: f32) -> Widget {
    let size = kit.scaled(CHIP_SIZE).floor();
    let list = row(5.0, []).pad(14.0, 0.0).height(size + 22.0).clipped();
    let names = watched.recording.frontiers();
    let Some(name) = watched.choice.frontier.and_then(|index| names.get(index)) else {
        let found_nothing = watched.choice.grid.is_none();
        return list
            .append(found_nothing.then(|| kit.small(phrase!("watching-nothing-found")).no_wrap()));
    };
    let kind = match watched.replay.frontier_kind() {
        Some(FrontierKind::Queue) => "queue",
        Some(FrontierKind::Stack) => "stack",
        Some(FrontierKind::PriorityQueue) => "priority",
        Some(FrontierKind::CallStack) => "calls",
        None => "other",
    };
    let label = phrase!("watching-frontier", name = printable(name, 20), kind = kind);
    let length = |text: &str| chip_width(text, size);
    let mut room = width - length(&kit.say(&label)) - length("+1000");
    let texts = watched.snapshot.frontier.iter().map(|entry| printable(&entry.text, 24));
    let fitting = texts.take_while(|text| {
        room -= length(text);
        room >= 0.0
    });
    let chips: Vec<_> = fitting.map(|text| chip(kit, text, size, palette::frontier(0))).collect();
    let rest = rest_label(watched.snapshot.frontier.len(), chips.len());
    let list = list.append([kit.small(label).no_wrap()]).append(chips);
    list.append(rest.map(|rest| kit.small(rest).no_wrap()))
}

/// The first wrong cell once it is reached, and at the end the solution's own answer, judged.
fn sentence(kit: &Kit, classroom: &Classroom, watched: &Watched) -> Widget {
    let (palette, recording) = (kit.palette(), &watched.recording);
    let span = |phrase: &Phrase, face, colour| kit.span(kit.say(phrase) + " ", face, colour);
    let fault =
        watched.fault_so_far().map(|fault| span(&fault.sentence, FontFace::Bold, palette.bad));
    let right = printable(&recording.case().expected().to_string(), 30);
    let (said, colour) = match (recording.answer(), recording.error()) {
        _ if watched.step < watched.last_step() => match watched.fault_so_far() {
            Some(fault) => {
                let cell = watched.choice.axes.name_of(fault.cell);
                (phrase!("watching-compare", cell = cell), palette.dim)
            }
            _ if classroom.is_playing => (phrase!("watching-playing"), palette.dim),
            _ => (phrase!("watching-line", line = recording.line(watched.step)), palette.dim),
        },
        _ if recording.is_cut() => {
            (phrase!("watching-cut", steps = recording.steps()), palette.text)
        }
        (_, Some(error)) => {
            let line = error.lines().find(|line| !line.starts_with(char::is_whitespace));
            (phrase!("watching-error", error = printable(line.unwrap_or(error), 90)), palette.bad)
        }
        (Some(answer), _) if recording.is_right() => {
            (phrase!("watching-answer-right", answer = printable(&answer, 30)), palette.good)
        }
        (Some(answer), _) => (
            phrase!("watching-answer-wrong", answer = printable(&answer, 30), right = right),
            palette.bad,
        ),
        (None, None) => (phrase!("watching-no-answer", right = right), palette.bad),
    };
    let spans = fault.into_iter().chain([span(&said, FontFace::Regular, colour)]);
    Widget::text(spans.collect(), kit.scaled(17.0))
}
