//! "Play with friends": makes a room, joins one by its code, and lists the player's rooms.

mod room_list;
mod server_choice;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

pub use self::room_list::RoomList;
use self::server_choice::LABEL_WIDTH;
use crate::{
    app::{
        common::notice::Notice,
        model::online::Hosting,
        profiles::Profiles,
        settings::Settings,
        ui::{
            nav::{loader::GameLoader, selection::PickerMode, states::Screen},
            schedule::UiSystems,
            theme::GAP,
            widgets::{self, ButtonStyle, button, name_field, panels::Panels, paragraph, text_field},
        },
    },
    i18n::Phrase,
    online::{RoomLink, ServerAddress},
};

const WIDTH: f32 = 480.0;
const JOIN_WIDTH: f32 = 86.0;
const LONGEST_LINK: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(room_list::plugin)
        .init_resource::<FriendsForm>()
        .add_systems(OnEnter(Screen::Friends), reset_form)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(in_state(Screen::Friends)));
}

#[derive(Resource, Default)]
struct FriendsForm {
    code_or_link: String,
    typed_server: Option<String>,
    is_server_open: bool,
    /// Whether the notice was given for want of a server, and so must go when there is one.
    asked_without_server: bool,
    /// Whether a room was asked for, and waits for this computer's own server to start.
    awaits_hosting: bool,
}

fn reset_form(mut form: ResMut<FriendsForm>, mut settings: ResMut<Settings>, profiles: Res<Profiles>) {
    *form = default();
    if settings.name.is_empty() && !profiles.active().name.is_empty() {
        settings.name.clone_from(&profiles.active().name);
    }
}

fn show(
    mut panels: Panels,
    mut form: ResMut<FriendsForm>,
    mut settings: ResMut<Settings>,
    mut hosting: ResMut<Hosting>,
    room_list: Res<RoomList>,
    profiles: Res<Profiles>,
    mut loader: GameLoader,
) {
    let mut edited = settings.clone();
    let server = hosting.chosen_server(&settings);
    let reach = server.as_ref().map(|server| room_list.reach(server));
    let has_no_server = reach.as_ref().is_none_or(room_list::Reach::is_failing);
    if form.asked_without_server && !has_no_server {
        form.asked_without_server = false;
        *loader.notice = Notice::None;
    }
    // A server that fails to start is no longer wanted, and nor is the room.
    form.awaits_hosting &= hosting.is_wanted;
    // With no server named, the desktop game becomes one, so that a newcomer need not think about servers.
    let would_host = !cfg!(target_family = "wasm") && server.is_none() && settings.server.trim().is_empty();
    let leads_with_server = has_no_server && !would_host;
    let title = panels.title(tr!("play-with-friends"));
    let mut chosen = None;
    let size = [WIDTH, panels.share_or_all(0.85)];
    let create_label = if would_host { tr!("host-a-room") } else { tr!("new-room") };
    let [back, create] = panels.form("friends", size, title, [tr!("back"), create_label], |ui| {
        if leads_with_server {
            server_choice::show(ui, &mut form.typed_server, &mut edited, &mut hosting, reach.as_ref());
            ui.separator();
        } else {
            paragraph::plain(ui, tr!("friends-words"));
        }
        widgets::row(ui, tr!("your-name"), LABEL_WIDTH, |ui| {
            name_field::show(ui, &profiles, &mut edited.name);
        });
        if join_row(ui, &mut form.code_or_link) {
            chosen = Some(read_invitation(&form.code_or_link, server.as_ref()));
        }
        for room in room_list.all() {
            if room.show(ui, ButtonStyle::Plain) {
                chosen = Some(Ok(room.link.clone()));
            }
        }
        if would_host && !form.is_server_open {
            widgets::muted_text(ui, tr!("host-a-room-words"));
        }
        if !leads_with_server {
            let note = if hosting.running.is_some() { tr!("this-computer") } else { "" };
            widgets::fold(ui, tr!("server"), note, &mut form.is_server_open);
            if form.is_server_open {
                server_choice::show(ui, &mut form.typed_server, &mut edited, &mut hosting, reach.as_ref());
            }
        }
    });
    settings.set_if_neq(edited);
    match chosen {
        Some(Ok(link)) => loader.open_room(link),
        Some(Err(cause)) => {
            form.asked_without_server = server.is_none();
            *loader.notice = Notice::Error(cause);
        }
        None if back => loader.navigator.next_screen.set(Screen::Title),
        None if create && would_host => {
            hosting.is_wanted = true;
            form.awaits_hosting = true;
        }
        None if create && has_no_server => {
            form.asked_without_server = true;
            *loader.notice = Notice::Error(phrase!("room-needs-server"));
        }
        None if create || form.awaits_hosting && hosting.running.is_some() => {
            *loader.picker_mode = PickerMode::Friends;
            *loader.notice = Notice::None;
            loader.navigator.next_screen.set(Screen::Games);
        }
        None => {}
    }
}

/// Returns whether Join was pressed.
fn join_row(ui: &mut Ui, code_or_link: &mut String) -> bool {
    let mut is_pressed = false;
    widgets::row(ui, tr!("join-a-room"), LABEL_WIDTH, |ui| {
        let labels = [tr!("code-or-link"); 2];
        text_field::field(ui, code_or_link, labels, LONGEST_LINK, ui.available_width() - JOIN_WIDTH - GAP);
        is_pressed = button(ui, tr!("join"), ButtonStyle::Plain, true);
    });
    is_pressed
}

/// A link names its own server, and a bare code is taken to be on `server`.
fn read_invitation(text: &str, server: Option<&ServerAddress>) -> Result<RoomLink, Phrase> {
    let link = match server {
        _ if text.trim().is_empty() => return Err(phrase!("type-a-code")),
        _ if text.contains(['#', '/', '＃']) => text.parse(),
        Some(server) => text.parse().map(|code| RoomLink { server: server.clone(), code }),
        None => return Err(phrase!("code-needs-server")),
    };
    link.map_err(|cause| cause.phrase().clipped(60).sentence())
}
