//! Draws a study's or the coach's arrows over the board.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::{
    ai::DeadEnd,
    app::{
        learn::{Study, annotations::Annotations},
        look::geometry::above,
        model::{animation::AnimationStatus, camera_view::CameraView, input::MoveDraft, match_view::MatchView},
        settings::Settings,
        ui::{
            schedule::UiSystems,
            widgets::{arrows::paint, blocks, panels::Panels},
        },
    },
    rules::{Move, Point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_arrows.in_set(UiSystems::Screen).run_if(|camera_view: Res<CameraView>| camera_view.is_ready()),
    );
}

fn draw_arrows(
    mut panels: Panels,
    match_view: Res<MatchView>,
    animation: Res<AnimationStatus>,
    move_draft: Res<MoveDraft>,
    camera_view: Res<CameraView>,
    settings: Res<Settings>,
    mut study: ResMut<Study>,
) {
    let annotations = match study.activities.last_mut() {
        _ if animation.actor.is_some() => return,
        Some(activity) if match_view.purpose.is_study() => activity.annotations(),
        _ if match_view.hints.hint.is_some() => return,
        _ => {
            let safe = match_view.hints.coaching.iter().flat_map(|coaching| &coaching.safe).map(Move::path);
            let dead_ends = match_view.hints.coaching.iter().flat_map(|coaching| &coaching.dead_end);
            Annotations {
                rings: dead_ends.flat_map(DeadEnd::holes).collect(),
                arrows: safe.filter(|path| move_draft.held.is_none_or(|held| path.first() == Some(&held))).collect(),
                ..default()
            }
        }
    };
    paint_annotations(&mut panels, &annotations, &match_view, &camera_view, &settings);
}

pub(super) fn paint_annotations(
    panels: &mut Panels,
    annotations: &Annotations,
    match_view: &MatchView,
    camera_view: &CameraView,
    settings: &Settings,
) {
    let piece_size = settings.of(match_view.game).pieces.properties();
    let zoom = panels.context().zoom_factor();
    let point_count = match_view.geometry.layout.points().count();
    let to_screen = |point: Point| {
        let height = if match_view.view.piece_at(point).is_some() { piece_size.height } else { 0.0 };
        let pixel = camera_view.pixel_of(above(match_view.geometry.spot(point), height)) / zoom;
        egui::pos2(pixel.x, pixel.y)
    };
    // The activity is a frame ahead of the board, which may still show another game.
    if annotations.points().any(|point| point.index() >= point_count) {
        return;
    }
    if match_view.is_tray() {
        let on_top =
            |place: [f32; 2]| (camera_view.pixel_of(above(place.into(), piece_size.height)) / zoom).to_array().into();
        blocks::paint_annotations(
            &panels.backdrop(),
            annotations,
            (match_view.geometry.layout, &match_view.view),
            on_top,
        );
    } else {
        paint(
            &panels.backdrop(),
            (annotations, &match_view.view),
            to_screen,
            piece_size.radius / camera_view.scale / zoom,
            match_view.geometry.elongation() / piece_size.radius,
            0.0,
        );
    }
}
