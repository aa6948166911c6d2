//! Board geometry in world space: the outline, the points and the trays.

use std::{f32::consts::TAU, sync::LazyLock};

use bevy::prelude::*;

use super::{
    bays,
    bowls::{Bowl, STONE_SCALE},
    corners,
    dishes::{Dish, dishes_of},
    styles::BoardStyle,
};
use crate::{
    app::look,
    look::drawing::{Ground, Outline, Print},
    rules::{GameRules, Landmark, Layout, Match, Place, Point, Seat},
};

/// The height that each layer of a full tray adds.
const LAYER_HEIGHT: f32 = 0.15;
/// A stack is shown as a huddle: its first piece on the point, and the others, smaller, in a ring round that.
const HUDDLE_RADIUS: f32 = 0.42;
const HUDDLE_SCALE: f32 = 0.56;
/// Where each further piece of a huddle lies, in turns from the board's right.
const HUDDLE_TURNS: [f32; 8] = [0.3, 0.7, 0.1, 0.5, 0.9, 0.2, 0.8, 0.0];
pub const GUTTER_WIDTH: f32 = 1.05;
pub const GUTTER_DEPTH: f32 = 0.2;
pub const RIM_WIDTH: f32 = 0.46;
/// How far a pool's bed is below the board's surface, and how far a swimmer is.
pub const POOL_DEPTH: f32 = 0.2;
const SWIMMING_DEPTH: f32 = 0.19;
/// How much smaller large pieces are in a dish, to fit the places of small ones.
const LARGE_PIECE_SCALE: f32 = 0.8;
pub const TRAY_FLOOR: f32 = 0.05;
/// The room between a drawn board's outermost points and its edge.
pub const DRAWN_MARGIN: f32 = 0.68;

/// A board's layout and style, from which all its positions and sizes follow.
#[derive(Clone, Copy, Debug)]
pub struct BoardGeometry {
    pub layout: &'static Layout,
    pub style: BoardStyle,
    /// Whether the window is portrait, in which case the trays must leave the board its width.
    pub is_portrait: bool,
}

/// The grid in which captured pieces lie beside a square board.
struct TrayLayout {
    /// The size of each piece's cell.
    cell: Vec2,
    columns: usize,
    rows: usize,
    /// The scale of pieces in the tray. They are smaller, to leave the board more of the window.
    scale: f32,
    /// Whether the trays lie at the board's two ends rather than at its sides.
    is_at_ends: bool,
}

/// Where a piece rests, and how large it is there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RestPose {
    pub at: Vec3,
    pub scale: f32,
}

pub fn above(spot: Vec2, height: f32) -> Vec3 {
    Vec3::new(spot.x, height, spot.y)
}

impl PartialEq for BoardGeometry {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.layout, other.layout) && (self.style, self.is_portrait) == (other.style, other.is_portrait)
    }
}

impl Default for BoardGeometry {
    fn default() -> Self {
        static EMPTY: LazyLock<Layout> = LazyLock::new(Layout::default);
        Self { layout: &EMPTY, style: BoardStyle::Star, is_portrait: false }
    }
}

impl BoardGeometry {
    pub fn of(game: &Match, is_portrait: bool) -> Self {
        Self::new(game.game(), game.layout(), is_portrait)
    }

    pub fn new(game: &dyn GameRules, layout: &'static Layout, is_portrait: bool) -> Self {
        let geometry = Self { layout, style: look::of(game).board, is_portrait: false };
        // A board with no trays need not be respawned when the window's orientation changes.
        Self { is_portrait: is_portrait && !geometry.dishes().is_empty(), ..geometry }
    }

    /// A point's position on the board's surface, as the world's x and z.
    pub fn spot(self, point: Point) -> Vec2 {
        self.layout.place(point).into()
    }

    /// The spots along the way from one point to another, which is straight unless a curved line joins them.
    pub fn course(self, from: Point, to: Point) -> Vec<Vec2> {
        self.layout.course(from, to).into_iter().map(Vec2::from).collect()
    }

    fn spots(self) -> impl Iterator<Item = Vec2> {
        self.layout.points().map(move |point| self.spot(point))
    }

    /// How much further than a circle the pieces extend to each side. It is 0 for round pieces.
    pub fn elongation(self) -> f32 {
        self.style.elongation()
    }

    /// The distance from a point's spot to `other`, allowing for its pieces' shape.
    pub fn distance(self, point: Point, other: Vec2) -> f32 {
        ((other - self.spot(point)).abs() - Vec2::X * self.elongation()).max(Vec2::ZERO).length()
    }

    pub fn is_round(self) -> bool {
        matches!(self.style, BoardStyle::Star | BoardStyle::Gutter)
    }

    /// Whether the pieces are much smaller than the distance between two points.
    pub fn has_small_pieces(self) -> bool {
        matches!(self.style, BoardStyle::Slate | BoardStyle::Carved | BoardStyle::Well)
            || self.style.drawing().is_some_and(|drawing| !drawing.large_pieces)
    }

    /// The radius of a round board.
    pub fn radius(self) -> f32 {
        let margin = if self.style == BoardStyle::Gutter { 0.62 + GUTTER_WIDTH + RIM_WIDTH } else { 1.45 };
        self.spots().map(Vec2::length).fold(0.0, f32::max) + margin
    }

    /// Half the width and depth of a square board.
    pub fn half_size(self) -> Vec2 {
        let margin = match self.style {
            BoardStyle::Map => Vec2::new(1.2, 0.85),
            BoardStyle::Inked | BoardStyle::Cross => Vec2::splat(0.75),
            BoardStyle::River => Vec2::new(0.68, 1.05),
            BoardStyle::Go => Vec2::splat(0.72),
            BoardStyle::Hollows(_) => Vec2::splat(0.78),
            BoardStyle::Drawn(drawing) if drawing.outline == Outline::Round => {
                return Vec2::splat(self.spots().map(Vec2::length).fold(0.0, f32::max) + DRAWN_MARGIN + 0.15);
            }
            BoardStyle::Drawn(drawing) if drawing.print == Print::Cells => Vec2::splat(DRAWN_MARGIN + 0.15),
            BoardStyle::Drawn(_) => Vec2::splat(DRAWN_MARGIN),
            _ => Vec2::splat(0.58),
        };
        self.spots().map(Vec2::abs).fold(Vec2::ZERO, Vec2::max) + margin
    }

    /// The height of the playing surface above the table top.
    pub fn thickness(self) -> f32 {
        match self.style {
            BoardStyle::Star | BoardStyle::Gutter => 0.7,
            BoardStyle::Slate => 0.16,
            BoardStyle::Go => 0.8,
            BoardStyle::Carved | BoardStyle::Well => 0.26,
            BoardStyle::Drawn(drawing) => match drawing.surface {
                Ground::Hemp | Ground::Indigo | Ground::Felt | Ground::Paper | Ground::RedPaper => 0.06,
                Ground::RedBrick | Ground::GreyBrick | Ground::Granite => 0.36,
                _ => 0.22,
            },
            BoardStyle::Inked | BoardStyle::River | BoardStyle::Map | BoardStyle::Cross | BoardStyle::Hollows(_) => 0.4,
        }
    }

    fn tray_layout(self) -> Option<TrayLayout> {
        let (cell, columns, rows, scale) = match self.style {
            BoardStyle::Star | BoardStyle::Gutter | BoardStyle::Well | BoardStyle::Drawn(_) => return None,
            BoardStyle::Go | BoardStyle::Hollows(_) | BoardStyle::Cross => return None,
            BoardStyle::Slate => (Vec2::splat(0.38), 1, 6, 0.55),
            BoardStyle::Carved => (Vec2::new(0.46, 0.42), 1, 8, 0.52),
            BoardStyle::Inked | BoardStyle::River => (Vec2::splat(0.67), 1, 15, 0.73),
            // This board is too long to have anything at its ends.
            BoardStyle::Map if self.is_portrait => (Vec2::new(0.94, 0.52), 1, 25, 0.58),
            BoardStyle::Map => (Vec2::new(1.14, 0.62), 2, 13, 0.7),
        };
        let is_at_ends = self.is_portrait && self.style != BoardStyle::Map;
        // A tray at an end shrinks to fit the board's width, and holds as many pieces.
        let shrink = ((2.0 * self.half_size().x - 0.3 * cell.y) / (cell.x * rows as f32)).min(1.0);
        Some(if is_at_ends {
            TrayLayout { cell: cell * shrink, columns: rows, rows: columns, scale: scale * shrink, is_at_ends }
        } else {
            TrayLayout { cell, columns, rows, scale, is_at_ends }
        })
    }

    /// A seat's tray, if the board has them. Seat 1's is on its left, or at its own end.
    fn tray(self, seat: Seat) -> Option<Rect> {
        let grid = self.tray_layout()?;
        let size = grid.cell * Vec2::new(grid.columns as f32, grid.rows as f32) + grid.cell.y * 0.3;
        let side = if seat == Seat::FIRST { -1.0 } else { 1.0 };
        let outward = if grid.is_at_ends { Vec2::NEG_Y } else { Vec2::X };
        Some(Rect::from_center_size(outward * side * (self.half_size() + 0.16 + size / 2.0), size))
    }

    /// A drawn board's dish for a hand or a tray, if it has one.
    fn dish(self, place: Place) -> Option<Dish> {
        let (seat, index) = match place {
            Place::Hand(seat) => (seat, 0),
            Place::Tray(seat) => (seat, 1),
            Place::Point(_) => return None,
        };
        dishes_of(self.style.drawing()?, seat, self.half_size(), self.is_portrait)[index]
    }

    /// The bowl that holds a seat's stones, beside a Go board.
    pub fn bowl(self, seat: Seat) -> Option<Bowl> {
        (self.style == BoardStyle::Go).then(|| Bowl::of(seat, self.half_size(), self.is_portrait))
    }

    /// The area of each dish beside the board. Only a drawn board keeps a seat's hand apart from its tray.
    pub fn dishes(self) -> Vec<(Place, Rect)> {
        let trays = Seat::all(2).filter_map(|seat| Some((Place::Tray(seat), self.tray(seat)?)));
        let places = Seat::all(2).flat_map(|seat| [Place::Hand(seat), Place::Tray(seat)]);
        let bowls = Seat::all(2).filter_map(|seat| Some((Place::Hand(seat), self.bowl(seat)?.area())));
        trays.chain(bowls).chain(places.filter_map(|place| Some((place, self.dish(place)?.area())))).collect()
    }

    /// Where a piece lies beside a drawn board: in its dish, or else on the table, in a pile.
    fn pose_beside(self, place: Place, seat: Seat, layer: usize) -> RestPose {
        let side = if seat == Seat::FIRST { -1.0 } else { 1.0 };
        let ((spot, level), scale) = match self.dish(place) {
            Some(dish) => {
                (dish.slot(layer), dish.scale() * if self.has_small_pieces() { 1.0 } else { LARGE_PIECE_SCALE })
            }
            None => ((Vec2::X * side * (self.half_size().x + 0.4), layer), 0.7),
        };
        RestPose { at: above(spot, TRAY_FLOOR - self.thickness() + level as f32 * LAYER_HEIGHT * scale), scale }
    }

    pub fn rest_pose(self, place: Place, layer: u8) -> RestPose {
        let layer = usize::from(layer);
        match place {
            Place::Point(point) if self.layout.landmark(point) == Some(Landmark::Water) => {
                RestPose { at: above(self.spot(point), -SWIMMING_DEPTH), scale: 1.0 }
            }
            Place::Point(point) if layer == 0 => RestPose { at: above(self.spot(point), 0.0), scale: 1.0 },
            Place::Point(point) => {
                let outward = Vec2::from_angle(HUDDLE_TURNS[(layer - 1) % HUDDLE_TURNS.len()] * TAU);
                RestPose { at: above(self.spot(point) + outward * HUDDLE_RADIUS, 0.0), scale: HUDDLE_SCALE }
            }
            Place::Hand(seat) | Place::Tray(seat) if self.style == BoardStyle::Cross => corners::rest_pose(seat, layer),
            Place::Hand(seat) | Place::Tray(seat) if let Some(bowl) = self.bowl(seat) => {
                RestPose { at: bowl.next_stone() - Vec3::Y * self.thickness(), scale: STONE_SCALE }
            }
            Place::Hand(seat) | Place::Tray(seat) if self.style == BoardStyle::Star => {
                let (spot, level) = bays::slot(seat, layer);
                RestPose { at: above(spot, 0.09 + 0.45 * level as f32), scale: bays::MARBLE_SCALE }
            }
            Place::Hand(seat) | Place::Tray(seat) if self.style.drawing().is_some() => {
                self.pose_beside(place, seat, layer)
            }
            Place::Hand(seat) | Place::Tray(seat) => match self.tray_layout().zip(self.tray(seat)) {
                Some((grid, tray)) => {
                    let (slot, level) = (layer % (grid.columns * grid.rows), layer / (grid.columns * grid.rows));
                    let cell = Vec2::new(
                        (slot % grid.columns) as f32 - (grid.columns - 1) as f32 / 2.0,
                        (grid.rows - 1) as f32 / 2.0 - (slot / grid.columns) as f32,
                    );
                    let height = TRAY_FLOOR - self.thickness() + level as f32 * LAYER_HEIGHT * grid.scale;
                    RestPose { at: above(tray.center() + cell * grid.cell, height), scale: grid.scale }
                }
                None => {
                    // Captured pieces gather at the front of the gutter, and fill it from there in both directions.
                    let radius = self.gutter_radius();
                    let spacing = (0.8 / radius).min(TAU / self.layout.points().count() as f32);
                    let angle = spacing * layer.div_ceil(2) as f32 * if layer.is_multiple_of(2) { 1.0 } else { -1.0 };
                    RestPose {
                        at: above(Vec2::from_angle(angle).rotate(Vec2::Y) * radius, 0.15 - GUTTER_DEPTH),
                        scale: 1.0,
                    }
                }
            },
        }
    }

    pub fn gutter_radius(self) -> f32 {
        self.radius() - RIM_WIDTH - GUTTER_WIDTH / 2.0
    }

    /// Half the width and depth of the board with its trays.
    pub fn footprint(self) -> Vec2 {
        let dishes = self.dishes().into_iter().map(|(_, area)| area.center().abs() + area.half_size());
        self.outline().iter().map(|position| position.xz().abs()).chain(dishes).fold(Vec2::ZERO, Vec2::max)
    }

    /// Points round the edge of everything that the camera must keep in sight.
    pub fn outline(self) -> Vec<Vec3> {
        let circle = |radius: f32| (0..48).map(move |index| Vec2::from_angle(index as f32 / 48.0 * TAU) * radius);
        let corners = |half: Vec2| [half, -half, half * Vec2::new(1.0, -1.0), half * Vec2::new(-1.0, 1.0)];
        let dish_corners = |(_, area): (Place, Rect)| corners(area.half_size()).map(|corner| area.center() + corner);
        // Bowls are only scenery, so they give way to the board.
        let dishes = self.dishes().into_iter().filter(|_| self.style != BoardStyle::Go);
        let mut edge: Vec<Vec2> = dishes.flat_map(dish_corners).collect();
        if self.is_round() {
            edge.extend(circle(self.radius()));
        } else if self.style.drawing().is_some_and(|drawing| drawing.outline == Outline::Round) {
            edge.extend(circle(self.half_size().x));
        } else {
            edge.extend(corners(self.half_size()));
        }
        edge.into_iter().flat_map(|spot| [0.0, -0.9 * self.thickness()].map(|height| above(spot, height))).collect()
    }
}
