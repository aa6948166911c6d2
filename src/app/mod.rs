//! The game in its window.

mod animation;
mod audio;
#[cfg(feature = "bench")]
pub mod bench;
mod bindings;
mod board;
mod book;
#[cfg(target_family = "wasm")]
mod browser;
mod camera;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod devices;
#[cfg_attr(target_family = "wasm", path = "exchange_in_page.rs")]
mod exchange;
#[cfg(not(target_family = "wasm"))]
mod fatal;
mod floor;
mod flow;
mod fonts;
mod frames;
mod graphics_failure;
mod input;
mod launch;
mod local_state;
mod look;
#[cfg(target_family = "wasm")]
mod page;
mod progress;
#[cfg(any(target_family = "wasm", test))]
mod query;
mod rumble;
mod scene;
#[cfg(not(target_family = "wasm"))]
mod screenshot;
#[cfg_attr(target_family = "wasm", path = "search_in_worker.rs")]
mod search;
mod seating;
mod seeds;
mod settings;
mod sketch;
mod storage;
mod study;
mod table;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod turn;
mod ui;
#[cfg(not(target_family = "wasm"))]
mod window_size;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    log::LogPlugin,
    prelude::*,
};

#[cfg(target_family = "wasm")]
pub use self::browser::main;
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::main;
use self::{
    launch::Flags,
    seating::Session,
    settings::{Locale, Settings},
    storage::Store,
};

/// All of the game but its window, and the choice of when to draw.
fn game(store: Store, usual: Settings) -> impl Plugin {
    move |app: &mut App| {
        app.add_plugins((flow::plugin, storage::plugin(store.clone(), usual.clone())))
            .add_plugins((input::plugin, turn::plugin, study::plugin, animation::plugin, camera::plugin))
            .add_plugins((scene::plugin, audio::plugin, rumble::plugin, ui::plugin, on_one_thread));
    }
}

/// A frame has hundreds of systems with little to do, which take longer to hand to other threads than to run.
fn on_one_thread(app: &mut App) {
    for label in [First.intern(), PreUpdate.intern(), Update.intern(), PostUpdate.intern(), Last.intern()] {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}

/// The game in `window`, at the board of `session` or else at the title.
fn assemble(window: Window, store: Store, flags: &Flags, session: Option<Session>) -> App {
    let usual = Settings::usual_for(window.size());
    let window = Window { title: "Folkboard".to_owned(), name: Some("folkboard".to_owned()), ..window };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(LogPlugin { level: bevy::log::Level::WARN, ..default() }),
    )
    .add_plugins((game(store, usual), frames::plugin, graphics_failure::plugin))
    .insert_resource(flags.seeds())
    .insert_resource(Locale { flag: flags.lang, ..default() });
    if let Some(view) = flags.view {
        app.world_mut().resource_mut::<Settings>().bypass_change_detection().view = view;
    }
    if let Some(session) = session {
        app.insert_state(ui::Screen::Board).world_mut().write_message(flow::TurnRequest::Begin(Box::new(session)));
    } else {
        app.insert_state(ui::Screen::Title);
    }
    app
}
