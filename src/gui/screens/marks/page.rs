//! The list of a folder's solutions, each with its verdict once they are marked.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::text::printable;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::{ClassFolder, MarksAction, ROWS_ON_A_PAGE, TURNS};
use crate::files::solution::Marked;
use crate::gui::input::GeneralAction;
use crate::gui::session::{ChooseProblem, back_button};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub(super) fn describe_page(kit: Kit, class: Res<ClassFolder>, mut page: ResMut<Page>) {
    let all = class.files.len();
    let (summary, main, label) = match &class.marks {
        None => {
            (phrase!("marks-found", all = all), MarksAction::MarkAll, phrase!("button-mark-all"))
        }
        Some(marks) => {
            let passed = marks.iter().filter(|mark| has_passed(mark)).count();
            let summary = phrase!("marks-passed", passed = passed, all = all);
            (summary, MarksAction::SaveCsv, phrase!("button-save-csv"))
        }
    };
    let name = kit.strong(printable(&class.name(), 30), 21.0).no_wrap();
    let title = row(14.0, [name, kit.heading(summary, 19.0).no_wrap()]).pad(8.0, 0.0);
    let problem = class.problem.map_or(phrase!("button-choose-problem"), |it| {
        phrase!("marks-problem", number = it.number)
    });
    let top = kit.bar([
        back_button(&kit),
        title.flex().clipped(),
        kit.button(ChooseProblem, problem),
        kit.button(GeneralAction::Help, phrase!("button-help")),
    ]);

    let shown = (0..all).skip(class.page * ROWS_ON_A_PAGE).take(ROWS_ON_A_PAGE);
    let list = column(5.0, shown.map(|index| line(&kit, &class, index))).pad(20.0, 12.0);
    let place = phrase!("marks-page", page = class.page + 1, pages = class.pages());
    let turning = (class.pages() > 1).then(|| kit.key_buttons(&TURNS, place));
    let (note, again) = match class.marks {
        None => (phrase!("solution-rights"), None),
        Some(_) => (
            phrase!("marks-open-one"),
            Some(kit.large_button(MarksAction::MarkAll, phrase!("button-run-again"))),
        ),
    };
    let foot = row(14.0, turning).append([kit.body(note).flex()]).append(again);
    let foot =
        foot.append([kit.main_button(main, label)]).pad(20.0, 12.0).fill(kit.palette().panel);
    page.screen = column(0.0, [top, list, spacer(), foot.no_shrink()]);
    page.first = Some(main.into());
}

fn has_passed(mark: &Marked) -> bool {
    mark.verdict() == "passed"
}

fn line(kit: &Kit, class: &ClassFolder, index: usize) -> Widget {
    let palette = kit.palette();
    // macOS stores Hangul as separate letters.
    let name: String = class.files[index].to_string_lossy().nfc().collect();
    let file = kit.regular(cut_to_width(&name, 30), 16.0, palette.text);
    let mut parts = vec![row(0.0, [file.no_wrap()]).width(330.0).clipped()];
    if let Some(mark) = class.marks.as_ref().and_then(|marks| marks.get(index)) {
        let number = mark.problem.map_or("", |problem| problem.number);
        let (verdict, remark) = (mark.verdict_in_words(), mark.remark(kit.language()));
        let colour = if has_passed(mark) { palette.good } else { palette.bad };
        let remark = kit
            .regular(
                cut_to_width(&remark, (66.0 / kit.settings().text_scale()) as usize),
                15.0,
                palette.dim,
            )
            .no_wrap();
        parts.push(row(0.0, [kit.regular(number, 16.0, palette.dim).no_wrap()]).width(90.0));
        parts.push(
            row(0.0, [kit.bold(verdict, 16.0, colour).no_wrap()]).width(kit.scaled_width(190.0)),
        );
        parts.push(row(0.0, [remark]).flex().clipped());
    }
    let line = row(12.0, parts).height(44.0).pad(14.0, 0.0).round(8.0).fill(palette.card);
    line.sends(MarksAction::Open(index))
}

/// Hangul takes two of the `columns` for each letter.
fn cut_to_width(text: &str, columns: usize) -> String {
    let mut used = 0;
    let fitting = text.chars().take_while(|symbol| {
        used += symbol.width().unwrap_or(1);
        used <= columns
    });
    printable(text, fitting.count())
}
