//! Ignores accidental presses: those on a panel that has only just appeared, and the second click of a double click
//! when a different button has appeared under the pointer.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Id, LayerId, Pos2, Ui},
};

use crate::app::ui::schedule::UiSystems;

/// A new panel ignores presses until both this time and `WAIT_PASSES` egui passes have gone by. Passes count too,
/// because with slow frames the second press of a pair arrives late.
const WAIT_SECONDS: f64 = 0.6;
const WAIT_PASSES: u64 = 5;
/// A second click at the same place is part of a double click if it comes within this time or `DOUBLE_CLICK_PASSES`.
const DOUBLE_CLICK_SECONDS: f64 = 0.4;
const DOUBLE_CLICK_PASSES: u64 = 2;
const DOUBLE_CLICK_DISTANCE: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, finish_pass.in_set(UiSystems::Finish));
}

#[derive(Clone, Copy)]
struct Timestamp {
    seconds: f64,
    pass: u64,
}

impl Timestamp {
    fn now(context: &egui::Context) -> Self {
        Self { seconds: context.input(|input| input.time), pass: context.cumulative_pass_nr() }
    }

    fn is_within(self, now: Self, seconds: f64, passes: u64) -> bool {
        now.seconds - self.seconds < seconds || now.pass - self.pass <= passes
    }
}

#[derive(Clone, Copy)]
struct Click {
    at: Pos2,
    time: Timestamp,
    /// The control that was clicked, if any.
    control: Option<Id>,
}

/// The guard's state. It is stored in egui's memory, so that widgets can reach it.
#[derive(Clone, Default)]
struct PressGuard {
    /// When each guarded panel or button appeared, and the last pass that drew it.
    shown: HashMap<Id, (Timestamp, u64)>,
    /// The layers that ignore presses in this pass.
    blocked_layers: Vec<LayerId>,
    clicked_control: Option<Id>,
    last_click: Option<Click>,
}

fn with_guard<T>(context: &egui::Context, work: impl FnOnce(&mut PressGuard) -> T) -> T {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

/// Whether the panel or button called `name` has only just appeared. Call this in every pass that draws it.
pub fn is_new(context: &egui::Context, name: &str) -> bool {
    let now = Timestamp::now(context);
    let appeared = with_guard(context, |guard| {
        let (appeared, last_pass) = guard.shown.entry(Id::new(name)).or_insert((now, now.pass));
        *last_pass = now.pass;
        *appeared
    });
    let is_new = appeared.is_within(now, WAIT_SECONDS, WAIT_PASSES);
    if is_new {
        context.request_repaint();
    }
    is_new
}

/// Blocks presses on the panel of `ui` while it is new. Use it for panels that open without the player asking.
pub fn panel(ui: &Ui, name: &str) {
    if is_new(ui.ctx(), name) {
        let layer = ui.layer_id();
        with_guard(ui.ctx(), |guard| guard.blocked_layers.push(layer));
    }
}

/// Whether a press of a control counts. The id `control` must differ from that of any control that may replace it.
pub fn accepts_press(ui: &Ui, control: Id) -> bool {
    let layer = ui.layer_id();
    let now = Timestamp::now(ui.ctx());
    let clicked_at = click_position(ui.ctx());
    with_guard(ui.ctx(), |guard| {
        let is_stray_double_click = clicked_at.zip(guard.last_click).is_some_and(|(at, first)| {
            first.control != Some(control)
                && first.at.distance(at) < DOUBLE_CLICK_DISTANCE
                && first.time.is_within(now, DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PASSES)
        });
        guard.clicked_control = Some(control);
        !is_stray_double_click && !guard.blocked_layers.contains(&layer)
    })
}

/// Whether anything is still too new to be pressed.
#[cfg(test)]
pub fn is_waiting(context: &egui::Context) -> bool {
    let now = Timestamp::now(context);
    with_guard(context, |guard| {
        guard.shown.values().any(|(appeared, _)| appeared.is_within(now, WAIT_SECONDS, WAIT_PASSES))
    })
}

fn click_position(context: &egui::Context) -> Option<Pos2> {
    context.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()))
}

fn finish_pass(mut context: Single<&mut EguiContext>) {
    let context = context.get_mut();
    let now = Timestamp::now(context);
    let clicked_at = click_position(context);
    with_guard(context, |guard| {
        let control = guard.clicked_control.take();
        if let Some(at) = clicked_at {
            guard.last_click = Some(Click { at, time: now, control });
        }
        guard.shown.retain(|_, (_, last_pass)| *last_pass == now.pass);
        guard.blocked_layers.clear();
    });
}
