//! The web entry point.

use std::process::ExitCode;

use bevy::{prelude::*, window::WindowResolution};
use clap::Parser;
use wasm_bindgen::closure::Closure;

use super::{flags::Flags, query};
use crate::{
    ai,
    app::{
        common::{
            redraw::{Waker, is_complete},
            time::FrameTime,
        },
        model::{
            devices::{Device, Devices},
            online::RoomConnection,
            session::{Session, SessionPurpose},
        },
        persistence::{StorageErrors, autosave::GameSaved, library},
        platform::{
            self, Store,
            messages::FileReceived,
            web::{pads, page},
        },
        settings::Settings,
        ui::nav::states::Screen,
    },
    i18n::Language,
    online::RoomLink,
};

/// Runs the game in the page's canvas.
pub fn main() -> ExitCode {
    tracing_wasm::set_as_global_default();
    // wgpu reports through `log`. This fails only if a logger is already set.
    let _ = tracing_log::LogTracer::init();
    let (flags, linked, link_error) = match query::read(&page::query()) {
        Ok((flags, session)) => (flags, session, None),
        Err(cause) => {
            let mut flags = Flags::parse_from(["folkboard"]);
            flags.lang = query::language(&page::query());
            (flags, None, Some(cause))
        }
    };
    let resumed_room = page::resumed_game().filter(|resumed| linked.is_none() && RoomLink::is_in(resumed));
    let resumed = || library::open(&Store, &page::resumed_game()?).ok();
    let session = linked.or_else(|| Some(Session::resume(resumed()?, SessionPurpose::Play, ai::fresh_seed())));
    let size = Vec2::from_slice(&page::window_size()).max(Vec2::ONE).as_uvec2();
    let window = Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        resolution: WindowResolution::new(size.x, size.y),
        ..default()
    };
    let language = Language::preferred(page::preferred_languages());
    let mut app = super::assemble::assemble(window, Store, &flags, language, session);
    if let Some(error) = link_error {
        app.world_mut().resource_mut::<StorageErrors>().report(error);
    }
    if page::is_storage_blocked() {
        app.world_mut().resource_mut::<StorageErrors>().report(phrase!("browser-keeps-nothing"));
    }
    if page::is_touch_screen() {
        app.world_mut().resource_mut::<Devices>().last = Device::Touch;
    }
    if let Some(link) = resumed_room {
        app.world_mut().write_message(FileReceived(link.into()));
    }
    let waker = Waker::of(app.world());
    page::on_wake(Closure::<dyn Fn() -> bool>::new(move || waker.wake()).into_js_value());
    app.add_plugins((pads::plugin, platform::files::plugin))
        .add_systems(OnExit(Screen::Board), |connection: Res<RoomConnection>| {
            if connection.0.is_none() {
                page::set_resumed_game(None);
            }
        })
        .add_systems(Last, (remember_for_a_reload, remember_room, note_whether_storage_persists))
        .add_systems(Update, (is_complete.pipe(show_when_drawn), follow_full_screen))
        .run();
    ExitCode::SUCCESS
}

/// Tells the page which game to resume after a reload. It goes by library name, since the game in progress may by then
/// be another tab's.
fn remember_for_a_reload(mut saved: MessageReader<GameSaved>) {
    if let Some(GameSaved(name)) = saved.read().last() {
        page::set_resumed_game(Some(name));
        page::ask_to_persist();
    }
}

/// Tells the page which room to return to after a reload.
fn remember_room(connection: Res<RoomConnection>, mut remembered: Local<Option<RoomLink>>) {
    let link = connection.0.as_ref().and_then(|connection| connection.link.as_ref());
    if link == remembered.as_ref() {
        return;
    }
    // A local game that has replaced the room has told the page its own name.
    if link.is_some() || page::resumed_game().is_some_and(|resumed| RoomLink::is_in(&resumed)) {
        page::set_resumed_game(link.map(RoomLink::to_string).as_deref());
        page::ask_to_persist();
    }
    *remembered = link.cloned();
}

fn note_whether_storage_persists(mut storage_errors: ResMut<StorageErrors>) {
    storage_errors.may_be_deleted = page::may_storage_be_deleted();
}

/// Hides the loading screen once the shaders have compiled and a complete frame has been drawn.
fn show_when_drawn(In(is_complete): In<bool>, mut frame_time: ResMut<FrameTime>, mut is_shown: Local<bool>) {
    if !*is_shown {
        frame_time.request_redraw();
    }
    if is_complete && !*is_shown {
        *is_shown = true;
        page::show_game();
    }
}

/// Keeps the full-screen setting in step with the browser, which may refuse the request or leave full screen by itself.
fn follow_full_screen(mut settings: ResMut<Settings>, mut last_state: Local<Option<bool>>) {
    if last_state.is_some_and(|last_state| last_state != settings.full_screen) {
        page::set_full_screen(settings.full_screen);
    }
    settings.bypass_change_detection().full_screen = *last_state.insert(page::is_full_screen());
}
