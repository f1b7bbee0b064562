//! Programmers 1844: the fewest cells from the top left to the bottom right of a grid of 0 and 1.

use serde_json::json;

use super::{Layout, Parameters, Problem, Shape};
use crate::maze::Unit;
use crate::trace::{Algorithm::*, Mistake::*, Plan};

pub static PROBLEM: Problem = Problem {
    number: "1844",
    parameters: Parameters::NumberGrid,
    is_suggested_by: |_| false,
    unit: Unit::Cells,
    sides: 1..=100,
    allows: |it| it.k.is_none() && it.landmarks() == Layout::open(it.rows, it.cols).landmarks(),
    arguments: |it| json!([it.map_rows::<_, Vec<_>>(|cell| u8::from(!it.walls.contains(&cell)))]),
    edge_cases: &[
        ("single-row", "[[1,1]]"),
        ("single-row", "[[1,1,1,1,1,1]]"),
        ("single-row", "[[1,1,0,1]]"),
        ("single-column", "[[1],[1]]"),
        ("single-column", "[[1],[1],[0],[1],[1]]"),
        ("not-square", "[[1,1,1,1],[0,0,1,1]]"),
        ("not-square", "[[1,0],[1,1],[0,1],[1,1]]"),
        ("exit-cut-off", "[[1,0],[0,1]]"),
        ("exit-cut-off", "[[1,1,1],[1,1,0],[1,0,1]]"),
        ("doubling-back", "[[1,1,1],[0,0,1],[1,1,1],[1,0,0],[1,1,1]]"),
        ("doubling-back", "[[1,0,1,1,1],[1,0,1,0,1],[1,1,1,0,1]]"),
    ],
    random_case: |layout, _, rng| Layout::open(layout.rows, layout.cols).with_random_walls(rng),
    shapes: Shape::OF_WALLS,
    shaped_case: |layout, _| layout,
    suspects: || [vec![Plan::making(Bfs, &[CountMoves])], Plan::new(Dfs).in_every_order()].concat(),
};
