//! What only the operating system knows about a process of ours.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Reads what a running process has used.
pub struct Meter {
    id: Pid,
    /// It is made at the first reading, which most turns are too short to reach.
    system: Option<System>,
    first_milliseconds: Option<u64>,
}

impl Meter {
    pub fn new(id: u32) -> Self {
        Self { id: Pid::from_u32(id), system: None, first_milliseconds: None }
    }

    /// The processor time since the first reading, and the bytes of memory in use.
    pub fn read(&mut self) -> Option<(Duration, u64)> {
        self.system = self.system.take().or_else(|| System::new().ok());
        let system = self.system.as_mut()?;
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[self.id]), true, wanted);
        let process = system.process(self.id)?;
        let milliseconds = process.accumulated_cpu_time();
        let first = *self.first_milliseconds.get_or_insert(milliseconds);
        Some((Duration::from_millis(milliseconds.saturating_sub(first)), process.memory()))
    }
}

/// Kills the descendants of a living process, even those that have left its process group. On
/// Windows none can leave the job object.
#[cfg(unix)]
pub fn kill_descendants(id: u32) {
    let Ok(mut system) = System::new() else { return };
    let wanted = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let mut others = Vec::from_iter(system.processes().values());
    let mut parents = vec![Pid::from_u32(id)];
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.parent() == Some(parent)) {
            let _ = child.kill();
            parents.push(child.pid());
        }
    }
}
