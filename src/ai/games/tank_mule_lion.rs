//! The static evaluation of Tank-Mule-Lion chess.

use crate::{
    ai::{
        alpha_beta::{self, evaluator::Evaluator},
        engine::Engine,
        search::multi_pv::ScoreScale,
    },
    rules::{
        GameRules, Options, Point, Seat, SetupError,
        board::{Action, Board},
        games::tank_mule_lion::{Chessman, GRID, PieceType, Position},
    },
};

pub const ENGINE: Engine = alpha_beta::engine::<Position>();

fn piece_value(role: PieceType) -> i32 {
    match role {
        PieceType::Pawn => 100,
        PieceType::Guard => 150,
        PieceType::Lion | PieceType::Mule => 300,
        PieceType::Tank => 340,
        PieceType::Vehicle => 380,
        PieceType::King => 0,
    }
}

impl Evaluator for Position {
    const NODES: u64 = 300_000;
    const SCALE: ScoreScale = ScoreScale { unit: 100, blunder: 260, span: 700, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, 16), (2, 26), (3, 15)]);

    fn read(_: &dyn GameRules, _: &Options, position: &str) -> Result<Self, SetupError> {
        Self::read(Some(position))
    }

    fn material(&self) -> i32 {
        let side_score = |seat: Seat| self.men(seat).map(|(_, man)| piece_value(man.role)).sum::<i32>();
        side_score(self.to_move()) - side_score(self.to_move().rival())
    }

    fn evaluate(&self) -> i32 {
        let side_score = |seat: Seat| -> i32 {
            let king = self.king(seat.rival());
            let value = |(point, man): (Point, Chessman)| {
                // King tropism: no piece attacks further than three points, so attackers gain by closing in.
                let (files, ranks) = GRID.between(point, king);
                let (min_distance, tropism) = match man.role {
                    PieceType::Guard | PieceType::King => (0, 0),
                    PieceType::Pawn => (1, 3),
                    _ => (3, 5),
                };
                piece_value(man.role) + tropism * (12 - (files.abs() + ranks.abs()).max(min_distance))
            };
            self.men(seat).map(value).sum()
        };
        let ours = side_score(self.to_move());
        let theirs = side_score(self.to_move().rival());
        // A lead counts for more as the board empties, which makes the leader trade.
        (ours - theirs) * 16_000 / (8_000 + ours + theirs)
    }

    fn gain(&self, action: Action) -> i32 {
        let battle = action.ends().and_then(|(from, to)| self.man(from).zip(self.man(to)));
        battle.map_or(0, |(attacker, victim)| piece_value(victim.role) - piece_value(attacker.role) / 10)
    }
}
