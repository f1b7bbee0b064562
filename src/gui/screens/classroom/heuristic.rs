//! Choosing a search's heuristic, and dragging the weight of A*. Each change reruns at once.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::trace::{Algorithm, Heuristic, Weight};

use super::SCREEN;
use super::controls::ClassroomAction;
use super::pane::Pane;
use super::playback::TIMELINE;
use super::recording::rerun;
use super::state::Classroom;
use crate::gui::base::Phase;
use crate::gui::input::Actions;
use crate::gui::ui::{Scrub, Widget, row};

/// The weight at the slider's right end, and the step between its stops.
const HEAVIEST: f64 = 5.0;
const WEIGHT_STEP: f64 = 0.25;

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, change_heuristic);
}

/// The number of the scrub bar for the weight of the search at this index.
fn track_of(search: usize) -> usize {
    TIMELINE + 1 + search
}

fn change_heuristic(actions: Res<Actions>, classroom: Res<Classroom>, mut commands: Commands) {
    let mut plans = classroom.plans();
    let last = plans.iter().rposition(|plan| plan.algorithm.uses_heuristic());
    let last_weighed = plans.iter().rposition(|plan| plan.algorithm == Algorithm::AStar);
    for (search, plan) in plans.iter_mut().enumerate().filter(|it| it.1.algorithm.uses_heuristic())
    {
        let dragged = actions.of::<Scrub>().filter(|it| it.track == track_of(search)).last();
        let mut weight = dragged.map(|it| f64::from(it.share) * HEAVIEST);
        match actions.of().next() {
            Some(&ClassroomAction::NextHeuristic(chosen)) if chosen.or(last) == Some(search) => {
                let now = plan.heuristic_on(&classroom.maze);
                plan.heuristic =
                    Heuristic::ALL.into_iter().cycle().skip_while(|&it| it != now).nth(1);
            }
            Some(&ClassroomAction::Weigh(by)) if last_weighed == Some(search) => {
                weight = Some(plan.weight.factor() + f64::from(by) * WEIGHT_STEP);
            }
            _ => {}
        }
        let on_a_stop =
            weight.map(|it| (it.clamp(0.0, HEAVIEST) / WEIGHT_STEP).round() * WEIGHT_STEP);
        plan.weight = on_a_stop.and_then(Weight::new).unwrap_or(plan.weight);
    }
    if plans != classroom.plans() {
        commands.queue(rerun(&classroom, plans, |_| ()));
    }
}

impl Pane<'_, '_> {
    /// `None` for a search with no heuristic.
    pub fn heuristic_row(&self) -> Option<Widget> {
        let (kit, plan) = (self.kit, self.plan());
        if !plan.algorithm.uses_heuristic() {
            return None;
        }
        let name = plan.heuristic_on(&self.classroom.maze).title();
        let key = kit.key(ClassroomAction::NextHeuristic(None)).filter(|_| !self.is_presenting);
        let mut button =
            kit.option(ClassroomAction::NextHeuristic(Some(self.search)), name, false).height(32.0);
        button.children.splice(..0, key);
        let mut parts = vec![button];
        if plan.algorithm == Algorithm::AStar {
            let weight =
                kit.strong(phrase!("heuristic-weight", weight = plan.weight.to_string()), 16.0);
            let share = (plan.weight.factor() / HEAVIEST).min(1.0) as f32;
            parts.push(row(0.0, [weight.no_wrap()]).width(self.size(16.0) * 6.6));
            parts.push(
                kit.slider(track_of(self.search), share, []).with(|node| node.max_width = px(320)),
            );
        }
        Some(row(14.0, parts).pad(12.0, 0.0).height(36.0).with(|node| node.padding.right = px(24)))
    }
}
