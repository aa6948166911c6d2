//! Properties that hold for every game in the catalogue, under every option.

use std::collections::BTreeSet;

use rand::{SeedableRng, seq::IndexedRandom};

use super::{catalogue::GAMES, testing::*, *};
use crate::{
    ai::{Dice, Strategy},
    record::Record,
};

/// Games played to the end: half at random, which stall, and half with purpose, which finish.
fn finished_games() -> impl Iterator<Item = Match> {
    GAMES.iter().flat_map(|&rules| {
        (0..).zip(option_mixes(rules, 0)).map(move |(seed, options)| {
            let mut game = Match::new(rules, &options, None).unwrap();
            let mut dice = Dice::seed_from_u64(seed);
            while let Some(random) = game.legal_moves().choose(&mut dice) {
                if seed % 2 == 0 {
                    game.play(random).unwrap();
                } else {
                    play_computer(&mut game, Strategy::Greedy, seed);
                }
                assert!(game.plies().len() < 10_000, "{options} does not end");
            }
            game
        })
    })
}

#[test]
fn every_game_ends_and_undo_and_redo_retrace_it() {
    for mut game in finished_games() {
        assert!(game.outcome().is_some());
        assert_eq!(game.play(&Move::Pass).unwrap_err(), Refusal::GameOver);
        let mut replay = game.restarted();
        let mut views = vec![replay.view(None)];
        for ply in game.plies() {
            assert_eq!(replay.play(&ply.played).unwrap(), ply);
            views.push(replay.view(None));
        }
        for earlier in views.iter().rev().skip(1) {
            assert!(game.undo());
            assert_eq!(&game.view(None), earlier);
        }
        assert!(!game.undo());
        for later in &views[1..] {
            game.redo().unwrap();
            assert_eq!(&game.view(None), later);
        }
    }
}

#[test]
fn events_account_for_every_piece() {
    for finished in finished_games() {
        let mut game = finished.restarted();
        let mut pieces = game.view(None).pieces;
        pieces.sort_by_key(|piece| piece.id);
        for ply in finished.plies() {
            for event in &game.play(&ply.played).unwrap().events {
                if let Event::Moved { piece, path, .. } = event {
                    let moved = pieces.iter_mut().find(|known| known.id == *piece).unwrap();
                    assert_eq!(moved.at, path[0]);
                    moved.at = *path.last().unwrap();
                }
            }
            let mut shown = game.view(None).pieces;
            shown.sort_by_key(|piece| piece.id);
            assert_eq!(shown, pieces);
            assert_eq!(shown.iter().map(|piece| piece.at).collect::<BTreeSet<_>>().len(), pieces.len());
        }
    }
}

#[test]
fn positions_moves_and_records_survive_being_written() {
    for mut game in finished_games() {
        let mut written = Record::new(game.restarted());
        for ply in game.plies() {
            written.game.play(&ply.played).unwrap();
        }
        let read: Record = written.to_string().parse().unwrap();
        assert_eq!((read.game.plies(), read.game.outcome()), (game.plies(), game.outcome()));
        while (0..23).all(|_| game.undo()) {
            let reread = Match::new(game.game(), game.options(), Some(&text(&game))).unwrap();
            assert_eq!(text(&reread), text(&game));
            for legal in game.legal_moves() {
                let routed = game.state().check(&legal).unwrap();
                let reread =
                    notation::read_move(game.layout(), &notation::write_move(game.layout(), &routed).to_uppercase());
                assert_eq!(reread.unwrap().path(), routed.path());
            }
        }
    }
}

#[test]
fn the_checked_entry_accepts_exactly_the_listed_moves() {
    for mut game in finished_games() {
        for _ in 0..game.plies().len() * 3 / 4 {
            game.undo();
        }
        let (legal, state, layout) = (game.legal_moves(), game.state(), game.layout());
        for from in layout.points() {
            let starts_here = legal.iter().any(|listed| listed.path().first() == Some(&from));
            assert_eq!(state.check_pick(from).is_ok(), starts_here);
            for attempt in layout.points().map(|to| Move::go(from, to)) {
                assert_eq!(state.check(&attempt).is_ok(), legal.contains(&attempt));
            }
        }
        for routed in legal.iter().map(|listed| state.check(listed).unwrap()) {
            assert_eq!(state.check(&routed).unwrap().path(), routed.path());
        }
    }
}

#[test]
fn a_new_move_after_an_undo_ends_the_redo() {
    let mut game = checkers("");
    play(&mut game, "n1-m6 d1-e6");
    assert!(game.undo_to_turn_of(|seat| seat == Seat::FIRST));
    assert!(game.plies().is_empty() && game.can_redo());
    play(&mut game, "n4-m8");
    assert!(!game.can_redo());
}

#[test]
fn resigning_gives_the_win_to_the_best_placed_rival() {
    let mut game = checkers("players=3 first=3");
    play(&mut game, "e10-f9");
    game.terminate(Termination::Resigned(Seat::FIRST)).unwrap();
    assert_eq!(game.outcome().unwrap().winners, [Seat::from_index(2)]);
    assert!(game.legal_moves().is_empty());
    assert!(game.undo());
    assert_eq!((game.outcome(), game.plies().len()), (None, 1));
}

#[test]
fn bad_options_are_refused_with_the_valid_ones() {
    let error = |chosen| Match::new(GAMES[0], &options(chosen), None).err().unwrap().to_string();
    assert!(error("colour=red").contains("players, first, direction"));
    assert!(error("players=5").contains("2, 3, 4, 6, 1"));
    assert!(error("teams=partners").contains("needs 4 or 6 players"));
    assert!(error("players=3 marbles=15").contains("needs 2 players"));
    assert!(error("first=3").ends_with("1, 2"));
}
