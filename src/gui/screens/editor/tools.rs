//! Choosing what to draw with: the buttons for tools, down the side, and for tiles, above the board.

use bevy::prelude::*;
use maze_escape::art::{LAST_FRAME, Picture, Stone};
use maze_escape::maze::{Colour, limits};
use maze_escape::phrase;
use maze_escape::text::Phrase;

use super::controls::EditorAction;
use super::toolbox::{Paint, ToolButton, Toolbox};
use crate::gui::base::{Phase, palette};
use crate::gui::input::Actions;
use crate::gui::session::Screen;
use crate::gui::ui::{Kit, Widget, block, column, row, spacer};

pub fn plugin(app: &mut App) {
    app.init_resource::<Toolbox>();
    Screen::EDITOR.add_systems(app, Phase::Act, change_tool);
}

fn change_tool(actions: Res<Actions>, mut toolbox: ResMut<Toolbox>) {
    for &action in actions.of::<EditorAction>() {
        match action {
            EditorAction::Use(ToolButton::Gate) if toolbox.chosen == ToolButton::Gate => {
                toolbox.is_gate_open ^= true
            }
            EditorAction::Use(tool) => toolbox.chosen = tool,
            EditorAction::PaintWith(paint) => toolbox.paint_with(paint),
            EditorAction::NextCost => {
                toolbox.cost = match toolbox.cost {
                    0 => 2,
                    cost if usize::from(cost) == limits::COST => 0,
                    cost => cost + 1,
                };
                toolbox.paint_with(Paint::Ground);
            }
            EditorAction::ShowRoute => toolbox.shows_route ^= true,
            EditorAction::NextColour => {
                let next = toolbox.colour.map_or(0, |colour| colour.index() + 1);
                toolbox.colour = ('a'..='f').cycle().nth(next).and_then(Colour::from_letter);
            }
            _ => {}
        }
    }
}

pub fn tool_column(kit: &Kit, toolbox: &Toolbox) -> Widget {
    use ToolButton::*;
    let button = |tool: ToolButton| {
        let picture = match tool {
            Start => Some(Picture::Start),
            Exit => Some(Picture::Exit(LAST_FRAME)),
            Lever => Some(Picture::Lever(0)),
            Key => toolbox.colour.map(Picture::Key),
            Door => toolbox.colour.map(|colour| Picture::Door(colour, 0)),
            _ => None,
        };
        let label = phrase!(format!("tool-{tool:?}").to_lowercase());
        let button = kit.button(EditorAction::Use(tool), label).append([spacer()]);
        let picture = picture.map(|picture| kit.tile(picture, 26.0));
        button.append(picture).highlighted_if(tool == toolbox.chosen)
    };
    let colour = toolbox.colour.map(|colour| {
        let letter = kit.bold(colour.letter().to_ascii_uppercase(), 16.0, palette::INK);
        let swatch = block(32.0, 28.0, palette::key(colour)).append([letter]).centred().round(6.0);
        kit.button(EditorAction::NextColour, phrase!("tool-colour")).append([spacer(), swatch])
    });
    let buttons = ToolButton::DRAWING.map(button).into_iter().chain(colour).chain([button(Pan)]);
    let buttons = buttons.map(|it| it.height(40.0).with(|node| node.flex_shrink = 1.0));
    column(7.0, buttons).width(kit.scaled_width(170.0)).pad(10.0, 10.0).fill(kit.palette().panel)
}

/// The paints, the switch and the gate, and the maze's `digs`.
pub fn tile_row(kit: &Kit, toolbox: &Toolbox, digs: u8) -> Widget {
    let button = |action: EditorAction, label: Phrase, picture, is_chosen| {
        kit.button(action, label).append([kit.tile(picture, 24.0)]).highlighted_if(is_chosen)
    };
    let paints = Paint::ALL.map(|paint| {
        let (label, picture) = match paint {
            Paint::Wall => (phrase!("paint-wall"), Picture::WALL),
            Paint::Rock => {
                (phrase!("paint-rock"), Picture::Wall { joins: [false; 4], stone: Stone::Rock })
            }
            Paint::Ice => (phrase!("paint-ice"), Picture::Ice),
            Paint::Ground => (
                phrase!("paint-ground", cost = usize::from(toolbox.cost)),
                Picture::Ground(toolbox.cost),
            ),
        };
        button(
            EditorAction::PaintWith(paint),
            label,
            picture,
            toolbox.chosen.uses_paint() && toolbox.paint == paint,
        )
    });
    let cost =
        kit.button(EditorAction::NextCost, phrase!("paint-cost", cost = usize::from(toolbox.cost)));
    let (gate, frame) = if toolbox.is_gate_open {
        (phrase!("tool-open-gate"), LAST_FRAME)
    } else {
        (phrase!("tool-shut-gate"), 0)
    };
    let things = [
        (ToolButton::Switch, phrase!("tool-switch"), Picture::Switch(0)),
        (ToolButton::Gate, gate, Picture::Gate(frame)),
    ];
    let things = things.map(|(tool, label, picture)| {
        button(EditorAction::Use(tool), label, picture, toolbox.chosen == tool)
    });
    let digs = kit.key_buttons(
        &[-1, 1].map(EditorAction::ChangeDigs),
        phrase!("editor-digs", digs = usize::from(digs)),
    );
    let digs = digs.append([Widget::picture(Picture::Pick, 24.0)]);

    let lines = [row(6.0, paints).append([cost]), row(6.0, things).append([digs])];
    row(6.0, lines.map(Widget::wrapping)).wrapping().pad(10.0, 8.0).no_shrink()
}
