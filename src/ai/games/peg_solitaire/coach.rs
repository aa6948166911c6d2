//! The peg solitaire coach, which finds the jumps that keep the game winnable.

use serde::{Deserialize, Serialize};

use super::{DeadEnd, problem::PegProblem, search};
use crate::{
    ai::{
        Limits, SeededRng,
        search::{
            budget::Budget,
            multi_pv::{self, MultiPv, RootMove},
            score::WIN,
        },
    },
    rules::{
        GameRules, InformationSet, Move,
        board_state::BoardState,
        games::peg_solitaire::{ID, Jump, Pegs},
    },
};

/// The node budget for solving a position of the English board.
const NODES: u64 = 4_000_000;
/// The node budget on a larger board, where a proof may be out of reach.
const LARGE_BOARD_NODES: u64 = 150_000;
/// The score of an unsolved position: high, but not a win score.
const UNPROVED: i32 = 9_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coaching {
    /// The jumps after which a win is proved.
    pub safe: Vec<Move>,
    /// Whether it is proved that the game cannot end with one peg.
    pub is_lost: bool,
    /// In a lost game, the number of plies played at the last position that is proved winnable.
    pub last_winnable: Option<usize>,
    /// In a lost game, why it is lost, where a simple argument shows that.
    pub dead_end: Option<DeadEnd>,
}

/// Whether the position can be won, or `None` if the budget ran out first.
pub(super) fn can_win(pegs: Pegs, limits: &Limits) -> Option<bool> {
    let Some(problem) = PegProblem::new(pegs, None) else { return Some(false) };
    let limits = Limits { nodes: None, ..limits.clone() };
    let mut budget = Budget::new(&limits, if pegs.shape.is_english() { NODES } else { LARGE_BOARD_NODES });
    search::solve(&problem, &mut budget).ok().map(|line| line.is_some())
}

pub fn has_coach(game: &dyn GameRules) -> bool {
    game.info().id == ID
}

/// Coaches the current position. Returns `None` in any game but peg solitaire.
pub fn coach(info_set: &InformationSet, limits: &Limits) -> Option<Coaching> {
    let pegs = current(info_set).filter(|_| has_coach(info_set.game))?;
    if can_win(pegs, limits) != Some(false) {
        let safe = pegs.jumps().filter(|&jump| can_win(pegs.after(jump), limits) == Some(true));
        return Some(Coaching { safe: safe.map(|jump| jump_as_move(&jump)).collect(), ..Coaching::default() });
    }
    let was_winnable = |&plies: &usize| {
        let earlier = InformationSet { plies: info_set.plies[..plies].to_vec(), ..info_set.clone() };
        current(&earlier).and_then(|pegs| can_win(pegs, limits)) == Some(true)
    };
    let last_winnable = (0..info_set.plies.len()).rfind(was_winnable);
    Some(Coaching { safe: Vec::new(), is_lost: true, last_winnable, dead_end: DeadEnd::of(pegs) })
}

/// Scores each jump: a win by its length, and a loss as -100 for each extra peg that a beam search leaves.
pub(super) fn score_moves(
    info_set: &InformationSet,
    wanted: &MultiPv,
    limits: &Limits,
    _: &mut SeededRng,
) -> Option<Vec<RootMove>> {
    let pegs = current(info_set)?;
    let win = WIN + 1 - pegs.bits.count_ones() as i32;
    let is_lost = can_win(pegs, limits) == Some(false);
    let score = |after: Pegs| match if is_lost { Some(false) } else { can_win(after, limits) } {
        Some(true) => win,
        // Ranked below any proved win, but not treated as a mistake.
        None => UNPROVED,
        Some(false) => {
            let result = search::beam(&PegProblem::unconstrained(after), 100, 0, &mut Budget::new(limits, NODES));
            100 * (result.line.len() as i32 - after.bits.count_ones() as i32)
        }
    };
    let mut jumps: Vec<_> = pegs.jumps().collect();
    jumps.sort_by_cached_key(|jump| Some(jump_as_move(jump)) != wanted.also);
    let mut scored: Vec<RootMove> = Vec::new();
    for jump in jumps {
        if scored.iter().filter(|&&(_, score)| score == win).count() < wanted.best {
            scored.push((jump_as_move(&jump), score(pegs.after(jump))));
        }
    }
    multi_pv::shortlist(&mut scored, wanted.best, wanted.also.as_ref());
    Some(scored)
}

pub fn current(info_set: &InformationSet) -> Option<Pegs> {
    info_set
        .replay(|start| Pegs::read(&info_set.options, Some(start)).map(BoardState::new))
        .map(|board_state| *board_state.board())
}

pub fn jump_as_move(jump: &Jump) -> Move {
    Move::go(jump.from, jump.to)
}
