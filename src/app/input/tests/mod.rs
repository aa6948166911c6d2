mod blocks;
mod keys_and_pads;
mod mouse;
mod touch;

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};

use crate::{
    ai::Player,
    app::{
        model::{
            animation::SkipAnimation,
            input::{CameraCommand, MoveDraft},
            match_view::{MatchView, MoveOptions},
            requests::TurnRequest,
            session::SessionPurpose,
            ui_input::{PendingUiInput, UiInputCapture},
        },
        settings::{Settings, seat_config::SeatConfig},
        testing::{Driver, geometry_of, headless},
    },
    record::Record,
    room::{Recipient, Replica, Room},
    rules::{Match, Seat, Viewer, notation, testing::*},
};

#[derive(Resource, Default)]
struct Asked(Vec<TurnRequest>);

/// Builds an app with only the input plugin, and a `MatchView` that never changes by itself.
fn seated_at(game: &Match) -> App {
    let mut app = headless(super::plugin);
    app.init_resource::<Asked>()
        .add_systems(Last, |mut requests: ResMut<Messages<TurnRequest>>, mut asked: ResMut<Asked>| {
            asked.0.extend(requests.drain())
        });
    // Otherwise the camera would still be arriving.
    app.set(|settings: &mut Settings| settings.reduced_motion = true);
    app.insert_resource(MatchView {
        geometry: geometry_of(game),
        purpose: SessionPurpose::Play,
        seats: Seat::all(game.seats()).map(|seat| SeatConfig::unnamed(seat, Player::Human)).collect(),
        view: game.view(Viewer::Omniscient),
        move_options: Some(move_options(game)),
        ..default()
    });
    app.frames(1);
    app
}

/// From i3, one hop reaches i5, and so do two by way of g5.
fn two_routes() -> App {
    seated_at(&arranged("", &["i3", "i4 h4 h5"]))
}

fn requests(app: &mut App) -> Vec<String> {
    app.frames(8);
    let layout = app.get::<MatchView>().geometry.layout;
    let describe = |request| match request {
        TurnRequest::Play(attempt) => notation::write_move(layout, &attempt),
        TurnRequest::Type(text) => format!("type {text}"),
        TurnRequest::Explain(point) => format!("explain {}", layout.name(point)),
        TurnRequest::Undo => "undo".to_owned(),
        _ => "other".to_owned(),
    };
    app.world_mut().resource_mut::<Asked>().0.drain(..).map(describe).collect()
}

fn move_options(game: &Match) -> MoveOptions {
    let room = Room::new(Record::new(game.clone()), default());
    MoveOptions::of(&Replica::new(&room.snapshot_for(Recipient::Seat(game.to_move()))).unwrap()).unwrap()
}
