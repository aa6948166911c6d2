use super::*;
use crate::{
    app::{
        flow::{Arrival, Favour, Happening, Notice, Request},
        storage::library,
        table::Post,
    },
    record::{self, Record, link},
    rules::Seat,
};

const BEGUN: &str = "[Game two-eats-one][Seat1 \"Mei\"][Seat2 \"Bo\"] a2-b2";

impl Person {
    fn receives(&mut self, text: &str) {
        self.send(Arrival(text.into()));
        self.frames(12);
    }

    fn plays(&mut self, text: &str) {
        self.type_text(&format!("/{text}\n"));
        self.frames(12);
    }

    fn copies(&mut self, labels: &[&str]) -> String {
        self.choose(labels);
        match self.heard().pop() {
            Some(Favour::Copy(text, _)) => text,
            other => panic!("{other:?}"),
        }
    }

    fn games(&mut self) -> usize {
        library::entries(&Store::all_in(self.home.path()), &mut default()).count()
    }

    fn is_told(&mut self, words: &str) -> bool {
        matches!(self.get::<Notice>(), Notice::Trouble(told) if told.to_string().contains(words))
    }

    fn opens_the_menu(&mut self) {
        while self.place().1 != Overlay::Menu {
            self.act(Action::Back);
        }
    }
}

fn listening(has_pad: bool, size: Vec2) -> Person {
    let mut person = Person::at_the_title(has_pad, size);
    person.listen::<Favour>();
    person.listen::<Happening>();
    person
}

#[test]
fn two_people_play_by_sending_a_link_back_and_forth() {
    let [mut mei, mut bo] = [DESKTOP, PHONE].map(|size| listening(false, size));
    mei.receives(BEGUN);
    mei.opens_the_menu();
    let link = mei.copies(&["Share", "Copy link"]);
    bo.receives(&link);
    assert!(matches!(bo.heard().last(), Some(Happening::Played { seat: Seat::FIRST, .. })));
    let table = bo.get::<Table>();
    assert_eq!((table.post, table.facing), (Some(Post::Received), Some(Seat::FIRST.rival())));
    bo.ask(Request::Undo);
    assert_eq!(bo.get::<Table>().facing, Some(Seat::FIRST.rival()));
    bo.ask(Request::Redo);
    bo.plays("a3-b3");
    bo.assert_all_in_reach();
    mei.receives(&bo.copies(&["Copy link"]));
    mei.plays("d2-c2");
    assert_eq!(link::read(&mei.copies(&["Copy link"])).unwrap().game.plies().len(), 3);
    assert_eq!((mei.games(), bo.games()), (1, 1));
}

#[test]
fn a_position_and_a_record_are_copied_and_a_link_leads_to_the_site_of_the_settings() {
    let mut person = listening(true, PHONE);
    person.set(|settings: &mut Settings| settings.site = "example.org/play/".to_owned());
    person.receives(&format!("{BEGUN} {{good}}"));
    person.opens_the_menu();
    person.choose(&["Share"]);
    person.assert_all_in_reach();
    let link = person.copies(&["Copy link to the position alone"]);
    let game = record::read(link.as_bytes()).unwrap().game;
    assert!(link.starts_with("https://example.org/play/#") && game.plies().is_empty());
    assert_eq!(game.position(), "2222/2..2/.1.1/1111 2");
    person.opens_the_menu();
    assert!(person.copies(&["Share", "Copy record"]).ends_with("1. a2-b2 {good}\n"));
}

#[test]
fn an_illegal_move_is_named_and_the_record_opens_up_to_it() {
    let mut person = listening(true, PHONE);
    for (text, cause) in [("", "nothing to open"), ("a2-b2", "No Game tag"), ("#folk=1.AAAA", "cut short")] {
        person.receives(text);
        assert!(person.is_told(cause) && person.place() == (Screen::Title, Overlay::None), "{text}");
    }
    person.receives(&format!("{BEGUN} a3-b3\na1-a4 d2-c2"));
    person.assert_all_in_reach();
    person.choose(&["Open the first 2 moves"]);
    assert_eq!((person.place().0, person.get::<Table>().plies.len()), (Screen::Board, 2));
}

#[test]
fn the_library_continues_reviews_counts_and_deletes() {
    for size in [DESKTOP, PHONE] {
        let mut person = listening(true, size);
        for (level, loser) in [(3, 1), (3, 2), (1, 2)] {
            person.receives(&format!("{BEGUN} [Player2 level{level}][Termination \"resigned {loser}\"]"));
        }
        person.receives(BEGUN);
        person.opens_the_menu();
        person.choose(&["Library"]);
        person.assert_all_in_reach();
        person.choose(&["Results"]);
        person.go_to("Two Eats One Level 1: 1 won, 0 drawn, 0 lost. Level 3: 1 won, 0 drawn, 1 lost.");
        person.choose(&["Finished", "Review"]);
        assert_eq!(person.place().0, Screen::Study);
        person.choose(&["Leave", "Delete", "Keep it", "Delete", "Delete it"]);
        assert_eq!(person.games(), 3);
        person.choose(&["Playing", "Continue"]);
        assert_eq!((person.place().0, person.get::<Table>().is_under_way()), (Screen::Board, true));
    }
}

#[test]
fn a_hidden_game_is_saved_from_its_start_but_shared_only_at_its_end() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.listen::<Favour>();
    person.receives(&Record::new(crate::rules::testing::game("luzhanqi", "mode=flip", None)).to_string());
    person.opens_the_menu();
    person.choose(&["Share"]);
    assert_eq!((person.place().1, person.get::<Table>().record.is_none()), (Overlay::Menu, true));
    person.choose(&["Resign"]);
    person.frames(10);
    assert!(person.copies(&["Share", "Copy record"]).contains("[Position"));
    assert_eq!(Person::at_the_board(true, DESKTOP, "Luzhanqi").games(), 1);
}
