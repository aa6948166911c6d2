//! The marks in a tray: the held block, where it can go, and the hint. Blocks would hide markers on the floor.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Shape},
};

use super::board_arrows::paint_annotations;
use crate::{
    app::{
        learn::annotations::Annotations,
        look::geometry::above,
        model::{camera_view::CameraView, input::MoveDraft, match_view::MatchView},
        settings::Settings,
        ui::{
            schedule::UiSystems,
            theme::{INK, PAPER},
            widgets::{blocks, panels::Panels},
        },
    },
    rules::Point,
};

pub(super) fn plugin(app: &mut App) {
    let is_at_a_tray = |camera_view: Res<CameraView>, match_view: Res<MatchView>| {
        camera_view.is_ready() && match_view.is_tray() && match_view.move_options.is_some()
    };
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(is_at_a_tray));
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    move_draft: Res<MoveDraft>,
    camera_view: Res<CameraView>,
    settings: Res<Settings>,
) {
    let hinted = match_view.hints.hinted_path();
    if !hinted.is_empty() && move_draft.carried_to.is_none() {
        let annotations = Annotations { rings: vec![hinted[0]], arrows: vec![hinted], ..default() };
        paint_annotations(&mut panels, &annotations, &match_view, &camera_view, &settings);
    }
    // A block that is on the move shows by itself where it is going.
    let Some(held) = move_draft.held.filter(|_| move_draft.carried_to.is_none()) else { return };
    let (painter, zoom) = (panels.backdrop(), panels.context().zoom_factor());
    let to_screen = |spot: Vec2, height: f32| (camera_view.pixel_of(above(spot, height)) / zoom).to_array().into();
    let top = settings.of(match_view.game).pieces.properties().height;
    let outline = |at: Point, height: f32| {
        let corners = blocks::outline(match_view.geometry.layout.place(at), match_view.size_at(held));
        corners.map(|corner| to_screen(corner.into(), height)).collect::<Vec<_>>()
    };
    for stroke in [(6.0, INK), (3.5, Color32::WHITE)] {
        painter.add(Shape::closed_line(outline(held, top), stroke));
    }
    if let [_, .., to] = move_draft.route[..] {
        painter.add(Shape::convex_polygon(outline(to, top), Color32::from_white_alpha(40), (2.0, PAPER)));
    }
    for cell in match_view.cells_in_reach(held) {
        let centre = to_screen(match_view.geometry.spot(cell), top / 2.0);
        painter.circle(centre, 0.11 / camera_view.scale / zoom, PAPER, (2.0, INK));
    }
}
