//! The settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::Design;
use crate::maze::Rule;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub text_size: TextSize,
    pub reduced_motion: bool,
    /// In percent.
    pub volume: u8,
    pub fog: bool,
    pub run_to_junction: bool,
    pub fullscreen: bool,
    /// The light theme, and large type in the classroom.
    pub projector: bool,
    /// The name of each control that has been rebound, and of its key.
    pub keys: BTreeMap<String, String>,
    /// The last choices for a new maze.
    pub design: Design,
    /// The paths of the files last opened, latest first.
    pub recent: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Dark,
    Light,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextSize {
    Normal,
    Large,
    Largest,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Dark,
            text_size: TextSize::Normal,
            reduced_motion: false,
            volume: 50,
            fog: false,
            run_to_junction: false,
            fullscreen: false,
            projector: false,
            keys: BTreeMap::new(),
            recent: Vec::new(),
            design: Design { rows: 13, cols: 19, levers: 2, ..Design::first(Rule::Lever) },
        }
    }
}
