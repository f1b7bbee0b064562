//! Keeps Bevy's UI nodes in step with the page, and turns clicks on them into actions.

use std::fmt::Debug;
use std::mem::discriminant;

use bevy::ecs::system::SystemParam;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use maze_escape::saved::Theme;

use super::typesetting::typeset;
use super::widget::{Content, Look};
use super::{Focus, Page, Span, Widget, column};
use crate::gui::action::{Action, Input, InputQueue, Seek};
use crate::gui::art::{Art, Face, Faces};
use crate::gui::mode::CurrentMode;
use crate::gui::settings::Settings;
use crate::gui::{Phase, Screen};

/// The window that sizes are given for. Any other is scaled to hold as much.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub fn plugin(app: &mut App) {
    let root = app.world_mut().spawn(Node::default()).id();
    app.insert_resource(Root(root))
        .add_systems(Update, (place_buttons, focus_hovered).in_set(Phase::Listen))
        .add_observer(click)
        .add_observer(scrub::<Press>)
        .add_observer(scrub::<Drag>)
        .add_systems(Update, (scale_to_window, show_page, fill_nodes).chain().in_set(Phase::Draw));
}

/// On the node that a board fills.
#[derive(Component)]
pub struct BoardSlot(pub usize);

#[derive(Resource)]
struct Root(Entity);

/// What a node shows now, and the nodes of its widget's children.
#[derive(Component)]
struct Shown {
    look: Look,
    children: Vec<Entity>,
}

/// The scale moves in steps, since each new size of type has to be drawn.
fn scale_to_window(window: Single<&Window>, mut scale: ResMut<UiScale>) {
    let fitting = (window.size() / DESIGN_SIZE).min_element();
    let stepped = ((fitting * 32.0).floor() / 32.0).max(0.125);
    if scale.0 != stepped {
        scale.0 = stepped;
    }
}

fn show_page(page: Res<Page>, root: Res<Root>, screen: Res<State<Screen>>, mut nodes: Nodes) {
    let scale = nodes.settings.type_scale();
    // The classroom has little room to spare, and chooses for itself what to enlarge.
    let screen_scale = if *screen == Screen::Classroom { 1.0 } else { scale };
    let banner = column(0.0, page.banner.clone()).rigid().with_type_scaled(scale);
    let under = column(0.0, [banner, page.screen.clone().share().with_type_scaled(screen_scale)]);
    let layers =
        [under].into_iter().chain(page.overlay.clone().map(|it| it.with_type_scaled(scale)));
    nodes.update(root.0, &column(0.0, layers.map(Widget::full)).full());
}

/// Tells the focus where the buttons of the top layer are.
fn place_buttons(
    root: Res<Root>,
    nodes: Query<(&Shown, &ComputedNode, &UiGlobalTransform)>,
    mut focus: ResMut<Focus>,
) {
    focus.places.clear();
    let top = nodes.get(root.0).ok().and_then(|(root, ..)| root.children.last().copied());
    let mut unvisited = Vec::from_iter(top);
    while let Some(Ok((shown, node, transform))) = unvisited.pop().map(|next| nodes.get(next)) {
        let place = Rect::from_center_size(transform.translation, node.size());
        focus.places.extend(shown.look.action.map(|action| (action, place)));
        unvisited.extend(shown.children.iter().rev());
    }
}

/// The focus follows a pointer that moves, but not one that a new screen happens to open under.
fn focus_hovered(
    mut moves: MessageReader<CursorMoved>,
    nodes: Query<(&Shown, &Hovered)>,
    mut focus: ResMut<Focus>,
) {
    if moves.read().filter(|moved| moved.delta.is_some_and(|by| by != Vec2::ZERO)).count() > 0 {
        let hovered =
            nodes.iter().find_map(|(shown, hovered)| shown.look.action.filter(|_| hovered.get()));
        focus.chosen = hovered.or(focus.chosen);
    }
}

#[derive(SystemParam)]
struct Nodes<'w, 's> {
    commands: Commands<'w, 's>,
    shown: Query<'w, 's, &'static Shown>,
    faces: Res<'w, Faces>,
    art: Art<'w>,
    settings: Res<'w, Settings>,
}

impl Nodes<'_, '_> {
    /// Makes `entity` show `widget`, keeping every child node that can show its new widget.
    fn update(&mut self, entity: Entity, widget: &Widget) {
        let shown = self.shown.get(entity).ok();
        let look_changed = shown.is_none_or(|shown| shown.look != widget.look);
        let old = shown.map(|shown| shown.children.clone()).unwrap_or_default();
        if look_changed {
            self.dress(entity, &widget.look);
        }

        let mut children = Vec::new();
        for (index, child) in widget.children.iter().enumerate() {
            let same_kind = |shown: &Shown| {
                discriminant(&shown.look.content) == discriminant(&child.look.content)
            };
            let kept =
                old.get(index).copied().filter(|&old| self.shown.get(old).is_ok_and(same_kind));
            let node = kept.unwrap_or_else(|| self.commands.spawn_empty().id());
            self.update(node, child);
            children.push(node);
        }
        if children != old {
            old.iter()
                .filter(|old| !children.contains(old))
                .for_each(|&old| self.commands.entity(old).despawn());
            self.commands.entity(entity).detach_all_children().add_children(&children);
        }
        if look_changed || children != old {
            self.commands.entity(entity).insert(Shown { look: widget.look.clone(), children });
        }
    }

    fn dress(&mut self, entity: Entity, look: &Look) {
        let mut node = self.commands.entity(entity);
        node.insert(look.node.clone());
        if look.action.is_some() {
            node.insert_if_new((Hovered::default(), Outline::new(px(3), px(0), Color::NONE)));
        }
        match &look.content {
            Content::Nothing | Content::Track => {}
            Content::Board(slot) => {
                node.insert(BoardSlot(*slot));
            }
            &Content::Picture { picture, tint, side } => {
                node.insert(ImageNode::new(self.art.image(picture, 1.5 * side)).with_color(tint));
            }
            Content::Text { spans, size, wrap } => {
                // Dark type on a light ground comes out thin, and high contrast wants weight too.
                let weighty = |span: &Span| {
                    let is_thin =
                        span.colour.luminance() < 0.2 || self.settings.theme() != Theme::Dark;
                    if span.face == Face::Regular && is_thin { Face::Bold } else { span.face }
                };
                let mut spans = typeset(spans).into_iter().map(|span| {
                    let font = self.faces.font(weighty(&span), *size);
                    (span.text, (font, TextColor(span.colour)))
                });
                let (text, style) = spans.next().unwrap_or_default();
                node.despawn_children().insert((Text(text), style, TextLayout::linebreak(*wrap)));
                for (text, style) in spans {
                    node.with_child((TextSpan(text), style));
                }
            }
        }
    }
}

fn fill_nodes(
    mut nodes: Query<(&Shown, Option<&Hovered>, &mut BackgroundColor, Option<&mut Outline>)>,
    (settings, focus, page): (Res<Settings>, Res<Focus>, Res<Page>),
    windows: Query<&Window>,
    mode: CurrentMode,
) {
    let (palette, in_focus) =
        (settings.palette(), focus.current(&page).filter(|_| focus.is_shown(mode.get())));
    // Bevy goes on hovering wherever the pointer was last seen.
    let has_pointer = windows.iter().any(|window| window.cursor_position().is_some());
    for (Shown { look, .. }, hovered, mut background, outline) in &mut nodes {
        let is_hovered = has_pointer && look.action.is_some() && hovered.is_some_and(Hovered::get);
        let fill = if is_hovered && look.fill != Some(palette.accent) {
            Some(palette.hovered)
        } else {
            look.fill
        };
        background.set_if_neq(BackgroundColor(fill.unwrap_or(Color::NONE)));
        let colour = match look.action {
            Some(_) if look.action == in_focus => palette.text,
            _ if look.is_lit => palette.accent,
            _ => Color::NONE,
        };
        if let Some(outline) = outline {
            outline.map_unchanged(|outline| &mut outline.color).set_if_neq(colour);
        }
    }
}

fn scrub<E: Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    tracks: Query<(&Shown, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
    mut queue: ResMut<InputQueue>,
) {
    if let Ok((shown, node, transform)) = tracks.get(pointer.entity)
        && shown.look.content == Content::Track
    {
        let from_middle =
            pointer.pointer_location.position.x * window.scale_factor() - transform.translation.x;
        let share = (from_middle / node.size().x + 0.5).clamp(0.0, 1.0);
        queue.push_back(Input::Action(Action::Seek(Seek::Share(share))));
    }
}

fn click(mut click: On<Pointer<Click>>, nodes: Query<&Shown>, mut queue: ResMut<InputQueue>) {
    let action = nodes.get(click.entity).ok().and_then(|shown| shown.look.action);
    if let Some(action) = action.filter(|_| click.button == PointerButton::Primary) {
        click.propagate(false);
        queue.push_back(Input::Action(action));
    }
}
