//! The banner above the screen: a slow task's progress, or else the latest toast.

use bevy::prelude::*;
use maze_escape::phrase;

use super::{Kit, Page, Widget, row};
use crate::gui::base::{Phase, Task, Toast, ToastKind, Toasts};
use crate::gui::input::{CancelTask, GeneralAction, asked, key_name};

/// In points, so that the back row can read it.
const PROJECTED_TEXT: f32 = 24.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, dismiss.run_if(asked(GeneralAction::Dismiss)).in_set(Phase::Act))
        .add_systems(Update, describe_banner.in_set(Phase::Overlay));
}

fn dismiss(tasks: Query<(Entity, &Task)>, mut toasts: ResMut<Toasts>, mut commands: Commands) {
    match tasks.iter().find(|(_, task)| task.progress().is_some()) {
        Some((entity, _)) => {
            commands.entity(entity).despawn();
            commands.trigger(Toast::success(vec![phrase!("task-cancelled")]));
        }
        None => drop(toasts.pop()),
    }
}

fn describe_banner(kit: Kit, tasks: Query<&Task>, toasts: Res<Toasts>, mut page: ResMut<Page>) {
    let palette = kit.palette();
    let shown = tasks.iter().filter_map(|task| Some((task, task.progress()?)));
    let (text, colour, button) = match (shown.min_by_key(|it| !it.0.blocks_input), toasts.last()) {
        (Some((task, progress)), _) => {
            (kit.say(&progress), palette.text, cancel_button(&kit, task))
        }
        (None, Some(toast)) => {
            let lines: Vec<_> = toast.lines.iter().map(|line| kit.say(line)).collect();
            let colour = if toast.kind == ToastKind::Success { palette.good } else { palette.bad };
            (lines.join(" · "), colour, kit.button(GeneralAction::Dismiss, phrase!("button-close")))
        }
        (None, None) => return page.banner = None,
    };
    let size = if kit.settings().chosen.projector { PROJECTED_TEXT } else { 15.0 };
    let banner = row(12.0, [kit.bold(text, size, colour).flex(), button]).pad(14.0, 4.0);
    // Passing news floats over a world's top line, so that the board below keeps its place.
    let floats = page.backdrop.is_some() && colour != palette.bad;
    page.banner = Some(if floats {
        let pill = banner.width(760.0).round(12.0).fill(palette.card);
        row(0.0, [pill]).centred().at(260.0, 6.0)
    } else {
        banner.fill(palette.card).no_shrink()
    });
}

fn cancel_button(kit: &Kit, task: &Task) -> Widget {
    if !task.is_cancellable {
        return Widget::default().height(36.0);
    }
    if !task.blocks_input {
        return kit.button(GeneralAction::Dismiss, phrase!("button-cancel"));
    }
    let mut button = kit.button(CancelTask, phrase!("button-cancel"));
    button.children.insert(0, kit.key_cap(&key_name(KeyCode::Escape)));
    button
}
