//! The features that the evaluation weighs. Each belongs to a term, and within it to a kind of piece.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Point, Seat,
    board::Board,
    families::ranked::{MAX_POINTS, Piece, Position, Targets, Variant, bit},
};

/// The counts above which more makes no difference.
const MOST_MOVES: usize = 14;
const MOST_SCREENS: usize = 3;
const MOST_ATTACKS: usize = 3;
/// The files to either side of a king, and the ranks from just behind it forward, that are told apart.
const NEAR_FILES: usize = 5;
const NEAR_RANKS: usize = 7;

/// A table of weights, with a row for each kind of piece. Each comment says what the columns are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Term {
    /// One for any piece, and one for a piece of the seat to move.
    Presence,
    /// Its rank. This term and the next repeat finer ones, so that what is common to many columns is learnt sooner.
    Rank,
    /// Each of its moves to a point that no enemy attacks.
    Moves,
    /// The piece-square table, for the left half of the board.
    Square,
    /// Where it stands relative to the enemy's king.
    KingDistance,
    /// The number of those moves.
    Mobility,
    /// Whether it is defended.
    Defended,
    /// The kind that it attacks, undefended or defended, on its own seat's turn or the enemy's.
    Threat,
    /// The pieces between it and the enemy's king, along a file or otherwise.
    Screens,
    /// A piece between it and the enemy's king.
    Pin,
    /// Whether it can give check from a point that no enemy attacks.
    SafeCheck,
    /// The points of the enemy's palace that it attacks.
    PalaceAttacks,
    /// How many pieces attack that palace with it.
    Assault,
    /// Each piece that the enemy has lost, while it attacks that palace.
    AssaultLosses,
    /// Each piece that either side has lost.
    Imbalance,
}

impl Term {
    pub const ALL: [Self; 15] = [
        Self::Presence,
        Self::Rank,
        Self::Moves,
        Self::Square,
        Self::KingDistance,
        Self::Mobility,
        Self::Defended,
        Self::Threat,
        Self::Screens,
        Self::Pin,
        Self::SafeCheck,
        Self::PalaceAttacks,
        Self::Assault,
        Self::AssaultLosses,
        Self::Imbalance,
    ];

    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }

    fn columns(self, variant: &Variant) -> usize {
        let (grid, kinds) = (variant.board.grid, variant.kinds.len());
        match self {
            Self::Moves | Self::Defended | Self::SafeCheck => 1,
            Self::Rank => grid.ranks as usize,
            Self::Presence => 2,
            Self::Square => ((grid.files + 1) / 2 * grid.ranks) as usize,
            Self::KingDistance => NEAR_FILES * NEAR_RANKS,
            Self::Mobility => MOST_MOVES + 1,
            Self::Threat => 4 * kinds,
            Self::Screens => 2 * (MOST_SCREENS + 1),
            Self::Pin | Self::Imbalance => 2 * kinds,
            Self::PalaceAttacks | Self::Assault => MOST_ATTACKS + 1,
            Self::AssaultLosses => kinds,
        }
    }
}

/// Where each term's weights lie in one long list.
#[derive(Clone)]
pub(super) struct WeightLayout {
    /// Each term's first index, and the length of its rows.
    tables: [(usize, usize); Term::ALL.len()],
    len: usize,
    /// Each point's file and rank, as each seat sees the board.
    places: [[(u8, u8); MAX_POINTS]; 2],
}

impl WeightLayout {
    pub fn new(variant: &Variant) -> Self {
        let mut len = 0;
        let tables = Term::ALL.map(|term| {
            let start = len;
            len += variant.kinds.len() * term.columns(variant);
            (start, term.columns(variant))
        });
        let grid = variant.board.grid;
        let mut places = [[(0, 0); MAX_POINTS]; 2];
        for point in grid.points() {
            let (file, rank) = grid.coordinates(point);
            places[0][point.index()] = (file as u8, rank as u8);
            places[1][point.index()] = (file as u8, (grid.ranks - 1 - rank) as u8);
        }
        Self { tables, len, places }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn row(&self, term: Term, kind: usize) -> Range<usize> {
        let (start, columns) = self.tables[term as usize];
        start + kind * columns..start + (kind + 1) * columns
    }

    fn place(&self, seat: Seat, point: Point) -> (usize, usize) {
        let (file, rank) = self.places[seat.index() % 2][point.index()];
        (file.into(), rank.into())
    }
}

/// The most pieces of one side that are weighed.
const MAX_ARMY: usize = 16;

/// What every piece attacks, which is worked out once and read by several terms.
struct AttackMap {
    /// For each seat, in the order of its pieces.
    targets: [[Targets; MAX_ARMY]; 2],
    attacked: [u128; 2],
    counts: [i32; Piece::COUNT],
}

impl AttackMap {
    fn new(position: &Position) -> Self {
        let mut map = Self { targets: Default::default(), attacked: [0; 2], counts: [0; Piece::COUNT] };
        for seat in Seat::all(2) {
            for ((point, piece), targets) in position.pieces(seat).zip(&mut map.targets[seat.index()]) {
                *targets = position.targets(point);
                map.attacked[seat.index()] |= targets.attacks;
                map.counts[piece.index()] += 1;
            }
        }
        map
    }
}

/// Calls `add` with the index and the count of each feature. The counts of the seat that waits are negative.
#[inline]
pub(super) fn each_feature(position: &Position, layout: &WeightLayout, mut add: impl FnMut(usize, i32)) {
    let map = AttackMap::new(position);
    for (seat, sign) in [(position.to_move(), 1), (position.to_move().rival(), -1)] {
        let mut add = |term: Term, kind: usize, column: usize, count: i32| {
            add(layout.row(term, kind).start + column, sign * count);
        };
        let side = Side { position, layout, map: &map, seat };
        side.add_activity(&mut add);
        side.add_imbalance(&mut add);
        if let Some(king) = position.king(seat.rival()) {
            side.add_king_attack(king, &mut add);
        }
    }
}

/// Takes a feature's term, kind and column, and its count.
trait Add: FnMut(Term, usize, usize, i32) {}

impl<F: FnMut(Term, usize, usize, i32)> Add for F {}

struct Side<'a> {
    position: &'a Position,
    layout: &'a WeightLayout,
    map: &'a AttackMap,
    seat: Seat,
}

impl Side<'_> {
    fn pieces(&self) -> impl Iterator<Item = ((Point, Piece), &Targets)> {
        self.position.pieces(self.seat).zip(&self.map.targets[self.seat.index() % 2])
    }

    fn attacked_by(&self, seat: Seat) -> u128 {
        self.map.attacked[seat.index() % 2]
    }

    /// How many of a piece have left the board.
    fn lost(&self, piece: Piece) -> i32 {
        i32::from(self.position.variant().counts[piece.index()]) - self.map.counts[piece.index()]
    }

    #[inline]
    fn add_activity(&self, add: &mut impl Add) {
        let files = self.position.variant().board.grid.files as usize;
        let guarded = self.attacked_by(self.seat.rival());
        let is_waiting = usize::from(self.seat != self.position.to_move());
        for ((point, piece), targets) in self.pieces() {
            let (kind, (file, rank)) = (piece.kind(), self.layout.place(self.seat, point));
            add(Term::Square, kind, rank * files.div_ceil(2) + file.min(files - 1 - file), 1);
            add(Term::Rank, kind, rank, 1);
            let moves = ((targets.moves & !guarded).count_ones() as usize).min(MOST_MOVES);
            add(Term::Moves, kind, 0, moves as i32);
            add(Term::Mobility, kind, moves, 1);
            add(Term::Defended, kind, 0, i32::from(self.attacked_by(self.seat) & bit(point) != 0));
            for (on, victim) in self.position.pieces_on(self.position.victims(point, targets.attacks)) {
                add(Term::Threat, kind, 4 * victim.kind() + 2 * is_waiting + usize::from(guarded & bit(on) != 0), 1);
            }
        }
    }

    #[inline]
    fn add_imbalance(&self, add: &mut impl Add) {
        let kinds = self.position.variant().kinds.len();
        let count = |kind: usize| self.map.counts[Piece::new(kind, self.seat).index()];
        for kind in 0..kinds {
            add(Term::Presence, kind, 0, count(kind));
            add(Term::Presence, kind, 1, count(kind) * i32::from(self.seat == self.position.to_move()));
        }
        for other in Piece::all(kinds).filter(|&other| self.lost(other) != 0) {
            let column = 2 * other.kind() + usize::from(other.owner() != self.seat);
            for kind in 0..kinds {
                add(Term::Imbalance, kind, column, count(kind) * self.lost(other));
            }
        }
    }

    #[inline]
    fn add_king_attack(&self, king: Point, add: &mut impl Add) {
        let (position, variant, enemy) = (self.position, self.position.variant(), self.seat.rival());
        let palace = variant.board.palaces[enemy.index() % 2];
        let (king_file, king_rank) = self.layout.place(self.seat, king);
        let attackers = self.pieces().filter(|(_, targets)| targets.attacks & palace != 0).count();
        let checking_points = variant.sources(king) & !self.attacked_by(enemy);
        for ((point, piece), targets) in self.pieces() {
            let (kind, (file, rank)) = (piece.kind(), self.layout.place(self.seat, point));
            let ranks_away = (king_rank + 1).saturating_sub(rank).min(NEAR_RANKS - 1);
            add(Term::KingDistance, kind, ranks_away * NEAR_FILES + file.abs_diff(king_file).min(NEAR_FILES - 1), 1);
            let movement = variant.movement(piece, point);
            if movement.range & bit(king) != 0 {
                let screens = movement.lines_to(bit(king)) & position.occupied() & !bit(king);
                let count = (screens.count_ones() as usize).min(MOST_SCREENS);
                add(Term::Screens, kind, 2 * count + usize::from(file != king_file), 1);
                for (_, screen) in position.pieces_on(screens).filter(|_| count < MOST_SCREENS) {
                    add(Term::Pin, kind, 2 * screen.kind() + usize::from(screen.owner() == enemy), 1);
                }
            }
            let gives_check = |to: Point| {
                let movement = variant.movement(piece, to);
                movement.range & bit(king) != 0
                    && movement.targets(position.occupied() & !bit(point)).attacks & bit(king) != 0
            };
            add(Term::SafeCheck, kind, 0, i32::from(Point::all_in(targets.moves & checking_points).any(gives_check)));
            if targets.attacks & palace != 0 {
                let attacks = (targets.attacks & palace).count_ones() as usize;
                add(Term::PalaceAttacks, kind, (attacks - 1).min(MOST_ATTACKS), 1);
                add(Term::Assault, kind, (attackers - 1).min(MOST_ATTACKS), 1);
                for other in 0..variant.kinds.len() {
                    add(Term::AssaultLosses, kind, other, self.lost(Piece::new(other, enemy)));
                }
            }
        }
    }
}
