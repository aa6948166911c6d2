use super::*;
use crate::rules::testing::games;
use crate::{
    ai::{self, Level, Limits, Strategy},
    app::{
        common::notice::Notice,
        model::{animation::AnimationStatus, input::MoveDraft, session::SessionPurpose},
    },
    i18n::Phrase,
    rules::Point,
};

impl Person {
    /// Goes there by the bumper, and presses.
    pub(super) fn pick(&mut self, point: Point) {
        for _ in 0..200 {
            if self.get::<MoveDraft>().cursor == Some(point) {
                return self.act(InputAction::Confirm);
            }
            self.act(InputAction::Next);
        }
        panic!("the cursor never came to {point:?}");
    }

    /// The ends of a move that a fair player might make.
    fn think(&mut self) -> Vec<Point> {
        let saved =
            persistence::library::current(&Store::all_in(self.home.path()), &mut default()).map(|(record, _)| record);
        let match_view = self.get::<MatchView>();
        let saved = saved.filter(|record| !match_view.plies.is_empty() && record.game.plies() == match_view.plies);
        let strategy = Strategy::Level(Level::nearest(2));
        let decision =
            saved.and_then(|record| ai::decide(&record.game.information_set(), strategy, &Limits::default(), 1));
        let chosen = decision
            .map_or_else(|| match_view.move_options.as_ref().unwrap().moves[0].clone(), |decision| decision.chosen);
        // One press sows a hole that has only one direction.
        let ends = |(from, to)| if match_view.can_pick(from) { vec![from, to] } else { vec![from] };
        chosen.ends().map_or(chosen.path(), ends)
    }

    pub(super) fn play_to_the_end(&mut self) {
        loop {
            self.until(|world| {
                world.resource::<MatchView>().move_options.is_some() || !world.resource::<MatchView>().is_under_way()
            });
            let played = self.get::<MatchView>().plies.len();
            if !self.get::<MatchView>().is_under_way() {
                return self.frames(30);
            }
            // A press during a sowing only hurries it.
            self.until(|world| {
                let animation = world.resource::<AnimationStatus>();
                animation.heaps.is_none() || !animation.busy
            });
            self.think().into_iter().for_each(|point| self.pick(point));
            assert!(self.get::<MatchView>().plies.len() > played);
        }
    }
}

fn finish_every_game(has_pad: bool) {
    let mut person = Person::at_the_title(has_pad, DESKTOP);
    person.choose(&["Play"]);
    for game in games() {
        person.choose(&[&game.info().name().to_string()]);
        while person.place().0 != Screen::Board {
            person.act(InputAction::Confirm);
        }
        let match_view = person.get::<MatchView>();
        assert_eq!((match_view.game.info().id, match_view.purpose), (game.info().id, SessionPurpose::Play));
        person.play_to_the_end();
        assert!(person.get::<MatchView>().view.outcome.is_some());
        let next = person.focused().label;
        assert!(next == "Rematch" || next.starts_with("Play "), "{next}");
        person.choose(&["Games"]);
    }
}

#[test]
fn a_pad_alone_goes_from_the_title_to_the_result_of_every_game() {
    finish_every_game(true);
}

#[test]
fn keys_alone_go_from_the_title_to_the_result_of_every_game() {
    finish_every_game(false);
}

#[test]
fn a_notice_covers_no_button_of_the_result_card() {
    for size in [PHONE, DESKTOP] {
        let mut person = Person::at_the_title(false, size);
        person.choose(&["Play", "Two Eats One", "Start"]);
        person.resigns();
        person.set(|notice: &mut Notice| *notice = Notice::Info(Phrase::verbatim("A remark")));
        let notice = person.next_drawing_of("A remark").unwrap().visual_bounding_rect();
        let stops = person.stops();
        assert!(stops.iter().any(|stop| stop.label == "Rematch"));
        assert!(!stops.iter().any(|stop| stop.rect.intersects(notice)));
    }
}
