//! Input, turn order and animation together.

use bevy::{
    input::{ButtonState, gamepad::GamepadRumbleRequest, keyboard::Key},
    prelude::*,
};

use super::{
    animation,
    board::camera::CameraRig,
    common::time::{FrameTime, Pause},
    input::{self, rumble},
    look::styles::PieceStyle,
    model::{
        animation::AnimationStatus, camera_view::CameraView, input::CameraCommand, match_view::MatchView,
        requests::TurnRequest,
    },
    settings::Settings,
    testing::{Driver, headless},
    turn,
};
use crate::{
    ai::{self, Level, Limits, Player, Strategy},
    rules::{Match, Reason, Seat, Viewer, catalogue::GAMES, testing::*},
};

fn whole_game() -> App {
    headless((input::plugin, turn::plugin, animation::plugin))
}

fn wait_for_rest(app: &mut App, plies: usize) {
    app.until(|world| world.resource::<MatchView>().plies.len() == plies && !world.resource::<AnimationStatus>().busy);
}

#[test]
fn a_whole_game_by_pointer_keeps_the_entities_equal_to_the_position() {
    let mut app = whole_game();
    let mut mirror = checkers("");
    app.begin(checkers(""), &[Player::Human, Player::level(1)]);
    wait_for_rest(&mut app, 0);
    while mirror.outcome().is_none() {
        let played = mirror.plies().len();
        if played.is_multiple_of(2) {
            let decision =
                ai::decide(&mirror.information_set(), Strategy::Level(Level::nearest(3)), &Limits::default(), 4)
                    .unwrap();
            let path = mirror.state().check(&decision.chosen).unwrap().path();
            // Every way of looking at the board, and both ways of moving.
            app.send(if played % 20 == 10 {
                CameraCommand::SwitchView
            } else {
                CameraCommand::Orbit(Vec2::new(0.4, -0.02))
            });
            app.set(|settings: &mut Settings| {
                settings.of_mut(GAMES[0]).pieces = if played % 8 < 4 { PieceStyle::Marbles } else { PieceStyle::Pegs }
            });
            app.frames(1);
            if played.is_multiple_of(4) {
                app.click(path[0]);
                app.click(*path.last().unwrap());
            } else {
                app.drag(&path);
            }
            wait_for_rest(&mut app, played + 1);
            assert_eq!(app.get::<MatchView>().plies[played].played, decision.chosen);
        } else {
            wait_for_rest(&mut app, played + 1);
        }
        mirror.play(&app.get::<MatchView>().plies[played].played).unwrap();
        app.assert_entities_equal(&mirror.view(Viewer::Omniscient));
    }
    let outcome = app.get::<MatchView>().view.outcome.clone().unwrap();
    assert_eq!((outcome.reason, outcome.winners[0].number()), (Reason::Finished, 1));
}

#[test]
fn every_game_can_be_clicked_to_its_end_and_undone_with_the_entities_equal_to_the_position() {
    let luzhanqi = ["mode=hidden", "mode=flip"].map(|mode| game("luzhanqi", mode, None));
    let mut app = whole_game();
    app.set(|frame_time: &mut FrameTime| frame_time.delta = 0.25);
    for start in games().iter().map(|&rules| Match::dealt(rules, &open_for_two(rules), 3).unwrap()).chain(luzhanqi) {
        let mut mirror = start.restarted();
        app.begin(start, &[Player::Human; 2][..mirror.seats()]);
        let check = |app: &mut App, mirror: &Match| {
            wait_for_rest(app, mirror.plies().len());
            if app.get::<MatchView>().is_curtained {
                app.assert_entities_equal(&mirror.view(Viewer::Spectator));
                app.ask(TurnRequest::LiftCurtain);
                wait_for_rest(app, mirror.plies().len());
            }
            app.assert_entities_equal(&mirror.view(Viewer::Seat(mirror.to_move())));
            // The camera comes to rest.
            app.frames(8);
        };
        check(&mut app, &mirror);
        while play_computer(&mut mirror, Strategy::Level(Level::nearest(1)), 5) {
            let mut path = mirror.plies().last().unwrap().played.path();
            // A block is sent on its way by a click on an empty cell that it will cover.
            if let (match_view, &[from, to]) = (app.get::<MatchView>(), path.as_slice())
                && match_view.is_tray()
            {
                path[1] =
                    mirror.layout().points().find(|&it| match_view.target_covering(from, it) == Some(to)).unwrap();
            }
            path.into_iter().for_each(|point| app.click(point));
            check(&mut app, &mirror);
        }
        assert_eq!(app.get::<MatchView>().view.outcome, mirror.outcome());
        for _ in 0..if mirror.has_unknown_pieces() { 0 } else { 9 } {
            mirror.undo_to_turn_of(|_| true);
            app.ask(TurnRequest::Undo);
            check(&mut app, &mirror);
        }
    }
}

#[test]
fn a_pegs_chain_is_played_and_undone_in_one_go() {
    let mut app = whole_game();
    let start = game("peg-solitaire", "pattern=cross", None);
    let [from, to] = ["43", "47"].map(|name| start.layout().find(name).unwrap());
    app.begin(set_up("peg-solitaire", "", "43=o 44=o 46=o 14=o", 1), &[Player::Human]);
    wait_for_rest(&mut app, 0);
    app.frames(60);
    [from, to].into_iter().for_each(|point| app.click(point));
    wait_for_rest(&mut app, 2);
    let match_view = app.get::<MatchView>();
    assert_eq!((match_view.moves_by(Seat::FIRST), match_view.view.standings[0].count), (1, 2));
    app.ask(TurnRequest::Undo);
    assert!(app.get::<MatchView>().plies.is_empty());
    app.ask(TurnRequest::Redo);
    assert_eq!(app.get::<MatchView>().plies.len(), 2);
}

#[test]
fn a_move_clicked_ahead_of_ones_turn_is_played_when_it_comes() {
    let mut app = whole_game();
    app.begin(checkers("players=3"), &[Player::Human, Player::level(1), Player::level(1)]);
    ["n1", "m6", "n4", "m8"].into_iter().for_each(|name| app.click(hole(name)));
    wait_for_rest(&mut app, 6);
    assert_eq!(app.get::<MatchView>().plies[3].played.path(), ["n4", "m8"].map(hole));
}

#[test]
fn undo_in_mid_flight_leaves_the_entities_right_and_the_game_asleep() {
    let mut app = whole_game();
    app.begin(checkers(""), &[Player::Human, Player::level(2)]);
    app.type_text("/o1-m7\n");
    app.until(|world| world.resource::<MatchView>().plies.len() == 2);
    app.frames(3);
    app.ask(TurnRequest::Undo);
    wait_for_rest(&mut app, 0);
    app.assert_entities_equal(&checkers("").view(Viewer::Omniscient));
    app.frames(60);
    app.set(|frame_time: &mut FrameTime| frame_time.moving = false);
    app.frames(10);
    assert!(!app.get::<FrameTime>().moving);
}

#[test]
fn the_pad_in_use_rumbles_once_on_a_capture_and_on_a_refusal_unless_that_is_turned_off() {
    let captures = [
        (set_up("peg-solitaire", "", "43=o 44=o 14=o 15=o", 1), "43-45"),
        (game("luzhanqi", "mode=open", None), "a6-a7"),
    ];
    for ((start, capture), is_on) in captures.iter().flat_map(|case| [(case, true), (case, false)]) {
        let mut app = whole_game();
        app.add_plugins(rumble::plugin).listen::<GamepadRumbleRequest>();
        app.set(|settings: &mut Settings| settings.rumble = is_on);
        app.begin(start.restarted(), &[Player::Human; 2][..start.seats()]);
        let [pad, _idle] = [(); 2].map(|()| app.plug_in());
        app.press(pad, &[GamepadButton::DPadUp]);
        for typed in ["nonsense", capture] {
            app.ask(TurnRequest::Type(typed.to_owned()));
            app.frames(300);
            let shaken: Vec<Entity> =
                app.heard::<GamepadRumbleRequest>().iter().map(|request| request.gamepad()).collect();
            assert_eq!(shaken, Vec::from_iter(is_on.then_some(pad)), "{typed}");
        }
    }
}

#[test]
fn the_camera_stays_where_it_was_turned_through_a_move_and_through_minimising() {
    for (&rules, seat) in games().iter().flat_map(|rules| [(rules, 0), (rules, 1)]) {
        let (mut app, start) = (whole_game(), Match::dealt(rules, &open_for_two(rules), 3).unwrap());
        let players = [0, 1].map(|other| if other == seat { Player::Human } else { Player::level(1) });
        if seat >= start.seats() {
            continue;
        }
        app.begin(start, &players);
        app.send(CameraCommand::Orbit(Vec2::X));
        app.until(|world| world.resource::<MatchView>().move_options.is_some());
        let legal = app.get::<MatchView>().move_options.as_ref().unwrap().moves[0].clone();
        app.ask(TurnRequest::Play(legal));
        app.set(|pause: &mut Pause| pause.is_screenshot = true);
        app.frames(100);
        assert!(app.get::<CameraRig>().is_moved(), "{}", rules.info().id);
        let camera_view = app.get::<CameraView>().clone();
        app.resize(Vec2::ZERO);
        app.frames(3);
        assert!(*app.get::<CameraView>() == camera_view);
    }
}

#[test]
fn a_resting_pad_lets_the_game_sleep() {
    let mut app = whole_game();
    app.begin(checkers(""), &[Player::Human; 2]);
    let pad = app.plug_in();
    app.frames(300);
    app.set(|frame_time: &mut FrameTime| frame_time.moving = false);
    for jitter in [0.02, -0.04, 0.08] {
        app.tilt(pad, GamepadAxis::RightStickX, jitter);
        app.pad_button(pad, GamepadButton::LeftTrigger2, jitter.abs());
        app.frames(1);
    }
    assert!(!app.get::<FrameTime>().moving);
}

#[test]
fn shortcuts_work_with_shift_and_on_a_russian_layout() {
    let mut app = whole_game();
    app.begin(checkers(""), &[Player::Human; 2]);
    let mut plies_after = |keys: &[(Key, KeyCode)]| {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            keys.iter().for_each(|(key, code)| app.key_at(key.clone(), *code, state));
        }
        app.frames(9);
        app.get::<MatchView>().plies.len()
    };
    let typed = |text: &str, code| (Key::Character(text.into()), code);
    let [command, shift] = [(Key::Super, KeyCode::SuperLeft), (Key::Shift, KeyCode::ShiftLeft)];
    let codes = [KeyCode::Slash, KeyCode::KeyN, KeyCode::Digit1, KeyCode::Minus, KeyCode::KeyM, KeyCode::Digit6];
    let mut keys: Vec<_> =
        ["/", "т", "1", "-", "ь", "6"].into_iter().zip(codes).map(|(text, code)| typed(text, code)).collect();
    keys.push((Key::Enter, KeyCode::Enter));
    assert_eq!(plies_after(&keys), 1);
    assert_eq!(plies_after(&[command.clone(), typed("я", KeyCode::KeyZ)]), 0);
    assert_eq!(plies_after(&[command, shift, typed("z", KeyCode::KeyZ)]), 1);
    assert_eq!(plies_after(&[typed("г", KeyCode::KeyU)]), 0);
}

#[test]
fn turning_the_window_upright_moves_the_trays_and_keeps_the_game() {
    let mut app = whole_game();
    for &rules in games() {
        let mut mirror = Match::dealt(rules, &open_for_two(rules), 3).unwrap();
        for _ in 0..40 {
            play_computer(&mut mirror, Strategy::Greedy, 5);
        }
        let view = mirror.view(Viewer::Seat(Seat::FIRST));
        app.set(|pause: &mut Pause| pause.is_screenshot = true);
        app.begin(mirror, &[Player::Human, Player::level(1)]);
        for size in [Vec2::new(360.0, 740.0), Vec2::new(740.0, 360.0)] {
            app.resize(size);
            app.frames(200);
            app.assert_entities_equal(&view);
            let geometry = app.get::<MatchView>().geometry;
            assert_eq!(geometry.is_portrait, super::common::window::is_portrait(size) && !geometry.dishes().is_empty());
        }
    }
}
