//! Sheep and Tigers. `assets/games/sheep-and-tigers/rules.en.md` states the rules in words.

use std::sync::LazyLock;

use crate::rules::{
    Face, GameInfo, GameRules, GameState, Handicap, Landmark, Layout, MoveStyle, Options, PieceKind, Point, Reason,
    Refusal, Seat, SetupError,
    board::{self, Action, Board, MoveEffect},
    board_state::BoardState,
    grid::{DIAGONAL, Grid, STRAIGHT},
    notation::{self, bad_piece},
};

pub const ID: &str = "sheep-and-tigers";
pub const TIGERS: Seat = Seat::FIRST;
pub const SHEEP: Seat = TIGERS.rival();
pub const GRID: Grid = Grid { files: 5, ranks: 5 };
/// The fewest sheep that can trap both tigers, wherever the tigers stand.
pub const FEWEST_TO_TRAP: usize = 7;

pub struct SheepAndTigers;

impl GameRules for SheepAndTigers {
    fn info(&self) -> &'static GameInfo {
        &GameInfo {
            id: ID,
            kinds: &[
                PieceKind { letter: 'T', id: "tiger", chinese_names: ["虎"; 2], rank: None },
                PieceKind { letter: '1', id: "sheep", chinese_names: ["羊"; 2], rank: None },
            ],
        }
    }

    fn handicap(&self) -> Option<Handicap> {
        Some(Handicap::PiecesOff(4))
    }

    fn start(&self, _: &Options, position: Option<&str>) -> Result<Box<dyn GameState>, SetupError> {
        Ok(Box::new(BoardState::new(Position::read(position)?)))
    }
}

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let mut layout = GRID.layout(1.0, 0.0);
    for from in GRID.points() {
        for &(next, _) in lines(from) {
            if next > from {
                layout.join(from, next, false);
            }
        }
    }
    layout.mark("b2 d2 b4 d4", Landmark::Circle);
    layout
});

/// The neighbour of `point` along each line, with the point behind that neighbour.
pub fn lines(point: Point) -> &'static [(Point, Option<Point>)] {
    static LINES: LazyLock<Vec<Vec<(Point, Option<Point>)>>> = LazyLock::new(|| {
        let from = |point: Point| {
            let diagonals = DIAGONAL.into_iter().filter(|_| point.index().is_multiple_of(2));
            let rays = STRAIGHT.into_iter().chain(diagonals).map(|step| GRID.ray(point, step));
            rays.filter_map(|mut ray| Some((ray.next()?, ray.next()))).collect()
        };
        GRID.points().map(from).collect()
    });
    &LINES[point.index()]
}

#[derive(Clone, Hash)]
pub struct Position {
    sheep: [u8; 25],
    tigers: [bool; 25],
    to_move: Seat,
}

impl Position {
    pub fn read(position: Option<&str>) -> Result<Self, SetupError> {
        let (glyphs, to_move) =
            notation::read_position(&LAYOUT, 2, "", position.unwrap_or("...../.6.6./...../.6.6./..... 1"))?;
        let mut board = Self { sheep: [0; 25], tigers: [false; 25], to_move };
        for glyph in glyphs {
            match glyph.letter {
                'T' => board.tigers[glyph.point.index()] = true,
                count @ '1'..='9' => board.sheep[glyph.point.index()] = count as u8 - b'0',
                _ => return Err(bad_piece(&LAYOUT, glyph, phrase!("piece-animal"))),
            }
        }
        notation::check_counts(2, to_move, |seat| {
            if seat == TIGERS { (board.tigers().count(), 2) } else { board.piece_counts(seat) }
        })?;
        Ok(board)
    }

    pub fn tigers(&self) -> impl Iterator<Item = Point> {
        GRID.points().filter(|point| self.tigers[point.index()])
    }

    pub fn sheep_on(&self, point: Point) -> u8 {
        self.sheep[point.index()]
    }

    pub fn is_empty(&self, point: Point) -> bool {
        self.sheep_on(point) == 0 && !self.tigers[point.index()]
    }

    /// The targets of a tiger on `from`, each with the point of the sheep that it would capture.
    pub fn tiger_moves(&self, from: Point) -> impl Iterator<Item = (Point, Option<Point>)> {
        lines(from).iter().filter_map(|&(next, behind)| {
            let jump = behind
                .filter(|&behind| self.sheep_on(next) > 0 && self.is_empty(behind))
                .map(|behind| (behind, Some(next)));
            if self.is_empty(next) { Some((next, None)) } else { jump }
        })
    }

    fn is_placing(&self) -> bool {
        self.to_move == TIGERS && self.tigers().count() < 2
    }
}

fn jumped(from: Point, to: Point) -> Option<Point> {
    lines(from).iter().find(|&&(_, behind)| behind == Some(to)).map(|&(over, _)| over)
}

impl Board for Position {
    const REPETITION_DRAWS: bool = true;

    fn quiet_move_limit(&self) -> Option<usize> {
        Some(100)
    }

    fn layout(&self) -> &'static Layout {
        &LAYOUT
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn stack(&self, point: Point) -> Option<(Face, u8)> {
        match self.sheep_on(point) {
            0 => self.tigers[point.index()].then_some((Face::new(TIGERS, 'T'), 1)),
            count => Some((Face::new(SHEEP, '1'), count)),
        }
    }

    fn actions(&self) -> Vec<Action> {
        if self.is_placing() {
            GRID.points().filter(|&point| self.is_empty(point)).map(Action::Place).collect()
        } else if self.to_move == TIGERS {
            self.tigers().flat_map(|from| self.tiger_moves(from).map(move |(to, _)| Action::Go(from, to))).collect()
        } else {
            let steps = |from: Point| {
                lines(from).iter().filter(|&&(to, _)| self.is_empty(to)).map(move |&(to, _)| Action::Go(from, to))
            };
            GRID.points().filter(|&point| self.sheep_on(point) > 0).flat_map(steps).collect()
        }
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        let mut eaten = None;
        match action {
            Action::Place(point) | Action::Turn(point) => {
                self.tigers[point.index()] = true;
                return MoveEffect::default();
            }
            Action::Go(from, to) if self.to_move == TIGERS => {
                self.tigers.swap(from.index(), to.index());
                eaten = jumped(from, to);
                if let Some(over) = eaten {
                    self.sheep[over.index()] -= 1;
                }
            }
            Action::Go(from, to) => {
                self.sheep[from.index()] -= 1;
                self.sheep[to.index()] = 1;
            }
        }
        self.to_move = self.to_move.rival();
        MoveEffect::taking(eaten)
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        board::loss(self, can_move, Reason::Eaten, |seat| seat == SHEEP && self.sheep == [0; 25])
    }

    fn refusal_for(&self, _: Point, to: Option<Point>) -> Refusal {
        match to {
            _ if self.is_placing() => Refusal::PlaceFirst,
            None => Refusal::HemmedIn,
            Some(to) if !self.is_empty(to) => Refusal::Occupied,
            Some(_) if self.to_move == TIGERS => Refusal::TigerMove,
            Some(_) => Refusal::OneStep,
        }
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        if seat == TIGERS { (2, 2) } else { (self.sheep.iter().map(|&count| usize::from(count)).sum(), 24) }
    }

    fn route(&self, from: Point, to: Point) -> (Vec<Point>, MoveStyle) {
        (vec![from, to], if jumped(from, to).is_some() { MoveStyle::Hops } else { MoveStyle::Slide })
    }

    fn unplaced(&self) -> Vec<(Face, u8)> {
        vec![(Face::new(TIGERS, 'T'), 2_u8.saturating_sub(self.tigers().count() as u8))]
    }

    fn is_hopeless(&self) -> bool {
        self.to_move == SHEEP && self.piece_counts(SHEEP).0 < FEWEST_TO_TRAP
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::testing::*;

    #[test]
    fn the_tigers_are_placed_and_then_move_first() {
        let mut game = game(ID, "", None);
        assert_eq!(refusal(&mut game, "@b2"), Refusal::Occupied);
        play(&mut game, "@c3");
        assert_eq!(refusal(&mut game, "c3-c4"), Refusal::PlaceFirst);
        play(&mut game, "@e1 c3-a1");
        assert_eq!(text(&game), "...../.6.6./...../.5.6./T...T 2");
        play(&mut game, "b2-b3");
        assert_eq!(text(&game), "...../.6.6./.1.../.4.6./T...T 1");
    }

    #[test]
    fn either_side_can_win() {
        let mut eaten = set_up(ID, "", "a1=T e5=T b1=1", 1);
        play(&mut eaten, "a1-c1");
        let mut trapped = set_up(ID, "", "a1=T a2=T b1=1 c1=1 b2=1 c2=1 c3=1 a3=1 a5=1", 2);
        play(&mut trapped, "a5-a4");
        assert_eq!([eaten, trapped].map(|game| ending(&game)), ["1 eaten", "2 no-move"]);
    }

    #[test]
    fn placing_does_not_count_towards_the_quiet_draw() {
        let mut game = set_up(ID, "", "e5=3", 1);
        play(&mut game, "@a1 @a2");
        assert_eq!(wander(&mut game), (100, "quiet".to_owned()));
    }

    #[test]
    fn no_smaller_flock_can_trap_two_tigers() {
        let needed = |pair: [Point; 2]| {
            let exits = pair.iter().flat_map(|&tiger| lines(tiger)).filter(|(next, _)| !pair.contains(next));
            exits
                .flat_map(|&(next, behind)| [Some(next), behind])
                .flatten()
                .filter(|point| !pair.contains(point))
                .collect::<BTreeSet<_>>()
                .len()
        };
        let pairs = GRID.points().flat_map(|a| GRID.points().filter(move |&b| a < b).map(move |b| [a, b]));
        assert_eq!(pairs.map(needed).min(), Some(FEWEST_TO_TRAP));
    }
}
