//! Ranking moves by their mean score over guessed armies, looking deeper at ever fewer of them.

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

/// One imagined win or loss must not outweigh every other guess.
const MOST_A_GUESS_COUNTS: i32 = 2_500;
/// A win on the spot is still better than one to come.
const WIN_AT_ONCE: i32 = 500;

/// The moves that last through every stage, and `also`, the best first. Each comes with a liking to add to its score.
pub(super) fn rank(
    beliefs: &Beliefs,
    mut ranked: Vec<(Action, i32)>,
    also: Option<Action>,
    (habits, mode): (&SamplingSettings, SearchMode),
    budget: &mut Budget,
    rng: &mut SeededRng,
) -> Vec<(Action, i32)> {
    let (table, stages, mut counted) = (TranspositionTable::for_nodes(budget.left() / 16), habits.stages, 0);
    // A score is the mean of its stages', so the liking is in it once for each.
    ranked.iter_mut().for_each(|(_, bonus)| *bonus *= stages.len() as i32);
    for (done, stage) in stages.iter().enumerate() {
        shortlist(&mut ranked, stage.moves, also.as_ref());
        let until = budget.spent() + budget.left() / (stages.len() - done) as u64;
        let mut rounds: Vec<Vec<i32>> = Vec::new();
        while rounds.len() < stage.most_guesses && budget.spent() < until {
            let (guess, mut search) = (beliefs.guess(rng), AlphaBeta::new(budget, &table, &[], mode));
            let scores = ranked.iter().map(|&(action, _)| score(&guess, action, stage.depth, habits, &mut search));
            let Ok(scores) = scores.collect() else { break };
            rounds.push(scores);
        }
        for (place, (_, score)) in ranked.iter_mut().enumerate() {
            *score += mean(rounds.iter().map(|scores| scores[place]))
                + if habits.is_seasoned { doubt(&rounds, place) / 2 } else { 0 };
        }
        counted += i32::from(!rounds.is_empty());
    }
    shortlist(&mut ranked, usize::MAX, None);
    ranked.into_iter().map(|(action, sum)| (action, sum / counted.max(1))).collect()
}

fn mean(values: impl ExactSizeIterator<Item = i32>) -> i32 {
    let count = values.len().max(1) as i32;
    values.sum::<i32>() / count
}

/// How much a move's worth, beside the others', depends on the guess. Going by the mean alone makes a timid player.
fn doubt(rounds: &[Vec<i32>], place: usize) -> i32 {
    let above_median = |scores: &Vec<i32>| scores[place] - *scores.clone().select_nth_unstable(scores.len() / 2).1;
    let margins: Vec<i32> = rounds.iter().map(above_median).collect();
    let usual = mean(margins.iter().copied());
    mean(margins.iter().map(|margin| (margin - usual).abs()))
}

fn score(
    guess: &Position,
    action: Action,
    depth: u32,
    habits: &SamplingSettings,
    search: &mut AlphaBeta,
) -> Result<i32, OutOfBudget> {
    let (now, score) = (guess.evaluate(), search.score_above(guess, action, depth, -INFINITY)?);
    let change = (score - now).clamp(-MOST_A_GUESS_COUNTS, MOST_A_GUESS_COUNTS);
    if is_decided(score) {
        return Ok(now + change + if score == WIN - 1 { WIN_AT_ONCE } else { 0 });
    }
    let mut next = guess.clone();
    next.apply(action);
    let pressure = |field: &Position| {
        evaluation::pressure(field, guess.to_move()) - evaluation::pressure(field, guess.to_move().rival())
    };
    // Within a guess both sides see every rank, so only half of what they find after the move is believed.
    Ok((now + change - next.evaluate()) / 2 + if habits.hunts { pressure(&next) - pressure(guess) } else { 0 })
}
