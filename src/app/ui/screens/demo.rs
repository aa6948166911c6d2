//! The attract mode: the computer plays itself behind the title and the screens for rooms.

use bevy::{
    input::gamepad::RawGamepadEvent,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use crate::{
    ai::Player,
    app::{
        common::{
            seeds::Seeds,
            time::{FrameTime, Pause},
        },
        model::{
            animation::AnimationStatus,
            devices,
            match_view::MatchView,
            requests::TurnRequest,
            session::{Session, SessionPurpose},
        },
        settings::{Settings, seat_config::SeatConfig},
        ui::nav::states::Screen,
    },
    rules::{Match, OptionRole, Options, Seat, catalogue::GAMES},
};

/// Seconds without input after which the demo pauses, so that the app can stop redrawing.
const IDLE_TIMEOUT: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    let has_no_demo = |match_view: Res<MatchView>| match_view.purpose != SessionPurpose::Demo;
    app.add_systems(OnEnter(Screen::Title), begin_demo.run_if(has_no_demo))
        .add_systems(OnEnter(Screen::Friends), begin_demo.run_if(has_no_demo))
        .add_systems(Update, begin_demo.run_if(in_state(Screen::Title).and_then(demo_is_over)))
        .add_systems(Update, pause_when_idle.run_if(|screen: Res<State<Screen>>| screen.has_demo()));
}

/// Starts a demo of the catalogue's first game, with as many seats as it allows.
fn begin_demo(mut seeds: ResMut<Seeds>, mut requests: MessageWriter<TurnRequest>) {
    let rules = GAMES[0];
    let mut options = Options::default();
    for spec in rules.options(&options).iter().filter(|spec| spec.role == OptionRole::Seats) {
        options.set(spec.key, spec.choices.iter().map(|choice| choice.value).max().unwrap_or_default());
    }
    let Ok(game) = Match::new(rules, &options, None) else { return };
    let seats: Vec<SeatConfig> =
        Seat::all(game.seats()).map(|seat| SeatConfig::unnamed(seat, Player::level(3))).collect();
    requests.write(TurnRequest::Begin(Box::new(Session::new(game, &seats, SessionPurpose::Demo, seeds.draw()))));
}

fn demo_is_over(match_view: Res<MatchView>, animation: Res<AnimationStatus>) -> bool {
    match_view.purpose == SessionPurpose::Demo && match_view.view.outcome.is_some() && !animation.busy
}

fn pause_when_idle(
    mut events: MessageReader<WindowEvent>,
    mut pads: MessageReader<RawGamepadEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    frame_time: Res<FrameTime>,
    settings: Res<Settings>,
    mut pause: ResMut<Pause>,
    mut idle_seconds: Local<f32>,
) {
    let is_input = |event: &&WindowEvent| {
        matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::KeyboardInput(_) | WindowEvent::TouchInput(_))
    };
    let inputs =
        events.read().filter(is_input).count() + pads.read().filter(|event| devices::is_deliberate(event)).count();
    *idle_seconds = if inputs > 0 { 0.0 } else { *idle_seconds + frame_time.delta };
    pause.is_paused = *idle_seconds > IDLE_TIMEOUT || !window.focused || settings.reduced_motion;
}
