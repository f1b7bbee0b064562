//! For `#[serde(with = "as_text")]`: saves a value as its usual text, such as `"dllrl"`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::maze::{Maze, Unit, Walk};

pub(crate) trait AsText: Sized {
    fn to_text(&self) -> String;
    fn from_text(text: &str) -> Option<Self>;
}

pub(crate) fn serialize<S: Serializer>(value: &impl AsText, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&value.to_text())
}

pub(crate) fn deserialize<'de, T: AsText, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    T::from_text(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("unreadable text"))
}

impl AsText for Maze {
    fn to_text(&self) -> String {
        super::write(self)
    }

    fn from_text(text: &str) -> Option<Self> {
        super::parse(text).ok()
    }
}

impl AsText for Walk {
    fn to_text(&self) -> String {
        self.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl AsText for Unit {
    fn to_text(&self) -> String {
        self.name().into()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|unit| unit.name() == text)
    }
}
