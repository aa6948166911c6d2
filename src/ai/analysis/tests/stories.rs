//! Whole games: a review must rank the levels, and name the way in which a game was thrown.

use crate::{
    ai::{
        Limits,
        analysis::{
            fault::Habit,
            features::Features,
            review::{MoveReview, evaluate_moves, lines, review_move},
            story::ReviewedGame,
        },
    },
    rules::{Match, Move, Options, Seat, testing::*},
};

const MAX_PLIES: usize = 120;

fn quick() -> Limits {
    Limits { nodes: Some(5_000), ..Limits::default() }
}

fn review_all(game: &Match) -> Vec<MoveReview> {
    let plies = game.plies().iter().enumerate();
    plies.map(|(before, ply)| review_move(&game.information_set_after(before), &ply.played, &quick())).collect()
}

#[test]
fn level_3_is_more_accurate_than_level_1_in_every_game() {
    for &rules in games() {
        let mut totals = [0.0; 2];
        let mut plies = 0;
        // Pairs of games, until there are enough moves for the weaker level to have erred.
        for seed in 0.. {
            if seed % 2 == 0 && plies >= MAX_PLIES {
                break;
            }
            let mut game = Match::dealt(rules, &Options::default(), seed).unwrap();
            // The levels change seats, and in a solitaire each has a game to itself.
            let index_of = |seat: Seat| (seat.index() + seed as usize) % 2;
            while game.plies().len() < MAX_PLIES / 2 && game.outcome().is_none() {
                let strategy = level([1, 3][index_of(game.to_move())]);
                play_computer(&mut game, strategy, seed);
            }
            plies += game.plies().len();
            let reviews = review_all(&game);
            for seat in Seat::all(game.seats()) {
                totals[index_of(seat)] += ReviewedGame { game: &game, reviews: &reviews }.accuracy(seat);
            }
        }
        assert!(totals[1] > totals[0], "{} {totals:?}", rules.info().id);
    }
}

/// Seat 1 plays the engine's best move among those that it likes most, against level 3. Returns its worst habit,
/// if it loses.
fn habit_when(id: &str, liking: impl Fn(&Features, &Move) -> i32) -> Option<Habit> {
    let mut game = game(id, "", None);
    while game.outcome().is_none() && game.plies().len() < MAX_PLIES {
        let position = Features::after(&game, game.plies().len());
        let info_set = game.information_set();
        let mut ranked: Vec<Move> = lines(&info_set, &quick()).into_iter().map(|mut it| it.moves.remove(0)).collect();
        ranked.extend(evaluate_moves(&info_set, &quick()).into_iter().map(|it| it.0));
        ranked.extend(game.legal_moves());
        game.play(ranked.iter().min_by_key(|next| -liking(&position, next)).unwrap()).unwrap();
        play_computer(&mut game, level(3), 1);
    }
    let reviews = review_all(&game);
    let reviewed = ReviewedGame { game: &game, reviews: &reviews };
    let is_lost = reviewed.advantage_curve(Seat::FIRST).last() < Some(&0.0);
    reviewed.story(Seat::FIRST).worst_habit.map(|worst| worst.habit).filter(|_| is_lost)
}

#[test]
fn a_race_thrown_in_three_ways_has_three_stories() {
    let forgets_one = |_: &Features, next: &Move| -i32::from(next.path().first() == Some(&hole("q1")));
    let never_chains = |position: &Features, next: &Move| -i32::from(position.gain(next).hops > 1);
    let helps_rival = |position: &Features, next: &Move| {
        let is_sensible = position.gain(next).steps >= (position.longest_gain().steps - 1).max(1);
        if is_sensible { position.playing(next).unwrap().longest_gain().steps } else { -1 }
    };
    let id = "chinese-checkers";
    assert_eq!(
        [habit_when(id, forgets_one), habit_when(id, never_chains), habit_when(id, helps_rival)],
        [Habit::Stragglers, Habit::ShortMoves, Habit::OpenLadders].map(Some)
    );
}

#[test]
fn a_battle_thrown_in_three_ways_has_three_stories() {
    let offers_pieces = |position: &Features, next: &Move| {
        let is_quiet = position.losses(next) == (Vec::new(), false);
        let after = position.playing(next).unwrap();
        let takes_freely =
            |reply: &Move| !after.wins_pieces(reply).is_empty() && after.playing(reply).unwrap().targets().is_empty();
        i32::from(is_quiet && position.targets().is_empty() && after.state().legal_moves().iter().any(takes_freely))
    };
    let never_takes = |position: &Features, next: &Move| -(position.losses(next).0.len() as i32);
    let always_attacks = |position: &Features, next: &Move| i32::from(position.losses(next).1);
    let id = "luzhanqi";
    assert_eq!(
        [habit_when(id, offers_pieces), habit_when(id, never_takes), habit_when(id, always_attacks)],
        [Habit::HangingPieces, Habit::MissedCaptures, Habit::RashAttacks].map(Some)
    );
}
