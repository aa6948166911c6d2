//! The rows in which a pad claims a seat.

use bevy_egui::egui::Ui;

use super::{
    language::Say,
    widgets::{Weight, button, row},
};
use crate::app::{devices::Devices, table::Table};

pub(super) fn show(ui: &mut Ui, table: &Table, devices: &mut Devices, label_width: f32) {
    if devices.pads().next().is_none() {
        return;
    }
    for seat in table.people() {
        let pad = devices.claimant(seat).and_then(|pad| devices.number_of(pad));
        let words = match pad {
            Some(number) => say!("claimed", pad = number),
            None => say!("claim").to_owned(),
        };
        row(ui, &table.occupant(seat).called().said(), label_width, |ui| {
            if button(ui, &words, Weight::Plain, true) {
                devices.change_claim(seat);
            }
        });
    }
}
