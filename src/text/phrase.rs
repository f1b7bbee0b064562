//! A message for the user, before it is translated.

use std::borrow::Cow;

/// Builds a [`Phrase`]: `phrase!("limit-side", limit = 100_u32)`.
#[doc(hidden)]
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::new($id)$(.with(stringify!($name), $value))*
    };
}

/// Implements `Display`, in English, and `Error` for a type that implements [`Explain`].
macro_rules! english_error {
    ($error:ty) => {
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::text::Language::English.say(&self.explain()))
            }
        }

        impl std::error::Error for $error {}
    };
}
pub(crate) use english_error;

/// The id of a Fluent message, and the values that go into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub(super) id: Cow<'static, str>,
    pub(super) arguments: Vec<(&'static str, Value)>,
}

impl Phrase {
    /// The message called `id`.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// Gives the message's variable `name` a value.
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}

/// An error or a note that can be put into any language.
pub trait Explain {
    /// What to tell the user.
    fn explain(&self) -> Phrase;
}

/// An argument of a phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u64),
    Text(String),
    Phrase(Phrase),
}

/// Implements `From` for [`Value`], so that each listed type can be an argument of `phrase!`.
macro_rules! values_from {
    ($($value:ident: $source:ty => $result:expr,)*) => {
        $(impl From<$source> for $crate::text::Value {
            fn from($value: $source) -> Self {
                $result
            }
        })*
    };
}

pub(crate) use values_from;

values_from! {
    number: u64 => Self::Number(number),
    number: u32 => Self::Number(number.into()),
    number: usize => Self::Number(number as u64),
    text: String => Self::Text(text),
    text: &str => Self::Text(text.to_owned()),
    symbol: char => Self::Text(symbol.escape_debug().to_string()),
    phrase: Phrase => Self::Phrase(phrase),
}

/// A number with commas between the thousands, once it has five digits.
pub fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    if digits.len() > 4 {
        for at in (1..=digits.len() - 3).rev().step_by(3) {
            digits.insert(at, ',');
        }
    }
    digits
}

/// The first `most` characters of a user's text, with control characters replaced.
pub fn printable(text: &str, most: usize) -> String {
    let harmless = |symbol: char| match symbol {
        '\t' => ' ',
        _ if symbol.is_control() => '?',
        _ => symbol,
    };
    let mut symbols = text.chars().map(harmless);
    let shown: String = symbols.by_ref().take(most).collect();
    if symbols.next().is_some() { shown + "…" } else { shown }
}
