use super::*;
use crate::{
    app::{
        common::notice::Notice,
        model::{input::MoveDraft, match_view::LinkStatus, requests::TurnRequest, updates::MatchUpdate},
        platform::messages::{FileReceived, PlatformRequest},
    },
    record::{self, Record, link},
    rules::{Match, Seat},
};

pub(super) const BEGUN: &str = "[Game two-eats-one][Seat1 \"Mei\"][Seat2 \"Bo\"] a2-b2";

impl Person {
    pub(super) fn receives(&mut self, text: &str) {
        self.send(FileReceived(text.into()));
        self.frames(12);
    }

    pub(super) fn plays(&mut self, text: &str) {
        self.type_text(&format!("/{text}\n"));
        self.frames(12);
    }

    pub(super) fn copies(&mut self, labels: &[&str]) -> String {
        self.choose(labels);
        match self.heard().pop() {
            Some(PlatformRequest::Copy(text, _)) => text,
            other => panic!("{other:?}"),
        }
    }

    pub(super) fn games(&mut self) -> usize {
        persistence::library::entries(&Store::all_in(self.home.path()), &mut default()).count()
    }

    fn is_told(&mut self, words: &str) -> bool {
        matches!(self.get::<Notice>(), Notice::Error(told) if told.to_string().contains(words))
    }

    pub(super) fn opens_the_menu(&mut self) {
        while self.place().1 != Menu::Pause {
            self.act(InputAction::Back);
        }
    }
}

pub(super) fn listening(has_pad: bool, size: Vec2) -> Person {
    let mut person = Person::at_the_title(has_pad, size);
    person.listen::<PlatformRequest>();
    person.listen::<MatchUpdate>();
    person
}

#[test]
fn two_people_play_by_sending_a_link_back_and_forth() {
    let [mut mei, mut bo] = [DESKTOP, PHONE].map(|size| listening(false, size));
    mei.receives(BEGUN);
    mei.opens_the_menu();
    let link = mei.copies(&["Share", "Copy link"]);
    bo.receives(&link);
    assert!(matches!(bo.heard().last(), Some(MatchUpdate::Played { seat: Seat::FIRST, .. })));
    let match_view = bo.get::<MatchView>();
    assert_eq!((match_view.link_status, match_view.facing), (Some(LinkStatus::Received), Some(Seat::FIRST.rival())));
    bo.ask(TurnRequest::Undo);
    assert_eq!(bo.get::<MatchView>().plies.len(), 1);
    bo.plays("a3-b3");
    bo.assert_all_in_reach();
    mei.receives(&bo.copies(&["Copy link"]));
    mei.plays("d2-c2");
    assert_eq!(link::read(&mei.copies(&["Copy link"])).unwrap().game.plies().len(), 3);
    assert_eq!((mei.games(), bo.games()), (1, 1));
}

fn link_to(record: &str) -> String {
    link::write(&record.parse().unwrap(), "example.org").unwrap()
}

#[test]
fn a_game_by_links_keeps_its_seat_through_restarts_and_an_older_link_opens_it_as_it_stands() {
    let (first_link, own_seat) = (link_to(&format!("[GameId abc]{BEGUN}")), Some(Seat::FIRST.rival()));
    let mut bo = listening(false, DESKTOP);
    bo.receives(&first_link);
    for (typed, link_status) in [("a3-b3", LinkStatus::Received), ("d2-c2", LinkStatus::Due)] {
        bo = bo.restarted();
        bo.choose(&["Continue"]);
        assert_eq!((bo.get::<MatchView>().link_status, bo.get::<MatchView>().facing), (Some(link_status), own_seat));
        bo.ask(TurnRequest::Type(typed.to_owned()));
        assert_eq!(bo.get::<MatchView>().plies.len(), 2);
    }
    bo.receives(&first_link);
    assert!(bo.sees("That link is from earlier"));
    assert_eq!((bo.get::<MatchView>().plies.len(), bo.games()), (2, 1));
}

#[test]
fn no_point_outlives_its_board_whichever_game_follows_which() {
    let mut person = Person::at_the_title(false, DESKTOP);
    let records = GAMES.iter().map(|&rules| Record::new(Match::dealt(rules, &default(), 0).unwrap()).to_string());
    for (first, second) in records.clone().flat_map(|first| records.clone().map(move |second| (first.clone(), second)))
    {
        person.receives(&first);
        [InputAction::Next, InputAction::Confirm].into_iter().for_each(|action| person.act(action));
        person.key(Key::Tab, ButtonState::Pressed);
        person.send(FileReceived(second.into()));
        person.frames(1);
        let (move_draft, layout) = (person.get::<MoveDraft>().clone(), person.get::<MatchView>().geometry.layout);
        assert!(
            [move_draft.cursor, move_draft.pointed, move_draft.held]
                .iter()
                .flatten()
                .all(|&point| layout.contains(point))
        );
    }
}

#[test]
fn a_doubtful_record_opens_with_its_warning_and_a_refusal_does_not_outlast_the_game() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.receives("[Game chinese-checkers][Option \"players=3\"]");
    assert!(person.place().0 == Screen::Board && person.sees("Options"));
    person.receives("nonsense");
    assert!(person.is_told("cannot be opened"));
    person.ask(TurnRequest::Rematch(0));
    assert!(!person.sees("cannot be opened"));
}

#[test]
fn a_record_that_cannot_join_the_library_says_so() {
    let mut person = Person::at_the_title(false, DESKTOP);
    std::fs::write(person.home.path().join("games"), "").unwrap();
    person.receives(BEGUN);
    assert!(person.place().0 == Screen::Board && person.sees("This game is not in the Library"));
}

#[test]
fn a_game_link_opens_on_the_army_screen_too() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.choose(&["Play", "Luzhanqi", "Arrange army"]);
    person.receives(&link_to(BEGUN));
    assert_eq!((person.place().0, person.get::<MatchView>().game.info().id), (Screen::Board, "two-eats-one"));
}

#[test]
fn a_large_library_is_read_to_its_end_and_names_both_partners() {
    let mut person = Person::at_the_title(true, DESKTOP);
    let folder = person.home.path().join("games");
    std::fs::create_dir(&folder).unwrap();
    for number in 0..300 {
        let record = "[Game chinese-checkers][Options \"players=4 teams=partners\"] resign2";
        std::fs::write(folder.join(format!("{number}.folk")), record).unwrap();
    }
    person.choose(&["Library"]);
    assert!(person.sees("Red and Yellow win"));
    person.choose(&["Results"]);
    while person.sees("Reading older games") {}
    assert!(person.sees("300 played"));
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
        assert!(person.is_told(cause) && person.place() == (Screen::Title, Menu::None), "{text}");
    }
    person.receives(&format!("{BEGUN} a3-b3\na1-a4 d2-c2"));
    person.assert_all_in_reach();
    person.choose(&["Open the first 2 moves"]);
    assert_eq!((person.place().0, person.get::<MatchView>().plies.len()), (Screen::Board, 2));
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
        assert_eq!((person.place().0, person.get::<MatchView>().is_under_way()), (Screen::Board, true));
    }
}

#[test]
fn a_hidden_game_is_saved_from_its_start_but_shared_only_at_its_end() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.listen::<PlatformRequest>();
    person.receives(&Record::new(crate::rules::testing::game("luzhanqi", "mode=flip", None)).to_string());
    person.opens_the_menu();
    person.choose(&["Share"]);
    assert_eq!((person.place().1, person.get::<MatchView>().record.is_none()), (Menu::Pause, true));
    person.resigns();
    assert!(person.copies(&["Share", "Copy record"]).contains("[Position"));
    assert_eq!(Person::at_the_board(true, DESKTOP, "Luzhanqi").games(), 1);
}
