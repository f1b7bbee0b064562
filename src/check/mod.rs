//! Finds the maze that breaks a student's solution to one of the judges' [`PROBLEMS`].
//!
//! [`check`] asks a [`Solution`] for its answer to each case of a suite. The first failing case is
//! shrunk, and the answers are compared with those of known mistakes. If none gives them all, the
//! report says what the failures have in common. Nothing here starts a process:
//! the implementation of [`Solution`] does.

mod case;
mod cause;
mod clues;
mod condition;
mod conversion;
mod drawing;
mod evidence;
mod fault;
mod hint;
mod investigation;
mod judge;
mod language;
mod layout;
mod marks;
mod observation;
mod problem;
mod problems;
mod project_file;
mod report;
mod report_text;
mod shape;
mod shrink;
mod signature;
mod solution;
mod suite;
mod timing;
mod words;

pub use case::Case;
pub use judge::{check, check_on};
pub use language::CodeLanguage;
pub use marks::{Marked, Outcome, csv};
pub use problem::{Parameters, Problem};
pub use problems::PROBLEMS;
pub use project_file::INPUT_FILE;
pub use report::{FailedCase, Report};
pub use report_text::indented;
pub use signature::{Guess, SourceCode};
pub use solution::{CaseResult, Crash, Resource, Solution};
pub use suite::{CaseKind, suite};
