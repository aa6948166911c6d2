//! The four-nation engine. It keeps odds for every hidden rank, and plays the move with the best expected result for
//! its team. It is given only the seat's own view, so it cannot peek.

mod attraction;
mod beliefs;
mod board;
mod flags;
mod levels;
mod odds;
mod scoring;
#[cfg(test)]
mod tests;
mod threats;

use rand::seq::{IndexedRandom, SliceRandom};

use self::{beliefs::Beliefs, board::BeliefBoard, levels::Skills, scoring::Scorer};
use crate::{
    ai::{
        Decision, Level, Limits, SeededRng,
        decision::MovePolicy,
        engine::Engine,
        search::{
            budget::Budget,
            multi_pv::{self, MultiPv, RootMove, ScoreScale},
        },
        style::with_bonuses,
    },
    rules::{
        InformationSet, Move, Point,
        board::Action,
        games::{
            four_nations,
            luzhanqi::{Mode, Position, Rank, Unit},
        },
    },
};

/// More than there are moves in any position. A node is one move that is scored.
const NODES: u64 = 1_000;
/// What a style adds to the move that suits it best, at the levels with little noise.
const STYLE_BONUS: i32 = 4;

pub const ENGINE: Engine = Engine {
    decide,
    solve: |_, _, _| None,
    score_moves,
    scale: ScoreScale { unit: 100, blunder: 1_200, span: 4_000, is_race: false },
    nodes: NODES,
    generator: None,
};

/// A move by a piece of the seat to move, whose rank it knows.
#[derive(Clone, Copy)]
struct Candidate {
    rank: Rank,
    from: Point,
    to: Point,
}

impl From<Candidate> for Move {
    fn from(candidate: Candidate) -> Self {
        Self::go(candidate.from, candidate.to)
    }
}

/// The board with every unknown piece as a platoon. A seat's moves do not depend on the other seats' ranks.
fn known_board(info_set: &InformationSet) -> Position {
    let mut board = four_nations::empty_board(&info_set.options);
    for piece in &info_set.now.pieces {
        if let Some((point, owner)) = piece.point().zip(piece.face.owner) {
            board.put(point, Unit::of(piece.face).unwrap_or(Unit::new(owner, Rank::Platoon)));
        }
    }
    board
}

fn candidates(info_set: &InformationSet, board: &Position) -> Vec<Candidate> {
    let mut actions = Vec::new();
    for (from, unit) in board.units().filter(|(_, unit)| unit.owner == info_set.now.to_move) {
        board.add_moves(from, unit, &mut actions);
    }
    let candidate = |(from, to): (Point, Point)| Some(Candidate { rank: board.unit(from)?.rank, from, to });
    actions.into_iter().filter_map(Action::ends).filter_map(candidate).collect()
}

/// Calls `work` with a scorer for the beliefs that these skills lead to.
fn with_scorer<T>(info_set: &InformationSet, board: &Position, skills: &Skills, work: impl FnOnce(&Scorer) -> T) -> T {
    let beliefs = Beliefs::new(info_set, board, skills);
    let soldiers = board::soldiers(info_set, board.map, &beliefs, board.mode == Mode::Open);
    work(&Scorer::new(info_set, BeliefBoard::new(board.map, &soldiers), skills))
}

fn decide(info_set: &InformationSet, policy: MovePolicy, limits: &Limits, rng: &mut SeededRng) -> Option<Decision> {
    let unsearched = |chosen: Move| Decision { chosen, score: 0, depth: 0, nodes: 0 };
    let board = known_board(info_set);
    let mut candidates = candidates(info_set, &board);
    candidates.shuffle(rng);
    let (level, style) = match policy {
        _ if candidates.is_empty() => return Some(unsearched(Move::Pass)),
        MovePolicy::Random => return candidates.choose(rng).map(|&chosen| unsearched(chosen.into())),
        MovePolicy::Greedy => {
            let best = with_scorer(info_set, &board, &Skills::of(Level::nearest(3)), |scorer| {
                candidates.into_iter().max_by_key(|it| scorer.gain(it.rank, it.to) as i32)
            });
            return best.map(|chosen| unsearched(chosen.into()));
        }
        MovePolicy::Search(level, style) => (level, style),
    };
    let skills = Skills::of(level);
    with_scorer(info_set, &board, &skills, |scorer| {
        // The best battles come first, in case the budget ends early.
        candidates.sort_by_cached_key(|it| -scorer.gain(it.rank, it.to) as i32);
        let bonuses =
            with_bonuses(&candidates, skills.noise, STYLE_BONUS, rng, |it| scorer.suits(style, it.from, it.to));
        let mut budget = Budget::new(limits, NODES);
        let affordable = bonuses.into_iter().take_while(|_| budget.count_node().is_ok());
        let scored = affordable.map(|(it, bonus)| (it, scorer.score(it.rank, it.from, it.to) as i32, bonus));
        let (chosen, score, _) = scored.max_by_key(|&(_, score, bonus)| score + bonus).unwrap_or((candidates[0], 0, 0));
        Some(Decision {
            chosen: chosen.into(),
            score: scorer.material() as i32 + score,
            depth: 1,
            nodes: budget.spent(),
        })
    })
}

/// Scores every move whatever the limits, since that takes only a few milliseconds.
fn score_moves(info_set: &InformationSet, wanted: &MultiPv, _: &Limits, _: &mut SeededRng) -> Option<Vec<RootMove>> {
    let board = known_board(info_set);
    let mut scored: Vec<RootMove> = with_scorer(info_set, &board, &Skills::of(Level::nearest(5)), |scorer| {
        let material = scorer.material();
        let score = |it: Candidate| (it.into(), (material + scorer.score(it.rank, it.from, it.to)) as i32);
        let scored: Vec<RootMove> = candidates(info_set, &board).into_iter().map(score).collect();
        if scored.is_empty() { vec![(Move::Pass, material as i32)] } else { scored }
    });
    multi_pv::shortlist(&mut scored, wanted.best, wanted.also.as_ref());
    Some(scored)
}
