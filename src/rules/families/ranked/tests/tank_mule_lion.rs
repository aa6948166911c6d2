use crate::rules::{GameEvent, Match, Refusal, Viewer, Warning, catalogue, testing::*};

const ID: &str = "tank-mule-lion";

/// A game with `pieces` and two kings that are out of the way, each with a pawn so that it is not bare.
fn with(pieces: &str) -> Match {
    set_up(ID, "", &format!("{pieces} d1=K f10=k i1=P a10=p"), 1)
}

fn targets(game: &Match, from: &str) -> String {
    let reach = game.state().reach(game.layout().find(from).unwrap()).unwrap();
    let mut names: Vec<&str> = reach.targets.iter().map(|&point| game.layout().name(point)).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn pieces_take_otherwise_than_they_move() {
    let can = |pieces: &str, attempt: &str| with(pieces).play_text(attempt).is_ok();
    assert!(can("b4=L", "b4-d6") && !can("b4=L d6=p", "b4-d6") && can("b4=L d7=p", "b4-d7"));
    assert!(can("b4=M", "b4-c6") && !can("b4=M c6=p", "b4-c6") && can("b4=M c7=p b6=p", "b4-c7"));
    assert!(!can("b4=T b6=p", "b4-b6") && can("b4=T b5=P b7=p", "b4-b7") && !can("b4=T b5=P b6=P b7=p", "b4-b7"));
    assert!(!can("b4=V b5=p", "b4-b5") && can("b4=V b7=p", "b4-b7") && !can("b4=V", "b4-b8"));
}

#[test]
fn the_king_crosses_the_diagonals_and_the_guard_follows_them() {
    let game = set_up(ID, "", "d2=K d1=G f1=G f10=k a10=p", 1);
    assert_eq!(["d2", "d1", "f1"].map(|from| targets(&game, from)), ["c2 d3 e1 e2 e3", "c2 e2 f3", "d3 e2 g2"]);
}

#[test]
fn a_blocked_leg_is_named_and_shown() {
    let mut game = with("b4=M b5=p");
    assert_eq!(refusal(&mut game, "b4-c6"), Refusal::LegBlocked);
    let [mule, leg] = ["b4", "b5"].map(|name| game.layout().find(name).unwrap());
    assert_eq!(game.state().reach(mule).unwrap().blockers, [leg]);
}

#[test]
fn a_king_may_be_neither_exposed_nor_faced() {
    assert_eq!(refusal(&mut with("d2=P d4=v"), "d2-c2"), Refusal::KingExposed);
    assert_eq!(refusal(&mut with("d4=t c2=P"), "c2-d2"), Refusal::KingExposed);
    assert_eq!(refusal(&mut set_up(ID, "", "e1=K f10=k a1=P a10=p", 1), "e1-f1"), Refusal::KingsFacing);
    let error =
        |position| Match::new(catalogue::find(ID).unwrap(), &options(""), Some(position)).err().unwrap().to_string();
    let start = text(&game(ID, "", None));
    let (outside, checked) =
        (start.replace("VMLGK", "KMLGV"), start.replace(".t.....t.", ".t..V..t.").replace("LMV 1", "LM. 1"));
    assert!(error(&outside).contains("outside its palace") && error(&checked).contains("seat 2 is in check"));
}

#[test]
fn check_is_announced() {
    let mut game = with("g7=V");
    assert_eq!(game.play_text("g7-f7").unwrap()[0].events.last(), Some(&GameEvent::Checked));
    assert_eq!(game.view(Viewer::Omniscient).warning, Some(Warning::Check(game.layout().find("f10").unwrap())));
}

#[test]
fn each_way_to_win() {
    let after = |pieces: &str, moves: &str| {
        let mut game = set_up(ID, "", pieces, 1);
        play(&mut game, moves);
        ending(&game)
    };
    assert_eq!(after("d1=K f10=k a5=P a6=p", "a5-a6"), "1 bare-king");
    assert_eq!(after("e1=K f10=k g7=V a1=g", "g7-f7"), "1 checkmate");
    assert_eq!(after("e1=K f10=k g8=P a1=g", "g8-f8"), "1 no-move");
    assert_eq!(after("c2=K f10=k e7=V a9=p", &"e7-f7 f10-e10 f7-e7 e10-f10 ".repeat(2)), "2 perpetual-check");
    assert_eq!(after("c2=K f10=k a1=P a9=p", &"a1-b1 a9-b9 b1-a1 b9-a9 ".repeat(2)), "repetition");
}

#[test]
fn a_hundred_and_twenty_quiet_moves_are_a_draw() {
    assert_eq!(wander(&mut game(ID, "", None)), (120, "quiet".to_owned()));
}
