//! Cuts pasted code into tokens, well enough for Java, Python, C++, Kotlin, JavaScript and prose.

use super::decode::{half_width, is_blank};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// One of `(`, `[` and `{`.
    Open(char),
    Close,
    /// What stands between quotation marks.
    Text(&'a str),
    /// A quotation mark that is not closed on its line.
    Unclosed,
    /// A name or a number.
    Word(&'a str),
    /// `//`, `#` or `/*`, and whether it is the first thing on its line.
    Comment {
        is_first: bool,
    },
    LineEnd,
    Sign(char),
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    is_line_start: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, is_line_start: true }
    }

    /// Skips the rest of the comment that has just begun.
    pub(super) fn skip_comment(&mut self) {
        let rest = &self.text[self.at..];
        let is_block = self.text[..self.at].ends_with('*');
        let mut ends = rest.match_indices(['\n', '*']);
        self.at += match ends
            .find(|&(at, end)| end == "\n" || (is_block && rest[at..].starts_with("*/")))
        {
            Some((at, "*")) => at + 2,
            Some((at, _)) => at,
            None => rest.len(),
        };
    }

    /// Whether a name or a number ends right before `offset`.
    pub(super) fn follows_word(&self, offset: usize) -> bool {
        self.text[..offset].ends_with(|symbol: char| symbol.is_ascii_alphanumeric())
    }

    /// Whether the text from `start` to here stands alone between an array's commas or brackets.
    fn is_whole_element(&self, start: usize) -> bool {
        let before = &self.text[..start];
        before.strip_suffix(' ').unwrap_or(before).ends_with(['[', ','])
            && (self.text[self.at..].starts_with(", ") || self.text[self.at..].starts_with(']'))
    }

    /// Whether a colon comes next, so that the token just read is a key of an object.
    pub(super) fn is_before_colon(&self) -> bool {
        self.text[self.at..].trim_start_matches(' ').starts_with(':')
    }

    fn take_while(&mut self, goes_on: impl Fn(char) -> bool) -> &'a str {
        let rest = &self.text[self.at..];
        let taken = &rest[..rest.find(|symbol| !goes_on(symbol)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// Reads a string. A spreadsheet may double its quotes. Quotes around an array are skipped.
    fn text(&mut self) -> Token<'a> {
        let marks = self.take_while(is_quote).chars().count();
        let inside = self.at;
        if marks > 2 || self.text[inside..].starts_with(['[', '{', ']', '}']) {
            return Token::Sign('"');
        }
        let text = self.take_while(|symbol| !is_quote(symbol) && symbol != '\n');
        let is_closed = !self.take_while(is_quote).is_empty();
        let after = self.text[self.at..].trim_start_matches('s');
        if is_closed && !after.starts_with(|symbol: char| symbol.is_ascii_alphanumeric()) {
            Token::Text(text.trim_end_matches('\\'))
        } else {
            self.at = inside;
            Token::Unclosed
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    /// With its offset in the text.
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        self.take_while(|symbol| is_blank(symbol) && symbol != '\n');
        let (start, rest) = (self.at, &self.text[self.at..]);
        let first = rest.chars().next()?;
        let is_first = std::mem::replace(&mut self.is_line_start, first == '\n');
        let is_negative = first == '-' && rest[1..].starts_with(|it: char| it.is_ascii_digit());

        if is_quote(first) && !self.follows_word(start) {
            return Some((start, self.text()));
        }
        self.at += first.len_utf8();
        let token = match half_width(first) {
            '\n' => Token::LineEnd,
            bracket @ ('(' | '[' | '{') => Token::Open(bracket),
            ')' | ']' | '}' => Token::Close,
            // Java prints an array of characters without quotation marks.
            '#' | '.' | '*' | '@' | '-' | '+' | '%' if self.is_whole_element(start) => {
                Token::Word(&self.text[start..self.at])
            }
            '#' => Token::Comment { is_first },
            '/' if rest[first.len_utf8()..].starts_with(['/', '*']) => {
                self.at += 1;
                Token::Comment { is_first }
            }
            symbol if symbol.is_alphanumeric() || symbol == '_' || is_negative => {
                let is_number = symbol.is_ascii_digit();
                self.take_while(|it| it.is_alphanumeric() || it == '_' || (is_number && it == '.'));
                Token::Word(&self.text[start..self.at])
            }
            symbol => Token::Sign(symbol),
        };
        Some((start, token))
    }
}

fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '“' | '”' | '‘' | '’' | '＂' | '＇')
}
