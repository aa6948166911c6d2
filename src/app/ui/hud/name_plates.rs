//! In a race of three or more sets, a name plate beside each set's corner.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, StrokeKind, vec2},
};

use super::{banner, labels::shows_goal_label};
use crate::app::{
    look::geometry::above,
    model::{animation::AnimationStatus, camera_view::CameraView, match_view::MatchView, session::SessionPurpose},
    profiles::Profiles,
    settings::Settings,
    ui::{
        schedule::UiSystems,
        text::people,
        theme::{self, INK, PAPER},
        widgets::{marbles, panels::Panels, paragraph, portraits::Portrait},
    },
};

/// A plate lies on the bare wood this many radians round from its corner, and this far in from the rim.
const TURN: f32 = 0.5;
const INSET: f32 = 1.2;
/// The same for the end of its tie.
const TIE_TURN: f32 = 0.15;
const TIE_INSET: f32 = 1.7;
/// Its greatest width, in hole spacings.
const WIDTH: f32 = 4.2;
const HEIGHT: f32 = 24.0;
const PORTRAIT_RADIUS: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    let has_crowd = |match_view: Res<MatchView>, camera_view: Res<CameraView>| {
        match_view.purpose == SessionPurpose::Play && match_view.view.zones.len() > 2 && camera_view.is_ready()
    };
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(has_crowd));
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    animation: Res<AnimationStatus>,
    camera_view: Res<CameraView>,
    settings: Res<Settings>,
    profiles: Res<Profiles>,
) {
    let (painter, geometry, view) = (panels.backdrop(), match_view.geometry, &match_view.view);
    let max_width = panels.ui_position(Vec2::X * WIDTH / camera_view.scale).x;
    // A beginner's "Your goal" label takes the place of the plate in that corner.
    let labelled = || view.zones_of(view.moves_for).filter(|_| shows_goal_label(&match_view));
    for (set, zone) in
        view.zones.iter().enumerate().filter(|(_, zone)| labelled().all(|(_, own)| own.goal != zone.home))
    {
        let outward = zone.home.iter().map(|&point| geometry.spot(point)).sum::<Vec2>().normalize_or_zero();
        let spot = Vec2::from_angle(TURN).rotate(outward) * (geometry.radius() - INSET);
        let partner = view.standings[zone.seat.index()].partner.map(|partner| match_view.seat_config(partner).colour);
        let colours: Vec<_> = [match_view.set_colour(set)].into_iter().chain(partner).collect();
        let marbles_width = 7.0 + 14.0 * colours.len() as f32;
        let name = people::seat_name(&match_view, zone.seat);
        let text = paragraph::truncated(&painter, &name, theme::strong(16.0), PAPER, max_width - marbles_width, 1);
        // A portrait says more than the first letters of a name.
        let label_width = if text.elided { 2.0 * PORTRAIT_RADIUS - 8.0 } else { text.size().x };
        let centre = panels.ui_position(camera_view.pixel_of(above(spot, 0.0)));
        let plate = Align2::CENTER_CENTER.anchor_size(centre, vec2(marbles_width + label_width + 11.0, HEIGHT));
        let plate = plate
            .translate(vec2((2.0 - plate.left()).max(0.0).min(panels.screen().right() - 2.0 - plate.right()), 0.0));
        let is_acting = banner::acting(&match_view, &animation) == Some(zone.seat);
        let border = (if is_acting { 2.5 } else { 1.0 }, theme::legible(match_view.seat_config(zone.seat).colour));
        // A plate lies midway between two corners, so a line ties it to its own.
        let beside_tip = Vec2::from_angle(TIE_TURN).rotate(outward) * (geometry.radius() - TIE_INSET);
        let beside_tip = panels.ui_position(camera_view.pixel_of(above(beside_tip, 0.0)));
        painter.line_segment([plate.center(), beside_tip], (1.5, border.1));
        painter.circle_filled(beside_tip, 3.0, border.1);
        painter.rect(plate, HEIGHT / 2.0, INK, border, StrokeKind::Inside);
        for (index, &colour) in colours.iter().enumerate().rev() {
            let at = plate.left_center() + vec2(13.0 + 13.0 * index as f32, 0.0);
            marbles::paint(&painter, at, 7.0, colour, settings.shapes);
        }
        if text.elided {
            let at = plate.right_center() - vec2(PORTRAIT_RADIUS, 0.0);
            Portrait::of_seat(&match_view, &profiles, zone.seat).paint(&painter, at, PORTRAIT_RADIUS);
        } else {
            painter.galley(plate.left_center() + vec2(marbles_width + 2.0, -text.size().y / 2.0), text, PAPER);
        }
    }
}
