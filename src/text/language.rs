//! The languages, and the Fluent files behind them.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

use super::{Phrase, Value, grouped};

type Bundle = FluentBundle<FluentResource>;

macro_rules! files {
    ($code:literal) => {
        [
            include_str!(concat!("../../assets/locales/", $code, "/library.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/command-line.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/game.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/classroom.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/levels.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/making.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/results.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/settings.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/your-code.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/files.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/check.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/solutions.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/watch.ftl")),
        ]
    };
}

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en", &files!("en")));
static KOREAN: LazyLock<Bundle> = LazyLock::new(|| bundle("ko", &files!("ko")));

/// A language that the program speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

impl Language {
    /// Korean on a Korean system, English on any other.
    pub fn of_system() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        locale.split(['-', '_']).next().and_then(Self::from_code).unwrap_or_default()
    }

    /// The language called `en` or `ko`.
    pub fn from_code(code: &str) -> Option<Self> {
        match code {
            "en" => Some(Self::English),
            "ko" => Some(Self::Korean),
            _ => None,
        }
    }

    /// The language that the language key switches to.
    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Korean,
            Self::Korean => Self::English,
        }
    }

    /// Translates a phrase. If its message is missing, the result is its id.
    pub fn say(self, phrase: &Phrase) -> String {
        self.translate(phrase, None)
    }

    /// As [`Self::say`], but takes a message's `.window` wording if it has one. That names no option
    /// of the command line.
    pub fn say_in_window(self, phrase: &Phrase) -> String {
        self.translate(phrase, Some("window"))
    }

    fn translate(self, phrase: &Phrase, attribute: Option<&str>) -> String {
        let bundle = match self {
            Self::English => &*ENGLISH,
            Self::Korean => &*KOREAN,
        };
        let pattern = bundle.get_message(&phrase.id).and_then(|message| {
            let wording = attribute.and_then(|name| message.get_attribute(name));
            wording.map(|it| it.value()).or(message.value())
        });
        let Some(pattern) = pattern else {
            return phrase.id.to_string();
        };
        let mut arguments = FluentArgs::new();
        for (name, value) in &phrase.arguments {
            match value {
                Value::Number(number) => arguments.set(*name, *number),
                Value::Text(text) => arguments.set(*name, text.as_str()),
                Value::Phrase(inner) => arguments.set(*name, self.translate(inner, attribute)),
            }
        }
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

fn bundle(code: &str, files: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(code.parse().into_iter().collect());
    // Direction marks would show as boxes in terminals and in the window.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64)),
        _ => None,
    }));
    for &file in files {
        let parsed = FluentResource::try_new(file.to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}
