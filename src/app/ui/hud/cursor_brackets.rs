//! The brackets that mark the keyboard and gamepad cursor. They are drawn over the scene, so no piece hides them.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Pos2},
};

use crate::app::{
    common::time::FrameTime,
    look::geometry::above,
    model::{camera_view::CameraView, input::MoveDraft, match_view::MatchView},
    settings::Settings,
    ui::{schedule::UiSystems, theme, widgets::panels::Panels},
};

/// How far a held piece is raised above its resting height.
const LIFT: f32 = 0.4;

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
    camera_view: Res<CameraView>,
    settings: Res<Settings>,
    mut frame_time: ResMut<FrameTime>,
    mut last_position: Local<Option<Vec3>>,
) {
    let Some(point) = move_draft.cursor else {
        *last_position = None;
        return;
    };
    let piece_size = settings.of(match_view.game).pieces.properties();
    // In a tray the brackets go round a whole block, and a held one goes with them.
    let carried = move_draft.held.filter(|_| match_view.is_tray());
    let point = if carried.is_none() && match_view.purpose.takes_moves() { match_view.anchor(point) } else { point };
    let face = match_view.view.piece_at(carried.unwrap_or(point)).map(|piece| piece.face);
    let middle = Vec2::from(face.map_or([0.0; 2], |face| face.middle()));
    let height = face.map_or(0.0, |_| piece_size.height);
    let is_lifted = move_draft.held == Some(point) && carried.is_none();
    let target = above(match_view.geometry.spot(point) + middle, height + if is_lifted { LIFT } else { 0.0 });
    let eased = last_position
        .filter(|_| !settings.reduced_motion)
        .map_or(target, |previous| previous.lerp(target, frame_time.easing(28.0)));
    let position = *last_position.insert(if eased.distance(target) < 0.01 { target } else { eased });
    if position != target {
        frame_time.request_redraw();
    }
    let radii = Vec2::new(match_view.geometry.elongation(), 0.0)
        + middle.abs()
        + piece_size.radius
        + if match_view.is_tray() { 0.03 } else { 0.16 };
    let rim: Vec<Vec3> =
        (0..16).map(|step| position + above(Vec2::from_angle(step as f32 * TAU / 16.0) * radii, 0.0)).collect();
    let bounds = camera_view.bounds(&rim);
    let frame = egui::Rect::from_min_max(panels.ui_position(bounds.min), panels.ui_position(bounds.max));
    let corner_radius = (frame.size().min_elem() * 0.2).min(12.0);
    for quarter in 0..4 {
        let outward = egui::Vec2::angled((quarter as f32 + 0.5) * FRAC_PI_2) * std::f32::consts::SQRT_2;
        let centre = frame.center() + outward * (frame.size() / 2.0 - egui::Vec2::splat(corner_radius));
        let arc_offset =
            |step: u8| egui::Vec2::angled((quarter as f32 + f32::from(step) / 5.0) * FRAC_PI_2) * corner_radius;
        let arc = (0..=5).map(|step| centre + arc_offset(step));
        let [first, last] =
            [centre + arc_offset(0) - arc_offset(5) * 0.7, centre + arc_offset(5) - arc_offset(0) * 0.7];
        let bracket: Vec<Pos2> = std::iter::once(first).chain(arc).chain([last]).collect();
        panels.backdrop().line(bracket.clone(), (6.0, Color32::from_black_alpha(190)));
        panels.backdrop().line(bracket, (3.0, theme::PAPER.lerp_to_gamma(Color32::WHITE, 0.6)));
    }
}
