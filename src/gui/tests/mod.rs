//! The real systems, driven by key and pointer messages, with no window.

mod comforts;
mod coming_back;
mod driver;
mod making;
mod monkey;
mod opening;
mod playing;
mod pointing;
mod screens;
mod tasks;
mod teaching;
mod typing;
