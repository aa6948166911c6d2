//! The board screen in a portrait window: the board at full width, with the panels above and below.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, vec2},
};

use super::{
    banner, coach, move_list, piece_guide,
    seat_cards::SeatCards,
    toolbar::{HudButtons, ToolbarLayout},
    unturned,
};
use crate::{
    app::{
        model::{animation::AnimationStatus, match_view::MatchView, requests::TurnRequest},
        settings::Settings,
        ui::{
            nav::states::{Menu, Menus},
            schedule::UiSystems,
            text::language::Localize,
            theme::{BUTTONS_HEIGHT, CONTROL_HEIGHT, NARROW_MARGIN},
            widgets::{self, ButtonStyle, button, icons::Icon, panels::Panels},
        },
    },
    rules::Seat,
};

const SPACING: f32 = 6.0;
const MENU_WIDTH: f32 = 48.0;
const NOTICE_SPACE: f32 = 82.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show_moves.run_if(in_state(Menu::Moves)), show_guess_dialog.run_if(in_state(Menu::None)))
            .in_set(UiSystems::Menus),
    );
}

pub fn lay_out(
    panels: &mut Panels,
    cards: &SeatCards,
    animation: &AnimationStatus,
    settings: &mut ResMut<Settings>,
    controls: &mut HudButtons,
) {
    let (match_view, screen) = (cards.match_view, panels.screen());
    let inner = screen.shrink(NARROW_MARGIN);
    let top = panels.panel("top", Align2::LEFT_TOP, inner.left_top(), inner.width(), |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(SPACING);
        ui.horizontal_top(|ui| {
            let size = vec2(inner.width() - 2.0 * (MENU_WIDTH + SPACING), CONTROL_HEIGHT);
            ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Center), |ui| {
                ui.set_min_size(size);
                banner::banner(ui, match_view, animation, settings.shapes);
            });
            let [rules, menu] =
                widgets::icon_buttons(ui, [(Icon::BOOK, tr!("rules"), true), (Icon::MENU, tr!("menu"), true)], false);
            if rules || menu {
                controls.menu.open(if rules { Menu::Book } else { Menu::Pause });
            }
        });
        cards.strip(ui);
        unturned::strip(ui, match_view);
        if !controls.result.is_up {
            controls.offer_stand_in(ui, match_view);
        }
        if match_view.geometry.bowl(Seat::FIRST).is_some() {
            // The far bowl stands at the left of this row.
            ui.columns(2, |halves| coach::buttons(&mut halves[1], match_view, settings, &mut controls.requests));
        } else {
            coach::buttons(ui, match_view, settings, &mut controls.requests);
        }
    });
    if !controls.result.is_up {
        panels.panel("bottom", Align2::LEFT_BOTTOM, inner.left_bottom(), inner.width(), |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(SPACING);
            controls.offer_result(ui);
            controls.show(ui, match_view, settings.view, ToolbarLayout::Portrait);
        });
    }
    let below =
        if controls.result.is_up { controls.result.height + NARROW_MARGIN } else { BUTTONS_HEIGHT + NOTICE_SPACE };
    panels.frame_board(screen.with_min_y(top.bottom()).with_max_y(screen.bottom() - below).shrink(4.0));
}

fn show_moves(
    mut panels: Panels,
    match_view: Res<MatchView>,
    settings: Res<Settings>,
    mut menu: Menus,
    mut replays: MessageWriter<move_list::OpenReplay>,
    mut shows_ranks: Local<bool>,
) {
    let has_ranks = piece_guide::has_ranks(&match_view);
    let height = panels.screen().height() - 260.0;
    *shows_ranks &= has_ranks;
    let is_done = panels.page(
        "moves",
        420.0,
        if *shows_ranks { tr!("ranks") } else { tr!("moves") },
        tr!("back-to-game"),
        |ui| {
            if has_ranks {
                widgets::pick(ui, &mut *shows_ranks, &[(false, tr!("moves")), (true, tr!("ranks"))]);
            }
            ui.spacing_mut().item_spacing.y = 0.0;
            if *shows_ranks {
                piece_guide::rank_list(ui, &match_view, None, None);
            } else {
                replays.write_batch(move_list::with_replay_button(ui, &match_view, height, &settings));
            }
        },
    );
    if is_done {
        menu.close();
    }
}

fn show_guess_dialog(mut panels: Panels, match_view: Res<MatchView>, mut requests: MessageWriter<TurnRequest>) {
    if match_view.guessing.is_none() || !panels.is_portrait() {
        return;
    }
    panels.dialog("guess", 420.0, |ui| {
        ui.heading(tr!("your-guess"));
        let possible = match_view.guessing.and_then(|point| match_view.possible_kinds(point));
        let is_possible = |letter: char| possible.as_ref().is_none_or(|letters| letters.contains(&letter));
        widgets::muted_text(ui, tr!("ruled-out"));
        ui.spacing_mut().item_spacing = egui::Vec2::splat(SPACING);
        for kinds in match_view.game.info().kinds.chunks(2) {
            ui.columns(2, |columns| {
                for (kind, ui) in kinds.iter().zip(columns) {
                    let label =
                        kind.rank.map(|rank| format!("{rank}  ")).unwrap_or_default() + &kind.name().localized();
                    if button(ui, &label, ButtonStyle::Plain, is_possible(kind.letter)) {
                        requests.write(TurnRequest::Guess(Some(kind.letter)));
                    }
                }
            });
        }
        ui.add_space(SPACING);
        let [clear, back] = widgets::buttons(ui, ButtonStyle::Second, [(tr!("no-guess"), true), (tr!("back"), true)]);
        if clear {
            requests.write(TurnRequest::Guess(None));
        } else if back {
            requests.write(TurnRequest::StopGuessing);
        }
    });
}
