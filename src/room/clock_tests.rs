use std::time::Duration;

use super::{CLOCK_TAG, CommandError, OfferKind, Room, RoomConfig, SeatAction, TimeControl, testing::WiredRoom};
use crate::rules::testing::games;
use crate::{
    record::Record,
    rules::{
        Match, Reason, Seat, notation,
        testing::{checkers, ending, game, open_for_two},
    },
};

const SECOND: Seat = Seat::FIRST.rival();

fn timed(game: Match, control: &str) -> WiredRoom {
    let mut record = Record::new(game);
    record.set_tag(CLOCK_TAG, control);
    let mut wired = WiredRoom::new(Room::new(record, RoomConfig::default()));
    wait(&mut wired, 0);
    wired
}

fn wait(wired: &mut WiredRoom, seconds: u64) {
    wired.now += Duration::from_secs(seconds);
    let updates = wired.room.tick(wired.now);
    wired.deliver(updates);
}

fn play_any(wired: &mut WiredRoom) {
    let game = &wired.room.record().game;
    wired.play(&notation::write_move(game.layout(), &game.legal_moves()[0]));
}

fn left(wired: &WiredRoom) -> Vec<u64> {
    wired.status().clock.as_ref().unwrap().left.iter().map(|millis| millis / 1000).collect()
}

#[test]
fn time_controls_are_read_as_typed_and_written_plainly() {
    for (typed, written) in [
        ("5+3", "5+3"),
        (" ５ ＋ ３ ", "5+3"),
        ("0.5+0", "0.5+0"),
        ("0.02+0", "0.017+0"),
        ("120S", "2m"),
        ("3d", "3d"),
        ("30s, Computer", "30s computer"),
    ] {
        let control: TimeControl = typed.parse().unwrap();
        assert_eq!((control.to_string().as_str(), written.parse()), (written, Ok(control)));
    }
    for typed in
        ["", "5", "0+3", "-1+3", "nan+1", "inf+1", "5+", "0s", "15d", "99999999999d", "1 5s", "1,5+0", "5+3 computer"]
    {
        assert!(typed.parse::<TimeControl>().is_err(), "{typed}");
    }
}

#[test]
fn every_game_is_lost_on_time_and_its_record_says_so() {
    for &game in games() {
        let mut wired = timed(Match::dealt(game, &open_for_two(game), 1).unwrap(), "1+2");
        let mover = wired.status().view.to_move;
        wait(&mut wired, 10);
        play_any(&mut wired);
        assert_eq!(left(&wired)[mover.index()], 52);
        let loser = wired.status().view.to_move;
        wait(&mut wired, 51);
        assert_eq!(wired.status().view.outcome, None);
        wait(&mut wired, 9);

        let read: Record = wired.room.record().shared().unwrap().parse().unwrap();
        let outcome = read.game.outcome().unwrap();
        assert_eq!((outcome.reason, outcome.winners.contains(&loser)), (Reason::Time, false));
        assert_eq!((wired.status().view.outcome.as_ref(), read.tag(CLOCK_TAG)), (Some(&outcome), Some("1+2")));
        assert_eq!(wired.send(mover, SeatAction::Offer(OfferKind::TakeBack)), Some(CommandError::NotNow));
    }
}

#[test]
fn among_more_seats_the_others_play_on_with_their_own_time() {
    let mut wired = timed(checkers("players=3"), "30s");
    wait(&mut wired, 30);
    assert_eq!((wired.status().view.to_move, wired.status().view.outcome.is_none()), (SECOND, true));
    assert_eq!((left(&wired), wired.room.record().tag("OutOfTime")), (vec![0, 30, 30], Some("1")));
}

#[test]
fn the_gentle_clock_asks_the_computer_to_move_once() {
    let mut wired = timed(checkers(""), "30s computer");
    assert_eq!(wired.room.computer_to_move(), None);
    wait(&mut wired, 45);
    assert_eq!(wired.room.computer_to_move().map(|(seat, _)| seat), Some(Seat::FIRST));
    assert_eq!(wired.room.next_deadline(), None);
    play_any(&mut wired);
    assert_eq!((wired.room.computer_to_move(), left(&wired)), (None, vec![30, 30]));
}

#[test]
fn a_refund_never_gives_more_than_the_turn_has_used() {
    let mut wired = timed(checkers(""), "1+0");
    wired.room.refund(Duration::from_secs(2), Duration::from_secs(10));
    assert_eq!(wired.room.next_deadline(), Some(Duration::from_secs(62)));
    wired.room.refund(Duration::from_secs(99), Duration::from_secs(10));
    assert_eq!(wired.room.next_deadline(), Some(Duration::from_secs(70)));
}

#[test]
fn a_saved_game_goes_on_with_the_time_that_was_left_and_a_rematch_with_all_of_it() {
    let record: Record = include_str!("../../tests/data/record-1-with-clock.folk").parse().unwrap();
    assert_eq!(record.game.outcome().unwrap().reason, Reason::Time);
    let wired = WiredRoom::new(Room::new(record, RoomConfig::default()));
    assert_eq!(left(&wired), [281, 0]);
    assert_eq!(left(&WiredRoom::new(wired.room.rematch(0))), [300, 300]);
}

#[test]
fn a_move_that_crosses_an_offer_is_played() {
    let mut wired = timed(checkers(""), "5+3");
    let version = wired.status().version;
    wired.send(SECOND, SeatAction::Offer(OfferKind::Draw));
    let command = super::Command { version, action: SeatAction::Move("n1-m6".to_owned()) };
    let updates = wired.room.handle(Seat::FIRST, command, wired.now);
    assert_eq!((wired.deliver(updates), wired.status().offer.is_none()), (None, true));
}

#[test]
fn where_turns_may_be_skipped_a_seat_that_runs_out_of_time_passes_until_its_fifth() {
    let mut wired = timed(game("four-nations", "players=2 skips=5", None), "30s");
    for _ in 0..9 {
        assert_eq!(wired.status().view.outcome, None);
        wait(&mut wired, 30);
    }
    assert_eq!(ending(&wired.room.record().game), "2 timeout");
}
