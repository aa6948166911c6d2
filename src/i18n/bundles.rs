//! The embedded Fluent bundles, and message formatting.

use std::{
    collections::HashMap,
    sync::{LazyLock, Mutex, PoisonError},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::language::Language;
use crate::game_files::GameFiles;

type Bundle = FluentBundle<FluentResource>;

macro_rules! files {
    ($folder:literal) => {
        &[
            include_str!(concat!("../../assets/words/", $folder, "/rules.ftl")),
            include_str!(concat!("../../assets/words/", $folder, "/protocol.ftl")),
            include_str!(concat!("../../assets/words/", $folder, "/coach.ftl")),
            include_str!(concat!("../../assets/words/", $folder, "/formats.ftl")),
            include_str!(concat!("../../assets/words/", $folder, "/sowing.ftl")),
            #[cfg(feature = "gui")]
            include_str!(concat!("../../assets/words/", $folder, "/screens.ftl")),
            #[cfg(feature = "gui")]
            include_str!(concat!("../../assets/words/", $folder, "/rooms.ftl")),
            #[cfg(feature = "gui")]
            include_str!(concat!("../../assets/words/", $folder, "/people.ftl")),
        ]
    };
}

/// The Fluent sources that all games share, and each game's own, in the order of [`Language`].
const SHARED_FILES: [&[&str]; 2] = [files!("en"), files!("zh")];
const GAME_FILES: [GameFiles; 2] = [game_list!("en.ftl"), game_list!("zh.ftl")];

pub(super) fn files(language: Language) -> impl Iterator<Item = &'static str> {
    let games = GAME_FILES[language as usize].iter().map(|&(_, text)| text);
    SHARED_FILES[language as usize].iter().copied().chain(games)
}

static BUNDLES: LazyLock<[Bundle; 2]> = LazyLock::new(|| Language::ALL.map(bundle));

fn bundle(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.tag().parse().into_iter().collect());
    // Both languages run from left to right, and the fonts lack the marks that isolate values.
    bundle.set_use_isolating(false);
    let added = bundle.add_function("CAPITAL", |values, _| match values {
        [FluentValue::String(text)] => {
            let mut characters = text.chars();
            characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect::<String>().into()
        }
        _ => FluentValue::Error,
    });
    debug_assert!(added.is_ok());
    for file in files(language) {
        bundle
            .add_resource_overriding(FluentResource::try_new(file.to_owned()).unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

pub(super) fn has_message(id: &str) -> bool {
    BUNDLES[Language::English as usize].has_message(id)
}

/// Formats a message. An error in it panics in tests, and a player sees the id of a missing message.
pub(super) fn format(language: Language, id: &str, values: &FluentArgs) -> String {
    let bundle = &BUNDLES[language as usize];
    let mut errors = Vec::new();
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(values), &mut errors).into_owned());
    assert!(!cfg!(test) || text.is_some() && errors.is_empty(), "{id} in {language:?}: {errors:?}");
    text.unwrap_or_else(|| id.to_owned())
}

/// The text of a message that has no variables. Each is formatted once and cached.
pub fn fixed(language: Language, id: &'static str) -> &'static str {
    static CACHE: LazyLock<Mutex<[HashMap<&str, &str>; 2]>> = LazyLock::new(Mutex::default);
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    cache[language as usize].entry(id).or_insert_with(|| format(language, id, &FluentArgs::new()).leak())
}
