//! Small changes to text that make it easier to read.

use super::Span;
use crate::gui::base::FontFace;

const WORD_JOINER: char = '\u{2060}';

/// The spans as they are drawn: commands such as `dllrl` in the code face, whose `l` cannot be
/// taken for an `I`, and Korean words kept whole.
pub fn typeset(spans: &[Span]) -> Vec<Span> {
    let mut set: Vec<Span> = Vec::new();
    for span in spans {
        let symbols: Vec<char> = keep_words_whole(&spell_emoji(&span.text)).chars().collect();
        let is_letter = |symbol: &char| symbol.is_ascii_alphanumeric() || *symbol == '\'';
        for word in
            symbols.chunk_by(|a, b| is_letter(a) == is_letter(b) && is_hanja(*a) == is_hanja(*b))
        {
            let is_command = word.iter().all(|&letter| "dlru".contains(letter));
            let face = if is_command {
                FontFace::Code
            } else if is_hanja(word[0]) {
                FontFace::Hanja
            } else {
                span.face
            };
            match set.last_mut().filter(|last| (last.face, last.colour) == (face, span.colour)) {
                Some(last) => last.text.extend(word),
                None => set.push(Span { text: word.iter().collect(), face, colour: span.colour }),
            }
        }
    }
    set
}

/// The fonts have no emoji, so each is shown by its code point, which at least tells them apart.
fn spell_emoji(text: &str) -> String {
    let mut spelled = String::new();
    for symbol in text.chars().filter(|&it| it != '\u{fe0f}') {
        match symbol {
            '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => {
                spelled += &format!("U+{:X}", u32::from(symbol))
            }
            _ => spelled.push(symbol),
        }
    }
    spelled
}

/// Whether it is a Hanja, or a letter in a circle or in brackets.
fn is_hanja(symbol: char) -> bool {
    matches!(symbol, '⒜'..='ⓩ' | '㈀'..='㉻' | '\u{4e00}'..='\u{9fff}' | '\u{f900}'..='\u{faff}')
}

/// Korean may break between any two syllables, but reads better broken only at spaces.
fn keep_words_whole(text: &str) -> String {
    let is_hangul = |symbol: char| ('가'..='힣').contains(&symbol);
    let mut joined = String::new();
    for (before, symbol) in [' '].into_iter().chain(text.chars()).zip(text.chars()) {
        let is_in_word = !before.is_whitespace() && !symbol.is_whitespace();
        if is_in_word && (is_hangul(before) || is_hangul(symbol)) {
            joined.push(WORD_JOINER);
        }
        joined.push(symbol);
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::base::palette::INK;

    #[test]
    fn commands_get_the_code_face_and_korean_breaks_only_at_spaces() {
        use FontFace::{Bold, Code};
        let set = typeset(&[Span { text: "I'd 답은 dllrl.".into(), face: Bold, colour: INK }]);
        let parts: Vec<_> = set.iter().map(|span| (span.text.as_str(), span.face)).collect();
        assert_eq!(parts, [("I'd 답\u{2060}은 ", Bold), ("dllrl", Code), (".", Bold)]);
    }

    #[test]
    fn hanja_and_circled_letters_get_the_face_that_has_them() {
        use FontFace::{Bold, Hanja};
        let set = typeset(&[Span { text: "㉠ (探索)".into(), face: Bold, colour: INK }]);
        let parts: Vec<_> = set.iter().map(|span| (span.text.as_str(), span.face)).collect();
        assert_eq!(parts, [("㉠", Hanja), (" (", Bold), ("探索", Hanja), (")", Bold)]);
    }
}
