//! The profiles' file, and the first profile's start from an earlier release's files.

use super::*;
use crate::app::profiles::{Profile, Profiles};

const SAMPLE: &str = include_str!("../../../../tests/data/profiles-1.json");

fn names(app: &mut App) -> Vec<String> {
    app.get::<Profiles>().all().map(|(_, profile)| profile.name.clone()).collect()
}

fn with_profiles(text: &str) -> (tempfile::TempDir, App) {
    let home = tempdir().unwrap();
    fs::write(home.path().join("profiles.json"), text).unwrap();
    let app = started_in(home.path());
    (home, app)
}

#[test]
fn version_1_progress_becomes_the_first_profiles_once_and_its_file_is_left_as_it_was() {
    let (home, text) = (tempdir().unwrap(), include_str!("../../../../tests/data/progress-1.json"));
    fs::write(home.path().join("progress.json"), text).unwrap();
    let mut app = started_in(home.path());
    assert_holds(&serde_json::to_value(&app.profile().progress).unwrap(), &serde_json::from_str(text).unwrap());
    app.set_profile(|profile| profile.progress.puzzles_solved += 1);
    app.frames(1);
    assert_eq!(started_in(home.path()).profile().progress.puzzles_solved, 13);
    assert_eq!(read(home.path(), "progress.json"), text);
}

#[test]
fn version_1_puzzle_ratings_stars_and_mistakes_open_whole() {
    let text = include_str!("../../../../tests/data/profiles-1-with-learning.json");
    let (_home, mut app) = with_profiles(text);
    let stored: serde_json::Value = serde_json::from_str(text).unwrap();
    assert_holds(&serde_json::to_value(&app.profile().progress).unwrap(), &stored["profiles"]["0"]["progress"]);
    assert!(app.profile().progress.mistakes.due(None, 20_800).next().unwrap().open().is_some());
}

#[test]
fn version_1_profiles_open_whole() {
    let (_home, mut app) = with_profiles(SAMPLE);
    assert_eq!(trouble(&mut app), "");
    assert_eq!(app.profile().name, "爸爸");
    assert_holds(&super::super::persistent::as_json(app.get::<Profiles>()), &serde_json::from_str(SAMPLE).unwrap());
}

#[test]
fn a_damaged_profile_is_reported_costs_no_other_and_stays_in_the_file() {
    let (home, mut app) = with_profiles(&SAMPLE.replace(r#""portrait": 2"#, r#""portrait": "cat""#));
    assert_eq!(trouble(&mut app), "A profile could not be read. It is left as it is.");
    assert_eq!(names(&mut app), ["爸爸"]);
    app.set_profile(|profile| profile.wins_in_a_row = 9);
    app.frames(1);
    assert!(read(home.path(), "profiles.json").contains(r#""portrait": "cat""#));
}

#[test]
fn two_windows_keep_each_others_profiles_and_a_deleted_one_stays_deleted() {
    let (home, mut first) = with_profiles(SAMPLE);
    let mut second = started_in(home.path());
    second.set(|profiles: &mut Profiles| {
        drop(profiles.add(Profile { name: "Bo".to_owned(), ..default() }, 2_000_000_000))
    });
    second.frames(1);
    first.set(Profiles::remove_active);
    first.frames(1);
    assert_eq!(names(&mut started_in(home.path())), ["Mei", "Bo"]);
}
