//! The static evaluation of Two Eats One.

use crate::{
    ai::{alpha_beta::evaluator::Evaluator, search::multi_pv::ScoreScale},
    rules::{
        GameRules, Options, Seat, SetupError,
        board::{Action, Board},
        games::two_eats_one::Position,
    },
};

impl Evaluator for Position {
    const NODES: u64 = 600_000;
    const SCALE: ScoreScale = ScoreScale { unit: 100, blunder: 100, span: 250, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, 12), (3, 12), (4, 12)]);

    fn read(_: &dyn GameRules, options: &Options, position: &str) -> Result<Self, SetupError> {
        Self::read(options, Some(position))
    }

    fn material(&self) -> i32 {
        100 * (self.pebbles(self.to_move()).count() as i32 - self.pebbles(self.to_move().rival()).count() as i32)
    }

    fn evaluate(&self) -> i32 {
        let us = self.to_move();
        let them = us.rival();
        let count = |seat: Seat| self.pebbles(seat).count() as i32;
        let mobility = |seat: Seat| self.pebbles(seat).map(|from| self.steps(from).count() as i32).sum::<i32>();
        let gaps =
            self.pebbles(us).flat_map(|ours| self.pebbles(them).map(move |theirs| self.grid.between(ours, theirs)));
        let mean_gap =
            4 * gaps.map(|(files, ranks)| files.abs() + ranks.abs()).sum::<i32>() / (count(us) * count(them)).max(1);
        // The side that is ahead wants to close in, and to trade down.
        let lead = count(us) - count(them);
        lead * (160 - 5 * (count(us) + count(them))) + 4 * (mobility(us) - mobility(them)) - lead.signum() * mean_gap
    }

    fn gain(&self, action: Action) -> i32 {
        100 * self.clone().apply(action).captures.iter().flatten().count() as i32
    }
}
