//! Something that changes as the steps go by.

/// The step that never comes.
pub(super) const NEVER: usize = usize::MAX;

/// Each value, with the step from which it holds. The steps never decrease.
#[derive(Debug)]
pub(super) struct History<T>(pub Vec<(usize, T)>);

impl<T> Default for History<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> History<T> {
    pub fn set(&mut self, step: usize, value: T) {
        self.0.push((step, value));
    }

    pub fn at(&self, step: usize) -> Option<&T> {
        self.until_next(step).0
    }

    /// The value at `step`, and the step at which it next changes.
    pub fn until_next(&self, step: usize) -> (Option<&T>, usize) {
        let (past, future) = self.0.split_at(self.0.partition_point(|(from, _)| *from <= step));
        (past.last().map(|(_, value)| value), future.first().map_or(NEVER, |(from, _)| *from))
    }

    pub fn last(&self) -> Option<&T> {
        self.0.last().map(|(_, value)| value)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|(_, value)| value)
    }

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.0.iter().map(|(step, _)| *step)
    }
}
