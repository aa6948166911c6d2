//! `View`: the part of a position that one viewer can see.

use serde::{Deserialize, Serialize, Serializer};

use super::{GameResult, Heaps, Layout, Point, Seat};
use crate::i18n::Phrase;

/// Whose knowledge a view holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Knows everything.
    Omniscient,
    Seat(Seat),
    /// Knows only what every seat knows.
    Spectator,
}

/// Where a piece is. A seat's tray holds its pieces that are taken, or the common ones that it has taken.
/// Its hand holds those not yet placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Place {
    Point(Point),
    Tray(Seat),
    Hand(Seat),
}

/// A piece's identity: where it began the match, which gives away no rank or owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PieceId {
    pub start: Place,
    pub layer: u8,
}

impl PieceId {
    pub const fn on(point: Point) -> Self {
        Self { start: Place::Point(point), layer: 0 }
    }
}

/// What a piece is, as far as the viewer knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Face {
    pub owner: Option<Seat>,
    /// Its character in a position's text, or [`Self::UNKNOWN`].
    pub letter: char,
    /// Written before the letter.
    pub mark: Option<char>,
    /// Its width and height, in points. A larger piece is at the lowest, leftmost point that it covers.
    #[serde(default = "one_point")]
    pub size: [u8; 2],
}

fn one_point() -> [u8; 2] {
    Face::ONE_POINT
}

impl Face {
    pub const ONE_POINT: [u8; 2] = [1, 1];
    pub const UNKNOWN: char = '?';
    /// The mark of a piece that has not been turned over.
    pub const FACE_DOWN: char = '*';
    /// The mark of a piece that is dead, but still blocks its point.
    pub const PINNED: char = '_';

    /// A piece that belongs to nobody, which every seat may move and take.
    pub const COMMON: Self = Self { owner: None, letter: 'o', mark: None, size: Self::ONE_POINT };

    pub const fn new(owner: Seat, letter: char) -> Self {
        Self { owner: Some(owner), letter, mark: None, size: Self::ONE_POINT }
    }

    /// How far the middle of the piece is to the right of its point, and below it.
    pub fn middle(self) -> [f32; 2] {
        let [width, height] = self.size.map(f32::from);
        [(width - 1.0) / 2.0, (1.0 - height) / 2.0]
    }

    pub const fn is_known(self) -> bool {
        self.letter != Self::UNKNOWN
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Piece {
    pub id: PieceId,
    pub face: Face,
    pub at: Place,
    /// How many pieces came to the same place before it.
    pub layer: u8,
}

/// Lists the fields in order, without their names, which would be most of the bytes that a move sends.
/// The derived reader takes a struct in that form too.
impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { id: PieceId { start, layer: first_layer }, face: Face { owner, letter, mark, size }, at, layer } =
            self;
        if *size == Face::ONE_POINT {
            ((start, first_layer), (owner, letter, mark), at, layer).serialize(serializer)
        } else {
            ((start, first_layer), (owner, letter, mark, size), at, layer).serialize(serializer)
        }
    }
}

impl Piece {
    pub fn point(&self) -> Option<Point> {
        match self.at {
            Place::Point(point) => Some(point),
            Place::Tray(_) | Place::Hand(_) => None,
        }
    }
}

/// The points where one of a seat's sets of pieces starts, and those that it races to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub seat: Seat,
    pub home: Vec<Point>,
    pub goal: Vec<Point>,
}

/// A seat's progress in the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The number of pieces, out of `total`, that have reached the goal in a race, that the seat has taken if
    /// the pieces are common, or that remain in other games.
    pub count: usize,
    pub total: usize,
    /// The progress as a fraction from 0 to 1. In a race it is measured by distance.
    pub share: f32,
    pub finished: bool,
    /// Whether the seat has left the game, by resigning or by being put out.
    pub resigned: bool,
    pub partner: Option<Seat>,
}

/// A warning that is shown to the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Warning {
    /// The moves left before the game stalls.
    Stall(usize),
    /// The moves left before the game is drawn because nothing has been captured.
    Quiet(usize),
    /// The moves that the hunter has left.
    Escape(usize),
    /// This position has occurred twice.
    Repetition,
    /// The king on this point is attacked.
    Check(Point),
    /// The game cannot be won from its start.
    Impossible,
    /// Nobody knows a way to win from its start.
    Unsolved,
}

/// The rating of a finished solitaire game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoloRating {
    pub level: RatingLevel,
    /// Whether this is the best possible result.
    pub is_feat: bool,
}

impl SoloRating {
    pub fn name(self) -> Phrase {
        let id = match self.level {
            RatingLevel::Genius => "genius",
            RatingLevel::Master => "master",
            RatingLevel::TopClass => "top-class",
            RatingLevel::Clever => "clever",
            RatingLevel::VeryGood => "very-good",
            RatingLevel::Good => "good",
            RatingLevel::Fair => "fair",
        };
        Phrase::new(format!("rating-{id}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RatingLevel {
    Genius,
    Master,
    TopClass,
    Clever,
    VeryGood,
    Good,
    Fair,
}

/// The moves of one piece, regardless of whose turn it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reach {
    pub targets: Vec<Point>,
    /// The points of the pieces that block its leaps by standing on a leg (the first step of a leap).
    pub blockers: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// All the pieces. Pieces in the same place are listed from the lowest layer up.
    pub pieces: Vec<Piece>,
    pub to_move: Seat,
    /// Whose pieces `to_move` moves: its own, or a partner's.
    pub moves_for: Seat,
    /// The standings, indexed by seat.
    pub standings: Vec<Standing>,
    /// In a race, a zone for each set of pieces: every seat's first set, then every seat's second, and so on.
    pub zones: Vec<Zone>,
    pub warning: Option<Warning>,
    pub title: Option<SoloRating>,
    pub outcome: Option<GameResult>,
    /// What the position's text says after the seat to move, such as `hand=4,3 owed=1`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub fields: String,
    /// The seeds of a sowing game, which has no pieces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heaps: Option<Heaps>,
}

impl View {
    /// Whether the seat's side has neither resigned nor finished.
    pub fn is_in_play(&self, seat: Seat) -> bool {
        let standing = self.standings[seat.index()];
        let is_partner_home = standing.partner.is_none_or(|partner| self.standings[partner.index()].finished);
        !(standing.resigned || standing.finished && is_partner_home)
    }

    /// Whether two seats are the same seat, or partners.
    pub fn are_allies(&self, a: Seat, b: Seat) -> bool {
        a == b || self.standings[a.index()].partner == Some(b)
    }

    /// In a race, the index of the zone of a piece's set. Its letter is that zone's number.
    pub fn set_of(&self, face: Face) -> Option<usize> {
        (face.letter.to_digit(10)? as usize).checked_sub(1).filter(|&set| set < self.zones.len())
    }

    /// In a race, the index of the zone of the piece on `point`.
    pub fn set_at(&self, point: Point) -> Option<usize> {
        self.set_of(self.piece_at(point)?.face)
    }

    /// A seat's zones, each with its index.
    pub fn zones_of(&self, seat: Seat) -> impl Iterator<Item = (usize, &Zone)> {
        self.zones.iter().enumerate().filter(move |(_, zone)| zone.seat == seat)
    }

    /// Whether the pieces on the board are nobody's, and each seat scores those that it takes.
    pub fn has_common_pieces(&self) -> bool {
        self.pieces.iter().any(|piece| piece.face == Face::COMMON)
    }

    /// The pieces on `point`, from the top down.
    pub fn stack_at(&self, point: Point) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().rev().filter(move |piece| piece.at == Place::Point(point))
    }

    /// Whether `point` has a piece or any seeds.
    pub fn is_occupied(&self, point: Point) -> bool {
        self.piece_at(point).is_some() || self.heaps.as_ref().is_some_and(|heaps| heaps.seeds_in(point) > 0)
    }

    pub fn piece_at(&self, point: Point) -> Option<&Piece> {
        self.stack_at(point).next()
    }

    /// The piece that is at `point`, or a larger one that covers it.
    pub fn piece_over(&self, layout: &Layout, point: Point) -> Option<&Piece> {
        let mut large = self.pieces.iter().filter(|piece| piece.face.size != Face::ONE_POINT);
        let covers = |piece: &&Piece| piece.point().is_some_and(|at| layout.covers(at, piece.face.size, point));
        self.piece_at(point).or_else(|| large.find(covers))
    }

    /// Whether this is a solitaire with no pieces to count, which is to be solved in the fewest moves.
    pub fn has_par(&self) -> bool {
        matches!(self.standings[..], [Standing { total: 0, .. }]) && !self.pieces.is_empty()
    }
}
