//! The parts of the classroom's screen that a scene can show beside its boards.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Panel {
    Code,
    /// The frontier, whether that is a queue, a stack or anything else.
    Queue,
    Sentence,
    Counters,
    Tree,
}

pub type Panels = BTreeSet<Panel>;

impl Panel {
    pub const ALL: [Self; 5] =
        [Self::Code, Self::Queue, Self::Sentence, Self::Counters, Self::Tree];

    /// What shows where a scene has not chosen. A projector has no room for code that nobody asked for.
    pub fn usual(is_projected: bool) -> Panels {
        let code = (!is_projected).then_some(Self::Code);
        [Self::Queue, Self::Sentence, Self::Counters].into_iter().chain(code).collect()
    }
}
