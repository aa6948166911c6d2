//! The words for characters, profiles and medals, and the two lines that say who is in a seat.

use super::{language::Localize, wording};
use crate::{
    ai::{Character, Player, Style},
    app::{
        model::match_view::MatchView,
        profiles::{Profile, Profiles, game_stats::Medal, results::computer_rating},
    },
    i18n::Phrase,
    rules::Seat,
};

/// When a character speaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Greeting,
    /// After a strong move of its own.
    Boast,
    /// After a person's.
    Praise,
    Won,
    Lost,
}

pub fn remark(character: Character, occasion: Occasion) -> Phrase {
    let name = match occasion {
        Occasion::Greeting => "greeting",
        Occasion::Boast => "boast",
        Occasion::Praise => "praise",
        Occasion::Won => "won",
        Occasion::Lost => "lost",
    };
    Phrase::new(format!("character-{}-{name}", character.id()))
}

/// A line about the character.
pub fn about(character: Character) -> Phrase {
    Phrase::new(format!("character-{}-about", character.id()))
}

fn style(character: Character, has_chains: bool) -> &'static str {
    match (character.style(), has_chains) {
        (Style::Balanced, _) => tr!("plays-balanced"),
        (Style::Rusher, _) => tr!("plays-rusher"),
        (Style::Blocker, _) => tr!("plays-blocker"),
        (Style::Builder, true) => tr!("plays-ladders"),
        (Style::Builder, false) => tr!("plays-together"),
        (Style::Trader, true) => tr!("plays-chains"),
        (Style::Trader, false) => tr!("plays-trader"),
    }
}

pub fn profile_name(profile: &Profile) -> &str {
    if profile.name.is_empty() { tr!("you") } else { &profile.name }
}

pub fn medal(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => tr!("medal-bronze"),
        Medal::Silver => tr!("medal-silver"),
        Medal::Gold => tr!("medal-gold"),
    }
}

/// A seat's name, which is "You" for the only person here if they have none.
pub fn seat_name(match_view: &MatchView, seat: Seat) -> String {
    let config = match_view.seat_config(seat);
    if config.name.trim().is_empty() && match_view.lone_person() == Some(seat) {
        return tr!("you").to_owned();
    }
    config.display_name().localized()
}

/// The line under a seat's name: its rating and style, or else its side. It is empty where there is nothing to add.
pub fn seat_detail(match_view: &MatchView, profiles: &Profiles, seat: Seat) -> String {
    let config = match_view.seat_config(seat);
    let rating = profiles.in_seat(match_view, seat).and_then(|profile| profile.stats(match_view.game).rating);
    let side = config.side_name().localized();
    match (config.player, rating) {
        _ if let Some(character) = config.player.character() => {
            let style = style(character, !match_view.view.zones.is_empty() || match_view.view.has_common_pieces());
            match computer_rating(match_view.game, config.player) {
                Some(rating) => format!("{} · {style}", tr!("rated", rating = rating.to_string())),
                None => style.to_owned(),
            }
        }
        (Player::Computer(_), _) => wording::player(config.player),
        _ if match_view.seats.len() == 1 => String::new(),
        (_, Some(rating)) => format!("{} · {side}", tr!("rated", rating = rating.rounded().to_string())),
        _ if seat_name(match_view, seat) == side => tr!("guest").to_owned(),
        _ => side,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{app::profiles::feats::FEATS, i18n::Language, rules::catalogue::GAMES};

    #[test]
    fn every_character_feat_and_preset_has_words_of_its_own_in_both_languages() {
        let occasions = [Occasion::Greeting, Occasion::Boast, Occasion::Praise, Occasion::Won, Occasion::Lost];
        let mut phrases: Vec<Phrase> = FEATS.iter().flat_map(|feat| [feat.name(), feat.task()]).collect();
        phrases.extend(GAMES.iter().flat_map(|game| game.presets()).map(|preset| preset.name()));
        for character in Character::all() {
            phrases.extend([character.name(), about(character)]);
            phrases.extend(occasions.map(|occasion| remark(character, occasion)));
        }
        let mut seen = HashSet::new();
        for text in phrases.iter().flat_map(|phrase| Language::ALL.map(|language| phrase.text(language))) {
            assert!(seen.insert(text.clone()), "{text}");
        }
    }
}
