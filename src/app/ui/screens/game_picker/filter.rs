//! Finding games: by name in either language or in pinyin, by the number of players, and by length.

use std::{ops::RangeInclusive, sync::LazyLock};

use crate::{
    app::{
        look,
        shelf::{self, ShelfLabel},
    },
    i18n::Language,
    rules::{GameRules, Match, OptionRole, Options, catalogue::GAMES},
};

/// Every game, in the catalogue's order.
pub static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| GAMES.iter().map(|&game| Entry::new(game)).collect());

/// A game, with what a filter needs worked out once.
pub struct Entry {
    pub game: &'static dyn GameRules,
    pub label: &'static ShelfLabel,
    /// In the order of [`Language`].
    pub names: [String; 2],
    seats: RangeInclusive<usize>,
    /// A search term matches if one of these starts with it.
    keys: Vec<String>,
}

impl Entry {
    fn new(game: &'static dyn GameRules) -> Self {
        let label = shelf::label(game);
        let names = Language::ALL.map(|language| game.info().name().text(language));
        let [family, _] = label.family.words();
        let families = Language::ALL.map(|language| family.text(language));
        let texts = names.iter().chain(&families).map(String::as_str).chain([label.id, label.pinyin]);
        let mut keys: Vec<String> = texts.flat_map(|text| suffixes(&words(text))).collect();
        // Pinyin is often typed by its initials: `tq` for `tiao qi`.
        let initials = |name: &str| words(name).iter().filter_map(|word| word.chars().next()).collect::<String>();
        keys.extend(label.pinyin.split([',', ';', '/']).map(initials));
        Self { game, label, names, seats: seats(game), keys }
    }
}

fn seats(game: &'static dyn GameRules) -> RangeInclusive<usize> {
    // Most games name their sides, which saves compiling their rules.
    let sides = look::of(game).sides.len();
    if sides > 1 {
        return sides..=sides;
    }
    let specs = game.options(&Options::default());
    let choices = specs.iter().filter(|spec| spec.role == OptionRole::Seats).flat_map(|spec| &spec.choices);
    let counts: Vec<usize> = choices.filter_map(|choice| choice.value.parse().ok()).collect();
    if let (Some(&fewest), Some(&most)) = (counts.iter().min(), counts.iter().max()) {
        return fewest..=most;
    }
    let usual = Match::dealt(game, &Options::default(), 0).map_or(2, |start| start.seats());
    usual..=usual
}

/// Splits text into words, without capitals, tone marks or punctuation. Each Chinese character is a word.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in text.to_lowercase().chars().map(without_tone) {
        match character {
            '\'' | '’' => {}
            _ if character.is_ascii_alphanumeric() => spaced.push(character),
            _ if character.is_alphanumeric() => spaced.extend([' ', character, ' ']),
            _ => spaced.push(' '),
        }
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn without_tone(letter: char) -> char {
    // A pinyin keyboard has `v` for `ü`.
    const VOWELS: [(char, &str); 6] =
        [('a', "āáǎà"), ('e', "ēéěè"), ('i', "īíǐì"), ('o', "ōóǒò"), ('u', "ūúǔùüǖǘǚǜ"), ('u', "v")];
    VOWELS.iter().find(|(_, marked)| marked.contains(letter)).map_or(letter, |&(plain, _)| plain)
}

/// The text from each word on, without spaces. So `sanqi` finds `cheng san qi`, and `san` misses `wolves and sheep`.
fn suffixes(words: &[String]) -> Vec<String> {
    (0..words.len()).map(|start| words[start..].concat()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Players {
    One,
    Two,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Short,
    Medium,
    Long,
}

impl Length {
    fn of(minutes: u32) -> Self {
        match minutes {
            ..=5 => Self::Short,
            6..=15 => Self::Medium,
            _ => Self::Long,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    pub search: String,
    pub players: Option<Players>,
    pub length: Option<Length>,
}

impl Filter {
    pub fn is_active(&self) -> bool {
        !self.search.trim().is_empty() || self.players.is_some() || self.length.is_some()
    }

    pub fn apply<'a>(&self, entries: impl IntoIterator<Item = &'a Entry>) -> Vec<&'a Entry> {
        let terms: Vec<String> = self.search.split_whitespace().map(|term| words(term).concat()).collect();
        let is_match = |entry: &&Entry| {
            let has_seats = match self.players {
                None => true,
                Some(Players::One) => entry.seats.contains(&1),
                Some(Players::Two) => entry.seats.contains(&2),
                Some(Players::More) => *entry.seats.end() > 2,
            };
            has_seats
                && self.length.is_none_or(|length| length == Length::of(entry.label.minutes))
                && terms.iter().all(|term| entry.keys.iter().any(|key| key.starts_with(term)))
        };
        entries.into_iter().filter(is_match).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(search: &str, players: Option<Players>, length: Option<Length>) -> Vec<&'static str> {
        let filter = Filter { search: search.to_owned(), players, length };
        filter.apply(ENTRIES.iter()).iter().map(|entry| entry.label.id).collect()
    }

    #[test]
    fn a_game_is_found_in_english_chinese_and_pinyin() {
        for search in ["CHECK", " checkers chinese ", "跳棋", "tiao qi", "tiaoqi", "Tiàoqí", "tq", "crossing"] {
            assert_eq!(found(search, None, None).first(), Some(&"chinese-checkers"), "{search}");
        }
        assert_eq!(found("pong hau k'i", None, None), ["pong-hau-ki"]);
        assert!(found("heckers", None, None).is_empty() && found("\u{1f642} zzz", None, None).is_empty());
    }

    #[test]
    fn every_game_is_found_by_each_of_its_names() {
        for entry in ENTRIES.iter() {
            for name in [&entry.names[0], &entry.names[1], entry.label.pinyin] {
                assert!(found(name, None, None).contains(&entry.label.id), "{name}");
            }
        }
    }

    #[test]
    fn players_and_length_narrow_the_list_together() {
        assert_eq!(found("", Some(Players::One), None)[..2], ["chinese-checkers", "peg-solitaire"]);
        assert_eq!(found("", Some(Players::One), Some(Length::Short))[0], "peg-solitaire");
        assert!(!found("", Some(Players::Two), None).contains(&"peg-solitaire"));
        assert!(!found("", Some(Players::More), None).contains(&"two-eats-one"));
        let lengths = [Length::Short, Length::Medium, Length::Long];
        assert_eq!(lengths.map(|length| found("", None, Some(length)).len()).iter().sum::<usize>(), GAMES.len());
    }
}
