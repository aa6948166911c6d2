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
