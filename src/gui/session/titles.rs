//! Titles and short texts about mazes and levels, which several screens show.

use jiff::civil::Date;
use maze_escape::game::{Chapter, EXAMPLES, Level, Origin, Run, daily};
use maze_escape::maze::{Maze, Rule};
use maze_escape::phrase;
use maze_escape::saved::Progress;
use maze_escape::text::{Phrase, printable};
use unicode_normalization::UnicodeNormalization;

use super::{Control, Keymap};
use crate::gui::input::key_name;
use crate::gui::ui::Kit;

pub fn rule_name(rule: Rule) -> Phrase {
    phrase!(format!("rule-{}", rule.name()))
}

/// The message `id` about a route of this many `moves`. In a maze with costs it is the message
/// `id-cost`, which gives the `cost` too.
pub fn about_route(id: &str, maze: &Maze, moves: usize, cost: usize) -> Phrase {
    phrase!(cost_variant(id, maze), moves = moves, cost = cost)
}

/// `id`, or in a maze with costs `id-cost`.
pub fn cost_variant(id: &str, maze: &Maze) -> String {
    if maze.has_costs() { format!("{id}-cost") } else { id.into() }
}

/// A name that is safe to draw, cut to `length` characters. macOS stores Korean file names
/// decomposed (NFD), which the font would draw as separate letters.
pub fn file_title(name: &str, length: usize) -> String {
    printable(&name.nfc().collect::<String>(), length)
}

/// What to call the run's maze.
pub fn title(run: &Run) -> Phrase {
    let own = |name: &str| phrase!("title-own", title = file_title(name, 60));
    let (maze, size) = (run.maze(), run.maze().size());
    let is_collecting = maze.exits().is_empty() && maze.rule() != Rule::Exact;
    let rule = if is_collecting { phrase!("goal-collect-name") } else { rule_name(maze.rule()) };
    match (maze.title(), run.origin()) {
        (Some(title), _) => own(title),
        (None, Origin::File(name)) => own(name),
        (None, &Origin::Example(index)) => {
            let number = EXAMPLES.get(index).map_or(0, |example| example.number);
            phrase!("title-example", rule = rule, number = number)
        }
        (None, Origin::Seed { seed, .. }) => {
            phrase!("title-seed", rule = rule, size = size, seed = seed.to_string())
        }
        (None, &Origin::Level(level)) => level_title(level),
        (None, &Origin::Daily(date)) => daily_title(date),
        (None, Origin::Floor(floor)) => phrase!("title-floor", depth = floor.depth),
        (None, &Origin::Endless(stage)) => phrase!("title-endless", stage = stage),
        (None, Origin::Unknown | Origin::Shared(_)) => {
            phrase!("title-plain", rule = rule, size = size)
        }
    }
}

pub fn level_title(level: Level) -> Phrase {
    phrase!("title-level", number = level.label(), title = level.title())
}

pub fn daily_title(date: Date) -> Phrase {
    match daily::number(date) {
        Some(number) => phrase!("title-daily", number = number.to_string()),
        None => phrase!("daily"),
    }
}

/// "Perfect!", or how far over par.
pub fn over_par(lost: usize) -> Phrase {
    if lost == 0 { phrase!("end-perfect") } else { phrase!("end-over-par", lost = lost) }
}

/// A level's line of advice, with the player's own keys in it.
pub fn level_idea(kit: &Kit, level: Level) -> Phrase {
    let keymap = Keymap::of(kit.settings());
    let name = |control| key_name(keymap.key(control));
    let idea = level.idea().with("solve", name(Control::Solve));
    idea.with("undo", name(Control::Undo)).with("claim", name(Control::Claim))
}

/// The stars won in all levels, out of those to be won. A retired level counts if it was won.
pub fn star_count(progress: &Progress) -> Phrase {
    let retired = Chapter::RETIRED.levels().filter(|&level| progress.stars(level) > 0);
    let levels = Level::all().chain(retired);
    let won: usize = levels.clone().map(|level| progress.stars(level)).sum();
    phrase!("levels-stars", won = won, all = 3 * levels.count())
}
