//! The menu at the board.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Overlay, Pass, Screen,
    canvas::Canvas,
    claims,
    language::Say,
    share::Share,
    widgets::{self, Weight, aside, button, buttons, row},
};
use crate::{
    app::{flow::Request, storage::Troubles, table::Table},
    rules::Seat,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Overlay).run_if(resource_equals(Overlay::Menu)));
}

fn show(
    mut canvas: Canvas,
    (table, troubles): (Res<Table>, Res<Troubles>),
    mut overlay: ResMut<Overlay>,
    mut next_screen: ResMut<NextState<Screen>>,
    (mut requests, mut shares): (MessageWriter<Request>, MessageWriter<Share>),
    mut seats_open: Local<bool>,
) {
    let mut devices = canvas.devices.clone();
    canvas.dialog("menu", 500.0, |ui| {
        ui.heading(say!("menu"));
        let resume = button(ui, say!("back-to-game"), Weight::Primary, true);
        let [help, settings] = buttons(ui, Weight::Plain, [(say!("rules"), true), (say!("settings"), true)]);
        let people = table.people_playing_here();
        let offerer = people.iter().find(|&&seat| seat == table.view.to_move).or(people.first());
        // In a game by links nobody is here to answer an offer.
        let is_by_links = table.local.link_seat.is_some();
        let first = match is_by_links {
            true => (say!("post-here"), table.is_under_way()),
            false => (say!("offer-draw"), offerer.is_some() && table.seats.len() > 1),
        };
        let [draw, resign] = buttons(ui, Weight::Plain, [first, (say!("resign"), !people.is_empty())]);
        let [share, library] =
            buttons(ui, Weight::Plain, [(say!("share"), table.record.is_some()), (say!("library"), true)]);
        let [new_game, title] = buttons(ui, Weight::Plain, [(say!("new-game"), true), (say!("title-screen"), true)]);
        if table.is_under_way() {
            widgets::fold(ui, say!("who-plays"), "", &mut seats_open);
            if *seats_open {
                aside(ui, say!("person-or-computer"));
            }
            for seat in Seat::all(table.seats.len()).filter(|_| *seats_open) {
                let occupant = table.occupant(seat);
                row(ui, &occupant.called().said(), 140.0, |ui| {
                    requests.write_batch(
                        widgets::choose_player(ui, occupant.player).map(|player| Request::HandOver(seat, player)),
                    );
                });
            }
            if *seats_open {
                claims::show(ui, &table, &mut devices, 140.0);
            }
            match troubles.unsaved() {
                Some(cause) => aside(ui, &cause.said()),
                None if troubles.may_be_deleted => aside(ui, say!("browser-may-delete")),
                None if table.record.is_some() => aside(ui, say!("saved-each-move")),
                None => aside(ui, say!("saved-not-shared")),
            }
        }
        if draw && is_by_links {
            requests.write(Request::PlayHere);
        } else if draw {
            requests.write_batch(offerer.copied().map(Request::OfferDraw));
        }
        shares.write_batch(share.then(|| Share::of(&table)).flatten());
        let ways = [(new_game, Screen::Setup), (title, Screen::Title), (library, Screen::Library)];
        ways.into_iter().filter(|&(is_taken, _)| is_taken).for_each(|(_, screen)| next_screen.set(screen));
        if help || settings {
            *overlay = if help { Overlay::Book } else { Overlay::Settings };
        } else if resign {
            *overlay = Overlay::Resign;
        } else if resume || draw || new_game || title || library {
            *overlay = Overlay::None;
        }
    });
    *canvas.devices = devices;
}
