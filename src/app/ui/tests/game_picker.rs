//! The Games screen: its shelves, search, filters, favourites and recent games. And a game's challenge.

use super::*;
use crate::{ai::Player, app::look, i18n::Phrase};

const SMALL_PHONE: Vec2 = Vec2::new(360.0, 640.0);

impl Person {
    fn at_the_games(has_pad: bool, size: Vec2) -> Self {
        let mut person = Self::at_the_title(has_pad, size);
        person.choose(&["Play"]);
        person
    }

    /// The names on the cards, from the top down.
    fn cards(&mut self) -> Vec<String> {
        self.frames(2);
        let names: Vec<String> = GAMES.iter().map(|game| game.info().name().to_string()).collect();
        self.stops().into_iter().map(|stop| stop.label).filter(|label| names.contains(label)).collect()
    }

    fn taps(&mut self, at: Vec2) {
        self.swipes(at, Vec2::ZERO);
        self.frames(4);
    }
}

#[test]
fn every_game_is_on_a_shelf_behind_the_first_seven_and_only_pictures_in_view_are_decoded() {
    let mut person = Person::at_the_games(false, SMALL_PHONE);
    let names: Vec<String> = GAMES.iter().map(|game| game.info().name().to_string()).collect();
    let cards = person.cards();
    assert_eq!(cards[..7], names[..7]);
    assert!(names.iter().all(|name| cards.contains(name)));
    assert_eq!(person.focused().label, "Chinese Checkers");
    person.frames(20);
    let textures = person.context().tex_manager();
    let decoded = textures.read().allocated().filter(|(_, texture)| texture.name.starts_with("card ")).count();
    assert!((3..=5).contains(&decoded), "{decoded}");
}

#[test]
fn keys_search_and_the_search_lasts_until_the_title() {
    let mut person = Person::at_the_games(false, DESKTOP);
    person.type_text("/");
    person.frames(4);
    person.writes("luzhan");
    person.act(InputAction::Down);
    assert_eq!((person.cards(), person.focused().label), (vec!["Luzhanqi".to_owned()], "Luzhanqi".to_owned()));
    person.act(InputAction::Confirm);
    assert_eq!(person.place().0, Screen::Setup);
    person.act(InputAction::Back);
    assert_eq!(person.cards(), ["Luzhanqi"]);
    person.act(InputAction::Back);
    person.choose(&["Play"]);
    assert!(person.cards().len() >= GAMES.len());
}

#[test]
fn a_pad_searches_with_the_virtual_keyboard_and_is_told_when_nothing_is_found() {
    let mut person = Person::at_the_games(true, SMALL_PHONE);
    person.act(InputAction::Panels);
    person.choose(&["Z", "z", "z", "Done"]);
    assert!(person.cards().is_empty() && person.sees("No game found"));
    person.choose(&["Clear"]);
    assert!(person.cards().len() >= GAMES.len());
}

#[test]
fn a_finger_filters_by_players_and_length() {
    let mut person = Person::at_the_games(false, SMALL_PHONE);
    for label in ["Filters", "Solo", "1–5 min"] {
        let middle = person.middle_of(label);
        person.taps(middle);
    }
    assert_eq!(person.cards()[0], "Peg Solitaire");
    assert!(person.sees("Filters: 2") && !person.sees("Two Eats One"));
}

#[test]
fn a_star_leaves_its_card_in_place_and_favourites_and_recent_games_are_remembered() {
    let mut person = Person::at_the_games(true, DESKTOP);
    person.frames(6);
    let cards = |person: &mut Person| person.stops().into_iter().filter(|stop| stop.label == "Luzhanqi");
    let before = cards(&mut person).next().unwrap().rect;
    person.clicks_at(Vec2::new(before.left(), before.top()) + 22.0);
    person.frames(4);
    assert!(person.sees("Luzhanqi") && cards(&mut person).any(|card| card.rect.min.distance(before.min) < 1.0));
    person.act(InputAction::Right);
    person.go_to("Peg Solitaire");
    person.act(InputAction::Hint);
    person.choose(&["Two Eats One", "Start"]);

    let mut person = person.restarted();
    person.choose(&["Play"]);
    assert_eq!(person.cards()[..4], ["Peg Solitaire", "Luzhanqi", "Two Eats One", "Chinese Checkers"]);
    assert_eq!(person.focused().label, "Chinese Checkers");
    person.act(InputAction::Right);
    person.act(InputAction::Hint);
    assert_eq!(person.cards()[..2], ["Luzhanqi", "Two Eats One"]);
}

#[test]
fn a_challenge_seats_the_newcomer_against_level_5_and_needs_the_standard_rules() {
    let has_challenge = |id: &str| Phrase::new(format!("game-{id}-challenge")).exists();
    let has_options = |game: &dyn crate::rules::GameRules| !game.options(&default()).is_empty();
    let game = *GAMES.iter().find(|&&game| has_challenge(game.info().id) && has_options(game)).unwrap();
    let mut person = Person::at_the_games(false, SMALL_PHONE);
    let spec = &game.options(&default())[0];
    let other = format!("{}={}", spec.key, spec.choices[1].value);
    person.set(|settings: &mut Settings| settings.of_mut(game).options = vec![other]);
    person.choose(&[&game.info().name().to_string(), "Take the challenge"]);
    assert!(person.sees("Only with the standard rules") && person.place().0 == Screen::Setup);

    person.set(|settings: &mut Settings| settings.of_mut(game).options.clear());
    person.frames(3);
    let remembered = person.get::<Settings>().of(game).clone();
    person.choose(&["Take the challenge"]);
    let players: Vec<Player> = person.get::<MatchView>().seats.iter().map(|seat| seat.player).collect();
    let newcomer = look::of(game).beginner_seat;
    assert_eq!((players[newcomer], players[1 - newcomer]), (Player::Human, Player::level(5)));
    assert_eq!((person.place().0, person.get::<Settings>().of(game)), (Screen::Board, &remembered));
}
