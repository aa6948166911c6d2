//! Property tests of every parser, on valid and damaged input.

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use super::{Record, RecordError, jql, link};
use crate::rules::{
    Match, Options,
    catalogue::GAMES,
    games::luzhanqi::Army,
    notation::{read_move, write_move},
};

/// Text fragments that are significant to at least one parser.
const SCRAPS: [&str; 36] = [
    "[", "]", "{", "}", "(", ")", "\"", "\\", "\n", "\r", " ", "”", "“", "＂", "（", "｝", "】", "-", "—", "/", ".",
    "*", "?", "@", "^", "=", "1", "9", "a1", "K", "pass", "棋", "\0", "\u{1b}", "\u{feff}", "#folk=",
];

fn scraps() -> impl Strategy<Value = String> {
    let scrap =
        prop_oneof![4 => select(&SCRAPS[..]).prop_map(str::to_owned), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(scrap, 0..8).prop_map(|scraps| scraps.concat())
}

/// A strategy for any game, with any options, after some random moves.
fn games() -> impl Strategy<Value = Record> {
    let choices = || prop::collection::vec(any::<Index>(), 0..30);
    (0..GAMES.len(), choices(), any::<u64>(), choices()).prop_map(|(game, values, seed, moves)| {
        let (rules, mut options) = (GAMES[game], Options::default());
        for (spec, value) in rules.options(&Options::default()).iter().zip(values) {
            options.set(spec.key, value.get(&spec.choices).value);
        }
        let mut game = Match::dealt(rules, &options.with_defaults(rules), seed).unwrap();
        for choice in moves {
            let offers = game.state().routed_moves();
            if !offers.is_empty() {
                game.play(choice.get(&offers)).unwrap();
            }
        }
        Record::new(game)
    })
}

/// A strategy for an edit: its position, the number of characters to remove, and the text to insert.
fn damage() -> impl Strategy<Value = (Index, usize, String)> {
    (any::<Index>(), 0..4_usize, scraps())
}

fn damaged(text: &str, (place, cut, scrap): &(Index, usize, String)) -> String {
    let place = place.index(text.chars().count() + 1);
    text.chars().take(place).chain(scrap.chars()).chain(text.chars().skip(place + cut)).collect()
}

fn is_one_plain_line(error: impl ToString) -> bool {
    let message = error.to_string();
    !message.is_empty() && message.chars().count() < 1000 && !message.contains(char::is_control)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_position_reads_back_and_a_damaged_one_is_refused_or_playable(record in games(), damage in damage()) {
        let (game, text) = (&record.game, record.game.position());
        let read = |text: &str| Match::new(game.game(), game.options(), Some(text));
        prop_assert_eq!(read(&text).unwrap().position(), text.clone());
        match read(&damaged(&text, &damage)) {
            Ok(game) => prop_assert!(game.legal_moves().iter().all(|legal| game.clone().play(legal).is_ok())),
            Err(error) => prop_assert!(is_one_plain_line(error)),
        }
    }

    #[test]
    fn a_move_reads_back_and_a_refused_one_changes_nothing(mut record in games(), damage in damage()) {
        let (game, before) = (&mut record.game.clone(), record.to_string());
        for offer in game.state().routed_moves().iter().take(5) {
            let text = write_move(game.layout(), offer);
            prop_assert_eq!(read_move(game.layout(), &text.to_uppercase()).unwrap().path(), offer.path());
            record.game = game.clone();
            if let Err(error) = record.game.play_text(&damaged(&text, &damage)) {
                prop_assert!(is_one_plain_line(error));
                prop_assert_eq!(record.to_string(), before.clone());
            }
        }
    }

    #[test]
    fn a_name_stays_text(mut record in games(), name in scraps()) {
        record.set_tag("Seat1", &name);
        record.set_tag("Seat2", "Mei");
        let read: Record = record.to_string().parse().unwrap();
        prop_assert_eq!(read.tag("Seat1").unwrap(), name.replace(char::is_control, " "));
        prop_assert_eq!(read.to_string(), record.to_string());
    }

    #[test]
    fn a_damaged_record_is_refused_or_read_to_something_stable(record in games(), damage in damage()) {
        let text = format!("{record} {{a comment}} (a1-a2 {{within}})");
        let read = match super::read(damaged(&text, &damage).as_bytes()) {
            Ok(read) => read,
            Err(RecordError::BadMove { before, .. }) => *before,
            Err(error) => return prop_assert_ok(is_one_plain_line(error)),
        };
        prop_assert_eq!(read.to_string().parse::<Record>().unwrap().to_string(), read.to_string());
    }

    #[test]
    fn a_link_gives_its_own_game_or_none(record in games(), site in scraps(), damage in damage()) {
        let Ok(link) = link::write(&record, &site) else { return prop_assert_ok(record.game.is_concealed()) };
        prop_assert!(link.starts_with("http") && !link.contains(char::is_whitespace));
        prop_assert_eq!(link::read(&link).unwrap().to_string(), record.to_string());
        match link::read(&damaged(&link, &damage)) {
            Ok(read) => prop_assert_eq!(read.to_string(), record.to_string()),
            Err(error) => prop_assert!(is_one_plain_line(error)),
        }
    }

    #[test]
    fn a_layout_file_is_refused_or_written_back_the_same(
        swaps in prop::collection::vec((20..50_usize, 20..50_usize), 0..3),
        stray in prop::option::of((20..50_usize, any::<u8>())),
        length in prop_oneof![4 => Just(50), 1 => 0..60_usize],
    ) {
        let mut bytes = jql::write(&Army::READY_MADE[0].1.parse().unwrap());
        swaps.into_iter().for_each(|(first, second)| bytes.swap(first, second));
        stray.into_iter().for_each(|(place, byte)| bytes[place] = byte);
        bytes.resize(length, 0);
        match jql::read(&bytes) {
            Ok(army) => prop_assert_eq!(jql::write(&army), bytes),
            Err(error) => prop_assert!(is_one_plain_line(error)),
        }
    }
}

fn prop_assert_ok(holds: bool) -> Result<(), TestCaseError> {
    prop_assert!(holds);
    Ok(())
}
