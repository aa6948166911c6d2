//! A press that comes just after another must not land on whatever has appeared since.

use super::*;
use crate::rules::testing::games;
use crate::{
    ai::Strategy,
    app::{
        learn::{Activity, Study},
        model::animation::AnimationStatus,
    },
    record::Record,
    rules::{GameRules, Match, Move, testing::play_computer},
};

/// A game between people, and the move that ends it.
pub(super) fn one_move_from_the_end(rules: &'static dyn GameRules) -> (Record, Move) {
    let mut options = crate::rules::Options::default();
    options.set("mode", "open");
    let mut game = Match::dealt(rules, &options.with_defaults(rules), 1).unwrap();
    while play_computer(&mut game, Strategy::Greedy, 1) {}
    let last = game.moves().pop().unwrap();
    (Record::new(game.with_moves(&game.moves()[..game.plies().len() - 1]).unwrap()), last)
}

impl Person {
    /// Without the pause in which a person would look.
    fn presses_again(&mut self) {
        match self.pad {
            Some(pad) => self.press(pad, &[GamepadButton::South]),
            None => self.key(Key::Enter, ButtonState::Pressed),
        }
    }
}

#[test]
fn one_more_press_during_the_last_move_or_just_after_it_changes_nothing_in_any_game() {
    for (&rules, has_pad) in games().iter().zip([true, false].into_iter().cycle()) {
        let (record, last) = one_move_from_the_end(rules);
        let mut person = Person::at_the_title(has_pad, DESKTOP);
        person.receives(&record.to_string());
        person.set(|settings: &mut Settings| settings.reduced_motion = false);
        person.set(|frame_time: &mut FrameTime| frame_time.delta = 0.02);
        person.until(|world| !world.resource::<AnimationStatus>().busy);
        // One press sows a hole that has only one direction.
        let match_view = person.get::<MatchView>();
        let ends = |(from, to)| if match_view.can_pick(from) { vec![from, to] } else { vec![from] };
        let points = last.ends().map_or(last.path(), ends);
        points.into_iter().for_each(|point| person.pick(point));
        person.frames(2);
        person.presses_again();
        person.until(|world| world.resource::<crate::app::ui::hud::result::ResultCard>().is_up);
        person.presses_again();
        person.frames(20);
        assert!(person.get::<MatchView>().view.outcome.is_some(), "{}", rules.info().id);
        person.act(InputAction::Confirm);
        assert!(person.get::<MatchView>().plies.is_empty());
    }
}

#[test]
fn a_double_click_on_next_puzzle_does_not_leave_it() {
    let mut person = Person::at_the_title(false, PHONE);
    person.choose(&["Puzzles", "Two Eats One", "Easy"]);
    person.until(|world| world.resource::<MatchView>().move_options.is_some());
    person.act(InputAction::Panels);
    person.choose(&["Solution"]);
    person.until(|world| matches!(&world.resource::<Study>().activities[..], [Activity::Puzzle(it)] if it.is_over()));
    person.clicks_at(Vec2::ONE);
    person.frames(10);
    let button = person.middle_of("Next puzzle");
    person.clicks_at(button);
    person.set_profile(|profile| profile.progress.streak = 5);
    for _ in 0..4 {
        person.clicks_at(button);
    }
    person.until(|world| world.resource::<MatchView>().move_options.is_some());
    assert_eq!(person.profile().progress.streak, 5);
    person.frames(10);
    assert_eq!(person.place().0, Screen::Study);
    person.clicks_at(button);
    person.frames(3);
    assert_eq!(person.place().0, Screen::Puzzles);
}

#[test]
fn a_click_just_after_a_move_does_not_lift_the_curtain() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.receives(&Record::new(crate::rules::testing::game("luzhanqi", "mode=hidden", None)).to_string());
    let button = person.middle_of("Show my pieces");
    person.clicks_at(button);
    person.frames(10);
    person.type_text("/a6-b5\n");
    person.until(|world| world.resource::<MatchView>().is_curtained && world.resource::<UiInputCapture>().modal);
    for is_curtained in [true, false] {
        person.frames(2);
        person.clicks_at(button);
        person.frames(10);
        assert_eq!(person.get::<MatchView>().is_curtained, is_curtained);
    }
}

#[test]
fn a_double_click_presses_one_button_twice_but_never_a_second_one() {
    let mut person = Person::at_the_title(false, DESKTOP);
    let play = person.middle_of("Play");
    person.clicks_at(play);
    person.frames(1);
    person.clicks_at(play);
    person.frames(5);
    assert_eq!(person.place().0, Screen::Games);

    person.receives("[Game two-eats-one] a2-b2 a3-b3");
    let undo = person.middle_of("Undo");
    (0..2).for_each(|_| person.clicks_at(undo));
    person.frames(1);
    assert!(person.get::<MatchView>().plies.is_empty());
}
