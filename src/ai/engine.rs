//! What the computer can do in each game.

use super::{
    Aim, Decision, Dice, Limits, Solution, Strategy, chinese_checkers, duel, luzhanqi, peg_solitaire, pong_hau_ki,
    puzzle::Setter,
    two_eats_one,
    weighing::{Scale, Wanted, Weighed},
};
use crate::rules::{self, Game, Knowledge, sheep_and_tigers::Pasture, tank_mule_lion::Position};

pub(super) struct Engine {
    pub decide: fn(&Knowledge, Strategy, &Limits, &mut Dice) -> Option<Decision>,
    /// Gives `None` when it proves nothing.
    pub solve: fn(&Knowledge, Aim, &Limits) -> Option<Solution>,
    /// The moves that are wanted, the best first.
    pub weigh: fn(&Knowledge, &Wanted, &Limits, &mut Dice) -> Option<Vec<Weighed>>,
    pub scale: Scale,
    /// How many positions a hint or a weighing looks at.
    pub nodes: u64,
    /// `None` where no position is deep enough for a puzzle.
    pub setter: Option<Setter>,
}

const ENGINES: &[(&str, Engine)] = &[
    (rules::chinese_checkers::ID, chinese_checkers::ENGINE),
    (rules::peg_solitaire::ID, peg_solitaire::ENGINE),
    (rules::two_eats_one::ID, two_eats_one::ENGINE),
    (rules::sheep_and_tigers::ID, duel::engine::<Pasture>()),
    (rules::tank_mule_lion::ID, duel::engine::<Position>()),
    (rules::luzhanqi::ID, luzhanqi::ENGINE),
    (rules::pong_hau_ki::ID, pong_hau_ki::ENGINE),
];

pub(super) fn of(game: &dyn Game) -> Option<&'static Engine> {
    ENGINES.iter().find(|(id, _)| *id == game.about().id).map(|(_, engine)| engine)
}

pub fn has_puzzles(game: &dyn Game) -> bool {
    // Worked out by the compiler, so that the web page, whose engines are in its worker, does not hold them too.
    const WITH_PUZZLES: [Option<&str>; ENGINES.len()] = {
        let (mut ids, mut index) = ([None; ENGINES.len()], 0);
        while index < ids.len() {
            if let (id, Engine { setter: Some(_), .. }) = ENGINES[index] {
                ids[index] = Some(id);
            }
            index += 1;
        }
        ids
    };
    WITH_PUZZLES.contains(&Some(game.about().id))
}
