//! Two Eats One. `assets/games/two-eats-one/rules.en.md` states the rules in words.

use std::sync::LazyLock;

use crate::rules::{
    Choice, Face, GameInfo, GameRules, GameState, Handicap, Layout, OptionRole, OptionSpec, Options, Point, Reason,
    Refusal, Seat, SetupError,
    board::{self, Action, Board, Capture, MoveEffect},
    board_state::BoardState,
    grid::{Grid, Offset, STRAIGHT},
    notation::{self, bad_piece},
};

pub const ID: &str = "two-eats-one";

pub struct TwoEatsOne;

impl GameRules for TwoEatsOne {
    fn info(&self) -> &'static GameInfo {
        &GameInfo { id: ID, kinds: &[] }
    }

    fn options(&self, _: &Options) -> Vec<OptionSpec> {
        vec![
            OptionSpec {
                key: "layout",
                role: OptionRole::Basic,
                choices: vec![Choice::new("six"), Choice::new("four"), Choice::new("five")],
            },
            OptionSpec {
                key: "lone",
                role: OptionRole::HouseRule,
                choices: vec![Choice::new("plays"), Choice::new("loses")],
            },
        ]
    }

    fn handicap(&self) -> Option<Handicap> {
        Some(Handicap::PiecesOff(1))
    }

    fn start(&self, options: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        Ok(Box::new(BoardState::new(Position::read(options, position)?)))
    }
}

static LAYOUTS: LazyLock<[Layout; 2]> = LazyLock::new(|| {
    [4, 5].map(|side| {
        let grid = Grid { files: side, ranks: side };
        let mut layout = grid.layout(1.0, 0.0);
        for (a, b) in grid.pairs(STRAIGHT) {
            layout.join(a, b, false);
        }
        layout
    })
});

#[derive(Clone, Hash)]
pub struct Position {
    pub grid: Grid,
    cells: [Option<Seat>; 25],
    to_move: Seat,
    pebbles_per_side: u8,
    /// The pebble count at or below which a side has lost.
    pub too_few: u8,
}

impl Position {
    pub fn read(options: &Options, position: Option<&str>) -> Result<Self, SetupError> {
        let (side, pebbles_per_side, usual) = match options.get("layout") {
            Some("four") => (4, 4, "2222/..../..../1111 1"),
            Some("five") => (5, 5, "22222/...../...../...../11111 1"),
            _ => (4, 6, "2222/2..2/1..1/1111 1"),
        };
        let too_few = u8::from(options.get("lone") == Some("loses"));
        let mut board = Self {
            grid: Grid { files: side, ranks: side },
            cells: [None; 25],
            to_move: Seat::FIRST,
            pebbles_per_side,
            too_few,
        };
        let layout = board.layout();
        let (glyphs, to_move) = notation::read_position(layout, 2, "", position.unwrap_or(usual))?;
        for glyph in glyphs {
            board.cells[glyph.point.index()] = Some(
                Seat::parse(&glyph.letter.to_string(), 2)
                    .ok_or_else(|| bad_piece(layout, glyph, phrase!("piece-pebble")))?,
            );
        }
        board.to_move = to_move;
        notation::check_counts(2, to_move, |seat| board.piece_counts(seat))?;
        Ok(board)
    }

    pub fn owner(&self, point: Point) -> Option<Seat> {
        self.cells[point.index()]
    }

    pub fn pebbles(&self, seat: Seat) -> impl Iterator<Item = Point> {
        self.grid.points().filter(move |&point| self.owner(point) == Some(seat))
    }

    pub fn steps(&self, from: Point) -> impl Iterator<Item = Point> {
        STRAIGHT.into_iter().filter_map(move |step| self.grid.offset(from, step)).filter(|&to| self.owner(to).is_none())
    }

    /// The capture, if any, that the pebble that has just reached `point` makes along one line.
    fn capture_along(&self, point: Point, (right, up): Offset) -> Option<Capture> {
        let occupied = |step: Offset| self.grid.ray(point, step).take_while(|&next| self.owner(next).is_some());
        let mut ahead = occupied((right, up));
        let mut behind = occupied((-right, -up));
        let (helper, victim) =
            match ([ahead.next(), ahead.next(), ahead.next()], [behind.next(), behind.next(), behind.next()]) {
                ([Some(near), Some(far), None], [None, ..]) | ([None, ..], [Some(near), Some(far), None]) => {
                    (near, far)
                }
                ([Some(a), None, _], [Some(b), None, _]) if self.owner(a) == self.owner(point) => (a, b),
                ([Some(a), None, _], [Some(b), None, _]) => (b, a),
                _ => return None,
            };
        (self.owner(helper) == self.owner(point) && self.owner(victim) != self.owner(point))
            .then_some(Capture { victim, helper: Some(helper) })
    }
}

impl Board for Position {
    const REPETITION_DRAWS: bool = true;

    fn quiet_move_limit(&self) -> Option<usize> {
        Some(100)
    }

    fn layout(&self) -> &'static Layout {
        &LAYOUTS[usize::from(self.grid.files == 5)]
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn stack(&self, point: Point) -> Option<(Face, u8)> {
        self.owner(point).map(|owner| (Face::new(owner, owner.digit()), 1))
    }

    fn actions(&self) -> Vec<Action> {
        self.pebbles(self.to_move).flat_map(|from| self.steps(from).map(move |to| Action::Go(from, to))).collect()
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        let Action::Go(from, to) = action else { return MoveEffect::default() };
        self.cells.swap(from.index(), to.index());
        let captures = [(1, 0), (0, 1)].map(|line| self.capture_along(to, line));
        for capture in captures.iter().flatten() {
            self.cells[capture.victim.index()] = None;
        }
        self.to_move = self.to_move.rival();
        MoveEffect { captures, mover_is_lost: false }
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        board::loss(self, can_move, Reason::Eaten, |seat| self.pebbles(seat).count() <= self.too_few.into())
    }

    fn refusal_for(&self, _: Point, to: Option<Point>) -> Refusal {
        to.map_or(Refusal::HemmedIn, |to| if self.owner(to).is_some() { Refusal::Occupied } else { Refusal::OneStep })
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        (self.pebbles(seat).count(), self.pebbles_per_side.into())
    }
}

#[cfg(test)]
mod tests {
    use super::ID;
    use crate::rules::{GameEvent, Match, Viewer, Warning, testing::*};

    fn after(chosen: &str, pieces: &str, moves: &str) -> Match {
        let mut game = set_up(ID, chosen, pieces, 1);
        play(&mut game, moves);
        game
    }

    #[test]
    fn only_an_unbroken_run_of_own_own_enemy_eats() {
        let eaten = |pieces: &str| after("", &format!("b1=1 d4=2 {pieces}"), "b1-b2").plies()[0].events.len() - 1;
        assert_eq!(["a2=1 c2=2", "c2=1 d2=2", "a2=1 c2=2 b3=1 b4=2"].map(eaten), [1, 1, 2]);
        assert_eq!(["a2=1 c2=2 d2=2", "a2=1 c2=1 d2=2", "a2=1 d2=2", "c2=2 d2=1", "c2=2 d2=2"].map(eaten), [0; 5]);
    }

    #[test]
    fn a_capture_says_which_two_ate() {
        let game = after("", "b1=1 a2=1 c2=2 d4=2", "b1-b2");
        let pair: Vec<_> = game.layout().find_all("a2 b2").collect();
        assert!(matches!(&game.plies()[0].events[1], GameEvent::Taken { by, .. } if *by == pair));
    }

    #[test]
    fn a_side_loses_when_eaten_or_unable_to_move() {
        assert_eq!(ending(&after("", "b1=1 a2=1 c2=2", "b1-b2")), "1 eaten");
        assert_eq!(
            ["", "lone=loses"].map(|rule| ending(&after(rule, "b1=1 a2=1 c2=2 d4=2", "b1-b2"))),
            ["-", "1 eaten"]
        );
        assert_eq!(ending(&after("", "a4=2 a3=1 c4=1", "c4-b4")), "1 no-move");
    }

    #[test]
    fn a_third_occurrence_is_a_draw_after_a_warning() {
        let shuffle = "a1-a2 d4-d3 a2-a1 d3-d4";
        let mut game = after("", "a1=1 d4=2", shuffle);
        assert_eq!(game.view(Viewer::Omniscient).warning, Some(Warning::Repetition));
        play(&mut game, shuffle);
        assert_eq!(ending(&game), "repetition");
    }

    #[test]
    fn a_hundred_quiet_moves_are_a_draw() {
        assert_eq!(wander(&mut set_up(ID, "layout=five", "a1=1 e5=2", 1)), (100, "quiet".to_owned()));
    }
}
