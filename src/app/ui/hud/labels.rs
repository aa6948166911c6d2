//! Text labels on the board: the goal, stack heights, guesses and point names.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Painter, Pos2, vec2},
};

use super::notice_line::wants_tips;
use crate::app::{
    look::geometry::above,
    model::{
        animation::AnimationStatus, camera_view::CameraView, input::MoveDraft, match_view::MatchView,
        session::SessionPurpose,
    },
    ui::{
        schedule::UiSystems,
        text::language::Localize,
        theme::{self, INK, PAPER},
        widgets::panels::Panels,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiSystems::Screen).run_if(|camera_view: Res<CameraView>| camera_view.is_ready()),
    );
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    move_draft: Res<MoveDraft>,
    animation: Res<AnimationStatus>,
    camera_view: Res<CameraView>,
) {
    let painter = panels.backdrop();
    for point in match_view.geometry.layout.points().filter(|_| match_view.purpose != SessionPurpose::Demo) {
        let Some(top) = match_view.view.piece_at(point) else { continue };
        let guess = match_view
            .guesses
            .get(&top.id)
            .filter(|_| !top.face.is_known())
            .and_then(|&letter| match_view.game.info().kind(letter));
        let piece_top = above(match_view.geometry.spot(point), 0.25);
        if let Some(kind) = guess.filter(|_| animation.actor.is_none()) {
            let text = kind.rank.map_or(format!("{}?", kind.name().localized()), |rank| format!("{rank}?"));
            paint_label(
                &painter,
                panels.ui_position(camera_view.pixel_of(piece_top)),
                &text,
                16.0,
                theme::BRASS,
                vec2(6.0, 1.0),
            );
        } else if top.layer > 0 {
            // The count stands at the stack's near right corner, where it hides none of the pieces.
            let right = (camera_view.rotation * Vec3::X).xz();
            let corner = match_view.geometry.spot(point) + (right + right.perp()) * 0.42;
            paint_label(
                &painter,
                panels.ui_position(camera_view.pixel_of(above(corner, 0.0))),
                &(top.layer + 1).to_string(),
                17.0,
                PAPER,
                vec2(7.0, 1.5),
            );
        }
    }
    let mut to_screen = |spot: Vec2| panels.ui_position(camera_view.pixel_of(above(spot, 0.1)));
    if move_draft.typed.is_some() {
        let size = (to_screen(Vec2::ZERO).distance(to_screen((camera_view.rotation * Vec3::X).xz())) * 0.34).min(16.0);
        for point in match_view.geometry.layout.points() {
            paint_label(
                &painter,
                to_screen(match_view.geometry.spot(point)),
                match_view.geometry.layout.name(point),
                size,
                PAPER,
                vec2(3.0, 0.0),
            );
        }
    } else if shows_goal_label(&match_view) {
        for (set, zone) in match_view.view.zones_of(match_view.view.moves_for) {
            let middle =
                zone.goal.iter().map(|&point| match_view.geometry.spot(point)).sum::<Vec2>() / zone.goal.len() as f32;
            // The label goes on the empty wood between the goal's corner and the next.
            let beside = Vec2::from_angle(0.5).rotate(middle.normalize_or_zero()) * 6.3;
            let label = to_screen(beside);
            let colour = theme::legible(match_view.set_colour(set));
            let corner = to_screen(Vec2::from_angle(0.2).rotate(middle.normalize_or_zero()) * 6.1);
            // On a small board the label would cover what it points at.
            let label = corner + (label - corner).normalized() * label.distance(corner).max(56.0);
            painter.line_segment([label, corner], (1.5, colour));
            painter.circle_filled(corner, 3.0, colour);
            paint_label(&painter, label, tr!("your-goal"), 16.0, colour, vec2(10.0, 4.0));
        }
    }
}

/// Whether a beginner is shown "Your goal". Several sets leave no room for it, and their goals' outlines must do.
pub(super) fn shows_goal_label(match_view: &MatchView) -> bool {
    wants_tips(match_view) && !match_view.has_several_sets()
}

pub(super) fn paint_label(
    painter: &Painter,
    centre: Pos2,
    text: &str,
    size: f32,
    colour: Color32,
    padding: egui::Vec2,
) {
    let galley = painter.layout_no_wrap(text.to_owned(), theme::strong(size), colour);
    let rect = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
    painter.rect_filled(rect.expand2(padding), size * 0.6, INK);
    painter.galley(rect.min, galley, colour);
}
