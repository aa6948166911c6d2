//! The questions that come before a game is ended by choice: whether to resign, and whether to accept a draw.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Overlay, Pass, Screen,
    announcer::{self, Topic},
    canvas::Canvas,
    guard,
    language::Say,
    prose,
    widgets::{self, Weight, button},
};
use crate::app::{flow::Request, table::Table};

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        ask_to_resign.run_if(resource_equals(Overlay::Resign)),
        ask_to_draw.run_if(in_state(Screen::Board).and_then(resource_equals(Overlay::None))),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(Pass::Overlay));
}

fn ask_to_resign(
    mut canvas: Canvas,
    table: Res<Table>,
    mut overlay: ResMut<Overlay>,
    mut requests: MessageWriter<Request>,
) {
    let mut seats = table.people_playing_here();
    seats.sort_by_key(|&seat| seat != table.view.to_move);
    let seats_left = table.view.standings.iter().filter(|standing| !standing.resigned).count();
    let has_partners = table.view.standings.iter().any(|standing| standing.partner.is_some());
    let words = if table.view.pieces.iter().any(|piece| !piece.face.is_known()) {
        say!("resign-shows-all")
    } else if has_partners {
        say!("resign-for-team")
    } else if seats_left > 2 {
        say!("resign-others-play-on")
    } else {
        say!("resign-ends")
    };
    canvas.dialog("resign", 420.0, |ui| {
        announcer::tell(ui.ctx(), Topic::Task, words);
        ui.heading(say!("resign-title"));
        prose::plain(ui, words);
        if button(ui, say!("play-on"), Weight::Primary, true) {
            *overlay = Overlay::None;
        }
        for seat in seats {
            let name = widgets::shortened(&table.occupant(seat).called().said());
            if button(ui, &say!("resign-as", name = name), Weight::Plain, true) {
                requests.write(Request::Resign(seat));
                *overlay = Overlay::None;
            }
        }
    });
}

fn ask_to_draw(mut canvas: Canvas, table: Res<Table>, mut requests: MessageWriter<Request>) {
    let Some((offered_by, asked)) = table.draw_offer else { return };
    let [name, you] = [offered_by, asked].map(|seat| table.occupant(seat).called());
    let words = say!("draw-question", name = name, you = you);
    canvas.dialog("draw", 420.0, |ui| {
        guard::panel(ui, &words);
        announcer::tell(ui.ctx(), Topic::Task, &words);
        ui.heading(say!("draw-title"));
        prose::plain(ui, &words);
        if button(ui, say!("play-on"), Weight::Primary, true) {
            requests.write(Request::AnswerDraw(false));
        }
        if button(ui, say!("draw-accept"), Weight::Plain, true) {
            requests.write(Request::AnswerDraw(true));
        }
    });
}
