//! The library, tested through its public items against brute force and an independent search.

mod formats;
mod game;
mod generating;
mod languages;
mod lessons;
mod mazes;
mod solving;
mod tracing;
