//! Bidirectional beam search for the Crossing, the game for one seat.
//!
//! Any move can be played backwards, so the positions `n` moves from home, turned half round, are `n` moves from the
//! goal. One beam from home therefore makes a perimeter round the goal, and a second runs until it meets that.

use std::collections::HashSet;

use super::{
    beam::{self, Beam, BeamSettings, MAX_LENGTH},
    moves::{BestMove, FromTo},
    network::MOVE,
    position::SearchPosition,
    tables::HOLE_TABLES,
};
use crate::{
    ai::search::budget::{Budget, OutOfBudget},
    rules::{Seat, games::chinese_checkers::Holes},
};

const ARMY: Seat = Seat::FIRST;
/// The layers that the budget must pay for, in both beams together.
const MAX_LAYERS: u64 = 40;
/// The widest beam, at which the search takes about 100 MB.
const MAX_WIDTH: u64 = 100_000;

/// The positions that a beam kept after each number of moves.
type Layers = Vec<Vec<Holes>>;

/// Positions with a known way to the goal.
#[derive(Default)]
struct Perimeter {
    layers: Layers,
    members: HashSet<Holes>,
    /// The most steps that a member has to go. It saves looking up positions that are further away.
    max_steps: i32,
}

impl Perimeter {
    /// Grows a perimeter until the beam from home that makes it meets it, which is half way across.
    fn build(position: &SearchPosition, width: usize, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        let mut at_home = position.clone();
        at_home.rearrange(ARMY, position.variant.camp(ARMY).home);
        let mut beam = beam_from(at_home, width);
        let mut perimeter = Self::default();
        for _ in 0..MAX_LENGTH {
            let layer: Vec<Holes> = beam.positions().map(turned).collect();
            let steps = layer.iter().map(|&marbles| position.variant.distance(ARMY, marbles) as i32);
            perimeter.max_steps = steps.fold(perimeter.max_steps, i32::max);
            perimeter.members.extend(&layer);
            perimeter.layers.push(layer);
            if perimeter.meet(&mut beam, budget)?.is_some() {
                break;
            }
        }
        Ok(perimeter)
    }

    /// Advances `beam` by a move, and returns the position on the perimeter that it reaches, if any.
    fn meet(&self, beam: &mut Beam, budget: &mut Budget) -> Result<Option<Holes>, OutOfBudget> {
        let is_member = |position: &SearchPosition, (from, to): FromTo, steps: i32| {
            steps <= self.max_steps && self.members.contains(&position.armies()[ARMY.index()].moved(from, to))
        };
        Ok(beam.advance(budget, is_member)?.map(|entry| entry.marbles))
    }
}

/// Whether this is a Crossing with a whole set, in which every move can be reversed.
pub(super) fn applies(position: &SearchPosition) -> bool {
    let variant = position.variant;
    variant.players() == 1 && !variant.stays_in_goal && position.armies()[ARMY.index()].len() == variant.marbles
}

/// The first move of [`find_line`], or of a plain beam search if that finds a shorter way, as it may after weak play.
pub(super) fn best_move(position: &SearchPosition, moves: &[FromTo], budget: &mut Budget) -> Option<BestMove> {
    // The plain search comes first, on a quarter of the budget: unlike the other, it has an answer if time runs out.
    let plain = budget.half(|half| half.half(|quarter| beam::best_move(position, ARMY, moves, quarter)));
    let from_both_ends = find_line(position, budget).and_then(|line| {
        let first = *line.first()?;
        Some(BestMove { first, score: position.lead_after(ARMY, first), depth: line.len() as u32 })
    });
    from_both_ends.into_iter().chain(plain).min_by_key(|best| best.depth)
}

/// The moves of a short way to the goal, if this search [`applies`] and the budget is enough.
pub(super) fn find_line(position: &SearchPosition, budget: &mut Budget) -> Option<Vec<FromTo>> {
    if !applies(position) {
        return None;
    }
    let start = position.armies()[ARMY.index()];
    let width = (budget.left() / MAX_LAYERS).clamp(1, MAX_WIDTH) as usize;
    let perimeter = Perimeter::build(position, width, budget).ok()?;

    let mut beam = beam_from(position.clone(), width);
    let mut layers = Layers::new();
    let mut meeting = perimeter.members.get(&start).copied();
    while meeting.is_none() && layers.len() < MAX_LENGTH as usize {
        layers.push(beam.positions().collect());
        meeting = perimeter.meet(&mut beam, budget).ok()?;
    }
    let meeting = meeting?;

    let moves_left = perimeter.layers.iter().position(|layer| layer.contains(&meeting))?;
    let way_back = trace_back(position, meeting, &layers)?;
    let way_on = trace_back(position, meeting, &perimeter.layers[..moves_left])?;
    Some(way_back.into_iter().rev().map(|(from, to)| (to, from)).chain(way_on).collect())
}

/// A beam that races for the middle. The network alone hangs back to build ladders, so two such beams meet late.
fn beam_from(position: SearchPosition, width: usize) -> Beam {
    let mut moves = Vec::new();
    position.list_moves(ARMY, 0, &mut moves);
    Beam::new(position, ARMY, moves, BeamSettings { width, slack: 0, step_cost: MOVE })
}

/// The marbles turned half round the centre of the board.
fn turned(marbles: Holes) -> Holes {
    marbles.iter().map(|hole| HOLE_TABLES.turned[3][hole.index()]).collect()
}

/// The moves that lead from `marbles` through one position of each layer, from the last layer to the first.
fn trace_back(position: &SearchPosition, mut marbles: Holes, layers: &[Vec<Holes>]) -> Option<Vec<FromTo>> {
    let mut moves = Vec::new();
    for layer in layers.iter().rev() {
        let move_to = |&earlier: &Holes| {
            let from = (marbles - earlier).pop().filter(|_| (marbles - earlier).len() == 1)?;
            let to = (earlier - marbles).pop()?;
            position.variant.targets(marbles, ARMY, from).has(to).then_some((from, to))
        };
        let (from, to) = layer.iter().find_map(move_to)?;
        marbles = marbles.moved(from, to);
        moves.push((from, to));
    }
    Some(moves)
}
