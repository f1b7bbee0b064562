//! A walk cut into straight segments, kept so that those in view are quick to find.

use bevy::math::{I8Vec2, U16Vec2};
use bevy::prelude::*;
use maze_escape::maze::State;

use crate::gui::base::share_of_slide;

/// This many segments in a row share one bounding box.
const GROUP: usize = 64;

pub(super) struct Segments {
    all: Vec<Segment>,
    /// The columns and rows that each group keeps within.
    bounds: Vec<URect>,
}

/// Steps in a straight line within one leg, or a single slide. A route may have a million, so it is
/// kept small.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Segment {
    from: U16Vec2,
    first_move: u32,
    moves: u16,
    /// In cells. It is more than `moves` only for a slide.
    length: u16,
    leg: u8,
    heading: I8Vec2,
    /// The headings of the moves just before and just after, or zero at the walk's ends.
    before: I8Vec2,
    after: I8Vec2,
}

impl Segments {
    pub fn of(states: &[State]) -> Self {
        let place = |state: &State| IVec2::new(state.cell().col as i32, state.cell().row as i32);
        let offset = |index: usize| match states.get(index..index.saturating_add(2)) {
            Some([from, to]) => place(to) - place(from),
            _ => IVec2::ZERO,
        };
        let heading = |index: usize| offset(index).signum().as_i8vec2();
        let leg = |index: usize| states[index].collected().count() as u8;
        let (mut all, mut first) = (Vec::<Segment>::new(), 0);
        while first + 1 < states.len() {
            let cells_a_move = offset(first).abs().element_sum() as usize;
            let goes_on = |&index: &usize| {
                cells_a_move == 1 && offset(index) == offset(first) && leg(index) == leg(first)
            };
            let moves = 1 + (first + 1..states.len() - 1).take_while(goes_on).count();
            let segment = Segment {
                from: place(&states[first]).as_u16vec2(),
                first_move: first as u32,
                moves: moves as u16,
                length: (moves * cells_a_move) as u16,
                leg: leg(first),
                heading: heading(first),
                before: heading(first.wrapping_sub(1)),
                after: heading(first + moves),
            };
            // An exact walk may go to and fro millions of times, which need be drawn only once.
            let is_same = |it: &Segment| Segment { first_move: it.first_move, ..segment } == *it;
            if !all.iter().rev().take(2).any(is_same) {
                all.push(segment);
            }
            first += moves;
        }
        let bounds = |group: &[Segment]| {
            let ends = group.iter().flat_map(|it| [it.cell(0), it.cell(it.length.into())]);
            ends.fold(URect::EMPTY, |bounds, end| bounds.union_point(end))
        };
        Self { bounds: all.chunks(GROUP).map(bounds).collect(), all }
    }

    /// Those that begin within the first `shown` moves, leaving out most that miss `cells`.
    pub fn near(&self, cells: URect, shown: f32) -> impl Iterator<Item = &Segment> {
        let begun = self.all.partition_point(|segment| (segment.first_move as f32) < shown);
        let groups = self.all[..begun].chunks(GROUP).zip(&self.bounds);
        let meets = move |it: &URect| (it.min.cmple(cells.max) & it.max.cmpge(cells.min)).all();
        groups.filter(move |(_, bounds)| meets(bounds)).flat_map(|(group, _)| group)
    }
}

impl Segment {
    pub fn leg(&self) -> usize {
        self.leg.into()
    }

    pub fn heading(&self) -> Vec2 {
        self.heading.as_vec2()
    }

    fn is_slide(&self) -> bool {
        self.length > self.moves
    }

    pub fn turns_back(&self) -> bool {
        self.after == -self.heading
    }

    /// How much of it is within the walk's first `shown` moves.
    pub fn share_of(&self, shown: f32) -> f32 {
        let share = ((shown - self.first_move as f32) / f32::from(self.moves)).min(1.0);
        if self.is_slide() { share_of_slide(share) } else { share }
    }

    /// Where it begins and ends in its lane. At a corner, that is where the two lanes cross.
    pub fn ends(&self, lane: f32) -> (Vec2, Vec2) {
        let offset = |other: Vec2| {
            let turn = if other.dot(self.heading()) == 0.0 { other.perp() } else { Vec2::ZERO };
            (self.heading().perp() + turn) * lane
        };
        let (from, to) = (self.from.as_vec2(), self.cell(self.length.into()).as_vec2());
        (from + offset(self.before.as_vec2()), to + offset(self.after.as_vec2()))
    }

    /// Within its first `share`, the middle of every third step or the end of a slide. They go by the
    /// cell, so that two lines over the same cells have the same arrows.
    pub fn arrows(&self, share: f32) -> impl Iterator<Item = Vec2> {
        let is_marked = |&index: &u32| {
            if self.is_slide() {
                return index + 1 == u32::from(self.length);
            }
            self.cell(index).element_sum() % 3 == 1
        };
        let marked = (0..(share * f32::from(self.length)).round() as u32).filter(is_marked);
        marked.map(|index| self.from.as_vec2() + self.heading() * (index as f32 + 0.5))
    }

    /// One in `every` of the cells that it leaves within the walk's first `shown` moves.
    pub fn cells(&self, shown: f32, every: u32) -> impl Iterator<Item = UVec2> {
        let moves = (shown as u32).saturating_sub(self.first_move).min(self.moves.into());
        let length = moves * u32::from(self.length / self.moves);
        let made = std::iter::successors(Some(0), move |made| Some(made + every));
        made.take_while(move |&made| made <= length).map(|made| self.cell(made))
    }

    fn cell(&self, made: u32) -> UVec2 {
        self.from.as_uvec2().wrapping_add_signed(self.heading.as_ivec2() * made as i32)
    }
}
