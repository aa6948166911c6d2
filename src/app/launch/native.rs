//! The desktop entry point.

use std::{io::Write, process::ExitCode};

use bevy::{prelude::*, window::WindowResolution};
use clap::Parser;

use super::flags::{Flags, LaunchError};
use crate::{
    app::{
        common::redraw::Waker,
        platform::{
            self, Network, Store,
            messages::FileReceived,
            native::{
                fatal, hosting,
                pads::{mute_pads_when_unfocused, watch_pads},
                screenshot,
                window_size::{self, apply_full_screen},
            },
        },
        settings::{SMALLEST_SIDE, Settings},
    },
    args::BAD_INPUT,
    i18n::Language,
    record::RecordError,
};

/// The `folkboard` program.
pub fn main() -> ExitCode {
    let flags = Flags::try_parse().unwrap_or_else(|error| {
        // clap returns `--help` and `--version` as errors too.
        if fatal::has_no_console() {
            fatal::show_message_box(&error.to_string());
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

pub fn build(flags: Flags) -> Result<App, LaunchError> {
    let (session, opened) = match flags.session() {
        // The UI offers to open such a record up to its bad move.
        Err(LaunchError::Record { path, cause: cause @ RecordError::BadMove { .. } })
            if flags.screenshot.is_none() && flags.check_environment().is_ok() =>
        {
            let _ = writeln!(std::io::stderr(), "error: {}", LaunchError::Record { path: path.clone(), cause });
            (None, Some(path))
        }
        // A link is opened through the UI, which checks whether the library has a later position of its game.
        Ok(Some(session)) if session.record.came_as_link && flags.plain_record().is_some() => {
            (None, flags.plain_record())
        }
        session => (session?, flags.open.clone().flatten().filter(|_| flags.room_link().is_none())),
    };
    flags.check_environment()?;
    fatal::install_startup_panic_hook();
    let size = flags.size.unwrap_or(window_size::DEFAULT_SIZE);
    let min_side = SMALLEST_SIDE as f32;
    let window = Window {
        resolution: WindowResolution::new(size.x, size.y),
        resize_constraints: WindowResizeConstraints { min_width: min_side, min_height: min_side, ..default() },
        ..default()
    };
    let language = Language::preferred(sys_locale::get_locales());
    let mut app = super::assemble::assemble(window, Store::from_environment(), &flags, language, session);
    if let Some(link) = flags.room_link() {
        app.world_mut().write_message(FileReceived(link.into()));
    }
    let waker = Waker::of(app.world());
    app.add_plugins((platform::files::plugin(opened), hosting::plugin))
        .insert_resource(Network::waking(move || {
            waker.wake();
        }))
        .add_systems(Last, fatal::note_first_drawn_frame)
        .add_systems(Update, apply_full_screen.run_if(resource_changed::<Settings>))
        .add_systems(PreUpdate, mute_pads_when_unfocused);
    watch_pads(Waker::of(app.world()));
    if let Some(path) = flags.screenshot {
        app.add_plugins(screenshot::plugin(path));
    } else if flags.size.is_none() {
        app.add_plugins(window_size::plugin);
    }
    Ok(app)
}
