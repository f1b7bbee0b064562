//! What is said when nothing else is: a level's idea, or what to do next.

use maze_escape::game::{Origin, Run};
use maze_escape::maze::Rule;
use maze_escape::phrase;

use crate::gui::session::level_idea;
use crate::gui::ui::{Kit, Widget};

pub fn notice(kit: &Kit, run: &Run) -> Widget {
    if let Origin::Level(level) = *run.origin() {
        return kit.regular(level_idea(kit, level), 20.0, kit.palette().text);
    }
    let (maze, collected) = (run.maze(), run.state().collected());
    let goals = maze.goals(collected);
    let heading = if maze.exits().is_empty() {
        phrase!("goal-collect", things = maze.everything().count() - collected.count())
    } else if !maze.is_open(run.state()) {
        phrase!("goal-lever", levers = goals.len(), pulled = maze.levers().len() - goals.len())
    } else if maze.levers().is_empty() {
        phrase!("goal-exit", exits = goals.len())
    } else {
        phrase!("goal-exit-open")
    };
    let about = match maze.rule() {
        Rule::Exact if maze.exits().is_empty() => phrase!("goal-about-exact-collect"),
        _ if maze.has_costs() => phrase!("goal-about-cost"),
        _ if maze.exits().is_empty() => {
            phrase!("goal-about-collect", levers = maze.levers().len(), keys = maze.keys().len())
        }
        rule => phrase!(format!("goal-about-{}", rule.name())),
    };
    kit.line(heading, kit.palette().accent, [about])
}
