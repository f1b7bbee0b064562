//! The rules of Maze Escape: read a maze, solve it, and see where a walk lost moves.
//!
//! ```
//! use maze_escape::{format, maze::Walk, solve::Solver};
//!
//! let maze = format::parse(r#"["SOOOL","XXXXO","OOOOO","OXXXX","OOOOE"]"#)?;
//! let solver = Solver::new(&maze);
//! assert_eq!(solver.answer().to_string(), "16");
//!
//! let walk: Walk = "rrlrrr".parse()?;
//! assert_eq!(solver.review(&walk)?.wasted(), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Make a maze from a seed, write it down, and read it back:
//!
//! ```
//! use maze_escape::generate::{Algorithm, Recipe};
//! use maze_escape::maze::{Rule, Size};
//! use maze_escape::{format, solve::Solver};
//!
//! let recipe = Recipe::new(Rule::Shortest, Size::new(7, 13)?).algorithm(Algorithm::Wilson);
//! let maze = recipe.generate(7)?;
//! let again = format::parse(&format::write(&maze))?;
//! assert_eq!(Solver::new(&again).route(), Solver::new(&maze).route());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Find the alphabetically first walk of exactly five moves, from the judge's seven numbers:
//!
//! ```
//! use maze_escape::{format, solve::Solver};
//!
//! let maze = format::parse("3, 4, 2, 3, 3, 1, 5")?;
//! assert_eq!(Solver::new(&maze).answer().to_string(), "dllrl");
//! # Ok::<(), format::ReadError>(())
//! ```
//!
//! Depend on it with `default-features = false`, which leaves out the window.
//!
//! | Module | Job |
//! |---|---|
//! | [`maze`] | Cells, moves and the rules. A draft is checked and becomes a maze. |
//! | [`solve`] | The cost left, best routes, exactly k moves, and the review of a walk. |
//! | [`generate`] | New mazes from a seed. |
//! | [`format`](mod@format) | Mazes from text, and back. |
//!
//! What these four modules document keeps working in later versions. Everything hidden from this
//! documentation is public only for the `maze-escape` program, and is not for others to use.

pub mod format;
pub mod generate;
pub mod maze;
pub mod solve;

#[doc(hidden)]
pub mod art;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod edit;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod progress;
#[doc(hidden)]
pub mod saved;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod trace;
#[doc(hidden)]
pub mod watch;
