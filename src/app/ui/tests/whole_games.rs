use super::*;
use crate::{
    ai::{self, Level, Limits, Strategy},
    app::{
        flow::{Hand, Notice},
        seating::Purpose,
    },
    rules::{Point, catalogue::GAMES},
    words::Phrase,
};

impl Person {
    /// Goes there by the bumper, and presses.
    pub(super) fn pick(&mut self, point: Point) {
        for _ in 0..200 {
            if self.get::<Hand>().cursor == Some(point) {
                return self.act(Action::Confirm);
            }
            self.act(Action::Next);
        }
        panic!("the cursor never came to {point:?}");
    }

    /// The ends of a move that a fair player might make.
    fn think(&mut self) -> Vec<Point> {
        let saved =
            storage::library::current(&Store::all_in(self.home.path()), &mut default()).map(|(record, _)| record);
        let table = self.get::<Table>();
        let saved = saved.filter(|record| !table.plies.is_empty() && record.game.plies() == table.plies);
        let strategy = Strategy::Level(Level::nearest(2));
        let decision = saved.and_then(|record| ai::decide(&record.game.knowledge(), strategy, &Limits::default(), 1));
        let chosen =
            decision.map_or_else(|| table.prompt.as_ref().unwrap().moves[0].clone(), |decision| decision.chosen);
        chosen.ends().map_or(chosen.path(), |(from, to)| vec![from, to])
    }

    pub(super) fn play_to_the_end(&mut self) {
        loop {
            self.until(|world| world.resource::<Table>().prompt.is_some() || !world.resource::<Table>().is_under_way());
            let played = self.get::<Table>().plies.len();
            if !self.get::<Table>().is_under_way() {
                return self.frames(30);
            }
            self.think().into_iter().for_each(|point| self.pick(point));
            assert!(self.get::<Table>().plies.len() > played);
        }
    }
}

fn finish_every_game(has_pad: bool) {
    let mut person = Person::at_the_title(has_pad, DESKTOP);
    person.choose(&["Play"]);
    for game in GAMES {
        person.choose(&[&game.about().name().to_string()]);
        while person.place().0 != Screen::Board {
            person.act(Action::Confirm);
        }
        let table = person.get::<Table>();
        assert_eq!((table.game.about().id, table.purpose), (game.about().id, Purpose::Play));
        person.play_to_the_end();
        assert!(person.get::<Table>().view.outcome.is_some());
        assert!(["Rematch", "Play again"].contains(&person.focused().label.as_str()));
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
        person.set(|notice: &mut Notice| *notice = Notice::Remark(Phrase::verbatim("A remark")));
        let notice = person.next_drawing_of("A remark").unwrap().visual_bounding_rect();
        let stops = person.stops();
        assert!(stops.iter().any(|stop| stop.label == "Rematch"));
        assert!(!stops.iter().any(|stop| stop.rect.intersects(notice)));
    }
}
