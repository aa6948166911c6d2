//! The board screen: whose turn it is, the seats, the buttons and the move list, round the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui, vec2},
};

use super::{
    Overlay, Pass, Screen,
    canvas::{Canvas, card, scrolling},
    guide, move_list,
    result::{self, ResultCard},
    seats,
    theme::{self, GAP, MARGIN},
    widgets::{self, Weight, button, buttons},
    wording,
};
use crate::{
    app::{
        camera::Rig,
        flow::{Hand, Request, Stage, Steer},
        seating::Purpose,
        settings::{Settings, ViewMode},
        table::Table,
    },
    rules::{Seat, Warning},
};

const SIDE_WIDTH: f32 = 226.0;
/// The strips above and below the board, for the turn and the notice.
const BANNER_HEIGHT: f32 = 60.0;
pub(super) const NOTICE_HEIGHT: f32 = 46.0;
/// The height of the buttons at the bottom of an upright screen.
pub(super) const TRAY_HEIGHT: f32 = 2.0 * (theme::CONTROL_HEIGHT + GAP) + GAP;

pub(super) fn plugin(app: &mut App) {
    let is_ready = |table: Res<Table>| table.purpose == Purpose::Play;
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Pass::Screen).run_if(in_state(Screen::Board).and_then(is_ready)),
    );
}

#[derive(bevy::ecs::system::SystemParam)]
struct Controls<'w> {
    requests: MessageWriter<'w, Request>,
    steer: MessageWriter<'w, Steer>,
    overlay: ResMut<'w, Overlay>,
    result: ResMut<'w, ResultCard>,
    rig: Res<'w, Rig>,
}

fn show(
    mut canvas: Canvas,
    (table, stage, hand): (Res<Table>, Res<Stage>, Res<Hand>),
    mut settings: ResMut<Settings>,
    mut controls: Controls,
) {
    let (screen, shapes) = (canvas.screen(), settings.shapes);
    let acting = stage.actor.or(table.is_under_way().then_some(table.view.to_move));
    canvas.panel("turn", Align2::CENTER_TOP, screen.center_top() + vec2(0.0, GAP), 320.0, |ui| {
        banner(ui, &table, acting, &stage, shapes)
    });
    let is_result_up = controls.result.is_up;
    if canvas.is_portrait() {
        let (inner, top) = (screen.shrink(GAP), screen.top() + BANNER_HEIGHT + GAP);
        let strip = canvas.panel("seats", Align2::LEFT_TOP, egui::pos2(inner.left(), top), inner.width(), |ui| {
            seats::strip(ui, &table, acting, shapes)
        });
        if !is_result_up {
            canvas.panel("buttons", Align2::LEFT_BOTTOM, inner.left_bottom(), inner.width(), |ui| {
                controls.show(ui, &table, settings.view)
            });
        }
        let bottom =
            screen.bottom() - if is_result_up { result::UPRIGHT_HEIGHT } else { TRAY_HEIGHT + 1.5 * NOTICE_HEIGHT };
        canvas.frame_board(screen.with_min_y(strip.bottom()).with_max_y(bottom).shrink(4.0));
        return;
    }
    let inner = screen.shrink(MARGIN);
    canvas.panel("seats", Align2::LEFT_TOP, inner.left_top(), SIDE_WIDTH, |ui| {
        scrolling(ui, inner.height() + MARGIN - NOTICE_HEIGHT, |ui| {
            seats::cards(ui, &table, acting, shapes);
            guide::show(ui, &table, &hand, &mut controls.requests);
        });
    });
    if !is_result_up {
        canvas.panel("buttons", Align2::RIGHT_TOP, inner.right_top(), SIDE_WIDTH, |ui| {
            controls.show(ui, &table, settings.view);
            let height = inner.height() - NOTICE_HEIGHT - ui.min_rect().height() - GAP;
            let mut open = settings.move_list;
            move_list::show(ui, &table, &hand, height, &mut open);
            settings.reborrow().map_unchanged(|settings| &mut settings.move_list).set_if_neq(open);
        });
    }
    let right = if is_result_up { result::WIDTH } else { SIDE_WIDTH };
    let free = egui::Rect::from_x_y_ranges(
        inner.left() + SIDE_WIDTH + GAP..=inner.right() - right - GAP,
        BANNER_HEIGHT..=screen.bottom() - NOTICE_HEIGHT,
    );
    canvas.frame_board(free);
}

impl Controls<'_> {
    fn show(&mut self, ui: &mut Ui, table: &Table, view: ViewMode) {
        let [undo, redo, hint] = buttons(
            ui,
            Weight::Floating,
            [("Undo", table.can_undo), ("Redo", table.can_redo), ("Hint", table.prompt.is_some())],
        );
        let other_view = if view == ViewMode::Flat { "3D view" } else { "2D view" };
        let [switch, menu] = buttons(
            ui,
            Weight::Floating,
            [(if self.rig.is_moved() { "Reset view" } else { other_view }, true), ("Menu", true)],
        );
        let asked = [(undo, Request::Undo), (redo, Request::Redo), (hint, Request::Hint)];
        self.requests.write_batch(asked.into_iter().filter_map(|(clicked, request)| clicked.then_some(request)));
        if switch {
            self.steer.write(if self.rig.is_moved() { Steer::Reset } else { Steer::SwitchView });
        }
        if menu {
            *self.overlay = Overlay::Menu;
        }
        if self.result.is_dismissed && button(ui, "Show the result", Weight::Floating, true) {
            self.result.is_dismissed = false;
        }
    }
}

fn banner(ui: &mut Ui, table: &Table, acting: Option<Seat>, stage: &Stage, shapes: bool) {
    let Some(seat) = acting else { return };
    let occupant = table.occupant(seat);
    let is_thinking = stage.actor.is_none() && !occupant.is_person();
    let is_checked = stage.actor.is_none() && matches!(table.view.warning, Some(Warning::Check(_)));
    let words = match table.lone_person() {
        _ if is_checked => format!("{} in check!", wording::subject(table, seat, ["are", "is"])),
        _ if is_thinking => format!("{} is thinking", occupant.shown_name()),
        Some(person) if person == seat => "Your turn".to_owned(),
        _ => format!("{}’s turn", occupant.shown_name()),
    };
    let edge = if occupant.is_person() { theme::legible(occupant.colour) } else { theme::VEIL };
    card(0).corner_radius(22).stroke((1.5, edge)).inner_margin(egui::Margin::symmetric(12, 7)).show(ui, |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 26.0));
        widgets::paint_marble(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 12.0, occupant.colour, shapes);
        let label = egui::Label::new(RichText::new(words).font(theme::strong(19.0))).truncate();
        ui.place(rect.shrink2(vec2(34.0, 0.0)), label);
        for dot in (0..3).filter(|_| is_thinking).map(|dot| dot as f32) {
            let pulse = 0.6 + 0.4 * (ui.input(|input| input.time) as f32 * 7.0 - dot).sin();
            ui.painter().circle_filled(
                rect.right_center() + vec2(9.0 * dot - 24.0, 1.0),
                2.8,
                theme::PAPER.gamma_multiply(pulse),
            );
        }
    });
}
