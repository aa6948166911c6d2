//! A 2D diagram of a position, for the rulebook.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::{arrows, marbles};
use crate::{
    ai::Player,
    app::{
        learn::annotations::Annotations,
        look::{
            self,
            geometry::BoardGeometry,
            styles::{BoardStyle, PieceStyle},
        },
        settings::seat_config::SeatConfig,
        ui::theme,
    },
    rules::{Landmark, Match, Piece, Point, Seat, View, Viewer},
};

/// The smallest area that a large board is cropped to, in units of the distance between its points.
const MIN_CROP: Vec2 = vec2(8.0, 5.5);
const MAX_UNIT: f32 = 46.0;
const MAX_HEIGHT: f32 = 330.0;
const DARK: Color32 = Color32::from_rgb(44, 32, 24);
const PALE: Color32 = Color32::from_rgb(250, 242, 224);

pub struct BoardDiagram {
    pub game: Match,
    annotations: Annotations,
    view: View,
    geometry: BoardGeometry,
    /// The part of the board that the diagram shows.
    shown: Rect,
}

impl BoardDiagram {
    pub fn new(game: Match, annotations: Annotations) -> Self {
        let view = game.state().view(Viewer::Seat(Seat::FIRST));
        let geometry = BoardGeometry::of(&game, false);
        let bounds = |points: &mut dyn Iterator<Item = Point>| {
            Rect::from_points(&points.map(|point| game.layout().place(point).into()).collect::<Vec<Pos2>>())
        };
        let whole = bounds(&mut game.layout().points()).expand2(vec2(0.7 + geometry.elongation(), 0.7));
        let occupied = bounds(&mut view.pieces.iter().filter_map(Piece::point).chain(annotations.points())).expand(1.6);
        let cropped = Rect::from_center_size(occupied.center(), occupied.size().max(MIN_CROP)).intersect(whole);
        let shown = if geometry.style == BoardStyle::Star { cropped } else { whole };
        Self { game, annotations, view, geometry, shown }
    }

    fn unit(&self, width: f32) -> f32 {
        (vec2(width, MAX_HEIGHT) / self.shown.size()).min_elem().min(MAX_UNIT)
    }

    pub fn height(&self, width: f32) -> f32 {
        self.unit(width) * self.shown.height()
    }

    pub fn paint(&self, painter: &Painter, frame: Rect) {
        let unit = self.unit(frame.width());
        let layout = self.game.layout();
        let place = |point: Point| frame.center() + (Pos2::from(layout.place(point)) - self.shown.center()) * unit;
        let (background, ink) = match self.geometry.style {
            BoardStyle::Slate => (Color32::from_rgb(92, 100, 106), PALE),
            BoardStyle::Gutter => (Color32::from_rgb(112, 72, 54), DARK),
            _ => (Color32::from_rgb(222, 192, 144), DARK),
        };
        painter.rect_filled(frame, 8.0, background);
        let painter = &painter.with_clip_rect(frame.shrink(2.0));
        for line in layout.lines() {
            let width = if line.is_railway { 0.16 * unit } else { 1.0 };
            painter.line_segment(
                line.ends.map(place),
                (width, ink.gamma_multiply(if self.geometry.is_round() { 0.3 } else { 0.7 })),
            );
        }
        let radius = look::of(self.game.game()).pieces[0].properties().radius.max(0.34) * unit;
        let elongation = self.geometry.elongation() * unit;
        let tile = |point: Point| Rect::from_center_size(place(point), vec2(radius + elongation, radius) * 2.0);
        for point in layout.points() {
            let edge = Stroke::new(1.3, ink);
            match layout.landmark(point) {
                Some(Landmark::Circle | Landmark::Camp) => painter.circle(place(point), 1.2 * radius, background, edge),
                Some(Landmark::Headquarters) => {
                    painter.rect(tile(point).expand(3.0), 2.0, ink.gamma_multiply(0.5), edge, StrokeKind::Middle)
                }
                Some(Landmark::Palace) => painter.circle_filled(place(point), 0.12 * unit, ink),
                None if self.geometry.is_round() => {
                    painter.circle_filled(place(point), 0.2 * unit, background.lerp_to_gamma(ink, 0.6))
                }
                None if elongation > 0.0 => {
                    painter.rect(tile(point).shrink(0.2 * unit), 2.0, background, edge, StrokeKind::Middle)
                }
                None => continue,
            };
        }
        for point in layout.points() {
            if let Some(top) = self.view.piece_at(point) {
                self.paint_piece(painter, top, tile(point));
            }
        }
        arrows::paint(painter, (&self.annotations, &self.view), place, radius, elongation / radius);
    }

    /// Paints one piece. Seat 1's are pale and seat 2's dark, or else they carry shapes, so that hue is never needed.
    fn paint_piece(&self, painter: &Painter, piece: &Piece, tile: Rect) {
        let rules = self.game.game();
        let radius = tile.height() / 2.0;
        let owner = piece.face.owner;
        let colour = owner.map(|seat| SeatConfig::unnamed(seat, Player::Human).with_side_of(rules, seat).colour);
        let style = look::of(rules).pieces[0];
        if let Some(colour) = colour.filter(|_| matches!(style, PieceStyle::Marbles | PieceStyle::Pegs)) {
            marbles::paint(painter, tile.center(), 1.1 * radius, colour, self.game.seats() > 1);
            return;
        }
        let tint =
            colour.map_or(Color32::from_rgb(70, 104, 84), |colour| theme::tint(colour).lerp_to_gamma(DARK, 0.35));
        let (fill, ink) = match (style, owner == Some(Seat::FIRST)) {
            (PieceStyle::Animals, true) => (Color32::from_rgb(150, 88, 16), PALE),
            (PieceStyle::Animals, false) => (PALE, DARK),
            (_, true) => (PALE, tint),
            (PieceStyle::Pebbles, false) => (Color32::from_gray(24), PALE),
            (_, false) => (tint, PALE),
        };
        let rounding = if style.is_tile() { 3.0 } else { radius };
        painter.rect(tile, rounding, fill, (1.0, DARK), StrokeKind::Middle);
        let Some((kind, owner)) = rules.info().kind(piece.face.letter).zip(owner) else { return };
        let label = match (kind.rank, piece.layer) {
            (Some(rank), _) => rank.to_string(),
            (_, 0) => kind.chinese_names[owner.index()].to_owned(),
            (_, below) => (below + 1).to_string(),
        };
        painter.text(tile.center(), Align2::CENTER_CENTER, label, theme::strong((1.45 * radius).round()), ink);
    }
}
