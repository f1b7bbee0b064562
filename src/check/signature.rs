//! Tells from a solution's text which problem it solves.

use super::Problem;
use crate::format::{self, ReadError};

/// The text of a solution, however it was saved.
pub struct Source(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// The signature allows no other.
    Sure(Problem),
    /// Without types, both 1844 and 159993 are `solution(maps)`, so the rest of the text decided.
    Likely(Problem),
}

impl Source {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(Self(format::decode(bytes)?.into_owned()))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// `None` if there is no function called `solution` with one parameter or with seven.
    pub fn problem(&self, is_python: bool) -> Option<Guess> {
        let code = without_comments(&self.0, is_python);
        let signatures = code.match_indices("solution").filter_map(|(at, name)| {
            let is_whole_word = !code[..at].ends_with(is_in_a_word);
            is_whole_word.then(|| parameters(&code[..at], &code[at + name.len()..]))?
        });
        signatures.into_iter().find_map(|parameters| {
            let has = |types: &[&str]| words(parameters).any(|word| types.contains(&word));
            match parameters.trim().trim_end_matches(',').split(',').count() {
                7 => Some(Guess::Sure(Problem::Exact)),
                2.. => None,
                _ if parameters.trim().is_empty() => None,
                _ if has(&["String", "string", "str"]) => Some(Guess::Sure(Problem::Lever)),
                _ if has(&["int"]) => Some(Guess::Sure(Problem::Shortest)),
                _ if speaks_of_letters(&code) => Some(Guess::Likely(Problem::Lever)),
                _ => Some(Guess::Likely(Problem::Shortest)),
            }
        })
    }
}

/// The parameters, if `solution` is being defined between `before` and `after`, and not called.
fn parameters<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    let after = after.trim_start();
    let list = if let Some(value) = after.strip_prefix('=') {
        let value = value.trim_start();
        let function =
            value.strip_prefix("function").map(|rest| rest.trim_start_matches(|it| it != '('));
        match function.unwrap_or(value).strip_prefix('(') {
            Some(list) => list,
            None => return value.split_once("=>").or(value.split_once(':')).map(|it| it.0),
        }
    } else {
        let before = before.trim_end();
        let follows_a_type = before.ends_with(is_in_a_word) && !before.ends_with("return");
        after.strip_prefix('(').filter(|_| follows_a_type)?
    };
    list.split_once(')').map(|(list, _)| list)
}

/// Whether it looks for the letters of 159993's map.
fn speaks_of_letters(code: &str) -> bool {
    let quotes =
        |letter| ['"', '\'', '`'].iter().any(|q| code.contains(&format!("{q}{letter}{q}")));
    let capitals = words(code).filter(|word| word.chars().all(|letter| "SLEOX".contains(letter)));
    let capitals: String = capitals.collect();
    quotes('X') || "SLE".chars().all(|letter| capitals.contains(letter))
}

fn is_in_a_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|symbol| !is_in_a_word(symbol))
}

/// Python's long strings go too, since they serve as comments.
fn without_comments(mut rest: &str, is_python: bool) -> String {
    let comments: &[_] = if is_python {
        &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")]
    } else {
        &[("//", "\n"), ("/*", "*/")]
    };
    let mut code = String::new();
    let mut open_quote = None;
    while let Some(symbol) = rest.chars().next() {
        let comment = comments.iter().find(|(opening, _)| rest.starts_with(opening));
        if let (Some((opening, closing)), None) = (comment, open_quote) {
            rest = rest[opening.len()..].split_once(closing).map_or("", |(_, after)| after);
            code.push('\n');
            continue;
        }
        match (symbol, open_quote) {
            ('"' | '\'', None) => open_quote = Some(symbol),
            (_, Some(quote)) if symbol == quote || symbol == '\n' => open_quote = None,
            _ => {}
        }
        code.push(symbol);
        rest = &rest[symbol.len_utf8()..];
    }
    code
}
