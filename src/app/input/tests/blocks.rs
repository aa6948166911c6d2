use bevy::input::touch::TouchPhase::{Ended, Moved, Started};

use super::*;
use crate::{
    app::{look::geometry::above, model::camera_view::CameraView},
    rules::Point,
};

/// An upright general on a1 has two empty cells above him.
const COLUMN: &str = "sKKb/.KKb/.dde/acse/acs. 1";

fn at_the_tray(position: Option<&str>) -> App {
    let start = game("huarong-dao", "", position);
    let mut app = seated_at(&start);
    app.set(|match_view: &mut MatchView| match_view.game = start.game());
    app.frames(2);
    app
}

fn cell(app: &mut App, name: &str) -> Point {
    app.get::<MatchView>().geometry.layout.find(name).unwrap()
}

fn spot(app: &mut App, name: &str) -> Vec2 {
    let point = cell(app, name);
    app.get::<MatchView>().geometry.spot(point)
}

/// The pixel at the height of the blocks' tops, this far from the middle of a cell.
fn pixel(app: &mut App, name: &str, offset: Vec2) -> Vec2 {
    let place = above(spot(app, name) + offset, 0.3);
    app.get::<CameraView>().pixel_of(place)
}

fn move_to(app: &mut App, name: &str, offset: Vec2) {
    let pixel = pixel(app, name, offset);
    app.move_mouse(pixel);
    app.frames(1);
}

fn drag(app: &mut App, way: &[(&str, Vec2)]) -> Vec<String> {
    move_to(app, way[0].0, way[0].1);
    app.button(MouseButton::Left, ButtonState::Pressed);
    way[1..].iter().for_each(|&(name, offset)| move_to(app, name, offset));
    app.button(MouseButton::Left, ButtonState::Released);
    requests(app)
}

fn drag_through(app: &mut App, names: &str) -> Vec<String> {
    drag(app, &names.split(' ').map(|name| (name, Vec2::ZERO)).collect::<Vec<_>>())
}

fn column() -> App {
    at_the_tray(Some(COLUMN))
}

#[test]
fn a_dragged_block_goes_round_a_corner_and_stops_at_what_is_in_its_way() {
    let mut app = at_the_tray(None);
    assert_eq!(drag_through(&mut app, "b2 b1 c1"), ["b2-b1-c1"]);
    assert_eq!(drag_through(&mut app, "b2 c1"), ["b2-b1-c1"]);
    assert_eq!(drag_through(&mut app, "a1 d1"), ["a1-c1"]);
    for way in ["b2 b4", "b2 b1 b2"] {
        assert!(drag_through(&mut app, way).is_empty() && app.get::<MoveDraft>().held.is_none());
    }
    assert_eq!(drag(&mut app, &[("a1", Vec2::ZERO), ("a1", Vec2::X * 0.4)]), ["a1-b1"]);
    assert_eq!(drag_through(&mut app, "c5 c1"), ["explain b4"]);
}

#[test]
fn a_dragged_block_keeps_to_its_lane_whichever_of_its_cells_was_taken() {
    let mut app = column();
    move_to(&mut app, "a2", Vec2::ZERO);
    app.button(MouseButton::Left, ButtonState::Pressed);
    move_to(&mut app, "c3", Vec2::NEG_Y * 0.3);
    let (carried, expected) = (app.get::<MoveDraft>().carried_to.unwrap(), spot(&mut app, "a2") - Vec2::Y * 0.3);
    assert!(carried.x == expected.x && (carried.y - expected.y).abs() < 0.1, "{carried}");
    app.button(MouseButton::Left, ButtonState::Released);
    assert_eq!(requests(&mut app), ["a1-a2"]);
}

#[test]
fn a_click_on_an_empty_cell_brings_the_held_block_just_far_enough_to_cover_it() {
    let mut app = column();
    for (clicks, expected) in [("a2 a3", &["a1-a2"][..]), ("a1 a4", &["a1-a3"]), ("a1 a2", &[]), ("a1 d1", &["a1-d1"])]
    {
        let asked: Vec<String> = clicks.split(' ').flat_map(|name| drag_through(&mut app, name)).collect();
        assert_eq!(asked, expected, "{clicks}");
    }
}

#[test]
fn a_finger_slides_a_block_and_does_not_turn_the_tray_by_a_wedged_one() {
    let mut app = at_the_tray(None);
    app.listen::<CameraCommand>();
    for (way, expected) in [(["c2", "c1", "b1"], &["c2-c1-b1"][..]), (["c5", "c4", "c3"], &[])] {
        for (phase, name) in [(Started, way[0]), (Moved, way[1]), (Moved, way[2]), (Ended, way[2])] {
            let pixel = pixel(&mut app, name, Vec2::ZERO);
            app.touch(1, phase, pixel);
        }
        assert_eq!(requests(&mut app), expected);
    }
    assert!(app.heard::<CameraCommand>().is_empty());
}

#[test]
fn an_arrow_key_crosses_a_whole_block_and_steers_a_held_one() {
    let mut app = at_the_tray(None);
    let press = |app: &mut App, keys: &[Key]| {
        for key in keys {
            app.key(key.clone(), ButtonState::Pressed);
            app.frames(2);
        }
    };
    // The cursor begins on the soldier on b2. Guan Yu is above it, and two cells wide.
    press(&mut app, &[Key::ArrowUp, Key::ArrowRight]);
    assert_eq!(Some(cell(&mut app, "d2")), app.get::<MoveDraft>().pointed);
    press(&mut app, &[Key::ArrowDown, Key::Enter, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowUp]);
    assert_eq!(Some(spot(&mut app, "b1")), app.get::<MoveDraft>().carried_to);
    press(&mut app, &[Key::Enter]);
    assert_eq!(requests(&mut app), ["d1-b1"]);
}
