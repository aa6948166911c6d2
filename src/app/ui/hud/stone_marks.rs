//! What is drawn over a board of stones, which would hide marks under them: the stone about to be placed and its
//! cross-hairs, the last move, the coach's threats and the winning row.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Painter, Pos2, Shape, vec2},
};

use super::labels::paint_label;
use crate::{
    app::{
        look::{geometry::above, styles::BoardStyle},
        model::{
            animation::AnimationStatus, camera_view::CameraView, devices::Device, input::MoveDraft,
            match_view::MatchView,
        },
        settings::Settings,
        ui::{
            schedule::UiSystems,
            theme::{BRASS, CINNABAR, INK, PAPER},
            widgets::panels::Panels,
        },
    },
    rules::{GameEvent, Point, Threat, ThreatKind},
};

const FOUR: Color32 = Color32::from_rgb(240, 52, 36);
const OPEN_THREE: Color32 = Color32::from_rgb(40, 150, 240);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiSystems::Screen).run_if(|camera_view: Res<CameraView>| camera_view.is_ready()),
    );
}

struct Overlay<'a> {
    painter: Painter,
    match_view: &'a MatchView,
    camera_view: &'a CameraView,
    zoom: f32,
    /// A stone's size on the board.
    radius: f32,
    height: f32,
}

fn show(
    mut panels: Panels,
    match_view: Res<MatchView>,
    move_draft: Res<MoveDraft>,
    animation: Res<AnimationStatus>,
    camera_view: Res<CameraView>,
    settings: Res<Settings>,
) {
    if !match_view.purpose.takes_moves() {
        return;
    }
    let size = settings.of(match_view.game).pieces.properties();
    let overlay = Overlay {
        painter: panels.backdrop(),
        match_view: &match_view,
        camera_view: &camera_view,
        zoom: panels.context().zoom_factor(),
        radius: size.radius,
        height: size.height,
    };
    let has_stones = match_view.geometry.style == BoardStyle::Go;
    if has_stones && animation.actor.is_none() {
        for threat in match_view.hints.threats.iter().rev() {
            overlay.threat(threat);
        }
        overlay.last_move(!animation.busy);
    }
    let is_aiming = panels.device() == Device::Touch || has_stones && move_draft.cursor.is_some();
    let can_place = |point: &Point| match_view.move_options.iter().any(|it| it.placements().any(|on| on == *point));
    if let Some(point) = move_draft.pointed.filter(can_place) {
        if is_aiming {
            overlay.cross_hairs(point);
        }
        if has_stones {
            overlay.ghost(point, is_aiming);
        }
    }
}

impl Overlay<'_> {
    fn at(&self, spot: Vec2, height: f32) -> Pos2 {
        let pixel = self.camera_view.pixel_of(above(spot, height)) / self.zoom;
        Pos2::new(pixel.x, pixel.y)
    }

    fn top_of(&self, point: Point) -> Pos2 {
        let height = if self.match_view.view.piece_at(point).is_some() { self.height } else { 0.0 };
        self.at(self.match_view.geometry.spot(point), height)
    }

    /// A length on the board, as one on the screen.
    fn scaled(&self, length: f32) -> f32 {
        length / self.camera_view.scale / self.zoom
    }

    /// A circle that lies flat on the board, as the camera sees it.
    fn circle(&self, point: Point, radius: f32, height: f32) -> Vec<Pos2> {
        let spot = self.match_view.geometry.spot(point);
        let outward = |step: u8| Vec2::from_angle(f32::from(step) / 32.0 * std::f32::consts::TAU);
        (0..32).map(|step| self.at(spot + outward(step) * radius, height)).collect()
    }

    /// A line with round ends and a dark casing, from the first of `points` to the last.
    fn bar(&self, points: &[Point], width: f32, colour: Color32) {
        let Some((&first, &last)) = points.first().zip(points.last()) else { return };
        let ends = [first, last].map(|point| self.top_of(point));
        for (width, colour) in [(self.scaled(width) + 2.0, INK), (self.scaled(width), colour)] {
            self.painter.line_segment(ends, (width, colour));
            for end in ends {
                self.painter.circle_filled(end, width / 2.0, colour);
            }
        }
    }

    fn last_move(&self, is_at_rest: bool) {
        for event in self.match_view.plies.last().into_iter().flat_map(|ply| &ply.events) {
            match event {
                GameEvent::Placed { on, .. } if self.match_view.view.outcome.is_none() => {
                    self.painter.circle(self.top_of(*on), self.scaled(0.15), CINNABAR, (1.0, PAPER));
                }
                GameEvent::Completed(row) if is_at_rest => self.bar(row, 0.16, BRASS),
                _ => {}
            }
        }
    }

    /// A four has the bolder bar and solid spots, and an open three has rings, so that hue is not needed.
    fn threat(&self, Threat { kind, stones, points, .. }: &Threat) {
        let is_four = *kind == ThreatKind::Four;
        let colour = if is_four { FOUR } else { OPEN_THREE };
        self.bar(stones, if is_four { 0.16 } else { 0.09 }, colour);
        for &point in points {
            let (centre, radius) = (self.top_of(point), self.scaled(0.19));
            self.painter.circle_stroke(centre, radius, (0.4 * radius + 2.0, INK));
            self.painter.circle(
                centre,
                radius,
                if is_four { colour } else { Color32::TRANSPARENT },
                (0.4 * radius, colour),
            );
        }
    }

    fn ghost(&self, point: Point, is_aiming: bool) {
        let is_pale = self.match_view.seat_config(self.match_view.view.to_move).colour.is_pale();
        let fill = if is_pale { Color32::WHITE } else { Color32::BLACK };
        let fill = fill.gamma_multiply(if is_aiming { 0.75 } else { 0.55 });
        let edge = if is_aiming { (2.0, CINNABAR) } else { (1.0, INK.gamma_multiply(0.5)) };
        let outline = self.circle(point, self.radius, self.height / 2.0);
        self.painter.add(Shape::convex_polygon(outline, fill, edge));
    }

    /// Lines across the whole board and the point's name, which still show round the finger that hides the point.
    fn cross_hairs(&self, point: Point) {
        let geometry = self.match_view.geometry;
        let (spot, half) = (geometry.spot(point), geometry.half_size());
        for axis in [Vec2::X, Vec2::Y] {
            for way in [-axis, axis] {
                let edge = spot * (Vec2::ONE - axis) + way * half;
                self.painter
                    .line_segment([self.at(spot + way * self.radius, 0.0), self.at(edge, 0.0)], (2.0, CINNABAR));
            }
        }
        let label = self.at(Vec2::new(spot.x, -half.y), 0.0) - vec2(0.0, 12.0);
        paint_label(&self.painter, label, geometry.layout.name(point), 16.0, PAPER, vec2(7.0, 1.5));
    }
}
