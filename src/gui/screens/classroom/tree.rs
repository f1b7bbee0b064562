//! The search tree: every cell reached so far, under its parent. Pointing at a cell lights it both
//! there and on the board.

use std::collections::BTreeMap;

use bevy::prelude::*;
use maze_escape::maze::Cell;
use maze_escape::phrase;
use maze_escape::trace::{CellStatus, Cursor};

use super::SCREEN;
use super::boards::{BoardContent, mark_of};
use super::pane::Pane;
use super::state::Classroom;
use crate::gui::base::{Phase, palette};
use crate::gui::board::{Mark, View};
use crate::gui::input::{Action, ActionType};
use crate::gui::ui::{Focus, Widget, column, row};

/// In points.
pub const WIDTH: f32 = 420.0;
/// A larger tree could not be read, and a larger maze takes too long to go through in every frame.
const MAX_NODES: usize = 150;
const MAX_CELLS: usize = 2500;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointed>();
    SCREEN.add_systems(app, Phase::Animate, follow_pointer);
}

/// A cell in one layer. As an action it does nothing: it only lets the pointer rest on a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TreeNode {
    pub layer: usize,
    pub cell: Cell,
}

impl ActionType for TreeNode {}

/// What the pointer is on, whether on a board or in the tree.
#[derive(Resource, Default, PartialEq)]
pub struct Pointed(pub Option<TreeNode>);

/// Where a node is drawn: how many leaves from the left, and how many levels down.
struct Placed {
    node: TreeNode,
    place: Vec2,
    children: Vec<Vec2>,
}

fn follow_pointer(
    boards: Query<(&BoardContent, &View)>,
    classroom: Res<Classroom>,
    mut focus: ResMut<Focus>,
    mut pointed: ResMut<Pointed>,
) {
    let on_board = boards.iter().find_map(|(content, view)| {
        Some(TreeNode { cell: view.hovered?, layer: classroom.layer(content)?.1 })
    });
    let in_tree = focus.chosen.as_ref().and_then(Action::get::<TreeNode>).copied();
    let is_on_page = |node: &TreeNode| focus.places.iter().any(|it| it.0 == (*node).into());
    pointed.set_if_neq(Pointed(on_board.or(in_tree.filter(is_on_page))));
    if on_board.and(in_tree).is_some() {
        focus.chosen = None;
    }
}

/// `None` if the tree is too large to draw.
fn lay_out(cursor: &Cursor) -> Option<Vec<Placed>> {
    let size = cursor.trace().maze().size();
    let layers: Vec<_> = cursor.layers_reached().take(MAX_NODES).collect();
    if size.area() * layers.len() > MAX_CELLS {
        return None;
    }
    let mut children = BTreeMap::<Option<TreeNode>, Vec<TreeNode>>::new();
    for node in
        layers.iter().flat_map(|&layer| size.cells().map(move |cell| TreeNode { layer, cell }))
    {
        if cursor.cell(node.layer, node.cell).is_some_and(|it| it.status != CellStatus::Filled) {
            let parent =
                cursor.parent(node.layer, node.cell).map(|(layer, cell)| TreeNode { layer, cell });
            children.entry(parent).or_default().push(node);
        }
    }
    if children.values().map(Vec::len).sum::<usize>() > MAX_NODES {
        return None;
    }
    let (mut placed, mut leaves) = (Vec::new(), 0.0);
    for &root in children.get(&None).into_iter().flatten() {
        place(root, 0.0, &children, &mut leaves, &mut placed);
    }
    Some(placed)
}

/// Places `node` over the middle of its children. Each leaf takes the next free column.
fn place(
    node: TreeNode,
    depth: f32,
    tree: &BTreeMap<Option<TreeNode>, Vec<TreeNode>>,
    leaves: &mut f32,
    placed: &mut Vec<Placed>,
) -> Vec2 {
    let below = tree.get(&Some(node)).into_iter().flatten();
    let children: Vec<_> =
        below.map(|&child| place(child, depth + 1.0, tree, leaves, placed)).collect();
    let across = match children.first().zip(children.last()) {
        Some((first, last)) => (first.x + last.x) / 2.0,
        None => std::mem::replace(leaves, *leaves + 1.0),
    };
    let at = Vec2::new(across, depth);
    placed.push(Placed { node, place: at, children });
    at
}

impl Pane<'_, '_> {
    /// The panel beside the board, with `room` points of height for the tree.
    pub fn tree_panel(&self, room: f32) -> Widget {
        let kit = self.kit;
        let tree = match lay_out(self.cursor()) {
            Some(placed) => self.tree(&placed, Vec2::new(WIDTH - 24.0, room)),
            None => kit.small(phrase!("tree-too-large", nodes = MAX_NODES)),
        };
        kit.side_panel(column(6.0, [kit.heading(phrase!("panel-tree"), 17.0), tree]), WIDTH)
    }

    fn tree(&self, placed: &[Placed], room: Vec2) -> Widget {
        let (kit, cursor, size) = (self.kit, self.cursor(), self.size(14.0));
        let labelled = Vec2::new(2.9 * size, 1.5 * size);
        let count = placed.iter().fold(Vec2::ZERO, |most, it| most.max(it.place)) + 1.0;
        let pitch = (room / count).min(labelled * Vec2::new(1.5, 2.4));
        let has_labels = pitch.cmpge(labelled + Vec2::new(2.0, 6.0)).all();
        let side = if has_labels {
            labelled
        } else {
            Vec2::splat((0.7 * pitch.min_element()).clamp(4.0, 22.0))
        };
        let middle =
            |place: Vec2| (place + 0.5) * pitch + Vec2::X * (room.x - count.x * pitch.x) / 2.0;

        let stroke = |from: Vec2, to: Vec2| {
            let rect = Rect::from_corners(from, to).inflate(1.0);
            Widget::default()
                .width(rect.width())
                .height(rect.height())
                .fill(kit.palette().dim)
                .at(rect.min.x, rect.min.y)
        };
        let edges = placed
            .iter()
            .flat_map(|it| it.children.iter().map(|&child| (middle(it.place), middle(child))));
        let edges = edges.flat_map(|(parent, child)| {
            let bend = (parent.y + child.y) / 2.0;
            [
                stroke(parent, parent.with_y(bend)),
                stroke(parent.with_y(bend), child.with_y(bend)),
                stroke(child.with_y(bend), child),
            ]
        });
        let nodes = placed.iter().map(|&Placed { node, place, .. }| {
            let is_current = (cursor.layer(), cursor.current()) == (node.layer, Some(node.cell));
            let mark = if is_current {
                Mark::Current
            } else {
                cursor.cell(node.layer, node.cell).map_or(Mark::None, mark_of)
            };
            let fill = mark.look(kit.palette()).map_or(palette::FLOOR, |(_, colour)| colour);
            let (first, corner) = (self.options.first(), middle(place) - side / 2.0);
            let label = has_labels.then(|| {
                kit.bold(
                    format!("{},{}", node.cell.row + first, node.cell.col + first),
                    size,
                    palette::INK,
                )
                .no_wrap()
            });
            // A waiting cell is round, as its ring is on the board.
            let radius = if matches!(mark, Mark::Frontier(_)) { side.y } else { 3.0 };
            let shape =
                row(0.0, label).centred().width(side.x).height(side.y).round(radius).fill(fill);
            shape.sends(node).highlighted_if(self.pointed == Some(node)).at(corner.x, corner.y)
        });
        row(0.0, edges).append(nodes).width(room.x).height(room.y)
    }
}
