//! A description of a piece of the page, and the methods for laying one out.

use bevy::prelude::*;
use maze_escape::art::{Picture, Scenery};

use crate::gui::base::FontFace;
use crate::gui::input::Action;

/// What the window shows. Sizes are in points: pixels of a 1280x720 window.
#[derive(Resource, Default)]
pub struct Page {
    pub screen: Widget,
    /// The world that is drawn behind the screen and its board.
    pub backdrop: Option<Scenery>,
    /// Covers the screen, and takes its clicks.
    pub overlay: Option<Widget>,
    /// A line above the screen.
    pub banner: Option<Widget>,
    /// The main action. Its button has the focus until the player moves it.
    pub first: Option<Action>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Widget {
    pub style: WidgetStyle,
    pub children: Vec<Widget>,
}

/// Everything about a widget except its children.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WidgetStyle {
    pub node: Node,
    pub fill: Option<Color>,
    pub content: Content,
    /// What a click on it asks for.
    pub action: Option<Action>,
    /// It is outlined, to draw the eye.
    pub is_highlighted: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Nothing,
    /// The spans, their font size, and where lines may break.
    Text(Vec<Span>, f32, LineBreak),
    /// The picture, its tint, and the length of its side.
    Picture(Picture, Color, f32),
    /// A world as one tunnel of the mine.
    Gallery(Scenery),
    /// The place for the board with this slot number.
    Board(usize),
    /// A scrub bar: pressing or dragging on it sends a `Scrub` with this number.
    Track(usize),
}

/// A run of text in one face and colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub face: FontFace,
    pub colour: Color,
}

/// Side by side, centred from top to bottom.
pub fn row(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    let node = Node {
        column_gap: px(gap),
        row_gap: px(gap),
        align_items: AlignItems::Center,
        ..default()
    };
    Widget { style: WidgetStyle { node, ..default() }, children: children.into_iter().collect() }
}

/// One under another, each as wide as the column.
pub fn column(gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
    row(gap, children).with(|node| {
        node.flex_direction = FlexDirection::Column;
        node.align_items = AlignItems::Stretch;
    })
}

/// A plain rectangle of `colour`.
pub fn block(width: f32, height: f32, colour: Color) -> Widget {
    Widget::default().width(width).height(height).fill(colour)
}

/// Takes up whatever room is left.
pub fn spacer() -> Widget {
    Widget::default().grow()
}

impl Widget {
    pub fn text(spans: Vec<Span>, size: f32) -> Self {
        Self::of(Content::Text(spans, size, LineBreak::WordOrCharacter))
    }

    pub fn picture(picture: Picture, side: f32) -> Self {
        Self::tinted(picture, Color::WHITE, side)
    }

    pub fn tinted(picture: Picture, tint: Color, side: f32) -> Self {
        Self::of(Content::Picture(picture, tint, side)).width(side).height(side)
    }

    pub fn gallery(scenery: Scenery) -> Self {
        Self::of(Content::Gallery(scenery))
    }

    pub fn board(slot: usize) -> Self {
        Self::of(Content::Board(slot)).flex()
    }

    pub fn track(number: usize, children: impl IntoIterator<Item = Self>) -> Self {
        let mut track = row(0.0, children);
        track.style.content = Content::Track(number);
        track
    }

    fn of(content: Content) -> Self {
        Self { style: WidgetStyle { content, ..default() }, children: Vec::new() }
    }

    pub fn with(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.style.node);
        self
    }

    /// Adds `children` after those that it has. An `Option` adds one or none.
    pub fn append(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn fill(mut self, colour: Color) -> Self {
        self.style.fill = Some(colour);
        self
    }

    pub fn sends(mut self, action: impl Into<Action>) -> Self {
        self.style.action = Some(action.into());
        self
    }

    pub fn highlighted_if(mut self, is_highlighted: bool) -> Self {
        self.style.is_highlighted = is_highlighted;
        self
    }

    /// Enlarges all text in it, except for headings that are large already.
    pub fn with_text_scaled(mut self, scale: f32) -> Self {
        const LARGE: f32 = 24.0;
        if let Content::Text(_, size, _) = &mut self.style.content {
            *size = (*size * scale).min(LARGE).max(*size);
        }
        self.children = self.children.into_iter().map(|it| it.with_text_scaled(scale)).collect();
        self
    }

    /// Enlarges any text in it that is smaller than `least`.
    pub fn with_text_at_least(mut self, least: f32) -> Self {
        if let Content::Text(_, size, _) = &mut self.style.content {
            *size = size.max(least);
        }
        self.children = self.children.into_iter().map(|it| it.with_text_at_least(least)).collect();
        self
    }

    /// Makes its text and fills see-through: 0 is invisible.
    pub fn faded(mut self, opacity: f32) -> Self {
        if let Content::Text(spans, ..) = &mut self.style.content {
            spans.iter_mut().for_each(|span| span.colour.set_alpha(opacity));
        }
        self.style.fill = self.style.fill.map(|fill| fill.with_alpha(opacity));
        self.children = self.children.into_iter().map(|it| it.faded(opacity)).collect();
        self
    }

    /// Keeps text on one line.
    pub fn no_wrap(mut self) -> Self {
        if let Content::Text(_, _, wrap) = &mut self.style.content {
            *wrap = LineBreak::NoWrap;
        }
        self.no_shrink()
    }

    pub fn pad(self, across: f32, down: f32) -> Self {
        self.with(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn round(self, radius: f32) -> Self {
        self.with(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn width(self, points: f32) -> Self {
        self.no_shrink().with(|node| node.width = px(points))
    }

    pub fn height(self, points: f32) -> Self {
        self.no_shrink().with(|node| node.height = px(points))
    }

    pub fn no_shrink(self) -> Self {
        self.with(|node| node.flex_shrink = 0.0)
    }

    pub fn grow(self) -> Self {
        self.with(|node| node.flex_grow = 1.0)
    }

    /// Takes an equal share of the room that is left, whatever it holds.
    pub fn flex(self) -> Self {
        // Text with a flex basis of zero would wrap at every letter, so it goes in a box.
        if matches!(self.style.content, Content::Text(..)) {
            return column(0.0, [self]).flex();
        }
        self.grow()
            .with(|node| (node.flex_basis, node.min_width, node.min_height) = (px(0), px(0), px(0)))
    }

    /// Makes the children of a row as high as the row.
    pub fn stretched(self) -> Self {
        self.with(|node| node.align_items = AlignItems::Stretch)
    }

    pub fn centred(self) -> Self {
        self.with(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    pub fn wrapping(self) -> Self {
        self.with(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub fn clipped(self) -> Self {
        self.with(|node| node.overflow = Overflow::clip())
    }

    /// Puts its top left corner here within its parent, over whatever else is there.
    pub fn at(self, left: f32, top: f32) -> Self {
        self.with(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(left), px(top));
        })
    }

    /// It grows past this height only if its contents need that.
    pub fn min_height(self, points: f32) -> Self {
        self.no_shrink().with(|node| node.min_height = px(points))
    }

    /// Covers the whole of its parent.
    pub fn full(self) -> Self {
        self.with(|node| {
            node.position_type = PositionType::Absolute;
            (node.width, node.height) = (percent(100), percent(100));
        })
    }
}
