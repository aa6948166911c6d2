//! The board screen: whose turn it is, the seats, the buttons and the move list, round the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui, vec2},
};

use super::{
    Overlay, Pass, Screen,
    canvas::{Canvas, card, scrolling},
    coach, guide, marbles, move_list, prompts,
    result::{self, ResultCard},
    seats,
    theme::{self, GAP, MARGIN, NOTICE_HEIGHT},
    upright,
    widgets::{Weight, button, buttons},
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
/// The strip above the board, for the turn.
const BANNER_HEIGHT: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    let is_ready = |table: Res<Table>| table.purpose == Purpose::Play;
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Pass::Screen).run_if(in_state(Screen::Board).and_then(is_ready)),
    );
}

#[derive(bevy::ecs::system::SystemParam)]
pub(super) struct Controls<'w> {
    pub requests: MessageWriter<'w, Request>,
    steer: MessageWriter<'w, Steer>,
    pub overlay: ResMut<'w, Overlay>,
    pub result: ResMut<'w, ResultCard>,
    rig: Res<'w, Rig>,
}

fn show(
    mut canvas: Canvas,
    (table, stage, hand): (Res<Table>, Res<Stage>, Res<Hand>),
    mut settings: ResMut<Settings>,
    mut controls: Controls,
) {
    let (screen, shapes) = (canvas.screen(), settings.shapes);

    // The focus stays on the board through the last move, or a press would land on Undo.
    let is_ending = stage.actor.is_some() && !controls.result.is_dismissed;
    if (table.is_under_way() || is_ending) && !table.is_curtained && table.guessing.is_none() {
        canvas.use_board(false);
    }
    if canvas.is_portrait() {
        return upright::lay_out(&mut canvas, &table, &stage, &mut settings, &mut controls);
    }
    canvas.panel("turn", Align2::CENTER_TOP, screen.center_top() + vec2(0.0, GAP), 320.0, |ui| {
        banner(ui, &table, &stage, shapes)
    });
    let (is_result_up, device) = (controls.result.is_up, canvas.device());
    let prompts = if device.controller().is_some() { prompts::COLUMN_HEIGHT } else { 0.0 };
    let inner = screen.shrink(MARGIN);
    canvas.panel("seats", Align2::LEFT_TOP, inner.left_top(), SIDE_WIDTH, |ui| {
        scrolling(ui, inner.height() + MARGIN - NOTICE_HEIGHT, |ui| {
            seats::cards(ui, &table, acting(&table, &stage), shapes);
            guide::show(ui, &table, &hand, &mut controls.requests);
        });
    });
    if !is_result_up {
        canvas.panel("buttons", Align2::RIGHT_TOP, inner.right_top(), SIDE_WIDTH, |ui| {
            controls.show(ui, &table, settings.view, false);
            controls.offer_result(ui);
            coach::buttons(ui, &table, &mut settings, &mut controls.requests);
            let height = inner.height() - prompts - NOTICE_HEIGHT - ui.min_rect().height() - GAP;
            let mut open = settings.move_list;
            move_list::card_of(ui, &table, &hand, (height, shapes), &mut open);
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
    /// In two rows, or `compactly` in one, in which the move list takes the menu's place.
    pub fn show(&mut self, ui: &mut Ui, table: &Table, view: ViewMode, compactly: bool) {
        let moves =
            [(say!("undo"), table.can_undo), (say!("redo"), table.can_redo), (say!("hint"), table.prompt.is_some())];
        let view = match view {
            _ if self.rig.is_moved() => say!("reset"),
            ViewMode::Flat => "3D",
            ViewMode::Orbit => "2D",
        };
        let ([undo, redo, hint], [switch, more]) = if compactly {
            let [undo, redo, hint, switch, more] =
                buttons(ui, Weight::Floating, [moves[0], moves[1], moves[2], (view, true), (say!("moves"), true)]);
            ([undo, redo, hint], [switch, more])
        } else {
            let first = buttons(ui, Weight::Floating, moves);
            let [switch, rules, more] =
                buttons(ui, Weight::Floating, [view, say!("rules"), say!("menu")].map(|label| (label, true)));
            if rules {
                *self.overlay = Overlay::Book;
            }
            (first, [switch, more])
        };
        let asked = [(undo, Request::Undo), (redo, Request::Redo), (hint, Request::Hint)];
        self.requests.write_batch(asked.into_iter().filter_map(|(clicked, request)| clicked.then_some(request)));
        if switch {
            self.steer.write(if self.rig.is_moved() { Steer::Reset } else { Steer::SwitchView });
        }
        if more {
            *self.overlay = if compactly { Overlay::Moves } else { Overlay::Menu };
        }
    }

    pub fn offer_result(&mut self, ui: &mut Ui) {
        if self.result.is_dismissed && button(ui, say!("show-result"), Weight::Primary, true) {
            self.result.is_dismissed = false;
        }
    }
}

/// The seat whose move is being shown, or else awaited.
pub(super) fn acting(table: &Table, stage: &Stage) -> Option<Seat> {
    stage.actor.or(table.is_under_way().then_some(table.view.to_move))
}

pub(super) fn banner(ui: &mut Ui, table: &Table, stage: &Stage, shapes: bool) {
    let Some(seat) = acting(table, stage) else { return };
    let occupant = table.occupant(seat);
    let is_thinking = stage.actor.is_none() && !occupant.is_person();
    let is_checked = stage.actor.is_none() && matches!(table.view.warning, Some(Warning::Check(_)));
    let words = match wording::subject(table, seat) {
        (you, name) if is_checked => say!("in-check", you = you, name = name),
        (_, name) if is_thinking => say!("thinking", name = name),
        _ => wording::turn(table, seat),
    };
    let edge = if occupant.is_person() { theme::legible(occupant.colour) } else { theme::VEIL };
    card(0).corner_radius(22).stroke((1.5, edge)).inner_margin(egui::Margin::symmetric(12, 7)).show(ui, |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 27.0));
        marbles::paint(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 12.0, occupant.colour, shapes);
        let label = egui::Label::new(RichText::new(words).font(theme::strong(19.0))).truncate();
        // On a phone the words need the room of the dots.
        let has_dots = rect.width() > 220.0;
        ui.place(rect.shrink2(vec2(30.0, 0.0)).with_max_x(rect.right() - if has_dots { 30.0 } else { 0.0 }), label);
        for dot in (0..3).filter(|_| is_thinking && has_dots).map(|dot| dot as f32) {
            let pulse = 0.6 + 0.4 * (ui.input(|input| input.time) as f32 * 7.0 - dot).sin();
            ui.painter().circle_filled(
                rect.right_center() + vec2(9.0 * dot - 24.0, 1.0),
                2.8,
                theme::PAPER.gamma_multiply(pulse),
            );
        }
    });
}
