//! The card that says what to do next, and which keys are held.

use maze_escape::art::{LAST_FRAME, Picture};
use maze_escape::game::{Origin, Run};
use maze_escape::maze::{Rule, Tile};
use maze_escape::phrase;

use crate::gui::session::level_idea;
use crate::gui::ui::{Kit, Widget, row};

pub fn card(kit: &Kit, run: &Run) -> Widget {
    let (maze, collected) = (run.maze(), run.state().collected());
    let goals = maze.goals(collected);
    let picture = match goals.first().map(|&goal| maze.tile(goal)) {
        Some(Tile::Lever(_)) => Picture::Lever(0),
        Some(Tile::Key(colour)) => Picture::Key(colour),
        _ => Picture::Exit(LAST_FRAME),
    };
    let heading = match picture {
        _ if maze.exits().is_empty() => {
            phrase!("goal-collect", things = maze.everything().count() - collected.count())
        }
        _ if !maze.is_open(run.state()) => {
            phrase!("goal-lever", levers = goals.len(), pulled = maze.levers().len() - goals.len())
        }
        _ if maze.levers().is_empty() => phrase!("goal-exit", exits = goals.len()),
        _ => phrase!("goal-exit-open"),
    };
    let about = match (run.origin(), maze.rule()) {
        (&Origin::Level(level), _) => level_idea(kit, level),
        (_, Rule::Exact) if maze.exits().is_empty() => phrase!("goal-about-exact-collect"),
        _ if maze.has_costs() => phrase!("goal-about-cost"),
        _ if maze.exits().is_empty() => {
            phrase!("goal-about-collect", levers = maze.levers().len(), keys = maze.keys().len())
        }
        (_, rule) => phrase!(format!("goal-about-{}", rule.name())),
    };
    let top = row(12.0, [kit.tile(picture, 44.0), kit.strong(heading, 20.0).flex()]);
    kit.card([top, kit.body(about)]).append(keys_held(kit, run))
}

fn keys_held(kit: &Kit, run: &Run) -> Option<Widget> {
    let maze = run.maze();
    maze.keys().first()?;
    let held = maze.key_colours().filter(|&colour| maze.has_key(run.state().collected(), colour));
    let held: Vec<_> = held.map(|colour| kit.key_held(colour, 42.0)).collect();
    let label = kit.small(phrase!("goal-keys", held = held.len()));
    Some(row(4.0, [label]).append(held).wrapping())
}
