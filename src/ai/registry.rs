//! The table of each game's engine, and the entry points that dispatch to it.

use rand::RngExt;

use super::{
    Character, Decision, Level, Strategy, Style,
    decision::{MovePolicy, rng_for},
    engine::Engine,
    ladder,
    search::{
        budget::Limits,
        multi_pv::{MultiPv, RootMove, ScoreScale},
    },
    solution::{Solution, SolveGoal, Verdict},
};
use crate::rules::{GameRules, InformationSet, View};

const ENGINES: &[(&str, Engine)] = game_list!("engines");

pub fn of(game: &dyn GameRules) -> Option<&'static Engine> {
    ENGINES.iter().find(|(id, _)| *id == game.info().id).map(|(_, engine)| engine)
}

pub fn has_puzzles(game: &dyn GameRules) -> bool {
    // Evaluated at compile time, so that the web page does not link the engines, which belong in its worker.
    const WITH_PUZZLES: [Option<&str>; ENGINES.len()] = {
        let mut ids = [None; ENGINES.len()];
        let mut index = 0;
        while index < ids.len() {
            if let (id, Engine { generator: Some(_), .. }) = ENGINES[index] {
                ids[index] = Some(id);
            }
            index += 1;
        }
        ids
    };
    WITH_PUZZLES.contains(&Some(game.info().id))
}

pub fn scale(game: &dyn GameRules) -> ScoreScale {
    // Evaluated at compile time, for the same reason.
    const SCALES: [(&str, ScoreScale); ENGINES.len()] = {
        let mut scales = [("", ENGINES[0].1.scale); ENGINES.len()];
        let mut index = 0;
        while index < scales.len() {
            scales[index] = (ENGINES[index].0, ENGINES[index].1.scale);
            index += 1;
        }
        scales
    };
    SCALES.iter().find(|(id, _)| *id == game.info().id).unwrap_or(&SCALES[0]).1
}

/// Chooses a move for the seat to move. Returns `None` when the game is over, or the player gives a puzzle up.
///
/// Without a time limit, the same arguments always give the same decision.
pub fn decide(info_set: &InformationSet, strategy: Strategy, limits: &Limits, seed: u64) -> Option<Decision> {
    let engine = of(info_set.game).filter(|_| info_set.now.outcome.is_none())?;
    let policy = match strategy {
        Strategy::Random => MovePolicy::Random,
        Strategy::Greedy => MovePolicy::Greedy,
        Strategy::Level(level) => MovePolicy::Search(level, Style::Balanced),
        Strategy::Character(character) => {
            // A solitaire has no ladder, so the characters are spread evenly over its levels.
            let even_skill = 1.0 + 4.0 * character.index() as f32 / (Character::COUNT - 1) as f32;
            let skill = ladder::rung(info_set.game, character).map_or(even_skill, |rung| rung.skill);
            return decide_with_skill(info_set, skill, character.style(), limits, seed);
        }
    };
    (engine.decide)(info_set, policy, limits, &mut rng_for(info_set, seed))
}

/// Chooses a move as one of the two levels on either side of `skill`, more often as the nearer.
pub fn decide_with_skill(
    info_set: &InformationSet,
    skill: f32,
    style: Style,
    limits: &Limits,
    seed: u64,
) -> Option<Decision> {
    let engine = of(info_set.game).filter(|_| info_set.now.outcome.is_none())?;
    let mut rng = rng_for(info_set, seed);
    let level = Level::nearest(skill as u8 + u8::from(rng.random::<f32>() < skill.fract()));
    // A character's level 5 has only a hint's budget, which keeps the top rungs close together and quick to rate.
    let is_shortened = level == Level::nearest(5) && limits.time.is_none();
    let limits = Limits { nodes: limits.nodes.or(is_shortened.then_some(engine.nodes)), ..limits.clone() };
    (engine.decide)(info_set, MovePolicy::Search(level, style), &limits, &mut rng)
}

/// Proves the result for the seat to move, or reports it as unknown. It never guesses.
pub fn solve(info_set: &InformationSet, goal: SolveGoal, limits: &Limits) -> Solution {
    let View { outcome, to_move, standings, .. } = &info_set.now;
    // In peg solitaire the last peg may be on the wrong hole, which only that game's solver can tell.
    if let Some(outcome) = outcome.as_ref().filter(|_| goal.finish.is_none()) {
        return Solution {
            verdict: Verdict::of(outcome, *to_move, standings.len()),
            line: Vec::new(),
            is_shortest: true,
        };
    }
    let proved = of(info_set.game).and_then(|engine| (engine.solve)(info_set, goal, limits));
    proved.unwrap_or(Solution::of(Verdict::Unknown, Vec::new()))
}

/// Scores the requested root moves, best first. The list is empty once the game is over.
pub fn score_moves(info_set: &InformationSet, wanted: &MultiPv, limits: &Limits) -> Vec<RootMove> {
    let engine = of(info_set.game).filter(|_| info_set.now.outcome.is_none());
    let scored = engine.and_then(|engine| {
        let limits = Limits { nodes: limits.nodes.or(Some(engine.nodes)), ..limits.clone() };
        (engine.score_moves)(info_set, wanted, &limits, &mut rng_for(info_set, 0))
    });
    scored.unwrap_or_default()
}
