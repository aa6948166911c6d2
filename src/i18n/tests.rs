use std::{collections::BTreeMap, fs, path::Path};

use fluent_bundle::FluentResource;

use super::{Phrase, bundles::files, language::Language};
use crate::rules::{
    Options,
    games::luzhanqi::Army,
    testing::{games, option_mixes},
};

/// Prefixes of the message ids that are built from data at run time. Other tests cover that data.
const FAMILIES: [&str; 11] = [
    "rule-",
    "character-",
    "feat-",
    "preset-",
    "game-",
    "kind-",
    "option-",
    "lesson-",
    "name-",
    "rating-",
    "ready-made-",
];

/// Each message's id and variables.
fn messages(language: Language) -> BTreeMap<&'static str, Vec<&'static str>> {
    let (mut messages, mut id) = (BTreeMap::new(), "");
    for file in files(language) {
        FluentResource::try_new(file.to_owned()).map_err(|(_, faults)| faults).unwrap();
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            if let Some((new, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
                id = new;
                assert!(messages.insert(id, Vec::new()).is_none(), "{id} is there twice");
            }
            for rest in line.split('$').skip(1) {
                messages.get_mut(id).unwrap().extend(rest.split([' ', ')']).next());
            }
        }
    }
    messages
}

/// The text of every file in a folder of the project, except its tests and its binary files.
pub fn shipped_text(folder: impl AsRef<Path>) -> String {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let shipped = paths.filter(|path| !path.to_string_lossy().ends_with("tests.rs") && !path.ends_with("tests"));
    shipped
        .map(|path| if path.is_dir() { shipped_text(&path) } else { fs::read_to_string(path).unwrap_or_default() })
        .collect()
}

/// The message id and the argument text of each macro call in `source`.
fn uses(source: &str) -> Vec<(&str, &str)> {
    let starts = ["phrase!(", "tr!("].into_iter().flat_map(|call| source.match_indices(call));
    let starts = starts.filter(|&(start, _)| !source[..start].ends_with("include_s"));
    let calls = starts.filter_map(|(start, call)| {
        let (rest, mut depth) = (source[start + call.len()..].trim_start().strip_prefix('"')?, 1);
        let end = rest.find(|character| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            depth == 0
        });
        rest[..end?].split_once('"')
    });
    calls.collect()
}

#[test]
fn both_languages_have_every_message_that_the_code_uses_and_no_other() {
    let source = shipped_text("src");
    let (uses, [english, chinese]) = (uses(&source), Language::ALL.map(messages));
    assert!(uses.len() > 400);
    let mut faults = Vec::new();
    for (messages, others) in [(&english, &chinese), (&chinese, &english)] {
        faults
            .extend(others.keys().filter(|id| !messages.contains_key(*id)).map(|id| format!("{id} has one language")));
        for (id, values) in &uses {
            match messages.get(id).map(|names| names.iter().find(|name| !values.contains(&format!(" {name} =")))) {
                None => faults.push(format!("{id} is missing")),
                Some(name) => faults.extend(name.map(|name| format!("{id} is not given {name}"))),
            }
        }
    }
    let is_used =
        |id: &str| FAMILIES.iter().any(|family| id.starts_with(family)) || uses.iter().any(|used| used.0 == id);
    faults.extend(english.keys().filter(|id| !is_used(id)).map(|id| format!("{id} is never used")));
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_game_piece_and_option_is_described_in_both_languages() {
    let mut phrases: Vec<Phrase> = Army::ready_made().map(|(name, _)| name).collect();
    for &game in games() {
        let about = game.info();
        phrases.extend([about.name(), about.aim(), about.scope()]);
        phrases.extend(about.kinds.iter().flat_map(|kind| [kind.name(), kind.how()]));
        for spec in option_mixes(game).iter().chain([&Options::default()]).flat_map(|options| game.options(options)) {
            phrases.extend([spec.label(about), spec.help(about)]);
            phrases.extend(spec.choices.iter().map(|choice| spec.label_of(about, choice)));
        }
    }
    for phrase in phrases {
        let [english, chinese] = Language::ALL.map(|language| phrase.text(language));
        assert!(english.parse::<u8>().is_ok() || english != chinese, "{phrase:?}");
    }
}

#[test]
fn no_variant_leans_on_a_space_that_fluent_would_trim() {
    let lines = Language::ALL.into_iter().flat_map(files).flat_map(str::lines);
    let variants = lines.filter(|line| line.trim_start_matches([' ', '*']).starts_with('['));
    assert_eq!(variants.filter(|line| line.contains("]  ") || line.ends_with(' ')).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn what_a_player_types_stays_text() {
    let typed = "{ $clause } <b>";
    assert_eq!(Phrase::verbatim(typed).sentence().text(Language::Chinese), format!("{typed}。"));
    assert_eq!(Phrase::verbatim("a\nlong line").sentence().clipped(6).to_string(), "A long….");
}

#[test]
fn the_language_is_the_first_on_offer_of_those_preferred() {
    let chosen = |tags: &str| Language::preferred(tags.split(' ').map(str::to_owned));
    assert_eq!(["zh-CN en", "fr zh_TW.UTF-8", "ZH"].map(chosen), [Language::Chinese; 3]);
    assert_eq!(["en-GB zh", "fr", ""].map(chosen), [Language::English; 3]);
}
