//! Plays a walk in steps, for a GIF. A move takes a step for each cell that it enters, and a dig
//! takes one more.

use crate::art::LAST_FRAME;
use crate::maze::{Cell, Direction, Maze, State};

/// A walk as it stands after some steps.
pub(super) struct Playback {
    /// The states so far. During a slide, the last is on the cell that the walker is crossing.
    pub states: Vec<State>,
    pub facing: Direction,
    /// The walls dug so far, each with its frame of `Picture::Hole`.
    pub holes: Vec<(Cell, u8)>,
}

impl Playback {
    /// The steps that the whole walk takes, or `None` if there is no walk.
    pub(super) fn steps(maze: &Maze, states: &[State]) -> Option<usize> {
        let steps = states.windows(2).map(|pair| steps_between(maze, pair[0], pair[1]));
        (!states.is_empty()).then(|| steps.sum())
    }

    /// The whole walk, with every wall that it digs left open.
    pub(super) fn still(maze: &Maze, states: &[State]) -> Self {
        let dug = states.iter().skip(1).filter(|state| !maze.is_floor(state.cell()));
        let holes = dug.map(|state| (state.cell(), LAST_FRAME)).collect();
        Self { states: states.to_vec(), facing: Direction::Down, holes }
    }

    pub(super) fn after(maze: &Maze, states: &[State], steps: usize) -> Self {
        let mut shown = Self::still(maze, &states[..states.len().min(1)]);
        let mut steps_left = steps;
        for (index, pair) in states.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            if steps_left == 0 {
                break;
            }
            let needed = steps_between(maze, from, to);
            let (taken, is_dig) = (needed.min(steps_left), !maze.is_floor(to.cell()));
            steps_left -= taken;
            let mut line = from.cell().line_to(to.cell());
            let ahead = line.clone().next();
            let leads_ahead = |&way: &Direction| maze.size().neighbour(from.cell(), way) == ahead;
            shown.facing = Direction::ALL.into_iter().find(leads_ahead).unwrap_or(shown.facing);

            if taken == needed {
                shown.states.push(to);
            } else if !is_dig {
                shown.states.extend(line.nth(taken - 1).map(|cell| State { cell, ..from }));
            }
            let has_left = taken == needed || !is_dig;
            if has_left && let Some(hole) = shown.holes.last_mut().filter(|it| it.0 == from.cell())
            {
                // A wall is half fallen in for one step, and then only its cracks are left.
                let is_end = index + 2 == states.len() && taken == needed;
                let has_just_left = steps_left == 0 && (taken == 1 || is_dig) && !is_end;
                hole.1 = if has_just_left { LAST_FRAME / 2 } else { 0 };
            }
            if is_dig {
                shown.holes.retain(|hole| hole.0 != to.cell());
                shown.holes.push((to.cell(), if has_left { LAST_FRAME } else { LAST_FRAME / 2 }));
            }
        }
        shown
    }
}

fn steps_between(maze: &Maze, from: State, to: State) -> usize {
    from.cell().manhattan(to.cell()) as usize + usize::from(!maze.is_floor(to.cell()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Draft, Size, Tile};

    #[test]
    fn a_slide_crosses_each_cell_and_a_wall_opens_and_caves_in() {
        let mut draft = Draft::new(Size::new(1, 7).unwrap());
        for (col, tile) in [(1, Tile::Ice), (2, Tile::Ice), (3, Tile::Switch), (4, Tile::Wall)] {
            draft.set_tile(Cell::new(0, col), tile).unwrap();
        }
        draft.set_start(Cell::new(0, 0));
        draft.add_exit(Cell::new(0, 6));
        draft.set_digs(1).unwrap();
        let maze = draft.build().unwrap();
        let states = maze.follow(&[Direction::Right; 4]).unwrap();

        assert_eq!(Playback::steps(&maze, &states), Some(7));
        let seen = |step| {
            let Playback { states, holes, .. } = Playback::after(&maze, &states, step);
            let last = states[states.len() - 1];
            (last.cell().col, last.gates_swapped(), holes.first().map(|hole| hole.1))
        };
        let expected = [
            (0, false, None),
            (1, false, None),
            (2, false, None),
            (3, true, None),
            (3, true, Some(LAST_FRAME / 2)),
            (4, true, Some(LAST_FRAME)),
            (5, true, Some(LAST_FRAME / 2)),
            (6, true, Some(0)),
        ];
        assert_eq!((0..=7).map(seen).collect::<Vec<_>>(), expected);
        assert_eq!(Playback::still(&maze, &states).holes, [(Cell::new(0, 4), LAST_FRAME)]);
    }
}
