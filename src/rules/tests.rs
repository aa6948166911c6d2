//! Properties that hold for every game in the catalogue, under every option.

use std::collections::{BTreeMap, BTreeSet};

use rand::{
    SeedableRng,
    seq::{IndexedMutRandom, IndexedRandom},
};

use super::{catalogue::GAMES, testing::*, *};
use crate::{
    ai::{Level, SeededRng, Strategy},
    record::Record,
};

/// Games played to the end: half with random moves, which stall, and half with greedy moves, which finish.
/// No rule ends a puzzle that has a par, so there greedy moves take over.
fn finished_games() -> impl Iterator<Item = Match> {
    games().iter().flat_map(|&rules| {
        (0..).zip(option_mixes(rules)).map(move |(seed, options)| {
            let mut game = Match::dealt(rules, &options, seed).unwrap();
            let mut rng = SeededRng::seed_from_u64(seed);
            while let Some(random) = game.legal_moves().choose(&mut rng) {
                if seed % 2 == 0 && (game.plies().len() < 100 || !game.view(Viewer::Spectator).has_par()) {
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

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> + Clone {
    table.lines().filter(|row| !row.starts_with('#')).map(|row| row.split('\t').collect())
}

#[test]
fn move_counts_match_a_separate_implementation() {
    let rows = rows(include_str!("../../tests/data/move-counts.tsv"));
    assert!(GAMES.iter().all(|game| rows.clone().any(|row| row[0] == game.info().id)));
    for row in rows {
        let start = game(row[0], row[1], Some(row[2]).filter(|position| !position.is_empty()));
        let counted: Vec<String> =
            (1..).zip(row[3].split(' ')).map(|(depth, _)| perft(start.state(), depth).to_string()).collect();
        assert_eq!(counted.join(" "), row[3], "{row:?}");
    }
}

#[test]
fn positions_match_a_separate_implementation() {
    let rows = rows(include_str!("../../tests/data/positions.tsv"));
    assert_eq!(rows.clone().count(), 104);
    for row in rows {
        let game = game(row[0], row[1], Some(row[2]));
        assert_eq!([text(&game), game.legal_moves().len().to_string(), ending(&game)], row[2..], "{row:?}");
    }
}

#[test]
fn damaged_positions_and_moves_are_refused_or_playable() {
    let mut rng = SeededRng::seed_from_u64(2);
    for &rules in games() {
        let start = Match::dealt(rules, &Options::default(), 0).unwrap();
        for attempt in ["z99-a1", "a1-a0", "@z12", "^", "00-99"] {
            assert!(start.restarted().play_text(attempt).is_err());
        }
        let mut accepted = 0;
        for _ in 0..400 {
            let mut letters: Vec<char> = text(&start).chars().collect();
            *letters.choose_mut(&mut rng).unwrap() =
                *['.', '.', '1', '2', '9', 'o', 'T', 'k', 'K', 'F', '*', '+', '/', '?'].choose(&mut rng).unwrap();
            if let Ok(mut game) = Match::new(rules, start.options(), Some(&String::from_iter(letters))) {
                assert_eq!(game.outcome().is_none(), play_computer(&mut game, Strategy::Level(Level::nearest(1)), 0));
                accepted += 1;
            }
        }
        assert!((1..400).contains(&accepted));
    }
}

#[test]
fn every_game_ends_and_undo_and_redo_retrace_it() {
    for mut game in finished_games() {
        assert!(game.outcome().is_some());
        assert_eq!(game.play(&Move::Pass).unwrap_err(), Refusal::GameOver);
        let mut replay = game.restarted();
        let mut views = vec![replay.view(Viewer::Omniscient)];
        for ply in game.plies() {
            assert_eq!(&replay.play(&ply.played).unwrap()[0], ply);
            views.push(replay.view(Viewer::Omniscient));
        }
        for earlier in views.iter().rev().skip(1) {
            assert!(game.undo());
            assert_eq!(&game.view(Viewer::Omniscient), earlier);
        }
        assert!(!game.undo());
        for later in &views[1..] {
            assert!(game.redo());
            assert_eq!(&game.view(Viewer::Omniscient), later);
        }
    }
}

#[test]
fn events_account_for_every_piece() {
    let places = |view: View| view.pieces.iter().map(|piece| (piece.id, piece.point())).collect::<BTreeMap<_, _>>();
    for finished in finished_games() {
        let mut game = finished.restarted();
        let mut expected = places(game.view(Viewer::Omniscient));
        for ply in finished.plies() {
            for event in &game.play(&ply.played).unwrap()[0].events {
                match event {
                    GameEvent::Moved { piece, path, .. } => {
                        assert_eq!(expected.insert(*piece, path.last().copied()), Some(Some(path[0])))
                    }
                    GameEvent::Placed { piece, on } => {
                        assert_eq!(expected.insert(*piece, Some(*on)), Some(None));
                        // A hand without limit gets its next piece.
                        if finished.game().shows_threats() {
                            expected.insert(PieceId { layer: piece.layer + 1, ..*piece }, None);
                        }
                    }
                    GameEvent::Taken { piece, from, .. } => {
                        assert_eq!(expected.insert(*piece, None), Some(Some(*from)))
                    }
                    GameEvent::WentOut { seat, .. } => {
                        let pieces = finished.view(Viewer::Omniscient).pieces.into_iter();
                        expected.extend(pieces.filter(|it| it.face.owner == Some(*seat)).map(|it| (it.id, None)));
                    }
                    _ => {}
                }
            }
            let view = game.view(Viewer::Omniscient);
            let layers: BTreeSet<_> = view.pieces.iter().map(|piece| (piece.at, piece.layer)).collect();
            assert!(
                layers.len() == expected.len()
                    && layers.iter().all(|&(at, layer)| layer == 0 || layers.contains(&(at, layer - 1)))
            );
            assert_eq!(places(view), expected);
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
        while (0..13).all(|_| game.undo()) {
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
        let (mut legal, state, layout) = (game.legal_moves(), game.state(), game.layout());
        // A pair of placed pieces may be given in either order.
        let view = game.view(Viewer::Omniscient);
        let pairs = legal.iter().filter_map(Move::ends).filter(|&(from, _)| !view.is_occupied(from));
        legal.extend(pairs.map(|(first, second)| Move::go(second, first)).collect::<Vec<_>>());
        for from in layout.points() {
            let starts_here = legal.iter().any(|listed| listed.path().first() == Some(&from));
            assert_eq!(state.check_pick(from).is_ok(), starts_here);
            let in_place = [Move::Place(from), Move::Remove(from)];
            for attempt in layout.points().take(128).map(|to| Move::go(from, to)).chain(in_place) {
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
    assert!(game.plies().is_empty() && game.next_undone().is_some());
    play(&mut game, "n4-m8");
    assert!(game.next_undone().is_none());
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
fn every_game_takes_a_resignation_and_refuses_a_point_of_a_larger_board() {
    for &rules in games() {
        let mut game = Match::dealt(rules, &Options::default(), 0).unwrap();
        let far = Point::from_index(400);
        for attempt in [Move::go(far, far), Move::Place(far), Move::Turn(far), Move::Remove(far)] {
            assert_eq!(game.play(&attempt).unwrap_err(), Refusal::OffBoard);
        }
        play(&mut game, "resign1");
        assert_eq!(
            ending(&game),
            match game.seats() {
                1 => "resigned",
                2 => "2 resigned",
                _ => "-",
            }
        );
        assert!(game.undo() && game.outcome().is_none());
    }
}

#[test]
fn a_pattern_counts_down_from_its_own_pegs() {
    let mut game = game("peg-solitaire", "pattern=cross", None);
    play(&mut game, "45-25");
    let standing = game.view(Viewer::Omniscient).standings[0];
    assert_eq!((standing.count, standing.total), (5, 6));
}

#[test]
fn bad_options_are_refused_with_the_valid_ones() {
    let error = |chosen| Match::new(GAMES[0], &options(chosen), None).err().unwrap().to_string();
    assert!(error("colour=red").contains("players, first, direction"));
    assert!(error("players=7").contains("2, 3, 4, 5, 6, 1"));
    assert!(error("teams=partners").contains("needs 4 or 6 players"));
    assert!(error("players=3 marbles=15").contains("needs 2 players"));
    assert!(error("first=3").ends_with("1, 2"));
}

#[test]
fn forgotten_states_come_back_as_they_were() {
    let mut rng = SeededRng::seed_from_u64(3);
    for &rules in games() {
        let mut game = Match::dealt(rules, &Options::default(), 1).unwrap();
        while let Some(chosen) = game.legal_moves().choose(&mut rng).filter(|_| game.plies().len() < 140) {
            game.play(chosen).unwrap();
        }
        let mut forgetful = game.clone();
        for plies in (0..=game.plies().len()).rev() {
            forgetful.forget_old_states();
            assert_eq!(forgetful.clone().view(Viewer::Omniscient), game.view(Viewer::Omniscient), "{plies}");
            assert_eq!(forgetful.undo(), game.undo());
        }
    }
}
