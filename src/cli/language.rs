//! The `--lang` option.

use std::env;

use maze_escape::text::Language;

/// The help has to be in the right language before the arguments are parsed, so this looks ahead.
pub fn chosen_language() -> Option<Language> {
    let ours = env::args_os().take_while(|word| word != "--");
    let words: Vec<_> = ours.map(|word| word.to_string_lossy().into_owned()).collect();
    words.windows(2).find_map(|pair| match pair[0].as_str() {
        "--lang" => Language::from_code(&pair[1]),
        _ => Language::from_code(pair[1].strip_prefix("--lang=")?),
    })
}
