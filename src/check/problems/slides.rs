//! Programmers 169199: the fewest slides that bring the robot R to a stop on the goal G.

use serde_json::json;

use super::TEN_SECONDS;
use crate::check::cause::{Misreading, with_tiles};
use crate::check::problem::{Ends, Feature, Input, Parameters, Problem, TimeRule};
use crate::check::{clues, layout::Layout, shape::Shape};
use crate::generate::SeededRng;
use crate::maze::{Direction, Maze, Tile, Unit};
use crate::trace::{Algorithm::*, Mistake::*, Plan};

pub static PROBLEM: Problem = Problem {
    number: "169199",
    parameters: Parameters::StringArray,
    time_limit: TEN_SECONDS,
    time_rule: TimeRule::Programmers,
    clues: |code| clues::map_letters(code, "RGD"),
    symbols: ".D",
    tile: |symbol| if symbol == 'D' { Tile::Wall } else { Tile::Ice },
    ends: Ends::Letters { start: 'R', exit: 'G' },
    features: &[Feature::Walls],
    unit: Unit::Moves,
    sides: 3..=100,
    allows: |_| true,
    input: Input::Arguments(|layout| json!([layout.written_rows()])),
    examples: &["...D..R .D.G... ....D.D D....D. ..D....", ".D.R .... .G.. ...D"],
    edge_cases: &[
        ("one-slide", "R.G ... ..."),
        ("one-slide", "... ... GR."),
        ("slide-past-goal", "RG. ... ..."),
        ("slide-past-goal", "R.G.. .D... ..... ..D.. ....."),
        ("slide-past-goal", "R.G.. ...D. .D... ....D ..D.."),
        ("start-on-the-way", ".... GR.D D... ...."),
        ("not-square", "R...D ..... D...G"),
        ("not-square", "R.D ... D.. ... .DG"),
        ("start-cut-off", "RD. D.. ..G"),
        ("exit-cut-off", "R.. ..D .DG"),
    ],
    random_case,
    shapes: &[Shape::Scattered, Shape::Snake, Shape::Open],
    shaped_case: |layout, _| layout,
    suspects,
    misreadings: &[
        Misreading {
            name: "goal-stops",
            maze: |maze| with_tiles(maze, maze.exits().iter().copied(), Tile::Floor),
        },
        Misreading { name: "no-slide", maze: without_ice },
    ],
};

/// Few cells can be stopped on, so the goal usually goes where some random slides end.
fn random_case(layout: Layout, _: u32, rng: &mut SeededRng) -> Layout {
    let mut layout = layout.with_walls(rng.within(5..30), rng);
    layout.set(layout.start, '.');
    if !rng.one_in(3)
        && let Ok(maze) = layout.build()
    {
        let mut state = maze.start_state();
        for _ in 0..maze.size().area() {
            state = maze.step(state, Direction::ALL[rng.below(4) as usize]).unwrap_or(state);
        }
        layout.exits = vec![state.cell()];
    }
    layout
}

fn without_ice(maze: &Maze) -> Option<Maze> {
    with_tiles(maze, maze.size().cells().filter(|&cell| maze.is_floor(cell)), Tile::Floor)
}

fn suspects() -> Vec<Plan> {
    let mut plans = vec![Plan::making(Bfs, &[SharedRows])];
    plans.extend(Plan::new(Dfs).in_every_order());
    plans.extend(Plan::new(DfsRecursive).in_every_order());
    plans
}
