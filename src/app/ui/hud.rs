//! The board screen: whose turn it is, the seats, the buttons and the move list, round the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui, vec2},
};

use super::{
    Menu, Screen, UiSystems,
    canvas::{Panels, card, scrolling},
    coach, guide, marbles, move_list, prompts,
    result::{self, ResultCard},
    seats,
    theme::{self, GAP, MARGIN, NOTICE_HEIGHT},
    upright,
    widgets::{ButtonStyle, button, buttons},
    wording,
};
use crate::{
    app::{
        camera::CameraRig,
        flow::{AnimationStatus, CameraCommand, MoveDraft, TurnRequest},
        seating::SessionPurpose,
        settings::{Settings, ViewMode},
        table::MatchView,
    },
    rules::{Seat, Warning},
};

const SIDE_WIDTH: f32 = 226.0;
/// The strip above the board, for the turn.
const BANNER_HEIGHT: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    let is_ready = |match_view: Res<MatchView>| match_view.purpose == SessionPurpose::Play;
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiSystems::Screen).run_if(in_state(Screen::Board).and_then(is_ready)),
    );
}

#[derive(bevy::ecs::system::SystemParam)]
pub(super) struct HudButtons<'w> {
    pub requests: MessageWriter<'w, TurnRequest>,
    camera_commands: MessageWriter<'w, CameraCommand>,
    pub menu: ResMut<'w, Menu>,
    pub result: ResMut<'w, ResultCard>,
    rig: Res<'w, CameraRig>,
}

fn show(
    mut panels: Panels,
    (match_view, animation, move_draft): (Res<MatchView>, Res<AnimationStatus>, Res<MoveDraft>),
    mut settings: ResMut<Settings>,
    mut controls: HudButtons,
) {
    let (screen, shapes) = (panels.screen(), settings.shapes);

    // The focus stays on the board through the last move, or a press would land on Undo.
    let is_ending = animation.actor.is_some() && !controls.result.is_dismissed;
    if (match_view.is_under_way() || is_ending) && !match_view.is_curtained && match_view.guessing.is_none() {
        panels.use_board(false);
    }
    if panels.is_portrait() {
        return upright::lay_out(&mut panels, &match_view, &animation, &mut settings, &mut controls);
    }
    panels.panel("turn", Align2::CENTER_TOP, screen.center_top() + vec2(0.0, GAP), 320.0, |ui| {
        banner(ui, &match_view, &animation, shapes)
    });
    let (is_result_up, device) = (controls.result.is_up, panels.device());
    let prompts = if device.controller().is_some() { prompts::COLUMN_HEIGHT } else { 0.0 };
    let inner = screen.shrink(MARGIN);
    panels.panel("seats", Align2::LEFT_TOP, inner.left_top(), SIDE_WIDTH, |ui| {
        scrolling(ui, inner.height() + MARGIN - NOTICE_HEIGHT, |ui| {
            seats::cards(ui, &match_view, acting(&match_view, &animation), shapes);
            guide::show(ui, &match_view, &move_draft, &mut controls.requests);
        });
    });
    if !is_result_up {
        panels.panel("buttons", Align2::RIGHT_TOP, inner.right_top(), SIDE_WIDTH, |ui| {
            controls.show(ui, &match_view, settings.view, false);
            controls.offer_result(ui);
            coach::buttons(ui, &match_view, &mut settings, &mut controls.requests);
            let height = inner.height() - prompts - NOTICE_HEIGHT - ui.min_rect().height() - GAP;
            let mut open = settings.move_list;
            move_list::card_of(ui, &match_view, &move_draft, (height, shapes), &mut open);
            settings.reborrow().map_unchanged(|settings| &mut settings.move_list).set_if_neq(open);
        });
    }
    let right = if is_result_up { result::WIDTH } else { SIDE_WIDTH };
    let free = egui::Rect::from_x_y_ranges(
        inner.left() + SIDE_WIDTH + GAP..=inner.right() - right - GAP,
        BANNER_HEIGHT..=screen.bottom() - NOTICE_HEIGHT,
    );
    panels.frame_board(free);
}

impl HudButtons<'_> {
    /// In two rows, or `compactly` in one, in which the move list takes the menu's place.
    pub fn show(&mut self, ui: &mut Ui, match_view: &MatchView, view: ViewMode, compactly: bool) {
        let moves = [
            (tr!("undo"), match_view.can_undo),
            (tr!("redo"), match_view.can_redo),
            (tr!("hint"), match_view.move_options.is_some()),
        ];
        let view = match view {
            _ if self.rig.is_moved() => tr!("reset"),
            ViewMode::Flat => "3D",
            ViewMode::Orbit => "2D",
        };
        let ([undo, redo, hint], [switch, more]) = if compactly {
            let [undo, redo, hint, switch, more] =
                buttons(ui, ButtonStyle::Floating, [moves[0], moves[1], moves[2], (view, true), (tr!("moves"), true)]);
            ([undo, redo, hint], [switch, more])
        } else {
            let first = buttons(ui, ButtonStyle::Floating, moves);
            let [switch, rules, more] =
                buttons(ui, ButtonStyle::Floating, [view, tr!("rules"), tr!("menu")].map(|label| (label, true)));
            if rules {
                *self.menu = Menu::Book;
            }
            (first, [switch, more])
        };
        let asked = [(undo, TurnRequest::Undo), (redo, TurnRequest::Redo), (hint, TurnRequest::Hint)];
        self.requests.write_batch(asked.into_iter().filter_map(|(clicked, request)| clicked.then_some(request)));
        if switch {
            self.camera_commands.write(if self.rig.is_moved() {
                CameraCommand::Reset
            } else {
                CameraCommand::SwitchView
            });
        }
        if more {
            *self.menu = if compactly { Menu::Moves } else { Menu::Pause };
        }
    }

    pub fn offer_result(&mut self, ui: &mut Ui) {
        if self.result.is_dismissed && button(ui, tr!("show-result"), ButtonStyle::Primary, true) {
            self.result.is_dismissed = false;
        }
    }
}

/// The seat whose move is being shown, or else awaited.
pub(super) fn acting(match_view: &MatchView, animation: &AnimationStatus) -> Option<Seat> {
    animation.actor.or(match_view.is_under_way().then_some(match_view.view.to_move))
}

pub(super) fn banner(ui: &mut Ui, match_view: &MatchView, animation: &AnimationStatus, shapes: bool) {
    let Some(seat) = acting(match_view, animation) else { return };
    let seat_config = match_view.seat_config(seat);
    let is_thinking = animation.actor.is_none() && !seat_config.is_person();
    let is_checked = animation.actor.is_none() && matches!(match_view.view.warning, Some(Warning::Check(_)));
    let words = match wording::subject(match_view, seat) {
        (you, name) if is_checked => tr!("in-check", you = you, name = name),
        (_, name) if is_thinking => tr!("thinking", name = name),
        _ => wording::turn(match_view, seat),
    };
    let edge = if seat_config.is_person() { theme::legible(seat_config.colour) } else { theme::VEIL };
    card(0).corner_radius(22).stroke((1.5, edge)).inner_margin(egui::Margin::symmetric(12, 7)).show(ui, |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 27.0));
        marbles::paint(ui.painter(), rect.left_center() + vec2(11.0, 0.0), 12.0, seat_config.colour, shapes);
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
