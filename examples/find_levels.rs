//! Prints candidates for levels, or the figures of maze files. See `docs/levels.md`.

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use maze_escape::format;
use maze_escape::game::puzzle::{self, Difficulty, Feature, Figures, Outcome, World};
use maze_escape::maze::Maze;
use maze_escape::solve::Solver;

const USAGE: &str = "Usage: find_levels WORLD DIFFICULTY FIRST_SEED LAST_SEED
       find_levels check FILE...
WORLD is mud, digging, ice, gates or deep. DIFFICULTY is 1 to 7.";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().map(|it| it.to_string_lossy().into_owned()).collect();
    let result = match arguments.get(1..).unwrap_or_default() {
        [command, files @ ..] if command == "check" && !files.is_empty() => check(files),
        [world, difficulty, first, last] => search(world, difficulty, first, last),
        _ => Err(USAGE.into()),
    };
    if let Err(error) = result {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn search(name: &str, number: &str, first: &str, last: &str) -> Result<(), Box<dyn Error>> {
    let world = World::ALL.into_iter().find(|world| world.name() == name).ok_or(USAGE)?;
    let difficulty = number.parse().ok().and_then(Difficulty::new).ok_or(USAGE)?;
    for seed in first.parse().or(Err(USAGE))?..=last.parse().or(Err(USAGE))? {
        let label = format!("{name} {number} {seed}");
        match puzzle::find(world, difficulty, seed) {
            Some(maze) => describe(&label, &maze),
            None => println!("{label}: nothing found\n"),
        }
    }
    Ok(())
}

fn check(files: &[String]) -> Result<(), Box<dyn Error>> {
    for file in files {
        let text = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
        describe(file, &format::parse(&text).map_err(|error| format!("{file}: {error}"))?);
    }
    Ok(())
}

fn describe(label: &str, maze: &Maze) {
    let solver = Solver::new(maze);
    let (Some(figures), Ok(route)) = (Figures::of(&solver), solver.route()) else {
        return println!("{label}: no par (no way out, or the exact rule)\n");
    };
    let plans = figures.plans.iter().map(|(plan, outcome)| match outcome {
        Outcome::Cost(cost) => format!("{plan:?} +{}", cost - figures.par),
        Outcome::Stuck => format!("{plan:?} stuck"),
    });
    let features: Vec<_> = Feature::ALL.into_iter().filter(|it| it.matters_in(&solver)).collect();
    println!("{label}: par {}, {route}, best routes: {}", figures.par, figures.best_routes);
    println!("{features:?} {}", plans.collect::<Vec<_>>().join(", "));
    println!("{}", format::write(maze));
}
