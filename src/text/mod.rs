//! Everything that the program says, in English and in Korean.
//!
//! Code builds a [`Phrase`]; the words are in the Fluent files under `assets/locales`.

mod language;
mod numbers;
mod phrase;

pub use language::Language;
pub use numbers::{rows_by_cols, whole_number};
pub use phrase::{Explain, Phrase, Value, grouped, printable};
pub(crate) use phrase::{english_error, values_from};
