//! The supported languages.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    /// Simplified.
    #[serde(rename = "zh")]
    #[value(name = "zh")]
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans"][self as usize]
    }

    /// The first supported language among `tags` (such as `zh-CN`), which are in order of preference.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        let known = |tag: String| Self::from_str(tag.split(['-', '_', '.']).next()?, true).ok();
        tags.into_iter().find_map(known).unwrap_or_default()
    }
}
