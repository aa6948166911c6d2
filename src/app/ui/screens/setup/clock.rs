//! The choice of a clock.

use bevy_egui::egui::Ui;

use crate::{
    app::ui::{
        text::room_wording,
        widgets::{self, row},
    },
    room::TimeControl,
};

const LABEL_WIDTH: f32 = 130.0;
const DAY: u32 = 86_400;

const GAME_SECONDS: [u32; 5] = [60, 180, 300, 600, 1_200];
const ADDED_SECONDS: [u32; 4] = [0, 3, 5, 10];
const MOVE_SECONDS: [u32; 4] = [15, 30, 60, 120];
/// Offered only in a room, where the players need not stay.
const SLOW_MOVE_SECONDS: [u32; 3] = [DAY, 3 * DAY, 7 * DAY];

const FIRST_INCREMENT: TimeControl = TimeControl::Increment { base: 600, increment: 5 };
const FIRST_PER_MOVE: TimeControl = TimeControl::PerMove { seconds: 30, computer_moves: true };

pub fn show(ui: &mut Ui, clock: &mut Option<TimeControl>, is_for_room: bool, is_open: &mut bool) {
    widgets::fold(ui, tr!("clock"), &room_wording::time_control(*clock), is_open);
    if !*is_open {
        return;
    }
    let increment = clock.filter(|control| matches!(control, TimeControl::Increment { .. })).unwrap_or(FIRST_INCREMENT);
    let per_move = clock.filter(|control| matches!(control, TimeControl::PerMove { .. })).unwrap_or(FIRST_PER_MOVE);
    let kinds = [
        (None, tr!("clock-none")),
        (Some(increment), tr!("clock-whole-game")),
        (Some(per_move), tr!("clock-each-move")),
    ];
    widgets::pick(ui, clock, &kinds);
    match clock {
        None => {}
        Some(TimeControl::Increment { base, increment }) => {
            pick_time(ui, tr!("clock-time"), base, &GAME_SECONDS);
            pick_time(ui, tr!("clock-added"), increment, &ADDED_SECONDS);
        }
        Some(TimeControl::PerMove { seconds, computer_moves }) => {
            let slow: &[u32] = if is_for_room { &SLOW_MOVE_SECONDS } else { &[] };
            pick_time(ui, tr!("clock-time"), seconds, &[&MOVE_SECONDS, slow].concat());
            row(ui, tr!("clock-then"), LABEL_WIDTH, |ui| {
                widgets::pick(ui, computer_moves, &[(true, tr!("clock-computer-moves")), (false, tr!("clock-loses"))]);
            });
        }
    }
}

fn pick_time(ui: &mut Ui, label: &str, seconds: &mut u32, offered: &[u32]) {
    let choices: Vec<(u32, String)> =
        offered.iter().map(|&seconds| (seconds, room_wording::duration(seconds))).collect();
    row(ui, label, LABEL_WIDTH, |ui| widgets::pick(ui, seconds, &choices));
}
