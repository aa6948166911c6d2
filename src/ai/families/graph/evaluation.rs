//! The static evaluation of a graph game: material, and a weighted sum of a few features.

use std::hash::{Hash, Hasher};

use crate::{
    ai::{alpha_beta::evaluator::Evaluator, search::multi_pv::ScoreScale},
    game_files::{GameFiles, file_of},
    rules::{
        Face, GameRules, Layout, Options, Point, Reason, Refusal, Seat, SetupError,
        board::{Action, Board, MoveEffect},
        families::graph::{self, Position, points_in},
    },
};

const PIECE: i32 = 100;
/// What is counted for each seat, in the order of the weights.
pub(super) const FEATURES: [&str; 4] = ["moves", "targets", "shapes", "advance"];

/// A weight, or a count, for each feature of each seat.
pub(super) type BySeat = [[i32; FEATURES.len()]; 2];

/// Each line is a feature's name and its weight for each seat. `folkboard-training weights` writes them.
const WEIGHTS: GameFiles = game_list!("weights.txt");

/// A position with its game's weights.
#[derive(Clone)]
pub struct GraphPosition {
    pub position: Position,
    weights: BySeat,
    /// The weighted sum at the usual start, which counts as even.
    offset: i32,
}

pub(super) fn features(position: &Position) -> BySeat {
    let variant = position.variant;
    [Seat::FIRST, Seat::FIRST.rival()].map(|seat| {
        let [own, enemy] = [seat, seat.rival()].map(|seat| position.pieces[seat.index()]);
        let (moves, targets) = position.reach_of(seat);
        // A shape that no enemy blocks counts for the square of the pieces in it.
        let open_shapes = variant.shapes.iter().filter(|&&shape| shape & enemy == 0);
        let shapes: u32 = open_shapes.map(|shape| (shape & own).count_ones().pow(2)).sum();
        // Points are numbered from the top, so this grows as the pieces go down the board.
        let has_goal = variant.sides.iter().any(|side| side.goal != 0);
        let advance: usize = if has_goal { points_in(own).map(Point::index).sum() } else { 0 };
        [moves as i32, targets.count_ones() as i32, shapes as i32, advance as i32]
    })
}

fn weighted_sum(weights: &BySeat, position: &Position) -> i32 {
    if *weights == BySeat::default() {
        return 0;
    }
    weights.as_flattened().iter().zip(features(position).as_flattened()).map(|(weight, count)| weight * count).sum()
}

fn read_weights(text: &str) -> BySeat {
    let weight = |name: &str, seat: usize| {
        let line = text.lines().find_map(|line| line.strip_prefix(name))?;
        line.split_whitespace().nth(seat)?.parse().ok()
    };
    [0, 1].map(|seat| FEATURES.map(|name| weight(name, seat).unwrap_or(0)))
}

impl Evaluator for GraphPosition {
    const NODES: u64 = 500_000;
    const SCALE: ScoreScale = ScoreScale { unit: PIECE, blunder: 150, span: 400, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, 64), (3, 64), (4, 64)]);

    fn read(game: &dyn GameRules, options: &Options, position: &str) -> Result<Self, SetupError> {
        let variant = graph::variant(game, options);
        let weights = read_weights(file_of(WEIGHTS, game.info().id).unwrap_or_default());
        let offset = weighted_sum(&weights, &Position::start(variant));
        Ok(Self { position: Position::read(variant, position)?, weights, offset })
    }

    fn material(&self) -> i32 {
        let lost = |seat: Seat| (self.position.side(seat).total - self.position.count(seat)) as i32;
        PIECE * (lost(self.to_move().rival()) - lost(self.to_move()))
    }

    fn evaluate(&self) -> i32 {
        let for_first = weighted_sum(&self.weights, &self.position) - self.offset;
        self.material() + if self.to_move() == Seat::FIRST { for_first } else { -for_first }
    }

    fn gain(&self, action: Action) -> i32 {
        PIECE * i32::from(action.ends().is_some_and(|(from, to)| self.position.victim_of(from, to).is_some()))
    }
}

impl Hash for GraphPosition {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.position.hash(hasher);
    }
}

/// Only what a search needs is passed on. The rest of `Board` is for showing a game.
impl Board for GraphPosition {
    const REPETITION_DRAWS: bool = Position::REPETITION_DRAWS;

    fn quiet_move_limit(&self) -> Option<usize> {
        self.position.quiet_move_limit()
    }

    fn layout(&self) -> &'static Layout {
        self.position.layout()
    }

    fn to_move(&self) -> Seat {
        self.position.to_move()
    }

    fn stack(&self, point: Point) -> Option<(Face, u8)> {
        self.position.stack(point)
    }

    fn actions(&self) -> Vec<Action> {
        self.position.actions()
    }

    fn apply(&mut self, action: Action) -> MoveEffect {
        self.position.apply(action)
    }

    fn ending(&self, can_move: bool) -> Option<(Option<Seat>, Reason)> {
        self.position.ending(can_move)
    }

    fn refusal_for(&self, from: Point, to: Option<Point>) -> Refusal {
        self.position.refusal_for(from, to)
    }

    fn piece_counts(&self, seat: Seat) -> (usize, usize) {
        self.position.piece_counts(seat)
    }

    fn route(&self, from: Point, to: Point) -> (Vec<Point>, crate::rules::MoveStyle) {
        self.position.route(from, to)
    }

    fn unplaced(&self) -> Vec<(Face, u8)> {
        self.position.unplaced()
    }
}
