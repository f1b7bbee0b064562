//! Signs in a solution's code, without its comments, of which problem it solves.

use super::words::{is_in_a_word, words};

/// The whole code is searched for each, so only this many are looked for.
const MAX_ALIASES: usize = 8;

pub(super) fn has_any(code: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| code.contains(part))
}

pub(super) fn is_quoted(code: &str, symbol: char) -> bool {
    ['\'', '"', '`'].iter().any(|quote| code.contains(&format!("{quote}{symbol}{quote}")))
}

/// Two for each of a map's `letters` that is quoted, and one if three are among the code's words.
pub(super) fn map_letters(code: &str, letters: &str) -> u32 {
    let is_of_letters = |word: &&str| word.chars().all(|letter| letters.contains(letter));
    let spelled: String = words(code).filter(is_of_letters).collect();
    let quoted = letters.chars().filter(|&letter| is_quoted(code, letter)).count();
    2 * quoted as u32 + u32::from(letters.chars().filter(|&it| spelled.contains(it)).count() >= 3)
}

/// Whether something is indexed three times, as in `visited[row][col][broken]`.
pub(super) fn has_three_indexes(code: &str) -> bool {
    let pieces = Vec::from_iter(code.split("]["));
    let is_one_index = |piece: &&str| {
        let count = |bracket| piece.matches(bracket).count();
        piece.len() < 30 && count('[') == count(']') && piece.find('[') <= piece.find(']')
    };
    pieces.iter().take(pieces.len() - 1).skip(1).any(is_one_index)
}

/// Whether a neighbour's entry in a grid is added to something, as in `cost + grid[nr][nc]`.
pub(super) fn adds_a_neighbour(code: &str) -> bool {
    without_spaces(code).split('+').skip(1).any(|term| {
        let indexes = term.trim_start_matches(is_in_a_word).strip_prefix("[n");
        indexes.is_some_and(|rest| rest.trim_start_matches(is_in_a_word).starts_with("][n"))
    })
}

pub(super) fn answers_minus_one(code: &str) -> bool {
    let ways =
        ["return-1", "print(-1", "println(-1", "log(-1", "<<-1", "\"-1", "'-1", "?-1", ":-1;"];
    has_any(&without_spaces(code), &ways)
}

/// Whether the code tests for both kinds of cell, as it must when either can be entered.
pub(super) fn enters_zeros(code: &str) -> bool {
    let code = without_spaces(code).replace(['\'', '"'], "").replace("===", "==");
    let compares = |digit| code.contains(&format!("]=={digit}"));
    let skips = |digit| {
        let skips = [":continue", ")continue", "){continue"];
        skips.iter().any(|skip| code.contains(&format!("]=={digit}{skip}")))
    };
    compares('0') && compares('1') && !skips('0')
}

/// Whether `m` gets its value before `n`. The code must be in lower case.
pub(super) fn reads_m_before_n(code: &str) -> bool {
    let code = without_spaces(code);
    let place = |name: char| {
        let reads = ["=integer.parseint(", "=sc.nextint(", "=scanner.nextint(", "=stoi("];
        reads.iter().filter_map(|read| code.find(&format!("{name}{read}"))).min()
    };
    has_any(&code, &["m,n=map(", ">>m>>n", "&m,&n", "[m,n]="])
        || place('m').zip(place('n')).is_some_and(|(m, n)| m < n)
}

/// Whether the code reads standard input, and does not merely prepare to.
pub(super) fn reads_input(code: &str) -> bool {
    let python = ["input()", "stdin.readline()", "stdin.read(", "stdin.readlines(", "open(0"];
    let others =
        ["System.in", "cin>>", "(cin,", "scanf(", "getchar(", "readFileSync(", "process.stdin"];
    let packed = without_spaces(code);
    let is_renamed =
        |alias: &str| words(alias).last().is_some_and(|it| packed.contains(&format!("{it}()")));
    let assignments = code.lines().filter_map(|line| line.split_once('='));
    let mut aliases = assignments.filter(|(_, value)| value.contains("stdin")).take(MAX_ALIASES);
    has_any(&packed, &python)
        || has_any(&packed, &others)
        || has_any(&packed, &["insys.stdin", "instdin", "stdin.buffer.read("])
        || aliases.any(|(alias, _)| is_renamed(alias.trim()))
}

fn without_spaces(code: &str) -> String {
    code.replace(char::is_whitespace, "")
}
