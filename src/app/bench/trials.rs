//! The benchmark's trials. Each windowed trial prints a line for each complete frame, or for each game.

use std::time::Instant;

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};
use clap::Parser;

use super::{
    card, film,
    statistics::{BenchResult, median},
};
use crate::{
    ai::{self, Limits, Strategy},
    app::{
        common::{
            self,
            redraw::{self, is_complete},
            time::FrameTime,
        },
        launch::{assemble, flags::Flags, native},
        model::{
            self,
            animation::AnimationStatus,
            match_view::MatchView,
            requests::TurnRequest,
            session::{Session, SessionPurpose},
        },
        platform::{Store, messages},
        settings,
        ui::nav::states::Screen,
    },
    record::Record,
    rules::{GameRules, Match, Options, catalogue::GAMES},
};

pub(super) fn run(trial: &str, flags: &[String]) -> BenchResult<()> {
    if let ("card", [yaw, pitch, zoom, flags @ ..]) = (trial, flags) {
        let card = card::plugin(Vec2::new(yaw.parse()?, pitch.parse()?), zoom.parse()?);
        native::build(parse(flags)?)?.add_plugins(card).run();
        return Ok(());
    }
    let (film, flags) = match (trial, flags) {
        ("film", [folder, frames, flags @ ..]) => (Some(film::plugin(folder.into(), frames.parse()?)), flags),
        _ => (None, flags),
    };
    let mut app = if trial == "sphere" { sphere() } else { native::build(parse(flags)?)? };
    if let Some(film) = film {
        app.add_plugins(film);
    } else if trial == "games" {
        app.add_systems(Update, next_game.run_if(is_complete));
    } else {
        app.add_systems(Last, (|| println!()).run_if(is_complete));
    }
    if trial != "idle" {
        app.add_systems(Update, |mut frame_time: ResMut<FrameTime>| frame_time.request_redraw());
    }
    app.run();
    Ok(())
}

fn parse(flags: &[String]) -> Result<Flags, clap::Error> {
    Flags::try_parse_from(std::iter::once("folkboard").chain(flags.iter().map(String::as_str)))
}

/// Builds the baseline: Bevy with the same features and the same window, and one lit sphere.
fn sphere() -> App {
    let set_up =
        |mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<StandardMaterial>>| {
            commands.spawn((Camera3d::default(), Tonemapping::KhronosPbrNeutral, Transform::from_xyz(0.0, 0.0, 4.0)));
            commands.spawn(DirectionalLight::default());
            commands.spawn((Mesh3d(meshes.add(Sphere::new(1.0))), MeshMaterial3d(materials.add(Color::WHITE))));
        };
    let mut app = App::new();
    app.add_plugins((
        DefaultPlugins,
        (common::plugin, settings::plugin, model::plugin, messages::plugin),
        redraw::plugin,
    ))
    .add_systems(Startup, set_up);
    app
}

/// Returns a request to begin a hot-seat game in which `moves` greedy moves have been played.
fn begin_request(rules: &'static dyn GameRules, options: &str, moves: usize, seed: u64) -> BenchResult<TurnRequest> {
    let mut game = Match::dealt(rules, &Options::parse(options.split_whitespace())?, seed)?;
    for _ in 0..moves {
        let Some(decision) = ai::decide(&game.information_set(), Strategy::Greedy, &Limits::default(), seed) else {
            break;
        };
        game.play(&decision.chosen)?;
    }
    Ok(TurnRequest::Begin(Box::new(Session::resume(Record::new(game), SessionPurpose::Play, seed))))
}

fn longest_move(match_view: &MatchView) -> Option<TurnRequest> {
    match_view
        .move_options
        .as_ref()?
        .moves
        .iter()
        .max_by_key(|candidate| candidate.path().len())
        .cloned()
        .map(TurnRequest::Play)
}

/// Starts the catalogue's next game every six frames. A few moves are played and saved in each.
fn next_game(match_view: Res<MatchView>, mut requests: MessageWriter<TurnRequest>, mut frame: Local<usize>) {
    let (number, step) = (*frame / 6, *frame % 6);
    *frame += 1;
    if step == 0 {
        println!();
        if let Ok(request) = begin_request(GAMES[number % GAMES.len()], "", 6, number as u64) {
            requests.write(request);
        }
    } else if let Some(request) = longest_move(&match_view) {
        requests.write(request);
    }
}

fn headless_app(add: impl FnOnce(&mut App)) -> App {
    let renderer = RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(renderer).disable::<WinitPlugin>().disable::<LogPlugin>());
    add(&mut app);
    app.finish();
    app.cleanup();
    app
}

fn timed_frame(app: &mut App) -> f64 {
    let began = Instant::now();
    app.update();
    began.elapsed().as_secs_f64() * 1e3
}

/// Returns the median frame time in milliseconds of six-player Chinese Checkers while a chain is animating, and of an
/// empty app.
pub(super) fn headless_frames() -> BenchResult<(f64, f64)> {
    let home = tempfile::tempdir()?;
    let mut app = headless_app(|app| {
        app.add_plugins(assemble::game(Store::all_in(home.path()), default())).insert_state(Screen::Board);
    });
    app.world_mut().write_message(begin_request(GAMES[0], "players=6", 30, 1)?);
    app.world_mut().resource_mut::<FrameTime>().delta = 1.0 / 60.0;
    let mut frames = Vec::new();
    for _ in 0..3000 {
        let frame = timed_frame(&mut app);
        let world = app.world_mut();
        let is_chain = world.resource::<MatchView>().plies.last().is_some_and(|ply| ply.events[0].hops() > 1);
        if is_chain && world.resource::<AnimationStatus>().actor.is_some() {
            frames.push(frame);
        }
        if let Some(step) = longest_move(world.resource()).filter(|_| !world.resource::<AnimationStatus>().busy) {
            world.write_message(step);
        }
    }
    let mut empty = headless_app(assemble::on_one_thread);
    Ok((median(frames), median((0..1000).map(|_| timed_frame(&mut empty)).collect())))
}
