//! The dialog in which keys and buttons are bound.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Ui, WidgetInfo, WidgetType, vec2},
};

use crate::app::{
    common::time::FrameTime,
    model::{
        devices::{Devices, PadFamily},
        ui_input::{PendingUiInput, UiInput},
    },
    settings::{
        Settings,
        bindings::{Bindings, Controller, InputAction},
    },
    ui::{
        focus::FocusRole,
        nav::states::{Menu, Menus},
        schedule::UiSystems,
        text::{language::Localize, wording},
        theme::{self, BRASS, BRIGHT_VEIL, CONTROL_HEIGHT, EMBER, MUTED, PAPER, ROUNDING, VEIL},
        widgets::{self, ButtonStyle, button, key_cap::KeyCaps, panels::Panels, pick, row, switch},
    },
};

/// The time after which rebinding is cancelled. Esc also cancels, but on a gamepad every button can be bound.
const REBIND_TIMEOUT_SECONDS: f32 = 5.0;
const LABEL_WIDTH: f32 = 240.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RebindState>()
        .add_systems(OnEnter(Menu::Controls), reset)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(in_state(Menu::Controls)));
}

#[derive(Resource, Default)]
struct RebindState {
    controller: Controller,
    pad_family: Option<PadFamily>,
    /// The action that gets the next input, and the seconds left for that.
    waiting: Option<(InputAction, f32)>,
    /// The action that could not be bound, and why.
    refusal: Option<(InputAction, String)>,
}

fn reset(mut state: ResMut<RebindState>, devices: Res<Devices>) {
    *state = RebindState {
        controller: devices.last.controller().unwrap_or_default(),
        pad_family: devices.pad_family(),
        ..default()
    };
}

fn show(
    mut panels: Panels,
    pending_input: Res<PendingUiInput>,
    mut settings: ResMut<Settings>,
    mut menu: Menus,
    mut frame_time: ResMut<FrameTime>,
    mut state: ResMut<RebindState>,
) {
    let mut edited = settings.clone();
    state.listen(pending_input.0.as_ref(), &mut edited, frame_time.delta);
    let is_done = panels.page("controls", 560.0, tr!("controls"), tr!("done"), |ui| {
        row(ui, tr!("rumble"), LABEL_WIDTH, |ui| switch(ui, &mut edited.rumble));
        row(ui, tr!("confirm-taps"), LABEL_WIDTH, |ui| switch(ui, &mut edited.confirm_taps));
        ui.separator();
        pick(ui, &mut state.controller, &[(Controller::Keyboard, tr!("keyboard")), (Controller::Pad, tr!("gamepad"))]);
        let controller = state.controller;
        if button(
            ui,
            tr!("reset-bindings"),
            ButtonStyle::Plain,
            *edited.bindings(controller) != Bindings::usual(controller),
        ) {
            *edited.bindings_mut(controller) = Bindings::usual(controller);
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        for action in InputAction::all(controller) {
            if state.binding_button(ui, action, edited.bindings(controller)) {
                state.waiting = state.waiting.is_none().then_some((action, REBIND_TIMEOUT_SECONDS));
                state.refusal = None;
            }
        }
    });
    settings.set_if_neq(edited);
    if is_done {
        menu.open(Menu::Settings);
    } else if state.waiting.is_some() {
        panels.request_raw_input();
        frame_time.request_redraw();
    }
}

impl RebindState {
    fn listen(&mut self, ui_input: Option<&UiInput>, settings: &mut Settings, seconds: f32) {
        let Some((action, left)) = self.waiting.take() else { return };
        match ui_input {
            Some(UiInput::Binding(_, input)) if input == "Escape" && action != InputAction::Back => {}
            Some(UiInput::Binding(device, input)) if device.controller() == Some(self.controller) => {
                let refused = settings.bindings_mut(self.controller).bind(action, input).err();
                let why =
                    |needs: InputAction| tr!("input-needed", action = needs.label(), input = wording::input(input));
                self.refusal = refused.map(|needs| (action, why(needs)));
            }
            // Input from the other kind of device cancels the rebinding.
            Some(UiInput::Binding(..)) => {}
            // The frame time is capped, so that slow frames still leave time to press something.
            _ => self.waiting = Some((action, left - seconds.min(0.25))).filter(|&(_, left)| left > 0.0),
        }
    }

    /// Shows an action and its bound inputs as a button. Returns whether it was clicked.
    fn binding_button(&self, ui: &mut Ui, action: InputAction, bindings: &Bindings) -> bool {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        let info = WidgetInfo::labeled(WidgetType::Button, true, action.label().localized());
        let control = widgets::control(ui, rect, id, FocusRole::Plain, info);
        let painter = ui.painter();
        let inner = rect.shrink2(vec2(12.0, 0.0));
        painter.rect_filled(rect, ROUNDING, VEIL.lerp_to_gamma(BRIGHT_VEIL, control.highlight));
        painter.text(inner.left_center(), Align2::LEFT_CENTER, action.label().localized(), theme::text(17.0), PAPER);
        let remark = match (&self.waiting, &self.refusal) {
            (Some((waiting, left)), _) if *waiting == action => {
                Some((tr!("press-it", seconds = left.ceil() as u32), BRASS))
            }
            (_, Some((refused, why))) if *refused == action => Some((why.clone(), EMBER)),
            _ => bindings.inputs(action).is_empty().then(|| (tr!("unbound").to_owned(), MUTED)),
        };
        if let Some((words, colour)) = remark {
            painter.text(inner.right_center(), Align2::RIGHT_CENTER, words, theme::text(16.0), colour);
            return control.is_clicked;
        }
        let caps = KeyCaps { controller: self.controller, family: self.pad_family };
        let mut end = inner.right_center();
        for input in bindings.inputs(action).iter().take(2).rev() {
            let width = caps.width(painter, input);
            caps.paint(painter, end - vec2(width / 2.0, 0.0), input);
            end.x -= width + 6.0;
        }
        control.is_clicked
    }
}
