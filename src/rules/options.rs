//! Game options described as data, so that one set-up screen and one command line serve every game.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{GameInfo, GameRules, Layout, SetupError};
use crate::i18n::Phrase;

const MAX_KEYS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionRole {
    /// The number of seats.
    Seats,
    /// The number of the seat that starts.
    FirstSeat,
    /// An option that is changed as often as the seats are, and so is shown beside them.
    Basic,
    /// The name of a point of this board, which is picked on the board itself.
    Point(&'static Layout),
    HouseRule,
    /// An option that is accepted but has no effect, given the other options.
    Moot,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub value: &'static str,
    /// Whether the value has a translated label even though it is a number.
    is_named: bool,
    /// Whether the value is a default that complete options leave out.
    pub(super) is_implied: bool,
    /// The requirement that the other options fail to meet, or `None` if the value is open (can be chosen).
    pub needs: Option<Phrase>,
}

impl Choice {
    pub(super) const fn new(value: &'static str) -> Self {
        Self { value, is_named: false, is_implied: false, needs: None }
    }

    pub(super) fn named(self) -> Self {
        Self { is_named: true, ..self }
    }

    /// Marks the default of an option that is newer than its game. Records, links, stored reviews and personal bests
    /// hold the options' text, which then stays the same for every game that does not use the option.
    pub(super) fn implied(self) -> Self {
        Self { is_implied: true, ..self }
    }

    pub(super) fn only_if(self, met: bool, needs: Phrase) -> Self {
        Self { needs: (!met).then_some(needs), ..self }
    }
}

#[derive(Clone, Debug)]
pub struct OptionSpec {
    pub key: &'static str,

    pub role: OptionRole,
    /// The possible values. The first is the default, and is always open.
    pub choices: Vec<Choice>,
}

impl OptionSpec {
    pub fn label(&self, game: &GameInfo) -> Phrase {
        Phrase::new(format!("option-{}-{}", game.id, self.key))
    }

    pub fn help(&self, game: &GameInfo) -> Phrase {
        Phrase::new(format!("option-{}-{}-help", game.id, self.key))
    }

    pub fn label_of(&self, game: &GameInfo, choice: &Choice) -> Phrase {
        match choice.value.parse::<u8>() {
            Ok(_) if !choice.is_named => Phrase::verbatim(choice.value),
            _ => Phrase::new(format!("option-{}-{}-{}", game.id, self.key, choice.value)),
        }
    }

    pub fn open_choices(&self) -> impl Iterator<Item = &Choice> {
        self.choices.iter().filter(|choice| choice.needs.is_none())
    }

    pub fn default_value(&self) -> &'static str {
        self.choices[0].value
    }

    /// This option's value among `options`, which may leave a default out.
    pub fn value_in<'a>(&self, options: &'a Options) -> &'a str {
        options.get(self.key).unwrap_or(self.default_value())
    }

    /// The open value that `given` stands for.
    pub(super) fn accept(&self, given: &str) -> Option<&'static str> {
        let name = match self.role {
            OptionRole::Point(layout) => layout.find(given).map_or(given, |point| layout.name(point)),
            _ => given,
        };
        self.open_choices().map(|choice| choice.value).find(|&value| value == name)
    }

    pub(super) fn reject(&self, given: &str) -> SetupError {
        let needs = self
            .choices
            .iter()
            .find(|choice| choice.value == given)
            .and_then(|choice| choice.needs.clone())
            .map(Box::new);
        SetupError::BadValue {
            key: self.key,
            given: given.to_owned(),
            needs,
            valid: self.open_choices().map(|choice| choice.value).collect::<Vec<_>>().join(", "),
        }
    }
}

/// A named set of house rules.
pub struct Preset {
    pub id: &'static str,
    /// `KEY=VALUE` pairs. The other house rules have their defaults.
    pub pairs: &'static [&'static str],
}

impl Preset {
    pub const STANDARD: Self = Self { id: "standard", pairs: &[] };

    pub fn name(&self) -> Phrase {
        Phrase::new(format!("preset-{}", self.id))
    }

    /// `options` with this preset's house rules in place of their own.
    pub fn apply(&self, game: &dyn GameRules, options: &Options) -> Options {
        let mut applied = options.clone();
        for spec in game.options(options) {
            if matches!(spec.role, OptionRole::HouseRule | OptionRole::Moot) {
                applied.set(spec.key, spec.default_value());
            }
        }
        for (key, value) in self.pairs.iter().filter_map(|pair| pair.split_once('=')) {
            applied.set(key, value);
        }
        applied.with_defaults(game)
    }
}

/// The chosen options, as keys and values in lower case.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(pub(super) Vec<(String, String)>);

impl Options {
    /// Reads `KEY=VALUE` pairs. A later value replaces an earlier one.
    pub fn parse<'a>(pairs: impl IntoIterator<Item = &'a str>) -> Result<Self, SetupError> {
        let mut options = Self::default();
        // No game has `MAX_KEYS` options, so pairs are dropped only after a key that will be refused anyway.
        let mut pairs = pairs.into_iter();
        while let Some(pair) = pairs.next().filter(|_| options.0.len() < MAX_KEYS) {
            let (key, value) = pair.split_once('=').ok_or_else(|| SetupError::MalformedOption(pair.to_owned()))?;
            options.set(&key.trim().to_lowercase(), &value.trim().to_lowercase());
        }
        Ok(options)
    }

    pub fn pairs(&self) -> Vec<String> {
        self.0.iter().map(|(key, value)| format!("{key}={value}")).collect()
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, key: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => value.clone_into(old),
            None => self.0.push((key.to_owned(), value.to_owned())),
        }
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.pairs().join(" "))
    }
}
