//! Move ordering: captures by their victims, then killer moves, then quiet moves by their history.

use super::{super::settings::Settings, Step, exchange};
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
pub(super) fn arrival(position: &Position, step: Step) -> usize {
    position.piece(step.from).map_or(0, |piece| piece.index() * MAX_POINTS + step.to.index())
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

    fn indices(position: &Position, step: Step, earlier: [usize; 2]) -> (usize, [usize; 2]) {
        let own = arrival(position, step);
        (position.to_move().index() << 14 | usize::from(step.code()), earlier.map(|earlier| earlier * ARRIVALS + own))
    }

    /// `earlier` holds the arrivals of the last two moves.
    pub fn score(&self, position: &Position, step: Step, earlier: [usize; 2]) -> i32 {
        let (by_points, [counter, follow_up]) = Self::indices(position, step, earlier);
        [self.by_points[by_points], self.continuations[counter], self.continuations[follow_up]]
            .map(i32::from)
            .iter()
            .sum()
    }

    pub fn update(&mut self, position: &Position, step: Step, earlier: [usize; 2], bonus: i32) {
        // The nearer a score is to its limit, the less it moves that way.
        let add = |score: &mut i16| *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
        let (by_points, continuations) = Self::indices(position, step, earlier);
        add(&mut self.by_points[by_points]);
        for index in continuations {
            add(&mut self.continuations[index]);
        }
    }
}

/// What orders one node's quiet moves.
pub(super) struct QuietOrder<'a> {
    pub history: &'a History,
    pub killers: [Option<Step>; 2],
    pub earlier: [usize; 2],
}

/// One node's pseudo-legal moves, with their places in the order.
#[derive(Default)]
pub(super) struct MoveList(Vec<(i32, Step)>);

impl MoveList {
    /// Lists the captures and the moves into a den and, if it is given their order, the quiet moves.
    pub fn fill(&mut self, position: &Position, settings: &Settings, quiet_order: Option<&QuietOrder>) {
        self.0.clear();
        let den = position.variant().board.dens[position.to_move().rival().index()];
        for (from, piece) in position.pieces(position.to_move()) {
            let targets = position.targets(from);
            for (to, victim) in position.pieces_on(position.victims(from, targets.attacks)) {
                let step = Step { from, to };
                let band =
                    if exchange::wins_at_least(position, settings, step, 0) { GOOD_CAPTURE } else { BAD_CAPTURE };
                self.0.push((band + 16 * settings.value(victim) - settings.value(piece), step));
            }
            self.0.extend(Point::all_in(targets.moves & den).map(|to| (2 * GOOD_CAPTURE, Step { from, to })));
            let Some(order) = quiet_order else { continue };
            for to in Point::all_in(targets.moves & !den) {
                let step = Step { from, to };
                let killer = order.killers.iter().position(|&killer| killer == Some(step));
                let score = killer.map(|slot| KILLER - slot as i32);
                self.0.push((score.unwrap_or_else(|| order.history.score(position, step, order.earlier)), step));
            }
        }
    }

    /// Takes out the most promising move, and says whether it is a capture that loses material.
    pub fn pick(&mut self) -> Option<(Step, bool)> {
        let best = (0..self.0.len()).max_by_key(|&index| self.0[index].0)?;
        let (score, step) = self.0.swap_remove(best);
        Some((step, score < BAD_CAPTURE / 2))
    }

    pub fn drop_quiet_moves(&mut self) {
        self.0.retain(|&(score, _)| !(BAD_CAPTURE / 2..=KILLER).contains(&score));
    }
}
