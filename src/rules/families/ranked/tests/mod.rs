mod tank_mule_lion;

use super::FAMILY;
use crate::rules::{
    Face, GameEvent, Match, MoveStyle, Options, Refusal, Viewer,
    catalogue::{self, GAMES},
    families::variants::is_of_family,
    testing::*,
};

#[test]
fn every_definition_compiles() {
    let own = GAMES.iter().filter(|&&game| is_of_family(game, "ranked"));
    assert_eq!(own.filter_map(|&game| FAMILY.fault(game, "", "")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_faulty_definition_is_named_with_its_field() {
    let faults = [
        ("xiangqi", "grid = [9, 10]", "grid = [19, 10]", "`grid`"),
        ("xiangqi", "d1:f3", "d1:z3", "`zones.palace`"),
        ("xiangqi", "d1 e2 f3", "d1 e22", "`diagonals`"),
        ("xiangqi", "RNBAKABNR", "RNBAQABNR", "`start`"),
        ("xiangqi", "from = \"far\"", "from = \"fur\"", "`pieces.P`"),
        ("xiangqi", "reach = 9 }", "reech = 9 }", "reech"),
        ("xiangqi", "reach = 9 }", "reach = 0 }", "`pieces.R`"),
        ("xiangqi", "king = \"K\"", "king = \"Q\"", "`king`"),
        ("manchu", "extends = \"xiangqi\"", "extends = \"chess\"", "`extends`"),
        ("jungle", "ELTPDWCR", "ELTPDWC", "`ranks`"),
        ("jungle", "W.moves", "X.moves", "`pieces` lacks W"),
    ];
    for (id, old, new, field) in faults {
        let cause = FAMILY.fault(catalogue::find(id).unwrap(), old, new).expect(new);
        assert!(cause.starts_with(&format!("assets/games/{id}/game.toml")) && cause.contains(field), "{cause}");
    }
}

#[test]
fn whole_games_match_a_separate_implementation() {
    let table = include_str!("../../../../../tests/data/ranked-games.tsv");
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let [id, options, start, moves, counts, result] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let mut game = game(id, options, Some(start).filter(|start| !start.is_empty()));
        for (next, count) in moves.split(' ').zip(counts.split(' ')) {
            assert_eq!(game.legal_moves().len().to_string(), count, "{id} {options} before {next}");
            play(&mut game, next);
        }
        assert_eq!(ending(&game), result, "{id} {options}");
    }
}

#[test]
fn a_refusal_names_its_rule() {
    let wrong = |kind: &str| Refusal::WrongMove(kind.to_owned());
    let cases = [
        ("xiangqi", "d1=K f10=k c5=B", "c5-e7", wrong("xiangqi-elephant")),
        ("xiangqi", "d1=K f10=k c1=B d2=A", "c1-e3", Refusal::LegBlocked),
        ("xiangqi", "d1=K f10=k a1=C a5=p", "a1-a5", wrong("xiangqi-cannon")),
        ("xiangqi", "d1=K f10=k a4=P", "a4-b4", wrong("xiangqi-soldier")),
        ("xiangqi", "e1=K e10=k e4=N", "e4-d6", Refusal::GeneralsFacing),
        ("xiangqi", "d1=K f10=k d9=c a5=R", "a5-d5", Refusal::GeneralExposed),
        ("xiangqi", "d1=K f10=k e3=n e2=A", "e2-f1", Refusal::GeneralExposed),
        ("jungle", "a1=E a2=r", "a1-a2", Refusal::Outranked),
        ("jungle", "a1=C a2=d", "a1-a2", Refusal::Outranked),
        ("jungle", "b4=R a4=e", "b4-a4", Refusal::AcrossBank),
        ("jungle", "a4=D g9=t", "a4-b4", Refusal::CannotSwim),
        ("jungle", "a4=L c4=r", "a4-d4", Refusal::SwimmerInTheWay),
        ("jungle", "c1=L g9=t", "c1-d1", Refusal::OwnDen),
        ("banqi", "a1=K b1=*p", "a1-b1", Refusal::FaceDown),
        ("banqi", "a1=K b1=p", "a1-b1", Refusal::Outranked),
        ("banqi", "a1=C b1=p", "a1-b1", wrong("banqi-cannon")),
    ];
    for (id, pieces, attempt, expected) in cases {
        assert_eq!(refusal(&mut set_up(id, "", pieces, 1), attempt), expected, "{id} {attempt}");
    }
}

#[test]
fn leaps_and_shots_go_through_the_air() {
    let cases = [
        ("xiangqi", "d1=K f10=k a1=C a3=P a5=p", "a1-a5", MoveStyle::Hops),
        ("xiangqi", "d1=K f10=k a1=C a3=P a5=p", "a1-a2", MoveStyle::Slide),
        ("xiangqi", "d1=K f10=k a1=R a5=p", "a1-a5", MoveStyle::Slide),
        ("jungle", "b3=T g9=t", "b3-b7", MoveStyle::Hops),
        ("jungle", "b3=T g9=t", "b3-a3", MoveStyle::Slide),
    ];
    for (id, pieces, attempt, expected) in cases {
        let event = set_up(id, "", pieces, 1).play_text(attempt).unwrap()[0].events[0].clone();
        assert!(matches!(event, GameEvent::Moved { style, .. } if style == expected), "{id} {attempt}");
    }
}

#[test]
fn the_last_two_equals_leave_a_bare_board_unless_one_is_trapped() {
    let after = |pieces: &str, moves: &str| {
        let mut game = set_up("jungle", "equals=both", pieces, 1);
        play(&mut game, moves);
        ending(&game)
    };
    assert_eq!([after("a1=C a2=c", "a1-a2"), after("b1=C c1=c", "b1-c1")], ["bare", "1 eaten"]);
}

#[test]
fn the_first_piece_turned_is_the_turners_and_the_rest_stay_hidden() {
    for seed in 0..8 {
        let mut game = Match::dealt(catalogue::find("banqi").unwrap(), &Options::default(), seed).unwrap();
        play(&mut game, "^c2");
        let view = game.view(Viewer::Seat(game.to_move()));
        let known: Vec<Face> = view.pieces.iter().map(|piece| piece.face).filter(|face| face.owner.is_some()).collect();
        assert!(known.len() == 1 && known[0].letter.is_ascii_uppercase(), "{known:?}");
    }
}
