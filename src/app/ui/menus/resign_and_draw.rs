//! The confirmation dialogs for resigning and for accepting a draw or a take-back.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        model::{
            match_view::{MatchView, OfferQuestion},
            requests::TurnRequest,
        },
        ui::{
            focus::{
                guard,
                screen_reader::{self, Topic},
            },
            nav::states::{Menu, Menus, Screen},
            schedule::UiSystems,
            text::language::Localize,
            widgets::{self, ButtonStyle, button, panels::Panels, paragraph},
        },
    },
    room::OfferKind,
    rules::Seat,
};

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        ask_to_resign.run_if(in_state(Menu::Resign)),
        ask_about_offer.run_if(in_state(Screen::Board).and_then(in_state(Menu::None))),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(UiSystems::Menus));
}

fn ask_to_resign(
    mut panels: Panels,
    match_view: Res<MatchView>,
    mut menu: Menus,
    mut requests: MessageWriter<TurnRequest>,
) {
    let mut seats = match_view.people_playing_here();
    seats.sort_by_key(|&seat| seat != match_view.view.to_move);
    let seats_left = match_view.view.standings.iter().filter(|standing| !standing.resigned).count();
    let has_partners = match_view.view.standings.iter().any(|standing| standing.partner.is_some());
    let is_in_play = |seat: Option<Seat>| seat.is_some_and(|seat| match_view.view.is_in_play(seat));
    // In a race partners resign together. Elsewhere the partner plays on.
    let leaves_partner = match_view.view.zones.is_empty()
        && seats.iter().any(|seat| is_in_play(match_view.view.standings[seat.index()].partner));
    let words = if leaves_partner {
        tr!("resign-partner-plays-on")
    } else if match_view.view.pieces.iter().any(|piece| !piece.face.is_known()) {
        tr!("resign-shows-all")
    } else if has_partners && match_view.view.zones.is_empty() {
        tr!("resign-ends")
    } else if has_partners {
        tr!("resign-for-team")
    } else if seats_left > 2 {
        tr!("resign-others-play-on")
    } else {
        tr!("resign-ends")
    };
    panels.dialog("resign", 420.0, |ui| {
        screen_reader::say(ui.ctx(), Topic::Task, words);
        ui.heading(tr!("resign-title"));
        paragraph::plain(ui, words);
        if button(ui, tr!("play-on"), ButtonStyle::Primary, true) {
            menu.close();
        }
        for seat in seats {
            let name = widgets::shortened(&match_view.seat_config(seat).display_name().localized());
            if button(ui, &tr!("resign-as", name = name), ButtonStyle::Plain, true) {
                requests.write(TurnRequest::Resign(seat));
                menu.close();
            }
        }
    });
}

fn ask_about_offer(mut panels: Panels, match_view: Res<MatchView>, mut requests: MessageWriter<TurnRequest>) {
    let Some(OfferQuestion { kind, offered_by, asked }) = match_view.question else { return };
    let [name, you] = [offered_by, asked].map(|seat| match_view.seat_config(seat).display_name());
    let (title, words, accept) = match kind {
        OfferKind::Draw => (tr!("draw-title"), tr!("draw-question", name = name, you = you), tr!("draw-accept")),
        OfferKind::TakeBack | OfferKind::Redo => {
            (tr!("take-back-title"), tr!("take-back-question", name = name), tr!("take-back-accept"))
        }
    };
    panels.dialog("offer", 420.0, |ui| {
        guard::panel(ui, &words);
        screen_reader::say(ui.ctx(), Topic::Task, &words);
        ui.heading(title);
        paragraph::plain(ui, &words);
        if button(ui, tr!("play-on"), ButtonStyle::Primary, true) {
            requests.write(TurnRequest::Answer(false));
        }
        if button(ui, accept, ButtonStyle::Plain, true) {
            requests.write(TurnRequest::Answer(true));
        }
    });
}
