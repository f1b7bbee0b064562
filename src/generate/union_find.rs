//! Union-find: which rooms are connected so far.

use std::hint::{black_box, select_unpredictable};

/// Each member's parent. The root of a set is its least member, and is its own parent.
pub(super) struct UnionFind(Vec<u32>);

impl UnionFind {
    /// The numbers below `count`, each in a set of its own.
    pub(super) fn new(count: u32) -> Self {
        Self((0..count).collect())
    }

    /// The root of `member`'s set, found with path halving.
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

    /// Loads `members` and their parents into the cache. Loads made together overlap, so the joins
    /// that follow are faster. It changes nothing.
    pub(super) fn prefetch(&self, members: impl Iterator<Item = u32>) {
        let grandparent = |member: u32| self.0[self.0[member as usize] as usize];
        black_box(members.map(grandparent).fold(0, |all, it| all ^ it));
    }

    /// Merges the sets of `a` and `b`. Returns `false` if they were one set already.
    ///
    /// This is Rem's algorithm with splicing: climb from both members, always from the one with the
    /// higher parent, and attach it to the other's parent. It stops as soon as the two climbs meet.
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
