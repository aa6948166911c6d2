use std::collections::HashSet;

use bevy::input::keyboard::KeyboardInput;

use super::*;
use crate::{
    app::{
        common::notice::Notice,
        model::{devices::Devices, input::MoveDraft},
        platform::messages::FileReceived,
        settings::bindings::{Bindings, Controller},
        ui::focus::FocusRole,
    },
    rules::{Seat, catalogue::GAMES},
};

impl Person {
    /// Checks that directions alone reach each control that the bumper does, and that each is then in sight.
    pub(super) fn assert_all_in_reach(&mut self) {
        let (start, mut all) = (self.focused().id, HashSet::new());
        while all.insert(self.focused().id) {
            self.act(InputAction::Next);
            self.frames(6);
            let (stop, window) = (self.focused(), self.context().content_rect());
            let layer = self.context().read_response(stop.id).map(|response| response.interact_rect);
            let seen = layer.unwrap_or(stop.rect).intersect(window);
            assert!(
                seen.expand(1.0).contains_rect(stop.rect),
                "{:?} is cut to {seen} on {:?}",
                stop.label,
                self.place()
            );
            let size = stop.rect.size() * self.context().zoom_factor();
            assert!(
                window.width() > 400.0 || stop.role == FocusRole::Passage || size.min_elem() > 43.5,
                "{:?} is too small for a finger",
                stop.label
            );
        }
        let mut reached = HashSet::new();
        for _ in 0..all.len() + 20 {
            for direction in [InputAction::Left, InputAction::Right] {
                let mut before = None;
                while self.focused().role != FocusRole::Slider
                    && before.replace(self.focused().id) != Some(self.focused().id)
                {
                    reached.insert(self.focused().id);
                    self.act(direction);
                }
            }
            reached.insert(self.focused().id);
            self.act(InputAction::Down);
        }
        assert_eq!(reached, all, "{:?}", self.place());
        while self.focused().id != start {
            self.act(InputAction::Next);
        }
    }

    /// Into the field that is open.
    pub(super) fn writes(&mut self, text: &str) {
        for character in text.chars() {
            let logical_key = Key::Character(character.to_string().into());
            let (key_code, state, window) = (KeyCode::Fn, ButtonState::Pressed, self.window().0);
            self.key(logical_key.clone(), state);
            self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
            self.frames(2);
        }
    }

    pub(super) fn at_the_board(has_pad: bool, size: Vec2, game: &str) -> Self {
        let mut person = Self::at_the_title(has_pad, size);
        person.choose(&["Play", game]);
        while person.place().0 != Screen::Board {
            person.act(InputAction::Confirm);
        }
        person
    }
}

#[test]
fn directions_reach_every_control_of_every_screen_and_back_leads_out() {
    crate::determinism::enable();
    for size in [DESKTOP, PHONE] {
        let mut person = Person::at_the_title(true, size);
        let visits: [&[&str]; 9] = [
            &[],
            &["Library"],
            &["Learn", "Chinese Checkers"],
            &["Learn", "Luzhanqi", "The Book"],
            &["Puzzles", "Two Eats One"],
            &["Settings"],
            &["Settings", "Controls"],
            &["Play"],
            &["Play", "Luzhanqi", "Arrange army", "Layout files"],
        ];
        let names: Vec<String> = GAMES.iter().map(|game| game.info().name().to_string()).collect();
        let set_ups = names.iter().map(|name| vec!["Play", name]);
        let long_ways = [
            vec!["Play", "Chinese Checkers", "6", "House rules"],
            vec!["Play", "Luzhanqi", "Handicap and help"],
            vec!["Play", "Chinese Checkers", "Doudou"],
            vec!["Play", "Chinese Checkers", "You", "Name in this game"],
            vec!["Profile"],
        ];
        for way in visits.into_iter().map(Vec::from).chain(set_ups).chain(long_ways) {
            person.choose(&way);
            person.assert_all_in_reach();
            (0..way.len()).for_each(|_| person.act(InputAction::Back));
            assert_eq!(person.place(), (Screen::Title, Menu::None));
        }
        let mut person = Person::at_the_board(true, size, "Two Eats One");
        person.act(InputAction::Panels);
        person.assert_all_in_reach();
        [InputAction::Back; 2].into_iter().for_each(|back| person.act(back));
        person.choose(&["Who plays"]);
        person.assert_all_in_reach();
        person.choose(&["Resign"]);
        person.assert_all_in_reach();
        person.choose(&["Resign as White"]);
        person.frames(10);
        person.assert_all_in_reach();
        person.choose(&["Hide", "Show the result", "Rematch"]);
        assert_eq!(person.get::<UiInputCapture>().target, InputTarget::Board);
    }
}

#[test]
fn closing_a_dialog_returns_the_focus_to_what_opened_it() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.choose(&["Settings", "Controls"]);
    for opener in ["Controls", "Settings"] {
        person.act(InputAction::Back);
        assert_eq!(person.focused().label, opener);
    }
}

#[test]
fn presses_made_within_one_frame_each_meet_the_screen_that_the_last_one_opened() {
    let mut person = Person::at_the_title(true, DESKTOP);
    let (pad, [south, bumper]) = (person.pad.unwrap(), [GamepadButton::South, GamepadButton::RightTrigger]);
    person.press(pad, &[south, south, south, bumper, south, bumper, south]);
    person.frames(30);
    assert_eq!(person.get::<MatchView>().moves_by(Seat::FIRST), 1);
}

#[test]
fn left_and_right_move_a_slider() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.choose(&["Settings"]);
    person.go_to("Music");
    [InputAction::Right, InputAction::Right, InputAction::Left].into_iter().for_each(|action| person.act(action));
    assert_eq!(person.get::<Settings>().music_volume, 0.45);
}

#[test]
fn a_name_is_entered_with_the_pad_and_with_keys() {
    let name = |person: &mut Person| person.get::<Settings>().of(GAMES[0]).seats[0].name.clone();
    let mut person = Person::at_the_title(true, DESKTOP);
    person.choose(&["Play", "Chinese Checkers", "You", "Name in this game", "M", "e", "x", "Delete", "i", "Done"]);
    assert_eq!((name(&mut person).as_str(), person.focused().label.as_str()), ("Mei", "Name in this game"));

    let mut person = Person::at_the_title(false, DESKTOP);
    person.choose(&["Play", "Chinese Checkers", "You", "Name in this game"]);
    person.writes("Vi");
    person.act(InputAction::Confirm);
    // V is a shortcut elsewhere, and Esc would leave the screen.
    person.choose(&["Name in this game"]);
    person.writes("x");
    person.act(InputAction::Back);
    assert_eq!((name(&mut person).as_str(), person.place()), ("Vi", (Screen::Setup, Menu::Player)));
    assert_eq!(person.get::<Settings>().view, Settings::default().view);
}

#[test]
fn a_button_is_rebound_kept_and_reset() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.choose(&["Settings", "Controls", "Hint"]);
    person.press(person.pad.unwrap(), &[GamepadButton::West]);
    person.frames(3);
    let buttons = &person.get::<Settings>().buttons;
    assert_eq!([buttons.action("West"), buttons.action("North")], [Some(InputAction::Hint), Some(InputAction::Undo)]);
    let mut restarted = headless(persistence::plugin(Store::all_in(person.home.path()), default()));
    assert_eq!(restarted.get::<Settings>(), person.get::<Settings>());
    // Left alone, the question lapses.
    person.choose(&["Redo"]);
    person.frames(25);
    person.choose(&["Reset to the usual"]);
    assert_eq!(person.get::<Settings>().buttons, Bindings::usual(Controller::Pad));
}

#[test]
fn esc_cancels_a_binding_and_shift_is_bound_only_when_pressed_alone() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.choose(&["Settings", "Controls"]);
    let cases = [(vec![Key::Escape], "H"), (vec![Key::Shift, Key::Tab], "Shift+Tab"), (vec![Key::Shift], "Shift")];
    for (keys, expected) in cases {
        person.choose(&["Hint"]);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for key in &keys {
                person.key(key.clone(), state);
                person.frames(2);
            }
        }
        assert_eq!(person.get::<Settings>().keys.inputs(InputAction::Hint), [expected]);
        assert_eq!(person.place().1, Menu::Controls);
    }
}

#[test]
fn a_pad_claims_a_seat_in_set_up() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.choose(&["Play", "Chinese Checkers", "Any device plays. Claim for a pad"]);
    assert_eq!(person.get::<Devices>().claimant(Seat::FIRST), person.pad);
}

#[test]
fn an_army_is_arranged_and_a_guess_is_made_without_a_pointer() {
    for (has_pad, size) in [(true, DESKTOP), (false, PHONE)] {
        let mut person = Person::at_the_title(has_pad, size);
        person.choose(&["Play", "Luzhanqi", "Hidden", "Arrange army", "Swap pieces on the board"]);
        let [left, right] = ["a6", "e6"].map(|name| person.get::<MatchView>().geometry.layout.find(name).unwrap());
        let faces = |person: &mut Person| {
            [left, right].map(|point| person.get::<MatchView>().view.piece_at(point).unwrap().face)
        };
        let [first, second] = faces(&mut person);
        [left, right].into_iter().for_each(|point| person.pick(point));
        person.act(InputAction::Back);
        person.choose(&["Start"]);
        assert_ne!(first, second);
        assert_eq!(faces(&mut person), [second, first]);

        person.frames(10);
        person.act(InputAction::Up);
        let enemy = person.get::<MoveDraft>().cursor;
        person.act(InputAction::Confirm);
        assert_eq!(person.get::<MatchView>().guessing, enemy);
        person.assert_all_in_reach();
        person.act(InputAction::Confirm);
        assert_eq!((person.get::<MatchView>().guesses.len(), person.get::<MoveDraft>().cursor), (1, enemy));
    }
}

#[test]
fn the_empty_hole_is_chosen_on_the_board() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.choose(&["Play", "Peg Solitaire"]);
    person.act(InputAction::Panels);
    let point = person.get::<MatchView>().geometry.layout.find("14").unwrap();
    person.pick(point);
    person.frames(3);
    assert!(person.get::<MatchView>().view.piece_at(point).is_none());
}

#[test]
fn a_bad_army_file_is_told_of_and_the_words_stay() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.choose(&["Play", "Luzhanqi", "Arrange army"]);
    person.send(FileReceived("not an army".into()));
    person.frames(10);
    let notice = person.get::<Notice>();
    assert!(matches!(notice, Notice::Error(words) if words.to_string().contains("not a .jql layout")));
}
