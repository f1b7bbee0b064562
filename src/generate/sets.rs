//! Union-find: which rooms are connected so far.

/// Each member points towards the one that stands for its set.
pub(super) struct Sets(Vec<u32>);

impl Sets {
    /// The numbers below `count`, each in a set of its own.
    pub(super) fn new(count: u32) -> Self {
        Self((0..count).collect())
    }

    /// The member that stands for `member`'s set. Looking it up halves the way there.
    pub(super) fn find(&mut self, mut member: u32) -> u32 {
        loop {
            let parent = self.0[member as usize];
            if parent == member {
                return member;
            }
            self.0[member as usize] = self.0[parent as usize];
            member = self.0[member as usize];
        }
    }

    /// Makes one set of two, and tells whether they were two.
    pub(super) fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }
}
