//! The real systems, driven by key and pointer messages, with no window.

mod classroom;
mod driver;
mod editor;
mod fair_play;
mod monkey;
mod opening;
mod playing;
mod pointer;
mod progress;
mod screens;
mod settings;
mod tasks;
mod text_field;
mod tiles;
