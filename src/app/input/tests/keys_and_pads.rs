use std::collections::BTreeSet;

use GamepadButton::{DPadRight, East, LeftTrigger, LeftTrigger2, RightTrigger, South};

use super::*;
use crate::rules::testing::games;
use crate::{
    app::{
        common::notice::Notice,
        input::cursor::BoardCursor,
        look::geometry::above,
        model::{
            camera_view::CameraView,
            devices::{Device, Devices},
        },
        settings::{Settings, bindings::InputAction},
    },
    rules::Point,
};

const ARROWS: [(Key, Vec2); 4] =
    [(Key::ArrowUp, Vec2::NEG_Y), (Key::ArrowDown, Vec2::Y), (Key::ArrowLeft, Vec2::NEG_X), (Key::ArrowRight, Vec2::X)];

fn cursor(app: &mut App) -> Point {
    app.frames(1);
    app.get::<MoveDraft>().cursor.unwrap()
}

fn put_cursor(app: &mut App, point: Point) {
    app.set(|cursor: &mut BoardCursor| cursor.move_to(Some(point)));
}

fn every_board() -> Vec<Match> {
    let mut boards: Vec<Match> = Vec::new();
    for &rules in games() {
        for game in option_mixes(rules).iter().map(|options| Match::dealt(rules, options, 0).unwrap()) {
            if boards.iter().all(|known| geometry_of(known) != geometry_of(&game)) {
                boards.push(game);
            }
        }
    }
    boards
}

#[test]
fn directions_follow_the_screen_and_lead_from_every_point_to_every_other_at_any_angle() {
    let boards = every_board();
    assert!(boards.len() > games().len());
    for game in boards {
        let mut app = seated_at(&game);
        app.set(|settings: &mut Settings| settings.reduced_motion = true);
        let (geometry, points) = (geometry_of(&game), game.layout().points().collect::<Vec<_>>());
        // The turns add up to 0, 15, 30, 45, 60, 90, 137, 180 and 271 degrees, seen from low, from high and in 2D.
        for (turn, tilt) in
            [(0, 0.0), (15, -1.0), (15, 0.0), (15, 0.3), (15, 1.0), (30, -1.0), (47, 0.3), (43, 0.0), (91, 0.0)]
        {
            app.send(CameraCommand::Orbit(Vec2::new((turn as f32).to_radians(), tilt)));
            if turn == 43 {
                app.send(CameraCommand::SwitchView);
            }
            app.frames(2);
            let camera_view = app.get::<CameraView>().clone();
            let mut steps: BTreeSet<(Point, Point)> = BTreeSet::new();
            for (&from, (key, toward)) in points.iter().flat_map(|from| ARROWS.map(|arrow| (from, arrow))) {
                put_cursor(&mut app, from);
                app.key(key, ButtonState::Pressed);
                let to = cursor(&mut app);
                let [start, end] = [from, to].map(|point| camera_view.pixel_of(above(geometry.spot(point), 0.0)));
                assert!(
                    to == from || (end - start).dot(toward) > 0.0,
                    "{} went against {toward}",
                    geometry.layout.name(from)
                );
                steps.insert((from, to));
            }
            for links in [steps.clone(), steps.iter().map(|&(from, to)| (to, from)).collect()] {
                let onward = |&at: &Point| links.iter().filter(move |link| link.0 == at).map(|link| link.1);
                let reached = pathfinding::prelude::bfs_reach(points[0], onward).count();
                assert_eq!(reached, points.len(), "{} {} after {turn}", game.game().info().id, game.options());
            }
        }
    }
}

#[test]
fn a_run_of_steps_up_a_star_keeps_to_its_column() {
    let mut app = seated_at(&checkers(""));
    put_cursor(&mut app, hole("q1"));
    (0..16).for_each(|_| app.key(Key::ArrowUp, ButtonState::Pressed));
    assert_eq!(cursor(&mut app), hole("a1"));
}

#[test]
fn bumper_south_bumper_south_plays_a_move_on_every_fresh_board() {
    for (game, bumper) in every_board().iter().zip([RightTrigger, LeftTrigger].into_iter().cycle()) {
        let mut app = seated_at(game);
        let pad = app.plug_in();
        app.press(pad, &[bumper, South, bumper, South]);
        let asked = requests(&mut app);
        assert!(game.restarted().play_text(&asked[0]).is_ok(), "{asked:?}");
    }
}

#[test]
fn with_a_piece_picked_the_cursor_keeps_to_its_targets_and_east_puts_it_down() {
    let mut app = two_routes();
    let pad = app.plug_in();
    app.press(pad, &[South, DPadRight]);
    app.frames(1);
    assert_eq!(cursor(&mut app), hole("i5"));
    app.press(pad, &[East]);
    assert!(requests(&mut app).is_empty());
    assert_eq!(app.get::<MoveDraft>().held, None);
}

#[test]
fn south_twice_plays_nothing() {
    let mut app = two_routes();
    let pad = app.plug_in();
    app.press(pad, &[South, South]);
    assert!(requests(&mut app).is_empty());
}

#[test]
fn the_left_trigger_spells_a_route() {
    let mut app = two_routes();
    let pad = app.plug_in();
    for (name, trigger) in [("i3", 0.0), ("g5", 1.0), ("i5", 0.0)] {
        put_cursor(&mut app, hole(name));
        app.pad_button(pad, LeftTrigger2, trigger);
        app.press(pad, &[South]);
        app.frames(1);
    }
    assert_eq!(requests(&mut app), ["i3-g5-i5"]);
}

#[test]
fn a_stick_has_a_dead_zone_and_repeats_when_held() {
    let mut app = two_routes();
    let pad = app.plug_in();
    app.listen::<CameraCommand>();
    put_cursor(&mut app, hole("e1"));
    [GamepadAxis::LeftStickX, GamepadAxis::RightStickX].into_iter().for_each(|axis| app.tilt(pad, axis, 0.2));
    app.frames(60);
    assert_eq!((cursor(&mut app), app.heard::<CameraCommand>().len()), (hole("e1"), 0));
    app.tilt(pad, GamepadAxis::LeftStickX, 1.0);
    app.frames(15);
    assert_eq!(cursor(&mut app), hole("e2"));
    app.frames(25);
    app.tilt(pad, GamepadAxis::LeftStickX, 0.1);
    app.frames(60);
    assert_eq!(cursor(&mut app), hole("e5"));
}

#[test]
fn a_claimed_seat_is_its_pads_alone_until_that_is_unplugged() {
    let mut app = two_routes();
    let [other, owner] = [(); 2].map(|()| app.plug_in());
    app.frames(1);
    app.set(|devices: &mut Devices| devices.change_claim(Seat::FIRST));
    let moves_made = |app: &mut App, pad: Entity| {
        put_cursor(app, hole("i3"));
        app.press(pad, &[South, RightTrigger, South]);
        requests(app).len()
    };
    assert_eq!([moves_made(&mut app, other), moves_made(&mut app, owner)], [0, 1]);
    app.drag(&["i3", "i5"].map(hole));
    assert!(requests(&mut app).is_empty());
    assert!(matches!(app.get::<Notice>(), Notice::Error(words) if words.to_string() == "Red plays with pad 2."));
    app.unplug(owner);
    assert_eq!(moves_made(&mut app, other), 1);
    assert_eq!(app.get::<Devices>().last, Device::Pad(other));
}

#[test]
fn a_pad_with_a_seat_of_its_own_does_not_play_another() {
    let mut app = two_routes();
    let pad = app.plug_in();
    app.frames(1);
    app.set(|devices: &mut Devices| devices.change_claim(Seat::FIRST.rival()));
    app.press(pad, &[South, RightTrigger, South]);
    assert!(requests(&mut app).is_empty());
}

#[test]
fn a_rebound_key_acts_and_the_old_one_does_not() {
    let mut app = two_routes();
    app.set(|settings: &mut Settings| settings.keys.bind(InputAction::Undo, "X").unwrap());
    app.type_text("uxu");
    assert_eq!(requests(&mut app), ["undo"]);
}
