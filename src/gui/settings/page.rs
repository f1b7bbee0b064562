//! The settings screen.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::saved::{TextSize, Theme};
use maze_escape::text::{Language, Phrase};

use super::{Choice, Rebinding, Settings};
use crate::gui::action::Action;
use crate::gui::keymap::Control;
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};
use crate::gui::{Phase, Screen, sound};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe_page.run_if(in_state(Screen::Settings)).in_set(Phase::Describe),
    );
}

fn describe_page(kit: Kit, rebinding: Option<Res<Rebinding>>, mut page: ResMut<Page>) {
    let body = row(
        30.0,
        [choices(&kit).share(), keys(&kit, rebinding.as_deref()).width(kit.roomy(440.0))],
    );
    let body = column(0.0, [body.stretched().width(1200.0)]).centred().share();
    page.screen = column(0.0, [kit.title_bar(phrase!("settings")), body]);
    page.first = Some(Action::Set(Choice::Language(kit.language())));
}

fn choices(kit: &Kit) -> Widget {
    let say = |id: &'static str| kit.say(&Phrase::new(id));
    let switch = |choice: fn(bool) -> Choice, off, on| {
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
                .map(|it| (Choice::Language(it), it.other().say(&phrase!("button-language"))))
                .into(),
        ),
        ("setting-theme", themes.map(|(theme, id)| (Choice::Theme(theme), say(id))).into()),
        ("setting-text-size", sizes.map(|(size, id)| (Choice::TextSize(size), say(id))).into()),
        ("setting-motion", switch(Choice::ReducedMotion, "motion-full", "motion-reduced")),
        ("setting-fog", switch(Choice::Fog, "fog-off", "fog-on")),
        ("setting-running", switch(Choice::RunToJunction, "running-off", "running-on")),
        (
            "setting-volume",
            [0, 25, 50, 75, 100].map(|it| (Choice::Volume(it), format!("{it}%"))).into(),
        ),
    ];
    let line = |(name, options): (&'static str, Vec<(Choice, String)>)| {
        let option =
            |(choice, label)| kit.option(Action::Set(choice), label, kit.settings().has(choice));
        kit.labelled(Phrase::new(name), options.into_iter().map(option)).height(56.0)
    };
    let silent = (!sound::IS_BUILT).then(|| kit.small(phrase!("volume-no-sound")));
    kit.card(lines.into_iter().map(line).chain(silent)).pad(22.0, 16.0).fill(kit.palette().panel)
}

fn keys(kit: &Kit, rebinding: Option<&Rebinding>) -> Widget {
    let (palette, keymap) = (kit.palette(), Settings::keymap(kit.settings()));
    let entry = |control: Control| {
        let is_waiting = rebinding.is_some_and(|rebinding| rebinding.control == control);
        let cap = kit.key_cap(if is_waiting { "?" } else { keymap.cap(control) });
        let name = kit.body(control.label()).unbroken();
        kit.pressable(Action::Rebind(control), [name, spacer(), cap])
            .pad(10.0, 0.0)
            .height(42.0)
            .share()
    };
    let controls: Vec<_> = Control::all().collect();
    let pairs = controls.chunks(2).map(|pair| row(8.0, pair.iter().copied().map(entry)));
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
        row(8.0, [heading, spacer(), kit.button(Action::ResetKeys, phrase!("button-reset-keys"))]);
    let parts = [top].into_iter().chain(pairs).chain([column(0.0, [told]).height(50.0)]);
    column(8.0, parts).pad(22.0, 16.0).round(10.0).fill(palette.panel)
}
