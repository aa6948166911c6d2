//! How to play: the game's rules in brief, and the controls of the device used last.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, RichText, Ui},
};

use super::{
    Overlay, Pass, Screen,
    canvas::Canvas,
    theme::{self, BRASS, MUTED, PAPER},
    wording,
};
use crate::app::{
    bindings::{Action, Controller},
    devices::Device,
    settings::Settings,
    table::Table,
};

const HEADING_WIDTH: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Overlay).run_if(resource_equals(Overlay::Help)));
}

fn show(
    mut canvas: Canvas,
    (table, settings): (Res<Table>, Res<Settings>),
    mut overlay: ResMut<Overlay>,
    screen: Res<State<Screen>>,
) {
    let (about, controls) = (table.game.about(), controls(canvas.device(), &settings));
    let title = if canvas.is_portrait() { about.name.to_owned() } else { format!("How to play {}", about.name) };
    let is_done = canvas.page("help", 660.0, &title, "Got it", |ui| {
        ui.label(RichText::new(about.aim).font(theme::strong(18.0)));
        about.primer.iter().for_each(|(heading, words)| entry(ui, heading, words, PAPER));
        ui.separator();
        controls.iter().for_each(|(heading, words)| entry(ui, heading, words, MUTED));
    });
    if is_done {
        *overlay = overlay.closed(**screen);
    }
}

fn controls(device: Device, settings: &Settings) -> Vec<(&'static str, String)> {
    let controller = device.controller().unwrap_or(Controller::Keyboard);
    let name = |action: Action| wording::input_for(settings, controller, action).map(wording::input);
    // A sentence for each action that has an input.
    let said = |start: &str, actions: &[(Action, &str)]| {
        let sentences = actions.iter().filter_map(|&(action, does)| Some(format!(" {} {does}.", name(action)?)));
        (start.to_owned() + &sentences.collect::<String>()).trim().to_owned()
    };
    let picking = [
        (Action::Next, "goes through what can move, and then where it can go"),
        (Action::Confirm, "picks and plays"),
        (Action::Waypoint, "with it adds one hop to a route"),
    ];
    let views = [(Action::SwitchView, "switches to 2D"), (Action::ResetView, "resets the view")];
    let (moving, looking) = match device {
        Device::Touch => {
            let moving = "Tap a piece and then where it goes. Drag it through the hops of a chain to choose its route.";
            return vec![
                ("Move", moving.to_owned()),
                ("Look", "Drag the table to turn it, and pinch to zoom.".to_owned()),
            ];
        }
        Device::Mouse => (
            said(
                "Click a piece and then where it goes, or drag it.",
                &[(Action::Waypoint, "and a click add one hop to a route")],
            ),
            said("Drag the table to turn it, and scroll to zoom.", &views),
        ),
        Device::Keyboard => (
            said("", &picking),
            said("", &[(Action::TurnRight, "turns the board"), (Action::ZoomIn, "zooms"), views[0], views[1]]),
        ),
        Device::Pad(_) => (
            said("The left stick points.", &picking),
            said("The right stick turns the board.", &[(Action::Zoom, "zooms"), views[0], views[1]]),
        ),
    };
    let undoing =
        [(Action::Undo, "takes a move back"), (Action::Redo, "plays it again"), (Action::Hint, "gives a hint")];
    let typing = said("", &[(Action::TypeMove, "shows the points’ names, to type a move")]);
    let entries = [("Move", moving), ("Look", looking), ("Undo", said("", &undoing)), ("Type", typing)];
    entries.into_iter().filter(|(_, words)| !words.is_empty()).collect()
}

fn entry(ui: &mut Ui, heading: &str, words: &str, colour: Color32) {
    let heading = RichText::new(heading).font(theme::strong(17.0)).color(BRASS);
    if ui.available_width() < 400.0 {
        ui.label(heading);
        ui.add_space(-8.0);
        ui.label(RichText::new(words).color(colour));
        return;
    }
    ui.horizontal_top(|ui| {
        let used = ui.label(heading).rect.width();
        ui.add_space((HEADING_WIDTH - used).max(0.0));
        ui.vertical(|ui| ui.label(RichText::new(words).color(colour)));
    });
}
