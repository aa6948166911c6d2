//! Localisation of user-facing text. The Fluent messages are in `assets/words`.

mod bundles;
mod language;
#[cfg(all(test, feature = "gui"))]
pub mod tests;

use std::{borrow::Cow, fmt, io};

use fluent_bundle::FluentValue;

pub use self::{bundles::fixed, language::Language};

const MAX_QUOTE_LENGTH: usize = 300;

/// Builds a [`Phrase`] from a message's id and the values of its variables.
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Phrase::new($id)$(.with(stringify!($name), $value))*
    };
}

/// A message id with its arguments, to be localised later. `Display` gives the English text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    id: Cow<'static, str>,
    values: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Text(String),
    Number(usize),
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), values: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// Text that is the same in every language, such as a name.
    pub fn verbatim(text: impl Into<String>) -> Self {
        phrase!("verbatim", text = text.into())
    }

    /// The message for an I/O error. `cause` is the operating system's own English description.
    pub fn of_io(kind: io::ErrorKind, cause: impl fmt::Display) -> Self {
        phrase!("io", kind = format!("{kind:?}"), cause = cause.to_string())
    }

    /// Turns a clause into a sentence, with a capital and a full stop.
    pub fn sentence(self) -> Self {
        phrase!("sentence", clause = self)
    }

    /// Truncates each text argument to one line of at most `length` characters.
    pub fn clipped(mut self, length: usize) -> Self {
        for (_, value) in &mut self.values {
            match value {
                Argument::Text(text) => *text = clip(text.replace(char::is_control, " "), length),
                Argument::Phrase(inner) => *inner = inner.clone().clipped(length),
                Argument::Number(_) => {}
            }
        }
        self
    }

    /// Whether there is such a message. Some of a game's messages are optional.
    pub fn exists(&self) -> bool {
        bundles::has_message(&self.id)
    }

    pub fn text(&self, language: Language) -> String {
        let convert = |(name, value): &(&'static str, Argument)| match value {
            Argument::Text(text) => (*name, FluentValue::from(text.clone())),
            Argument::Number(number) => (*name, (*number).into()),
            Argument::Phrase(phrase) => (*name, phrase.text(language).into()),
        };
        bundles::format(language, &self.id, &self.values.iter().map(convert).collect())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::English))
    }
}

/// Quotes user input for a message, escaping unprintable characters and truncating long text.
pub fn quoted(given: impl fmt::Debug) -> String {
    clip(format!("{given:?}"), MAX_QUOTE_LENGTH)
}

fn clip(mut text: String, length: usize) -> String {
    if let Some((end, _)) = text.char_indices().nth(length) {
        text.replace_range(end.., "…");
    }
    text
}

macro_rules! values {
    ($($kind:ty => $convert:expr),* $(,)?) => {
        $(impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        })*
    };
}

values! {
    String => Self::Text,
    &str => |text: &str| Self::Text(text.to_owned()),
    char => |letter: char| Self::Text(letter.into()),
    bool => |flag: bool| Self::from(if flag { "yes" } else { "no" }),
    usize => Self::Number,
    u32 => |number: u32| Self::Number(number as usize),
    i32 => |number: i32| usize::try_from(number).map_or(Self::Text(format!("−{}", number.unsigned_abs())), Self::Number),
    u8 => |number: u8| Self::Number(number.into()),
    Phrase => Self::Phrase,
}

impl<T: Clone + Into<Self>> From<&T> for Argument {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}
