//! The whole table of moves left: its speed beside other searches, its memory, and its time on ice.

use std::fs;

use maze_escape::maze::{Cell, Collected, Maze};
use maze_escape::solve::Solver;

use crate::grids::{self, GridKind, TileGrid};
use crate::peers::Floor;
use crate::tile_peers::Board;
use crate::{BenchResult, print_heading, time};

pub fn run(sides: &[u32]) -> BenchResult {
    print_heading(&["Grid", "Side", "Whole table", "Peer", "Its time", "Against it"]);
    for &side in sides {
        for kind in [GridKind::Perfect, GridKind::Loops, GridKind::Scattered] {
            let maze = kind.grid(side, 1)?;
            let floor = Floor::of(&maze);
            let (theirs, moves) = time(|| floor.textbook_table(maze.exits()[0]));
            let expected = |cell| Some(moves[floor.index(cell) as usize]).filter(|&it| it < !0);
            println!("| {kind:?} | {side} | {} |", compare(&maze, "textbook", theirs, expected)?);
        }
        let maze = TileGrid::Costs.grid(side)?;
        let board = Board::of(&maze);
        let (theirs, costs) = time(|| board.costs_to(maze.exits()[0]));
        println!("| Costs | {side} | {} |", compare(&maze, "dijkstra_all", theirs, costs)?);
    }
    Ok(())
}

fn compare(
    maze: &Maze,
    peer: &str,
    theirs: f64,
    expected: impl Fn(Cell) -> Option<u32>,
) -> BenchResult<String> {
    let (ours, solver) = time(|| Solver::new(maze));
    let found = |cell| solver.cost_left(maze.state_at(cell, Collected::default()));
    if maze.size().cells().any(|cell| found(cell) != expected(cell).map(|it| it as usize)) {
        return Err(format!("{peer} disagrees").into());
    }
    Ok(format!("{:.1} ms | {peer} | {:.1} ms | {:.1}x", 1e3 * ours, 1e3 * theirs, theirs / ours))
}

pub fn rink(sides: &[u32]) -> BenchResult {
    print_heading(&["Open rink", "Whole table", "A cell"]);
    for &side in sides {
        let maze = grids::rink(side)?;
        let (seconds, solver) = time(|| Solver::new(&maze));
        if solver.moves_left(maze.start_state()) != Some(2) {
            return Err("the rink is not crossed in two moves".into());
        }
        let nanoseconds = 1e9 * seconds / maze.size().area() as f64;
        println!("| {side} | {:.1} ms | {nanoseconds:.1} ns |", 1e3 * seconds);
    }
    Ok(())
}

/// How far solving raises the peak memory of the process, so the frontier is included. It needs
/// a maze so large that the table is not put in memory that was freed earlier.
pub fn memory(sides: &[u32]) -> BenchResult {
    if !cfg!(target_os = "linux") {
        println!("\nMemory is measured only on Linux.");
        return Ok(());
    }
    print_heading(&["Grid", "Side", "Bytes a state", "Whole table"]);
    for &side in sides {
        let mazes = [
            ("Loops", GridKind::Loops.grid(side, 1)?),
            ("Scattered", GridKind::Scattered.grid(side, 1)?),
            ("Costs", TileGrid::Costs.grid(side)?),
            ("DigLoops", TileGrid::DigLoops.grid(side)?),
            ("Ice", TileGrid::Ice.grid(side)?),
            ("Open rink", grids::rink(side)?),
        ];
        for (name, maze) in mazes {
            // Writing 5 lowers the recorded peak to what the process holds now.
            fs::write("/proc/self/clear_refs", "5")?;
            let before = peak_bytes()?;
            let (seconds, _) = time(|| drop(Solver::new(&maze)));
            let bytes = (peak_bytes()? - before) / (maze.size().area() * maze.layers()) as f64;
            println!("| {name} | {side} | {bytes:.2} | {:.0} ms |", 1e3 * seconds);
        }
    }
    Ok(())
}

fn peak_bytes() -> BenchResult<f64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
    Ok(1024.0 * peak.trim_end_matches("kB").trim().parse::<f64>()?)
}
