use super::{CROSS_MAP, FourNations, ID};
use crate::rules::{
    GameEvent, GameRules, Landmark, Match, Move, Reason, Refusal, Seat, Viewer,
    games::luzhanqi::{Army, deduction::Evidence, map::Points},
    notation,
    testing::*,
};

const FLAGS: &str = "h1=1F q8=2F j17=3F a10=4F";
/// A piece for each seat that can move.
const SPARES: &str = "j3=1P o10=2P h15=3P c8=4P";
const ARMY: &str = "ERCPD/T.X.B/ME.GC/P.T.E/BDXLR/LFCPL";

/// A game with `pieces`, the four flags and the spares.
fn with(chosen: &str, pieces: &str) -> Match {
    set_up(ID, chosen, &format!("{pieces} {FLAGS} {SPARES}"), 1)
}

fn seat(number: usize) -> Seat {
    Seat::from_index(number - 1)
}

fn seen(game: &Match, viewer: Viewer, name: &str) -> String {
    notation::text_at(&game.view(viewer), game.layout().find(name).unwrap())
}

fn exits(game: &Match) -> Vec<(Seat, Reason)> {
    game.plies().iter().flat_map(|ply| &ply.events).filter_map(GameEvent::exit).collect()
}

/// The ranks that seat 1 can prove the piece on `name` to be among.
fn possible(game: &Match, name: &str) -> String {
    let view = game.view(Viewer::Seat(seat(1)));
    let piece = view.piece_at(game.layout().find(name).unwrap()).unwrap().id;
    FourNations.possible_kinds(game.options(), &view, game.plies(), piece).unwrap().into_iter().collect()
}

fn with_equal_armies() -> Match {
    let chosen = options("").with_defaults(&FourNations);
    let position = FourNations.deal_around(&chosen, &vec![Some(ARMY.parse::<Army>().unwrap()); 4], 0);
    Match::new(&FourNations, &chosen, position.as_deref()).unwrap()
}

#[test]
fn the_board_has_its_points_lines_and_moves() {
    let layout = &CROSS_MAP.layout;
    let railways = layout.lines().iter().filter(|line| line.is_railway).count();
    assert_eq!((layout.points().count(), layout.lines().len(), railways), (129, 288, 92));
    let can_start = |&point: &_| layout.landmark(point) != Some(Landmark::Headquarters);
    let moves = layout.points().filter(can_start).map(|from| CROSS_MAP.within_reach(from, false, Points::EMPTY).len());
    assert_eq!(moves.sum::<usize>(), 1392);
}

#[test]
fn a_run_follows_a_curve_and_only_an_engineer_turns() {
    let mut game = with("", "k2=1B j6=1R i6=1E");
    assert_eq!(
        ["j6-l7", "k2-l8", "j6-j5", "j6-k7"].map(|it| game.clone().play_text(it).is_ok()),
        [false, false, true, false]
    );
    assert_eq!(refusal(&mut game, "j6-l7"), Refusal::RailwayCorner);
    for (attempt, route) in [("k2-p7", "k2-k6-l7-p7"), ("i6-l9", "i6-i9-l9"), ("k2-k16", "k2-k16")] {
        let checked = game.state().check(&game.read_move(attempt).unwrap()).unwrap();
        assert_eq!(notation::write_move(game.layout(), &checked), route);
        assert_eq!(CROSS_MAP.turns_a_corner(&checked.path()), attempt == "i6-l9");
    }
}

#[test]
fn a_partner_blocks_and_cannot_be_attacked_or_moved() {
    let mut game = with("", "g6=1M g9=3E g12=2E");
    let refusals = [Refusal::Occupied, Refusal::RailwayCorner, Refusal::NotYours];
    assert_eq!(["g6-g9", "g6-g12", "g9-g11"].map(|attempt| refusal(&mut game, attempt)), refusals);
}

#[test]
fn a_team_wins_together_when_both_enemy_flags_are_gone() {
    let mut game = with("", "p8=1C b10=3X");
    play(&mut game, "p8-q8");
    assert_eq!(
        (ending(&game).as_str(), game.to_move(), seen(&game, Viewer::Omniscient, "o10").as_str()),
        ("-", seat(3), ".")
    );
    play(&mut game, "resign1 b10-a10");
    assert_eq!(exits(&game), [(seat(2), Reason::Flag), (seat(1), Reason::Resigned), (seat(4), Reason::Flag)]);
    assert_eq!(ending(&game), "1 3 flag");
}

#[test]
fn when_the_last_two_pieces_remove_each_other_the_attacker_wins() {
    let mut game = set_up(ID, "", "h1=1F q8=2F k6=1P l7=2P", 1);
    play(&mut game, "k6-l7");
    assert_eq!((ending(&game).as_str(), exits(&game)), ("1 3 no-move", vec![(seat(2), Reason::NoMove)]));
    let mut game = set_up(ID, "", &format!("{FLAGS} k6=1P l7=2P h15=3P c8=4P"), 1);
    play(&mut game, "k6-l7");
    assert_eq!((ending(&game).as_str(), exits(&game).len(), game.to_move()), ("-", 2, seat(3)));
}

#[test]
fn a_seat_that_its_partner_blocks_passes() {
    let mut game = set_up(ID, "", &format!("{FLAGS} g1=1P g2=3P o10=2P c8=4P"), 1);
    assert_eq!(game.legal_moves(), [Move::Pass]);
    play(&mut game, "pass");
    assert_eq!((exits(&game), refusal(&mut game, "pass")), (vec![], Refusal::MustMove));
    let mut frozen = set_up(ID, "players=2", "h1=1F j17=2F", 1);
    play(&mut frozen, "pass");
    assert_eq!(ending(&frozen), "quiet");
}

#[test]
fn the_fifth_pass_puts_a_seat_out_and_the_position_counts_them() {
    let mut game = set_up(ID, "players=2 skips=5", "h1=1F j17=2F j3=1P h15=2P", 1);
    play(&mut game, &"pass ".repeat(8));
    assert!(text(&game).ends_with(" 1 passes=4,4"));
    let mut reread = Match::new(&FourNations, game.options(), Some(&text(&game))).unwrap();
    play(&mut reread, "pass");
    assert_eq!(ending(&reread), "2 timeout");
}

#[test]
fn a_resignation_passes_the_turn_only_if_it_was_that_seats() {
    let mut game = with("", "");
    play(&mut game, "resign2");
    assert_eq!((game.to_move(), refusal(&mut game, "resign2")), (seat(1), Refusal::AlreadyOut));
    play(&mut game, "resign1");
    assert_eq!(game.to_move(), seat(3));
    play(&mut game, "resign4");
    assert_eq!(ending(&game), "1 3 resigned");
}

#[test]
fn the_seventy_first_quiet_move_draws_and_passes_do_not_count() {
    let mut game = with("skips=5", "");
    play(&mut game, &"pass ".repeat(4));
    let there_and_back = "j3-i3 o10-o9 h15-i15 c8-c9 i3-j3 o9-o10 i15-h15 c9-c8";
    for attempt in there_and_back.split(' ').cycle().take(71) {
        play(&mut game, attempt);
    }
    assert_eq!(ending(&game), "quiet");
}

#[test]
fn each_mode_shows_its_ranks_and_a_fallen_marshal_shows_its_flag() {
    let viewers = [Viewer::Seat(seat(1)), Viewer::Seat(seat(2)), Viewer::Seat(seat(3)), Viewer::Spectator];
    let pieces = "k6=1X l7=2M g2=1M g16=3M b7=4M";
    for (mode, expected) in [("hidden", "1X1?1?1?"), ("partners", "1X1?1X1?"), ("open", "1X1X1X1X")] {
        let game = with(&format!("mode={mode}"), pieces);
        assert_eq!(viewers.map(|viewer| seen(&game, viewer, "k6")).concat(), expected);
    }
    let mut game = with("", pieces);
    assert_eq!(seen(&game, Viewer::Spectator, "q8"), "2?");
    play(&mut game, "k6-l7 resign4");
    assert_eq!(seen(&game, Viewer::Spectator, "q8"), "2F");
    let known = game.view(Viewer::Seat(seat(4))).pieces.into_iter().filter(|it| it.face.is_known());
    assert_eq!(known.filter(|it| it.face.owner != Some(seat(4))).count(), 1);
    assert!(game.view(Viewer::Spectator).pieces.iter().all(|it| it.face.owner != Some(seat(4)) || !it.face.is_known()));
}

#[test]
fn places_moves_and_battles_between_others_prove_ranks() {
    let mut game = with_equal_armies();
    assert_eq!([possible(&game, "l7"), possible(&game, "q8")], ["MGDBRTCPE", "MGDBRTCPEXLF"]);
    // Seat 2's division beats seat 3's engineer, and later seat 1's company.
    play(&mut game, "i6-i9 l11-k12");
    assert_eq!(possible(&game, "k12"), "MGDBRTCP");
    play(&mut game, "h12-h13 e11-e10 i9-i11 k12-k11 h13-h12 e10-e11 i11-k11");
    assert_eq!(possible(&game, "k11"), "MGDBRT");
    let mut game = with_equal_armies();
    play(&mut game, "i6-i7 l7-i9");
    assert_eq!(possible(&game, "i9"), "E");
}

#[test]
fn whatever_is_proved_is_true() {
    for seed in 0..4 {
        let mut game = Match::dealt(&FourNations, &Default::default(), seed).unwrap();
        while play_computer(&mut game, crate::ai::Strategy::Random, seed) && game.outcome().is_none() {
            if game.plies().len().is_multiple_of(25) {
                let view = game.view(Viewer::Seat(seat(1)));
                let evidence = Evidence::gather(&super::empty_board(game.options()), &view, game.plies(), usize::MAX);
                for piece in game.view(Viewer::Omniscient).pieces {
                    assert!(evidence.possible[&piece.id].iter().any(|rank| rank.letter() == piece.face.letter));
                }
            }
        }
    }
}

#[test]
fn a_faulty_position_is_refused_with_its_cause() {
    let good = text(&with("skips=5", ""));
    for (bad, cause) in [
        (good.replace("1P", "P"), "a seat from 1 to 4"),
        (good.replace("1F", "."), "no flag"),
        (good.replace("1F", ".").replace("1P", "."), "cannot be the one to move"),
        (good.replace("2P", "2F"), "too many"),
        (format!("{good} passes=5,0,0,0"), "below 5"),
        (format!("{good} passes=1,1"), "4 numbers"),
    ] {
        let error = Match::new(&FourNations, &options("skips=5"), Some(&bad)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
