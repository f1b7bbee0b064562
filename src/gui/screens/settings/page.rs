//! The settings screen's layout: the choices on the left, and the keys on the right.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::saved::{TextSize, Theme};
use maze_escape::text::Language;

use super::rebinding::{KeysAction, Rebinding};
use crate::gui::base::sound;
use crate::gui::input::key_name;
use crate::gui::session::{Control, Keymap, Setting, back_button};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn describe_page(kit: Kit, rebinding: Option<Res<Rebinding>>, mut page: ResMut<Page>) {
    let keys = keys(&kit, rebinding.as_deref()).width(kit.scaled_width(440.0));
    let body = row(30.0, [choices(&kit).flex(), keys]);
    let body = column(0.0, [body.stretched().width(1200.0)]).centred().flex();
    page.screen = column(0.0, [kit.title_bar(back_button(&kit), phrase!("settings")), body]);
    page.first = Some(Setting::Language(kit.language()).into());
}

fn choices(kit: &Kit) -> Widget {
    let line = |name: &'static str, buttons: &[Widget]| {
        kit.labelled(phrase!(name), buttons.to_vec()).height(56.0)
    };
    let option = |setting: Setting, label: &'static str| setting.button(kit, phrase!(label));
    let switch = |setting: fn(bool) -> Setting, off, on| {
        [option(setting(false), off), option(setting(true), on)]
    };
    // A language's name is shown in that language. The other's `button-language` has that text.
    let language = |it: Language| {
        Setting::Language(it).button(kit, it.other().say(&phrase!("button-language")))
    };
    let themes = [
        option(Setting::Theme(Theme::Dark), "theme-dark"),
        option(Setting::Theme(Theme::Light), "theme-light"),
        option(Setting::Theme(Theme::HighContrast), "theme-high-contrast"),
    ];
    let sizes = [
        option(Setting::TextSize(TextSize::Normal), "text-normal"),
        option(Setting::TextSize(TextSize::Large), "text-large"),
        option(Setting::TextSize(TextSize::Largest), "text-largest"),
    ];
    let volume = |percent| Setting::Volume(percent).button(kit, format!("{percent}%"));
    let lines = [
        line("setting-language", &[Language::English, Language::Korean].map(language)),
        line("setting-theme", &themes),
        line("setting-text-size", &sizes),
        line("setting-motion", &switch(Setting::ReducedMotion, "motion-full", "motion-reduced")),
        line("setting-fog", &switch(Setting::Fog, "fog-off", "fog-on")),
        line("setting-running", &switch(Setting::RunToJunction, "running-off", "running-on")),
        line("setting-volume", &[0, 25, 50, 75, 100].map(volume)),
    ];
    let silent = (!sound::IS_BUILT).then(|| kit.small(phrase!("volume-no-sound")));
    kit.card(lines).append(silent).pad(22.0, 16.0).fill(kit.palette().panel)
}

fn keys(kit: &Kit, rebinding: Option<&Rebinding>) -> Widget {
    let (palette, keymap) = (kit.palette(), Keymap::of(kit.settings()));
    let entry = |&(key, control): &(KeyCode, Control)| {
        let is_waiting = rebinding.is_some_and(|rebinding| rebinding.control == control);
        let cap = kit.key_cap(&if is_waiting { "?".into() } else { key_name(key) });
        let name = kit.body(control.label()).no_wrap();
        let button = kit.pressable(KeysAction::Rebind(control), [name, spacer(), cap]);
        button.pad(10.0, 0.0).height(42.0).flex()
    };
    let controls: Vec<_> = keymap.bindings().collect();
    let pairs = controls.chunks(2).map(|pair| row(8.0, pair.iter().map(entry)));
    let advice = match rebinding {
        None => kit.small(phrase!("keys-about")),
        Some(it) if it.was_refused => kit.bold(phrase!("keys-taken"), 15.0, palette.bad),
        Some(it) => kit.heading(phrase!("keys-press", control = it.control.label()), 15.0),
    };
    let reset = kit.button(KeysAction::Reset, phrase!("button-reset-keys"));
    let top = row(8.0, [kit.strong(phrase!("setting-keys"), 19.0), spacer(), reset]);
    let parts = [top].into_iter().chain(pairs).chain([column(0.0, [advice]).height(50.0)]);
    column(8.0, parts).pad(22.0, 16.0).round(10.0).fill(palette.panel)
}
