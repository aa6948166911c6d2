//! What input and the markers need to know about pieces that cover several cells, and slide in a tray.

use super::match_view::MatchView;
use crate::rules::{Face, Point};

impl MatchView {
    /// Whether the pieces slide between walls, and are never lifted.
    pub fn is_tray(&self) -> bool {
        self.geometry.layout.walls().is_some()
    }

    /// The point by which moves name the piece that covers `cell`, or else `cell` itself.
    pub fn anchor(&self, cell: Point) -> Point {
        self.view.piece_over(self.geometry.layout, cell).and_then(|piece| piece.point()).unwrap_or(cell)
    }

    /// The width and height of the piece that is at `point`.
    pub fn size_at(&self, point: Point) -> [u8; 2] {
        self.view.piece_at(point).map_or(Face::ONE_POINT, |piece| piece.face.size)
    }

    /// Where a click on the empty `cell` sends the piece on `from`: the nearest place at which it covers that cell.
    pub fn target_covering(&self, from: Point, cell: Point) -> Option<Point> {
        let layout = self.geometry.layout;
        let targets =
            self.move_options.as_ref().filter(|_| self.view.piece_over(layout, cell).is_none())?.targets(from);
        let distance = |&to: &Point| self.geometry.spot(to).distance_squared(self.geometry.spot(from)) as u32;
        targets.filter(|&to| layout.covers(to, self.size_at(from), cell)).min_by_key(distance)
    }

    /// The empty cells on which a click moves the piece on `from`.
    pub fn cells_in_reach(&self, from: Point) -> impl Iterator<Item = Point> {
        self.geometry.layout.points().filter(move |&cell| self.target_covering(from, cell).is_some())
    }
}
