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
        families::ranked::{self, Piece, Position},
    },
};

pub const ENGINE: Engine = alpha_beta::engine::<Position>();

fn letter(position: &Position, piece: Piece) -> char {
    position.variant().kinds[piece.kind()].letter
}

fn piece_value(letter: char) -> i32 {
    match letter {
        'P' => 100,
        'G' => 150,
        'L' | 'M' => 300,
        'T' => 340,
        'V' => 380,
        _ => 0,
    }
}

impl Evaluator for Position {
    const NODES: u64 = 300_000;
    const SCALE: ScoreScale = ScoreScale { unit: 100, blunder: 260, span: 700, is_race: false };
    const PUZZLES: Option<[(u32, usize); 3]> = Some([(2, 16), (2, 26), (3, 15)]);

    fn read(game: &dyn GameRules, options: &Options, position: &str) -> Result<Self, SetupError> {
        Self::read(ranked::variant(game, options), position)
    }

    fn material(&self) -> i32 {
        let side_score = |seat: Seat| self.pieces(seat).map(|(_, piece)| piece_value(letter(self, piece))).sum::<i32>();
        side_score(self.to_move()) - side_score(self.to_move().rival())
    }

    fn evaluate(&self) -> i32 {
        let side_score = |seat: Seat| -> i32 {
            let Some(king) = self.king(seat.rival()) else { return 0 };
            let value = |(point, piece): (Point, Piece)| {
                // King tropism: no piece attacks further than three points, so attackers gain by closing in.
                let (files, ranks) = self.variant().board.grid.between(point, king);
                let (min_distance, tropism) = match letter(self, piece) {
                    'G' | 'K' => (0, 0),
                    'P' => (1, 3),
                    _ => (3, 5),
                };
                piece_value(letter(self, piece)) + tropism * (12 - (files.abs() + ranks.abs()).max(min_distance))
            };
            self.pieces(seat).map(value).sum()
        };
        let ours = side_score(self.to_move());
        let theirs = side_score(self.to_move().rival());
        // A lead counts for more as the board empties, which makes the leader trade.
        (ours - theirs) * 16_000 / (8_000 + ours + theirs)
    }

    fn gain(&self, action: Action) -> i32 {
        let battle = action.ends().and_then(|(from, to)| self.piece(from).zip(self.piece(to)));
        let value = |piece: Piece| piece_value(letter(self, piece));
        battle.map_or(0, |(attacker, victim)| value(victim) - value(attacker) / 10)
    }
}
