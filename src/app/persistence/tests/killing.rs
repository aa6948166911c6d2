//! Crash tests. The test binary starts a child copy of itself, which plays and saves as fast as it can until it is
//! killed or its disk fills.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::*;
use crate::{
    ai::SeededRng,
    app::model::{match_view::MatchView, requests::TurnRequest},
    record::Record,
    rules::testing::checkers,
};

const VICTIMS_HOME: &str = "FOLKBOARD_TEST_VICTIM";
const KILLS: usize = 60;

fn all_moves(home: &Path) -> usize {
    let (store, mut storage_errors) = (Store::all_in(home), StorageErrors::default());
    library::entries(&store, &mut storage_errors).map(|entry| entry.record.game.plies().len()).sum()
}

/// The child process's loop: continues the game in progress, changes a setting with each move, and prints a line once
/// the move has been shown.
fn be_the_victim(home: &Path, moves: usize) {
    let (mut app, mut rng) = (started_in(home), SeededRng::seed_from_u64(all_moves(home) as u64));
    let saved = library::current(&Store::all_in(home), &mut default());
    let record = saved.map_or_else(|| Record::new(checkers("players=6")), |(record, _)| record);
    app.ask(TurnRequest::Begin(Box::new(Session::resume(record, SessionPurpose::Play, 0))));
    for _ in 0..moves {
        if app.get::<MatchView>().move_options.is_none() {
            app.ask(TurnRequest::Rematch(0));
        }
        let step = app.get::<MatchView>().move_options.as_ref().unwrap().moves.choose(&mut rng).unwrap().clone();
        app.set(|settings: &mut Settings| settings.shapes ^= true);
        app.ask(TurnRequest::Play(step));
        println!("moved {}", trouble(&mut app));
    }
}

/// The command that starts the child process. `prelude` is shell code to run before it.
fn victim(test: &str, home: &Path, prelude: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{prelude} exec \"$0\" \"$@\"")]).arg(env::current_exe().unwrap());
    command.args([test, "--nocapture", "--quiet"]).env(VICTIMS_HOME, home).stdout(Stdio::piped());
    command
}

fn assert_nothing_is_set_aside(home: &Path) {
    assert_eq!(trouble(&mut started_in(home)), "");
    let names = fs::read_dir(home).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(names.filter(|name| name.starts_with("unread")).count(), 0);
}

#[test]
fn a_kill_at_any_moment_loses_at_most_the_move_being_made() {
    if let Some(home) = env::var_os(VICTIMS_HOME) {
        return be_the_victim(Path::new(&home), usize::MAX);
    }
    let (home, mut rng, mut kept) = (tempdir().unwrap(), SeededRng::seed_from_u64(5), 0);
    for _ in 0..KILLS {
        let mut victim = victim("a_kill_at_any_moment", home.path(), "").spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut reports = lines.filter(|line| line.contains("moved"));
        reports.next().unwrap();
        sleep(Duration::from_micros(rng.random_range(0..20_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let shown = kept + 1 + reports.count();
        kept = all_moves(home.path());
        assert!((shown..=shown + 1).contains(&kept), "{shown} moves were shown, and {kept} kept");
        assert_nothing_is_set_aside(home.path());
    }
}

#[test]
fn a_disk_that_fills_gives_one_warning_and_keeps_the_last_whole_save() {
    if let Some(home) = env::var_os(VICTIMS_HOME) {
        return be_the_victim(Path::new(&home), 150);
    }
    // No file may grow past a kilobyte, which the settings and soon the game need.
    let home = tempdir().unwrap();
    let output = victim("a_disk_that_fills", home.path(), "trap '' XFSZ; ulimit -f 2;").output().unwrap();
    let reports = String::from_utf8(output.stdout).unwrap();
    assert_eq!((reports.matches("moved").count(), reports.matches("Nothing can be saved").count()), (150, 1));
    assert!((1..150).contains(&all_moves(home.path())));
    assert_nothing_is_set_aside(home.path());
}
