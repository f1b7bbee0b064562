//! The focus: one button that Enter or a gamepad presses, and that the arrows move from.

use bevy::prelude::*;

use super::Page;
use crate::gui::base::{Phase, heading};
use crate::gui::input::{
    Action, Actions, FocusAction, InputQueue, Mode, ModeKind, ModeStack, PadFocus,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(Update, move_focus.in_set(Phase::Act));
}

#[derive(Resource, Default)]
pub struct Focus {
    /// Where each button that can be pressed is, in the order of the page.
    pub places: Vec<(Action, Rect)>,
    /// The button last moved to. It counts only while it is on the page.
    pub chosen: Option<Action>,
}

impl Focus {
    /// The button in focus: the chosen one, or else the page's default, or else the first.
    pub fn current(&self, page: &Page) -> Option<&Action> {
        let find =
            |wanted: &Option<Action>| self.places.iter().find(|it| Some(&it.0) == wanted.as_ref());
        let place = find(&self.chosen).or(find(&page.first)).or(self.places.first())?;
        Some(&place.0)
    }

    /// Whether any key or gamepad button would press the button in focus.
    pub fn is_shown(mode: &Mode, pad: &PadFocus) -> bool {
        match mode.kind {
            ModeKind::Buttons => true,
            ModeKind::Board => pad.is_in_use && pad.is_on_buttons,
            ModeKind::Prompt => pad.is_in_use,
        }
    }

    /// The nearest button that lies along `heading`. Distance to the side counts three times.
    fn next(&self, from: &Action, heading: Vec2) -> Option<Action> {
        let (_, from) = *self.places.iter().find(|place| place.0 == *from)?;
        let aside = heading.perp().abs();
        let costs = self.places.iter().filter_map(|(action, to)| {
            let between = to.center() - from.center();
            let gap = between.abs() - to.half_size() - from.half_size();
            let (ahead, off_line) = (gap.dot(heading.abs()), gap.dot(aside).max(0.0));
            let cost = ahead + 3.0 * off_line + 0.05 * between.abs().dot(aside);
            (between.dot(heading) > 0.0 && ahead > -1.0).then_some((action, cost))
        });
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action.clone())
    }
}

fn move_focus(
    actions: Res<Actions>,
    mut focus: ResMut<Focus>,
    mut pad: ResMut<PadFocus>,
    mut queue: ResMut<InputQueue>,
    page: Res<Page>,
    modes: Res<ModeStack>,
) {
    if modes.is_new_screen {
        (focus.chosen, pad.is_on_buttons) = (None, false);
    }
    for &action in actions.of::<FocusAction>() {
        match (action, focus.current(&page).cloned()) {
            (FocusAction::Move(direction), Some(from)) => {
                focus.chosen = focus.next(&from, heading(direction)).or(Some(from))
            }
            (FocusAction::Press, Some(pressed)) => {
                (focus.chosen, pad.is_on_buttons) = (Some(pressed.clone()), false);
                queue.push_front(pressed);
            }
            // Where a board has a main action, the button that would choose one does it at once.
            (FocusAction::PadOnButtons(true), _) if let Some(main) = page.first.clone() => {
                queue.push_front(main)
            }
            (FocusAction::PadOnButtons(is_on), _) => pad.is_on_buttons = is_on,
            _ => {}
        }
    }
}

#[test]
fn the_focus_keeps_to_its_row_or_column_and_stops_at_the_edge() {
    let button = |index: u8| Action::from(super::Scrub { track: index.into(), share: 0.0 });
    let place = |(index, x, y)| (button(index), Rect::new(x, y, x + 90.0, y + 30.0));
    let corners = [(0, 0.0, 0.0), (1, 300.0, 0.0), (2, 120.0, 100.0), (3, 0.0, 130.0)];
    let places = corners.map(place).into();
    let focus = Focus { places, ..default() };
    let from_first = [Vec2::X, Vec2::Y, Vec2::NEG_X].map(|heading| focus.next(&button(0), heading));
    assert_eq!(from_first, [Some(button(1)), Some(button(3)), None]);
}
