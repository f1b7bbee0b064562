//! The game, running on a generated maze and telling how long its frames take.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use maze_escape::format;
use maze_escape::generate::Recipe;
use maze_escape::maze::{Direction, Rule, Size, Walk};
use maze_escape::solve::Solver;

use crate::desktop::{Desktop, PROGRAM, Running};

pub struct Game {
    pub process: Running,
    pub desktop: Desktop,
    pub route: Walk,
    /// In milliseconds.
    frames: Receiver<f64>,
}

impl Game {
    /// Opens a maze with loops and one lever, and waits until all is still.
    pub fn open(side: u64) -> Self {
        let maze = Recipe::new(Rule::Lever, Size::new(side, side).unwrap()).generate(1).unwrap();
        let (desktop, route) = (Desktop::new(), Solver::new(&maze).route().unwrap());
        fs::write(desktop.folder.path().join("maze.txt"), format::write(&maze)).unwrap();
        let (process, frames) = start(&desktop, PROGRAM, "play maze.txt");
        desktop.focus();
        let game = Self { process, desktop, route, frames };
        game.frames.recv().unwrap();
        game.settle();
        game
    }

    /// Waits until the loop sleeps, and gives the frames since the last time.
    pub fn settle(&self) -> Vec<f64> {
        std::iter::from_fn(|| self.frames.recv_timeout(Duration::from_millis(700)).ok()).collect()
    }

    /// Has xdotool do `what`, and gives the frames until the loop sleeps.
    pub fn act(&self, what: &str) -> Vec<f64> {
        assert!(self.desktop.xdotool(what));
        self.settle()
    }

    /// The keys for `moves` moves, up and down the beginning of the route.
    pub fn pacing(&self, moves: usize) -> String {
        let out = &self.route[..(self.route.len() - 1).min(moves / 2)];
        let back = out.iter().rev().map(|way| way.opposite());
        let key = |way: Direction| format!("{way:?} ");
        let rounds = moves.div_ceil(2 * out.len());
        out.iter().copied().chain(back).map(key).collect::<String>().repeat(rounds)
    }
}

/// Starts a program that prints a line for each frame.
pub fn start(desktop: &Desktop, program: &str, arguments: &str) -> (Running, Receiver<f64>) {
    let mut command = desktop.command(program, arguments);
    command.env("MAZE_ESCAPE_FRAMES", "1").stdout(Stdio::piped());
    let mut process = Running(command.spawn().unwrap());
    let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
    let (outbox, frames) = mpsc::channel();
    thread::spawn(move || {
        lines.filter_map(|line| line.parse().ok()).try_for_each(|it| outbox.send(it))
    });
    (process, frames)
}
