//! What is written over a sowing game's board: each count and score, the last move, and where a sowing would end.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Painter, Pos2, Shape, Stroke, vec2},
};

use super::labels::paint_label;
use crate::{
    app::{
        look::geometry::above,
        model::{
            animation::AnimationStatus, camera_view::CameraView, input::MoveDraft, match_view::MatchView,
            session::SessionPurpose,
        },
        ui::{
            schedule::UiSystems,
            theme::{self, BRASS, INK, JADE, MUTED, PAPER},
            widgets::panels::Panels,
        },
    },
    look::hollows::{self, HOLE_RADIUS},
    rules::{GameEvent, Heaps, Point, Seat},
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
    // The animation may be a frame behind a change of board.
    let fits = |heaps: &&Heaps| match_view.view.heaps.as_ref().is_some_and(|it| it.holes.len() == heaps.holes.len());
    let Some(heaps) = animation.heaps.as_ref().filter(fits).filter(|_| match_view.purpose != SessionPurpose::Demo)
    else {
        return;
    };
    let zoom = panels.context().zoom_factor();
    let overlay =
        Overlay { painter: panels.backdrop(), match_view: &match_view, camera_view: &camera_view, zoom, heaps };
    if !animation.busy && match_view.purpose.takes_moves() {
        overlay.last_move();
        overlay.aim(&move_draft);
    }
    overlay.counts();
    if let Some((hand, count)) = animation.hand {
        let centre = overlay.project(hand) - vec2(0.0, (0.55 * overlay.unit()).min(36.0));
        paint_label(&overlay.painter, centre, &count.to_string(), overlay.text_size(), BRASS, vec2(6.0, 0.0));
    }
}

struct Overlay<'a> {
    painter: Painter,
    match_view: &'a MatchView,
    camera_view: &'a CameraView,
    /// The interface's scale.
    zoom: f32,
    heaps: &'a Heaps,
}

impl Overlay<'_> {
    fn project(&self, position: Vec3) -> Pos2 {
        (self.camera_view.pixel_of(position) / self.zoom).to_array().into()
    }

    fn on_board(&self, spot: impl Into<Vec2>) -> Pos2 {
        self.project(above(spot.into(), 0.0))
    }

    /// The distance between two holes on the screen.
    fn unit(&self) -> f32 {
        1.0 / (self.camera_view.scale * self.zoom)
    }

    fn text_size(&self) -> f32 {
        (0.44 * self.unit()).clamp(12.0, 16.0).max(0.27 * self.unit()).min(24.0).round()
    }

    fn colour_of(&self, seat: Seat) -> Color32 {
        self.match_view.seats.get(seat.index()).map_or(PAPER, |seat| theme::legible(seat.colour))
    }

    /// Text on a plate that is at least `ems` wide, so that it keeps its size as the number changes.
    fn plate(&self, centre: Pos2, text: String, size: f32, ems: f32, colour: Color32, border: Stroke) {
        let galley = self.painter.layout_no_wrap(text, theme::strong(size), colour);
        let plate = vec2((ems * size).max(galley.size().x + 0.4 * size), 1.25 * size);
        let plate = egui::Rect::from_center_size(centre, plate);
        self.painter.rect(plate, 0.62 * size, INK, border, egui::StrokeKind::Outside);
        self.painter.galley(Align2::CENTER_CENTER.anchor_size(centre, galley.size()).min, galley, colour);
    }

    fn counts(&self) {
        let (layout, size) = (self.match_view.geometry.layout, self.text_size());
        for hole in layout.points() {
            let (colour, border) = match self.heaps.claimant(hole).map(|seat| self.colour_of(seat)) {
                Some(colour) => (colour, Stroke::new(2.0, colour)),
                None if self.heaps.seeds_in(hole) == 0 => (MUTED.gamma_multiply(0.8), Stroke::NONE),
                None => (PAPER, Stroke::NONE),
            };
            let centre = self.on_board(hollows::count_place(layout, hole));
            self.plate(centre, self.heaps.text_at(hole), size, 1.7, colour, border);
        }
        for (seat, score) in Seat::all(2).zip(self.heaps.stores) {
            let (centre, border) = (self.on_board(hollows::score_place(layout, seat)), (2.0, self.colour_of(seat)));
            self.plate(centre, score.to_string(), (1.15 * size).round(), 1.9, PAPER, border.into());
        }
    }

    /// The hole that was sown last, with its direction, and what was taken from each hole.
    fn last_move(&self) {
        let Some(ply) = self.match_view.plies.last() else { return };
        for event in &ply.events {
            match *event {
                GameEvent::Sown(sowing) => {
                    self.ring(sowing.from, HOLE_RADIUS + 0.02, Stroke::new(2.0, self.colour_of(ply.seat)), false);
                }
                GameEvent::Reaped { hole, seeds, seat } if self.heaps.claimant(hole).is_none() => {
                    let centre = self.on_board(self.match_view.geometry.spot(hole));
                    let (size, colour) = ((0.85 * self.text_size()).round(), self.colour_of(seat));
                    paint_label(&self.painter, centre, &format!("+{seeds}"), size, colour, vec2(3.0, 0.0));
                }
                _ => {}
            }
        }
    }

    /// For each way of sowing the picked, hinted or pointed-at hole, an arrow and a ring where its last seed falls.
    fn aim(&self, move_draft: &MoveDraft) {
        let (from, towards) = match (move_draft.held, &self.match_view.hints.hinted_path()[..], move_draft.pointed) {
            (Some(held), _, pointed) => (held, pointed),
            (None, &[from, towards], _) => (from, Some(towards)),
            (None, _, Some(pointed)) => (pointed, None),
            (None, _, None) => return,
        };
        let Some(reach) = self.match_view.move_options.as_ref().and_then(|options| options.reaches.get(&from)) else {
            return;
        };
        let neighbours = self.heaps.neighbours(from);
        let chosen = towards.filter(|towards| neighbours.contains(towards));
        let width = (0.05 * self.unit()).clamp(2.5, 5.0);
        for (way, (&last, towards)) in reach.targets.iter().zip(neighbours).enumerate() {
            if chosen.is_none_or(|chosen| chosen == towards) {
                // The clockwise marks are dashed, so that hue is not needed, and smaller, since both may share a hole.
                let is_clockwise = way == 1;
                let stroke = Stroke::new(width, if is_clockwise { BRASS } else { JADE });
                self.ring(last, HOLE_RADIUS + if is_clockwise { -0.07 } else { 0.03 }, stroke, is_clockwise);
                self.arrow(from, towards, move_draft.held.is_some(), stroke, is_clockwise);
            }
        }
    }

    fn line(&self, points: Vec<Pos2>, stroke: Stroke, is_dashed: bool) {
        self.painter.line(points.clone(), (stroke.width + 2.4, INK));
        if is_dashed {
            self.painter.extend(Shape::dashed_line(&points, stroke, 2.0 * stroke.width, stroke.width));
        } else {
            self.painter.line(points, stroke);
        }
    }

    fn ring(&self, hole: Point, radius: f32, stroke: Stroke, is_dashed: bool) {
        let spot = self.match_view.geometry.spot(hole);
        let rim = (0..=40_u8).map(|step| self.on_board(spot + Vec2::from_angle(f32::from(step) * TAU / 40.0) * radius));
        self.line(rim.collect(), stroke, is_dashed);
    }

    /// An arrow from the rim of a hole, which `is_whole` takes to the middle of its neighbour.
    fn arrow(&self, from: Point, towards: Point, is_whole: bool, stroke: Stroke, is_dashed: bool) {
        let [from, to] = [from, towards].map(|hole| self.match_view.geometry.spot(hole));
        let along = (to - from).normalize_or_zero();
        // Between the rows it keeps clear of the two counts.
        let [start, short, whole] = match from.distance(to) {
            length if length > 2.0 => [1.0, 1.5, length - 1.0],
            length => [0.3, 0.72, length],
        };
        let [tail, tip] = [start, if is_whole { whole } else { short }].map(|it| self.on_board(from + along * it));
        let head = (tip - tail).normalized() * 3.2 * stroke.width;
        self.line(vec![tail, tip - head], stroke, is_dashed);
        let corners = vec![tip, tip - head - 0.7 * head.rot90(), tip - head + 0.7 * head.rot90()];
        self.painter.add(Shape::convex_polygon(corners, stroke.color, (1.2, INK)));
    }
}
