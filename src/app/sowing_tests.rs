//! Input, turn order and animation together, in the sowing games.

use bevy::prelude::*;

use super::{
    animation, input,
    model::{animation::AnimationStatus, input::MoveDraft, match_view::MatchView},
    testing::{Driver, headless},
    turn,
};
use crate::{
    ai::Player,
    rules::{Point, testing::game},
};

fn at_the_start(id: &str) -> (App, impl Fn(&str) -> Point + use<>) {
    let (mut app, start) = (headless((input::plugin, turn::plugin, animation::plugin)), game(id, "", None));
    let layout = start.layout();
    app.begin(start, &[Player::Human; 2]);
    app.frames(120);
    (app, |name: &str| layout.find(name).unwrap())
}

fn plies(app: &mut App) -> usize {
    app.get::<MatchView>().plies.len()
}

#[test]
fn one_press_sows_a_hole_with_one_direction_and_a_press_meanwhile_only_hurries_it() {
    let (mut app, at) = at_the_start("toguz-kumalak");
    app.click(at("g1"));
    app.frames(5);
    assert_eq!(plies(&mut app), 1);
    app.click(at("b2"));
    assert!(app.until(|world| !world.resource::<AnimationStatus>().busy) < 30);
    app.frames(5);
    assert_eq!(plies(&mut app), 1);
    app.click(at("b2"));
    app.frames(1);
    assert_eq!(plies(&mut app), 2);
}

#[test]
fn a_hole_with_two_directions_waits_for_its_neighbour_and_can_be_dragged_to_it() {
    let (mut app, at) = at_the_start("dongjintian");
    app.click(at("a1"));
    app.frames(1);
    assert_eq!((plies(&mut app), app.get::<MoveDraft>().held), (0, Some(at("a1"))));
    app.click(at("b1"));
    app.until(|world| !world.resource::<AnimationStatus>().busy);
    app.drag(&[at("e2"), at("e1")]);
    app.frames(2);
    assert_eq!(app.get::<MatchView>().view.heaps.as_ref().unwrap().stores, [9, 10]);
}
