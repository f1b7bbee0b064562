//! The library, tested through its public items against brute force and an independent search.

mod checking;
mod collecting;
mod coming_back;
mod editing;
mod forks;
mod formats;
mod game;
mod generating;
mod generating_tiles;
mod languages;
mod lessons;
mod levels;
mod mazes;
mod pasting;
mod pictures;
mod progress;
mod saving;
mod sharing;
mod solving;
mod spellings;
mod tile_exports;
mod tile_files;
mod tile_mazes;
mod tiles;
mod tracing;
mod tracing_tiles;
