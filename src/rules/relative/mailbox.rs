//! A xiangqi board as a plain array, seen from either side.

use crate::rules::{Move, Piece, Place, Point, Seat, View, grid::Grid};

const GRID: Grid = Grid { files: 9, ranks: 10 };

/// A point as one side sees it: the file from 1 at its right, and the rank from 0 at its own end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub file: i32,
    pub rank: i32,
}

impl Spot {
    pub fn of(point: Point, seat: Seat) -> Self {
        let (file, rank) = GRID.coordinates(point);
        if seat == Seat::FIRST { Self { file: 9 - file, rank } } else { Self { file: file + 1, rank: 9 - rank } }
    }

    pub fn point(self, seat: Seat) -> Option<Point> {
        GRID.at(if seat == Seat::FIRST { (9 - self.file, self.rank) } else { (self.file - 1, 9 - self.rank) })
    }
}

/// Each point's piece: its owner, and its letter in upper case.
#[derive(Clone)]
pub struct Mailbox([Option<(Seat, char)>; 90]);

impl Mailbox {
    pub fn of(view: &View) -> Self {
        Self::new(view, |piece| piece.at)
    }

    /// The position in which the match began. Any view of it will do, since a piece's id is where it began.
    pub fn at_start(view: &View) -> Self {
        Self::new(view, |piece| piece.id.start)
    }

    fn new(view: &View, place: impl Fn(&Piece) -> Place) -> Self {
        let mut cells = [None; 90];
        for piece in &view.pieces {
            if let Place::Point(point) = place(piece)
                && let Some(cell) = cells.get_mut(point.index())
            {
                *cell = piece.face.owner.map(|owner| (owner, piece.face.letter.to_ascii_uppercase()));
            }
        }
        Self(cells)
    }

    /// Moves a piece, without checking the rules.
    pub fn play(&mut self, played: &Move) {
        let Some((from, to)) = played.ends() else { return };
        let piece = self.0.get_mut(from.index()).and_then(Option::take);
        if let Some(cell) = self.0.get_mut(to.index()) {
            *cell = piece;
        }
    }

    pub(super) fn piece_at(&self, point: Point) -> Option<(Seat, char)> {
        *self.0.get(point.index())?
    }

    /// A seat's pieces of one kind, file by file from its right, and on each file from the front.
    pub(super) fn files_of(&self, seat: Seat, letter: char) -> Vec<Vec<Spot>> {
        let points = GRID.points().filter(|&point| self.piece_at(point) == Some((seat, letter)));
        let mut spots: Vec<Spot> = points.map(|point| Spot::of(point, seat)).collect();
        spots.sort_by_key(|spot| (spot.file, -spot.rank));
        spots.chunk_by(|a, b| a.file == b.file).map(<[Spot]>::to_vec).collect()
    }
}
