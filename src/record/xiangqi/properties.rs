//! Property tests of PGN and FEN, on valid and damaged text.

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use super::{PgnNotation, write_pgn};
use crate::{
    record::{Record, RecordError, read},
    rules::{Match, Termination, fen, relative::Script, testing::game},
};

const NOTATIONS: [PgnNotation; 3] =
    [PgnNotation::Iccs, PgnNotation::Relative(Script::Wxf), PgnNotation::Relative(Script::Chinese)];
const SCRAPS: [&str; 26] = [
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "\\",
    "\n",
    " ",
    ";",
    "（",
    "｝",
    "-",
    "+",
    "=",
    ".",
    "/",
    "0",
    "1",
    "a",
    "C",
    "前",
    "平",
    "*",
    "[DhtmlXQ_movelist]",
];

/// A game of random moves, from the start or from a position along the way, which may have been resigned.
fn games() -> impl Strategy<Value = Record> {
    let moves = prop::collection::vec(any::<Index>(), 1..60);
    (select(&["xiangqi", "manchu"][..]), moves, 0..60_usize, any::<bool>()).prop_map(|(id, moves, restart, resigns)| {
        let mut played = game(id, "", None);
        for (number, choice) in moves.iter().enumerate() {
            let legal = played.legal_moves();
            if legal.is_empty() {
                break;
            } else if number == restart {
                played = game(id, "", Some(&played.position()));
            }
            played.play(choice.get(&legal)).unwrap();
        }
        if resigns && played.outcome().is_none() {
            played.terminate(Termination::Resigned(played.to_move())).unwrap();
        }
        Record::new(played)
    })
}

fn scraps() -> impl Strategy<Value = String> {
    prop::collection::vec(select(&SCRAPS[..]), 0..5).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_reads_back_from_each_notation_and_its_position_from_fen(mut record in games()) {
        record.set_tag("Seat1", "梅 \"Mei\"] \\");
        for notation in NOTATIONS {
            let read = read(write_pgn(&record, notation).unwrap().as_bytes()).unwrap();
            prop_assert_eq!(read.to_string(), record.to_string());
            prop_assert!(read.warnings.is_empty());
        }
        let game = &record.game;
        let from_fen = Match::new(game.game(), game.options(), Some(&fen::write(game))).unwrap();
        prop_assert_eq!(from_fen.position(), game.position());
    }

    #[test]
    fn a_damaged_file_is_refused_in_one_line_or_read_to_something_stable(
        record in games(),
        notation in select(&NOTATIONS[..]),
        (place, cut, scrap) in (any::<Index>(), 0..4_usize, scraps()),
    ) {
        let text = write_pgn(&record, notation).unwrap().replace("\n2.", " {a note} (P1+1 (P9+1))\n2.");
        let place = place.index(text.chars().count());
        let damaged: String = text.chars().take(place).chain(scrap.chars()).chain(text.chars().skip(place + cut)).collect();
        let opened = match read(damaged.as_bytes()) {
            Ok(opened) => opened,
            Err(RecordError::BadMove { before, .. }) => *before,
            Err(error) => {
                prop_assert!(!error.to_string().contains(char::is_control));
                return Ok(());
            }
        };
        prop_assert_eq!(opened.to_string().parse::<Record>().unwrap().to_string(), opened.to_string());
        let again = read(write_pgn(&opened, notation).unwrap().as_bytes()).unwrap();
        prop_assert_eq!(again.game.moves(), opened.game.moves());
    }
}
