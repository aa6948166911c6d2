use bevy_egui::EguiOutput;

use super::*;
use crate::rules::testing::games;
use crate::{
    app::{
        learn::{Activity, LessonPhase, Study, course},
        settings::Locale,
        ui::focus::screen_reader::Announced,
    },
    i18n::{Language, fixed},
};

impl Person {
    fn speaking(language: Language, size: Vec2) -> Self {
        let mut person = Self::at_the_title(true, size);
        person.set(|locale: &mut Locale| locale.system = language);
        person.frames(3);
        person
    }

    /// Chooses controls by the ids of their labels.
    fn follow(&mut self, ids: &[&'static str]) {
        let language = self.get::<Locale>().system;
        self.choose(&ids.iter().map(|id| fixed(language, id)).collect::<Vec<_>>());
    }

    pub(super) fn play(&mut self, points: &str) {
        self.until(|world| world.resource::<MatchView>().move_options.is_some());
        self.frames(2);
        let layout = self.get::<MatchView>().geometry.layout;
        layout.find_all(points).for_each(|point| self.pick(point));
        self.frames(20);
    }

    pub(super) fn hears(&mut self, words: &str) {
        let last = &self.get::<Announced>().last;
        assert!(last.contains(words), "{words:?} is not in {last:?}");
    }
}

#[test]
fn a_first_start_offers_the_first_lesson_once_and_a_pad_plays_it_through() {
    for (language, size) in [(Language::English, DESKTOP), (Language::Chinese, PHONE)] {
        let mut person = Person::speaking(language, size);
        person.set_profile(|profile| profile.progress.offered.clear());
        person.follow(&["play", "game-chinese-checkers", "offer-yes"]);
        person.assert_all_in_reach();
        for points in ["n1 m6", "n2 l5", "e5 d1"] {
            person.act(InputAction::Confirm);
            person.play(points);
        }
        person.act(InputAction::Confirm);
        person.follow(&["play-a-game"]);
        assert_eq!(person.place(), (Screen::Setup, Menu::None));
        let mut restarted = headless(persistence::plugin(Store::all_in(person.home.path()), default()));
        assert!(restarted.profile().progress.lessons.contains("chinese-checkers/steps"));
    }
}

/// For the sake of [`proofread`].
#[test]
fn every_lesson_and_every_page_of_the_book_is_set_properly_on_a_phone() {
    for language in Language::ALL {
        let mut person = Person::speaking(language, PHONE);
        person.follow(&["learn"]);
        for &game in games() {
            person.choose(&[&game.info().name().text(language)]);
            person.follow(&["book"]);
            for chapter in crate::app::learn::rulebook::chapters(game, language).iter().skip(1) {
                person.choose(&[&chapter.title]);
            }
            person.act(InputAction::Back);
            person.follow(&["watch"]);
            person.set(|frame_time: &mut FrameTime| frame_time.delta = 20.0);
            for number in 0..course::of(game).len() {
                person.until(|world| matches!(&world.resource::<Study>().activities[..], [Activity::Lesson(it)] if it.phase == LessonPhase::Finished));
                person.act(if number + 1 < course::of(game).len() { InputAction::Confirm } else { InputAction::Back });
            }
            assert_eq!(person.place().0, Screen::Lessons);
            person.act(InputAction::Back);
        }
    }
}

#[test]
fn the_book_is_one_press_away_and_a_diagram_can_be_played_from_without_losing_the_game() {
    for has_pad in [true, false] {
        let mut person = Person::at_the_board(has_pad, DESKTOP, "Two Eats One");
        person.play("a2 b2");
        person.until(|world| world.resource::<MatchView>().plies.len() == 2);
        person.act(InputAction::Rules);
        person.choose(&["This step eats the ringed pebble."]);
        person.play("b1 b2");
        assert_eq!(person.get::<MatchView>().view.standings[1].count, 1);
        [InputAction::Back; 2].into_iter().for_each(|back| person.act(back));
        assert_eq!((person.place(), person.get::<MatchView>().plies.len()), ((Screen::Board, Menu::Book), 2));
    }
}

#[test]
fn a_pad_reviews_a_game_analyses_it_edits_it_and_tries_again() {
    for (language, size) in [(Language::Chinese, DESKTOP), (Language::English, PHONE)] {
        let mut person = Person::speaking(language, size);
        person.follow(&["play", "game-peg-solitaire", "option-peg-solitaire-pattern-cross", "start"]);
        ["45 25", "44 42"].into_iter().for_each(|points| person.play(points));
        person.follow(&["review"]);
        person.until(|world| matches!(&world.resource::<Study>().activities[..], [Activity::Review(review)] if review.move_reviews.len() == 2));
        person.frames(3);
        person.assert_all_in_reach();
        person.hears("44-42");
        let habit = phrase!("point-name", what = phrase!("habit-dead-ends")).text(language);
        person.choose(&[&format!("{habit} 2. 44-42??")]);
        person.hears("43-45");
        person.assert_all_in_reach();
        person.follow(&["analyse"]);
        person.act(InputAction::Panels);
        person.until(|world| matches!(&world.resource::<Study>().activities[..], [_, Activity::Analysis(it)] if it.lines.is_some()));
        person.assert_all_in_reach();
        person.follow(&["edit"]);
        person.assert_all_in_reach();
        person.act(InputAction::Panels);
        let corner = person.get::<MatchView>().geometry.layout.find("37").unwrap();
        person.pick(corner);
        assert!(person.get::<MatchView>().view.piece_at(corner).is_some());
        [InputAction::Back; 3].into_iter().for_each(|back| person.act(back));
        person.follow(&["try-again"]);
        assert_eq!((person.place().0, person.get::<MatchView>().plies.len()), (Screen::Board, 1));
    }
}

#[test]
fn a_review_leads_to_its_lesson_and_its_exercises_and_opens_at_once_the_second_time() {
    let mut person = Person::speaking(Language::English, DESKTOP);
    person.follow(&["play", "game-peg-solitaire", "option-peg-solitaire-pattern-cross", "start"]);
    ["45 25", "44 42"].into_iter().for_each(|points| person.play(points));
    person.follow(&["review"]);
    person.until(
        |world| matches!(&world.resource::<Study>().activities[..], [Activity::Review(it)] if it.story.is_some()),
    );
    person.frames(3);
    assert!(person.sees("The win was there until move 2") && person.sees("Accuracy"));
    person.choose(&["Corners first Lesson"]);
    assert!(matches!(person.get::<Study>().activities[..], [_, Activity::Lesson(_)]));
    [InputAction::Back; 2].into_iter().for_each(|back| {
        if person.get::<Study>().activities.len() > 1 {
            person.act(back)
        }
    });
    person.follow(&["learn-from-mistakes"]);
    person.play("43 45");
    assert!(person.sees("1 of 1 right at the first try."));

    let mut person = person.restarted();
    person.follow(&["library"]);
    let store = Store::all_in(person.home.path());
    let entry = persistence::library::entries(&store, &mut default()).next().unwrap();
    assert_eq!(persistence::reviews::load(&store, &entry.record).len(), 2);
    person.follow(&["review"]);
    assert!(matches!(&person.get::<Study>().activities[..], [Activity::Review(it)] if it.story.is_some()));
}

#[test]
fn the_replay_shows_earlier_positions_of_every_game_and_leaves_the_game_as_it_was() {
    let hidden = ("luzhanqi", "mode=hidden");
    for (id, options) in games().iter().map(|rules| (rules.info().id, "")).chain([hidden]) {
        let mut game = crate::rules::testing::game(id, options, None);
        // The person is to move, and has a choice, so that the game stands still.
        while game.plies().len() < 2 || game.legal_moves() == [crate::rules::Move::Pass] {
            let seed = game.plies().len() as u64;
            crate::rules::testing::play_computer(&mut game, crate::ai::Strategy::Random, seed);
        }
        let mut person = Person::at_the_title(true, DESKTOP);
        let mut players = vec![crate::ai::Player::level(1); game.seats()];
        players[game.to_move().index()] = crate::ai::Player::Human;
        person.begin(game.clone(), &players);
        person.set(|next: &mut NextState<Screen>| next.set(Screen::Board));
        person.frames(8);
        let places = |person: &mut Person| {
            let mut pieces: Vec<_> =
                person.get::<MatchView>().view.pieces.iter().map(|it| (it.id, it.at, it.face)).collect();
            pieces.sort_unstable();
            pieces
        };
        let now = places(&mut person);
        person.act(InputAction::Panels);
        person.choose(&["Replay", "To the start"]);
        assert!(places(&mut person).iter().all(|&(id, at, _)| at == id.start), "{id} {options}");
        person.choose(&["4×", "Play"]);
        person.frames(10 * game.plies().len());
        assert_eq!(places(&mut person), now, "{id} {options}");
        person.choose(&["Previous", "Back"]);
        assert_eq!((person.place().0, places(&mut person)), (Screen::Board, now));
    }
}

#[test]
fn an_analysis_is_saved_once_with_its_side_lines_and_other_rules_leave_it_open() {
    let mut person = Person::speaking(Language::English, DESKTOP);
    person.follow(&["learn", "game-two-eats-one", "analysis"]);
    for points in ["a2 b2", "d2 c2"] {
        person.play(points);
        person.act(InputAction::Panels);
        person.follow(&["save", "previous"]);
        person.act(InputAction::Panels);
    }
    person.act(InputAction::Panels);
    person.follow(&["house-rules", "option-two-eats-one-layout-five"]);
    assert_eq!(
        (person.get::<Study>().activities.len(), person.get::<MatchView>().geometry.layout.rows().len()),
        (2, 5)
    );

    let mut person = person.restarted();
    assert_eq!(persistence::library::names(&Store::all_in(person.home.path()), &mut default()).len(), 1);
    person.follow(&["library", "analyse"]);
    assert!(person.sees("(") && person.sees("d2-c2"));
}

#[test]
fn a_game_is_saved_as_a_picture_and_as_an_animation() {
    use crate::app::platform::messages::PlatformRequest;
    let mut person = Person::at_the_board(true, PHONE, "Two Eats One");
    person.listen::<PlatformRequest>();
    person.play("a2 b2");
    for (label, signature) in [("Save a picture", &b"\x89PNG"[..]), ("Save a GIF", b"GIF89a")] {
        person.opens_the_menu();
        person.choose(&["Share", label]);
        person.until(|world| **world.resource::<State<Menu>>() == Menu::None);
        person.frames(2);
        let saved = person.heard::<PlatformRequest>();
        assert!(matches!(saved.last(), Some(PlatformRequest::Save { bytes, .. }) if bytes.starts_with(signature)));
    }
}

#[test]
fn a_pad_solves_a_puzzle_by_its_hints() {
    let mut person = Person::speaking(Language::Chinese, PHONE);
    person.follow(&["puzzles", "game-sheep-and-tigers", "grade-easy"]);
    for _ in 0..2 {
        person.until(|world| world.resource::<MatchView>().move_options.is_some());
        person.frames(2);
        [InputAction::Hint; 2].into_iter().for_each(|hint| person.act(hint));
        person.frames(2);
        let told = person.get::<Announced>().last.replace(|character: char| !character.is_ascii_alphanumeric(), " ");
        person.play(&told);
    }
    person.until(|world| world.resource::<Profiles>().active().progress.puzzles_solved == 1);
    person.frames(3);
    assert_eq!((person.focused().label.as_str(), person.profile().progress.streak), ("下一题", 0));
}

#[test]
fn the_language_changes_at_once_and_outranks_the_flag() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.set(|locale: &mut Locale| locale.flag = Some(Language::Chinese));
    person.frames(3);
    person.choose(&["设置", "English", "Done"]);
    assert_eq!(
        (person.focused().label.as_str(), person.get::<Settings>().language),
        ("Settings", Some(Language::English))
    );
}

#[test]
fn a_screen_reader_is_told_moves_refusals_the_board_and_the_result_and_can_press_buttons() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.context().enable_accesskit();
    person.choose(&["Play", "Peg Solitaire", "Cross", "Start"]);
    for (typed, told) in [("45-25", "Player: 45-25."), ("25-27", "no point named"), ("25-23", "only by jumping")] {
        person.type_text(&format!("/{typed}\n"));
        person.frames(3);
        person.hears(told);
    }
    [InputAction::Hint; 2].into_iter().for_each(|hint| person.act(hint));
    person.until(|world| world.resource::<Announced>().last.contains("43-45: one peg can still be left"));
    person.act(InputAction::Describe);
    person.hears("46, 25, 55, 44, 43");
    person.type_text("/44-42\n");
    person.frames(30);
    person.hears("No jump is left.");

    let world = person.app.world_mut();
    let tree = world.query::<&EguiOutput>().single(world).unwrap().platform_output.accesskit_update.clone().unwrap();
    assert!(
        tree.nodes
            .iter()
            .any(|(_, node)| node.live().is_some() && node.value().is_some_and(|it| it.contains("No jump")))
    );
    let (button, _) = tree.nodes.iter().find(|(_, node)| node.label() == Some("Play again")).unwrap();
    let (action, target_tree) = (egui::accesskit::Action::Click, egui::accesskit::TreeId::ROOT);
    person.send(bevy::a11y::ActionRequest(egui::accesskit::ActionRequest {
        action,
        target_tree,
        target_node: *button,
        data: None,
    }));
    person.frames(3);
    assert!(person.get::<MatchView>().plies.is_empty());
}
