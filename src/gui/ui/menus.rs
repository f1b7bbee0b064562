//! The large buttons of the title, the sheets and the result.

use bevy::prelude::px;
use maze_escape::art::Picture;
use maze_escape::text::Phrase;

use super::{Kit, Widget, row, spacer};
use crate::gui::input::Action;

const HEIGHT: f32 = 48.0;

impl Kit<'_> {
    /// The one button of a screen that Enter presses.
    pub fn main_button(&self, action: impl Into<Action>, label: Phrase) -> Widget {
        let action = action.into();
        let label = self.bold(label, 20.0, self.palette().on_bright).no_wrap();
        self.large(action.clone(), self.main_cap(&action), label).fill(self.palette().accent)
    }

    /// A button as large as the main one, to stand beside it.
    pub fn large_button(&self, action: impl Into<Action>, label: Phrase) -> Widget {
        let action = action.into();
        self.large(action.clone(), self.key(action), self.strong(label, 20.0).no_wrap())
    }

    /// A line of a menu: a picture, a name, a word about it, and its key.
    pub fn menu_line(
        &self,
        action: impl Into<Action>,
        picture: Picture,
        name: Phrase,
        about: Phrase,
    ) -> Widget {
        let action = action.into();
        let words = [self.strong(name, 19.0).no_wrap(), spacer(), self.small(about).no_wrap()];
        let line = row(10.0, [Widget::picture(picture, 34.0)]).append(words);
        let line = line.append(self.key(action.clone())).height(HEIGHT).pad(10.0, 0.0);
        line.round(12.0).fill(self.palette().card).sends(action)
    }

    /// A button for a list, with its key at the right so that the labels line up.
    pub fn list_button(&self, action: impl Into<Action>, label: Phrase) -> Widget {
        let (action, label) = (action.into(), self.regular(label, 16.0, self.palette().text));
        let button = self.pressable(action.clone(), [label.no_wrap(), spacer()]);
        button.append(self.key(action)).pad(10.0, 0.0)
    }

    /// The top of a screen that has a backdrop: the way back, and the screen's name.
    pub fn heading_line(&self, back: Widget, name: Phrase) -> Widget {
        row(16.0, [back, self.strong(name, 24.0).no_wrap()]).height(56.0).pad(20.0, 0.0)
    }

    /// A box that stands over a world's backdrop.
    pub fn plaque(&self, contents: Widget) -> Widget {
        contents.pad(24.0, 20.0).round(18.0).fill(self.palette().panel).no_shrink()
    }

    fn large(&self, action: Action, cap: Option<Widget>, label: Widget) -> Widget {
        let button = self.pressable(action, cap).append([label]).centred();
        button.height(HEIGHT).pad(16.0, 0.0).round(12.0).with(|node| node.column_gap = px(10))
    }
}
