use std::collections::BTreeSet;

use super::{FAMILY, SMALL, includes, variant};
use crate::rules::{
    GameEvent, Match, Move, Point, Refusal, Viewer, Warning,
    catalogue::{self, GAMES},
    families::variants::FILES,
    notation,
    testing::*,
};

#[test]
fn every_definition_compiles() {
    let own = GAMES.iter().filter(|&&game| includes(game));
    assert_eq!(own.filter_map(|&game| FAMILY.fault(game, "", "")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_faulty_definition_is_named_with_its_field() {
    let faults = [
        ("wolves-and-sheep", "b1 c1 d1", "b1 c1 z9", "`side1`: `start`"),
        ("wolves-and-sheep", "b1 c1 d1", "b1 c1 a5", "`start`"),
        ("wolves-and-sheep", "least = 4", "least = 40", "`least`"),
        ("wolves-and-sheep", "least = 1", "leest = 1", "leest"),
        ("wolves-and-sheep", "length = 2", "length = 0", "`moves`"),
        ("wolves-and-sheep", "onto = \"enemy\"", "onto = \"cheese\"", "onto"),
        ("wolves-and-sheep", "grid = [5, 5]", "grid = [20, 20]", "`grid`"),
        ("five-tigers", "a1 b2 c3 d4 e5", "a1 b2 c9", "`shapes.sky`"),
        ("five-tigers", "moves_first = 2", "moves_first = 0", "moves_first"),
        ("gomoku", "length = 5", "length = 10", "`row.length`"),
        ("gomoku", "grid = [13, 13]", "grid = [13, 14]", "square `board.grid`"),
        ("gomoku", "grid = [13, 13]", "grid = [12, 12]", "`row.centre_first`"),
        ("gomoku", "row.length", "sides.hand = 9\nrow.length", "`sides`"),
        ("gomoku", "c3 g3", "c3 z3", "`stars`"),
        ("sheep-and-tigers", "pile = 6", "pile = 16", "`pile`"),
    ];
    for (id, old, new, field) in faults {
        let cause = FAMILY.fault(catalogue::find(id).unwrap(), old, new).expect(new);
        assert!(cause.starts_with(&format!("assets/games/{id}/game.toml")) && cause.contains(field), "{cause}");
    }
}

#[test]
fn every_rule_that_a_definition_names_has_its_message() {
    for (_, text) in FILES {
        for id in text.split("rule = \"").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(Refusal::Rule(id.to_owned()).to_string().contains(' '), "{id}");
        }
    }
}

#[test]
fn whole_games_match_a_separate_implementation_and_every_position_survives_its_text() {
    let tables = [
        include_str!("../../../../tests/data/graph-games.tsv"),
        include_str!("../../../../tests/data/gomoku-games.tsv"),
    ];
    for row in tables.into_iter().flat_map(str::lines).filter(|row| !row.starts_with('#')) {
        let [id, options, moves, counts, result] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let mut game = game(id, options, None);
        for (next, count) in moves.split(' ').zip(counts.split(' ')) {
            assert_eq!(game.legal_moves().len().to_string(), count, "{id} {options} before {next}");
            let mut reread = Match::new(game.game(), game.options(), Some(&text(&game))).expect(next);
            assert_eq!(reread.legal_moves(), game.legal_moves(), "{id} {}", text(&game));
            play(&mut game, next);
            play(&mut reread, next);
            assert_eq!(text(&reread), text(&game));
        }
        assert_eq!(ending(&game), result, "{id} {options}");
    }
}

fn after(id: &str, options: &str, moves: &str) -> Match {
    let mut game = game(id, options, None);
    play(&mut game, moves);
    game
}

#[test]
fn a_refusal_names_its_rule() {
    let mill = "@a1 @b2 @d1 @d2 @g1";
    let cases = [
        (after("pong-hau-ki", "", ""), "a1-c3", Refusal::Occupied),
        (after("three-in-a-row", "centre=barred", ""), "@b2", Refusal::BarredFirst),
        (after("three-in-a-row", "", "@a1 @b2"), "a1-a2", Refusal::HandFirst),
        (after("three-in-a-row", "", "@a1 @b2"), "@b2", Refusal::Occupied),
        (after("three-in-a-row", "", "@a1 @b2"), "xb2", Refusal::NoRemoving),
        (after("sheep-and-tigers", "", "@c3"), "c3-c4", Refusal::PlaceFirst),
        (after("ox-horn", "first=herders", "a1-a2 a6-a5"), "a2-a1", Refusal::Rule("not-back".to_owned())),
        (after("cheng-san", "", mill), "@g7", Refusal::RemoveFirst),
        (after("cheng-san", "", &format!("{mill} xb2")), "b2-b4", Refusal::Pinned),
        (after("cheng-san", "", &format!("{mill} xb2 @c3 @g7 @d3 @a7 @e3")), "xa1", Refusal::Protected),
        (after("pairs", "", ""), "a1-c1", Refusal::NotAPair),
        (game("co-ganh", "bait=forced", Some("2..../...../2..../..1../1.... 2 bait=b2")), "a5-a4", Refusal::BaitFirst),
        (after("drown-the-monk", "", "a1-b2"), "pass", Refusal::MustMove),
    ];
    for (mut game, attempt, expected) in cases {
        assert_eq!(refusal(&mut game, attempt), expected, "{attempt}");
    }
}

#[test]
fn a_position_that_no_game_could_go_on_from_is_refused() {
    let mill = "1../.../.../....../.../.../2..";
    let cases = [
        ("pong-hau-ki", "2././11 1".to_owned(), "seat 2 has too few pieces: 1"),
        ("pong-hau-ki", "22/./11 1 owed=1".to_owned(), "owed=1"),
        ("cheng-san", format!("{mill} 1 hand=9,8"), "seat 1 has too many"),
        ("cheng-san", format!("{mill} 1 hand=8"), "hand=8"),
        ("cheng-san", format!("{mill} 1 hand=8,8 owed=1,1,1,1,1"), "owed="),
        ("cheng-san", format!("{mill} 1 hands=8,8"), "hands="),
        ("cheng-san", "111/_2../.../....../.../.../222 1".to_owned(), "pinned"),
        ("watermelon", "222/2/2.2/......./1.1/1/111 1 owed=1".to_owned(), "no piece to take"),
        ("co-ganh", "22222/22222/11111/11111/..... 1".to_owned(), "too many"),
    ];
    for (id, position, cause) in cases {
        let error = Match::new(catalogue::find(id).unwrap(), &options(""), Some(&position)).err().expect(&position);
        assert!(error.to_string().contains(cause), "{position}: {error}");
    }
}

#[test]
fn a_shape_a_pin_and_a_conversion_are_events() {
    let last_event = |game: &Match| game.plies().last().unwrap().events.last().cloned().unwrap();
    let three = after("three-in-a-row", "", "@a1 @b1 @b2 @c1 @c3");
    assert_eq!(last_event(&three), GameEvent::Completed(three.layout().find_all("c3 b2 a1").collect()));
    assert_eq!(ending(&three), "1 line");
    let mill = after("cheng-san", "", "@a1 @b2 @d1 @d2 @g1 xb2");
    assert!(matches!(last_event(&mill), GameEvent::Pinned { on, .. } if mill.layout().name(on) == "b2"));
    assert_eq!(text(&mill), ".../.../.../....../.../_22./111 2 hand=6,7");
    let mut carry = set_up("co-ganh", "", "c2=1 b3=2 d3=2 a5=2", 1);
    play(&mut carry, "c2-c3");
    assert!(matches!(last_event(&carry), GameEvent::Converted { .. }));
    assert_eq!(text(&carry), "2..../...../.111./...../..... 2");
}

#[test]
fn a_removal_and_a_pair_are_read_as_people_write_them() {
    let mill = game("cheng-san", "", None);
    for written in ["xb2", "XB2", "×b2", "ｘｂ２", "x b2", "xb2!"] {
        assert_eq!(notation::read_move(mill.layout(), written), Ok(Move::Remove(mill.layout().find("b2").unwrap())));
    }
    let pairs = after("pairs", "", "c4-c3 e1-d1");
    assert_eq!(notation::write_moves(pairs.layout(), &pairs.moves()), "c3-c4 d1-e1");
}

#[test]
fn the_cat_is_told_how_many_moves_it_has_left() {
    let warning = |moves: &str| after("cat-and-mouse", "", moves).view(Viewer::Omniscient).warning;
    assert_eq!(["", "a1-a2", "a1-a2 e5-e4"].map(warning), [10, 9, 9].map(|left| Some(Warning::Escape(left))));
}

#[test]
fn a_board_has_the_symmetries_that_its_rules_keep() {
    let count = |id: &str| variant::<SMALL>(catalogue::find(id).unwrap(), &options("")).unwrap().symmetries.len();
    assert_eq!(["four-dragons", "hare-and-wolves", "cat-and-mouse", "fang-qi", "ox-horn"].map(count), [7, 1, 1, 3, 0]);
}

mod two_eats_one {
    use super::*;

    const ID: &str = "two-eats-one";

    fn after(chosen: &str, pieces: &str, moves: &str) -> Match {
        let mut game = set_up(ID, chosen, pieces, 1);
        play(&mut game, moves);
        game
    }

    #[test]
    fn only_an_unbroken_run_of_own_own_enemy_eats() {
        let eaten = |pieces: &str| after("", &format!("b1=1 d4=2 {pieces}"), "b1-b2").plies()[0].events.len() - 1;
        assert_eq!(["a2=1 c2=2", "c2=1 d2=2", "a2=1 c2=2 b3=1 b4=2"].map(eaten), [1, 1, 2]);
        assert_eq!(["a2=1 c2=2 d2=2", "a2=1 c2=1 d2=2", "a2=1 d2=2", "c2=2 d2=1", "c2=2 d2=2"].map(eaten), [0; 5]);
    }

    #[test]
    fn a_capture_says_which_two_ate() {
        let game = after("", "b1=1 a2=1 c2=2 d4=2", "b1-b2");
        let pair: Vec<_> = game.layout().find_all("a2 b2").collect();
        assert!(matches!(&game.plies()[0].events[1], GameEvent::Taken { by, .. } if *by == pair));
    }

    #[test]
    fn a_side_loses_when_eaten_or_unable_to_move() {
        assert_eq!(ending(&after("", "b1=1 a2=1 c2=2", "b1-b2")), "1 eaten");
        assert_eq!(
            ["", "lone=loses"].map(|rule| ending(&after(rule, "b1=1 a2=1 c2=2 d4=2", "b1-b2"))),
            ["-", "1 eaten"]
        );
        assert_eq!(ending(&after("", "a4=2 a3=1 c4=1", "c4-b4")), "1 no-move");
    }

    #[test]
    fn a_third_occurrence_is_a_draw_after_a_warning() {
        let shuffle = "a1-a2 d4-d3 a2-a1 d3-d4";
        let mut game = after("", "a1=1 d4=2", shuffle);
        assert_eq!(game.view(Viewer::Omniscient).warning, Some(Warning::Repetition));
        play(&mut game, shuffle);
        assert_eq!(ending(&game), "repetition");
    }

    #[test]
    fn a_hundred_quiet_moves_are_a_draw() {
        assert_eq!(wander(&mut set_up(ID, "layout=five", "a1=1 e5=2", 1)), (100, "quiet".to_owned()));
    }
}

mod sheep_and_tigers {
    use super::*;

    const ID: &str = "sheep-and-tigers";

    #[test]
    fn the_tigers_are_placed_and_then_move_first() {
        let mut game = game(ID, "", None);
        assert_eq!(refusal(&mut game, "@b2"), Refusal::Occupied);
        play(&mut game, "@c3");
        assert_eq!(refusal(&mut game, "c3-c4"), Refusal::PlaceFirst);
        play(&mut game, "@e1 c3-a1");
        assert_eq!(text(&game), "...../.6.6./...../.5.6./T...T 2");
        play(&mut game, "b2-b3");
        assert_eq!(text(&game), "...../.6.6./.1.../.4.6./T...T 1");
    }

    #[test]
    fn either_side_can_win() {
        let mut eaten = set_up(ID, "", "a1=T e5=T b1=1", 1);
        play(&mut eaten, "a1-c1");
        let mut trapped = set_up(ID, "", "a1=T a2=T b1=1 c1=1 b2=1 c2=1 c3=1 a3=1 a5=1", 2);
        play(&mut trapped, "a5-a4");
        assert_eq!([eaten, trapped].map(|game| ending(&game)), ["1 eaten", "2 no-move"]);
    }

    #[test]
    fn placing_does_not_count_towards_the_quiet_draw() {
        let mut game = set_up(ID, "", "e5=3", 1);
        play(&mut game, "@a1 @a2");
        assert_eq!(wander(&mut game), (100, "quiet".to_owned()));
    }

    #[test]
    fn no_smaller_flock_can_trap_two_tigers() {
        let variant = variant::<SMALL>(catalogue::find(ID).unwrap(), &options("")).unwrap();
        let needed = |pair: [Point; 2]| {
            let rays = pair.iter().flat_map(|tiger| &variant.axes[tiger.index()]).flat_map(|axis| &axis.rays);
            let exits = rays.filter(|ray| ray.first().is_some_and(|next| !pair.contains(next)));
            exits
                .flat_map(|ray| ray.iter().take(2))
                .filter(|point| !pair.contains(point))
                .collect::<BTreeSet<_>>()
                .len()
        };
        let points = || variant.layout.points();
        let pairs = points().flat_map(|a| points().filter(move |&b| a < b).map(move |b| [a, b]));
        assert_eq!(pairs.map(needed).min(), Some(variant.sides[1].hopeless_below));
    }
}

mod gomoku {
    use super::*;
    use crate::rules::{Place, Seat};

    const ID: &str = "gomoku";

    fn stones(black: &str, white: &str) -> String {
        let owned = |names: &str, seat: u8| names.split_whitespace().map(|it| format!("{it}={seat} ")).collect();
        [owned(black, 1), owned(white, 2)].map(|list: String| list).concat()
    }

    #[test]
    fn six_in_a_row_win_unless_they_are_void_and_five_across_them_always_do() {
        let ending_of = |chosen: &str, black: &str| {
            let mut game = set_up(ID, chosen, &stones(black, ""), 1);
            play(&mut game, "@d8");
            ending(&game)
        };
        assert_eq!(["", "long=void"].map(|chosen| ending_of(chosen, "a8 b8 c8 e8 f8")), ["1 line", "-"]);
        assert_eq!(ending_of("long=void", "a8 b8 c8 e8 f8 b6 c7 e9 f10"), "1 line");
        // A row does not run on from one edge to the other.
        assert_eq!(ending_of("", "a8 b8 c8 o9"), "-");
    }

    #[test]
    fn the_winning_row_is_an_event_and_a_position_with_one_is_over() {
        let game = after(ID, "", "@a1 @a2 @b2 @a3 @c3 @a4 @e5 @a5 @d4");
        let row = game.layout().find_all("e5 d4 c3 b2 a1").collect();
        assert_eq!(game.plies()[8].events[1], GameEvent::Completed(row));
        assert_eq!(ending(&super::game(ID, "", Some(&text(&game)))), "1 line");
    }

    #[test]
    fn a_full_board_is_a_draw_and_each_hand_always_shows_one_stone() {
        let mut game = game(ID, "size=19", None);
        // Pairs of stones, shifted by two on each rank, make no five.
        let is_first = |point: &Point| (point.index() % 19 + 2 * (point.index() / 19)) % 4 < 2;
        let (mut first, mut second): (Vec<Point>, Vec<Point>) = game.layout().points().partition(is_first);
        while let Some(point) = if game.to_move() == Seat::FIRST { first.pop() } else { second.pop() } {
            game.play(&Move::Place(point)).unwrap();
        }
        let pieces = game.view(Viewer::Omniscient).pieces;
        assert_eq!((game.plies().len(), ending(&game)), (361, "full".to_owned()));
        assert_eq!(pieces.iter().filter(|piece| matches!(piece.at, Place::Hand(_))).count(), 2);
        assert_eq!(pieces.iter().map(|piece| piece.id).collect::<BTreeSet<_>>().len(), 363);
    }

    #[test]
    fn a_refusal_names_its_rule() {
        let said =
            |chosen: &str, moves: &str, attempt: &str| refusal(&mut after(ID, chosen, moves), attempt).to_string();
        assert!(said("opening=centre size=9", "", "@h8").contains("centre"));
        assert!(said("", "@h8 @h9", "h8-h7").contains("never moves"));
        assert_eq!(said("", "@h8", "@h8"), Refusal::Occupied.to_string());
    }

    #[test]
    fn the_threats_are_fours_and_threes_that_can_become_open_fours() {
        let threats = |chosen: &str, black: &str, white: &str| {
            let game = set_up(ID, chosen, &stones(black, white), 1);
            let names =
                |points: &[Point]| points.iter().map(|&it| game.layout().name(it)).collect::<Vec<_>>().join(" ");
            let all = game.game().threats(game.options(), &game.view(Viewer::Spectator));
            all.iter()
                .map(|it| format!("{} {:?} {}", it.seat, it.kind, names(&it.points)))
                .collect::<Vec<_>>()
                .join(", ")
        };
        assert_eq!(threats("", "f8 g8 h8", "c2 d3 f5"), "1 OpenThree e8 i8, 2 OpenThree e4");
        assert_eq!(threats("", "f8 g8 h8", "d8"), "1 OpenThree i8");
        assert_eq!([threats("", "f8 g8 h8", "d8 j8"), threats("", "a1 a2 a3", "")], ["", ""]);
        assert_eq!(threats("", "f8 g8 h8 i8", ""), "1 Four e8 j8");
        assert_eq!(threats("", "f8 g8 h8 j8", ""), "1 Four i8");
        assert_eq!(["", "long=void"].map(|it| threats(it, "a8 b8 c8 e8 f8", "")), ["1 Four d8", ""]);
    }
}
