//! Single screens: what they show, and where they lead.

use bevy_egui::EguiOutput;

use super::*;
use crate::{
    ai::Player,
    app::{
        learn::{Activity, Study},
        model::requests::TurnRequest,
        ui::nav::back_button::{BackPressed, depth},
    },
    rules::catalogue::find,
};

impl Person {
    fn depth(&mut self) -> usize {
        let ((screen, menu), activities) = (self.place(), self.get::<Study>().activities.len());
        depth(screen, menu, *self.get::<crate::app::ui::nav::selection::PickerMode>(), activities)
    }

    pub(super) fn opens_the_review(&mut self) {
        self.choose(&["Review"]);
        self.until(
            |world| matches!(&world.resource::<Study>().activities[..], [Activity::Review(it)] if it.story.is_some()),
        );
        self.frames(3);
    }

    fn reviewed_ply(&mut self) -> usize {
        let [Activity::Review(review)] = &self.get::<Study>().activities[..] else { panic!("no review is open") };
        review.at
    }
}

#[test]
fn the_browsers_back_goes_up_one_screen_at_a_time() {
    let ways: [&[&str]; 5] = [
        &["Settings", "Controls"],
        &["Library"],
        &["Play", "Luzhanqi", "Arrange army"],
        &["Play", "Two Eats One", "Start"],
        &["Learn", "Two Eats One", "Start"],
    ];
    let mut person = Person::at_the_title(false, DESKTOP);
    for way in ways {
        person.choose(way);
        for remaining in (0..person.depth()).rev() {
            person.send(BackPressed);
            person.frames(4);
            assert_eq!(person.depth(), remaining, "{way:?}");
        }
        assert_eq!(person.place(), (Screen::Title, Menu::None));
    }
}

#[test]
fn a_notice_of_damaged_files_covers_no_button_of_the_title() {
    for size in [DESKTOP, PHONE, Vec2::new(740.0, 360.0)] {
        let home = tempfile::tempdir().unwrap();
        for name in ["settings.json", "progress.json", "current.folk"] {
            std::fs::write(home.path().join(name), "{ [").unwrap();
        }
        let mut person = Person::starting_in(home, false, size);
        assert!(person.sees("could not be read"));
        let drawn = person.get::<Drawn>().0.iter().find(|text| text.galley.text().contains("unread-1"));
        let notice = drawn.unwrap().visual_bounding_rect();
        assert!(!person.stops().iter().any(|stop| stop.rect.intersects(notice)), "{size}");
    }
}

#[test]
fn the_second_person_learns_nothing_of_the_army_that_the_first_saved() {
    let mut person = Person::at_the_title(false, DESKTOP);
    let rules = find("luzhanqi").unwrap();
    person.set(|settings: &mut Settings| settings.of_mut(rules).seats[1].player = Player::Human);
    person.choose(&["Play", "Luzhanqi", "Hidden", "Arrange army", "Name this army"]);
    person.writes("Ox's");
    person.act(InputAction::Confirm);
    person.choose(&["Save", "Shuffle", "Replace", "Shuffle", "Ox's", "Next", "Ready"]);
    assert!(!person.sees("Ox's"));
    person.choose(&["Back", "Arrange army", "Ox's", "Delete"]);
    assert!(!person.stops().iter().any(|stop| stop.label == "Ox's"));
}

#[test]
fn who_starts_goes_by_names_and_take_backs_are_chosen_where_pieces_are_unknown() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.set(|settings: &mut Settings| settings.of_mut(GAMES[0]).seats[1].name = "Bo".to_owned());
    person.choose(&["Play", "Chinese Checkers", "Toss a coin"]);
    person.act(InputAction::Left);
    assert_eq!(person.focused().label, "Bo");
    person.act(InputAction::Confirm);
    person.choose(&["Handicap and help"]);
    assert!(person.get::<MatchView>().view.to_move.number() == 2 && !person.sees("Take-backs"));
    person.choose(&["Back", "Luzhanqi", "Hidden"]);
    if !person.sees("Take-backs") {
        person.choose(&["Handicap and help"]);
    }
    person.go_to("On");
    person.act(InputAction::Down);
    person.choose(&["On", "Arrange army", "Start"]);
    assert!(person.get::<MatchView>().local.allows_take_backs);
}

#[test]
fn the_analysis_board_chooses_its_seats_and_says_why_it_cannot_play_from_an_ending() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.set(|settings: &mut Settings| settings.of_mut(GAMES[0]).options = vec!["players=6".to_owned()]);
    person.choose(&["Learn", "Chinese Checkers", "Analysis board"]);
    person.act(InputAction::Panels);
    person.choose(&["House rules", "2"]);
    assert_eq!(person.get::<MatchView>().seats.len(), 2);

    person.receives("[Game peg-solitaire][Options pattern=cross] 45-25 44-42");
    person.opens_the_review();
    person.choose(&["Go through the moves", "Next", "Next", "Analyse", "Play from here"]);
    assert!(person.sees("The game is over in this position"));
}

#[test]
fn a_game_from_a_diagram_is_at_the_same_level_and_says_that_it_is_new() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.receives("[Game two-eats-one][Player2 level4] a2-b2 a3-b3");
    person.act(InputAction::Rules);
    person.choose(&["This step eats the ringed pebble."]);
    person.act(InputAction::Panels);
    person.choose(&["Play from here"]);
    assert!(person.sees("This is a new game"));
    person.ask(TurnRequest::Save);
    person = person.restarted();
    assert!(person.sees("Two Eats One · Against level 4"));
    assert_eq!(person.games(), 2);
}

#[test]
fn on_a_phone_a_wrong_try_keeps_the_task_and_replies_and_take_backs_are_announced() {
    let mut person = Person::at_the_title(false, PHONE);
    person.choose(&["Learn", "Chinese Checkers", "Start", "Next"]);
    let mut hears = |typed: &str, words: &'static str| {
        person.type_text(typed);
        person.until(|world| world.resource::<crate::app::ui::focus::screen_reader::Announced>().last.contains(words));
        person.frames(2);
        person.sees("A marble can step")
    };
    assert!(hears("/o1-m7\n", "Taken back, to the start."));
    hears("/n1-m6\n", "Blue: d4-e8.");
}

#[test]
fn an_undo_and_a_guess_are_announced() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.choose(&["Play", "Luzhanqi", "Hidden", "Arrange army", "Start"]);
    let point = person.get::<MatchView>().geometry.layout.find("a7").unwrap();
    person.ask(TurnRequest::Explain(point));
    person.ask(TurnRequest::Guess(Some('F')));
    person.hears("You guess that a7 is the Flag.");
    person.receives(library::BEGUN);
    person.ask(TurnRequest::Undo);
    person.hears("Taken back");
}

#[test]
fn on_a_phone_the_review_shows_its_buttons_and_only_a_sideways_swipe_scrubs() {
    let mut person = Person::at_the_title(false, PHONE);
    person.receives("[Game two-eats-one][Termination \"resigned 1\"] a2-b2 a3-b3 d2-c2 d3-c3");
    person.opens_the_review();
    person.choose(&["Go through the moves"]);
    person.frames(5);
    let graph = person.stops().into_iter().find(|stop| stop.label.starts_with("Advantage")).unwrap();
    assert!(graph.rect.bottom() < person.middle_of("Summary").y - 26.0, "{:?}", graph.rect);
    assert!(person.middle_of("Show better line").y < graph.rect.top());
    for (travel, ply) in [(Vec2::new(6.0, -60.0), 0), (Vec2::new(160.0, -6.0), 4)] {
        let start = person.middle_of(&graph.label);
        person.swipes(start, travel);
        person.frames(10);
        assert_eq!(person.reviewed_ply(), ply);
    }
}

#[test]
fn a_screen_reader_steps_a_slider() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.context().enable_accesskit();
    person.choose(&["Settings"]);
    let world = person.app.world_mut();
    let tree = world.query::<&EguiOutput>().single(world).unwrap().platform_output.accesskit_update.clone().unwrap();
    let (action, target_tree) = (egui::accesskit::Action::Increment, egui::accesskit::TreeId::ROOT);
    let is_slider = |node: &egui::accesskit::Node| node.label() == Some("Music") && node.supports_action(action);
    let &(target_node, _) = tree.nodes.iter().find(|(_, node)| is_slider(node)).unwrap();
    person.send(bevy::a11y::ActionRequest(egui::accesskit::ActionRequest {
        action,
        target_tree,
        target_node,
        data: None,
    }));
    person.frames(2);
    assert_eq!(person.get::<Settings>().music_volume, 0.45);
}
