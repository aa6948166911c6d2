use bevy::prelude::*;

use super::active_session::ActiveSession;
use crate::{
    ai::{Player, request::AiResponse},
    app::{
        common::time::Pause,
        model::{
            animation::AnimationStatus,
            match_view::MatchView,
            requests::TurnRequest,
            session::{Session, SessionPurpose},
            updates::{MatchUpdate, SaveRequest},
        },
        settings::Settings,
        testing::{Driver, headless},
    },
    rules::{Match, Move, Reason, Refusal, Seat, testing::*},
};

const AGAINST_COMPUTER: [Player; 2] = [Player::Human, Player::level(1)];

fn playing(game: Match, players: &[Player]) -> App {
    let mut app = headless(super::plugin);
    app.listen::<MatchUpdate>();
    app.listen::<SaveRequest>();
    app.begin(game, players);
    app.heard::<MatchUpdate>();
    app
}

fn enter(app: &mut App, text: &str) {
    app.ask(TurnRequest::Type(text.to_owned()));
}

fn plies(app: &mut App) -> usize {
    app.get::<MatchView>().plies.len()
}

fn wait_for_turn(app: &mut App) {
    app.until(|world| world.resource::<MatchView>().move_options.is_some());
}

#[test]
fn the_computer_replies_and_every_move_is_offered_for_saving() {
    let mut app = playing(checkers(""), &AGAINST_COMPUTER);
    assert!(app.heard::<SaveRequest>().is_empty());
    enter(&mut app, "n1-m6");
    assert!(app.get::<MatchView>().move_options.is_none());
    wait_for_turn(&mut app);
    let saved = app
        .heard::<SaveRequest>()
        .into_iter()
        .map(|SaveRequest { text, .. }| text.parse::<crate::record::Record>().unwrap().game.plies().len());
    assert_eq!(saved.collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_refused_move_is_reported_and_changes_nothing() {
    let mut app = playing(checkers(""), &AGAINST_COMPUTER);
    enter(&mut app, "n1-i5");
    assert_eq!(
        app.heard::<MatchUpdate>(),
        [MatchUpdate::Refused { piece_on: Some(hole("n1")), cause: Refusal::OutOfReach.into() }]
    );
    assert_eq!(plies(&mut app), 0);
}

#[test]
fn the_computer_waits_for_the_stage_and_nobody_moves_for_it() {
    let mut app = playing(checkers("first=2"), &AGAINST_COMPUTER);
    app.set(|animation: &mut AnimationStatus| animation.busy = true);
    enter(&mut app, "d1-e6");
    app.frames(200);
    app.set(|animation: &mut AnimationStatus| animation.busy = false);
    app.set(|pause: &mut Pause| pause.is_paused = true);
    app.frames(200);
    assert_eq!(plies(&mut app), 0);
    app.set(|pause: &mut Pause| pause.is_paused = false);
    wait_for_turn(&mut app);
    assert_eq!(plies(&mut app), 1);
}

#[test]
fn undo_and_redo_go_between_ones_own_turns() {
    let mut app = playing(checkers("players=3 first=3"), &[Player::Human, Player::level(1), Player::level(1)]);
    wait_for_turn(&mut app);
    assert!(!app.get::<MatchView>().can_undo);
    enter(&mut app, "n1-m6");
    wait_for_turn(&mut app);
    let played = app.get::<MatchView>().plies.clone();
    app.ask(TurnRequest::Undo);
    assert_eq!(app.get::<MatchView>().plies, played[..1]);
    app.ask(TurnRequest::Redo);
    assert_eq!(app.get::<MatchView>().plies, played);
}

#[test]
fn between_people_undo_takes_one_move() {
    let mut app = playing(checkers(""), &[Player::Human; 2]);
    ["n1-m6", "d1-e6"].into_iter().for_each(|text| enter(&mut app, text));
    app.ask(TurnRequest::Undo);
    assert_eq!(plies(&mut app), 1);
}

#[test]
fn an_answer_to_an_undone_move_is_never_played() {
    let mut app = playing(checkers(""), &[Player::Human, Player::level(5)]);
    enter(&mut app, "n1-m6");
    app.frames(2);
    app.ask(TurnRequest::Undo);
    app.ask(TurnRequest::HandOver(Seat::from_index(1), Player::Human));
    enter(&mut app, "n1-m6");
    // A hint is worked out after the abandoned search, so that has ended by now.
    app.ask(TurnRequest::Hint);
    app.until(|world| world.resource::<MatchView>().hints.hint.is_some());
    assert_eq!(plies(&mut app), 1);
}

#[test]
fn a_hint_gives_the_piece_and_then_the_move() {
    let mut app = playing(arranged("players=1", &["a1 b1 b2 c1 c2 c3 e5 d2 d3 d4"]), &[Player::Human]);
    app.ask(TurnRequest::Hint);
    app.until(|world| world.resource::<MatchView>().hints.hint.is_some());
    assert_eq!(app.get::<MatchView>().hints.hinted_path(), [hole("e5")]);
    app.ask(TurnRequest::Hint);
    assert_eq!(app.get::<MatchView>().hints.hinted_path(), ["e5", "d1"].map(hole));
}

#[test]
fn a_person_with_no_move_passes_without_being_asked() {
    let mut app = playing(arranged("", &["q1", "p1 p2 o1 o3"]), &[Player::Human; 2]);
    wait_for_turn(&mut app);
    assert_eq!(app.get::<MatchView>().plies[0].played, Move::Pass);
    assert!(!app.get::<MatchView>().can_undo);
}

#[test]
fn a_win_is_announced_and_rematches_keep_the_score() {
    let mut app = playing(arranged("", &["a1 b1 b2 c1 c2 c3 e5 d2 d3 d4", "i5"]), &AGAINST_COMPUTER);
    enter(&mut app, "e5-d1");
    assert_eq!(
        app.heard::<MatchUpdate>().pop(),
        Some(MatchUpdate::Ended { winners: vec![Seat::FIRST], triumph: true })
    );
    app.ask(TurnRequest::Rematch(7));
    app.ask(TurnRequest::Resign(Seat::FIRST));
    assert!(matches!(app.heard::<MatchUpdate>().pop(), Some(MatchUpdate::Ended { triumph: false, .. })));
    assert_eq!(app.get::<MatchView>().score, [1, 1]);
}

/// Whether the game is drawn.
fn offer_draw(app: &mut App, seat: Seat) -> bool {
    app.ask(TurnRequest::OfferDraw(seat));
    app.until(|world| world.resource::<ActiveSession>().game.as_ref().unwrap().client.draw_question().is_none());
    app.get::<MatchView>().view.outcome.as_ref().is_some_and(|outcome| outcome.reason == Reason::Agreed)
}

#[test]
fn the_computer_declines_a_draw_when_about_to_win_and_accepts_when_about_to_lose() {
    let [tigers, sheep] = [0, 1].map(Seat::from_index);
    for (position, person, is_drawn) in
        [("1.TT1/.1111/11111/.416./..... 1", tigers, false), ("1T.T1/.1111/11111/.416./..... 2", sheep, true)]
    {
        let players = [tigers, sheep].map(|seat| if seat == person { Player::Human } else { Player::level(5) });
        let mut app = playing(game("sheep-and-tigers", "", Some(position)), &players);
        assert_eq!(offer_draw(&mut app, person), is_drawn, "{position}");
    }
}

#[test]
fn every_other_person_must_accept_a_draw() {
    let mut app = playing(checkers("players=4"), &[Player::Human, Player::Human, Player::level(1), Player::Human]);
    for last_answer in [false, true] {
        app.ask(TurnRequest::OfferDraw(Seat::FIRST));
        for (asked, answer) in [(1, true), (3, last_answer)] {
            app.until(|world| world.resource::<MatchView>().question.is_some());
            assert_eq!(
                app.get::<MatchView>().question.map(|question| (question.offered_by, question.asked)),
                Some((Seat::FIRST, Seat::from_index(asked)))
            );
            app.ask(TurnRequest::Answer(answer));
        }
        assert_eq!(app.get::<MatchView>().view.outcome.is_some(), last_answer);
    }
}

#[test]
fn the_others_play_on_when_one_of_several_seats_resigns_and_no_seat_is_resigned_by_typing() {
    let mut app = playing(checkers("players=3"), &[Player::Human; 3]);
    enter(&mut app, "resign2");
    assert_eq!(plies(&mut app), 0);
    app.ask(TurnRequest::Resign(Seat::FIRST));
    let match_view = app.get::<MatchView>();
    assert_eq!(
        (match_view.people_playing_here(), match_view.view.pieces.len()),
        ([1, 2].map(Seat::from_index).to_vec(), 20)
    );
    app.ask(TurnRequest::Resign(Seat::from_index(2)));
    assert_eq!(app.get::<MatchView>().score, [0, 1, 0]);
}

#[test]
fn a_computer_that_finds_no_move_hands_its_seat_to_a_person() {
    let mut app = playing(checkers("first=2"), &AGAINST_COMPUTER);
    app.set(|active: &mut ActiveSession| super::computer::act_on(AiResponse::None, active.game.as_mut().unwrap()));
    app.frames(1);
    let match_view = app.get::<MatchView>();
    assert!(match_view.move_options.is_some() && match_view.remarks[0].to_string().contains("found no move"));
}

#[test]
fn a_move_made_on_one_board_is_not_played_on_the_next() {
    let mut app = playing(checkers(""), &[Player::Human; 2]);
    let session = Session::new(game("two-eats-one", "", None), &[], SessionPurpose::Play, 0);
    app.send(TurnRequest::Begin(Box::new(session)));
    app.ask(TurnRequest::Play(Move::go(hole("n1"), hole("m6"))));
    assert!(matches!(app.heard::<MatchUpdate>()[..], [MatchUpdate::BoardReset { .. }]));
}

#[test]
fn computer_sheep_resign_when_too_few_are_left() {
    let mut app = playing(set_up("sheep-and-tigers", "", "a1=T a2=T d4=6", 2), &AGAINST_COMPUTER);
    app.until(|world| world.resource::<MatchView>().view.outcome.is_some());
    assert_eq!(
        app.heard::<MatchUpdate>().pop(),
        Some(MatchUpdate::Ended { winners: vec![Seat::FIRST], triumph: true })
    );
}

fn known_pieces(app: &mut App) -> [usize; 2] {
    let pieces = &app.get::<MatchView>().view.pieces;
    [0, 1].map(|seat| {
        pieces.iter().filter(|piece| piece.face.is_known() && piece.face.owner == Some(Seat::from_index(seat))).count()
    })
}

#[test]
fn two_people_with_secrets_get_a_curtain_between_turns_and_see_all_at_the_end() {
    let mut app = playing(game("luzhanqi", "mode=hidden", None), &[Player::Human; 2]);
    enter(&mut app, "a6-b5");
    assert_eq!((known_pieces(&mut app), plies(&mut app), app.get::<MatchView>().is_curtained), ([0, 0], 0, true));
    app.ask(TurnRequest::LiftCurtain);
    assert_eq!(known_pieces(&mut app), [25, 0]);
    enter(&mut app, "a6-b5");
    assert_eq!((known_pieces(&mut app), plies(&mut app)), ([0, 0], 1));
    app.ask(TurnRequest::LiftCurtain);
    assert_eq!(known_pieces(&mut app), [0, 25]);
    app.ask(TurnRequest::Resign(Seat::FIRST));
    assert_eq!(known_pieces(&mut app), [25, 25]);
}

#[test]
fn people_who_share_a_screen_cannot_lift_a_curtain_on_a_computers_turn() {
    let players = [Player::Human, Player::level(1), Player::Human, Player::level(1)];
    let mut app = playing(game("four-nations", "", None), &players);
    app.ask(TurnRequest::LiftCurtain);
    enter(&mut app, "h6-h5");
    app.ask(TurnRequest::LiftCurtain);
    let match_view = app.get::<MatchView>();
    assert_eq!((match_view.view.to_move.number(), match_view.is_curtained), (2, false));
    assert!(match_view.view.pieces.iter().all(|piece| !piece.face.is_known()));
    app.until(|world| world.resource::<MatchView>().is_curtained);
    assert_eq!(app.get::<MatchView>().facing, Some(Seat::from_index(2)));
}

#[test]
fn handing_a_seat_over_shows_no_ranks_until_a_person_lifts_the_curtain() {
    let mut app = playing(game("luzhanqi", "mode=hidden", None), &[Player::Human; 2]);
    app.ask(TurnRequest::LiftCurtain);
    app.ask(TurnRequest::HandOver(Seat::FIRST, Player::level(1)));
    assert_eq!(known_pieces(&mut app), [0, 0]);
    app.until(|world| world.resource::<MatchView>().is_curtained);
    let saved = app.heard::<SaveRequest>().pop().unwrap().text;
    for purpose in [SessionPurpose::Preview, SessionPurpose::Play] {
        app.ask(TurnRequest::Begin(Box::new(Session::resume(saved.parse().unwrap(), purpose, 0))));
        assert_eq!(known_pieces(&mut app), [0, 0]);
    }
    app.ask(TurnRequest::LiftCurtain);
    assert_eq!(known_pieces(&mut app)[0], 0);
    assert!(known_pieces(&mut app)[1] > 0);
}

#[test]
fn what_has_shown_an_unknown_piece_is_undone_only_by_choice_and_an_ending_never() {
    let cases = [("hidden", "a6-b5", false, 0), ("hidden", "a6-a7", false, 1), ("hidden", "a6-a7", true, 0)];
    let others = [("flip", "^a6", false, 1), ("flip", "^a6", true, 0), ("open", "a6-a7", false, 0)];
    for (mode, text, allows_take_backs, plies_left) in cases.into_iter().chain(others) {
        let mut session = Session::new(game("luzhanqi", &format!("mode={mode}"), None), &[], SessionPurpose::Play, 0);
        session.local.allows_take_backs = allows_take_backs;
        let mut app = headless(super::plugin);
        app.ask(TurnRequest::Begin(Box::new(session)));
        app.ask(TurnRequest::LiftCurtain);
        enter(&mut app, text);
        assert_eq!(plies(&mut app), 1);
        app.ask(TurnRequest::Undo);
        assert_eq!(plies(&mut app), plies_left, "{mode} {text}");
        app.ask(TurnRequest::Resign(Seat::FIRST));
        app.ask(TurnRequest::Undo);
        assert_eq!(app.get::<MatchView>().is_under_way(), mode == "open");
    }
}

#[test]
fn a_guess_follows_its_piece_and_is_saved() {
    let start = game("luzhanqi", "mode=hidden", None);
    let point = start.layout().find("a7").unwrap();
    let mut app = playing(start, &AGAINST_COMPUTER);
    app.ask(TurnRequest::Explain(point));
    app.ask(TurnRequest::Guess(Some('M')));
    let match_view = app.get::<MatchView>();
    assert_eq!(match_view.guesses[&match_view.view.piece_at(point).unwrap().id], 'M');
    assert!(app.heard::<SaveRequest>().pop().unwrap().text.contains("[Guesses1 \"a7=M\"]"));
}

#[test]
fn a_rematch_keeps_a_persons_army_and_not_the_computers() {
    let mut app = playing(game("luzhanqi", "", None), &AGAINST_COMPUTER);
    let before = app.get::<MatchView>().view.pieces.clone();
    app.ask(TurnRequest::Rematch(7));
    let after = &app.get::<MatchView>().view.pieces;
    // The players change sides, so each army is turned half round.
    let letters = |army: &[crate::rules::Piece]| {
        army.iter().map(|piece| piece.face.letter.to_ascii_uppercase()).collect::<Vec<_>>()
    };
    let turned = |army| letters(army).into_iter().rev().collect::<Vec<_>>();
    assert_eq!(letters(&after[..25]), turned(&before[25..]));
    assert_ne!(letters(&after[25..]), turned(&before[..25]));
}

#[test]
fn a_coach_that_only_warns_is_silent_until_the_win_is_gone_and_then_says_why() {
    let mut app = headless(super::plugin);
    app.begin(game("peg-solitaire", "pattern=cross", None), &[Player::Human]);
    app.set(|settings: &mut Settings| settings.set_coach_mode(crate::app::settings::CoachMode::Warns));
    for text in ["45-25", "44-42"] {
        app.frames(20);
        assert!(app.get::<MatchView>().hints.coaching.is_none());
        app.ask(TurnRequest::Type(text.to_owned()));
    }
    app.until(|world| world.resource::<MatchView>().hints.coaching.is_some());
    assert!(app.get::<MatchView>().hints.coaching.as_ref().unwrap().dead_end.is_some());
}

#[test]
fn the_coach_marks_the_safe_jumps_and_goes_back_to_the_last_winnable_position() {
    let mut app = playing(game("peg-solitaire", "pattern=cross", None), &[Player::Human]);
    app.set(|settings: &mut Settings| settings.coach = true);
    let mut coaching_after = |text: &str| {
        enter(&mut app, text);
        app.until(|world| world.resource::<MatchView>().hints.coaching.is_some());
        app.get::<MatchView>().hints.coaching.clone().unwrap()
    };
    assert_eq!(coaching_after("45-25").safe.len(), 1);
    assert_eq!(coaching_after("44-42").last_winnable, Some(1));
    app.ask(TurnRequest::Rewind);
    assert_eq!(plies(&mut app), 1);
}

#[test]
fn a_blunder_waits_to_be_confirmed_and_a_sound_move_does_not() {
    let mut app = playing(game("peg-solitaire", "pattern=cross", None), &[Player::Human]);
    app.set(|settings: &mut Settings| settings.blunder_warning = true);
    enter(&mut app, "45-25");
    wait_for_turn(&mut app);
    for (insists, played) in [(false, 1), (true, 2)] {
        enter(&mut app, "44-42");
        app.until(|world| world.resource::<MatchView>().hints.suspected_blunder.is_some());
        assert_eq!(plies(&mut app), 1);
        app.ask(TurnRequest::ConfirmMove(insists));
        assert_eq!(plies(&mut app), played);
    }
}

#[test]
fn a_preview_or_a_study_leaves_the_game_in_progress_in_its_room() {
    let mut app = playing(checkers(""), &[Player::Human; 2]);
    enter(&mut app, "n1-m6");
    let saved = app.heard::<SaveRequest>().pop().unwrap().text;
    let version = |app: &mut App| app.get::<ActiveSession>().game.as_ref().unwrap().client.public().status.version;
    for purpose in [SessionPurpose::Preview, SessionPurpose::Study { seat: Seat::FIRST, hides_secrets: true }] {
        app.ask(TurnRequest::Begin(Box::new(Session::new(game("two-eats-one", "", None), &[], purpose, 0))));
        assert_eq!((plies(&mut app), version(&mut app)), (0, 1));
        // A room that was made afresh from the record would be at version 0.
        app.ask(TurnRequest::Begin(Box::new(Session::resume(saved.parse().unwrap(), SessionPurpose::Play, 0))));
        assert_eq!((plies(&mut app), version(&mut app)), (1, 1));
    }
}
