//! A 2D diagram of a position, for the rulebook.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::{arrows, blocks, flat_marks, marbles, ranked_piece};
use crate::{
    ai::Player,
    app::{
        learn::annotations::Annotations,
        look::{
            self,
            colour::Colour,
            geometry::BoardGeometry,
            styles::{BoardStyle, PieceStyle},
        },
        settings::seat_config::SeatConfig,
        ui::theme,
    },
    look::{drawing::Print, hollows, patches},
    rules::{Face, Landmark, Match, Piece, Point, Seat, View, Viewer},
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
        let annotated = bounds(&mut annotations.points()).expand(1.6);
        let shown = match geometry.style {
            BoardStyle::Star => cropped,
            // Its flags stand at the far ends, so only the annotations can say which part matters.
            BoardStyle::Cross if annotated.is_positive() => {
                Rect::from_center_size(annotated.center(), annotated.size().max(MIN_CROP)).intersect(whole)
            }
            _ => whole,
        };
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
        let to_screen = |place: [f32; 2]| frame.center() + (Pos2::from(place) - self.shown.center()) * unit;
        let place = |point: Point| to_screen(layout.place(point));
        let [background, ink] = self.geometry.style.flat_colours().map(|[r, g, b]| Color32::from_rgb(r, g, b));
        painter.rect_filled(frame, 8.0, background);
        let painter = &painter.with_clip_rect(frame.shrink(2.0));
        if layout.walls().is_some() {
            blocks::paint_tray(painter, self.game.game(), (layout, &self.view), to_screen, unit);
            return blocks::paint_annotations(painter, &self.annotations, (layout, &self.view), to_screen);
        }
        let drawing = self.geometry.style.drawing();
        if let Some(drawing) = drawing {
            ranked_piece::patches(painter, patches::terrain(layout), to_screen([0.0; 2]), unit);
            let slants = drawing.faint_lines(layout).into_iter();
            let lines = drawing.print.strokes(layout).into_iter().map(|line| (line, 0.8));
            for (line, strength) in slants.map(|slant| (slant, 0.2)).chain(lines) {
                painter.line(line.into_iter().map(to_screen).collect(), Stroke::new(1.0, ink.gamma_multiply(strength)));
            }
        }
        for line in layout.lines().iter().filter(|_| drawing.is_none()) {
            let width = if line.is_railway { 0.16 * unit } else { 1.0 };
            painter.line(
                layout.course(line.ends[0], line.ends[1]).into_iter().map(to_screen).collect(),
                (width, ink.gamma_multiply(if self.geometry.is_round() { 0.3 } else { 0.7 })),
            );
        }
        let radius = look::of(self.game.game()).pieces[0].properties().radius.max(0.34) * unit;
        let elongation = self.geometry.elongation() * unit;
        let tile = |point: Point| Rect::from_center_size(place(point), vec2(radius + elongation, radius) * 2.0);
        for point in layout.points() {
            let edge = Stroke::new(1.3, ink);
            match layout.landmark(point) {
                Some(Landmark::Water | Landmark::Trap | Landmark::Den) => continue,
                Some(Landmark::Circle | Landmark::Camp) => painter.circle(place(point), 1.2 * radius, background, edge),
                Some(Landmark::Headquarters) => {
                    painter.rect(tile(point).expand(3.0), 2.0, ink.gamma_multiply(0.5), edge, StrokeKind::Middle)
                }
                // Xiangqi's palace is shown by its cross alone.
                Some(Landmark::Palace) if self.geometry.style == BoardStyle::River => continue,
                Some(Landmark::Palace | Landmark::Star) => painter.circle_filled(place(point), 0.12 * unit, ink),
                None if self.geometry.is_round() => {
                    painter.circle_filled(place(point), 0.2 * unit, background.lerp_to_gamma(ink, 0.6))
                }
                None if matches!(self.geometry.style, BoardStyle::Map | BoardStyle::Cross) => {
                    painter.rect(tile(point).shrink(0.2 * unit), 2.0, background, edge, StrokeKind::Middle)
                }
                None if drawing.is_some_and(|it| it.print == Print::Lines) => {
                    painter.circle_filled(place(point), 0.07 * unit, ink)
                }
                None => continue,
            };
        }
        for point in layout.points() {
            if let Some(top) = self.view.piece_at(point) {
                self.paint_piece(painter, top, tile(point));
            }
        }
        if let Some(heaps) = &self.view.heaps {
            let colour = |seat: Seat| SeatConfig::unnamed(seat, Player::Human).colour.rgb();
            flat_marks::paint(painter, hollows::flat_board(layout), to_screen, unit);
            flat_marks::paint(painter, hollows::flat_heaps(layout, heaps, colour), to_screen, unit);
        }
        let clearance = if self.game.game().info().kinds.is_empty() { 0.0 } else { 0.72 * radius };
        arrows::paint(painter, (&self.annotations, &self.view), place, radius, elongation / radius, clearance);
    }

    /// Paints one piece. One side's are pale and the other's dark, or else they carry shapes, so that hue is never needed.
    fn paint_piece(&self, painter: &Painter, piece: &Piece, tile: Rect) {
        let rules = self.game.game();
        let radius = tile.height() / 2.0;
        let owner = piece.face.owner;
        let usual_colour = |seat: Seat| SeatConfig::unnamed(seat, Player::Human).with_side_of(rules, seat).colour;
        let colour = Colour::of_piece(Seat::all(self.game.seats()).map(usual_colour), &self.view, piece.face);
        let style = look::of(rules).pieces[0];
        if let Some(colour) = colour.filter(|_| matches!(style, PieceStyle::Marbles | PieceStyle::Pegs)) {
            marbles::paint(painter, tile.center(), 1.1 * radius, colour, self.game.seats() > 1 && owner.is_some());
            return;
        }
        if piece.face.mark == Some(Face::PINNED) {
            let grey = colour.map_or(PALE, theme::tint).lerp_to_gamma(Color32::from_gray(150), 0.7);
            painter.circle_filled(tile.center(), 0.85 * radius, grey);
            for arm in [vec2(0.5, 0.5), vec2(0.5, -0.5)] {
                painter
                    .line_segment([tile.center() - arm * radius, tile.center() + arm * radius], (0.2 * radius, DARK));
            }
            return;
        }
        let model = look::of(rules).model(style, owner);
        let tint =
            colour.map_or(Color32::from_rgb(70, 104, 84), |colour| theme::tint(colour).lerp_to_gamma(DARK, 0.35));
        let (fill, ink) = match colour.filter(|_| model.is_some()) {
            Some(Colour::White) => (PALE, DARK),
            Some(Colour::Yellow) => (Color32::from_rgb(255, 222, 110), DARK),
            Some(Colour::Brass) => (Color32::from_rgb(150, 88, 16), PALE),
            Some(Colour::Black) => (Color32::from_gray(24), PALE),
            None if owner == Some(Seat::FIRST) => (PALE, tint),
            _ => (tint, PALE),
        };
        // Seat 1's plinths are round and seat 2's square, as on the board.
        let is_statue = style == PieceStyle::Statues;
        let fill = if is_statue { tint } else { fill };
        let rounding = if style.is_tile() || is_statue && owner != Some(Seat::FIRST) { 3.0 } else { radius };
        painter.rect(tile, rounding, fill, (1.0, DARK), StrokeKind::Middle);
        let Some((kind, owner)) = rules.info().kind(piece.face.letter).zip(owner) else { return };
        if let Some(rank) = rules.rank(self.game.options(), kind).filter(|_| !style.is_tile()) {
            if is_statue {
                ranked_piece::patches(painter, patches::animal(kind), tile.center(), 0.95 * radius);
            } else {
                let font = theme::strong((1.3 * radius).round());
                painter.text(tile.center(), Align2::CENTER_CENTER, kind.chinese_name(owner), font, ink);
            }
            return ranked_piece::rank_badge(painter, rank, tile.center(), radius);
        }
        let label = match (kind.rank, piece.layer) {
            (Some(rank), _) => rank.to_string(),
            (_, 0) if self.geometry.style == BoardStyle::Cross => kind.short_chinese_name(),
            (_, 0) => kind.chinese_name(owner).to_owned(),
            (_, below) => (below + 1).to_string(),
        };
        painter.text(tile.center(), Align2::CENTER_CENTER, label, theme::strong((1.45 * radius).round()), ink);
    }
}
