//! Making and restoring a backup.

use serde_json::Value;

use super::*;
use crate::app::{
    persistence::backup::BackUp,
    platform::messages::{FileReceived, PlatformRequest},
    profiles::Profiles,
};

const SAMPLE: &str = include_str!("../../../../tests/data/backup-1.json");

fn restore(app: &mut App, bytes: &[u8]) -> String {
    app.send(FileReceived(bytes.to_vec()));
    app.frames(2);
    match std::mem::take(&mut *app.world_mut().resource_mut::<Notice>()) {
        Notice::Success(words) | Notice::Error(words) => words.to_string(),
        _ => String::new(),
    }
}

fn back_up(app: &mut App) -> Vec<u8> {
    app.listen::<PlatformRequest>();
    app.send(BackUp);
    app.frames(1);
    let Some(PlatformRequest::Save { bytes, .. }) = app.heard().pop() else { panic!("no file was offered") };
    bytes
}

fn parsed(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap()
}

#[test]
fn a_version_1_backup_is_restored_whole_and_restoring_it_twice_adds_nothing() {
    let home = tempdir().unwrap();
    let mut app = started_in(home.path());
    for _ in 0..2 {
        assert_eq!(restore(&mut app, SAMPLE.as_bytes()), "The backup is restored. Profiles: 1. Games: 1.");
    }
    assert_eq!(Store::all_in(home.path()).names(crate::app::platform::storage_key::Collection::Rooms).len(), 1);
    let (made, mut sample) = (parsed(&back_up(&mut started_in(home.path()))), parsed(SAMPLE.as_bytes()));
    // A room is forgotten some months after it was last entered.
    sample.as_object_mut().unwrap().remove("rooms");
    assert_holds(&made, &sample);
    assert_eq!(made["profiles"]["profiles"].as_object().unwrap().len(), 1);
}

#[test]
fn a_backup_that_is_saved_with_a_byte_order_mark_or_other_line_ends_reads_the_same() {
    let utf_16: Vec<u8> = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).into_bytes(), utf_16] {
        let home = tempdir().unwrap();
        assert!(restore(&mut started_in(home.path()), &bytes).starts_with("The backup is restored."));
    }
}

#[test]
fn a_profile_that_has_moved_on_since_the_backup_is_kept_beside_it() {
    let home = tempdir().unwrap();
    let mut app = started_in(home.path());
    restore(&mut app, SAMPLE.as_bytes());
    let bytes = back_up(&mut app);
    app.set_profile(|profile| profile.progress.puzzles_solved = 5);
    restore(&mut app, &bytes);
    restore(&mut app, &bytes);
    let profiles =
        app.get::<Profiles>().all().map(|(_, profile)| (profile.name.as_str(), profile.progress.puzzles_solved));
    assert_eq!(profiles.collect::<Vec<_>>(), [("Mei", 5), ("Mei 2", 0)]);
}

#[test]
fn a_faulty_backup_is_refused_with_its_cause_and_changes_nothing() {
    let faults = [
        (SAMPLE[..200].to_owned(), "it is cut short"),
        (SAMPLE.replacen(r#""version": 1"#, r#""version": 2"#, 1), "it needs a newer release"),
        (SAMPLE.replace(r#""portrait": 2"#, r#""portrait": 200"#), "one of its profiles is damaged"),
        (SAMPLE.replace("LFLPC", "LLFPC"), "headquarters"),
    ];
    for (text, cause) in faults {
        let home = tempdir().unwrap();
        let mut app = started_in(home.path());
        let told = restore(&mut app, text.as_bytes());
        assert!(told.starts_with("The backup cannot be restored") && told.contains(cause), "{told}");
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    }
}
