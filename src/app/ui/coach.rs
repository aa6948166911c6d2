//! The coach's buttons, and the warning before a blunder.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    Overlay, Pass,
    announcer::{self, Topic},
    canvas::Canvas,
    guard, prose,
    widgets::{Weight, button},
    wording,
};
use crate::{
    ai,
    app::{flow::Request, settings::Settings, table::Table},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, warn.in_set(Pass::Overlay).run_if(resource_equals(Overlay::None)));
}

/// One button: the way back when the coach knows one, and otherwise its switch.
pub(super) fn buttons(
    ui: &mut Ui,
    table: &Table,
    settings: &mut ResMut<Settings>,
    requests: &mut MessageWriter<Request>,
) {
    if table.help.coaching.as_ref().is_some_and(|coaching| coaching.last_winnable.is_some()) {
        requests.write_batch(button(ui, say!("coach-rewind"), Weight::Floating, true).then_some(Request::Rewind));
    } else if ai::has_coach(table.game)
        && button(ui, if settings.coach { say!("coach-on") } else { say!("coach-off") }, Weight::Floating, true)
    {
        settings.coach ^= true;
    }
}

fn warn(mut canvas: Canvas, table: Res<Table>, mut requests: MessageWriter<Request>) {
    let Some((doubted, reply)) = &table.help.doubted else { return };
    canvas.dialog("doubt", 400.0, |ui| {
        guard::panel(ui, "doubt");
        let words = say!("doubt-words", move = wording::short_move(table.floor.layout, doubted));
        let why = reply.iter().map(|reply| say!("allows", advice = wording::advice(table.floor.layout, reply)));
        let words = wording::joined(std::iter::once(words).chain(why));
        announcer::tell(ui.ctx(), Topic::Task, &words);
        ui.heading(say!("doubt-title"));
        prose::plain(ui, &words);
        requests.write_batch(button(ui, say!("doubt-think"), Weight::Primary, true).then_some(Request::Insist(false)));
        requests.write_batch(button(ui, say!("doubt-play"), Weight::Plain, true).then_some(Request::Insist(true)));
    });
}
