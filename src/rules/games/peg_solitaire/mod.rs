//! Peg solitaire. `assets/games/peg-solitaire/rules.en.md` states the rules in words.

mod boards;
#[cfg(test)]
mod tests;

use std::hash::{Hash, Hasher};

pub use self::boards::{BoardShape, Jump};
use self::boards::{PATTERNS, SHAPES};
use crate::{
    i18n::Phrase,
    rules::{
        Choice, Face, GameInfo, GameRules, GameState, Layout, MoveStyle, OptionRole, OptionSpec, Options, Point,
        RatingLevel, Reason, Refusal, Seat, SetupError, SoloRating, Warning,
        board::{Action, Board, MoveEffect},
        board_state::BoardState,
        notation::{self, bad_piece},
    },
};

pub const ID: &str = "peg-solitaire";

pub struct PegSolitaire;

impl GameRules for PegSolitaire {
    fn info(&self) -> &'static GameInfo {
        &GameInfo { id: ID, kinds: &[] }
    }

    fn options(&self, chosen: &Options) -> Vec<OptionSpec> {
        let shape = shape_of(chosen);
        let is_english = shape.is_english();
        let patterns =
            PATTERNS.iter().map(|&(id, _)| Choice::new(id).only_if(is_english, phrase!("needs-english-board")));
        let names = shape.layout.points().map(|hole| shape.layout.name(hole)).filter(|&name| name != shape.usual_empty);
        vec![
            OptionSpec {
                key: "board",
                role: OptionRole::Basic,
                choices: SHAPES.iter().map(|shape| Choice::new(shape.id)).collect(),
            },
            OptionSpec {
                key: "pattern",
                role: OptionRole::Basic,
                choices: std::iter::once(Choice::new("full")).chain(patterns).collect(),
            },
            OptionSpec {
                key: "empty",
                role: if is_english && pattern_of(chosen).is_some() {
                    OptionRole::Moot
                } else {
                    OptionRole::Point(&shape.layout)
                },
                choices: std::iter::once(shape.usual_empty).chain(names).map(Choice::new).collect(),
            },
        ]
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        Ok(Box::new(BoardState::new(Pegs::read(options, position)?)))
    }
}

fn shape_of(options: &Options) -> &'static BoardShape {
    SHAPES.iter().find(|shape| options.get("board") == Some(shape.id)).unwrap_or(BoardShape::english())
}

fn pattern_of(options: &Options) -> Option<&'static str> {
    PATTERNS.iter().find(|(id, ..)| options.get("pattern") == Some(id)).map(|&(.., pegs)| pegs)
}

#[derive(Clone, Copy)]
pub struct Pegs {
    pub shape: &'static BoardShape,
    /// A bitboard of the holes that hold a peg.
    pub bits: u64,
}

impl Hash for Pegs {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.bits.hash(hasher);
    }
}

impl Pegs {
    pub fn read(options: &Options, position: Option<&str>) -> Result<Self, SetupError> {
        let shape = shape_of(options);
        let layout = &shape.layout;
        let pegs: Vec<Point> = match (position, pattern_of(options)) {
            (Some(text), _) => {
                let (glyphs, _) = notation::read_position(layout, 1, "", text)?;
                let peg = |glyph: notation::Glyph| {
                    if glyph.letter == 'o' {
                        Ok(glyph.point)
                    } else {
                        Err(bad_piece(layout, glyph, Phrase::verbatim("o")))
                    }
                };
                glyphs.into_iter().map(peg).collect::<Result<_, _>>()?
            }
            (None, Some(pegs)) => layout.find_all(pegs).collect(),
            (None, None) => layout.points().filter(|&hole| options.get("empty") != Some(layout.name(hole))).collect(),
        };
        Ok(Self { shape, bits: pegs.iter().map(|peg| 1 << peg.index()).sum() })
    }

    pub fn has(self, hole: Point) -> bool {
        self.bits >> hole.index() & 1 == 1
    }

    pub fn pegs(self) -> impl Iterator<Item = Point> {
        self.shape.layout.points().filter(move |&hole| self.has(hole))
    }

    pub fn jumps(self) -> impl Iterator<Item = Jump> {
        self.shape
            .jumps
            .iter()
            .copied()
            .filter(move |jump| self.has(jump.from) && self.has(jump.over) && !self.has(jump.to))
    }

    pub fn after(self, Jump { from, over, to }: Jump) -> Self {
        Self { bits: self.bits ^ 1 << from.index() ^ 1 << over.index() ^ 1 << to.index(), ..self }
    }
}

impl Board for Pegs {
    const SEATS: usize = 1;
    const REPETITION_DRAWS: bool = false;
    const LINKS_ARE_MOVES: bool = true;

    fn quiet_move_limit(&self) -> Option<usize> {
        None
    }

    fn layout(&self) -> &'static Layout {
        &self.shape.layout
    }

    fn to_move(&self) -> Seat {
        Seat::FIRST
    }

    fn stack(&self, hole: Point) -> Option<(Face, u8)> {
        self.has(hole).then_some((Face::new(Seat::FIRST, 'o'), 1))
    }

    fn actions(&self) -> Vec<Action> {
        self.jumps().map(|jump| Action::Go(jump.from, jump.to)).collect()
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        let jump = self.jumps().find(|jump| action == Action::Go(jump.from, jump.to));
        if let Some(jump) = jump {
            *self = self.after(jump);
        }
        MoveEffect::taking(jump.map(|jump| jump.over))
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        if self.bits.count_ones() == 1 {
            Some((Some(Seat::FIRST), Reason::OnePeg))
        } else {
            (!can_move).then_some((None, Reason::Stuck))
        }
    }

    fn refusal_for(&self, _: Point, to: Option<Point>) -> Refusal {
        if to.is_some_and(|to| self.has(to)) { Refusal::Occupied } else { Refusal::NotAJump }
    }

    fn piece_counts(&self, _: Seat) -> (usize, usize) {
        (self.pegs().count(), self.layout().points().count() - 1)
    }

    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        (vec![from, to], MoveStyle::Hops)
    }

    fn start_warning(&self) -> Option<Warning> {
        let shape = self.shape;
        let class = shape.class(self.pegs());
        let starts_empty = |hole: Point| shape.layout.points().all(|other| self.has(other) != (other == hole));
        if shape.layout.points().all(|last| shape.class([last].into_iter()) != class) {
            Some(Warning::Impossible)
        } else {
            shape.layout.find_all(shape.unsolved).any(starts_empty).then_some(Warning::Unsolved)
        }
    }

    fn title(&self) -> Option<SoloRating> {
        let is_central = self.pegs().all(|peg| self.layout().place(peg) == [0.0, 0.0]);
        let level = match self.bits.count_ones() {
            1 if is_central => RatingLevel::Genius,
            1 => RatingLevel::Master,
            2 => RatingLevel::TopClass,
            3 => RatingLevel::Clever,
            4 => RatingLevel::VeryGood,
            5 => RatingLevel::Good,
            _ => RatingLevel::Fair,
        };
        let is_feat = self.bits.count_ones() == 1 && is_central && self.shape.is_english();
        Some(SoloRating { level, is_feat })
    }
}
