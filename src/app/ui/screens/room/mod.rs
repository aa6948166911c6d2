//! A room before its game starts: the invitation and the seats. Also a room that cannot be reached.

mod seats;
mod trouble;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use self::seats::SeatChoice;
use crate::{
    app::{
        common::notice::Notice,
        model::{
            match_view::MatchView,
            online::{ConnectionState, Hosting, RoomConnection, RoomRequest},
        },
        platform::messages::PlatformRequest,
        profiles::Profiles,
        settings::Settings,
        ui::{
            focus::{
                guard,
                screen_reader::{self, Topic},
            },
            nav::{
                selection::SelectedSeat,
                states::{Menu, Menus, Screen},
            },
            schedule::UiSystems,
            text::{language::Localize, room_wording},
            theme::{self, BRASS},
            widgets::{
                self, ButtonStyle, invitation::Invitation, muted_text, name_field, panels::Panels, paragraph,
                text_field,
            },
        },
    },
    online::protocol::{ArmyChoice, Request, RoomInfo},
    rules::Seat,
};

const SIZE: [f32; 2] = [480.0, 0.8];
const LABEL_WIDTH: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Room), |mut notice: ResMut<Notice>| *notice = Notice::None)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(in_state(Screen::Room)));
}

/// The states and messages that the room's buttons use.
#[derive(SystemParam)]
struct RoomActions<'w> {
    profiles: Res<'w, Profiles>,
    selected_seat: ResMut<'w, SelectedSeat>,
    menu: Menus<'w>,
    next_screen: ResMut<'w, NextState<Screen>>,
    requests: MessageWriter<'w, RoomRequest>,
    platform_requests: MessageWriter<'w, PlatformRequest>,
}

fn show(
    mut panels: Panels,
    connection: Res<RoomConnection>,
    match_view: Res<MatchView>,
    hosting: Res<Hosting>,
    mut settings: ResMut<Settings>,
    mut actions: RoomActions,
    mut typed_name: Local<Option<String>>,
) {
    let Some(connection) = &connection.0 else { return };
    let is_ended = matches!(connection.state, ConnectionState::Ended(_));
    let Some(room) = match_view.room.as_ref().map(|room| &room.info).filter(|_| !is_ended) else {
        if trouble::show(&mut panels, connection, SIZE) {
            actions.next_screen.set(Screen::Friends);
        }
        return;
    };
    let profiles = &*actions.profiles;
    let invitation = Invitation::new(&connection.server, room, &hosting);
    let is_full = room.free_seats().next().is_none();
    let is_ready = room.you.and_then(|seat| room.person(seat)).is_some_and(|person| person.is_ready);
    let mut name = typed_name.take().unwrap_or_else(|| settings.name.clone());
    let (primary_label, primary_request) = match room.you {
        None if !is_full => (tr!("take-a-seat"), Some(join(room, profiles, &name, None))),
        Some(_) if is_full && !is_ready => (tr!("start"), Some(Request::SetReady(true))),
        _ => (invitation.copy_label(), None),
    };
    let title =
        panels.title_leaving(&match_view.game.info().name().localized(), theme::RULES_BUTTON_WIDTH + theme::GAP);
    let mut wants_rules = false;
    let heading = |ui: &mut Ui| {
        title(ui);
        ui.add_space((ui.available_width() - theme::RULES_BUTTON_WIDTH).max(0.0));
        wants_rules = widgets::button(ui, tr!("rules"), ButtonStyle::Plain, true);
    };
    let (mut requests, mut wants_player_for) = (Vec::new(), None);
    let size = [SIZE[0], panels.share_or_all(SIZE[1])];
    let [back, primary] = panels.form("room", size, heading, [tr!("back"), primary_label], |ui| {
        let status = status(&match_view, room);
        screen_reader::say(ui.ctx(), Topic::Turn, &status);
        paragraph::styled(ui, &status, theme::text(17.0), BRASS);
        if room.you.is_some() {
            invitation.show(ui);
        }
        if room.you.is_some() || !is_full {
            widgets::row(ui, tr!("your-name"), LABEL_WIDTH, |ui| {
                name_field::show(ui, profiles, &mut name);
            });
        }
        match seats::show(ui, &match_view, profiles, room, settings.shapes) {
            Some(SeatChoice::Sit(seat)) => requests.push(join(room, profiles, &name, Some(seat))),
            Some(SeatChoice::ChoosePlayer(seat)) => wants_player_for = Some(seat),
            Some(SeatChoice::Send(request)) => requests.push(request),
            None => {}
        }
        requests.extend(own_choices(ui, room, is_ready));
        muted_text(ui, &room_wording::rules_in_force(&match_view, room.clock));
    });
    if text_field::is_open(&panels.context()) {
        *typed_name = Some(name);
    } else if name != settings.name {
        requests.extend(room.you.map(|seat| join(room, profiles, &name, Some(seat))));
        settings.name = name;
    }
    // The button changes by itself as people come and go, so a press just after a change was meant for the old one.
    let is_too_soon = guard::is_new(&panels.context(), primary_label);
    match primary_request {
        _ if !primary || is_too_soon => {}
        Some(request) => requests.push(request),
        None => {
            actions.platform_requests.write(invitation.copy_request());
        }
    }
    actions.requests.write_batch(requests.into_iter().map(RoomRequest::Send));
    if let Some(seat) = wants_player_for {
        actions.selected_seat.0 = seat;
        actions.menu.open(Menu::Player);
    } else if wants_rules {
        actions.menu.open(Menu::Book);
    } else if back {
        actions.next_screen.set(Screen::Friends);
    }
}

/// A guest is ready as soon as they sit down. Someone who is seated stays as they were.
fn join(room: &RoomInfo, profiles: &Profiles, name: &str, seat: Option<Seat>) -> Request {
    let is_ready = room.you.and_then(|own| room.person(own)).is_none_or(|person| person.is_ready);
    Request::Join {
        name: name.to_owned(),
        portrait: profiles.portrait_for(name),
        seat,
        army: ArmyChoice::Arrange,
        is_ready,
    }
}

/// What the room is waiting for.
fn status(match_view: &MatchView, room: &RoomInfo) -> String {
    let free = room.free_seats().count();
    let unready = Seat::all(room.seats.len()).find(|&seat| room.person(seat).is_some_and(|person| !person.is_ready));
    match (room.you, unready) {
        (None, _) if free > 0 => tr!("room-invited").to_owned(),
        (None, _) => tr!("room-full").to_owned(),
        _ if free > 0 => tr!("room-waits-for-players", count = free),
        (_, Some(seat)) if room.you != Some(seat) => {
            tr!("room-waits-for-start", name = match_view.seat_config(seat).display_name())
        }
        _ => tr!("room-all-here").to_owned(),
    }
}

/// The host's switches, or a guest's way to give up their seat.
fn own_choices(ui: &mut Ui, room: &RoomInfo, is_ready: bool) -> Option<Request> {
    if room.you? != room.host? {
        return widgets::button(ui, tr!("give-up-seat"), ButtonStyle::Plain, true).then_some(Request::Leave);
    }
    let (mut is_locked, mut starts_by_itself) = (room.is_locked, is_ready);
    widgets::switch_row(ui, tr!("lock-room"), &mut is_locked);
    if room.free_seats().next().is_some() {
        widgets::switch_row(ui, tr!("start-when-full"), &mut starts_by_itself);
    }
    let lock = (is_locked != room.is_locked).then_some(Request::Lock(is_locked));
    lock.or((starts_by_itself != is_ready).then_some(Request::SetReady(starts_by_itself)))
}
