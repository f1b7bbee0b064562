//! What outlives a screen, and what screens use to reach each other.
//!
//! No screen imports another. One that wants something of another triggers an event from here, and
//! the other observes it.

mod daily;
mod game;
mod help;
pub mod keymap;
mod lesson_file;
mod lessons;
mod my_lesson;
mod preview;
mod problem_sheet;
mod problems;
mod record;
mod requests;
mod run_guard;
mod save_to_file;
mod saving;
mod screen;
mod settings;
mod share;
mod titles;

use bevy::prelude::*;

pub use daily::{CopyResult, today};
pub use game::{
    Game, OtherGames, PlayMaze, PlayRun, ReadingNotes, Resume, RunEvent, latest_run, level_to_play,
    solve_then_resend, start_maze,
};
pub use help::Help;
pub use keymap::{Control, Keymap};
pub use lessons::{BuiltInLessons, LastScene};
pub use my_lesson::{LessonChange, MyLesson};
pub use preview::{Preview, show_preview};
pub use problem_sheet::{ChooseProblem, UseProblem};
pub use problems::{PlayRule, problem_keys};
pub use record::{RecordSender, RecordWriter};
pub use requests::{
    EditMaze, OfferMazeToSolution, OpenMaze, OpenTestCases, RunSolutionAgain, ShowFolder,
    ShowSolution, Teach, WatchSolution,
};
pub use run_guard::code_has_been_seen;
pub use save_to_file::SaveAs;
pub use saving::{DrawingLoaded, PlayerProgress, Saves, load_saves};
pub use screen::{
    GoBack, GoTo, MenuEntries, MenuEntry, PasteMaze, Screen, VisitedScreens, add_menu_entry,
    add_screen, back_button, buttons_help, title_button, with_screen_keys, with_title_key,
};
pub use settings::Setting;
pub use share::{ShareAction, ShareSheet, share_keys};
pub use titles::{
    about_route, cost_variant, daily_title, file_title, level_idea, level_title, over_par,
    rule_name, star_count, title,
};
#[cfg(test)]
pub use {save_to_file::BrowseToSave, save_to_file::SaveTo, share::ShareBy};

pub fn plugin(app: &mut App) {
    app.init_resource::<BuiltInLessons>().init_resource::<Preview>();
    app.add_plugins((screen::plugin, game::plugin, help::plugin, settings::plugin));
    app.add_plugins((
        daily::plugin,
        problems::plugin,
        my_lesson::plugin,
        problem_sheet::plugin,
        run_guard::plugin,
    ));
    app.add_plugins((saving::plugin, record::plugin, save_to_file::plugin, share::plugin));
}
