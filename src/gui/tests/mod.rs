//! The real systems, driven by key and pointer messages, with no window.

mod driver;
mod playing;
mod pointing;
mod teaching;
