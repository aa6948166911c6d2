use bevy::prelude::*;

use super::tests::{announce, arrange, run_to_rest, showing};
use crate::{
    app::{
        board::entities::Seed,
        model::animation::{AnimationCue, AnimationStatus, SkipAnimation},
        testing::Driver,
    },
    rules::{Heaps, Match, Viewer, testing::*},
};

fn shown(app: &mut App) -> Option<Heaps> {
    app.get::<AnimationStatus>().heaps.clone()
}

fn heaps(game: &Match) -> Option<Heaps> {
    game.view(Viewer::Omniscient).heaps
}

fn seed_places(app: &mut App) -> Vec<Vec3> {
    let world = app.world_mut();
    world.query_filtered::<&Transform, With<Seed>>().iter(world).map(|seed| seed.translation).collect()
}

#[test]
fn each_seed_is_heard_and_counted_as_it_falls() {
    let mut game = game("toguz-kumalak", "", None);
    let mut app = showing(&game);
    announce(&mut app, &mut game, "g1-h1");
    let mut in_hand = Vec::new();
    while in_hand.is_empty() || app.get::<AnimationStatus>().busy {
        app.frames(1);
        let status = app.get::<AnimationStatus>();
        let (heaps, hand) = (status.heaps.as_ref().unwrap(), status.hand.map_or(0, |(_, count)| count));
        assert_eq!(heaps.holes.iter().chain(&heaps.stores).map(|&it| usize::from(it)).sum::<usize>() + hand, 162);
        in_hand.push(hand);
    }
    in_hand.dedup();
    assert_eq!(in_hand, (0..=9).rev().collect::<Vec<_>>());
    let cues = [vec![AnimationCue::Scooped], vec![AnimationCue::Sown; 9], vec![AnimationCue::Reaped]].concat();
    assert_eq!((app.heard::<AnimationCue>(), shown(&mut app)), (cues, heaps(&game)));
    let places = seed_places(&mut app);
    for hole in game.layout().points() {
        let inside = places.iter().filter(|at| at.xz().distance(game.layout().place(hole).into()) < 0.43);
        assert_eq!(inside.count(), usize::from(heaps(&game).unwrap().seeds_in(hole)));
    }
}

#[test]
fn a_relay_of_a_thousand_handfuls_ends_in_seconds_and_sooner_if_hurried() {
    let seconds = |is_hurried: bool| {
        let mut game = game("dongjintian", "", Some(ENDLESS_RELAY.0));
        let mut app = showing(&game);
        announce(&mut app, &mut game, ENDLESS_RELAY.1);
        app.frames(1);
        if is_hurried {
            app.send(SkipAnimation);
        }
        let seconds = run_to_rest(&mut app);
        assert_eq!(shown(&mut app), heaps(&game));
        assert!(app.heard::<AnimationCue>().len() < 1_000);
        seconds
    };
    assert!((5.0..11.0).contains(&seconds(false)));
    assert!(seconds(true) < 2.0);
}

#[test]
fn an_undo_cuts_a_sowing_short_and_another_game_clears_the_seeds() {
    let mut game = game("dongjintian", "", None);
    let mut app = showing(&game);
    announce(&mut app, &mut game, "a1-b1");
    app.frames(30);
    game.undo();
    arrange(&mut app, &game);
    assert_eq!((shown(&mut app), seed_places(&mut app).len()), (heaps(&game), 50));
    assert!(!app.heard::<AnimationCue>().contains(&AnimationCue::Reaped));
    arrange(&mut app, &checkers(""));
    assert_eq!((shown(&mut app), seed_places(&mut app).len()), (None, 0));
}
