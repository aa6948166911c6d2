//! The board screen in an upright window: the board at full width, with the panels above and below.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, vec2},
};

use super::{
    Overlay, Pass,
    canvas::Canvas,
    coach, guide,
    hud::{self, Controls},
    language::Say,
    move_list, result, seats,
    theme::{CONTROL_HEIGHT, NARROW_MARGIN},
    widgets::{self, Weight, button},
};
use crate::app::{
    flow::{Request, Stage},
    settings::Settings,
    table::Table,
};

const SPACING: f32 = 6.0;
const MENU_WIDTH: f32 = 56.0;
/// The buttons at the bottom, and above them the room for a notice of three lines.
pub(super) const BUTTONS_HEIGHT: f32 = CONTROL_HEIGHT + NARROW_MARGIN;
const NOTICE_ROOM: f32 = 82.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show_moves.run_if(resource_equals(Overlay::Moves)), ask_guess.run_if(resource_equals(Overlay::None)))
            .in_set(Pass::Overlay),
    );
}

pub(super) fn lay_out(
    canvas: &mut Canvas,
    table: &Table,
    stage: &Stage,
    settings: &mut ResMut<Settings>,
    controls: &mut Controls,
) {
    let screen = canvas.screen();
    let inner = screen.shrink(NARROW_MARGIN);
    let top = canvas.panel("top", Align2::LEFT_TOP, inner.left_top(), inner.width(), |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(SPACING);
        ui.horizontal_top(|ui| {
            let size = vec2(inner.width() - 2.0 * (MENU_WIDTH + SPACING), CONTROL_HEIGHT);
            ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Center), |ui| {
                ui.set_min_size(size);
                hud::banner(ui, table, stage, settings.shapes);
            });
            let [rules, menu] = widgets::buttons(ui, Weight::Floating, [(say!("rules"), true), (say!("menu"), true)]);
            if rules || menu {
                *controls.overlay = if rules { Overlay::Book } else { Overlay::Menu };
            }
        });
        seats::strip(ui, table, hud::acting(table, stage), settings.shapes);
        coach::buttons(ui, table, settings, &mut controls.requests);
    });
    if !controls.result.is_up {
        canvas.panel("bottom", Align2::LEFT_BOTTOM, inner.left_bottom(), inner.width(), |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(SPACING);
            controls.offer_result(ui);
            controls.show(ui, table, settings.view, true);
        });
    }
    let below = if controls.result.is_up {
        result::upright_height(screen) + NARROW_MARGIN
    } else {
        BUTTONS_HEIGHT + NOTICE_ROOM
    };
    canvas.frame_board(screen.with_min_y(top.bottom()).with_max_y(screen.bottom() - below).shrink(4.0));
}

fn show_moves(
    mut canvas: Canvas,
    (table, settings): (Res<Table>, Res<Settings>),
    mut overlay: ResMut<Overlay>,
    mut shows_ranks: Local<bool>,
) {
    let (has_ranks, height) = (guide::has_ranks(&table), canvas.screen().height() - 260.0);
    *shows_ranks &= has_ranks;
    let is_done = canvas.page(
        "moves",
        420.0,
        if *shows_ranks { say!("ranks") } else { say!("moves") },
        say!("back-to-game"),
        |ui| {
            if has_ranks {
                widgets::pick(ui, &mut *shows_ranks, &[(false, say!("moves")), (true, say!("ranks"))]);
            }
            ui.spacing_mut().item_spacing.y = 0.0;
            if *shows_ranks {
                guide::ladder(ui, &table, None);
            } else {
                move_list::rows(ui, &table, height, settings.shapes);
            }
        },
    );
    if is_done {
        *overlay = Overlay::None;
    }
}

fn ask_guess(mut canvas: Canvas, table: Res<Table>, mut requests: MessageWriter<Request>) {
    if table.guessing.is_none() || !canvas.is_portrait() {
        return;
    }
    canvas.dialog("guess", 420.0, |ui| {
        ui.heading(say!("your-guess"));
        ui.spacing_mut().item_spacing = egui::Vec2::splat(SPACING);
        for kinds in table.game.about().kinds.chunks(2) {
            ui.columns(2, |columns| {
                for (kind, ui) in kinds.iter().zip(columns) {
                    let label = kind.rank.map(|rank| format!("{rank}  ")).unwrap_or_default() + &kind.name().said();
                    requests.write_batch(
                        button(ui, &label, Weight::Plain, true).then_some(Request::Guess(Some(kind.letter))),
                    );
                }
            });
        }
        ui.add_space(SPACING);
        let [clear, back] = widgets::buttons(ui, Weight::Second, [(say!("no-guess"), true), (say!("back"), true)]);
        requests.write_batch(clear.then_some(Request::Guess(None)).or(back.then_some(Request::StopGuessing)));
    });
}
