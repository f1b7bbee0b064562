//! Splits source code into names, keywords and numbers.

pub(super) fn is_in_a_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

pub(super) fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|symbol| !is_in_a_word(symbol))
}
