//! Keeps Bevy's UI nodes in step with the page, and turns clicks on them into actions.

use std::fmt::Debug;
use std::mem::discriminant;

use bevy::ecs::system::SystemParam;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use maze_escape::art::Landscape;
use maze_escape::saved::Theme;

use super::typesetting::typeset;
use super::widget::{Content, WidgetStyle};
use super::{Focus, Page, Widget, column};
use crate::gui::base::{ArtImages, FontFace, Fonts, Phase, Settings};
use crate::gui::input::{ActionType, InputQueue, ModeStack, PadFocus};

/// Sizes are given for a window of this size. In any other window the whole page is scaled.
pub const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub fn plugin(app: &mut App) {
    let root = app.world_mut().spawn(Node::default()).id();
    app.insert_resource(Root(root))
        .add_systems(Update, (place_buttons, focus_hovered).in_set(Phase::Listen))
        .add_systems(PostUpdate, widen_text.after(UiSystems::Layout).before(UiSystems::PostLayout))
        .add_observer(click)
        .add_observer(scrub::<Press>)
        .add_observer(scrub::<Drag>)
        .add_systems(Update, (scale_to_window, show_page, fill_nodes).chain().in_set(Phase::Draw));
}

/// A press or a drag on the scrub bar with this number.
#[derive(Debug, PartialEq)]
pub struct Scrub {
    pub track: usize,
    /// From 0 at its left end to 1 at its right.
    pub share: f32,
}

impl ActionType for Scrub {
    fn can_share_a_frame(&self) -> bool {
        true
    }
}

/// Marks the UI node that the board with this slot number fills.
#[derive(Component)]
pub struct BoardSlot(pub usize);

#[derive(Resource)]
struct Root(Entity);

/// What a node shows now, and the nodes of its widget's children.
#[derive(Component)]
struct ShownWidget {
    style: WidgetStyle,
    children: Vec<Entity>,
}

/// The scale moves in steps, since each new font size has to be drawn.
fn scale_of(window: &Window) -> f32 {
    let fitting = (window.size() / DESIGN_SIZE).min_element();
    ((fitting * 32.0).floor() / 32.0).max(0.125)
}

/// It is at least [`DESIGN_SIZE`] in any window that can be read.
pub fn size_in_points(window: &Window) -> Vec2 {
    window.size() / scale_of(window)
}

fn scale_to_window(window: Single<&Window>, mut scale: ResMut<UiScale>) {
    let stepped = scale_of(&window);
    if scale.0 != stepped {
        scale.0 = stepped;
    }
}

/// Bevy measures text at its exact width but wraps it at the rounded one, so text that only just
/// fits would spill onto a line that has no room. One more pixel prevents that.
fn widen_text(mut texts: Query<&mut ComputedNode, With<Text>>) {
    for mut node in &mut texts {
        node.bypass_change_detection().padding.max_inset.x = -1.0;
    }
}

fn show_page(page: Res<Page>, root: Res<Root>, modes: Res<ModeStack>, mut nodes: Nodes) {
    let scale = nodes.settings.text_scale();
    let screen_scale = if modes.screen.scales_own_text { 1.0 } else { scale };
    let banner = column(0.0, page.banner.clone()).no_shrink().with_text_scaled(scale);
    // The banner is at the top, but comes last so that it is drawn over the screen if it floats.
    let under = column(0.0, [page.screen.clone().flex().with_text_scaled(screen_scale), banner])
        .with(|node| node.flex_direction = FlexDirection::ColumnReverse);
    let overlay = page.overlay.clone().map(|overlay| overlay.with_text_scaled(scale).full());
    nodes.update(root.0, &column(0.0, [under.full()]).append(overlay).full());
}

/// Tells the focus where the buttons of the top layer are.
fn place_buttons(
    root: Res<Root>,
    nodes: Query<(&ShownWidget, &ComputedNode, &UiGlobalTransform)>,
    mut focus: ResMut<Focus>,
) {
    focus.places.clear();
    let top = nodes.get(root.0).ok().and_then(|(root, ..)| root.children.last().copied());
    let mut unvisited = Vec::from_iter(top);
    while let Some(Ok((shown, node, transform))) = unvisited.pop().map(|next| nodes.get(next)) {
        if let Some(action) = shown.style.action.clone() {
            focus.places.push((action, Rect::from_center_size(transform.translation, node.size())));
        }
        unvisited.extend(shown.children.iter().rev());
    }
}

/// The focus follows a pointer that moves, but not one that a new screen happens to open under.
fn focus_hovered(
    mut moves: MessageReader<CursorMoved>,
    nodes: Query<(&ShownWidget, &Hovered)>,
    mut focus: ResMut<Focus>,
) {
    let moved = moves.read().filter(|moved| moved.delta.is_some_and(|by| by != Vec2::ZERO));
    let hovered =
        nodes.iter().find(|(shown, hovered)| hovered.get() && shown.style.action.is_some());
    if let (1.., Some((shown, _))) = (moved.count(), hovered) {
        focus.chosen.clone_from(&shown.style.action);
    }
}

#[derive(SystemParam)]
struct Nodes<'w, 's> {
    commands: Commands<'w, 's>,
    shown: Query<'w, 's, &'static ShownWidget>,
    fonts: Res<'w, Fonts>,
    art: ArtImages<'w>,
    settings: Res<'w, Settings>,
    window: Single<'w, 's, &'static Window>,
}

impl Nodes<'_, '_> {
    /// Makes `entity` show `widget`, keeping every child node that can show its new widget.
    fn update(&mut self, entity: Entity, widget: &Widget) {
        let shown = self.shown.get(entity).ok();
        // Text and galleries are drawn differently in each theme.
        let style_changed =
            self.settings.is_changed() || shown.is_none_or(|shown| shown.style != widget.style);
        let old = shown.map(|shown| shown.children.clone()).unwrap_or_default();
        if style_changed {
            self.apply_style(entity, &widget.style);
        }

        let mut children = Vec::new();
        for (index, child) in widget.children.iter().enumerate() {
            let same_kind = |shown: &ShownWidget| {
                discriminant(&shown.style.content) == discriminant(&child.style.content)
            };
            let kept =
                old.get(index).copied().filter(|&old| self.shown.get(old).is_ok_and(same_kind));
            let node = kept.unwrap_or_else(|| self.commands.spawn_empty().id());
            self.update(node, child);
            children.push(node);
        }
        if children != old {
            for &unused in old.iter().filter(|old| !children.contains(old)) {
                self.commands.entity(unused).despawn();
            }
            self.commands.entity(entity).detach_all_children().add_children(&children);
        }
        if style_changed || children != old {
            let shown = ShownWidget { style: widget.style.clone(), children };
            self.commands.entity(entity).insert(shown);
        }
    }

    fn apply_style(&mut self, entity: Entity, style: &WidgetStyle) {
        let mut node = self.commands.entity(entity);
        node.insert(style.node.clone());
        if style.action.is_some() {
            node.insert_if_new((Hovered::default(), Outline::new(px(3), px(0), Color::NONE)));
        }
        match &style.content {
            Content::Nothing | Content::Track(_) => {}
            Content::Board(slot) => _ = node.insert(BoardSlot(*slot)),
            &Content::Picture(picture, tint, side) => {
                node.insert(ImageNode::new(self.art.image(picture, 1.5 * side)).with_color(tint));
            }
            &Content::Gallery(scenery) => {
                let lighting = self.settings.lighting();
                let pixels = self.window.physical_width() as f32;
                let image = self.art.landscape(scenery, Landscape::Gallery, lighting, pixels);
                node.insert(ImageNode::new(image).with_mode(NodeImageMode::Stretch));
            }
            Content::Text(spans, size, wrap) => {
                let is_dark_theme = self.settings.theme() == Theme::Dark;
                let mut spans = typeset(spans).into_iter().map(|span| {
                    // Regular text is hard to read except as light on dark, so it is drawn bold.
                    let is_thin = span.colour.luminance() < 0.2 || !is_dark_theme;
                    let is_bolded = span.face == FontFace::Regular && is_thin;
                    let face = if is_bolded { FontFace::Bold } else { span.face };
                    let font = self.fonts.font(face, *size);
                    (span.text, (font, TextColor(span.colour)))
                });
                let (text, font) = spans.next().unwrap_or_default();
                node.despawn_children().insert((Text(text), font, TextLayout::linebreak(*wrap)));
                for (text, font) in spans {
                    node.with_child((TextSpan(text), font));
                }
            }
        }
    }
}

fn fill_nodes(
    mut nodes: Query<(&ShownWidget, Option<&Hovered>, &mut BackgroundColor, Option<&mut Outline>)>,
    (settings, focus, page): (Res<Settings>, Res<Focus>, Res<Page>),
    windows: Query<&Window>,
    (modes, pad): (Res<ModeStack>, Res<PadFocus>),
) {
    let palette = settings.palette();
    let in_focus = focus.current(&page).filter(|_| Focus::is_shown(modes.top(), &pad));
    // `Hovered` stays true after the pointer has left the window.
    let has_pointer = windows.iter().any(|window| window.cursor_position().is_some());
    for (ShownWidget { style, .. }, hovered, mut background, outline) in &mut nodes {
        let is_hovered = has_pointer && style.action.is_some() && hovered.is_some_and(Hovered::get);
        let shows_hover = is_hovered && style.fill != Some(palette.accent);
        let fill = if shows_hover { Some(palette.hovered) } else { style.fill };
        background.set_if_neq(BackgroundColor(fill.unwrap_or(Color::NONE)));
        let colour = match style.action {
            Some(_) if style.action.as_ref() == in_focus => palette.text,
            _ if style.is_highlighted => palette.accent,
            _ => Color::NONE,
        };
        if let Some(outline) = outline {
            outline.map_unchanged(|outline| &mut outline.color).set_if_neq(colour);
        }
    }
}

fn scrub<E: Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    tracks: Query<(&ShownWidget, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
    mut queue: ResMut<InputQueue>,
) {
    if let Ok((shown, node, transform)) = tracks.get(pointer.entity)
        && let Content::Track(track) = shown.style.content
    {
        let from_middle =
            pointer.pointer_location.position.x * window.scale_factor() - transform.translation.x;
        let share = (from_middle / node.size().x + 0.5).clamp(0.0, 1.0);
        queue.push(Scrub { track, share });
    }
}

fn click(mut click: On<Pointer<Click>>, nodes: Query<&ShownWidget>, mut queue: ResMut<InputQueue>) {
    let action = nodes.get(click.entity).ok().and_then(|shown| shown.style.action.clone());
    if let Some(action) = action.filter(|_| click.button == PointerButton::Primary) {
        click.propagate(false);
        queue.push(action);
    }
}
