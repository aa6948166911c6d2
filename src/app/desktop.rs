//! The game as a program of its own.

use std::{io::Write, process::ExitCode, thread};

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode, WindowResolution},
};
use clap::Parser;
use gilrs::EventType;

use super::{
    devices::{Devices, PAD_JITTER},
    exchange, fatal,
    flow::Pause,
    frames::Waker,
    launch::{Flags, LaunchError},
    screenshot,
    settings::{Locale, SMALLEST_SIDE, Settings},
    storage::Store,
    window_size,
};
use crate::{args::BAD_INPUT, record::RecordError, words::Language};

/// The `folkboard` program.
pub fn main() -> ExitCode {
    let flags = Flags::try_parse().unwrap_or_else(|error| {
        // The help and the version come this way too.
        if fatal::has_no_console() {
            fatal::show_box(&error.to_string());
        }
        error.exit()
    });
    match build(flags).map(|mut app| app.run()) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(error) => {
            fatal::report(&error.to_string());
            if matches!(error, LaunchError::NoDisplay) { ExitCode::FAILURE } else { ExitCode::from(BAD_INPUT) }
        }
    }
}

pub(super) fn build(flags: Flags) -> Result<App, LaunchError> {
    let (session, opened) = match flags.session() {
        // The window offers to open such a record as far as it goes.
        Err(LaunchError::Record { path, cause: cause @ RecordError::BadMove { .. } })
            if flags.screenshot.is_none() && flags.check_surroundings().is_ok() =>
        {
            let _ = writeln!(std::io::stderr(), "error: {}", LaunchError::Record { path: path.clone(), cause });
            (None, Some(path))
        }
        // The window knows whether the library has a later position of the link's game.
        Ok(Some(session)) if session.record.came_as_link && flags.plain_record().is_some() => {
            (None, flags.plain_record())
        }
        session => (session?, flags.open.clone().flatten()),
    };
    flags.check_surroundings()?;
    fatal::watch_start();
    let (size, least) = (flags.size.unwrap_or(window_size::USUAL), SMALLEST_SIDE as f32);
    let window = Window {
        resolution: WindowResolution::new(size.x, size.y),
        resize_constraints: WindowResizeConstraints { min_width: least, min_height: least, ..default() },
        ..default()
    };
    let mut app = super::assemble(window, Store::usual(), &flags, session);
    app.add_plugins(exchange::plugin(opened))
        .add_systems(Last, fatal::stop_watching_once_drawn)
        .add_systems(Update, apply_full_screen.run_if(resource_changed::<Settings>))
        .add_systems(PreUpdate, mute_pads_when_unfocused);
    app.world_mut().resource_mut::<Locale>().system = Language::preferred(sys_locale::get_locales());
    watch_pads(Waker::of(app.world()));
    if let Some(path) = flags.screenshot {
        app.add_plugins(screenshot::plugin(path));
    } else if flags.size.is_none() {
        app.add_plugins(window_size::plugin);
    }
    Ok(app)
}

/// Bevy reads the pads only during a frame. This second reader blocks on them, and wakes the game.
fn watch_pads(waker: Waker) {
    let watch = move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            let event = pads.next_event_blocking(None);
            if event.is_some_and(|event| !is_jitter(event.event)) && !waker.ring() {
                return;
            }
        }
    };
    if let Err(cause) = thread::Builder::new().name("pads".to_owned()).spawn(watch) {
        warn!("a gamepad will not wake the game: {cause}");
    }
}

fn is_jitter(event: EventType) -> bool {
    matches!(event, EventType::AxisChanged(_, value, _) | EventType::ButtonChanged(_, value, _) if value.abs() < PAD_JITTER)
}

/// Unlike keys, a pad is heard by every program, whichever the player is using.
fn mute_pads_when_unfocused(
    window: Single<&Window, With<PrimaryWindow>>,
    pause: Res<Pause>,
    mut devices: ResMut<Devices>,
) {
    devices.are_pads_muted = !window.focused || pause.still;
}

fn apply_full_screen(settings: Res<Settings>, pause: Res<Pause>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    // A screenshot keeps the size that it was asked for.
    let mode = if settings.full_screen && !pause.still {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
