//! The game for two as a [`Board`]: its position's text, its turns and endings, and what each seat can see.

use super::{
    Mode, Position, Rank, Unit,
    map::{GRID, TWO_SEAT_MAP},
    position::RESERVE,
    rank::KINDS,
};
use crate::{
    i18n::Phrase,
    rules::{
        Face, Landmark, Layout, MoveStyle, Options, Point, Reason, Refusal, Seat, SetupError, Viewer,
        board::{self, Action, Board, MoveEffect},
        notation::{self, bad_piece},
    },
};

impl Position {
    pub fn for_two(options: &Options) -> Self {
        Self::empty(&TWO_SEAT_MAP, 2, options)
    }

    pub fn read(options: &Options, text: &str) -> Result<Self, SetupError> {
        let bad = |cause: Phrase| Err(SetupError::BadPosition(cause));
        let layout = &TWO_SEAT_MAP.layout;
        let (glyphs, to_move) = notation::read_position(layout, 2, "*+", text)?;
        let mut position = Self::for_two(options);
        position.to_move = to_move;
        for glyph in glyphs {
            let face = Face { mark: glyph.mark, ..Face::new(Seat::of_letter(glyph.letter), glyph.letter) };
            let unit = Unit::of(face)
                .ok_or_else(|| bad_piece(layout, glyph, phrase!("piece-letter", letters = "MGDBRTCPEXLF")))?;
            if unit.face_down && position.mode != Mode::Flip {
                return bad(phrase!("position-face-down", point = layout.name(glyph.point)));
            }
            if unit.reserve && position.map.landmark(glyph.point) != Some(Landmark::Headquarters) {
                return bad(phrase!("position-reserve", point = layout.name(glyph.point)));
            }
            position.put(glyph.point, unit);
            if position.count(unit.owner, unit.rank) > unit.rank.per_side() {
                return bad(KINDS[unit.rank as usize].too_many(unit.owner));
            }
        }
        notation::check_counts(2, to_move, |seat| position.piece_counts(seat))?;
        Ok(position)
    }
}

impl Board for Position {
    const REPETITION_DRAWS: bool = false;

    fn quiet_move_limit(&self) -> Option<usize> {
        Some(70)
    }

    fn layout(&self) -> &'static Layout {
        &self.map.layout
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn stack(&self, point: Point) -> Option<(Face, u8)> {
        let unit = self.unit(point)?;
        let mark = unit.face_down.then_some(Face::FACE_DOWN).or(unit.reserve.then_some(RESERVE));
        Some((Face { mark, ..Face::new(unit.owner, unit.owner.case(unit.rank.letter())) }, 1))
    }

    fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::with_capacity(64);
        for (from, unit) in self.units() {
            if unit.face_down {
                actions.push(Action::Turn(from));
            } else if unit.owner == self.to_move {
                self.add_moves(from, unit, &mut actions);
            }
        }
        actions
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        let effect = match action {
            Action::Go(from, to) => self.go(from, to),
            Action::Turn(point) | Action::Place(point) => {
                self.turn(point);
                MoveEffect::default()
            }
            Action::Remove(_) | Action::Pass => MoveEffect::default(),
        };
        self.to_move = self.to_move.rival();
        effect
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        board::loss(self, can_move, Reason::Flag, |seat| self.count(seat, Rank::Flag) == 0)
    }

    fn refusal_for(&self, from: Point, to: Option<Point>) -> Refusal {
        // These are the only neighbours that no line joins.
        let is_across = to.is_some_and(|to| matches!(GRID.between(from, to), (0, -1 | 1)));
        match self.why_not(from, to) {
            Refusal::NoRoad | Refusal::RailwayCorner if is_across => Refusal::Mountains,
            refusal => refusal,
        }
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        (self.piece_count(seat), Rank::full_set().count())
    }

    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        (self.path(from, to), MoveStyle::Slide)
    }

    fn shown(&self, face: Face, viewer: Viewer) -> Face {
        let Some(unit) = Unit::of(face).filter(|_| viewer != Viewer::Omniscient) else { return face };
        let is_shown_flag =
            unit.rank == Rank::Flag && self.marshal_shows_flag && self.count(unit.owner, Rank::Marshal) == 0;
        if unit.face_down {
            Face { owner: None, letter: Face::UNKNOWN, ..face }
        } else if self.mode != Mode::Hidden || viewer == Viewer::Seat(unit.owner) {
            face
        } else {
            Face::new(unit.owner, if is_shown_flag { face.letter } else { Face::UNKNOWN })
        }
    }

    fn has_secrets(&self) -> bool {
        self.mode.has_secrets()
    }
}
