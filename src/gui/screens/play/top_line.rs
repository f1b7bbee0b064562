//! The line above the board: the maze's name, the count against par, and what the player carries.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use maze_escape::art::{LAST_FRAME, Picture};
use maze_escape::game::{Origin, Run};
use maze_escape::maze::Tile;
use maze_escape::phrase;

use super::controls::PlayAction;
use crate::gui::input::ModeStack;
use crate::gui::session::{Game, PlayerProgress, RecordSender, cost_variant, title};
use crate::gui::ui::{Kit, Widget, row, spacer};

/// Any more keys than this are only counted.
const MAX_KEYS_SHOWN: usize = 6;

#[derive(SystemParam)]
pub struct TopLine<'w> {
    game: Res<'w, Game>,
    progress: Res<'w, PlayerProgress>,
    modes: Res<'w, ModeStack>,
    record: Option<Res<'w, RecordSender>>,
}

impl TopLine<'_> {
    pub fn widget(&self, kit: &Kit) -> Widget {
        let run = self.game.run();
        let name = match self.record.as_ref().and_then(|record| record.failure()) {
            Some(failure) => kit.bold(failure, 16.0, kit.palette().bad),
            None => kit.strong(title(run), 21.0),
        };
        let has_menu = !self.modes.has_sub_mode();
        let menu = has_menu.then(|| kit.button(PlayAction::Pause, phrase!("button-menu")));
        let right = row(14.0, [spacer()]).append(self.purse(kit)).append(carried(kit, run));
        // A long name takes room from the right, and moves the count off centre.
        let name = row(0.0, [name.no_wrap()]).clipped().with(|node| node.max_width = px(700));
        let name = row(0.0, [name.no_shrink()]);
        let share = |side: Widget| side.grow().with(|node| node.flex_basis = px(0));
        let line = row(20.0, [share(name), self.count(kit), share(right.append(menu))]);
        line.height(56.0).pad(20.0, 0.0)
    }

    fn count(&self, kit: &Kit) -> Widget {
        let (run, palette) = (self.game.run(), kit.palette());
        let count = self.game.review.cost();
        let (target, is_over) = match (run.maze().exact_moves(), run.par()) {
            (Some(k), _) => (phrase!("count-exactly", k = k), false),
            (None, Some(par)) => (phrase!("count-par", par = par), count > par),
            (None, None) => (phrase!("count-par", par = "?"), false),
        };
        let unit = kit.small(phrase!(cost_variant("count-unit", run.maze())));
        let count = kit.bold(count, 32.0, if is_over { palette.bad } else { palette.text });
        row(8.0, [unit, count, kit.heading(target, 22.0)].map(Widget::no_wrap)).no_shrink()
    }

    fn purse(&self, kit: &Kit) -> Option<Widget> {
        let run = self.game.run();
        let Origin::Floor(floor) = *run.origin() else { return None };
        let purse = match self.progress.next_floor_after(floor) {
            Some(next) if next.depth > floor.depth => next.purse,
            _ => floor.purse_during(run),
        };
        let label = phrase!("count-spare", moves = purse);
        Some(counter(kit, Picture::Purse, kit.say(&label), purse > 0))
    }
}

/// The digs left, the levers pulled and the keys held, in a maze that has any.
fn carried(kit: &Kit, run: &Run) -> Vec<Widget> {
    let (maze, state) = (run.maze(), run.state());
    let mut things = Vec::new();
    if maze.digs() > 0 {
        let left = state.digs_left();
        things.push(counter(kit, Picture::Pick, format!("×{left}"), left > 0));
    }
    if let levers @ 1.. = maze.levers().len() {
        let goals = maze.goals(state.collected());
        let left = goals.iter().filter(|&&goal| matches!(maze.tile(goal), Tile::Lever(_))).count();
        let picture = Picture::Lever(if left == 0 { LAST_FRAME } else { 0 });
        things.push(counter(kit, picture, format!("{}/{levers}", levers - left), true));
    }
    let held: Vec<_> =
        maze.key_colours().filter(|&it| maze.has_key(state.collected(), it)).collect();
    match held[..] {
        // With no exit, the keys are goals too.
        _ if let (Some(first), []) = (maze.key_colours().next(), maze.exits()) => {
            let count = format!("{}/{}", held.len(), maze.key_colours().count());
            things.push(counter(kit, Picture::Key(first), count, true));
        }
        [] => {}
        [first, ..] if held.len() > MAX_KEYS_SHOWN => {
            things.push(counter(kit, Picture::Key(first), format!("×{}", held.len()), true));
        }
        _ => things.push(row(3.0, held.iter().map(|&it| kit.key_held(it, 36.0))).no_shrink()),
    }
    things
}

fn counter(kit: &Kit, picture: Picture, count: String, has_some: bool) -> Widget {
    let colour = if has_some { kit.palette().text } else { kit.palette().dim };
    row(6.0, [kit.tile(picture, 30.0), kit.bold(count, 20.0, colour).no_wrap()]).no_shrink()
}
