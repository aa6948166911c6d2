use std::{fs, path::Path};

use bevy::prelude::*;
use tempfile::tempdir;

use super::{Store, armies, saved_game};
use crate::{
    app::{
        flow::{Notice, Snapshot},
        look::PieceStyle,
        progress::Progress,
        seating::{Colour, Purpose, Sitting},
        settings::Settings,
        testing::{Driver, headless},
    },
    args::Player,
    rules::{catalogue::GAMES, luzhanqi::Army},
};

const SAVE: &str = include_str!("../../../tests/data/format-1.folk");

fn started_in(folder: &Path) -> App {
    let mut app = headless(super::plugin(Store::all_in(folder), default()));
    app.frames(1);
    app
}

fn with_settings(text: &str) -> (tempfile::TempDir, App) {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.json"), text).unwrap();
    let app = started_in(home.path());
    (home, app)
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

fn change_a_setting(app: &mut App) {
    app.set(|settings: &mut Settings| settings.shapes ^= true);
    app.frames(1);
}

fn save(app: &mut App) {
    app.send(Snapshot(SAVE.to_owned()));
    app.frames(1);
}

#[test]
fn settings_are_remembered() {
    let home = tempdir().unwrap();
    let mut app = started_in(&home.path().join("new"));
    app.set(|settings: &mut Settings| settings.music_volume = 0.15);
    change_a_setting(&mut app);
    assert_eq!(started_in(&home.path().join("new")).get::<Settings>(), app.get::<Settings>());
}

#[test]
fn version_1_settings_open_whole() {
    let text = include_str!("../../../tests/data/settings-1.json");
    let (_home, mut app) = with_settings(text);
    let loaded: serde_json::Value =
        serde_json::from_str(&serde_json::to_string(app.get::<Settings>()).unwrap()).unwrap();
    let stored: serde_json::Map<_, _> = serde_json::from_str(text).unwrap();
    for (key, value) in stored.iter().filter(|(key, _)| !["version", "games"].contains(&key.as_str())) {
        assert_eq!(&loaded[key], value, "{key}");
    }
    for (id, value) in stored["games"].as_object().unwrap() {
        assert_eq!(&loaded["games"][id], value, "{id}");
    }
}

#[test]
fn version_1_progress_opens_whole_and_is_written_back_the_same() {
    let (home, text) = (tempdir().unwrap(), include_str!("../../../tests/data/progress-1.json"));
    fs::write(home.path().join("progress.json"), text).unwrap();
    let mut app = started_in(home.path());
    assert!(app.get::<Progress>().lessons.contains("chinese-checkers/hops"));
    app.set(|progress: &mut Progress| progress.puzzles_solved += 1);
    app.frames(1);
    assert_eq!(read(home.path(), "progress.json"), text.replace("12", "13"));
}

#[test]
fn a_format_1_save_opens_whole() {
    let mut sitting = Sitting::resume(SAVE.parse().unwrap(), Purpose::Play, 0);
    let seats: Vec<_> =
        sitting.seats.iter().map(|seat| (seat.called().to_string(), seat.colour, seat.player)).collect();
    assert_eq!(
        seats,
        [("Mei".to_owned(), Colour::Green, Player::Human), ("Blue".to_owned(), Colour::Blue, Player::level(3))]
    );
    assert_eq!(sitting.write_record(), SAVE);
}

#[test]
fn one_bad_or_unknown_setting_costs_nothing_else() {
    let (home, mut app) = with_settings(
        r#"{"animation_speed": -3, "shapes": "yes", "games": {"chinese-checkers": {"pieces": "pegs", "toss": 3, "lantern": 7}}}"#,
    );
    let mut expected = Settings::default();
    expected.of_mut(GAMES[0]).pieces = PieceStyle::Pegs;
    assert_eq!(*app.get::<Settings>(), expected);
    change_a_setting(&mut app);
    assert!(read(home.path(), "settings.json").contains("\"lantern\": 7"));
}

#[test]
fn damaged_settings_are_set_aside_and_newer_ones_left_alone() {
    for (text, kept_as) in [("{\"shapes\": tr", "unread-1-settings.json"), ("{\"version\": 2}", "settings.json")] {
        let (home, mut app) = with_settings(text);
        change_a_setting(&mut app);
        assert!(matches!(app.get::<Notice>(), Notice::Trouble(_)));
        assert_eq!(read(home.path(), kept_as), text);
    }
}

#[test]
fn a_save_replaces_the_last_but_never_one_that_could_not_be_read() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("current.folk"), "[Format \"folkboard 9\"]").unwrap();
    let mut app = started_in(home.path());
    save(&mut app);
    save(&mut app);
    assert_eq!(read(home.path(), "unread-1-current.folk"), "[Format \"folkboard 9\"]");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
    assert_eq!(saved_game(&Store::all_in(home.path())).unwrap().unwrap().to_string(), SAVE);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut app = started_in(not_a_folder.path());
    save(&mut app);
    assert!(matches!(app.get::<Notice>(), Notice::Trouble(words) if words.to_string().contains("cannot be saved")));
    app.insert_resource(Notice::None);
    save(&mut app);
    assert!(matches!(app.get::<Notice>(), Notice::None));
}

#[test]
fn armies_are_saved_inside_their_folder_and_replace_nothing() {
    let home = tempdir().unwrap();
    let store = Store::all_in(home.path());
    let [first, second]: [Army; 2] = [0, 1].map(|index| Army::READY_MADE[index].1.parse().unwrap());
    [&first, &second].into_iter().for_each(|army| armies::save(&store, "../mine", army).unwrap());
    assert_eq!(armies::saved(&store), [("mine".to_owned(), first), ("mine 2".to_owned(), second.clone())]);
    assert!(armies::export(&home.path().join("armies/mine.jql"), &second).is_err());
}
