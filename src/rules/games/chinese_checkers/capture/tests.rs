use crate::rules::{games::chinese_checkers::ChineseCheckers, testing::*, *};

#[test]
fn the_hexagon_starts_full_but_for_its_middle() {
    let game = checkers("mode=capture players=3 first=2");
    let rows = "./../.../..../....ooooo..../...oooooo.../..ooooooo../.oooooooo./oooo.oooo/.oooooooo./..ooooooo../\
                ...oooooo.../....ooooo..../..../.../../.";
    assert_eq!(text(&game), format!("{rows} 2 score=0,0,0"));
}

#[test]
fn only_hops_are_moves_and_each_takes_a_marble() {
    let mut game = capturing("", "i3 i4 h6 m5 m6", "");
    assert_eq!(refusal(&mut game, "i3-i2"), Refusal::MustCapture);
    assert_eq!(refusal(&mut game, "i3-i4"), Refusal::Occupied);
    assert_eq!(refusal(&mut game, "i1-i2"), Refusal::NoPiece);
    assert_eq!(refusal(&mut game, "pass"), Refusal::MustMove);
    assert!(matches!(refusal(&mut game, "i3-i5-i3"), Refusal::NotAHop { .. }), "the marble on i4 is gone");
    play(&mut game, "i3-g7");
    assert_eq!(text(&game), capturing_position("g7 m5 m6", "2 score=2,0"));
}

#[test]
fn the_route_decides_what_is_taken_and_a_record_keeps_it() {
    for (chain, left, score) in [("i3-i5", "i5 h4 h5", 1), ("i3-g5-i5", "i5 i4", 2), ("i3-i3", "i3", 3)] {
        let mut game = capturing("", "i3 i4 h4 h5", "");
        play(&mut game, chain);
        assert_eq!(text(&game), capturing_position(left, &format!("2 score={score},0")));
        let read: crate::record::Record = crate::record::Record::new(game.clone()).to_string().parse().unwrap();
        assert_eq!(text(&read.game), text(&game));
    }
}

#[test]
fn another_route_to_the_same_hole_is_another_move() {
    let mut game = capturing("", "i3 i4 h4 h5", "");
    play(&mut game, "i3-i5 h4-h6");
    assert!(game.undo() && game.undo());
    play(&mut game, "i3-g5-i5");
    assert!(game.next_undone().is_none());
}

#[test]
fn the_most_taken_wins_when_no_hop_is_left() {
    for (scores, result) in [("5,5", "1 count"), ("4,5", "count"), ("3,5", "2 count")] {
        let mut game = capturing("", "i3 i4", &format!("score={scores}"));
        assert_eq!(ending(&game), "-");
        play(&mut game, "i3-i5");
        assert_eq!(ending(&game), result);
    }
}

#[test]
fn equal_scores_share_a_place() {
    let mut game = capturing("players=4", "i3 i4", "score=6,2,7,1");
    play(&mut game, "i3-i5");
    let seats = |indices: &[usize]| indices.iter().copied().map(Seat::from_index).collect::<Vec<_>>();
    assert_eq!(ending(&game), "count");
    assert_eq!(game.outcome().unwrap().places.unwrap(), [seats(&[0, 2]), seats(&[1]), seats(&[3])]);
}

#[test]
fn a_seat_that_resigns_is_skipped_and_cannot_win() {
    let mut game = capturing("players=3", "i3 i4 m5 m6", "score=1,9,0");
    play(&mut game, "resign2 i3-i5");
    assert_eq!((game.to_move().number(), refusal(&mut game, "resign2")), (3, Refusal::AlreadyOut));
    play(&mut game, "m5-m7");
    assert_eq!(ending(&game), "1 count");
    game.undo();
    play(&mut game, "resign1");
    assert_eq!(ending(&game), "3 resigned");
}

#[test]
fn bad_positions_and_the_races_options_are_refused_with_the_cause() {
    let error = |chosen: &str, text: &str| {
        Match::new(&ChineseCheckers, &options(chosen), Some(text)).err().unwrap().to_string()
    };
    let of = |rest: &str| error("mode=capture", &capturing_position("i3 i4", rest));
    assert!(of("1 score=1,2,3").contains("2 numbers"));
    assert!(of("1 score=200,200").contains("402 pieces"));
    assert!(of("1 score=1,2 hand=1").contains("hand=1"));
    assert!(error("mode=capture", &position(&["i3", "i4"], 1)).contains("the letter o"));
    assert!(error("mode=capture hops=long", "").contains("needs the race"));
    assert!(error("mode=capture players=1", "").contains("needs more players"));
}
