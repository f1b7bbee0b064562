//! For `#[serde(with)]`: values that are saved as the text by which people know them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::maze::{Maze, Unit, Walk};

pub(crate) trait Spelled: Sized {
    fn spell(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

pub(crate) fn serialize<S: Serializer>(value: &impl Spelled, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&value.spell())
}

pub(crate) fn deserialize<'de, T: Spelled, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    T::read(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("unreadable text"))
}

impl Spelled for Maze {
    fn spell(&self) -> String {
        super::write(self)
    }

    fn read(text: &str) -> Option<Self> {
        super::parse(text).ok()
    }
}

impl Spelled for Walk {
    fn spell(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Spelled for Unit {
    fn spell(&self) -> String {
        self.name().into()
    }

    fn read(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|unit| unit.name() == text)
    }
}
