//! The search's bitboard position. It has no place for what a face-down piece is, only the pool that it comes from.

pub const KINDS: usize = 7;
pub const CELLS: usize = 32;
const FILES: u8 = 8;
const LEFT_FILE: u32 = 0x0101_0101;
const RIGHT_FILE: u32 = LEFT_FILE << 7;

/// Zobrist keys by side, kind and cell. They are added, not XORed, so that two more entries can count pieces.
const KEYS: [[[u64; CELLS + 2]; KINDS]; 2] = {
    let mut keys = [[[0; CELLS + 2]; KINDS]; 2];
    let mut index = 0;
    while index < 2 * KINDS * (CELLS + 2) {
        keys[index % 2][index / 2 % KINDS][index / 2 / KINDS] = scramble(index as u64 + 1);
        index += 1;
    }
    keys
};

const TURNED: usize = CELLS;
const TAKEN: usize = CELLS + 1;

/// SplitMix64.
const fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// Who takes whom. Kinds are numbered as the game lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranks {
    /// For each kind, a bit for each kind that it takes by stepping.
    pub prey: [u8; KINDS],
    /// The kind that takes anything over a screen, if one does.
    pub shooter: Option<usize>,
}

impl Ranks {
    pub fn takes(self, attacker: usize, victim: usize) -> bool {
        self.prey[attacker] >> victim & 1 == 1
    }
}

/// A step or a capture, or with equal ends, turning a piece up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub from: u8,
    pub to: u8,
}

impl Move {
    pub fn turn(cell: u8) -> Self {
        Self { from: cell, to: cell }
    }

    pub fn is_turn(self) -> bool {
        self.from == self.to
    }

    pub fn index(self) -> usize {
        usize::from(self.from) * CELLS + usize::from(self.to)
    }
}

pub fn cells(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        first
    })
}

pub fn neighbours(set: u32) -> u32 {
    (set & !LEFT_FILE) >> 1 | (set & !RIGHT_FILE) << 1 | set >> FILES | set << FILES
}

pub fn distance(a: u8, b: u8) -> i32 {
    i32::from((a % FILES).abs_diff(b % FILES) + (a / FILES).abs_diff(b / FILES))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub ranks: Ranks,
    /// The cells of the face-up pieces, by side and kind.
    pub pieces: [[u32; KINDS]; 2],
    pub sides: [u32; 2],
    pub face_down: u32,
    /// How many pieces of each side and kind have not been seen. A set position may have fewer face down than this.
    pub pool: [[u8; KINDS]; 2],
    pub mover: usize,
    /// The moves since the last capture or turn.
    pub quiet_moves: u8,
    pieces_key: u64,
    /// A key for the pieces that have been turned and taken since [`Self::new`].
    pub material_key: u64,
}

impl Board {
    /// A board with no face-up piece.
    pub fn new(ranks: Ranks, face_down: u32, pool: [[u8; KINDS]; 2], mover: usize) -> Self {
        let pool = if face_down == 0 { Default::default() } else { pool };
        Self {
            ranks,
            pieces: Default::default(),
            sides: [0; 2],
            face_down,
            pool,
            mover,
            quiet_moves: 0,
            pieces_key: 0,
            material_key: 0,
        }
    }

    pub fn put(&mut self, side: usize, kind: usize, cell: u8) {
        self.pieces[side][kind] |= 1 << cell;
        self.sides[side] |= 1 << cell;
        self.pieces_key = self.pieces_key.wrapping_add(KEYS[side][kind][usize::from(cell)]);
    }

    /// Takes the side's piece off `cell`, and gives its kind.
    fn lift(&mut self, side: usize, cell: u8) -> Option<usize> {
        let kind = self.kind_on(side, cell)?;
        self.pieces[side][kind] ^= 1 << cell;
        self.sides[side] ^= 1 << cell;
        self.pieces_key = self.pieces_key.wrapping_sub(KEYS[side][kind][usize::from(cell)]);
        Some(kind)
    }

    pub fn kind_on(&self, side: usize, cell: u8) -> Option<usize> {
        if self.sides[side] >> cell & 1 == 0 {
            return None;
        }
        self.pieces[side].iter().position(|set| set >> cell & 1 == 1)
    }

    pub fn key(&self) -> u64 {
        self.pieces_key ^ self.material_key ^ scramble(u64::from(self.face_down) << 1 | self.mover as u64)
    }

    pub fn empty(&self) -> u32 {
        !(self.sides[0] | self.sides[1] | self.face_down)
    }

    pub fn is_wiped_out(&self, side: usize) -> bool {
        self.sides[side] == 0 && self.pool[side] == [0; KINDS]
    }

    /// The cells of the side's face-up pieces whose kinds are `wanted`.
    pub fn pieces_where(&self, side: usize, wanted: impl Fn(usize) -> bool) -> u32 {
        (0..KINDS).fold(0, |all, kind| all | if wanted(kind) { self.pieces[side][kind] } else { 0 })
    }

    /// The second piece in each direction from `cell`, which is what a shot from there hits.
    pub fn shots(&self, cell: u8) -> u32 {
        let row = 0xff << (cell - cell % FILES);
        let column = LEFT_FILE << (cell % FILES);
        let (before, others) = ((1_u32 << cell) - 1, !self.empty() & !(1 << cell));
        let lowest = |set: u32| set & set.wrapping_neg();
        let highest = |set: u32| set.checked_ilog2().map_or(0, |bit| 1 << bit);
        [row & others, column & others].into_iter().fold(0, |hits, line| {
            let (behind, ahead) = (line & before, line & !before);
            hits | highest(behind ^ highest(behind)) | lowest(ahead ^ lowest(ahead))
        })
    }

    pub fn for_each_capture(&self, mut visit: impl FnMut(Move)) {
        let rival = self.mover ^ 1;
        for (kind, &set) in self.pieces[self.mover].iter().enumerate().filter(|&(_, &set)| set != 0) {
            let is_shooter = self.ranks.shooter == Some(kind);
            let prey = self.pieces_where(rival, |victim| is_shooter || self.ranks.takes(kind, victim));
            for from in cells(set) {
                let reach = if is_shooter { self.shots(from) } else { neighbours(1 << from) };
                for to in cells(reach & prey) {
                    visit(Move { from, to });
                }
            }
        }
    }

    pub fn for_each_step(&self, mut visit: impl FnMut(Move)) {
        for from in cells(self.sides[self.mover]) {
            for to in cells(neighbours(1 << from) & self.empty()) {
                visit(Move { from, to });
            }
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = cells(self.face_down).map(Move::turn).collect();
        self.for_each_capture(|capture| moves.push(capture));
        self.for_each_step(|step| moves.push(step));
        moves
    }

    /// The position after a step or a capture.
    pub fn after(&self, Move { from, to }: Move) -> Self {
        let mut next = Self { mover: self.mover ^ 1, ..*self };
        let victim = next.lift(next.mover, to);
        if let Some(kind) = next.lift(self.mover, from) {
            next.put(self.mover, kind, to);
        }
        next.quiet_moves = self.quiet_moves.saturating_add(1);
        if let Some(kind) = victim {
            next.quiet_moves = 0;
            next.material_key = next.material_key.wrapping_add(KEYS[next.mover][kind][TAKEN]);
        }
        next
    }

    /// The position after a null move, which stands for turning a piece that makes no difference.
    pub fn after_waiting(&self) -> Self {
        Self { mover: self.mover ^ 1, quiet_moves: 0, ..*self }
    }

    /// Each position that turning `cell` may lead to, with the number of unseen pieces that lead to it.
    pub fn turns(&self, cell: u8) -> impl Iterator<Item = (Self, i32)> {
        // The first piece to be turned is the mover's, whatever its colour.
        let is_possible = |side: usize| self.face_down != u32::MAX || side == self.mover;
        let pieces =
            (0..2).filter(move |&side| is_possible(side)).flat_map(|side| (0..KINDS).map(move |it| (side, it)));
        pieces.filter(|&(side, kind)| self.pool[side][kind] > 0).map(move |(side, kind)| {
            let mut next = self.after_waiting();
            next.face_down ^= 1 << cell;
            next.pool[side][kind] -= 1;
            next.material_key = next.material_key.wrapping_add(KEYS[side][kind][TURNED]);
            next.put(side, kind, cell);
            if next.face_down == 0 {
                next.pool = Default::default();
            }
            (next, i32::from(self.pool[side][kind]))
        })
    }
}
