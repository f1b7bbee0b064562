//! The focus: one button that Enter or a gamepad presses, and that the arrows move from.

use bevy::prelude::*;

use super::Page;
use crate::gui::Phase;
use crate::gui::action::{Action, Input, InputQueue};
use crate::gui::board::heading;
use crate::gui::mode::{CurrentMode, Mode};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(Update, steer.in_set(Phase::Act));
}

#[derive(Resource, Default)]
pub struct Focus {
    /// Where each button that can be pressed is, in the order of the page.
    pub places: Vec<(Action, Rect)>,
    /// The button last moved to. It counts only while it is on the page.
    pub chosen: Option<Action>,
    /// The last input came from a gamepad.
    pub is_by_pad: bool,
    /// The gamepad is steering the buttons around a board.
    pub has_pad: bool,
}

impl Focus {
    pub fn current(&self, page: &Page) -> Option<Action> {
        let listed = self.places.iter().map(|place| place.0);
        let wanted = [self.chosen, page.first].into_iter().flatten();
        wanted.chain(listed.clone()).find(|&action| listed.clone().any(|it| it == action))
    }

    /// Whether anything would press the button in focus.
    pub fn is_shown(&self, mode: Mode) -> bool {
        mode.is_menu() || (self.is_by_pad && (self.has_pad || !mode.is_on_board()))
    }

    /// The nearest button that lies along `heading`, counting any way to the side against it.
    fn beyond(&self, from: Action, heading: Vec2) -> Option<Action> {
        let (_, from) = *self.places.iter().find(|place| place.0 == from)?;
        let aside = heading.perp().abs();
        let costs = self.places.iter().filter_map(|&(action, to)| {
            let between = to.center() - from.center();
            let gap = between.abs() - to.half_size() - from.half_size();
            let (ahead, off_line) = (gap.dot(heading.abs()), gap.dot(aside).max(0.0));
            let cost = ahead + 3.0 * off_line + 0.05 * between.abs().dot(aside);
            (between.dot(heading) > 0.0 && ahead > -1.0).then_some((action, cost))
        });
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action)
    }
}

fn steer(
    mut actions: MessageReader<Action>,
    mut focus: ResMut<Focus>,
    mut queue: ResMut<InputQueue>,
    page: Res<Page>,
    mode: CurrentMode,
) {
    if mode.is_new_screen() {
        (focus.chosen, focus.has_pad) = (None, false);
    }
    for &action in actions.read() {
        match (action, focus.current(&page)) {
            (Action::Focus(way), Some(from)) => {
                focus.chosen = focus.beyond(from, heading(way)).or(Some(from))
            }
            (Action::Activate, Some(pressed)) => {
                (focus.chosen, focus.has_pad) = (Some(pressed), false);
                queue.push_front(Input::Action(pressed));
            }
            (Action::LendPad(is_lent), _) => {
                focus.has_pad = is_lent;
                focus.chosen = page.first.or(focus.chosen);
            }
            _ => {}
        }
    }
}

#[test]
fn the_focus_keeps_to_its_row_or_column_and_stops_at_the_edge() {
    let place = |index, x, y| (Action::Retry(index), Rect::new(x, y, x + 90.0, y + 30.0));
    let places = vec![
        place(0, 0.0, 0.0),
        place(1, 300.0, 0.0),
        place(2, 120.0, 100.0),
        place(3, 0.0, 130.0),
    ];
    let focus = Focus { places, ..default() };
    let from_first = [Vec2::X, Vec2::Y, Vec2::NEG_X].map(|way| focus.beyond(Action::Retry(0), way));
    assert_eq!(from_first, [Some(Action::Retry(1)), Some(Action::Retry(3)), None]);
}
