//! What the computer can do in each game.

use super::{
    Decision, Limits, SeededRng, Solution, SolveGoal, Strategy, duel,
    puzzle::PuzzleGenerator,
    weighing::{MultiPv, RootMove, ScoreScale},
};
use crate::{
    ai,
    rules::{
        GameRules, InformationSet, chinese_checkers, luzhanqi, peg_solitaire, pong_hau_ki, sheep_and_tigers,
        tank_mule_lion, two_eats_one,
    },
};

pub(super) struct Engine {
    pub decide: fn(&InformationSet, Strategy, &Limits, &mut SeededRng) -> Option<Decision>,
    /// Gives `None` when it proves nothing.
    pub solve: fn(&InformationSet, SolveGoal, &Limits) -> Option<Solution>,
    /// The moves that are wanted, the best first.
    pub weigh: fn(&InformationSet, &MultiPv, &Limits, &mut SeededRng) -> Option<Vec<RootMove>>,
    pub scale: ScoreScale,
    /// How many positions a hint or a weighing looks at.
    pub nodes: u64,
    /// `None` where no position is deep enough for a puzzle.
    pub generator: Option<PuzzleGenerator>,
}

const ENGINES: &[(&str, Engine)] = &[
    (chinese_checkers::ID, ai::chinese_checkers::ENGINE),
    (peg_solitaire::ID, ai::peg_solitaire::ENGINE),
    (two_eats_one::ID, ai::two_eats_one::ENGINE),
    (sheep_and_tigers::ID, duel::engine::<sheep_and_tigers::Position>()),
    (tank_mule_lion::ID, duel::engine::<tank_mule_lion::Position>()),
    (luzhanqi::ID, ai::luzhanqi::ENGINE),
    (pong_hau_ki::ID, ai::pong_hau_ki::ENGINE),
];

pub(super) fn of(game: &dyn GameRules) -> Option<&'static Engine> {
    ENGINES.iter().find(|(id, _)| *id == game.about().id).map(|(_, engine)| engine)
}

pub fn has_puzzles(game: &dyn GameRules) -> bool {
    // Worked out by the compiler, so that the web page, whose engines are in its worker, does not hold them too.
    const WITH_PUZZLES: [Option<&str>; ENGINES.len()] = {
        let (mut ids, mut index) = ([None; ENGINES.len()], 0);
        while index < ids.len() {
            if let (id, Engine { generator: Some(_), .. }) = ENGINES[index] {
                ids[index] = Some(id);
            }
            index += 1;
        }
        ids
    };
    WITH_PUZZLES.contains(&Some(game.about().id))
}
