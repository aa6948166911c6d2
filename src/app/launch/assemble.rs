//! Puts the plugins together into an app.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::flags::Flags;
use crate::app::{
    animation, audio,
    board::{camera, render},
    common::{self, redraw},
    input::{self, rumble},
    learn,
    model::{self, requests, session::Session},
    persistence,
    platform::{self, Store, graphics_failure, messages},
    profiles,
    settings::{self, Locale, Settings},
    turn,
    ui::{self, nav::states},
};
use crate::i18n::Language;

/// All the game's plugins, except for the window and rendering on demand.
pub fn game(store: Store, default_settings: Settings) -> impl Plugin {
    move |app: &mut App| {
        app.add_plugins((
            (common::plugin, settings::plugin, model::plugin, profiles::plugin, messages::plugin),
            persistence::plugin(store.clone(), default_settings.clone()),
        ))
        .add_plugins((input::plugin, turn::plugin, learn::plugin, animation::plugin, camera::plugin))
        .add_plugins((
            render::plugin,
            audio::plugin,
            platform::speaker::plugin,
            rumble::plugin,
            ui::plugin,
            on_one_thread,
        ));
    }
}

/// Runs the main schedules on one thread. A frame has hundreds of small systems, which take longer to hand to other
/// threads than to run.
pub fn on_one_thread(app: &mut App) {
    for label in [First.intern(), PreUpdate.intern(), Update.intern(), PostUpdate.intern(), Last.intern()] {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}

/// Builds the app in `window`. It starts at the board of `session`, or else at the title screen.
/// `system` is the language that the system prefers.
pub fn assemble(window: Window, store: Store, flags: &Flags, system: Language, session: Option<Session>) -> App {
    let default_settings = Settings::default_for(window.size(), flags.lang.unwrap_or(system));
    let window = Window { title: "Folkboard".to_owned(), name: Some("folkboard".to_owned()), ..window };
    let mut app = App::new();
    let bevy_plugins = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() });
    #[cfg(not(target_family = "wasm"))]
    let bevy_plugins = bevy_plugins.set(bevy::log::LogPlugin { level: bevy::log::Level::WARN, ..default() });
    app.add_plugins(bevy_plugins)
        .add_plugins((game(store, default_settings), redraw::plugin, platform::timer::plugin, graphics_failure::plugin))
        .insert_resource(flags.seeds())
        .insert_resource(Locale { system, flag: flags.lang });
    if let Some(view) = flags.view {
        app.world_mut().resource_mut::<Settings>().bypass_change_detection().view = view;
    }
    if let Some(session) = session {
        app.insert_state(states::Screen::Board)
            .world_mut()
            .write_message(requests::TurnRequest::Begin(Box::new(session)));
    } else {
        app.insert_state(states::Screen::Title);
    }
    app
}
