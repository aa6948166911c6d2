//! The game as a program of its own.

use std::{io::Write, process::ExitCode};

use bevy::{prelude::*, window::WindowResolution};
use clap::Parser;

use super::flags::{Flags, LaunchError};
use crate::{
    app::{
        common::redraw::Waker,
        platform::{
            self, Store,
            native::{
                fatal,
                pads::{mute_pads_when_unfocused, watch_pads},
                screenshot,
                window_size::{self, apply_full_screen},
            },
        },
        settings::{Locale, SMALLEST_SIDE, Settings},
    },
    args::BAD_INPUT,
    i18n::Language,
    record::RecordError,
};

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

pub fn build(flags: Flags) -> Result<App, LaunchError> {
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
    let mut app = super::assemble::assemble(window, Store::usual(), &flags, session);
    app.add_plugins(platform::files::plugin(opened))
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
