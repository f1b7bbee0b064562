//! Tells from a solution's text which problem it solves.

use super::{PROBLEMS, Parameters, Problem};
use crate::format::{self, ReadError};

/// The text of a solution, decoded from whichever encoding it was saved in.
pub struct SourceCode(String);

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub problem: &'static Problem,
    /// False if the parameter has no type, so that the rest of the code had to decide.
    pub is_sure: bool,
}

impl SourceCode {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(Self(format::decode(bytes)?.into_owned()))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// `None` if there is no function called `solution` with one parameter or with seven.
    pub fn problem(&self, is_python: bool) -> Option<Guess> {
        let code = without_comments(&self.0, is_python);
        code.match_indices("solution").find_map(|(at, name)| {
            let (before, after) = (&code[..at], &code[at + name.len()..]);
            if before.ends_with(is_in_a_word) {
                return None;
            }
            guess(parameter_list(before, after)?, &code)
        })
    }
}

fn guess(list: &str, code: &str) -> Option<Guess> {
    let has = |types: &[&str]| words(list).any(|word| types.contains(&word));
    let parameters = match list.trim().trim_end_matches(',').split(',').count() {
        7 => Parameters::SevenNumbers,
        2.. => return None,
        _ if list.trim().is_empty() => return None,
        _ if has(&["String", "string", "str"]) => Parameters::StringArray,
        _ if has(&["int"]) => Parameters::NumberGrid,
        _ => {
            let suggested = PROBLEMS.into_iter().find(|problem| (problem.is_suggested_by)(code));
            return Some(Guess { problem: suggested.unwrap_or(PROBLEMS[0]), is_sure: false });
        }
    };
    let problem = PROBLEMS.into_iter().find(|problem| problem.parameters == parameters)?;
    Some(Guess { problem, is_sure: true })
}

/// The parameters, if `solution` is being defined between `before` and `after`, and not called.
fn parameter_list<'a>(before: &str, after: &'a str) -> Option<&'a str> {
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

fn is_in_a_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

pub(super) fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|symbol| !is_in_a_word(symbol))
}

/// Removes comments, and Python's triple-quoted strings, which are used as comments.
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
