//! Where the command line hands over to the window, if this build has one.

use std::path::PathBuf;

use crate::files::Failure;
use crate::files::opening::Opening;

/// Shows what `read` returns. `record` is where to keep the review of the walk.
#[cfg_attr(not(feature = "gui"), expect(unused_variables))]
pub fn open(
    read: impl FnOnce() -> Result<Opening, Failure> + Send + 'static,
    record: Option<PathBuf>,
) -> Result<(), Failure> {
    #[cfg(feature = "gui")]
    return crate::gui::run(Box::new(read), record, super::language::chosen_language());
    #[cfg(not(feature = "gui"))]
    read().and(Err(Failure::Refused(maze_escape::phrase!("built-without-window"))))
}
