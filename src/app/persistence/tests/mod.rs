mod backup;
mod games;
#[cfg(unix)]
mod killing;
mod profiles;

use std::{fs, path::Path};

use bevy::prelude::*;
use tempfile::tempdir;

use super::{StorageErrors, armies, library};
use crate::{
    ai::Player,
    app::{
        common::notice::Notice,
        look::{colour::Colour, styles::PieceStyle},
        model::session::{Session, SessionPurpose},
        platform::Store,
        settings::Settings,
        testing::{Driver, headless},
        turn,
    },
    record::jql,
    rules::{catalogue::GAMES, games::luzhanqi::Army},
};

const SAVE: &str = include_str!("../../../../tests/data/format-1.folk");

fn started_in(folder: &Path) -> App {
    let mut app = headless((turn::plugin, super::plugin(Store::all_in(folder), default())));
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

/// The storage error shown to the player since the last call, or an empty string.
fn trouble(app: &mut App) -> String {
    match std::mem::take(&mut *app.world_mut().resource_mut::<Notice>()) {
        Notice::StorageError(words) => words.to_string(),
        _ => String::new(),
    }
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
fn settings_of_every_version_open_whole() {
    let samples = [
        include_str!("../../../../tests/data/settings-1.json"),
        include_str!("../../../../tests/data/settings-1-with-controls.json"),
        include_str!("../../../../tests/data/settings-2.json"),
    ];
    for text in samples {
        let (_home, mut app) = with_settings(text);
        let mut loaded = super::persistent::as_json(app.get::<Settings>());
        // Personal bests have moved to the first profile.
        for &game in GAMES {
            loaded["games"][game.info().id]["bests"] = super::persistent::as_json(&app.profile().stats(game).bests);
        }
        assert_holds(&loaded, &serde_json::from_str(text).unwrap());
    }
}

#[test]
fn version_1_settings_move_to_the_new_goal_once_and_keep_their_bests() {
    let (home, mut app) = with_settings(
        r#"{"version": 1, "keys": {"redo": ["R", "Ctrl+Y"]}, "games": {"chinese-checkers": {
            "options": ["players=1", "goal=filled"], "bests": {"players=1 goal=filled": {"left": null, "moves": 31}}}}}"#,
    );
    let goal = |app: &mut App| app.get::<Settings>().options(GAMES[0]).get("goal").unwrap().to_owned();
    assert_eq!((goal(&mut app).as_str(), &app.get::<Settings>().keys), ("reachable", &Settings::default().keys));
    change_a_setting(&mut app);
    let mut app = started_in(home.path());
    assert_eq!(app.profile().stats(GAMES[0]).bests["players=1 goal=reachable"].moves, 31);

    app.set(|settings: &mut Settings| settings.of_mut(GAMES[0]).options = vec!["goal=filled".to_owned()]);
    app.frames(1);
    assert_eq!(goal(&mut started_in(home.path())), "filled");
}

fn assert_holds(loaded: &serde_json::Value, stored: &serde_json::Value) {
    match stored.as_object() {
        Some(entries) => entries
            .iter()
            .filter(|(key, _)| *key != "version")
            .for_each(|(key, stored)| assert_holds(&loaded[key], stored)),
        None => assert_eq!(loaded, stored),
    }
}

#[test]
fn what_a_flag_sets_is_not_saved() {
    let home = tempdir().unwrap();
    let mut app = headless(super::plugin(Store::all_in(home.path()), default()));
    app.set(|settings: &mut Settings| settings.music_volume = 0.15);
    app.frames(2);
    assert!(!home.path().join("settings.json").exists());
}

#[test]
fn a_format_1_save_opens_whole() {
    let mut session = Session::resume(SAVE.parse().unwrap(), SessionPurpose::Play, 0);
    let seats: Vec<_> =
        session.seats.iter().map(|seat| (seat.display_name().to_string(), seat.colour, seat.player)).collect();
    assert_eq!(
        seats,
        [("Mei".to_owned(), Colour::Green, Player::Human), ("Blue".to_owned(), Colour::Blue, Player::level(3))]
    );
    assert_eq!(session.write_record(), SAVE);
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
    for (text, kept_as) in [("{\"shapes\": tr", "unread-1-settings.json"), ("{\"version\": 3}", "settings.json")] {
        let (home, mut app) = with_settings(text);
        change_a_setting(&mut app);
        assert!(matches!(app.get::<Notice>(), Notice::StorageError(_)));
        assert_eq!(read(home.path(), kept_as), text);
    }
}

#[test]
fn each_damaged_file_is_named_and_the_rest_still_load() {
    let home = tempdir().unwrap();
    for name in ["settings.json", "progress.json"] {
        fs::write(home.path().join(name), [0xff, 0, 1]).unwrap();
    }
    let told = trouble(&mut started_in(home.path()));
    assert!(told.contains("(it is damaged at line 1)"), "{told}");
    assert!(told.contains("unread-1-settings.json") && told.contains("unread-1-progress.json"), "{told}");
}

#[test]
fn two_windows_keep_each_others_settings() {
    let home = tempdir().unwrap();
    let [mut first, mut second] = [home.path(); 2].map(started_in);
    first.set(|settings: &mut Settings| settings.music_volume = 0.15);
    first.frames(1);
    change_a_setting(&mut second);
    let settings = started_in(home.path()).get::<Settings>().clone();
    assert_eq!((settings.music_volume, settings.shapes), (0.15, true));
}

#[test]
fn two_windows_keep_each_others_lessons() {
    let home = tempdir().unwrap();
    for (mut window, lesson) in [home.path(); 2].map(started_in).into_iter().zip(["b", "a"]) {
        window.set_profile(|profile| profile.progress.lessons.extend([lesson.to_owned()]));
        window.frames(1);
    }
    assert_eq!(started_in(home.path()).profile().progress.lessons, ["a", "b"].map(str::to_owned).into());
}

fn army(index: usize) -> Army {
    Army::READY_MADE[index].1.parse().unwrap()
}

#[test]
fn armies_are_saved_inside_their_folder_and_replace_nothing() {
    let home = tempdir().unwrap();
    let store = Store::all_in(home.path());
    armies::save(&store, "../mine", &army(0)).unwrap();
    armies::save(&store, "Mine", &army(1)).unwrap();
    assert_eq!(armies_in(&store), [("../mine".to_owned(), army(0)), ("Mine".to_owned(), army(1))]);
    assert!(["mine.json", "Mine 2.json"].iter().all(|file| home.path().join("armies").join(file).exists()));
}

fn armies_in(store: &Store) -> Vec<(String, Army)> {
    armies::saved(store, &mut default()).into_iter().map(|saved| (saved.name, saved.army)).collect()
}

#[test]
fn an_army_keeps_its_punctuation_and_is_replaced_renamed_and_deleted() {
    let home = tempdir().unwrap();
    let store = Store::all_in(home.path());
    let saved = armies::save(&store, "Mei's no. 1!", &army(0)).unwrap();
    let saved = armies::replace(&store, &saved, "Mei's no. 1!", &army(1)).unwrap();
    assert_eq!(armies_in(&store), [("Mei's no. 1!".to_owned(), army(1))]);
    let saved = armies::replace(&store, &saved, "铁桶？", &army(1)).unwrap();
    assert_eq!(armies_in(&store), [("铁桶？".to_owned(), army(1))]);
    armies::delete(&store, &saved).unwrap();
    assert_eq!(armies_in(&store), []);
}

#[test]
fn version_1_armies_and_layout_files_open_beside_damaged_and_newer_ones() {
    let (home, sample) = (tempdir().unwrap(), include_str!("../../../../tests/data/army-1.json"));
    let (store, folder) = (Store::all_in(home.path()), home.path().join("armies"));
    let expected: Army = "DCBPG/X.E.R/TC.EM/D.X.B/RLPET/LFLPC".parse().unwrap();
    armies::save(&store, "a", &expected).unwrap();
    assert_eq!(read(&folder, "a.json"), sample);
    fs::write(folder.join("b.jql"), jql::write(&army(1))).unwrap();
    fs::write(folder.join("c.json"), &sample[..20]).unwrap();
    fs::write(folder.join("d.json"), r#"{"version": 2, "army": []}"#).unwrap();
    assert_eq!(armies_in(&store), [("a".to_owned(), expected), ("b".to_owned(), army(1))]);
    assert_eq!(read(home.path(), "unread-1-c.json"), sample[..20]);
    assert!(folder.join("d.json").exists());
}
