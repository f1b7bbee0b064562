//! Tells from a solution's text which problem it solves.

use std::cmp::Reverse;

use super::clues::{has_any, reads_input};
use super::words::{is_in_a_word, words};
use super::{PROBLEMS, Parameters, Problem};
use crate::format::{self, ReadError};

/// `solution` is defined within this many mentions of it. Each may be followed to the text's end.
const MAX_MENTIONS: usize = 200;

/// The text of a solution, decoded from whichever encoding it was saved in.
#[derive(Clone)]
pub struct SourceCode(String);

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub problem: &'static Problem,
    /// False if neither a number nor the types settle it, so that the user must be told the guess.
    pub is_sure: bool,
}

impl SourceCode {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(Self(format::decode(bytes)?.into_owned()))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// [`Self::problem_in_file`], for code that has no file.
    pub fn problem(&self, is_python: bool) -> Option<Guess> {
        self.problem_in_file("", is_python)
    }

    /// The form of the code says which problems it could solve. A problem's number in `file_name`
    /// or in the text chooses among those, and failing that the clues in the code do.
    ///
    /// `None` if it neither reads standard input nor has a function `solution` that fits a problem,
    /// or if it links only to problems that cannot be checked.
    pub fn problem_in_file(&self, file_name: &str, is_python: bool) -> Option<Guess> {
        let code = without_comments(&self.0, is_python);
        let forms = forms(&code, is_python);
        let mut candidates = Vec::from_iter(PROBLEMS);
        candidates.retain(|problem| forms.contains(&problem.parameters));
        candidates.sort_by_key(|problem| forms.iter().position(|&form| form == problem.parameters));

        let clues = |problem: &Problem| (problem.clues)(&code);
        // Of equal keys `min_by_key` takes the first, which is the problem that needs no clue.
        let suggested = *candidates.iter().min_by_key(|problem| Reverse(clues(problem)))?;
        for text in [file_name, &self.0] {
            let numbers = Vec::from_iter(text.split(|symbol: char| !symbol.is_ascii_digit()));
            let mut named = candidates.iter().filter(|problem| numbers.contains(&problem.number));
            if let (Some(&problem), None) = (named.next(), named.next()) {
                // A comment may only say that this problem is like that one.
                return Some(Guess { problem, is_sure: clues(problem) >= clues(suggested) });
            }
        }
        if links_only_to_other_problems(&self.0) {
            return None;
        }
        let has_clues = |problem: &&&Problem| clues(problem) > 0;
        let is_typed = forms == [Parameters::StringArray];
        let is_sure =
            candidates.len() == 1 || (is_typed && candidates.iter().filter(has_clues).count() == 1);
        Some(Guess { problem: suggested, is_sure })
    }
}

/// The ways in which `code` may take its input, the likeliest first.
fn forms(code: &str, is_python: bool) -> Vec<Parameters> {
    let mentions = code.match_indices("solution").filter_map(|(at, name)| {
        let (before, after) = (&code[..at], &code[at + name.len()..]);
        (!before.ends_with(is_in_a_word)).then_some((before, after))
    });
    let lists = mentions
        .clone()
        .take(MAX_MENTIONS)
        .filter_map(|(before, after)| parameter_list(before, after));
    let exported = code.split_once("export default").and_then(|(_, it)| parameters_of_value(it));
    let mut forms = lists.chain(exported).find_map(function_forms).unwrap_or_default();

    let calls = mentions.filter(|(_, after)| after.trim_start().starts_with('(')).count();
    let is_never_called = !forms.is_empty() && calls <= usize::from(!code.contains("solution ="));
    let needs_main = !is_python && has_any(code, &["#include", "System.in"]);
    let can_start = !needs_main || words(code).any(|word| word == "main");
    if reads_input(code) && can_start && !is_never_called {
        forms.insert(0, Parameters::StandardInput);
    }
    forms
}

fn function_forms(list: &str) -> Option<Vec<Parameters>> {
    let has = |types: &[&str]| words(list).any(|word| types.contains(&word));
    Some(match list.trim().trim_end_matches(',').split(',').count() {
        7 => vec![Parameters::SevenNumbers],
        2.. => return None,
        _ if list.trim().is_empty() => return None,
        _ if has(&["String", "string", "str"]) => vec![Parameters::StringArray],
        _ if has(&["int"]) => vec![Parameters::NumberGrid],
        _ => vec![Parameters::NumberGrid, Parameters::StringArray],
    })
}

fn links_only_to_other_problems(text: &str) -> bool {
    let links = ["acmicpc.net/problem/", "boj.kr/", "/lessons/"].into_iter();
    let rests = links.flat_map(|link| text.split(link).skip(1));
    let numbers = rests.filter_map(|rest| rest.split(|it: char| !it.is_ascii_digit()).next());
    let numbers = Vec::from_iter(numbers.filter(|number| !number.is_empty()));
    !numbers.is_empty() && !PROBLEMS.iter().any(|problem| numbers.contains(&problem.number))
}

/// The parameters, if `solution` is being defined between `before` and `after`, and not called.
fn parameter_list<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    let (before, after) = (before.trim_end(), after.trim_start());
    if let Some(value) = after.strip_prefix('=') {
        return parameters_of_value(value);
    }
    let follows_a_type = before.ends_with(is_in_a_word) && !before.ends_with("return");
    let (list, _) = after.strip_prefix('(').filter(|_| follows_a_type)?.split_once(')')?;
    Some(list)
}

/// The parameters of the function, the arrow function or the lambda that `value` begins with.
fn parameters_of_value(value: &str) -> Option<&str> {
    let value = value.trim_start();
    let function =
        value.strip_prefix("function").map(|rest| rest.trim_start_matches(|it| it != '('));
    match function.unwrap_or(value).strip_prefix('(') {
        Some(list) => list.split_once(')').map(|(list, _)| list),
        None => {
            let line = value.lines().next()?;
            line.split_once("=>").or(line.split_once(':')).map(|(list, _)| list)
        }
    }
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
