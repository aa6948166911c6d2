//! Button prompts: what the keys or gamepad buttons do at the moment, for the device that was used last.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Pos2, Rect, vec2},
};

use crate::app::{
    model::{
        input::MoveDraft,
        match_view::MatchView,
        ui_input::{InputTarget, UiInputCapture},
    },
    settings::{Settings, bindings::InputAction},
    ui::{
        focus::owner::FocusRequests,
        nav::states::Screen,
        schedule::UiSystems,
        text::wording,
        theme::{self, GAP, INK, MARGIN, NARROW_MARGIN, NOTICE_HEIGHT, PAPER, PROMPT_LINE, PROMPT_PADDING, VEIL},
        widgets::{key_cap::KeyCaps, panels::Panels},
    },
};

/// The number of prompts that fit across a portrait screen.
const MAX_PER_ROW: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Prompts));
}

/// The available actions and their labels, the most useful first.
fn available_actions(
    capture: &UiInputCapture,
    focus_requests: &FocusRequests,
    screen: Screen,
    match_view: &MatchView,
    move_draft: &MoveDraft,
) -> Vec<(InputAction, &'static str)> {
    let choose = (InputAction::Confirm, tr!("prompt-choose"));
    let back = (InputAction::Back, tr!("back"));
    match capture.target {
        InputTarget::Rebinding => Vec::new(),
        InputTarget::Text if focus_requests.has_dialog => {
            vec![
                (InputAction::Confirm, tr!("prompt-type")),
                (InputAction::Undo, tr!("delete")),
                (InputAction::Back, tr!("done")),
            ]
        }
        InputTarget::Text => vec![(InputAction::Confirm, tr!("done"))],
        InputTarget::Board if screen != Screen::Study && !match_view.purpose.takes_moves() => vec![choose, back],
        InputTarget::Board if move_draft.held.is_some() => {
            let mut actions = vec![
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
            if move_draft.held.is_some_and(has_hops) {
                actions.push((InputAction::Waypoint, tr!("prompt-hop")));
            }
            actions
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
        InputTarget::Panels if focus_requests.has_dialog => vec![choose, back],
        InputTarget::Panels if screen == Screen::Title => vec![choose],
        InputTarget::Panels if screen == Screen::Games => vec![choose, back, (InputAction::Hint, tr!("prompt-star"))],
        InputTarget::Panels if screen == Screen::Board && !match_view.is_under_way() => {
            vec![choose, (InputAction::Menu, tr!("menu"))]
        }
        InputTarget::Panels if screen == Screen::Study && !focus_requests.board_is_in_use => {
            vec![choose, (InputAction::Back, tr!("leave"))]
        }
        InputTarget::Panels if screen == Screen::Study => {
            vec![choose, (InputAction::Panels, tr!("prompt-board")), (InputAction::Back, tr!("leave"))]
        }
        InputTarget::Panels if focus_requests.board_is_in_use && screen != Screen::Board => {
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
    let caps = KeyCaps { controller, family: panels.devices.pad_family() };
    let viewport = panels.context().content_rect();
    let is_portrait = panels.is_portrait();
    let is_at_board = **screen == Screen::Board;
    let is_column = !is_portrait && (is_at_board && match_view.is_under_way() || panels.focus_requests().has_dialog);
    let painter = panels.context().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "prompts".into()));
    let actions = available_actions(panels.capture(), panels.focus_requests(), **screen, &match_view, &move_draft);
    let prompts = actions.into_iter().filter_map(|(action, label)| {
        let input = wording::input_for(&settings, controller, action)?;
        Some((input, painter.layout_no_wrap(label.to_owned(), theme::text(16.0), PAPER)))
    });
    let prompts: Vec<_> = prompts.take(if is_column { usize::MAX } else { MAX_PER_ROW }).collect();
    let Some(widest_cap) = prompts.iter().map(|(input, _)| caps.width(&painter, input)).reduce(f32::max) else {
        return;
    };
    // Lay out each prompt's key cap and label, relative to the top left corner of the group.
    let mut cursor = Pos2::ZERO;
    let mut extent = Rect::ZERO;
    let mut placed = Vec::new();
    for (input, label) in prompts {
        let cap = if is_column { widest_cap } else { caps.width(&painter, input) };
        let cell = Rect::from_min_size(cursor, vec2(cap + 7.0 + label.size().x, PROMPT_LINE));
        cursor += if is_column { vec2(0.0, PROMPT_LINE) } else { vec2(cell.width() + 14.0, 0.0) };
        extent = extent.union(cell);
        placed.push((input, cell.left_center() + vec2(cap / 2.0, 0.0), cell.right_center(), label));
    }
    let size = extent.size() + 2.0 * PROMPT_PADDING;
    let margin = if panels.is_short() { egui::Vec2::splat(NARROW_MARGIN) } else { vec2(MARGIN, NOTICE_HEIGHT + 4.0) };
    let card = match (is_portrait || is_at_board && !is_column, is_column) {
        (true, _) => Align2::CENTER_BOTTOM.anchor_size(viewport.center_bottom() - vec2(0.0, 4.0), size),
        (_, true) => Align2::RIGHT_BOTTOM.anchor_size(viewport.right_bottom() - margin, size),
        _ => Align2::RIGHT_TOP.anchor_size(viewport.right_top() + vec2(-MARGIN, GAP), size),
    };
    painter.rect(card, 14.0, INK, (1.0, VEIL), egui::StrokeKind::Inside);
    let corner = card.min.to_vec2() + PROMPT_PADDING;
    for (input, cap, end, label) in placed {
        caps.paint(&painter, cap + corner, input);
        painter.galley(Align2::RIGHT_CENTER.anchor_size(end + corner, label.size()).min, label, PAPER);
    }
}
