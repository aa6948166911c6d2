use super::*;
use crate::rules::testing::{games, open_for_two};
use crate::{
    app::model::{match_view::MatchView, requests::TurnRequest, updates::SaveRequest},
    record::{self, Record},
    rules::{Match, Seat, testing::checkers},
};

fn begin(home: &Path, moves: &str) -> App {
    let mut app = started_in(home);
    app.begin(checkers(""), &[Player::Human; 2]);
    play(&mut app, moves);
    app
}

fn play(app: &mut App, moves: &str) {
    moves.split_whitespace().for_each(|text| app.ask(TurnRequest::Type(text.to_owned())));
}

fn resume(home: &Path) -> App {
    let mut app = started_in(home);
    let (record, _) = library::current(&Store::all_in(home), &mut default()).unwrap();
    app.ask(TurnRequest::Begin(Box::new(Session::resume(record, SessionPurpose::Play, 0))));
    app
}

fn moves_of(record: &Record) -> String {
    let text = Record::new(record.game.clone()).to_string();
    let moves = text.split_once("\n\n").unwrap_or_default().1.split_whitespace().filter(|word| word.contains('-'));
    moves.chain(record.game.outcome().map(|outcome| outcome.reason.id())).collect::<Vec<_>>().join(" ")
}

fn games_in(home: &Path) -> Vec<String> {
    let (store, mut storage_errors) = (Store::all_in(home), StorageErrors::default());
    let mut games: Vec<String> =
        library::entries(&store, &mut storage_errors).map(|entry| moves_of(&entry.record)).collect();
    games.sort();
    games
}

#[test]
fn a_new_game_a_rematch_and_an_undo_leave_one_entry_a_game() {
    let home = tempdir().unwrap();
    let mut app = begin(home.path(), "n1-m6 d1-e6");
    app.ask(TurnRequest::Undo);
    app.begin(checkers(""), &[Player::Human; 2]);
    play(&mut app, "n1-m6 d4-e8");
    app.ask(TurnRequest::Resign(Seat::FIRST));
    app.ask(TurnRequest::Rematch(0));
    play(&mut app, "d1-e6");
    play(&mut resume(home.path()), "n4-m8");
    assert_eq!(games_in(home.path()), ["d1-e6 n4-m8", "n1-m6", "n1-m6 d4-e8 resigned"]);
    assert!(read(home.path(), "current.folk").ends_with("1. d1-e6 n4-m8\n"));
}

#[test]
fn a_finished_game_outlasts_an_undo_and_is_counted_once() {
    let home = tempdir().unwrap();
    let mut app = begin(home.path(), "n1-m6");
    app.ask(TurnRequest::Resign(Seat::FIRST));
    app.ask(TurnRequest::Undo);
    assert_eq!(games_in(home.path()), ["n1-m6", "n1-m6 resigned"]);
    app.ask(TurnRequest::Resign(Seat::FIRST));
    assert_eq!(games_in(home.path()), ["n1-m6 resigned"]);
}

#[test]
fn two_windows_keep_both_their_games_even_when_they_began_as_one() {
    let home = tempdir().unwrap();
    let mut first = begin(home.path(), "n1-m6");
    let (mut second, mut third) = (resume(home.path()), begin(home.path(), "n4-m8"));
    for round in [["d1-e6", "d4-e8", "d2-e7"], ["n2-m7", "n3-m7", "n1-m5"]] {
        [&mut first, &mut second, &mut third].into_iter().zip(round).for_each(|(app, text)| play(app, text));
    }
    assert_eq!(games_in(home.path()), ["n1-m6 d1-e6 n2-m7", "n1-m6 d4-e8 n3-m7", "n4-m8 d2-e7 n1-m5"]);
}

#[test]
fn a_game_in_progress_that_the_library_lacks_is_taken_in_before_it_is_replaced() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("current.folk"), SAVE).unwrap();
    drop(begin(home.path(), "n4-m8"));
    assert_eq!(games_in(home.path()), ["n1-m6 d1-e6 o3-m7 c3-e7", "n4-m8"]);
}

#[test]
fn a_version_1_entry_opens_whole_and_is_played_on_under_its_name() {
    let (home, sample) = (tempdir().unwrap(), include_str!("../../../../tests/data/library-1.folk"));
    let (store, name) = (Store::all_in(home.path()), "luzhanqi-5eed00c0ffee.folk");
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(home.path().join("games").join(name), sample).unwrap();
    let mut session = Session::resume(library::open(&store, name).unwrap(), SessionPurpose::Play, 0);
    assert_eq!((session.write_record().as_str(), session.record.saved_at()), (sample, Some(1_798_200_000)));
    let mut app = started_in(home.path());
    app.ask(TurnRequest::Begin(Box::new(session)));
    app.ask(TurnRequest::Resign(Seat::FIRST));
    assert!(library::open(&store, name).unwrap().game.outcome().is_some() && games_in(home.path()).len() == 1);
}

#[test]
fn a_record_is_added_once_its_sequel_replaces_it_and_its_id_stays_in_the_folder() {
    let home = tempdir().unwrap();
    let add = |moves: &str| {
        let mut record = format!("[Game chinese-checkers][GameId \"../../x\"] {moves}").parse().unwrap();
        library::add(&Store::all_in(home.path()), &mut record).unwrap()
    };
    assert_eq!(["n1-m6", "n1-m6 d1-e6", "n1-m6"].map(add), ["chinese-checkers-x.folk"; 3]);
    assert_eq!(add("n4-m8"), "chinese-checkers-x.2.folk");
    assert_eq!(games_in(home.path()), ["n1-m6 d1-e6", "n4-m8"]);
}

#[test]
fn a_deleted_game_is_not_continued_and_does_not_come_back() {
    let home = tempdir().unwrap();
    let store = Store::all_in(home.path());
    drop(["n1-m6", "n4-m8"].map(|moves| begin(home.path(), moves)));
    let (_, name) = library::current(&store, &mut default()).unwrap();
    library::delete(&store, &name.unwrap(), &mut default()).unwrap();
    assert!(library::current(&store, &mut default()).is_none());
    assert_eq!(games_in(home.path()), ["n1-m6"]);
}

#[test]
fn damaged_games_are_set_aside_and_newer_ones_left_alone() {
    let [damaged, newer, unknown] = ["[Game \"chinese-che", "[Format \"folkboard 9\"] ]", "[Game \"go\"]"];
    for (current, kept_as) in [(damaged, "unread-1-current.folk"), (newer, "current.folk")] {
        let home = tempdir().unwrap();
        fs::create_dir(home.path().join("games")).unwrap();
        let files = [("current", current), ("games/a", damaged), ("games/b", newer), ("games/c", unknown)];
        files.iter().for_each(|(name, text)| fs::write(home.path().join(format!("{name}.folk")), text).unwrap());
        let mut app = begin(home.path(), "n1-m6");
        assert!(trouble(&mut app).contains("The game in progress"));
        play(&mut app, "d1-e6");
        assert_eq!((trouble(&mut app), games_in(home.path())), (String::new(), vec!["n1-m6 d1-e6".to_owned()]));
        let kept = [kept_as, "unread-1-a.folk", "games/b.folk", "games/c.folk"].map(|name| read(home.path(), name));
        assert_eq!(kept, [current, damaged, newer, unknown]);
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_the_game_is_saved_once_it_can_be() {
    let folder = tempdir().unwrap();
    let (blocker, home) = (folder.path().join("file"), folder.path().join("file/home"));
    fs::write(&blocker, "").unwrap();
    let mut app = begin(&home, "n1-m6");
    assert!(trouble(&mut app).starts_with("Nothing can be saved in"));
    play(&mut app, "d1-e6");
    change_a_setting(&mut app);
    assert_eq!(trouble(&mut app), "");
    fs::remove_file(blocker).unwrap();
    play(&mut app, "o3-m7");
    assert_eq!(games_in(&home), ["n1-m6 d1-e6 o3-m7"]);
}

#[test]
fn a_game_that_has_outgrown_the_limits_does_not_replace_its_last_save() {
    let home = tempdir().unwrap();
    let mut app = begin(home.path(), "n1-m6");
    let earlier = read(home.path(), "current.folk");
    app.send(SaveRequest {
        text: earlier.clone() + &" ".repeat(record::MAX_BYTES),
        earlier,
        superseded: None,
        is_mid_game: true,
    });
    app.frames(1);
    assert!(trouble(&mut app).contains("at most 1 MiB"));
    assert_eq!(games_in(home.path()), ["n1-m6"]);
}

#[test]
fn undone_moves_can_be_redone_after_a_restart_in_every_game() {
    for &rules in games() {
        let (home, mut game) = (tempdir().unwrap(), Match::dealt(rules, &default(), 0).unwrap());
        // Turning a piece over cannot be undone.
        if game.has_unknown_pieces() {
            continue;
        }
        let mut app = started_in(home.path());
        app.begin(game.restarted(), &[Player::Human; 2]);
        for _ in 0..3 {
            let legal = game.legal_moves().pop().unwrap();
            game.play(&legal).unwrap();
            [TurnRequest::LiftCurtain, TurnRequest::Play(legal)].into_iter().for_each(|request| app.ask(request));
        }
        (0..2).for_each(|_| app.ask(TurnRequest::Undo));
        let mut app = resume(home.path());
        assert!(app.get::<MatchView>().plies.len() < 3, "{}", rules.info().id);
        (0..2).for_each(|_| app.ask(TurnRequest::Redo));
        assert_eq!((app.get::<MatchView>().plies.as_slice(), games_in(home.path()).len()), (game.plies(), 1));
    }
}

#[test]
fn an_imported_game_stays_whole_when_it_is_undone_and_played_another_way() {
    let cases = [
        ("n1-m6 d1-e6", "", vec!["n1-m6"]),
        ("n1-m6 d1-e6", "d4-e8 n4-m8", vec!["n1-m6 d1-e6", "n1-m6 d4-e8 n4-m8"]),
        ("n1-m6 d1-e6 {a note}", "", vec!["n1-m6", "n1-m6 d1-e6"]),
    ];
    for (imported, played, expected) in cases {
        let home = tempdir().unwrap();
        let record = format!("[Game chinese-checkers] {imported}").parse().unwrap();
        let mut session = Session::resume(record, SessionPurpose::Play, 0).imported();
        library::add(&Store::all_in(home.path()), &mut session.record).unwrap();
        let mut app = started_in(home.path());
        app.ask(TurnRequest::Begin(Box::new(session)));
        app.ask(TurnRequest::Undo);
        play(&mut resume(home.path()), played);
        assert_eq!(games_in(home.path()), expected);
    }
}

#[test]
fn the_score_of_a_rematch_survives_a_restart_in_every_game() {
    for &rules in games() {
        let home = tempdir().unwrap();
        let mut app = started_in(home.path());
        app.begin(Match::dealt(rules, &open_for_two(rules), 0).unwrap(), &[Player::Human; 2]);
        app.ask(TurnRequest::Resign(Seat::FIRST));
        app.ask(TurnRequest::Rematch(1));
        // The win goes with its player, who may have changed seats.
        let score = app.get::<MatchView>().score.clone();
        let mut app = resume(home.path());
        let match_view = app.get::<MatchView>();
        assert_eq!((match_view.is_under_way(), &match_view.score), (true, &score));
        assert!(score == [0, 1] || score == [1, 0] || score == [0]);
    }
}

#[test]
fn saves_that_pile_up_land_in_order_and_quitting_waits_for_them() {
    let home = tempdir().unwrap();
    let mut app = begin(home.path(), "");
    // `Update` alone does not wait for the disk, as a whole frame of a test does.
    for text in "n1-m6 d1-e6 n4-m8 d4-e8".split(' ') {
        app.send(TurnRequest::Type(text.to_owned()));
        app.world_mut().run_schedule(Update);
    }
    drop(app);
    assert_eq!(games_in(home.path()), ["n1-m6 d1-e6 n4-m8 d4-e8"]);
}
