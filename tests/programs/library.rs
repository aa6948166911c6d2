use folkboard::Game;

#[test]
fn every_game_can_be_played_undone_and_recorded_from_outside() {
    for id in folkboard::games() {
        let mut game = Game::new(id, "", 1).unwrap();
        let start = game.position();
        game.play(&game.legal_moves()[0]).unwrap();
        assert_eq!(Game::read(game.record().as_bytes()).unwrap().position(), game.position());
        assert!(game.undo() && !game.undo());
        assert_eq!(Game::from_position(id, "", &start).unwrap().legal_moves(), game.legal_moves());
    }
}

#[test]
fn refusals_name_their_cause_and_secrets_are_kept() {
    assert!(Game::new("go", "", 0).unwrap_err().to_string().contains("chinese-checkers"));
    let hidden = Game::new("luzhanqi", "mode=hidden", 0).unwrap();
    assert!(hidden.position_seen_by(1).unwrap().contains('?') && hidden.link("").is_err());
    assert_eq!([0, 3].map(|seat| hidden.position_seen_by(seat)), [None, None]);
    let mut game = Game::from_position("two-eats-one", "", "..../..../1.2./.1.. 1").unwrap();
    assert!(game.play("b1-d1").unwrap_err().to_string().contains("one step"));
    game.play(&game.computer_move(2, 0).unwrap()).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.reason, game.computer_move(5, 0)), (vec![1], "eaten", None));
}
