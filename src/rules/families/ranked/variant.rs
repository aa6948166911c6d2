//! A game's rules under one choice of options, compiled into tables.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Piece, bit,
    board::{MAX_POINTS, RankedBoard},
    definition::Definition,
    movement::Movement,
    text,
};
use crate::rules::{Face, GameInfo, PieceKind, Point, Seat, handicap::MOST_STEPS};

pub struct Variant {
    pub board: RankedBoard,
    pub kinds: &'static [PieceKind],
    /// The kinds from the highest rank down. It is empty if the game has no ranks.
    pub ranks: Vec<usize>,
    /// The kind of the piece that may not be left in check.
    pub king: Option<usize>,
    /// How many of each piece the usual start has.
    pub counts: [u8; Piece::COUNT],
    pub(super) start: String,
    pub(super) is_shuffled: bool,
    pub(super) equals_both_leave: bool,
    pub(super) bare_king_loses: bool,
    pub(super) quiet_move_limit: usize,
    pub(super) handicap: Option<[char; MOST_STEPS]>,
    pub(super) has_xiangqi_notation: bool,
    pub(super) swimmers: [bool; Piece::MAX_KINDS],
    /// For an attacker's kind and a victim's, whether their ranks allow the capture.
    outranks: [[bool; Piece::MAX_KINDS]; Piece::MAX_KINDS],
    /// By piece and point.
    movements: Vec<Movement>,
    zobrist_keys: Vec<u64>,
    /// For each point, those from which some piece could attack it.
    sources: Vec<u128>,
}

impl Variant {
    pub(super) fn compile(info: &'static GameInfo, table: &toml::Table) -> Result<Self, String> {
        let definition: Definition = table.clone().try_into().map_err(|cause| cause.to_string())?;
        let kinds = info.kinds;
        if kinds.len() > Piece::MAX_KINDS {
            return Err(format!("`kinds` can have at most {}", Piece::MAX_KINDS));
        }
        let kind_in = |field: &str, letter: char| {
            kinds.iter().position(|kind| kind.letter == letter).ok_or(format!("`{field}`: `kinds` has no {letter}"))
        };
        for &letter in definition.handicap.iter().flatten() {
            kind_in("handicap", letter)?;
        }
        let letters = definition.ranks.as_deref().unwrap_or_default().chars();
        let ranks: Vec<usize> = letters.map(|letter| kind_in("ranks", letter)).collect::<Result<_, _>>()?;
        if !ranks.is_empty() && (0..kinds.len()).any(|kind| !ranks.contains(&kind)) {
            return Err("`ranks` must have every kind".to_owned());
        }
        if definition.xiangqi_notation && definition.grid != [9, 10] {
            return Err("`xiangqi_notation` needs a `grid` of [9, 10]".to_owned());
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut variant = Self {
            board: RankedBoard::new(&definition)?,
            kinds,
            ranks,
            king: definition.king.map(|letter| kind_in("king", letter)).transpose()?,
            counts: [0; Piece::COUNT],
            start: definition.start.clone(),
            is_shuffled: definition.shuffled,
            equals_both_leave: definition.equals_both_leave,
            bare_king_loses: definition.bare_king_loses,
            quiet_move_limit: definition.quiet,
            handicap: definition.handicap,
            has_xiangqi_notation: definition.xiangqi_notation,
            swimmers: [false; Piece::MAX_KINDS],
            outranks: [[true; Piece::MAX_KINDS]; Piece::MAX_KINDS],
            movements: Vec::new(),
            zobrist_keys: (0..Piece::COUNT * MAX_POINTS).map(|_| rng.next_u64()).collect(),
            sources: vec![0; MAX_POINTS],
        };
        variant.compile_pieces(&definition)?;
        let (pieces, _) =
            text::read_pieces(&variant, &definition.start).map_err(|cause| format!("`start`: {cause}"))?;
        for placed in pieces {
            variant.counts[placed.piece.index()] += 1;
        }
        Ok(variant)
    }

    /// Whether its king is called a general.
    pub(super) fn has_general(&self) -> bool {
        self.king.is_some_and(|king| self.kinds[king].is_general())
    }

    fn compile_pieces(&mut self, definition: &Definition) -> Result<(), String> {
        self.movements.resize_with(Piece::COUNT * MAX_POINTS, Movement::default);
        for piece in Piece::all(self.kinds.len()) {
            let (kind, letter) = (piece.kind(), self.kinds[piece.kind()].letter);
            let rules = definition.pieces.get(&letter).ok_or(format!("`pieces` lacks {letter}"))?;
            self.swimmers[kind] = rules.swims;
            if !self.ranks.is_empty() && !rules.takes_any {
                for victim in 0..self.kinds.len() {
                    self.outranks[kind][victim] = is_outranked(&self.ranks, kind, victim);
                }
            }
            for from in self.board.grid.points() {
                let movement = Movement::new(&self.board, rules, piece.owner(), from)
                    .map_err(|cause| format!("`pieces.{letter}`: {cause}"))?;
                for target in Point::all_in(movement.range) {
                    self.sources[target.index()] |= bit(from);
                }
                self.movements[piece.index() * MAX_POINTS + from.index()] = movement;
            }
        }
        Ok(())
    }

    #[inline]
    pub fn movement(&self, piece: Piece, from: Point) -> &Movement {
        &self.movements[piece.index() * MAX_POINTS + from.index()]
    }

    /// The points from which some piece could attack `target`.
    #[inline]
    pub fn sources(&self, target: Point) -> u128 {
        self.sources[target.index()]
    }

    /// Whether the ranks of two kinds let one take the other.
    pub fn outranks(&self, attacker: usize, victim: usize) -> bool {
        self.outranks[attacker][victim]
    }

    #[inline]
    pub(super) fn zobrist_key(&self, piece: Piece, point: Point) -> u64 {
        self.zobrist_keys[piece.index() * MAX_POINTS + point.index()]
    }

    pub fn face(&self, piece: Piece) -> Face {
        Face::new(piece.owner(), piece.owner().case(self.kinds[piece.kind()].letter))
    }

    /// The piece that a letter stands for in a position's text.
    pub fn piece(&self, letter: char) -> Option<Piece> {
        let kind = self.kinds.iter().position(|kind| kind.letter.eq_ignore_ascii_case(&letter))?;
        Some(Piece::new(kind, Seat::of_letter(letter)))
    }
}

/// A piece takes its equal or anything lower, except that the lowest takes the highest and is safe from it.
fn is_outranked(ranks: &[usize], attacker: usize, victim: usize) -> bool {
    let places = [attacker, victim].map(|kind| ranks.iter().position(|&other| other == kind).unwrap_or(0));
    let lowest = ranks.len() - 1;
    places == [lowest, 0] || places[0] <= places[1] && places != [0, lowest]
}
