//! The pause menu.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::share::ShareRequest;
use crate::{
    app::{
        model::{match_view::MatchView, requests::TurnRequest},
        persistence::StorageErrors,
        profiles::Profiles,
        ui::{
            nav::{
                selection::SelectedSeat,
                states::{Menu, Menus, Screen},
            },
            schedule::UiSystems,
            text::language::Localize,
            widgets::{self, ButtonStyle, button, buttons, muted_text, pad_claims, panels::Panels, seat_button},
        },
    },
    rules::{Move, Seat},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(in_state(Menu::Pause)));
}

/// The states and messages that the pause menu's buttons write to.
#[derive(SystemParam)]
struct PauseActions<'w> {
    menu: Menus<'w>,
    selected_seat: ResMut<'w, SelectedSeat>,
    next_screen: ResMut<'w, NextState<Screen>>,
    requests: MessageWriter<'w, TurnRequest>,
    shares: MessageWriter<'w, ShareRequest>,
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    profiles: Res<Profiles>,
    storage_errors: Res<StorageErrors>,
    mut actions: PauseActions,
    mut seats_open: Local<bool>,
) {
    let mut devices = panels.devices.clone();
    panels.dialog("menu", 500.0, |ui| {
        ui.heading(tr!("menu"));
        let resume = button(ui, tr!("back-to-game"), ButtonStyle::Primary, true);
        let [help, settings] = buttons(ui, ButtonStyle::Plain, [(tr!("rules"), true), (tr!("settings"), true)]);
        let people = match_view.people_playing_here();
        let offerer = people.iter().find(|&&seat| seat == match_view.view.to_move).or(people.first());
        // In a game played by exchanging links, the opponent is not here to answer a draw offer.
        let is_by_links = match_view.local.link_seat.is_some();
        let draw_button = if is_by_links {
            (tr!("post-here"), match_view.is_under_way())
        } else {
            (tr!("offer-draw"), offerer.is_some() && match_view.seats.len() > 1)
        };
        let [draw, resign] = buttons(ui, ButtonStyle::Plain, [draw_button, (tr!("resign"), !people.is_empty())]);
        let may_skip = match_view.move_options.as_ref().is_some_and(|move_options| move_options.may_skip);
        let skip = may_skip && button(ui, tr!("skip-turn"), ButtonStyle::Plain, true);
        if skip {
            actions.requests.write(TurnRequest::Play(Move::Pass));
        }
        let [share, library] =
            buttons(ui, ButtonStyle::Plain, [(tr!("share"), match_view.record.is_some()), (tr!("library"), true)]);
        let mut wants_invitation = false;
        let [new_game, title] = buttons(ui, ButtonStyle::Plain, [(tr!("new-game"), true), (tr!("title-screen"), true)]);
        if match_view.room.is_some() {
            wants_invitation = button(ui, tr!("invite"), ButtonStyle::Plain, true);
            if !people.is_empty() {
                muted_text(ui, tr!("room-keeps-seat"));
            }
        } else if match_view.is_under_way() {
            widgets::fold(ui, tr!("who-plays"), "", &mut seats_open);
            if *seats_open {
                let seats: Vec<Seat> = Seat::all(match_view.seats.len()).collect();
                widgets::grid(ui, &seats, 210.0, |ui, &seat, width| {
                    if seat_button::show(ui, &match_view, &profiles, seat, width) {
                        actions.selected_seat.0 = seat;
                        actions.menu.open(Menu::Player);
                    }
                });
                pad_claims::show(ui, &match_view, &mut devices, 140.0);
            }
            match storage_errors.unsaved() {
                Some(cause) => muted_text(ui, &cause.localized()),
                None if storage_errors.may_be_deleted => muted_text(ui, tr!("browser-may-delete")),
                None if match_view.record.is_some() => muted_text(ui, tr!("saved-each-move")),
                None => muted_text(ui, tr!("saved-not-shared")),
            }
        }
        if draw && is_by_links {
            actions.requests.write(TurnRequest::PlayHere);
        } else if draw && let Some(&seat) = offerer {
            actions.requests.write(TurnRequest::OfferDraw(seat));
        }
        if share && let Some(request) = ShareRequest::of(&match_view) {
            actions.shares.write(request);
        }
        let destinations = [(new_game, Screen::Setup), (title, Screen::Title), (library, Screen::Library)];
        for (is_clicked, screen) in destinations {
            if is_clicked {
                actions.next_screen.set(screen);
            }
        }
        if help || settings {
            actions.menu.open(if help { Menu::Book } else { Menu::Settings });
        } else if wants_invitation {
            actions.menu.open(Menu::Invite);
        } else if resign {
            actions.menu.open(Menu::Resign);
        } else if resume || skip || draw || new_game || title || library {
            actions.menu.close();
        }
    });
    *panels.devices = devices;
}
