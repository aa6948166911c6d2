//! Profiles, the choice of players, table rules and the ladder, through the screens.

use super::*;
use crate::{
    ai::{Character, Player},
    app::model::requests::TurnRequest,
    rules::Seat,
};

impl Person {
    fn names_the_profile(&mut self, name: &str) {
        self.choose(&["Your name"]);
        self.writes(name);
        self.act(if self.pad.is_some() { InputAction::Back } else { InputAction::Confirm });
        self.frames(2);
    }

    fn seat_names(&mut self) -> Vec<String> {
        self.get::<MatchView>().seats.iter().map(|seat| seat.display_name().to_string()).collect()
    }
}

#[test]
fn a_family_makes_profiles_and_seats_each_with_one_press() {
    for size in [DESKTOP, PHONE] {
        let mut person = Person::at_the_title(false, size);
        person.choose(&["Profile"]);
        person.names_the_profile("Mei");
        person.choose(&["Portrait 3", "New", "Mei", "Done"]);
        let mut person = person.restarted();
        assert_eq!((person.profile().name.clone(), person.profile().portrait), ("Mei".to_owned(), 2));

        person.choose(&["Play", "Chinese Checkers"]);
        assert_eq!(person.seat_names(), ["Mei", "Doudou"]);
        person.choose(&if size == DESKTOP { vec!["Player 1 plays Blue"] } else { vec!["Doudou", "Player 1"] });
        person.choose(&["Start"]);
        assert_eq!(person.seat_names(), ["Mei", "Player 1"]);

        person.ask(TurnRequest::Resign(Seat::FIRST));
        person.frames(10);
        assert!(person.sees("Player 1 wins"));
        assert_eq!(person.profile().people["Player 1"].lost, 1);
    }
}

#[test]
fn a_name_that_is_taken_is_refused_and_deleting_a_profile_asks_first() {
    let mut person = Person::at_the_title(false, DESKTOP);
    person.choose(&["Profile", "New"]);
    person.set(|profiles: &mut Profiles| assert!(profiles.rename_active("Player")));
    person.frames(1);
    person.names_the_profile(" 1");
    assert!(person.sees("There is already a profile called Player 1."));
    person.choose(&["Delete", "Keep it"]);
    assert_eq!(person.get::<Profiles>().all().len(), 2);
    person.choose(&["Delete", "Delete it"]);
    assert_eq!(person.restarted().get::<Profiles>().all().len(), 1);
}

#[test]
fn the_title_offers_an_opponent_and_a_win_offers_the_next_one_up() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.set(|settings: &mut Settings| settings.of_mut(GAMES[0]).options = vec!["players=6".to_owned()]);
    person.choose(&["Doudou", "Start"]);
    assert_eq!(person.seat_names(), ["Red", "Doudou"]);
    person.ask(TurnRequest::Resign(Seat::FIRST.rival()));
    person.frames(10);
    assert!(person.sees("Again! Again!") && person.sees("First win"));
    person.choose(&["Play Niuniu"]);
    let view = person.get::<MatchView>();
    assert_eq!((view.seats[1].player, &view.score), (Player::of(Character::find("niuniu").unwrap()), &vec![0, 0]));
    assert!(view.is_rated());
    assert!(person.restarted().sees("Niuniu"));
}

#[test]
fn a_character_greets_its_opponent_unless_remarks_are_off() {
    for remarks in [true, false] {
        let mut person = Person::at_the_title(false, DESKTOP);
        person.set(|settings: &mut Settings| settings.remarks = remarks);
        person.choose(&["Play", "Chinese Checkers", "Start"]);
        person.ask(TurnRequest::Type("n1-m6".to_owned()));
        person.until(|world| world.resource::<MatchView>().plies.len() == 2);
        assert_eq!(person.sees("Watch how fast I go!"), remarks);
    }
}

#[test]
fn table_rules_give_a_head_start_and_turn_hints_and_undo_off_for_good() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.choose(&["Play", "Chinese Checkers", "Handicap and help", "Medium", "Off", "Start"]);
    let standings = person.get::<MatchView>().view.standings.clone();
    assert!(standings[0].share > 0.1 && standings[1].share == 0.0);
    let first = person.get::<MatchView>().move_options.as_ref().unwrap().moves[0].clone();
    person.ask(TurnRequest::Play(first));
    person.until(|world| world.resource::<MatchView>().plies.len() == 2);

    let mut person = person.restarted();
    person.choose(&["Continue"]);
    person.ask(TurnRequest::Undo);
    person.ask(TurnRequest::Hint);
    let view = person.get::<MatchView>();
    assert!(view.plies.len() == 2 && !view.can_undo && !view.local.is_helped);
}

#[test]
fn a_preset_sets_its_house_rules_and_standard_clears_them() {
    let mut person = Person::at_the_title(true, DESKTOP);
    person.choose(&["Play", "Luzhanqi", "House rules", "Online"]);
    let options = |person: &mut Person| {
        ["mode", "reserve"].map(|key| person.get::<MatchView>().options.get(key).unwrap().to_owned())
    };
    assert_eq!(options(&mut person), ["hidden", "off"]);
    person.choose(&["Standard"]);
    assert_eq!(options(&mut person), ["hidden", "on"]);
}
