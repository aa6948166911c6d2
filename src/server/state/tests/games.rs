//! Playing: every game, repeated requests, offers, stand-ins and rematches.

use rand::{RngExt, seq::IndexedRandom};

use crate::{
    ai::Player,
    online::{
        Rejection,
        protocol::{ArmyChoice, NewRoom, Reaction, Request},
    },
    room::{CommandError, OfferKind, Recipient, STAND_IN, SeatAction},
    rules::{
        Match, Move, notation,
        testing::{arranged, games, option_mixes},
    },
    server::state::{RoomState, requests::LONGEST_LOG, testing::*},
};

fn two_people() -> TestRoom {
    TestRoom::started(new_room("two-eats-one", "layout=four", "human human"))
}

fn refused(cause: CommandError) -> Rejection {
    Rejection::Game { piece_on: None, cause }
}

/// Plays a move for person `person`, or now and then tries something else, which may be refused.
fn act_at_random(room: &mut TestRoom, person: usize) {
    let chosen = room.game().legal_moves().choose(&mut room.rng).unwrap().clone();
    let text = notation::write_move(room.game().layout(), &chosen);
    let other = match room.rng.random_range(0..20) {
        0 => SeatAction::Offer(OfferKind::TakeBack),
        1 => SeatAction::CheckMove(text),
        2 => SeatAction::Move("nonsense".to_owned()),
        _ => return drop(room.play(person, &text).unwrap()),
    };
    let entries = room.log.len();
    if room.act(person, other).is_err() {
        assert_eq!(room.state.version(), entries as u64);
    }
}

#[test]
fn every_game_and_its_rematch_replay_as_they_were_played() {
    for &rules in games() {
        for options in option_mixes(rules) {
            let seats = Match::dealt(rules, &options, 0).unwrap().seats();
            let players = format!("human {}", "random ".repeat(seats - 1));
            let setup = new_room(rules.info().id, &options.to_string(), &players);
            let mut room = TestRoom::started(NewRoom { clock: "5+3".parse().ok(), ..setup });
            for _ in 0..40 {
                room.lag = room.rng.random_range(0..900);
                let time = room.rng.random_range(0..2_000);
                room.wait(time, 0);
                if !room.do_chore() && room.game().outcome().is_none() {
                    act_at_random(&mut room, 0);
                }
            }
            room.restart();
            if room.game().outcome().is_none() && seats <= 2 {
                room.act(0, SeatAction::Resign).unwrap();
            }
            if room.game().outcome().is_some() {
                let starter = |room: &TestRoom| {
                    let first = room.game().state_after(0).to_move().index();
                    let own = (0..seats).position(|index| room.info().person(seat(index)).is_some()).unwrap();
                    (first + seats - own) % seats
                };
                let before = starter(&room);
                room.send(0, Request::Rematch { game_number: 1 }).unwrap();
                assert_eq!((room.info().game_number, room.game().plies().len()), (2, 0), "{options}");
                assert_eq!(starter(&room), (before + 1) % seats, "{options}");
                room.restart();
            }
        }
    }
}

#[test]
fn a_repeated_request_has_no_more_effect_even_after_a_restart() {
    let mut room = two_people();
    let request = room.command(SeatAction::Move("a1-a2".to_owned()));
    room.send_with_id(0, 77, request.clone()).unwrap();
    room.restart();
    let entries = room.log.len();
    room.send_with_id(0, 77, request.clone()).unwrap();
    assert_eq!((room.log.len(), room.game().plies().len()), (entries, 1));
    assert_eq!(room.send_with_id(0, 78, request).unwrap_err(), refused(CommandError::Outdated));

    let said = room.send_with_id(1, 77, Request::Say(Reaction::Wow)).unwrap().said;
    assert_eq!(said, Some((seat(1), Reaction::Wow)), "each person has ids of their own");
}

#[test]
fn only_seats_act_and_only_as_the_protocol_allows() {
    let mut room = two_people();
    assert_eq!(room.play(5, "a1-a2").unwrap_err(), Rejection::NotSeated);
    assert_eq!(room.refusal(5, Request::Say(Reaction::Hello)), Rejection::NotSeated);
    room.play(0, "a1-a2").unwrap();
    room.act(1, SeatAction::Resign).unwrap();
    let offers = [OfferKind::Redo, OfferKind::TakeBack].map(SeatAction::Offer);
    for action in offers.into_iter().chain([SeatAction::SetPlayer(Player::level(5))]) {
        assert_eq!(room.act(1, action).unwrap_err(), refused(CommandError::NotNow));
    }
}

#[test]
fn a_piece_that_was_turned_over_is_not_taken_back() {
    let mut room = TestRoom::started(new_room("luzhanqi", "mode=flip", "human human"));
    let first = notation::write_move(room.game().layout(), &room.game().legal_moves()[0]);
    room.play(0, &first).unwrap();
    assert_eq!(room.act(0, SeatAction::Offer(OfferKind::TakeBack)).unwrap_err(), refused(CommandError::NotNow));
}

#[test]
fn the_computer_answers_offers_and_drops_a_move_for_a_position_that_has_gone() {
    let mut room = TestRoom::started(new_room("two-eats-one", "layout=four", "human level1"));
    room.play(0, "a1-a2").unwrap();
    let late = room.state.chore().unwrap();
    room.act(0, SeatAction::Offer(OfferKind::TakeBack)).unwrap();
    assert!(room.do_chore());
    assert!(room.game().plies().is_empty());
    room.play(0, "b1-b2").unwrap();
    assert!(room.state.finish_chore(&late, &SeatAction::Move("a4-a3".to_owned()), room.now).is_none());

    room.act(0, SeatAction::Offer(OfferKind::Draw)).unwrap();
    assert!(room.do_chore());
    assert_eq!((room.seen_by(0).status.offer, room.game().plies().len()), (None, 1));
}

#[test]
fn a_forced_pass_is_played_for_a_person() {
    let position = Some(arranged("", &["q1", "p1 p2 o1 o3"]).position());
    let mut room = TestRoom::started(NewRoom { position, ..new_room("chinese-checkers", "", "human human") });
    assert!(room.do_chore());
    assert_eq!(room.game().moves(), [Move::Pass]);
    assert!(!room.do_chore());
}

#[test]
fn a_stand_in_plays_for_an_absent_person_until_they_return() {
    let mut room = two_people();
    room.present = vec![hash(0), hash(1)];
    assert_eq!(room.refusal(1, Request::StandIn(seat(0))), Rejection::NotAbsent);
    room.present = vec![hash(1)];
    room.send(1, Request::StandIn(seat(0))).unwrap();
    assert!(!room.state.awaits(Recipient::Seat(seat(0))));
    assert!(room.do_chore());

    room.act(1, SeatAction::Resign).unwrap();
    assert!(room.seen_by(1).record.unwrap().contains("[Player1 \"human\"]"));
    room.send(1, Request::Rematch { game_number: 1 }).unwrap();
    assert_eq!(room.seen_by(1).status.players, [Player::Human, Player::Computer(STAND_IN)]);
    room.restart();

    room.present.push(hash(0));
    room.wait(0, 0);
    assert_eq!(room.seen_by(0).status.players, [Player::Human; 2]);
    room.restart();
}

#[test]
fn a_stand_in_readies_an_army_but_is_not_allowed_in_a_slow_game() {
    let mut room = TestRoom::new(new_room("luzhanqi", "mode=hidden", "human human"));
    room.send(0, join(0, ArmyChoice::Arrange, true)).unwrap();
    room.send(1, join(1, ArmyChoice::Arrange, true)).unwrap();
    room.send(1, Request::StandIn(seat(0))).unwrap();
    assert_eq!(room.seen_by(1).status.arranging, [seat(1)]);
    room.act(1, SeatAction::Ready).unwrap();
    assert!(room.do_chore());

    let mut slow =
        TestRoom::started(NewRoom { clock: "3d".parse().ok(), ..new_room("pong-hau-ki", "", "human human") });
    assert_eq!(slow.refusal(1, Request::StandIn(seat(0))), Rejection::NotAbsent);
}

#[test]
fn a_rematch_waits_for_everyone_and_keeps_the_score() {
    let setup = NewRoom { moves: vec!["a1-a2".to_owned()], ..new_room("two-eats-one", "layout=four", "human human") };
    let mut room = TestRoom::started(setup);
    assert_eq!(room.game().plies().len(), 1);
    let rematch = Request::Rematch { game_number: 1 };
    assert_eq!(room.refusal(0, rematch.clone()), refused(CommandError::NotNow));
    let old_move = room.command(SeatAction::Move("a1-a2".to_owned()));
    room.act(1, SeatAction::Resign).unwrap();
    room.send(0, rematch.clone()).unwrap();
    assert_eq!(room.info().game_number, 1);
    room.send(1, rematch.clone()).unwrap();
    room.send(1, rematch).unwrap();
    assert_eq!((room.info().game_number, room.seen_by(0).status.score), (2, vec![0, 1]));
    assert!(!room.info().person(seat(1)).unwrap().wants_rematch);
    assert_eq!(room.refusal(0, old_move), refused(CommandError::Outdated));
}

#[test]
fn a_full_log_still_lets_the_game_be_finished() {
    let mut room = two_people();
    while room.state.version() < LONGEST_LOG {
        room.send(1, Request::Say(Reaction::YourMove)).unwrap();
    }
    assert_eq!(room.refusal(1, Request::Say(Reaction::YourMove)), refused(CommandError::NotNow));
    room.play(0, "a1-a2").unwrap();
    room.act(1, SeatAction::Resign).unwrap();
}

#[test]
fn a_damaged_log_is_refused() {
    let mut room = two_people();
    room.play(0, "a1-a2").unwrap();
    for (from, to) in [("a1-a2", "a1-d4"), ("\"seat\":1", "\"seat\":9"), ("two-eats-one", "go"), ("{", "[")] {
        let log: Vec<String> = room.log.iter().map(|entry| entry.replace(from, to)).collect();
        assert!(RoomState::replay(&log).is_err(), "{to}");
    }
}
