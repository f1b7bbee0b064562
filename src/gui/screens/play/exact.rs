//! What is shown under the exact rule: the command string, and whether k can still work.

use maze_escape::game::Run;
use maze_escape::maze::{Direction, Walk};
use maze_escape::phrase;
use maze_escape::solve::Obstacle;
use maze_escape::text::{Explain, Phrase};

use super::judge::has_judge;
use crate::gui::base::FontFace;
use crate::gui::ui::{Kit, Widget, row};

/// Two strings of this length fit side by side.
const MAX_LETTERS: usize = 24;

/// A command string, with the letter at `marked` in brackets. A long one is cut to the part
/// around that letter, or to its end.
pub fn letters(kit: &Kit, walk: &[Direction], marked: Option<usize>, cursor: &str) -> Widget {
    let around = |marked: usize| (marked + MAX_LETTERS / 2).max(MAX_LETTERS).min(walk.len());
    let end = marked.map_or(walk.len(), around);
    let start = end.saturating_sub(MAX_LETTERS);
    let marked =
        marked.filter(|&marked| marked < end).map_or(end..end, |marked| marked..marked + 1);
    let spell = |part: &[Direction]| part.iter().copied().collect::<Walk>().to_string();
    let cut = |is_cut: bool| if is_cut { "…" } else { "" };

    let palette = kit.palette();
    let letter = spell(&walk[marked.clone()]);
    let bracketed = if letter.is_empty() { letter } else { format!("[{letter}]") };
    let parts = [
        (cut(start > 0).to_owned() + &spell(&walk[start..marked.start]), palette.text),
        (bracketed, palette.accent),
        (spell(&walk[marked.end..end]) + cut(end < walk.len()), palette.text),
        (cursor.to_owned(), palette.accent),
    ];
    let parts = parts.into_iter().filter(|(text, _)| !text.is_empty());
    Widget::text(parts.map(|(text, colour)| kit.span(text, FontFace::Code, colour)).collect(), 21.0)
        .no_wrap()
}

/// The player's string so far, beside the `answer` if that is being shown, and otherwise beside the
/// keys that add to it. `None` under any other rule.
pub fn string(kit: &Kit, run: &Run, answer: Option<&[Direction]>) -> Option<Widget> {
    run.maze().exact_moves()?;
    let fatal_move = lost_at(run).and_then(|(made, _)| made.checked_sub(1));
    let yours =
        labelled(kit, phrase!("end-your-string"), letters(kit, run.walk(), fatal_move, "_"));
    let beside = match answer {
        Some(answer) => labelled(kit, phrase!("end-answer-string"), letters(kit, answer, None, "")),
        None => {
            let key = |way: Direction| {
                let name = kit.small(phrase!("way", way = way)).no_wrap();
                row(4.0, [kit.key_cap(&way.letter().to_string()), name])
            };
            row(10.0, Direction::ALL.map(key))
        }
    };
    Some(row(36.0, [yours, beside]).no_shrink())
}

pub fn labelled(kit: &Kit, label: Phrase, letters: Widget) -> Widget {
    row(10.0, [kit.small(label).no_wrap(), letters])
}

/// When and why the exit went out of reach. In a maze of the game's own, whether it ever was in reach
/// is the puzzle, so that is not given away.
fn lost_at(run: &Run) -> Option<(usize, Obstacle)> {
    run.lost_at().filter(|&(made, _)| made > 0 || has_judge(run))
}

/// Says when and why the exit went out of reach, if it has.
pub fn warning(kit: &Kit, run: &Run) -> Option<Widget> {
    run.maze().exact_moves()?;
    let (made, obstacle) = lost_at(run)?;
    let heading = match made {
        0 => phrase!("exact-lost-from-start"),
        _ => phrase!("exact-lost-at", number = made),
    };
    Some(kit.line(heading, kit.palette().bad, [obstacle.explain()]))
}
