//! The probability of each rank for every piece, from what the seat to move may know.
//!
//! What is proved rules ranks out. Belief propagation then carries the odds across battles between two unknown pieces,
//! and iterative proportional fitting keeps each army's ranks to their numbers.

use std::collections::BTreeMap;

use super::{
    levels::Skills,
    odds::{ByRank, by_rank, expected, normalised, product},
};
use crate::rules::{
    InformationSet, Landmark, Piece, PieceId, Place, Seat,
    games::luzhanqi::{
        Arm, Position, Rank,
        arm::COLUMNS,
        deduction::{Battle, Evidence},
    },
};

const PROPAGATION_ROUNDS: usize = 3;
const FITTING_ROUNDS: usize = 12;
/// The least weight of a rank that is possible, so that no division is by zero.
const FLOOR: f32 = 1e-4;

/// How often people set up each rank on one point of each row, from the front. The rows of the marshal, the general, the
/// engineers, the bombs and the mines follow 11,165 armies from online games, and the others are estimates.
const SET_UP_PRIOR: [[f32; 6]; Rank::ALL.len()] = [
    [10.6, 5.0, 4.0, 3.0, 1.2, 0.1],
    [5.0, 6.0, 7.0, 4.0, 3.0, 0.1],
    [8.0, 6.0, 5.0, 4.0, 2.0, 0.1],
    [5.0, 5.0, 5.0, 4.0, 4.0, 0.3],
    [4.0, 4.0, 4.0, 4.0, 4.0, 1.0],
    [4.0, 4.0, 4.0, 4.0, 4.0, 1.5],
    [4.0, 3.0, 3.0, 4.0, 3.0, 7.0],
    [3.0, 2.0, 2.0, 3.0, 2.0, 12.0],
    [5.6, 4.7, 4.5, 3.7, 4.8, 1.0],
    [0.1, 9.3, 10.0, 5.7, 2.6, 0.4],
    [0.1, 0.1, 0.1, 0.1, 7.0, 13.0],
    [1.0; 6],
];

pub(super) struct Beliefs {
    /// Indexed as the view's pieces are.
    pub odds: Vec<ByRank>,
    pub evidence: Evidence,
}

/// What one battle says of its two pieces: the likelihood of its result for each of their ranks.
struct Messages {
    battle: Battle,
    pieces: [usize; 2],
    likelihoods: [ByRank; 2],
}

impl Beliefs {
    /// `rules` gives only the board and the options.
    pub fn new(info_set: &InformationSet, rules: &Position, skills: &Skills) -> Self {
        let pieces = &info_set.now.pieces;
        let evidence = Evidence::gather(rules, &info_set.now, &info_set.plies, skills.memory);
        let arms = rules.map.arms(rules.seats);
        let possible_prior = |piece: &Piece| {
            let (possible, prior) = (evidence.possible[&piece.id], prior(piece, rules, &arms, skills));
            by_rank(|rank| if possible.contains(rank) { prior[rank as usize] } else { 0.0 })
        };
        let priors: Vec<ByRank> = pieces.iter().map(possible_prior).collect();
        let indexes: BTreeMap<PieceId, usize> =
            pieces.iter().zip(0..).map(|(piece, index)| (piece.id, index)).collect();
        let blank = |&battle: &Battle| {
            let pieces = [indexes[&battle.attacker], indexes[&battle.defender]];
            Messages { battle, pieces, likelihoods: [by_rank(|_| 1.0); 2] }
        };
        let mut battles: Vec<Messages> = evidence.battles.iter().filter(|_| skills.is_experienced).map(blank).collect();
        let mut odds = fitted(pieces, priors.clone(), rules);
        for _ in (0..PROPAGATION_ROUNDS).filter(|_| skills.is_experienced) {
            let mut weights = priors.clone();
            for messages in &mut battles {
                messages.update(&odds);
                for (&piece, likelihood) in messages.pieces.iter().zip(&messages.likelihoods) {
                    weights[piece] = normalised(&product(&weights[piece], likelihood));
                }
            }
            odds = fitted(pieces, weights, rules);
        }
        Self { odds, evidence }
    }
}

impl Messages {
    fn update(&mut self, odds: &[ByRank]) {
        // A piece's own message is divided out, so that the battle is not counted twice.
        let [attacker, defender] = [0, 1].map(|side| {
            normalised(&by_rank(|rank| odds[self.pieces[side]][rank as usize] / self.likelihoods[side][rank as usize]))
        });
        let fits = |attacker: Rank, defender: Rank| f32::from(attacker.attack(defender, false) == self.battle.loser);
        self.likelihoods = [
            by_rank(|rank| FLOOR + expected(&defender, &by_rank(|other| fits(rank, other)))),
            by_rank(|rank| FLOOR + expected(&attacker, &by_rank(|other| fits(other, rank)))),
        ];
    }
}

/// The weight of each rank for a piece, by where it began.
fn prior(piece: &Piece, rules: &Position, arms: &[Arm], skills: &Skills) -> ByRank {
    let Place::Point(start) = piece.id.start else { return by_rank(|_| 1.0) };
    let is_in_headquarters = rules.map.landmark(start) == Some(Landmark::Headquarters);
    let slot = piece.face.owner.and_then(|owner| arms.get(owner.index())?.slot(start));
    by_rank(|rank| match slot.filter(|_| skills.is_experienced) {
        _ if rank == Rank::Flag && !is_in_headquarters => FLOOR,
        Some(slot) => rank.per_side() as f32 * SET_UP_PRIOR[rank as usize][slot / COLUMNS],
        None => rank.per_side() as f32,
    })
}

/// Scales the weights until each piece's sum to 1, and each army's sum to its number of each rank.
fn fitted(pieces: &[Piece], mut weights: Vec<ByRank>, rules: &Position) -> Vec<ByRank> {
    for seat in Seat::all(rules.seats) {
        let army: Vec<usize> = (0..pieces.len()).filter(|&index| pieces[index].face.owner == Some(seat)).collect();
        // A set position may have only part of an army, but always has its flag.
        let share = army.len() as f32 / Rank::full_set().count() as f32;
        let numbers = by_rank(|rank| if rank == Rank::Flag { 1.0 } else { share * rank.per_side() as f32 });
        let mut scale = by_rank(|_| 1.0);
        for _ in 0..FITTING_ROUNDS {
            for &piece in &army {
                weights[piece] = normalised(&product(&weights[piece], &scale));
            }
            let total = |rank: Rank| army.iter().map(|&piece| weights[piece][rank as usize]).sum::<f32>();
            scale = by_rank(|rank| numbers[rank as usize] / total(rank).max(FLOOR));
        }
    }
    weights
}
