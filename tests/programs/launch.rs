use std::process::Command;

use crate::{assert_refused, words};

#[test]
fn bad_flags_exit_2_before_a_window_opens() {
    let cases = [
        ("--game go", "the games are"),
        ("--game chinese-checkers --option hops=far", "short, long"),
        ("--game chinese-checkers --moves n1-n2", "occupied"),
        ("--game chinese-checkers --player human", "once for each seat"),
        ("--game chinese-checkers --player level9 --player human", "level5"),
        ("--option players=3", "--game"),
        ("--view 4d", "3d, 2d"),
        ("--lang fr", "en, zh"),
        ("--size 0x0", "like 1280x720"),
        ("--screenshot no-such-folder/board.png", "is not a folder"),
        ("no-such-record.folk", "no-such-record.folk"),
    ];
    for (line, cause) in cases {
        assert_refused(&Command::new(env!("CARGO_BIN_EXE_folkboard")).args(words(line)).output().unwrap(), cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_terminal_game() {
    let home = tempfile::tempdir().unwrap();
    // A display that is named but is not there fails later than none at all.
    for (name, value) in [("DISPLAY", "".into()), ("WAYLAND_DISPLAY", home.path().join("none"))] {
        let mut game = Command::new(env!("CARGO_BIN_EXE_folkboard"));
        game.env_clear().env(name, value).env("FOLKBOARD_HOME", home.path());
        crate::assert_points_to_the_terminal(&game.output().unwrap(), "no display");
    }
}
