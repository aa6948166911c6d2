//! What the keys or the pad's buttons do just now, for whichever was used last.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Painter, Pos2, Rect, vec2},
};

use super::{
    Screen, UiSystems,
    attention::FocusRequests,
    canvas::Panels,
    theme::{self, BRIGHT_VEIL, GAP, INK, MARGIN, MUTED, PAPER, SOLID_INK, VEIL},
    wording,
};
use crate::app::{
    bindings::{Controller, InputAction},
    flow::{InputTarget, MoveDraft, UiInputCapture},
    settings::Settings,
    table::MatchView,
};

const LINE: f32 = 28.0;
const PADDING: egui::Vec2 = vec2(12.0, 5.0);
/// What they take of a screen as one row, and as a column beside the board.
pub(super) const ROW_HEIGHT: f32 = LINE + 2.0 * PADDING.y + 4.0;
pub(super) const COLUMN_HEIGHT: f32 = 7.0 * LINE + 2.0 * PADDING.y;
/// What they take of the room beside a dialog.
pub(super) const COLUMN_WIDTH: f32 = 156.0;
/// As many as fit across an upright screen.
const MOST_IN_A_ROW: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Prompts));
}

/// The most useful first.
fn offers(
    capture: &UiInputCapture,
    claims: &FocusRequests,
    screen: Screen,
    match_view: &MatchView,
    move_draft: &MoveDraft,
) -> Vec<(InputAction, &'static str)> {
    let (choose, back) = ((InputAction::Confirm, tr!("prompt-choose")), (InputAction::Back, tr!("back")));
    match capture.target {
        InputTarget::Rebinding => Vec::new(),
        InputTarget::Text if claims.has_dialog => {
            vec![
                (InputAction::Confirm, tr!("prompt-type")),
                (InputAction::Undo, tr!("delete")),
                (InputAction::Back, tr!("done")),
            ]
        }
        InputTarget::Text => vec![(InputAction::Confirm, tr!("done"))],
        InputTarget::Board if screen != Screen::Study && !match_view.purpose.takes_moves() => vec![choose, back],
        InputTarget::Board if move_draft.held.is_some() => {
            let mut offers = vec![
                (InputAction::Confirm, tr!("prompt-move")),
                (InputAction::Next, tr!("prompt-target")),
                (InputAction::Back, tr!("prompt-drop")),
            ];
            let has_hops = |held| {
                match_view
                    .move_options
                    .iter()
                    .any(|move_options| move_options.links.get(&held).is_some_and(|links| links.len() > 1))
            };
            offers.extend(move_draft.held.is_some_and(has_hops).then_some((InputAction::Waypoint, tr!("prompt-hop"))));
            offers
        }
        InputTarget::Board if screen == Screen::Study => vec![
            (InputAction::Confirm, tr!("prompt-pick")),
            (InputAction::Next, tr!("prompt-next")),
            (InputAction::Panels, tr!("prompt-panels")),
        ],
        InputTarget::Board => vec![
            (InputAction::Confirm, tr!("prompt-pick")),
            (InputAction::Next, tr!("prompt-next")),
            (InputAction::Menu, tr!("menu")),
            (InputAction::Undo, tr!("undo")),
            (InputAction::Hint, tr!("hint")),
            (InputAction::Rules, tr!("rules")),
            (InputAction::Panels, tr!("prompt-panels")),
        ],
        InputTarget::Panels if claims.has_dialog => vec![choose, back],
        InputTarget::Panels if screen == Screen::Title => vec![choose],
        InputTarget::Panels if screen == Screen::Board && !match_view.is_under_way() => {
            vec![choose, (InputAction::Menu, tr!("menu"))]
        }
        InputTarget::Panels if screen == Screen::Study && !claims.board_is_in_use => {
            vec![choose, (InputAction::Back, tr!("leave"))]
        }
        InputTarget::Panels if screen == Screen::Study => {
            vec![choose, (InputAction::Panels, tr!("prompt-board")), (InputAction::Back, tr!("leave"))]
        }
        InputTarget::Panels if claims.board_is_in_use && screen != Screen::Board => {
            vec![choose, back, (InputAction::Panels, tr!("prompt-board"))]
        }
        InputTarget::Panels => vec![choose, back],
    }
}

fn show(
    mut panels: Panels,
    screen: Res<State<Screen>>,
    match_view: Res<MatchView>,
    move_draft: Res<MoveDraft>,
    settings: Res<Settings>,
) {
    let Some(controller) = panels.device().controller() else { return };
    let (whole, is_portrait) = (panels.context().content_rect(), panels.is_portrait());
    let is_at_board = **screen == Screen::Board;
    let is_column = !is_portrait && (is_at_board && match_view.is_under_way() || panels.claims().has_dialog);
    let painter = panels.context().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "prompts".into()));
    let offers = offers(panels.capture(), panels.claims(), **screen, &match_view, &move_draft);
    let prompts = offers.into_iter().filter_map(|(action, words)| {
        let input = wording::input_for(&settings, controller, action)?;
        Some((input, painter.layout_no_wrap(words.to_owned(), theme::text(16.0), PAPER)))
    });
    let prompts: Vec<_> = prompts.take(if is_column { usize::MAX } else { MOST_IN_A_ROW }).collect();
    let Some(widest_cap) = prompts.iter().map(|(input, _)| cap_width(&painter, controller, input)).reduce(f32::max)
    else {
        return;
    };
    // Each prompt's cap and words, from the corner of the whole.
    let (mut pen, mut extent) = (Pos2::ZERO, Rect::ZERO);
    let mut placed = Vec::new();
    for (input, words) in prompts {
        let cap = if is_column { widest_cap } else { cap_width(&painter, controller, input) };
        let room = Rect::from_min_size(pen, vec2(cap + 7.0 + words.size().x, LINE));
        pen += if is_column { vec2(0.0, LINE) } else { vec2(room.width() + 14.0, 0.0) };
        extent = extent.union(room);
        placed.push((input, room.left_center() + vec2(cap / 2.0, 0.0), room.right_center(), words));
    }
    let size = extent.size() + 2.0 * PADDING;
    let card = match (is_portrait || is_at_board && !is_column, is_column) {
        (true, _) => Align2::CENTER_BOTTOM.anchor_size(whole.center_bottom() - vec2(0.0, 4.0), size),
        (_, true) => {
            Align2::RIGHT_BOTTOM.anchor_size(whole.right_bottom() - vec2(MARGIN, theme::NOTICE_HEIGHT + 4.0), size)
        }
        _ => Align2::RIGHT_TOP.anchor_size(whole.right_top() + vec2(-MARGIN, GAP), size),
    };
    painter.rect(card, 14.0, INK, (1.0, VEIL), egui::StrokeKind::Inside);
    let corner = card.min.to_vec2() + PADDING;
    for (input, cap, end, words) in placed {
        paint_cap(&painter, cap + corner, controller, input);
        painter.galley(Align2::RIGHT_CENTER.anchor_size(end + corner, words.size()).min, words, PAPER);
    }
}

/// Makers letter these four differently, so they are shown by their places.
fn face_button(controller: Controller, input: &str) -> Option<usize> {
    ["East", "South", "West", "North"].iter().position(|&name| controller == Controller::Pad && name == input)
}

pub(super) fn cap_width(painter: &Painter, controller: Controller, input: &str) -> f32 {
    let words = painter.layout_no_wrap(wording::input(input), theme::strong(16.0), PAPER);
    if face_button(controller, input).is_some() { 24.0 } else { (words.size().x + 12.0).max(24.0) }
}

pub(super) fn paint_cap(painter: &Painter, centre: Pos2, controller: Controller, input: &str) {
    if let Some(lit) = face_button(controller, input) {
        for place in 0..4 {
            let at = centre + egui::Vec2::angled(place as f32 * std::f32::consts::FRAC_PI_2) * 7.5;
            match place == lit {
                true => painter.circle_filled(at, 4.8, theme::BRASS),
                false => painter.circle_stroke(at, 3.4, (1.2, MUTED)),
            };
        }
        return;
    }
    let cap = Rect::from_center_size(centre, vec2(cap_width(painter, controller, input), 23.0));
    let rounding = if controller == Controller::Pad { 11.0 } else { 5.0 };
    painter.rect(cap, rounding, SOLID_INK.lerp_to_gamma(PAPER, 0.16), (1.0, BRIGHT_VEIL), egui::StrokeKind::Inside);
    painter.text(centre, Align2::CENTER_CENTER, wording::input(input), theme::strong(16.0), theme::BRASS);
}
