use bevy::input::touch::TouchPhase::{Ended, Moved, Started};

use super::*;
use crate::app::settings::Settings;

/// Builds an app with a phone-sized window, in which the holes are about twenty pixels apart.
fn on_a_phone() -> App {
    let mut app = two_routes();
    app.resize(Vec2::new(360.0, 740.0));
    app.frames(2);
    app
}

fn tap_near(app: &mut App, name: &str, miss: Vec2) {
    let pixel = app.pixel_of(hole(name));
    app.tap(pixel + miss);
}

#[test]
fn a_tap_snaps_to_the_piece_or_target_that_makes_sense() {
    let mut app = on_a_phone();
    // The taps land nearer to the empty i2, and then to the empty i6.
    tap_near(&mut app, "i3", Vec2::new(-16.0, 0.0));
    tap_near(&mut app, "i5", Vec2::new(16.0, 0.0));
    assert_eq!(requests(&mut app), ["i3-i5"]);
    tap_near(&mut app, "i3", Vec2::ZERO);
    app.tap(Vec2::splat(20.0));
    assert!(requests(&mut app).is_empty());
    assert_eq!(app.get::<MoveDraft>().held, None);
}

#[test]
fn a_setting_asks_for_a_second_tap() {
    let mut app = on_a_phone();
    app.set(|settings: &mut Settings| settings.confirm_taps = true);
    ["i3", "g5", "i5"].into_iter().for_each(|name| tap_near(&mut app, name, Vec2::ZERO));
    assert!(requests(&mut app).is_empty());
    assert!(app.get::<MoveDraft>().is_unconfirmed);
    tap_near(&mut app, "i5", Vec2::ZERO);
    assert_eq!(requests(&mut app), ["i3-i5"]);
}

#[test]
fn a_finger_drags_a_piece_through_its_route() {
    let mut app = on_a_phone();
    for (phase, name) in [(Started, "i3"), (Moved, "g5"), (Moved, "i5"), (Ended, "i5")] {
        let pixel = app.pixel_of(hole(name));
        app.touch(4, phase, pixel);
    }
    assert_eq!(requests(&mut app), ["i3-g5-i5"]);
}

#[test]
fn a_pinch_zooms_and_plays_nothing_though_it_begins_on_a_target() {
    let mut app = on_a_phone();
    app.listen::<CameraCommand>();
    tap_near(&mut app, "i3", Vec2::ZERO);
    let target = app.pixel_of(hole("i5"));
    let [near, far] = [50.0, 100.0].map(|distance| target + Vec2::X * distance);
    for (id, phase, at) in
        [(1, Started, target), (2, Started, near), (2, Moved, far), (2, Ended, far), (1, Ended, target)]
    {
        app.touch(id, phase, at);
    }
    assert!(requests(&mut app).is_empty());
    assert!(
        matches!(app.heard::<CameraCommand>()[..], [CameraCommand::Zoom(zoom), CameraCommand::Pan(_)] if (zoom - 2.0).abs() < 0.01)
    );
}

/// Five in a Row in a window of this size, and a function that gives a point's pixel.
fn placing_stones(window: Vec2) -> (App, impl Fn(&mut App, &str) -> Vec2) {
    let start = game("gomoku", "", None);
    let (mut app, layout) = (seated_at(&start), start.layout());
    app.resize(window);
    app.frames(2);
    (app, move |app: &mut App, name: &str| app.pixel_of(layout.find(name).unwrap()))
}

#[test]
fn on_a_crowded_board_a_tap_aims_and_a_second_one_near_it_places() {
    let (mut app, pixel_of) = placing_stones(Vec2::new(360.0, 740.0));
    let [h8, i8] = ["h8", "i8"].map(|name| pixel_of(&mut app, name));
    for at in [h8, i8] {
        app.tap(at);
        assert!(requests(&mut app).is_empty() && app.get::<MoveDraft>().is_unconfirmed);
    }
    // This is a little nearer to h8.
    app.tap(i8.lerp(h8, 0.55));
    assert_eq!(requests(&mut app), ["@i8"]);
}

#[test]
fn a_drag_from_anywhere_on_the_board_slides_the_aim_and_never_places() {
    let (mut app, pixel_of) = placing_stones(Vec2::new(360.0, 740.0));
    let [h8, j8, c3] = ["h8", "j8", "c3"].map(|name| pixel_of(&mut app, name));
    app.tap(h8);
    app.frames(2);
    for end in [c3, c3 + j8 - h8] {
        for (phase, at) in [(Started, c3), (Moved, c3 + Vec2::Y * 30.0), (Moved, end), (Ended, end)] {
            app.touch(1, phase, at);
        }
        assert!(requests(&mut app).is_empty());
    }
    app.tap(j8);
    assert_eq!(requests(&mut app), ["@j8"]);
}

#[test]
fn where_a_finger_fits_between_the_points_one_tap_places() {
    let (mut app, pixel_of) = placing_stones(Vec2::new(1800.0, 1300.0));
    let h8 = pixel_of(&mut app, "h8");
    app.tap(h8);
    assert_eq!(requests(&mut app), ["@h8"]);
}
