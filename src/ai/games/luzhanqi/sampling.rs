//! Ranks moves by their mean score over determinizations. Each round searches fewer moves more deeply.

use super::{beliefs::Beliefs, evaluation, levels::SamplingSettings};
use crate::{
    ai::{
        SeededRng,
        alpha_beta::{AlphaBeta, SearchMode, evaluator::Evaluator},
        search::{
            budget::{Budget, OutOfBudget},
            multi_pv::shortlist,
            score::{INFINITY, WIN, is_decided},
            transposition::TranspositionTable,
        },
    },
    rules::{
        board::{Action, Board},
        games::luzhanqi::Position,
    },
};

/// The limit on one sample's change of score, so that one sampled win or loss does not outweigh all the others.
const MAX_SAMPLE_SWING: i32 = 2_500;
/// The bonus that puts an immediate win above a later one.
const IMMEDIATE_WIN_BONUS: i32 = 500;

/// Ranks the moves that survive every round, and `also`, best first.
/// Each move in `ranked` comes with a bonus to add to its score.
pub(super) fn rank_moves(
    beliefs: &Beliefs,
    mut ranked: Vec<(Action, i32)>,
    also: Option<Action>,
    (settings, mode): (&SamplingSettings, SearchMode),
    budget: &mut Budget,
    rng: &mut SeededRng,
) -> Vec<(Action, i32)> {
    let table = TranspositionTable::for_nodes(budget.left() / 16);
    let rounds = settings.rounds;
    let mut rounds_scored = 0;
    // The final score is the mean over the rounds, so the bonus is counted once for each.
    for (_, bonus) in &mut ranked {
        *bonus *= rounds.len() as i32;
    }
    for (done, round) in rounds.iter().enumerate() {
        shortlist(&mut ranked, round.moves, also.as_ref());
        let node_limit = budget.spent() + budget.left() / (rounds.len() - done) as u64;
        let mut sample_scores: Vec<Vec<i32>> = Vec::new();
        while sample_scores.len() < round.max_samples && budget.spent() < node_limit {
            let sample = beliefs.determinize(rng);
            let mut search = AlphaBeta::new(budget, &table, &[], mode);
            let scores =
                ranked.iter().map(|&(action, _)| score_in_sample(&sample, action, round.depth, settings, &mut search));
            let Ok(scores) = scores.collect() else { break };
            sample_scores.push(scores);
        }
        for (index, (_, score)) in ranked.iter_mut().enumerate() {
            *score += mean(sample_scores.iter().map(|scores| scores[index]))
                + if settings.is_experienced { score_deviation(&sample_scores, index) / 2 } else { 0 };
        }
        rounds_scored += i32::from(!sample_scores.is_empty());
    }
    shortlist(&mut ranked, usize::MAX, None);
    ranked.into_iter().map(|(action, sum)| (action, sum / rounds_scored.max(1))).collect()
}

fn mean(values: impl ExactSizeIterator<Item = i32>) -> i32 {
    let count = values.len().max(1) as i32;
    values.sum::<i32>() / count
}

/// The mean absolute deviation, over the samples, of a move's margin above the median move.
/// It is used as an exploration bonus, because ranking by the mean alone plays too passively.
fn score_deviation(sample_scores: &[Vec<i32>], index: usize) -> i32 {
    let above_median = |scores: &Vec<i32>| scores[index] - *scores.clone().select_nth_unstable(scores.len() / 2).1;
    let margins: Vec<i32> = sample_scores.iter().map(above_median).collect();
    let mean_margin = mean(margins.iter().copied());
    mean(margins.iter().map(|margin| (margin - mean_margin).abs()))
}

fn score_in_sample(
    sample: &Position,
    action: Action,
    depth: u32,
    settings: &SamplingSettings,
    search: &mut AlphaBeta,
) -> Result<i32, OutOfBudget> {
    let static_eval = sample.evaluate();
    let score = search.score_root_move(sample, action, depth, -INFINITY)?;
    let change = (score - static_eval).clamp(-MAX_SAMPLE_SWING, MAX_SAMPLE_SWING);
    if is_decided(score) {
        return Ok(static_eval + change + if score == WIN - 1 { IMMEDIATE_WIN_BONUS } else { 0 });
    }
    let mut next = sample.clone();
    next.apply(action);
    let pressure = |position: &Position| {
        evaluation::pressure(position, sample.to_move()) - evaluation::pressure(position, sample.to_move().rival())
    };
    // Within a sample both sides see every rank, so what the search finds after the move is weighted by half.
    Ok((static_eval + change - next.evaluate()) / 2
        + if settings.scores_flag_pressure { pressure(&next) - pressure(sample) } else { 0 })
}
