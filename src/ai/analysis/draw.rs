//! The computer's answer to a draw offer.

use crate::{
    ai::{Limits, registry, search::multi_pv::MultiPv},
    rules::{InformationSet, Seat},
};

/// The largest lead at which a draw is accepted, as a fraction of a blunder.
const DRAW_MARGIN: f32 = 0.25;

/// Whether `seat` accepts a draw, which it does unless the engine scores it as ahead.
/// `seat` is the seat to move, or its only opponent.
pub fn is_accepted(info_set: &InformationSet, seat: Seat, limits: &Limits) -> bool {
    let best = registry::score_moves(info_set, &MultiPv { best: 1, also: None }, limits);
    let (Some(&(_, movers_score)), Some(engine)) = (best.first(), registry::of(info_set.game)) else { return false };
    let score = if seat == info_set.now.to_move { movers_score } else { -movers_score };
    score as f32 <= DRAW_MARGIN * engine.scale.blunder as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai::Strategy,
        rules::{Match, testing::*},
    };

    fn answers(game: &Match) -> [bool; 2] {
        [0, 1].map(|seat| is_accepted(&game.information_set(), Seat::from_index(seat), &Limits::default()))
    }

    #[test]
    fn the_side_that_is_about_to_win_declines_whatever_the_count_of_pieces() {
        for position in ["1.TT1/.1111/11111/.416./..... 1", "1T.T1/.1111/11111/.416./..... 2"] {
            assert_eq!(answers(&game("sheep-and-tigers", "", Some(position))), [true, false], "{position}");
        }
    }

    #[test]
    fn in_every_game_for_two_the_winner_declines_before_its_last_move_and_the_loser_accepts() {
        for &rules in games().iter().filter(|rules| game(rules.info().id, "", None).seats() > 1) {
            // In some games only one seat can win by a move of its own.
            let won_by_a_move = |seed: u64| {
                let winner = Seat::from_index((seed as usize + 1) % 2);
                let mut game = Match::dealt(rules, &open_for_two(rules), seed).unwrap();
                while game.outcome().is_none() {
                    let strategy = if game.to_move() == winner { level(2) } else { Strategy::Random };
                    play_computer(&mut game, strategy, seed);
                }
                let outcome = game.outcome().unwrap();
                let is_won = outcome.winners == [winner] && outcome.reason.id() != "stalled";
                (is_won && game.plies().last().unwrap().seat == winner).then_some((game, winner))
            };
            let (mut game, winner) = (0..200).find_map(won_by_a_move).unwrap_or_else(|| panic!("{}", rules.info().id));
            game.undo();
            assert_eq!(answers(&game), [0, 1].map(|seat| seat != winner.index()), "{}", rules.info().id);
        }
    }
}
