//! A temporary folder that is removed when it is dropped, even just after its processes were killed.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{env, fs, io, path, thread};

use tempfile::TempDir;

use super::interrupt;
use crate::files::Failure;

const REMOVAL_ATTEMPTS: usize = 40;
const REMOVAL_INTERVAL: Duration = Duration::from_millis(50);

static COUNT: AtomicUsize = AtomicUsize::new(0);

pub struct TempFolder(PathBuf);

impl TempFolder {
    pub fn new() -> Result<Self, Failure> {
        // It is counted first, so that `stop_all` either waits for it or keeps it from being made.
        COUNT.fetch_add(1, SeqCst);
        let mut folder = Self(PathBuf::new());
        interrupt::stop_if_asked()?;
        let usual = env::temp_dir();
        let make = |parent: &Path| TempDir::with_prefix_in("maze-escape-", resolved(parent)?);
        let made = ascii_stand_in(&usual).and_then(|parent| make(&parent).ok());
        let made = made.map_or_else(|| make(&usual), Ok);
        folder.0 = made.map_err(|error| Failure::writing(&usual, &error))?.keep();
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn any_exists() -> bool {
        COUNT.load(SeqCst) > 0
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        // A killed grandchild takes a moment to end, and on Windows it holds the folder until then.
        for _ in 0..REMOVAL_ATTEMPTS {
            if fs::remove_dir_all(&self.0).is_ok() || !self.0.exists() {
                break;
            }
            thread::sleep(REMOVAL_INTERVAL);
        }
        COUNT.fetch_sub(1, SeqCst);
    }
}

/// The path as the tools will print it. On macOS the usual folder is behind a link, which they follow.
/// On Windows a canonical path begins with `\\?\`, which many tools cannot read.
fn resolved(folder: &Path) -> io::Result<PathBuf> {
    if cfg!(windows) { path::absolute(folder) } else { fs::canonicalize(folder) }
}

/// MinGW's assembler and linker cannot open a path that is not ASCII, and on Windows the usual
/// folder has the user's name in it. Every user may make a folder in this other one.
fn ascii_stand_in(usual: &Path) -> Option<PathBuf> {
    let is_needed = cfg!(windows) && !usual.as_os_str().is_ascii();
    env::var_os("ProgramData").filter(|_| is_needed).map(PathBuf::from)
}
