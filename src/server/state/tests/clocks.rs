//! The clock, with its refunds for lag and downtime.

use crate::{
    online::protocol::{ArmyChoice, NewRoom},
    room::{OfferKind, SeatAction},
    rules::Termination,
    server::state::{LONGEST_LAG, testing::*},
};

fn timed(clock: &str) -> NewRoom {
    NewRoom { clock: clock.parse().ok(), ..new_room("two-eats-one", "layout=four", "human human") }
}

fn left(room: &mut TestRoom) -> Vec<u64> {
    room.seen_by(0).status.clock.unwrap().left
}

#[test]
fn the_clock_runs_only_from_the_start() {
    let mut room = TestRoom::new(timed("1+2"));
    room.send(0, join(0, ArmyChoice::Dealt, true)).unwrap();
    room.wait(600_000, 0);
    assert_eq!(room.seen_by(0).status.clock.unwrap().running, None);
    room.send(1, join(1, ArmyChoice::Dealt, true)).unwrap();
    room.wait(5_000, 0);
    assert_eq!(left(&mut room), [55_000, 60_000]);
}

#[test]
fn lag_is_refunded_up_to_a_cap_and_costs_the_opponent_nothing() {
    let mut room = TestRoom::started(timed("1+2"));
    room.lag = 200;
    room.wait(5_000, 0);
    room.play(0, "a1-a2").unwrap();
    assert_eq!(left(&mut room), [57_200, 60_000]);

    room.lag = 9_000;
    room.wait(5_000, 0);
    room.play(1, "d4-d3").unwrap();
    assert_eq!(left(&mut room), [57_200, 57_000 + LONGEST_LAG]);

    assert!(room.play(0, "a1-d4").is_err());
    room.play(0, "a2-a1").unwrap();
    assert_eq!(left(&mut room)[0], 59_200, "no more than was used");
    room.restart();
}

#[test]
fn a_late_move_counts_only_if_lag_explains_it() {
    for (lag, is_in_time) in [(300, true), (100, false)] {
        let mut room = TestRoom::started(timed("10s"));
        room.wait(10_200, 0);
        room.act(1, SeatAction::Offer(OfferKind::Draw)).unwrap();
        assert_eq!(room.game().termination(), None, "the opponent cannot cut the grace short");
        room.lag = lag;
        assert_eq!(room.play(0, "a1-a2").is_ok(), is_in_time);
        assert_eq!(room.game().termination().is_none(), is_in_time);
        room.restart();
    }
}

#[test]
fn a_clock_runs_out_after_the_grace_and_not_for_downtime() {
    let mut room = TestRoom::started(timed("10s"));
    room.wait(64_000, 60_000);
    assert_eq!(left(&mut room), [6_000, 10_000]);
    room.restart();
    room.wait(6_000 + LONGEST_LAG - 1, 0);
    assert_eq!(room.game().termination(), None);
    room.wait(1, 0);
    assert_eq!(room.game().termination(), Some(Termination::OutOfTime(seat(0))));
    room.restart();
}

#[test]
fn the_computer_moves_for_an_overdue_person_under_the_gentler_clock() {
    let mut room = TestRoom::started(timed("10s computer"));
    assert!(!room.do_chore());
    room.wait(11_000, 0);
    room.restart();
    assert!(room.do_chore());
    assert_eq!(room.state.deadline(), Some(room.now + 10_000));
    assert_eq!(room.game().to_move(), seat(1));
}
