use super::ChineseCheckers;
use crate::rules::{testing::*, *};

const TOP: &str = "a1 b1 b2 c1 c2 c3 d1 d2 d3 d4";
const BOTTOM: &str = "q1 p1 p2 o1 o2 o3 n1 n2 n3 n4";
/// Marbles that fill the top corner except `d1`, with the last marble one step from it.
const NEARLY_TOP: &str = "a1 b1 b2 c1 c2 c3 e5 d2 d3 d4";

fn winners(game: &Match) -> Option<Vec<usize>> {
    game.outcome().map(|outcome| outcome.winners.iter().map(|seat| seat.number()).collect())
}

#[test]
fn each_refusal_names_its_rule() {
    let mut game = checkers("");
    play(&mut game, "n1-m6 d1-e6");
    let link = |from: &str, to: &str| (from.to_owned(), to.to_owned());
    assert_eq!(refusal(&mut game, "i5-i6"), Refusal::NoPiece);
    assert_eq!(refusal(&mut game, "e6-f6"), Refusal::NotYours);
    assert_eq!(refusal(&mut game, "o1-n2"), Refusal::Occupied);
    assert_eq!(refusal(&mut game, "m6-i5"), Refusal::OutOfReach);
    assert_eq!(refusal(&mut game, "n2-l5-n2"), Refusal::NoChange);
    assert_eq!(refusal(&mut game, "pass"), Refusal::MustMove);
    assert_eq!(refusal(&mut game, "@i5"), Refusal::NoPlacing);
    let (from, to) = link("l5", "k5");
    assert_eq!(refusal(&mut game, "n2-l5-k5"), Refusal::StepInChain { from, to });
    let (from, to) = link("l5", "j5");
    assert_eq!(refusal(&mut game, "n2-l5-j5"), Refusal::NotAHop { from, to });
    assert_eq!(game.state().check_pick(hole("q1")), Err(Refusal::HemmedIn));
    assert_eq!(game.plies().len(), 2);
}

#[test]
fn a_chain_follows_the_spelt_route_or_else_the_shortest() {
    let path_of = |attempt| {
        let mut game = arranged("", &["i3", "i4 h4 h5"]);
        match &game.play_text(attempt).unwrap()[0].events[0] {
            GameEvent::Moved { path, style: MoveStyle::Hops, .. } => path.clone(),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(path_of("i3-i5"), ["i3", "i5"].map(hole));
    assert_eq!(path_of("i3-g5-i5"), ["i3", "g5", "i5"].map(hole));
}

#[test]
fn a_long_hop_needs_a_clear_line_and_not_the_movers_own_hole() {
    assert!(arranged("hops=long", &["i1", "i4"]).play_text("i1-i7").is_ok());
    assert_eq!(refusal(&mut arranged("", &["i1", "i4"]), "i1-i7"), Refusal::OutOfReach);
    assert_eq!(refusal(&mut arranged("hops=long", &["i1", "i4 i6"]), "i1-i7"), Refusal::OutOfReach);
    assert!(matches!(refusal(&mut arranged("hops=long", &["i3", "h4"]), "i3-g5-k3"), Refusal::NotAHop { .. }));
}

#[test]
fn side_corners_can_be_free_passable_or_closed() {
    let armies = ["m5", "m4 l3"];
    assert!(arranged("", &armies).play_text("m5-m3").is_ok());
    let mut passable = arranged("corners=pass-through", &armies);
    assert_eq!(refusal(&mut passable, "m5-m3"), Refusal::StopInCorner);
    assert!(passable.play_text("m5-k3").is_ok());
    assert_eq!(refusal(&mut arranged("corners=closed", &armies), "m5-k3"), Refusal::ClosedCorner);
}

#[test]
fn a_seat_with_no_move_passes() {
    let mut game = arranged("", &["q1", "p1 p2 o1 o3"]);
    assert_eq!(game.legal_moves(), [Move::Pass]);
    assert_eq!(game.play_text("PASS").unwrap()[0].events, [GameEvent::Passed]);
}

#[test]
fn parked_marbles_fill_a_goal_unless_they_are_half_of_it() {
    let finish = |chosen, armies: [&str; 2]| {
        let mut game = arranged(chosen, &armies);
        play(&mut game, "e5-d1");
        winners(&game)
    };
    let four_parked = ["c2 c3 d2 d3 d4 e5", "a1 b1 b2 c1"];
    assert_eq!(finish("", four_parked), Some(vec![1]));
    assert_eq!(finish("goal=own", four_parked), None);
    assert_eq!(finish("goal=filled", ["c3 d2 d3 d4 e5", "a1 b1 b2 c1 c2"]), None);
}

#[test]
fn a_seat_that_is_shut_out_of_its_goal_has_finished() {
    // The tip is sealed: both of its neighbours, and both holes that could hop into it, are the rival's.
    let spoiler = "b1 b2 c1 c3";
    let finish = |chosen, army: &str| {
        let mut game = arranged(chosen, &[army, spoiler]);
        play(&mut game, "e5-d1");
        winners(&game)
    };
    let arriving = "c2 d2 d3 d4 e5 e6 e7 e8 e9";
    assert_eq!(finish("", &format!("{arriving} f6")), Some(vec![1]));
    assert_eq!(finish("goal=filled", &format!("{arriving} f6")), None);
    assert_eq!(finish("", &format!("{arriving} g6")), None, "a marble is three steps away");
    assert_eq!(finish("", "d2 d3 d4 e5 e6 e7 e8 e9 f6 f7"), None, "c2 can still be entered");
    let mut open = arranged("", &["c2 c3 d2 d3 d4 e5 e6 e7 e8 e9", "b1 b2 c1"]);
    play(&mut open, "e5-d1");
    assert_eq!(winners(&open), None, "c3 can hop into the tip");
}

#[test]
fn a_seat_that_resigns_leaves_the_board_and_the_others_play_on() {
    let mut game = checkers("players=6");
    play(&mut game, "n1-m6 resign2 resign4");
    let view = game.view(Viewer::Omniscient);
    assert_eq!((winners(&game), view.pieces.len(), view.standings[3].resigned), (None, 40, true));
    let order = [0; 5].map(|_| game.play(&game.legal_moves()[0]).unwrap()[0].seat.number());
    assert_eq!(order, [3, 5, 6, 1, 3]);
    assert_eq!(refusal(&mut game, "resign2"), Refusal::AlreadyOut);
    assert_eq!(refusal(&mut game, "resign7"), Refusal::NoSuchSeat);
    play(&mut game, "resign1 resign6 resign3");
    assert_eq!(ending(&game), "5 resigned");
}

#[test]
fn resigning_takes_the_lowest_open_place_and_a_partner_along() {
    let mut game = checkers("players=6 teams=partners finish=all");
    play(&mut game, "resign4 resign3");
    let places = game.outcome().unwrap().places.unwrap();
    assert_eq!(places, [[1, 4], [2, 5], [0, 3]].map(|team| team.map(Seat::from_index)));
}

#[test]
fn the_stall_count_goes_by_the_seats_that_are_still_in() {
    let mut game = arranged("players=3", &["i2", "i5", "i8"]);
    play(&mut game, "resign3");
    for attempt in ["i2-j2", "i5-h5", "j2-i2", "h5-i5"].iter().cycle().take(60) {
        play(&mut game, attempt);
    }
    assert_eq!(game.outcome().unwrap().reason, Reason::Stalled);
}

#[test]
fn stepping_into_a_rivals_last_hole_finishes_the_rival() {
    let mut game = arranged("", &["m5", "q1 p1 p2 o1 o2 o3 n2 n3 n4"]);
    play(&mut game, "m5-n1");
    assert_eq!(winners(&game), Some(vec![2]));
}

#[test]
fn a_finished_partner_helps_and_the_team_wins_together() {
    let mut game = arranged("players=4 teams=partners", &[TOP, "i1", "q1 p1 p2 o1 o2 o3 m5 n2 n3 n4", "i9"]);
    assert_eq!(refusal(&mut game, "d1-e5"), Refusal::HelpPartner);
    play(&mut game, "m5-n1");
    assert_eq!(winners(&game), Some(vec![1, 3]));
}

#[test]
fn a_partners_marble_does_not_fill_a_goal() {
    let game = arranged("players=4 teams=partners", &["b1 b2 c1 c2 c3 d1 d2 d3 d4", "i1", "a1", "i9"]);
    assert!(!game.view(Viewer::Omniscient).standings[0].finished);
    assert!(arranged("players=4", &["b1 b2 c1 c2 c3 d1 d2 d3 d4", "i1", "a1", "i9"]).outcome().is_some());
}

#[test]
fn playing_on_skips_the_finished_and_gives_places() {
    let mut game = arranged("players=3 finish=all", &[NEARLY_TOP, "i5", "m1 m2 m3 m4 l1 l2 l3 k1 k2 i1"]);
    play(&mut game, "e5-d1 i5-i6");
    assert_eq!((winners(&game), game.to_move().number()), (None, 3));
    play(&mut game, "i1-i2");
    assert_eq!(game.to_move().number(), 2);
    play(&mut game, "i6-i5 i2-j2 i5-i6 j2-j1");
    let places = game.outcome().unwrap().places.unwrap();
    assert_eq!(places, [0, 2, 1].map(|seat| vec![Seat::from_index(seat)]));
}

#[test]
fn turns_go_either_way_from_any_seat() {
    let mut game = checkers("players=3 first=2 direction=counter-clockwise");
    let order = [0; 3].map(|_| game.play(&game.legal_moves()[0]).unwrap()[0].seat.number());
    assert_eq!(order, [2, 1, 3]);
}

#[test]
fn thirty_rounds_without_progress_stall_the_game_after_a_warning() {
    let stall = |chosen, armies: &[&str], shuffle: &str| {
        let mut game = arranged(chosen, armies);
        let seats = game.seats();
        for (played, attempt) in (0..30 * seats).zip(shuffle.split(' ').cycle()) {
            let left = 30 * seats - played;
            assert_eq!(game.view(Viewer::Omniscient).warning, (left <= 10 * seats).then_some(Warning::Stall(left)));
            play(&mut game, attempt);
        }
        assert_eq!(game.outcome().unwrap().reason, Reason::Stalled);
        winners(&game).unwrap()
    };
    assert_eq!(stall("", &["g5", "i5"], "g5-g6 i5-i6 g6-g5 i6-i5"), [1]);
    assert_eq!(stall("", &["i2", "i5"], "i2-i3 i5-i6 i3-i2 i6-i5"), [0; 0]);
    assert_eq!(stall("players=1", &["i2"], "i2-i3 i3-i2"), [0; 0]);
}

#[test]
fn openings_are_named_from_every_seat_on_its_first_move_only() {
    let named = |game: &Match| -> Vec<Opening> {
        let events = game.legal_moves().into_iter().flat_map(|legal| game.state().duplicate().play(&legal).unwrap());
        events.filter_map(|event| if let GameEvent::Opened(opening) = event { Some(opening) } else { None }).collect()
    };
    for first in 1..=6 {
        let names = named(&checkers(&format!("players=6 first={first}")));
        assert_eq!(
            [Opening::Inward, Opening::Outward].map(|name| names.iter().filter(|&&n| n == name).count()),
            [2, 2]
        );
    }
    let mut game = checkers("players=1");
    assert_eq!(game.play_text("n1-m6").unwrap()[0].events[1], GameEvent::Opened(Opening::Inward));
    play(&mut game, "m6-n1");
    assert_eq!(named(&game), []);
}

#[test]
fn unplayable_positions_are_refused_with_the_cause() {
    let error = |text: &str| Match::new(&ChineseCheckers, &options(""), Some(text)).err().unwrap().to_string();
    assert!(error("1/22 1").contains("17 rows, not 2"));
    assert!(error(&position(&[BOTTOM, TOP], 3)).contains("must be 1 to 2"));
    assert!(error(&position(&[BOTTOM, TOP, "i5"], 1)).contains("'3' on i5"));
    assert!(error(&position(&[&format!("{BOTTOM} i5"), TOP], 1)).contains("too many"));
    assert!(error(&position(&[BOTTOM], 1)).contains("seat 2 has no pieces"));
    assert!(error(&position(&[BOTTOM, TOP], 1).replacen("22", "2", 1)).contains("row 2"));
}

#[test]
fn an_endless_chain_is_shown_by_its_shortest_route() {
    let mut game = checkers("");
    let ply = game.play_text(&("o1-m5-".repeat(500) + "o1-m5")).unwrap()[0].clone();
    assert_eq!(ply.events[0].hops(), 1);
}

#[test]
fn the_routes_that_are_listed_are_those_that_the_moves_take() {
    use rand::{SeedableRng, seq::IndexedRandom};

    let mut rng = crate::ai::SeededRng::seed_from_u64(1);
    for options in ["", "hops=long", "players=6 corners=closed", "players=4 teams=partners corners=pass-through"] {
        let mut game = crate::rules::testing::game("chinese-checkers", options, None);
        while let Some(chosen) = game.legal_moves().choose(&mut rng).filter(|_| game.plies().len() < 150) {
            let state = game.state();
            let taken: Vec<_> = state.legal_moves().iter().map(|legal| state.check(legal).unwrap().path()).collect();
            assert_eq!(state.routed_moves().iter().map(Move::path).collect::<Vec<_>>(), taken, "{options}");
            game.play(chosen).unwrap();
        }
    }
}
