use std::time::Duration;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{testing::WiredRoom, *};
use crate::rules::testing::games;
use crate::{
    ai::{Player, SeededRng},
    record::Record,
    rules::{
        GameRules, Match, Reason, Refusal, Seat, Viewer,
        games::luzhanqi::{Army, ArmyError, Luzhanqi},
        notation::NotationError,
        testing::{checkers, game, option_mixes},
    },
};

const FIRST: Seat = Seat::FIRST;
const SECOND: Seat = Seat::from_index(1);
const THIRD: Seat = Seat::from_index(2);

fn moving(text: &str) -> SeatAction {
    SeatAction::Move(text.to_owned())
}

fn accept_all(wired: &mut WiredRoom) {
    while let Some(seat) = wired.status().offer.as_ref().map(|offer| offer.waiting[0]) {
        assert_eq!(wired.send(seat, SeatAction::Answer(true)), None);
    }
}

#[test]
fn in_every_game_each_replica_stays_equal_to_its_view_of_the_room() {
    let mut rng = SeededRng::seed_from_u64(1);
    for &rules in games() {
        for options in option_mixes(rules) {
            let mut wired = WiredRoom::playing(Match::dealt(rules, &options, 1).unwrap());
            for step in 0..24 {
                let mover = wired.status().view.to_move;
                let legal = wired.replica(Recipient::Seat(mover)).status.legal.clone();
                let anyone = Seat::from_index(rng.random_range(0..wired.status().players.len()));
                match (rng.random_range(0..8), legal) {
                    _ if step == 22 => wired.send(anyone, SeatAction::Resign),
                    (0, _) | (_, None) => wired.send(anyone, SeatAction::Offer(OfferKind::TakeBack)),
                    (1, _) => wired.send(anyone, SeatAction::Offer(OfferKind::Redo)),
                    (_, Some(legal)) => {
                        wired.send(mover, moving(legal.moves.split(' ').collect::<Vec<_>>().choose(&mut rng).unwrap()))
                    }
                };
                accept_all(&mut wired);
                let record = wired.room.record();
                for to in wired.room.recipients() {
                    let replica = wired.replica(to);
                    assert_eq!(replica.plies, record.game.plies());
                    assert_eq!(replica.status, wired.room.snapshot_for(to).status);
                }
                let spectator = wired.replica(Recipient::Spectator);
                assert_eq!(spectator.status.view, record.game.view(Viewer::Spectator));
                assert_eq!(spectator.record().map(|shared| shared.read().unwrap().to_string()), record.shared().ok());
            }
        }
    }
}

#[test]
fn a_seat_can_act_only_for_itself_and_only_on_what_it_has_seen() {
    let mut wired = WiredRoom::playing(checkers("players=3"));
    assert_eq!(wired.send(SECOND, moving("n1-m6")), Some(CommandError::NotYourTurn));
    assert_eq!(wired.send(SECOND, moving("nonsense")), Some(CommandError::NotYourTurn));
    assert_eq!(wired.send(FIRST, moving("resign2")), Some(NotationError::NotAMove.into()));
    assert_eq!(wired.send(FIRST, moving("n1-i5")), Some(Refusal::OutOfReach.into()));
    assert_eq!(wired.send(FIRST, moving(&"n1-".repeat(400))), Some(CommandError::TooLong));
    for (seat, version, cause) in
        [(FIRST, 7, CommandError::Outdated), (Seat::from_index(200), 0, Refusal::NoSuchSeat.into())]
    {
        let updates = wired.room.handle(seat, Command { version, action: moving("n1-m6") }, Duration::ZERO);
        assert!(
            matches!(&updates[..], [Update { change: Change::Refused { cause: given, .. }, .. }] if *given == cause)
        );
    }
    assert!(wired.room.record().game.plies().is_empty());
    assert_eq!(wired.take_inbox(Recipient::Seat(THIRD)).len(), 1, "only the first snapshot");
}

#[test]
fn an_offer_needs_every_other_seat_and_ends_with_a_refusal_a_move_or_its_deadline() {
    let config = RoomConfig { offer_timeout: Some(Duration::from_secs(30)), ..RoomConfig::default() };
    let mut wired = WiredRoom::new(Room::new(Record::new(checkers("players=3")), config));
    let endings: [&dyn Fn(&mut WiredRoom); 3] = [
        &|wired| assert_eq!(wired.send(THIRD, SeatAction::Answer(false)), None),
        &|wired| wired.play("n1-m6"),
        &|wired| {
            assert!(wired.room.tick(Duration::from_secs(29)).is_empty());
            let updates = wired.room.tick(Duration::from_secs(30));
            wired.deliver(updates);
        },
    ];
    for end in endings {
        wired.send(FIRST, SeatAction::Offer(OfferKind::Draw));
        assert_eq!(wired.send(FIRST, SeatAction::Answer(true)), Some(CommandError::NotNow));
        wired.send(SECOND, SeatAction::Answer(true));
        assert_eq!(wired.status().offer.as_ref().unwrap().waiting, [THIRD]);
        end(&mut wired);
        assert_eq!(wired.send(THIRD, SeatAction::Answer(true)), Some(CommandError::NotNow));
    }
    wired.send(FIRST, SeatAction::Offer(OfferKind::Draw));
    accept_all(&mut wired);
    assert_eq!(wired.status().view.outcome.as_ref().unwrap().reason, Reason::Agreed);
}

#[test]
fn a_take_back_returns_to_the_turn_of_the_seat_that_offered_it() {
    let mut wired = WiredRoom::playing(checkers(""));
    assert_eq!(wired.send(FIRST, SeatAction::Offer(OfferKind::TakeBack)), Some(CommandError::NotNow));
    wired.play("n1-m6 d1-e6 n4-m8");
    wired.send(SECOND, SeatAction::Offer(OfferKind::TakeBack));
    assert_eq!(wired.room.record().game.plies().len(), 3);
    wired.send(FIRST, SeatAction::Answer(true));
    assert_eq!((wired.room.record().game.plies().len(), wired.status().view.to_move), (1, SECOND));
}

#[test]
fn people_arrange_at_once_and_unseen_and_the_game_begins_when_all_are_ready() {
    let mut wired =
        WiredRoom::new(Room::with_setup(Record::new(game("luzhanqi", "mode=open", None)), RoomConfig::default()));
    let armies = [0, 1].map(|index| Army::READY_MADE[index].1);
    let known = |wired: &WiredRoom, to: Recipient| {
        wired.replica(to).status.view.pieces.iter().filter(|piece| piece.face.is_known()).count()
    };
    assert_eq!(wired.send(FIRST, moving("a6-b5")), Some(CommandError::NotNow));
    assert_eq!(wired.send(FIRST, SeatAction::Arrange("MG".to_owned())), Some(ArmyError::Shape.into()));
    wired.send(SECOND, SeatAction::Arrange(armies[1].to_owned()));
    wired.send(FIRST, SeatAction::Arrange(armies[0].to_owned()));
    wired.send(SECOND, SeatAction::Ready);
    assert_eq!(wired.send(SECOND, SeatAction::Arrange(armies[0].to_owned())), Some(CommandError::NotNow));
    assert_eq!((known(&wired, Recipient::Seat(FIRST)), known(&wired, Recipient::Spectator)), (25, 0));
    wired.send(FIRST, SeatAction::Ready);
    let standing = [FIRST, SECOND].map(|seat| {
        Army::from_view(&wired.status().view, Luzhanqi.arms(&Default::default())[seat.index()]).unwrap().to_string()
    });
    assert_eq!(standing, armies);
    wired.play("a6-b5");
}

#[test]
fn only_a_person_to_move_is_sent_the_legal_moves() {
    let mut wired = WiredRoom::playing(checkers(""));
    let has_moves = |wired: &WiredRoom| {
        wired.room.recipients().map(|to| !wired.replica(to).legal_moves.is_empty()).collect::<Vec<_>>()
    };
    assert_eq!(has_moves(&wired), [true, false, false]);
    wired.send(FIRST, SeatAction::SetPlayer(Player::level(2)));
    assert_eq!(has_moves(&wired), [false; 3]);
    assert_eq!(wired.status().players, [Player::level(2), Player::Human]);
}

#[test]
fn a_replica_refuses_an_update_that_is_out_of_order_or_off_its_board() {
    let mut star = Room::new(Record::new(checkers("")), RoomConfig::default());
    let small = Room::new(Record::new(game("pong-hau-ki", "", None)), RoomConfig::default());
    let mut on_star = Replica::new(&star.snapshot_for(Recipient::Spectator)).unwrap();
    let mut on_small = Replica::new(&small.snapshot_for(Recipient::Spectator)).unwrap();
    let updates = star.handle(FIRST, Command { version: 0, action: moving("n1-m6") }, Duration::ZERO);
    assert!(updates.iter().all(|update| on_small.apply(&update.change).is_err()));
    assert_eq!([0; 2].map(|_| on_star.apply(&updates[0].change).is_ok()), [true, false]);
    assert_eq!((on_star.plies.len(), on_small.plies.len()), (1, 0));
}

#[test]
fn a_rematch_for_four_keeps_the_teams_and_passes_the_first_move_on() {
    let mut wired = WiredRoom::playing(crate::rules::testing::game("four-nations", "", None));
    for seat in [0, 2].map(Seat::from_index) {
        assert_eq!(wired.send(seat, SeatAction::Resign), None);
    }
    let mut next = WiredRoom::new(wired.room.rematch(2));
    assert_eq!(next.status().arranging.len(), 4);
    Seat::all(4).for_each(|seat| assert_eq!(next.send(seat, SeatAction::Ready), None));
    assert_eq!((next.status().view.to_move, next.status().score.as_slice()), (SECOND, [0, 1, 0, 1].as_slice()));
}
