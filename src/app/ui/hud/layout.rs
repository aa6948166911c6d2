//! Lays out the board screen: the turn banner, seat cards, toolbar and move list, round the board.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, vec2},
};

use super::{
    banner::{acting, banner},
    coach, move_list, piece_guide, portrait, result,
    seat_cards::SeatCards,
    short,
    toolbar::{HudButtons, ToolbarLayout},
};
use crate::app::{
    model::{
        animation::AnimationStatus, clocks::Clocks, input::MoveDraft, match_view::MatchView, session::SessionPurpose,
    },
    profiles::Profiles,
    settings::Settings,
    ui::{
        nav::states::Screen,
        schedule::UiSystems,
        theme::{self, GAP, MARGIN, NOTICE_HEIGHT},
        widgets::panels::{Panels, scrolling},
    },
};

const SIDE_WIDTH: f32 = 248.0;
/// The height of the strip above the board that holds the turn banner.
const BANNER_HEIGHT: f32 = 60.0;

/// The height of a full seat card, with the gap below it.
const SEAT_CARD_HEIGHT: f32 = 96.0;
/// The height that four full seat cards need with the list of ranks below them.
const ROOM_FOR_RANKS: f32 = 800.0;

pub(super) fn plugin(app: &mut App) {
    let is_playing = |match_view: Res<MatchView>| match_view.purpose == SessionPurpose::Play;
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiSystems::Screen).run_if(in_state(Screen::Board).and_then(is_playing)),
    );
}

/// What the panels round the board show.
#[derive(SystemParam)]
struct HudSources<'w> {
    match_view: Res<'w, MatchView>,
    animation: Res<'w, AnimationStatus>,
    clocks: Res<'w, Clocks>,
    move_draft: Res<'w, MoveDraft>,
    profiles: Res<'w, Profiles>,
}

fn show(mut panels: Panels, sources: HudSources, mut settings: ResMut<Settings>, mut controls: HudButtons) {
    let HudSources { match_view, animation, clocks, move_draft, profiles } = sources;
    let screen = panels.screen();
    let shapes = settings.shapes;
    let acting = acting(&match_view, &animation);
    let cards = SeatCards {
        match_view: &match_view,
        clocks: &clocks,
        profiles: &profiles,
        acting,
        shapes,
        heaps: animation.heaps.as_ref(),
    };

    // The focus stays on the board through the last move, or a press would land on Undo.
    let is_ending = animation.actor.is_some() && !controls.result.is_dismissed;
    if (match_view.is_under_way() || is_ending) && !match_view.is_curtained && match_view.guessing.is_none() {
        panels.use_board(false);
    }
    if panels.is_portrait() {
        portrait::lay_out(&mut panels, &cards, &animation, &mut settings, &mut controls);
        return;
    } else if panels.is_short() {
        short::lay_out(&mut panels, &cards, &animation, &move_draft, &mut settings, &mut controls);
        return;
    }
    panels.panel("turn", Align2::CENTER_TOP, screen.center_top() + vec2(0.0, GAP), 320.0, |ui| {
        banner(ui, &match_view, &animation, shapes)
    });
    let is_result_up = controls.result.is_up;
    let device = panels.device();
    let prompts_height = if device.controller().is_some() { theme::PROMPT_COLUMN_HEIGHT } else { 0.0 };
    let inner = screen.shrink(MARGIN);
    let column_height = inner.height() + MARGIN - NOTICE_HEIGHT;
    let seats = match_view.seats.len();
    let is_crowded = seats as f32 * SEAT_CARD_HEIGHT > column_height
        || seats > 2 && piece_guide::has_ranks(&match_view) && inner.height() < ROOM_FOR_RANKS;
    panels.panel("seats", Align2::LEFT_TOP, inner.left_top(), SIDE_WIDTH, |ui| {
        scrolling(ui, column_height, |ui| {
            if is_crowded {
                cards.short_column(ui)
            } else {
                cards.column(ui)
            }
            piece_guide::show(ui, &match_view, &move_draft, &mut controls.requests);
        });
    });
    if !is_result_up {
        panels.panel("buttons", Align2::RIGHT_TOP, inner.right_top(), SIDE_WIDTH, |ui| {
            controls.show(ui, &match_view, settings.view, ToolbarLayout::Wide);
            controls.offer_result(ui);
            controls.offer_stand_in(ui, &match_view);
            coach::buttons(ui, &match_view, &mut settings, &mut controls.requests);
            let height = inner.height() - prompts_height - NOTICE_HEIGHT - ui.min_rect().height() - GAP;
            let mut open = settings.move_list;
            controls.replays.write_batch(move_list::show(ui, &match_view, &move_draft, (height, &settings), &mut open));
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
