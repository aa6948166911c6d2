//! The pause between two people's turns in a game with secrets.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Overlay, Pass, Screen,
    canvas::Canvas,
    guard, prose,
    widgets::{Weight, button},
    wording,
};
use crate::app::{
    flow::{Request, Stage},
    table::Table,
};

pub(super) fn plugin(app: &mut App) {
    let is_drawn = |table: Res<Table>, stage: Res<Stage>| table.is_curtained && stage.actor.is_none();
    let is_due = in_state(Screen::Board).and_then(resource_equals(Overlay::None)).and_then(is_drawn);
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Overlay).run_if(is_due));
}

fn show(mut canvas: Canvas, table: Res<Table>, mut requests: MessageWriter<Request>) {
    canvas.dialog("curtain", 420.0, |ui| {
        guard::panel(ui, "curtain");
        ui.heading(wording::turn(&table, table.view.to_move));
        prose::plain(ui, say!("covered"));
        if button(ui, say!("show-my-pieces"), Weight::Primary, true) {
            requests.write(Request::LiftCurtain);
        }
    });
}
