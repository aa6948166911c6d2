//! Resigning, draws, and what a result counts for.

use super::{library::BEGUN, *};
use crate::rules::testing::games;
use crate::{
    app::model::requests::TurnRequest,
    record::{Record, link},
    rules::{Match, Reason, Seat, catalogue::find},
};

#[test]
fn resigning_asks_first_and_names_the_seat_in_every_game() {
    for game in games() {
        let mut person = Person::at_the_board(false, PHONE, &game.info().name().to_string());
        person.until(|world| world.resource::<MatchView>().move_options.is_some());
        person.opens_the_menu();
        person.choose(&["Resign"]);
        let match_view = person.get::<MatchView>();
        let seat = match_view.lone_person().unwrap();
        let label = format!("Resign as {}", match_view.seat_config(seat).display_name());
        person.act(InputAction::Confirm);
        assert!(person.get::<MatchView>().is_under_way());
        person.opens_the_menu();
        person.choose(&["Resign", &label]);
        let view = &person.get::<MatchView>().view;
        match &view.outcome {
            Some(outcome) => assert!(outcome.reason == Reason::Resigned && !outcome.winners.contains(&seat)),
            // A partner plays on.
            None => assert!(view.standings[seat.index()].partner.is_some() && !view.is_in_play(seat)),
        }
    }
}

#[test]
fn in_a_game_by_links_one_resigns_ones_own_seat_offers_no_draw_and_sends_the_result() {
    let mut bo = library::listening(false, PHONE);
    bo.receives(&link::write(&BEGUN.parse().unwrap(), "example.org").unwrap());
    bo.plays("a3-b3");
    bo.opens_the_menu();
    assert!(!bo.sees("Offer a draw"));
    bo.resigns();
    assert!(bo.sees("Mei wins") && !bo.sees("Send your move"));
    bo.assert_all_in_reach();
    let sent = link::read(&bo.copies(&["Copy link to the result"])).unwrap();
    assert_eq!(sent.game.outcome().unwrap().winners, [Seat::FIRST]);
}

#[test]
fn a_draw_between_people_is_an_offer_that_the_other_answers() {
    let mut person = Person::at_the_title(true, PHONE);
    person.receives(BEGUN);
    for (answer, is_under_way) in [("Keep playing", true), ("Accept the draw", false)] {
        person.opens_the_menu();
        person.choose(&["Offer a draw"]);
        person.frames(3);
        assert!(person.sees("Bo offers a draw. Mei, do you accept?"));
        person.choose(&[answer]);
        assert_eq!(person.get::<MatchView>().is_under_way(), is_under_way);
    }
}

#[test]
fn only_a_game_played_here_from_its_start_sets_a_best_and_a_dead_end_has_a_way_back() {
    let rules = find("peg-solitaire").unwrap();
    let mut person = Person::at_the_title(false, DESKTOP);
    let start = "[Game peg-solitaire][Options pattern=cross]";
    person.receives(&link::write(&format!("{start} 45-25 44-42").parse().unwrap(), "example.org").unwrap());
    person.receives(&format!("{start} 45-25"));
    person.plays("44-42");
    person.opens_the_menu();
    person.choose(&["Library", "Finished"]);
    person.opens_the_review();
    person.choose(&["Go through the moves", "Next", "Next", "Analyse", "Leave", "Summary", "Leave", "Back"]);
    assert!(person.profile().stats(rules).bests.is_empty());

    person.choose(&["Play", "Peg Solitaire", "Cross", "Start"]);
    assert!(person.sees("6 left"));
    ["45-25", "44-42"].into_iter().for_each(|text| person.plays(text));
    assert_eq!(person.profile().stats(rules).bests.len(), 1);
    person.choose(&["Undo the last move"]);
    assert!(person.get::<MatchView>().is_under_way());
}

#[test]
fn a_seat_that_is_shut_out_of_its_goal_is_told_why_it_has_won() {
    let position = "./22/212/1111/....1111...../............/.....1...../........../........./........../.........../............/............./22../222/2./. 1";
    let mut person = Person::at_the_title(false, DESKTOP);
    person.receives(&Record::new(Match::new(GAMES[0], &default(), Some(position)).unwrap()).to_string());
    person.plays("g6-f6");
    assert!(person.sees("Red wins") && person.sees("Shut out of the goal"));
}

#[test]
fn two_people_arrange_new_hidden_armies_for_a_rematch_and_keep_the_score() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.receives(&Record::new(crate::rules::testing::game("luzhanqi", "mode=hidden", None)).to_string());
    person.ask(TurnRequest::Resign(Seat::FIRST));
    person.frames(10);
    person.choose(&["Rematch", "Next", "Ready", "Start"]);
    let match_view = person.get::<MatchView>();
    // The winner has the first seat now.
    assert_eq!((match_view.is_curtained, match_view.score.as_slice()), (true, &[1, 0][..]));
}

#[test]
fn a_game_may_have_its_own_words_for_an_ending() {
    let mut person = Person::at_the_title(false, PHONE);
    let cases = [("jungle", "d8=C a5=e", "d8-d9", "’s den."), ("banqi", "a1=K b1=a", "a1-b1", "has no piece left.")];
    for (id, pieces, last_move, words) in cases {
        person.receives(&Record::new(crate::rules::testing::set_up(id, "", pieces, 1)).to_string());
        person.plays(last_move);
        assert!(person.sees(words), "{id}");
    }
}

#[test]
fn a_row_and_its_removal_count_as_one_move() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.receives("[Game cheng-san] @a1 @b2 @d1 @b4 @g1 xb2");
    let match_view = person.get::<MatchView>();
    assert_eq!((match_view.plies.len(), match_view.moves_by(Seat::FIRST)), (6, 3));
}
