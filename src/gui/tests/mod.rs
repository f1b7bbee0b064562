//! The real systems, driven by key and pointer messages, with no window.

mod classroom;
mod coming_back;
mod driver;
mod editor;
mod fair_play;
mod growth;
mod map;
mod monkey;
mod my_lesson;
mod newcomer;
mod opening;
mod playing;
mod pointer;
mod progress;
mod results;
mod screens;
mod settings;
mod solutions;
mod tasks;
mod teaching;
mod text_field;
mod tiles;
