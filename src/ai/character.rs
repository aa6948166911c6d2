//! The computer's characters: the fictional regulars of the tea house.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::style::Style;
use crate::i18n::Phrase;

/// Each character's id and style, from the weakest up. Records and profiles store the ids.
const ROSTER: [(&str, Style); 16] = [
    ("doudou", Style::Rusher),
    ("niuniu", Style::Builder),
    ("xiaohu", Style::Trader),
    ("afu", Style::Rusher),
    ("auntie-wang", Style::Blocker),
    ("cook-lu", Style::Trader),
    ("xiaolin", Style::Builder),
    ("postman-ma", Style::Rusher),
    ("doctor-bai", Style::Blocker),
    ("xiaofeng", Style::Trader),
    ("teacher-su", Style::Builder),
    ("boatman-jiang", Style::Rusher),
    ("keeper-qian", Style::Blocker),
    ("storyteller-liu", Style::Trader),
    ("granny-mei", Style::Builder),
    ("master-yun", Style::Balanced),
];

/// Characters are ordered by strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Character(usize);

impl Character {
    pub const COUNT: usize = ROSTER.len();
    pub const WEAKEST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|character| character.id() == id)
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn id(self) -> &'static str {
        ROSTER[self.0].0
    }

    pub fn style(self) -> Style {
        ROSTER[self.0].1
    }

    pub fn name(self) -> Phrase {
        Phrase::new(format!("character-{}", self.id()))
    }
}

impl Serialize for Character {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Character {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::find(&String::deserialize(deserializer)?).ok_or(de::Error::custom("there is no such character"))
    }
}
