//! The settings screen's layout: the choices on the left, and the keys on the right.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::saved::{TextSize, Theme};
use maze_escape::text::{Language, Phrase};

use super::rebinding::{KeysAction, Rebinding};
use crate::gui::base::sound;
use crate::gui::input::key_name;
use crate::gui::session::{Control, Keymap, Setting, menu_button};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn describe_page(kit: Kit, rebinding: Option<Res<Rebinding>>, mut page: ResMut<Page>) {
    let body = row(
        30.0,
        [choices(&kit).flex(), keys(&kit, rebinding.as_deref()).width(kit.scaled_width(440.0))],
    );
    let body = column(0.0, [body.stretched().width(1200.0)]).centred().flex();
    page.screen = column(0.0, [kit.title_bar(menu_button(&kit), phrase!("settings")), body]);
    page.first = Some(Setting::Language(kit.language()).into());
}

fn choices(kit: &Kit) -> Widget {
    let say = |id: &'static str| kit.say(&Phrase::new(id));
    let switch = |choice: fn(bool) -> Setting, off, on| {
        vec![(choice(false), say(off)), (choice(true), say(on))]
    };
    let languages = [Language::English, Language::Korean];
    let themes = [
        (Theme::Dark, "theme-dark"),
        (Theme::Light, "theme-light"),
        (Theme::HighContrast, "theme-high-contrast"),
    ];
    let sizes = [
        (TextSize::Normal, "text-normal"),
        (TextSize::Large, "text-large"),
        (TextSize::Largest, "text-largest"),
    ];
    let lines = [
        (
            "setting-language",
            languages
                .map(|it| (Setting::Language(it), it.other().say(&phrase!("button-language"))))
                .into(),
        ),
        ("setting-theme", themes.map(|(theme, id)| (Setting::Theme(theme), say(id))).into()),
        ("setting-text-size", sizes.map(|(size, id)| (Setting::TextSize(size), say(id))).into()),
        ("setting-motion", switch(Setting::ReducedMotion, "motion-full", "motion-reduced")),
        ("setting-fog", switch(Setting::Fog, "fog-off", "fog-on")),
        ("setting-running", switch(Setting::RunToJunction, "running-off", "running-on")),
        (
            "setting-volume",
            [0, 25, 50, 75, 100].map(|it| (Setting::Volume(it), format!("{it}%"))).into(),
        ),
    ];
    let line = |(name, options): (&'static str, Vec<(Setting, String)>)| {
        let option = |(setting, label): (Setting, _)| setting.button(kit, label);
        kit.labelled(Phrase::new(name), options.into_iter().map(option)).height(56.0)
    };
    let silent = (!sound::IS_BUILT).then(|| kit.small(phrase!("volume-no-sound")));
    kit.card(lines.into_iter().map(line)).append(silent).pad(22.0, 16.0).fill(kit.palette().panel)
}

fn keys(kit: &Kit, rebinding: Option<&Rebinding>) -> Widget {
    let (palette, keymap) = (kit.palette(), Keymap::of(kit.settings()));
    let entry = |&(key, control): &(KeyCode, Control)| {
        let is_waiting = rebinding.is_some_and(|rebinding| rebinding.control == control);
        let cap = kit.key_cap(&if is_waiting { "?".into() } else { key_name(key) });
        let name = kit.body(control.label()).no_wrap();
        kit.pressable(KeysAction::Rebind(control), [name, spacer(), cap])
            .pad(10.0, 0.0)
            .height(42.0)
            .flex()
    };
    let controls: Vec<_> = keymap.bindings().collect();
    let pairs = controls.chunks(2).map(|pair| row(8.0, pair.iter().map(entry)));
    let told = match rebinding {
        None => kit.small(phrase!("keys-about")),
        Some(Rebinding { was_refused: true, .. }) => {
            kit.bold(phrase!("keys-taken"), 15.0, palette.bad)
        }
        Some(it) => {
            kit.bold(phrase!("keys-press", control = it.control.label()), 15.0, palette.accent)
        }
    };
    let heading = kit.bold(phrase!("setting-keys"), 19.0, palette.text);
    let top =
        row(8.0, [heading, spacer(), kit.button(KeysAction::Reset, phrase!("button-reset-keys"))]);
    let parts = [top].into_iter().chain(pairs).chain([column(0.0, [told]).height(50.0)]);
    column(8.0, parts).pad(22.0, 16.0).round(10.0).fill(palette.panel)
}
