//! The menu rows that assign a gamepad to a seat.

use bevy_egui::egui::Ui;

use super::{
    layout::row,
    push_buttons::{ButtonStyle, button},
};
use crate::app::{
    model::{devices::Devices, match_view::MatchView},
    ui::text::language::Localize,
};

pub fn show(ui: &mut Ui, match_view: &MatchView, devices: &mut Devices, label_width: f32) {
    if devices.pads().next().is_none() {
        return;
    }
    for seat in match_view.people() {
        let pad = devices.claimant(seat).and_then(|pad| devices.number_of(pad));
        let label = match pad {
            Some(number) => tr!("claimed", pad = number),
            None => tr!("claim").to_owned(),
        };
        row(ui, &match_view.seat_config(seat).display_name().localized(), label_width, |ui| {
            if button(ui, &label, ButtonStyle::Plain, true) {
                devices.change_claim(seat);
            }
        });
    }
}
