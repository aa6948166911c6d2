//! The board and the kinds of piece.

use std::hash::Hash;

use crate::rules::{PieceKind, Seat, grid::Grid};

pub const GRID: Grid = Grid { files: 9, ranks: 10 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceType {
    Pawn,
    Lion,
    Mule,
    Tank,
    Vehicle,
    Guard,
    King,
}

impl PieceType {
    pub const ALL: [Self; 7] = [Self::Pawn, Self::Lion, Self::Mule, Self::Tank, Self::Vehicle, Self::Guard, Self::King];

    pub(super) fn per_side(self) -> usize {
        match self {
            Self::Pawn => 5,
            Self::King => 1,
            _ => 2,
        }
    }

    pub(super) fn has_legs(self) -> bool {
        matches!(self, Self::Lion | Self::Mule)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chessman {
    pub role: PieceType,
    pub owner: Seat,
}

/// The description of each piece type, in the order of [`PieceType`].
pub const KINDS: &[PieceKind] = &[
    PieceKind { letter: 'P', id: "pawn", chinese_names: ["勇", "丁"], rank: None },
    PieceKind { letter: 'L', id: "lion", chinese_names: ["狮"; 2], rank: None },
    PieceKind { letter: 'M', id: "mule", chinese_names: ["骡"; 2], rank: None },
    PieceKind { letter: 'T', id: "tank", chinese_names: ["坦"; 2], rank: None },
    PieceKind { letter: 'V', id: "vehicle", chinese_names: ["车"; 2], rank: None },
    PieceKind { letter: 'G', id: "guard", chinese_names: ["卫"; 2], rank: None },
    PieceKind { letter: 'K', id: "king", chinese_names: ["君", "郡"], rank: None },
];
