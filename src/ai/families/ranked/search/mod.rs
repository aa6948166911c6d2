//! A selective alpha-beta search in the manner of chess programs. This file has its state and its root.

mod exchange;
mod line;
mod negamax;
mod ordering;

pub use self::line::GameLine;
use self::ordering::{History, MoveList};
use super::{evaluation::evaluate, settings::Settings};
use crate::{
    ai::search::{
        budget::{Budget, OutOfBudget},
        score::{INFINITY, WIN, is_decided},
        transposition::TranspositionTable,
    },
    rules::{Move, Point, board::Board, families::ranked::Position},
};

/// The deepest that any line is searched, with its extensions.
const MAX_PLY: usize = 100;
const EVALUATION_CACHE: usize = 1 << 15;
/// The first half-width of an aspiration window, and the depth from which one is used.
const ASPIRATION: i32 = 30;
const ASPIRATION_DEPTH: u32 = 5;

/// A move from one point to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceMove {
    pub from: Point,
    pub to: Point,
}

impl PieceMove {
    fn code(self) -> u16 {
        (self.from.index() << 7 | self.to.index()) as u16
    }

    fn from_code(code: u16) -> Self {
        Self { from: Point::from_index(usize::from(code >> 7) % 128), to: Point::from_index(usize::from(code) % 128) }
    }
}

impl From<PieceMove> for Move {
    fn from(candidate: PieceMove) -> Self {
        Self::go(candidate.from, candidate.to)
    }
}

#[derive(Clone, Copy)]
pub struct SearchResult {
    pub best_move: PieceMove,
    pub score: i32,
    pub depth: u32,
}

/// What the search keeps for each ply of the current line.
#[derive(Default)]
struct Frame {
    /// `None` under a threat, when a static evaluation says little.
    static_eval: Option<i32>,
    /// The arrival of the move that is being searched from here, or `None` for a null move.
    arrival: Option<usize>,
    killers: [Option<PieceMove>; 2],
    /// Kept only so that its memory is reused.
    moves: MoveList,
}

pub struct Search<'a> {
    settings: &'a Settings,
    table: &'a TranspositionTable,
    pub line: GameLine,
    history: History,
    frames: Vec<Frame>,
    evaluations: Vec<(u64, i32)>,
}

/// Whether an enemy stands next to the den of the seat to move.
fn is_den_threatened(position: &Position) -> bool {
    let (variant, mover) = (position.variant(), position.to_move());
    let den = variant.board.dens[mover.index()];
    let sources = Point::all_in(den).fold(0, |all, point| all | variant.sources(point));
    Point::all_in(sources & position.army(mover.rival())).any(|from| position.targets(from).moves & den != 0)
}

/// Whether the seat to move would lose at once if it did nothing.
pub fn is_threatened(position: &Position) -> bool {
    position.is_in_check(position.to_move()) || is_den_threatened(position)
}

impl<'a> Search<'a> {
    /// `line` must end with the position that is to be searched.
    pub(super) fn new(settings: &'a Settings, table: &'a TranspositionTable, line: GameLine) -> Self {
        let frames = (0..MAX_PLY + 2).map(|_| Frame::default()).collect();
        Self { settings, table, line, history: History::new(), frames, evaluations: vec![(0, 0); EVALUATION_CACHE] }
    }

    fn static_eval(&mut self, position: &Position) -> i32 {
        let slot = &mut self.evaluations[(position.key() >> 32) as usize % EVALUATION_CACHE];
        if slot.0 != position.key() {
            *slot = (position.key(), evaluate(position, self.settings));
        }
        self.line.damped(slot.1)
    }

    /// Searches the root to each of `depths` in turn. Each legal move comes with a bonus to add to its score.
    pub fn iterative_deepening(
        &mut self,
        position: &Position,
        root_moves: &[(PieceMove, i32)],
        depths: impl Iterator<Item = u32>,
        budget: &mut Budget,
    ) -> Option<SearchResult> {
        let mut moves = root_moves.to_vec();
        let mut found = SearchResult { best_move: moves.first()?.0, score: self.static_eval(position), depth: 0 };
        for depth in depths {
            let is_settled = depth >= ASPIRATION_DEPTH && !is_decided(found.score);
            let mut margins = [if is_settled { ASPIRATION } else { INFINITY }; 2];
            let centre = found.score;
            loop {
                let window = [(centre - margins[0]).max(-INFINITY), (centre + margins[1]).min(INFINITY)];
                let Ok(score) = self.search_root(position, &mut moves, depth, window, &mut found, budget) else {
                    return Some(found);
                };
                if window[0] < score && score < window[1] {
                    break;
                }
                let margin = &mut margins[usize::from(score >= window[1])];
                *margin = (*margin * 3).max((score - centre).abs() + *margin);
            }
            // A selective search can find a win beyond `depth`, and then a quicker one may exist.
            if is_decided(found.score) && 2 * (WIN - found.score.abs()) <= depth as i32 {
                break;
            }
        }
        Some(found)
    }

    /// Searches every root move within a window. Each that proves best so far goes to the front, and into `found`.
    fn search_root(
        &mut self,
        position: &Position,
        moves: &mut [(PieceMove, i32)],
        depth: u32,
        [mut alpha, beta]: [i32; 2],
        found: &mut SearchResult,
        budget: &mut Budget,
    ) -> Result<i32, OutOfBudget> {
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let (candidate, bonus) = moves[index];
            // A bonus must not outweigh a quicker win.
            let shift = |bound: i32| if is_decided(bound) { bound } else { bound - bonus };
            let score =
                self.search_root_move(position, candidate, index, depth as i32, shift(alpha)..shift(beta), budget)?;
            let with_bonus = if is_decided(score) { score } else { score + bonus };
            best = best.max(with_bonus);
            if with_bonus > alpha {
                alpha = with_bonus;
                *found = SearchResult { best_move: candidate, score, depth };
                moves[..=index].rotate_right(1);
            }
            if alpha >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// Scores one legal root move to `depth` plies. A result at or below `alpha` is only an upper bound.
    pub fn score_root_move(
        &mut self,
        position: &Position,
        candidate: PieceMove,
        depth: u32,
        alpha: i32,
        budget: &mut Budget,
    ) -> Result<i32, OutOfBudget> {
        self.search_root_move(
            position,
            candidate,
            usize::from(alpha > -INFINITY),
            depth as i32,
            alpha..INFINITY,
            budget,
        )
    }
}
