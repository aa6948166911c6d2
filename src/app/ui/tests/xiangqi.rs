use bevy::window::WindowEvent;

use super::{library::listening, *};
use crate::app::settings::move_notation::MoveNotation;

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
