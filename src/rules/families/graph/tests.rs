use super::{FILES, compile, includes};
use crate::{
    game_files::file_of,
    rules::{GameEvent, Refusal, catalogue::GAMES, testing::*},
};

#[test]
fn every_definition_compiles_and_a_faulty_one_is_named_with_its_field() {
    for (&(id, text), _) in FILES.iter().zip(GAMES).filter(|(_, game)| includes(**game)) {
        assert_eq!(compile(id, text).err(), None);
    }
    let text = file_of(FILES, "wolves-and-sheep").unwrap();
    let faults = [
        ("b1 c1 d1", "b1 c1 z9", "`side1`: `start`"),
        ("b1 c1 d1", "b1 c1 a5", "`start`"),
        ("least = 4", "least = 40", "`least`"),
        ("least = 1", "leest = 1", "leest"),
        ("length = 2", "length = 0", "`moves`"),
        ("onto = \"enemy\"", "onto = \"cheese\"", "onto"),
        ("grid = [5, 5]", "grid = [9, 9]", "`grid`"),
        ("letter = \"W\"", "hand = 2", "`hand`"),
    ];
    for (old, new, field) in faults {
        let cause = compile("wolves-and-sheep", &text.replace(old, new)).err().expect(new);
        assert!(cause.starts_with("assets/games/wolves-and-sheep/game.toml") && cause.contains(field), "{cause}");
    }
}

#[test]
fn whole_games_match_a_separate_implementation() {
    let table = include_str!("../../../../tests/data/graph-games.tsv");
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let [id, options, moves, counts, result] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let mut game = game(id, options, None);
        for (next, count) in moves.split(' ').zip(counts.split(' ')) {
            assert_eq!(game.legal_moves().len().to_string(), count, "{id} before {next}");
            play(&mut game, next);
        }
        assert_eq!(ending(&game), result, "{id}");
    }
}

#[test]
fn a_refusal_names_its_rule() {
    let mut well = game("pong-hau-ki", "", Some("1./2/21 1"));
    assert_eq!([refusal(&mut well, "a3-c3"), refusal(&mut well, "a3-a1")], [Refusal::OneStep, Refusal::Occupied]);
    let mut three = game("three-in-a-row", "centre=barred", None);
    assert_eq!(refusal(&mut three, "@b2"), Refusal::BarredFirst);
    play(&mut three, "@a1 @b2");
    assert_eq!([refusal(&mut three, "a1-a2"), refusal(&mut three, "@b2")], [Refusal::HandFirst, Refusal::Occupied]);
    let mut horn = game("ox-horn", "first=herders", None);
    play(&mut horn, "a1-a2 a6-a5");
    assert!(refusal(&mut horn, "a2-a1").to_string().contains("never back"));
    assert!(refusal(&mut game("wolves-and-sheep", "", None), "c1-b2").to_string().starts_with("the Wolf"));
}

#[test]
fn a_position_needs_every_piece_that_cannot_be_taken() {
    let rules = game("pong-hau-ki", "", None).game();
    let error = crate::rules::Match::new(rules, &options(""), Some("2././11 1")).err().unwrap();
    assert!(error.to_string().contains("seat 2 has too few pieces: 1"), "{error}");
}

#[test]
fn a_completed_shape_is_an_event_and_a_side_that_cannot_move_loses() {
    let mut three = game("three-in-a-row", "", None);
    play(&mut three, "@a1 @b1 @b2 @c1 @c3");
    let shape = three.layout().find_all("c3 b2 a1").collect();
    assert_eq!(
        (three.plies()[4].events.last(), ending(&three).as_str()),
        (Some(&GameEvent::Completed(shape)), "1 line")
    );
    let mut shut = game("pong-hau-ki", "", Some("12/./12 1"));
    play(&mut shut, "a3-b2");
    assert_eq!(ending(&shut), "1 no-move");
}
