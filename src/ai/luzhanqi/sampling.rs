//! Ranking moves by their mean score over guessed armies, looking deeper at ever fewer of them.

use super::beliefs::Beliefs;
use crate::{
    ai::{
        Dice, Level,
        budget::{Budget, Spent},
        duel::{Judge, Manner, Search},
        score::{INFINITY, WIN, is_decided},
        table::Table,
        weighing::shortlist,
    },
    rules::{
        board::{Action, Board},
        luzhanqi::Field,
    },
};

/// One imagined win or loss must not outweigh every other guess.
const MOST_A_GUESS_COUNTS: i32 = 2_500;
/// A win on the spot is still better than one to come.
const WIN_AT_ONCE: i32 = 500;

pub(super) struct Stage {
    pub depth: u32,
    /// How many of the best moves so far it looks at.
    moves: usize,
    most_guesses: i32,
}

impl Stage {
    pub fn all_of(level: Level) -> &'static [Self] {
        const fn stage(depth: u32, moves: usize) -> Stage {
            Stage { depth, moves, most_guesses: 400 }
        }
        const GLANCE: Stage = stage(1, usize::MAX);
        match level.number() {
            1 => &[Stage { most_guesses: 1, ..GLANCE }],
            2 => &[Stage { most_guesses: 2, ..GLANCE }],
            3 | 4 => const { &[GLANCE, stage(2, 12), stage(3, 5)] },
            _ => const { &[GLANCE, stage(2, 12), stage(4, 4)] },
        }
    }
}

/// The moves that last through every stage, and `also`, the best first. Each comes with a liking to add to its score.
pub(super) fn rank(
    beliefs: &Beliefs,
    mut ranked: Vec<(Action, i32)>,
    also: Option<Action>,
    (stages, manner): (&[Stage], Manner),
    budget: &mut Budget,
    dice: &mut Dice,
) -> Vec<(Action, i32)> {
    let (table, mut counted) = (Table::for_nodes(budget.left() / 16), 0);
    // A score is the mean of its stages', so the liking is in it once for each.
    ranked.iter_mut().for_each(|(_, liking)| *liking *= stages.len() as i32);
    for (done, stage) in stages.iter().enumerate() {
        shortlist(&mut ranked, stage.moves, also.as_ref());
        let until = budget.spent() + budget.left() / (stages.len() - done) as u64;
        let (mut totals, mut guesses) = (vec![0; ranked.len()], 0);
        while guesses < stage.most_guesses && budget.spent() < until {
            let (guess, mut search) = (beliefs.guess(dice), Search::new(budget, &table, &[], manner));
            let scores = ranked.iter().map(|&(action, _)| score(&guess, action, stage.depth, &mut search));
            let Ok(scores) = scores.collect::<Result<Vec<i32>, Spent>>() else { break };
            totals.iter_mut().zip(scores).for_each(|(total, score)| *total += score);
            guesses += 1;
        }
        ranked.iter_mut().zip(totals).for_each(|((_, score), total)| *score += total / guesses.max(1));
        counted += guesses.min(1);
    }
    shortlist(&mut ranked, usize::MAX, None);
    ranked.into_iter().map(|(action, sum)| (action, sum / counted.max(1))).collect()
}

fn score(guess: &Field, action: Action, depth: u32, search: &mut Search) -> Result<i32, Spent> {
    let (now, score) = (guess.evaluate(), search.score_above(guess, action, depth, -INFINITY)?);
    let change = (score - now).clamp(-MOST_A_GUESS_COUNTS, MOST_A_GUESS_COUNTS);
    if is_decided(score) {
        return Ok(now + change + if score == WIN - 1 { WIN_AT_ONCE } else { 0 });
    }
    // Within a guess both sides see every rank, so only half of what they find after the move is believed.
    let mut next = guess.clone();
    next.apply(action);
    Ok((now + change - next.evaluate()) / 2)
}
