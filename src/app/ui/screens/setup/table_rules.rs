//! The set-up's table rules: a handicap, and whether hints and undo are on offer.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        model::match_view::MatchView,
        settings::GameSettings,
        ui::{
            text::people,
            widgets::{self, muted_text, row},
        },
    },
    rules::{Handicap, Match, Seat, handicap},
};

const LABEL_WIDTH: f32 = 130.0;

pub fn show(ui: &mut Ui, match_view: &MatchView, set_up: &mut GameSettings, is_for_room: bool, is_open: &mut bool) {
    let has_handicap =
        match_view.game.handicap().is_some() && match_view.seats.len() > 1 && !match_view.view.has_common_pieces();
    if is_for_room && !has_handicap {
        return;
    }
    let note = if has_handicap && !match_view.has_usual_start {
        tr!("handicap")
    } else if !set_up.allows_help && !is_for_room {
        tr!("no-help")
    } else {
        tr!("standard")
    };
    widgets::fold(ui, tr!("table-rules"), note, is_open);
    if !*is_open {
        return;
    }
    if has_handicap {
        choose_handicap(ui, match_view, set_up);
    }
    if is_for_room {
        return;
    }
    widgets::switch_row(ui, tr!("hints-and-undo"), &mut set_up.allows_help);
    ui.add_space(-6.0);
    muted_text(ui, tr!("hints-and-undo-words"));
    if set_up.allows_help && match_view.view.pieces.iter().any(|piece| !piece.face.is_known()) {
        widgets::switch_row(ui, tr!("take-backs"), &mut set_up.take_backs);
        ui.add_space(-6.0);
        muted_text(ui, tr!("take-backs-words"));
    }
}

fn choose_handicap(ui: &mut Ui, match_view: &MatchView, set_up: &mut GameSettings) {
    let Ok(usual) = Match::dealt(match_view.game, &match_view.options, 0) else { return };
    let seats: Vec<Seat> =
        Seat::all(usual.seats()).filter(|&seat| handicap::start(&usual, seat, 1).is_some()).collect();
    let remembered = seats.iter().find(|seat| seat.index() == set_up.handicap_seat);
    let Some(mut favoured) = remembered.or(seats.first()).copied() else { return };
    let sizes = (1..).zip([tr!("handicap-small"), tr!("handicap-medium"), tr!("handicap-large")]);
    let sizes = sizes.filter(|&(steps, _)| handicap::start(&usual, favoured, steps).is_some());
    let sizes: Vec<(usize, &str)> = [(0, tr!("handicap-none"))].into_iter().chain(sizes).collect();
    // A remembered handicap that does not fit these options is none.
    let before = (favoured, if match_view.has_usual_start { 0 } else { set_up.handicap_steps });
    let mut steps = before.1;
    row(ui, tr!("handicap"), LABEL_WIDTH, |ui| widgets::pick(ui, &mut steps, &sizes));
    if steps > 0 {
        let names: Vec<(Seat, String)> =
            seats.iter().map(|&seat| (seat, widgets::shortened(&people::seat_name(match_view, seat)))).collect();
        row(ui, tr!("handicap-for"), LABEL_WIDTH, |ui| widgets::pick(ui, &mut favoured, &names));
    }
    if (favoured, steps) != before {
        set_up.handicap_seat = favoured.index();
        set_up.handicap_steps = steps;
    }
    ui.add_space(-6.0);
    let is_race = matches!(match_view.game.handicap(), Some(Handicap::PiecesAhead(_)));
    muted_text(ui, if is_race { tr!("handicap-ahead-words") } else { tr!("handicap-off-words") });
}
