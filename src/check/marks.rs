//! The marks of a class: one for each solution in a folder, and the spreadsheet of them all.

use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;

use super::{CaseResult, Problem, Report};
use crate::phrase;
use crate::text::{Language, Phrase, printable};

/// By this Excel knows that a file is UTF-8, and not in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A longer cell is cut. Excel's own limit is 32,767 characters.
const MAX_CELL_LETTERS: usize = 1000;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one for each solution")]
pub enum Outcome {
    /// The compiler's or the loader's message. No case was tried.
    NotLoaded(String),
    Checked(Report),
}

#[derive(Clone, Debug)]
pub struct Marked {
    /// Relative to the folder.
    pub file: PathBuf,
    pub problem: Option<&'static Problem>,
    /// The error says why the file could not be checked.
    pub outcome: Result<Outcome, Phrase>,
}

impl Outcome {
    /// The problem that the solution seems to be for, if that is not the one that was checked.
    pub fn other_problem(&self) -> Option<&'static Problem> {
        match self {
            Self::NotLoaded(_) => None,
            Self::Checked(report) => report.other_problem,
        }
    }

    pub fn verdict(&self) -> &'static str {
        match self {
            Self::NotLoaded(_) => "crashed",
            Self::Checked(report) => report.verdict(),
        }
    }
}

impl Marked {
    /// One of [`Outcome::verdict`], or `unchecked`.
    pub fn verdict(&self) -> &'static str {
        self.outcome.as_ref().map_or("unchecked", Outcome::verdict)
    }

    pub fn verdict_in_words(&self) -> Phrase {
        match self.outcome {
            Ok(Outcome::NotLoaded(_)) => phrase!("mark-not-loaded"),
            _ => Phrase::new(format!("mark-{}", self.verdict())),
        }
    }

    /// The file's path, written alike on every system. macOS stores Hangul as separate letters.
    pub fn name(&self) -> String {
        let parts: Vec<_> = self.file.iter().map(|part| part.to_string_lossy()).collect();
        parts.join("/").nfc().collect()
    }

    /// What went wrong, and any hint, in one line. It is empty for a plain pass.
    pub fn remark(&self, language: Language) -> String {
        let mut parts = Vec::new();
        match &self.outcome {
            Err(cause) => parts.push(language.say(cause)),
            Ok(Outcome::NotLoaded(message)) => parts.push(message.clone()),
            Ok(Outcome::Checked(report)) => {
                parts.extend(report.failure.as_ref().and_then(|failure| match &failure.result {
                    CaseResult::Answered(..) => Some(language.say(&phrase!(
                        "mark-answers",
                        size = failure.case.maze().size(),
                        expected = failure.expected_text(),
                        got = failure.got_text()?,
                    ))),
                    CaseResult::Crashed(crash) => Some(crash.summary()),
                    CaseResult::OutOfTime | CaseResult::TooMuchOutput => None,
                }));
                parts.extend(report.hint(language));
            }
        }
        let words: Vec<_> = parts.iter().flat_map(|part| part.split_whitespace()).collect();
        printable(&words.join(" "), MAX_CELL_LETTERS)
    }
}

/// A row for each solution, under a row of headings.
pub fn csv(marks: &[Marked], language: Language) -> Vec<u8> {
    let headings = ["file", "problem", "verdict", "passed", "milliseconds", "remark"];
    let headings = headings.map(|name| language.say(&Phrase::new(format!("mark-column-{name}"))));
    let rows = marks.iter().map(|marked| {
        let (passed, milliseconds) = match &marked.outcome {
            Ok(Outcome::Checked(report)) => {
                (report.passed.to_string(), report.slowest.as_millis().to_string())
            }
            _ => Default::default(),
        };
        let problem = marked.problem.map(|problem| problem.number).unwrap_or_default().to_owned();
        let verdict = language.say(&marked.verdict_in_words());
        let (name, remark) = (as_text(&marked.name()), as_text(&marked.remark(language)));
        [name, problem, verdict, passed, milliseconds, remark]
    });

    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(&mut bytes);
    for row in [headings].into_iter().chain(rows) {
        // Writing rows of one length to memory cannot fail.
        let _ = writer.write_record(row);
    }
    drop(writer);
    bytes
}

/// Puts an apostrophe before anything that a spreadsheet would take for a formula.
fn as_text(cell: &str) -> String {
    let cell = printable(cell, MAX_CELL_LETTERS + 1);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
