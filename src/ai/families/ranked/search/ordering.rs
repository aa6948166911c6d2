//! Move ordering: captures by their victims, then killer moves, then quiet moves by their history.

use super::{super::settings::Settings, PieceMove, exchange};
use crate::rules::{
    Point,
    board::Board,
    families::ranked::{MAX_POINTS, Piece, Position},
};

const GOOD_CAPTURE: i32 = 2_000_000;
const KILLER: i32 = 1_000_000;
const BAD_CAPTURE: i32 = -1_000_000;
const MAX_HISTORY: i32 = 16_384;

/// The number of different [`arrival`]s.
const ARRIVALS: usize = Piece::COUNT * MAX_POINTS;

/// An index for a move's piece and destination.
pub(super) fn arrival(position: &Position, candidate: PieceMove) -> usize {
    position.piece(candidate.from).map_or(0, |piece| piece.index() * MAX_POINTS + candidate.to.index())
}

/// History heuristic: how often each quiet move has lately caused a beta cutoff.
pub(super) struct History {
    by_points: Vec<i16>,
    /// Continuation history: by the arrival of a move before it, and its own.
    continuations: Vec<i16>,
}

impl History {
    pub fn new() -> Self {
        Self { by_points: vec![0; 2 << 14], continuations: vec![0; ARRIVALS * ARRIVALS] }
    }

    fn indices(position: &Position, candidate: PieceMove, earlier: [usize; 2]) -> (usize, [usize; 2]) {
        let own = arrival(position, candidate);
        (
            position.to_move().index() << 14 | usize::from(candidate.code()),
            earlier.map(|earlier| earlier * ARRIVALS + own),
        )
    }

    /// `earlier` holds the arrivals of the last two moves.
    pub fn score(&self, position: &Position, candidate: PieceMove, earlier: [usize; 2]) -> i32 {
        let (by_points, [counter, follow_up]) = Self::indices(position, candidate, earlier);
        [self.by_points[by_points], self.continuations[counter], self.continuations[follow_up]]
            .map(i32::from)
            .iter()
            .sum()
    }

    pub fn update(&mut self, position: &Position, candidate: PieceMove, earlier: [usize; 2], bonus: i32) {
        // The nearer a score is to its limit, the less it moves that way.
        let add = |score: &mut i16| *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
        let (by_points, continuations) = Self::indices(position, candidate, earlier);
        add(&mut self.by_points[by_points]);
        for index in continuations {
            add(&mut self.continuations[index]);
        }
    }
}

/// What orders one node's quiet moves.
pub(super) struct QuietOrder<'a> {
    pub history: &'a History,
    pub killers: [Option<PieceMove>; 2],
    pub earlier: [usize; 2],
}

/// One node's pseudo-legal moves, with their places in the order.
#[derive(Default)]
pub(super) struct MoveList(Vec<(i32, PieceMove)>);

impl MoveList {
    /// Lists the captures and the moves into a den and, if it is given their order, the quiet moves.
    pub fn fill(&mut self, position: &Position, settings: &Settings, quiet_order: Option<&QuietOrder>) {
        self.0.clear();
        let den = position.variant().board.dens[position.to_move().rival().index()];
        for (from, piece) in position.pieces(position.to_move()) {
            let targets = position.targets(from);
            for (to, victim) in position.pieces_on(position.victims(from, targets.attacks)) {
                let candidate = PieceMove { from, to };
                let band =
                    if exchange::wins_at_least(position, settings, candidate, 0) { GOOD_CAPTURE } else { BAD_CAPTURE };
                self.0.push((band + 16 * settings.value(victim) - settings.value(piece), candidate));
            }
            self.0.extend(Point::all_in(targets.moves & den).map(|to| (2 * GOOD_CAPTURE, PieceMove { from, to })));
            let Some(order) = quiet_order else { continue };
            for to in Point::all_in(targets.moves & !den) {
                let candidate = PieceMove { from, to };
                let killer = order.killers.iter().position(|&killer| killer == Some(candidate));
                let score = killer.map(|slot| KILLER - slot as i32);
                self.0.push((
                    score.unwrap_or_else(|| order.history.score(position, candidate, order.earlier)),
                    candidate,
                ));
            }
        }
    }

    /// Takes out the most promising move, and says whether it is a capture that loses material.
    pub fn pick(&mut self) -> Option<(PieceMove, bool)> {
        let best = (0..self.0.len()).max_by_key(|&index| self.0[index].0)?;
        let (score, candidate) = self.0.swap_remove(best);
        Some((candidate, score < BAD_CAPTURE / 2))
    }

    pub fn drop_quiet_moves(&mut self) {
        self.0.retain(|&(score, _)| !(BAD_CAPTURE / 2..=KILLER).contains(&score));
    }
}
