use rand::{SeedableRng, seq::IndexedRandom};

use super::{Mailbox, Script, write};
use crate::{
    ai::SeededRng,
    rules::{
        Match, Viewer, notation,
        testing::{game, play, set_up},
    },
};

fn texts(game: &Match, coordinates: &str) -> String {
    let (board, played) = (Mailbox::of(&game.view(Viewer::Omniscient)), game.read_move(coordinates).unwrap());
    [Script::Wxf, Script::Chinese].map(|script| write(&board, &played, script).unwrap()).join(" ")
}

fn meaning(game: &Match, text: &str) -> String {
    game.read_move(text).map_or_else(|cause| cause.to_string(), |read| notation::write_move(game.layout(), &read))
}

fn red_to_move(pieces: &str) -> Match {
    set_up("xiangqi", "", &format!("d1=K f10=k {pieces}"), 1)
}

#[test]
fn each_side_counts_from_its_own_right() {
    let mut game = game("xiangqi", "", None);
    for (coordinates, expected) in [
        ("h3-e3", "C2=5 炮二平五"),
        ("h10-g8", "H8+7 马８进７"),
        ("c1-a3", "E7+9 相七进九"),
        ("d10-e9", "A4+5 士４进５"),
        ("b3-b7", "C8+4 炮八进四"),
        ("b8-b9", "C2-1 炮２退１"),
    ] {
        assert_eq!(texts(&game, coordinates), expected);
        play(&mut game, coordinates);
    }
}

#[test]
fn pieces_in_tandem_are_told_apart() {
    for (pieces, coordinates, expected) in [
        ("b3=C b6=C", "b6-e6", "C+=5 前炮平五"),
        ("b3=C b6=C", "b3-b2", "C--1 后炮退一"),
        ("c1=B c5=B", "c5-e3", "E7-5 相七退五"),
        ("c6=P c7=P c8=P", "c7-d7", "27=6 中兵平六"),
        ("c6=P c7=P c8=P c9=P", "c6-b6", "47=8 四兵平八"),
        ("c6=P c7=P g6=P g7=P", "c7-c8", "17+1 前七进一"),
        ("c6=P c7=P g6=P", "g6-g7", "P3+1 兵三进一"),
    ] {
        assert_eq!(texts(&red_to_move(pieces), coordinates), expected);
    }
}

#[test]
fn the_spellings_in_use_are_read() {
    let start = game("xiangqi", "", None);
    for text in ["C2=5", "c2.5", "Ｃ２＝５", "炮二平五", "砲二平五!?", "炮2平5", "炮 2 平 5", "包２平５"]
    {
        assert_eq!(meaning(&start, text), "h3-e3", "{text}");
    }
    for text in ["H2+3", "N2+3", "馬二進三", "傌二进三"] {
        assert_eq!(meaning(&start, text), "h1-g3", "{text}");
    }
    for text in ["-C=5", "C-.5", "後炮平五", "炮后平五", "后炮八平五"] {
        assert_eq!(meaning(&red_to_move("b3=C b6=C"), text), "b3-e3", "{text}");
    }
    for text in ["三兵平六", "Pc.6", "前七平六", "前兵七平六", "+7=6", "17=6"] {
        assert_eq!(meaning(&red_to_move("c6=P c7=P g6=P g7=P"), text), "c7-d7", "{text}");
    }
    // Only one of the two can go that far.
    assert_eq!(meaning(&red_to_move("b3=R b6=R"), "车八进三"), "b6-b9");
}

#[test]
fn a_move_that_fits_no_piece_or_two_is_refused() {
    let game = red_to_move("b3=R b6=R h1=N");
    for (text, cause) in [
        ("车八平七", "b6-c6 or b3-c3"),
        ("R1+1", "no such piece"),
        ("前马进三", "no such piece"),
        ("H2+5", "cannot go there"),
        ("H2-3", "cannot go there"),
        ("b3c3", "C2=5"),
    ] {
        assert!(meaning(&game, text).contains(cause), "{text}: {}", meaning(&game, text));
    }
}

#[test]
fn a_banner_leaps_under_the_name_of_the_horse() {
    let game = game("manchu", "", None);
    assert_eq!([texts(&game, "a1-a3"), texts(&game, "a1-b3")], ["M9+2 旗九进二", "H9+8 马九进八"]);
    assert_eq!(meaning(&game, "车九平八"), "a1-b1");
}

#[test]
fn every_legal_move_of_seeded_games_reads_back_in_both_scripts() {
    let mut rng = SeededRng::seed_from_u64(1);
    let crowded = "d1=K f10=k c6=P c7=P c8=P g6=P g7=P a1=p a2=p a3=p a4=p a5=p h3=N h5=N c1=B c5=B";
    let starts = [game("xiangqi", "", None), game("manchu", "", None), set_up("xiangqi", "", crowded, 2)];
    for mut game in starts {
        let mut board = Mailbox::of(&game.view(Viewer::Omniscient));
        for _ in 0..80 {
            let moves = game.legal_moves();
            for (legal, script) in moves.iter().flat_map(|legal| [(legal, Script::Wxf), (legal, Script::Chinese)]) {
                let text = write(&board, legal, script).unwrap();
                assert_eq!(game.read_move(&text).as_ref(), Ok(legal), "{text} in {}", game.position());
            }
            let Some(next) = moves.choose(&mut rng) else { break };
            game.play(next).unwrap();
            board.play(next);
        }
        let first = &game.plies()[0].played;
        let at_start = write(&Mailbox::at_start(&game.view(Viewer::Spectator)), first, Script::Wxf).unwrap();
        assert_eq!(game.restarted().read_move(&at_start).as_ref(), Ok(first));
    }
}
