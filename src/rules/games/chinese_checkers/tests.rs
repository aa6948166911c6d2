use super::ChineseCheckers;
use crate::rules::{testing::*, *};

const TOP: &str = "a1 b1 b2 c1 c2 c3 d1 d2 d3 d4";
const BOTTOM: &str = "q1 p1 p2 o1 o2 o3 n1 n2 n3 n4";
/// Marbles that fill the top corner except `d1`, with the last marble one step from it.
const NEARLY_TOP: &str = "a1 b1 b2 c1 c2 c3 e5 d2 d3 d4";
const UPPER_RIGHT: &str = "e10 e11 e12 e13 f10 f11 f12 g10 g11 h10";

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
fn five_leave_one_corner_empty_and_can_play_on_for_five_places() {
    let view = checkers("players=5").view(Viewer::Omniscient);
    let has_empty_goal = |zone: &&Zone| zone.goal.iter().all(|&hole| !view.is_occupied(hole));
    assert_eq!(view.zones.iter().filter(has_empty_goal).map(|zone| zone.seat.number()).collect::<Vec<_>>(), [4]);
    let armies = [NEARLY_TOP, "i1", "i3", "i5", "i7"];
    let mut game = arranged("players=5", &armies);
    play(&mut game, "e5-d1");
    assert_eq!(ending(&game), "1 finished");
    let mut game = arranged("players=5 finish=all", &armies);
    play(&mut game, "e5-d1 resign2 resign5 resign3");
    assert_eq!(game.outcome().unwrap().places.unwrap(), [0, 3, 2, 4, 1].map(|seat| vec![Seat::from_index(seat)]));
    assert!(Match::new(&ChineseCheckers, &options("players=5 teams=partners"), None).is_err());
}

#[test]
fn a_seat_moves_any_of_its_sets_and_wins_when_all_are_home() {
    let mut game = arranged("sets=2", &[NEARLY_TOP, "i1", &UPPER_RIGHT.replace("h10", "i9"), "i3"]);
    assert_eq!(refusal(&mut game, "i3-i4"), Refusal::NotYours);
    play(&mut game, "e5-d1 i3-i4");
    let standing = game.view(Viewer::Omniscient).standings[0];
    assert_eq!((winners(&game), standing.count, standing.total, standing.finished), (None, 19, 20, false));
    play(&mut game, "i9-h10");
    assert_eq!(ending(&game), "1 finished");
}

#[test]
fn a_marble_of_the_seats_other_set_does_not_fill_a_goal() {
    let first = "b1 b2 c1 c2 c3 d1 d2 d3 d4";
    let with_tip = |armies: [&str; 4]| winners(&arranged("sets=2", &armies));
    assert_eq!(with_tip([first, "a1", UPPER_RIGHT, "i3"]), Some(vec![1]));
    assert_eq!(with_tip([first, "e13", &UPPER_RIGHT.replace("e13", "a1"), "i3"]), None);
}

#[test]
fn two_face_each_other_and_three_swap_their_own_corners() {
    for (chosen, is_own) in [("sets=2", false), ("sets=3", false), ("players=3 sets=2", true)] {
        let view = checkers(chosen).view(Viewer::Omniscient);
        for zone in &view.zones {
            let in_goal = view.piece_at(zone.goal[0]).unwrap();
            assert_eq!(in_goal.face.owner == Some(zone.seat), is_own, "{chosen}");
        }
    }
}

#[test]
fn resigning_takes_every_set_off_and_a_stall_adds_their_distances() {
    let mut game = checkers("players=3 sets=2");
    play(&mut game, "resign2");
    assert_eq!(game.view(Viewer::Omniscient).pieces.len(), 40);
    // Seat 1's first set is the nearest of all, and its second is the furthest.
    let mut game = arranged("sets=2", &["g5", "i5", "m1", "k3"]);
    for attempt in ["g5-g6", "i5-i6", "g6-g5", "i6-i5"].iter().cycle().take(60) {
        play(&mut game, attempt);
    }
    assert_eq!(ending(&game), "2 stalled");
}

#[test]
fn a_marble_that_may_not_leave_its_goal_still_moves_within_it() {
    let armies = ["d1 f6", "e6 e7"];
    assert!(arranged("", &armies).play_text("d1-e5").is_ok());
    let mut game = arranged("leaving=forbidden", &armies);
    assert_eq!(refusal(&mut game, "d1-e5"), Refusal::LeavesGoal);
    assert!(game.restarted().play_text("d1-d2").is_ok());
    assert!(game.restarted().play_text("f6-d3").is_ok());
    let mut round_trip = arranged("leaving=forbidden", &["d1", "e6 e7"]);
    assert!(round_trip.play_text("d1-f6-d3").is_ok(), "only the end of a chain counts");
}

#[test]
fn marbles_that_may_not_leave_can_be_left_with_no_move() {
    let mut game = arranged("leaving=forbidden goal=own", &["b1 b2 c1 c2 c3 d1 d2 d3 d4", "a1"]);
    assert_eq!(game.legal_moves(), [Move::Pass]);
    play(&mut game, &"pass ".repeat(60));
    assert_eq!(game.outcome().unwrap().reason, Reason::Stalled);
    let mut game = arranged("leaving=forbidden", &[NEARLY_TOP, "i5"]);
    play(&mut game, "e5-d1");
    assert_eq!(ending(&game), "1 finished");
}

#[test]
fn options_that_a_game_does_not_use_stay_out_of_its_record() {
    let usual = "players=2 first=1 direction=clockwise teams=none marbles=10 hops=short corners=free goal=reachable \
                 finish=first";
    assert_eq!(checkers("mode=race sets=1 leaving=allowed").options().to_string(), usual);
    assert_eq!(checkers("sets=2").options().get("sets"), Some("2"));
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
