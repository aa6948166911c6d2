//! The game in its window.

mod animation;
mod audio;
mod board;
mod camera;
mod floor;
mod flow;
mod fonts;
mod frames;
mod input;
mod launch;
mod look;
mod scene;
mod screenshot;
mod seating;
mod settings;
mod storage;
mod table;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod turn;
mod ui;

use std::{io::Write, process::ExitCode};

use bevy::{log::LogPlugin, prelude::*, window::WindowResolution};
use clap::Parser;

use self::launch::{Flags, LaunchError};
use crate::args::BAD_INPUT;

pub fn main() -> ExitCode {
    match run(Flags::parse()) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(error) => {
            // With standard error closed, there is nobody left to tell.
            let _ = writeln!(std::io::stderr(), "error: {error}");
            if matches!(error, LaunchError::NoDisplay) { ExitCode::FAILURE } else { ExitCode::from(BAD_INPUT) }
        }
    }
}

fn run(flags: Flags) -> Result<AppExit, LaunchError> {
    let sitting = flags.sitting()?;
    flags.check_surroundings()?;
    let window = Window {
        title: "Folkboard".to_owned(),
        name: Some("folkboard".to_owned()),
        resolution: WindowResolution::new(flags.size.x, flags.size.y),
        resize_constraints: WindowResizeConstraints {
            min_width: launch::SMALLEST_SIDE as f32,
            min_height: launch::SMALLEST_SIDE as f32,
            ..default()
        },
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(LogPlugin { level: bevy::log::Level::WARN, ..default() }),
    )
    .add_plugins((flow::plugin, storage::plugin(storage::Folders::usual())))
    .add_plugins((input::plugin, turn::plugin, animation::plugin, camera::plugin))
    .add_plugins((scene::plugin, audio::plugin, ui::plugin, frames::plugin));
    if let Some(view) = flags.view {
        app.world_mut().resource_mut::<settings::Settings>().bypass_change_detection().view = view;
    }
    if let Some(sitting) = sitting {
        app.insert_state(ui::Screen::Board).world_mut().write_message(flow::Request::Begin(Box::new(sitting)));
    } else {
        app.insert_state(ui::Screen::Title);
    }
    if let Some(path) = flags.screenshot {
        app.add_plugins(screenshot::plugin(path));
    }
    Ok(app.run())
}
