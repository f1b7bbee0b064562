//! Union-find: which rooms are connected so far.

use std::hint::{black_box, select_unpredictable};

/// Each member points towards the least of its set, which stands for it.
pub(super) struct UnionFind(Vec<u32>);

impl UnionFind {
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

    /// Only saves time. Reading `members` and their parents together, the processor waits for memory
    /// once, where joining them one by one it would wait for each.
    pub(super) fn prefetch(&self, members: impl Iterator<Item = u32>) {
        let grandparent = |member: u32| self.0[self.0[member as usize] as usize];
        black_box(members.map(grandparent).fold(0, |all, it| all ^ it));
    }

    /// Makes one set of two, and tells whether they were two.
    ///
    /// This is Rem's way: climb from both at once, always from the one with the higher parent, and
    /// hang it from the other's parent in passing. It stops as soon as the two climbs meet.
    #[inline]
    pub(super) fn join(&mut self, [a, b]: [u32; 2]) -> bool {
        let with_parent = |parents: &[u32], member: u32| (parents[member as usize], member);
        let (mut a, mut b) = (with_parent(&self.0, a), with_parent(&self.0, b));
        while a.0 != b.0 {
            let ((parent, member), low) = select_unpredictable(a.0 > b.0, (a, b), (b, a));
            self.0[member as usize] = low.0;
            if parent == member {
                return true;
            }
            (a, b) = (with_parent(&self.0, parent), low);
        }
        false
    }
}
