use bevy::window::WindowEvent;

use super::{library::listening, *};
use crate::{app::settings::move_notation::MoveNotation, record::Record, rules::testing::set_up};

const PGN: &str = "[Game \"Chinese Chess\"]\n[Red \"Mei\"]\n[Format \"ICCS\"]\n1. H2-E2 H9-G7 *";

#[test]
fn a_pgn_opens_takes_typed_moves_and_lists_them_in_the_chosen_notation() {
    let mut person = listening(false, DESKTOP);
    person.receives(PGN);
    person.plays("C5+4");
    assert!(person.sees("Mei") && person.sees("e3-e7") && !person.window().1.ime_enabled);

    person.type_text("/");
    person.frames(2);
    assert!(person.window().1.ime_enabled);
    person.send(WindowEvent::Ime(Ime::Commit { window: Entity::PLACEHOLDER, value: "马7进5".to_owned() }));
    person.frames(2);
    person.type_text("\n");
    person.frames(12);
    assert!(person.sees("g8-e7") && !person.window().1.ime_enabled);

    for (notation, moves) in [(MoveNotation::Wxf, ["C2=5", "H7+5"]), (MoveNotation::Chinese, ["炮五进四", "马７进５"])]
    {
        person.set(|settings: &mut Settings| settings.move_notation = Some(notation));
        assert!(moves.iter().all(|text| person.sees(text)) && !person.sees("h3-e3"));
    }
}

#[test]
fn the_share_dialog_copies_fen_and_pgn_in_the_notation_that_the_settings_choose() {
    let mut person = listening(true, PHONE);
    person.receives(PGN);
    person.opens_the_menu();
    person.choose(&["Share"]);
    person.assert_all_in_reach();
    let fen = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2";
    assert_eq!(person.copies(&["Copy FEN"]), fen);
    for (notation, moves) in [(None, "1. H2-E2 H9-G7\n*\n"), (Some(MoveNotation::Wxf), "1. C2=5 H8+7\n*\n")] {
        person.set(|settings: &mut Settings| settings.move_notation = notation);
        person.opens_the_menu();
        let pgn = person.copies(&["Share", "Copy PGN"]);
        assert!(pgn.ends_with(moves) && pgn.contains("[Red \"Mei\"]") && !pgn.contains("GameId"), "{pgn}");
    }
}

#[test]
fn hints_reviews_and_analysis_use_the_chosen_notation_and_the_king_is_a_general() {
    let mut person = listening(false, DESKTOP);
    person.set(|settings: &mut Settings| settings.move_notation = Some(MoveNotation::Wxf));
    person.receives(&Record::new(set_up("xiangqi", "", "d1=K e10=k a9=R b5=R", 1)).to_string());
    person.plays("b5-e5");
    assert!(person.sees("must save the general"));
    person.plays("e10-d10");
    assert!(person.sees("The generals may not face each other"));
    person.plays("e10-f10");
    for _ in 0..2 {
        person.act(InputAction::Hint);
        person.until(|world| world.resource::<MatchView>().hints.hint.is_some());
    }
    // Every move that leaves the general without one wins, and none is to be given by coordinates.
    assert!(person.sees(": it wins the game") && ["a9-", "e5-", "d1-"].iter().all(|from| !person.sees(from)));
    person.plays("a9-d9");
    person.opens_the_review();
    person.choose(&["Go through the moves"]);
    assert!(person.sees("R8=5") && !person.sees("b5-e5"));
    person.choose(&["Analyse"]);
    assert!(["R8=5", "K5=6", "R9=6"].iter().all(|text| person.sees(text)) && !person.sees("a9-d9"));
}
