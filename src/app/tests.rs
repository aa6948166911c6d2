//! Input, turn order and animation together.

use bevy::prelude::*;

use super::{
    animation,
    flow::{Clock, Request, Stage, Steer},
    input,
    settings::{PieceStyle, Settings},
    table::Table,
    testing::{Driver, headless},
    turn,
};
use crate::{
    ai::{self, Level, Limits, Strategy},
    args::Player,
    rules::{Reason, testing::*},
};

fn whole_game() -> App {
    headless((input::plugin, turn::plugin, animation::plugin))
}

fn wait_for_rest(app: &mut App, plies: usize) {
    app.until(|world| world.resource::<Table>().plies.len() == plies && !world.resource::<Stage>().busy);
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
                ai::decide(&mirror.knowledge(), Strategy::Level(Level::nearest(3)), &Limits::default(), 4).unwrap();
            let path = mirror.state().check(&decision.chosen).unwrap().path();
            // Every way of looking at the board, and both ways of moving.
            app.send(if played % 20 == 10 { Steer::SwitchView } else { Steer::Orbit(Vec2::new(0.4, -0.02)) });
            app.set(|settings: &mut Settings| {
                settings.pieces = if played % 8 < 4 { PieceStyle::Marbles } else { PieceStyle::Pegs }
            });
            app.frames(1);
            if played.is_multiple_of(4) {
                app.click(path[0]);
                app.click(*path.last().unwrap());
            } else {
                app.drag(&path);
            }
            wait_for_rest(&mut app, played + 1);
            assert_eq!(app.get::<Table>().plies[played].played, decision.chosen);
        } else {
            wait_for_rest(&mut app, played + 1);
        }
        mirror.play(&app.get::<Table>().plies[played].played).unwrap();
        app.assert_entities_equal(&mirror.view(None));
    }
    let outcome = app.get::<Table>().view.outcome.clone().unwrap();
    assert_eq!((outcome.reason, outcome.winners[0].number()), (Reason::Finished, 1));
}

#[test]
fn a_move_clicked_ahead_of_ones_turn_is_played_when_it_comes() {
    let mut app = whole_game();
    app.begin(checkers("players=3"), &[Player::Human, Player::level(1), Player::level(1)]);
    ["n1", "m6", "n4", "m8"].into_iter().for_each(|name| app.click(hole(name)));
    wait_for_rest(&mut app, 6);
    assert_eq!(app.get::<Table>().plies[3].played.path(), ["n4", "m8"].map(hole));
}

#[test]
fn undo_in_mid_flight_leaves_the_entities_right_and_the_game_asleep() {
    let mut app = whole_game();
    app.begin(checkers(""), &[Player::Human, Player::level(2)]);
    app.type_text("/o1-m7\n");
    app.until(|world| world.resource::<Table>().plies.len() == 2);
    app.frames(3);
    app.ask(Request::Undo);
    wait_for_rest(&mut app, 0);
    app.assert_entities_equal(&checkers("").view(None));
    app.frames(60);
    app.set(|clock: &mut Clock| clock.moving = false);
    app.frames(10);
    assert!(!app.get::<Clock>().moving);
}
