//! Whether a game that is played for long holds more and more entities or memory.

use std::alloc::System;
use std::fmt::{self, Display};

use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use super::driver::Driver;

/// Counts the bytes in use. The size of the process would not do, since the system's allocator keeps
/// some of what has been freed.
#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// A resource is an entity too, and a few are there only once they have been needed.
const SPARE_ENTITIES: usize = 40;
const SPARE_BYTES: usize = 4_000_000;
/// How many measurements are summed up by their least. Any one may include a banner, a game to
/// continue or a large maze.
const ENTITY_SPAN: usize = 10;
const HEAP_SPAN: usize = 50;

/// Measurements that were each taken at the title.
#[derive(Default)]
pub struct Growth {
    entities: Vec<usize>,
    heap_bytes: Vec<usize>,
}

impl Growth {
    pub fn measure(&mut self, game: &Driver) {
        let heap = HEAP.stats();
        self.entities.push(game.0.world().entities().count_spawned() as usize);
        self.heap_bytes.push(heap.bytes_allocated.saturating_sub(heap.bytes_deallocated));
    }

    /// The heap is compared only from the third span on, when the caches and the undo history are
    /// full. So a short run, which shares its heap with the other tests, compares entities alone.
    pub fn assert_none(&self) {
        let entities = least_of_each(&self.entities, ENTITY_SPAN);
        assert!(entities.iter().all(|&it| it < entities[0] + SPARE_ENTITIES), "{entities:?}");
        let heap = least_of_each(&self.heap_bytes, HEAP_SPAN);
        assert!(heap.iter().skip(2).all(|&it| it < heap[2] + SPARE_BYTES), "{heap:?}");
    }
}

impl Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let latest = |counts, span| least_of_each(counts, span).pop().unwrap_or(0);
        let entities = latest(&self.entities, ENTITY_SPAN);
        let megabytes = latest(&self.heap_bytes, HEAP_SPAN) as f64 / 1e6;
        write!(f, "{entities} entities, {megabytes:.2} MB of heap in use")
    }
}

fn least_of_each(counts: &[usize], span: usize) -> Vec<usize> {
    counts.chunks_exact(span).flat_map(|span| span.iter().min()).copied().collect()
}
