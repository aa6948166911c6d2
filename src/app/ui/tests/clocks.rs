//! Clocks at one screen.

use super::*;
use crate::rules::testing::{games, open_for_two};
use crate::{
    app::model::{clocks::Clocks, requests::TurnRequest},
    room::TimeControl,
    rules::{GameRules, Reason, Seat},
};

impl Person {
    fn waits(&mut self, seconds: f32) {
        self.frames(8);
        self.set(|frame_time: &mut FrameTime| frame_time.now += Duration::from_secs_f32(seconds));
        self.frames(2);
    }

    fn time_left(&mut self) -> u64 {
        let seat = self.get::<MatchView>().lone_person().unwrap();
        self.get::<Clocks>().seconds(seat).unwrap()
    }

    fn starts_timed(game: &dyn GameRules, control: TimeControl) -> Self {
        let mut person = Self::at_the_title(false, PHONE);
        person.set(|settings: &mut Settings| settings.of_mut(game).clock = Some(control));
        let pairs = open_for_two(game).to_string().split_whitespace().map(str::to_owned).collect();
        person.set(|settings: &mut Settings| settings.of_mut(game).options = pairs);
        person.choose(&["Play", &game.info().name().to_string()]);
        if person.sees("Arrange army") {
            person.choose(&["Arrange army"]);
        }
        person.choose(&["Start"]);
        person.until(|world| world.resource::<Clocks>().running().is_some());
        person
    }
}

#[test]
fn there_is_no_clock_unless_one_is_chosen() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.choose(&["Play", "Two Eats One", "Start"]);
    person.set(|frame_time: &mut FrameTime| frame_time.next_frame_in = None);
    person.waits(100.0);
    assert!(person.get::<Clocks>().0.is_none() && person.get::<FrameTime>().next_frame_in.is_none());

    person.opens_the_menu();
    person.choose(&["New game", "Clock", "Whole game", "3 min", "Start"]);
    person.waits(0.25);
    assert!(person.sees("3:00"));
    // The next frame is wanted when the face changes, and none before.
    person.set(|frame_time: &mut FrameTime| frame_time.next_frame_in = None);
    person.frames(1);
    assert_eq!(person.get::<FrameTime>().next_frame_in, Some(Duration::from_millis(750)));
}

#[test]
fn in_every_game_the_clock_stops_for_a_menu_and_then_ends_the_game() {
    for &game in games() {
        let mut person = Person::starts_timed(game, TimeControl::Increment { base: 60, increment: 0 });
        person.waits(20.0);
        person.opens_the_menu();
        person.waits(500.0);
        person.choose(&["Back to the game"]);
        assert_eq!(person.time_left(), 40, "{}", game.info().id);
        person.waits(40.0);
        person.frames(10);
        assert_eq!(person.get::<MatchView>().view.outcome.as_ref().unwrap().reason, Reason::Time);
        assert!(person.sees("You ran out of time") && !person.get::<MatchView>().can_undo);
    }
}

#[test]
fn the_gentle_clock_moves_for_the_person_and_a_restart_keeps_the_time_left() {
    let mut person = Person::starts_timed(GAMES[0], TimeControl::PerMove { seconds: 30, computer_moves: true });
    person.waits(30.0);
    person.until(|world| {
        world.resource::<MatchView>().plies.len() == 2 && world.resource::<Clocks>().running().is_some()
    });
    assert_eq!((person.get::<MatchView>().plies[0].seat, person.time_left()), (Seat::FIRST, 30));

    person.waits(12.0);
    person.opens_the_menu();
    person.frames(2);
    let mut person = person.restarted();
    person.choose(&["Continue"]);
    assert_eq!(person.time_left(), 18);
    person.ask(TurnRequest::Undo);
    assert_eq!((person.plies(), person.time_left()), (0, 30));
}
