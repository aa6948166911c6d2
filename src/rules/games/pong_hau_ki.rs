//! Pong Hau K'i. `assets/games/pong-hau-ki/rules.en.md` states the rules in words.

use std::sync::LazyLock;

use crate::rules::{
    Face, GameInfo, GameRules, GameState, Layout, Options, Point, Reason, Refusal, Seat, SetupError,
    board::{self, Action, Board, MoveEffect},
    board_state::BoardState,
    notation::{self, bad_piece},
};

pub const ID: &str = "pong-hau-ki";
const PEBBLES_PER_SIDE: usize = 2;

pub struct PongHauKi;

impl GameRules for PongHauKi {
    fn info(&self) -> &'static GameInfo {
        &GameInfo { id: ID, kinds: &[] }
    }

    fn start(&self, _: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        Ok(Box::new(BoardState::new(Position::read(position.unwrap_or("22/./11 1"))?)))
    }
}

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let mut layout = Layout::default();
    for (names, down) in [("a3 c3", -0.9), ("b2", 0.0), ("a1 c1", 0.9)] {
        let place = |name: &str| [0.9 * (f32::from(name.as_bytes()[0]) - f32::from(b'b')), down];
        layout.push_row(names.split(' ').map(|name| (name.to_owned(), place(name))));
    }
    for ends in ["b2 a3", "b2 c3", "b2 a1", "b2 c1", "a3 a1", "a1 c1", "c1 c3"] {
        let ends: Vec<Point> = layout.find_all(ends).collect();
        layout.join(ends[0], ends[1], false);
    }
    layout
});

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    cells: [Option<Seat>; 5],
    to_move: Seat,
}

impl Position {
    pub fn read(position: &str) -> Result<Self, SetupError> {
        let (glyphs, to_move) = notation::read_position(&LAYOUT, 2, "", position)?;
        let mut board = Self { cells: [None; 5], to_move };
        for glyph in glyphs {
            let owner = Seat::parse(&glyph.letter.to_string(), 2);
            board.cells[glyph.point.index()] =
                Some(owner.ok_or_else(|| bad_piece(&LAYOUT, glyph, phrase!("piece-pebble")))?);
        }
        let is_full = Seat::all(2).all(|seat| board.piece_counts(seat).0 == PEBBLES_PER_SIDE);
        is_full.then_some(board).ok_or_else(|| SetupError::BadPosition(phrase!("position-two-each")))
    }
}

impl Board for Position {
    const QUIET_MOVES: Option<usize> = None;
    const REPETITION_DRAWS: bool = true;

    fn layout(&self) -> &'static Layout {
        &LAYOUT
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn stack(&self, point: Point) -> Option<(Face, u8)> {
        self.cells[point.index()].map(|owner| (Face::new(owner, owner.digit()), 1))
    }

    fn actions(&self) -> Vec<Action> {
        let steps = LAYOUT.lines().iter().flat_map(|line| [line.ends, [line.ends[1], line.ends[0]]]);
        let is_open = |ends: &[Point; 2]| ends.map(|end| self.cells[end.index()]) == [Some(self.to_move), None];
        steps.filter(is_open).map(|[from, to]| Action::Go(from, to)).collect()
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        if let Some((from, to)) = action.ends() {
            self.cells.swap(from.index(), to.index());
        }
        self.to_move = self.to_move.rival();
        MoveEffect::default()
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        board::loss(self, can_move, Reason::NoMove, |_| false)
    }

    fn refusal_for(&self, _: Point, to: Option<Point>) -> Refusal {
        to.map_or(Refusal::HemmedIn, |to| if self.stack(to).is_some() { Refusal::Occupied } else { Refusal::OneStep })
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        (self.cells.iter().filter(|&&owner| owner == Some(seat)).count(), PEBBLES_PER_SIDE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::*;

    #[test]
    fn the_top_is_no_line_and_a_side_that_cannot_move_loses() {
        let mut open = game(ID, "", Some("1./2/21 1"));
        assert_eq!([refusal(&mut open, "a3-c3"), refusal(&mut open, "a3-a1")], [Refusal::OneStep, Refusal::Occupied]);
        let mut shut = game(ID, "", Some("12/./12 1"));
        play(&mut shut, "a3-b2");
        assert_eq!(ending(&shut), "1 no-move");
    }

    #[test]
    fn a_third_occurrence_is_a_draw() {
        let mut game = game(ID, "", None);
        let mut seen = vec![text(&game)];
        while play_computer(&mut game, level(2), 0) {
            seen.push(text(&game));
        }
        let occurrences = seen.iter().filter(|&position| *position == text(&game)).count();
        assert_eq!((ending(&game).as_str(), occurrences), ("repetition", 3));
    }
}
