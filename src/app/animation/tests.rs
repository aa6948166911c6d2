use bevy::{ecs::system::RunSystemOnce, prelude::*};

use crate::{
    app::{
        board::entities::{BoardLayout, Hole, HoleContents, PlacedPieces},
        common::time::FrameTime,
        model::{
            animation::{AnimationCue, AnimationStatus, SkipAnimation},
            input::MoveDraft,
            updates::MatchUpdate,
        },
        settings::Settings,
        testing::{Driver, FRAME, geometry_of, headless},
    },
    rules::{Match, Refusal, Viewer, testing::*},
};

/// Builds an app with only the animation plugin, at rest on `game`'s position.
pub(super) fn showing(game: &Match) -> App {
    let mut app = headless(super::plugin);
    app.listen::<AnimationCue>();
    arrange(&mut app, game);
    app.heard::<AnimationCue>();
    app
}

pub(super) fn arrange(app: &mut App, game: &Match) {
    app.send(MatchUpdate::BoardReset { geometry: geometry_of(game), view: game.view(Viewer::Omniscient) });
    run_to_rest(app);
}

pub(super) fn announce(app: &mut App, game: &mut Match, text: &str) {
    let ply = game.play_text(text).unwrap()[0].clone();
    app.send(MatchUpdate::Played {
        seat: ply.seat,
        events: ply.events,
        chain_index: 0,
        view: game.view(Viewer::Omniscient),
    });
}

pub(super) fn run_to_rest(app: &mut App) -> f32 {
    app.until(|world| !world.resource::<AnimationStatus>().busy) as f32 * FRAME
}

fn piece_on(app: &mut App, name: &str) -> Entity {
    let point = hole(name);
    let find = move |placed: PlacedPieces| placed.iter().find(|(_, piece)| piece.point() == Some(point)).unwrap().0;
    app.world_mut().run_system_once(find).unwrap()
}

fn place_of(app: &App, piece: Entity) -> Vec3 {
    app.world().get::<Transform>(piece).unwrap().translation
}

/// A chain of three hops from m7 to g7.
fn ladder() -> Match {
    arranged("players=1", &["m7 l7 j7 h7"])
}

#[test]
fn pieces_stand_on_the_holes_of_one_layout() {
    let game = checkers("players=6");
    let mut app = showing(&game);
    app.assert_entities_equal(&game.view(Viewer::Omniscient));
    let world = app.world_mut();
    assert_eq!(world.query_filtered::<&Children, With<BoardLayout>>().single(world).unwrap().len(), 121 + 2 * 6);
    assert_eq!(world.query::<(&Hole, &HoleContents)>().iter(world).count(), 60);
}

#[test]
fn a_chain_is_flown_hop_by_hop_by_the_same_entity() {
    let mut game = ladder();
    let mut app = showing(&game);
    let marble = piece_on(&mut app, "m7");
    announce(&mut app, &mut game, "m7-g7");
    let mut heights = Vec::new();
    while heights.is_empty() || app.get::<AnimationStatus>().busy {
        app.frames(1);
        heights.push(place_of(&app, marble).y);
    }
    let take_offs = heights.windows(2).filter(|pair| pair[0] <= 0.8 && pair[1] > 0.8).count();
    assert_eq!((take_offs, app.heard::<AnimationCue>()), (3, [0, 1, 2].map(AnimationCue::Hopped).into()));
    assert_eq!(piece_on(&mut app, "g7"), marble);
    app.assert_entities_equal(&game.view(Viewer::Omniscient));
}

#[test]
fn motion_goes_by_time_and_the_speed_setting_and_can_be_hurried() {
    let seconds = |prepare: fn(&mut App)| {
        let mut game = ladder();
        let mut app = showing(&game);
        announce(&mut app, &mut game, "m7-g7");
        app.frames(1);
        prepare(&mut app);
        let seconds = run_to_rest(&mut app);
        assert_eq!(app.heard::<AnimationCue>().len(), 3);
        app.assert_entities_equal(&game.view(Viewer::Omniscient));
        seconds
    };
    let usual = seconds(|_| {});
    assert!((0.6..0.8).contains(&usual));
    assert!(
        (seconds(|app| app.set(|settings: &mut Settings| settings.animation_speed = 2.0)) - usual / 2.0).abs()
            < 2.0 * FRAME
    );
    assert!(seconds(|app| app.send(SkipAnimation)) < usual / 4.0);
    assert_eq!(seconds(|app| app.set(|frame_time: &mut FrameTime| frame_time.delta = 2.0)), FRAME);
}

#[test]
fn moves_that_arrive_together_are_shown_in_turn() {
    let mut game = checkers("");
    let mut app = showing(&game);
    let second = piece_on(&mut app, "d1");
    let start = place_of(&app, second);
    ["n1-m6", "d1-e6"].into_iter().for_each(|text| announce(&mut app, &mut game, text));
    app.frames(8);
    assert_eq!(
        (place_of(&app, second), app.get::<AnimationStatus>().actor.map(|seat| seat.number())),
        (start, Some(1))
    );
    run_to_rest(&mut app);
    app.assert_entities_equal(&game.view(Viewer::Omniscient));
}

#[test]
fn reduced_motion_keeps_pieces_on_the_board() {
    let mut game = ladder();
    let mut app = showing(&game);
    app.set(|settings: &mut Settings| settings.reduced_motion = true);
    let marble = piece_on(&mut app, "m7");
    announce(&mut app, &mut game, "m7-g7");
    app.until(|world| {
        assert_eq!(world.get::<Transform>(marble).unwrap().translation.y, 0.0);
        !world.resource::<AnimationStatus>().busy
    });
}

#[test]
fn a_new_position_keeps_the_pieces_that_it_shares_with_the_old() {
    let mut app = showing(&checkers("players=6"));
    let kept = piece_on(&mut app, "q1");
    let game = checkers("players=2 marbles=15");
    arrange(&mut app, &game);
    app.assert_entities_equal(&game.view(Viewer::Omniscient));
    assert_eq!(piece_on(&mut app, "q1"), kept);
}

#[test]
fn a_carried_piece_follows_the_hand_and_returns_when_refused() {
    let game = ladder();
    let mut app = showing(&game);
    let marble = piece_on(&mut app, "m7");
    let home = place_of(&app, marble);
    app.insert_resource(MoveDraft { held: Some(hole("m7")), carried_to: Some(Vec2::new(3.0, 1.0)), ..default() });
    app.frames(60);
    assert_eq!(place_of(&app, marble).xz(), Vec2::new(3.0, 1.0));
    app.insert_resource(MoveDraft::default());
    app.send(MatchUpdate::Refused { piece_on: Some(hole("m7")), cause: Refusal::OutOfReach.into() });
    run_to_rest(&mut app);
    assert_eq!((place_of(&app, marble), app.heard::<AnimationCue>()), (home, vec![AnimationCue::Refused]));
}

#[test]
fn a_long_backlog_of_moves_is_hurried() {
    let seconds_for = |rounds: usize| {
        let mut game = arranged("players=1", &["m7"]);
        let mut app = showing(&game);
        for text in ["m7-m8", "m8-m7"].repeat(rounds) {
            announce(&mut app, &mut game, text);
        }
        let seconds = run_to_rest(&mut app);
        app.assert_entities_equal(&game.view(Viewer::Omniscient));
        seconds
    };
    assert!(seconds_for(6) < seconds_for(3));
}
