//! The portraits of characters and people.

use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, epaint::RectShape, pos2};

use super::{drawing, marbles};
use crate::{
    ai::{Character, Player},
    app::{look::colour::Colour, model::match_view::MatchView, profiles::Profiles, ui::theme},
    rules::Seat,
};

const RECIPES: &str = include_str!("../../../../assets/drawings/portraits.txt");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Portrait {
    Character(Character),
    /// One that a profile can choose, by its number.
    Person(u8),
    Guest,
    /// A level, which has no face.
    Computer,
}

impl Portrait {
    pub fn of_player(player: Player) -> Self {
        match player.character() {
            Some(character) => Self::Character(character),
            None if player == Player::Human => Self::Guest,
            None => Self::Computer,
        }
    }

    pub fn of_seat(match_view: &MatchView, profiles: &Profiles, seat: Seat) -> Self {
        let number = match &match_view.room {
            Some(room) => room.info.person(seat).and_then(|person| person.portrait),
            None => profiles.in_seat(match_view, seat).map(|profile| profile.portrait),
        };
        number.map_or(Self::of_player(match_view.seat_config(seat).player), Self::Person)
    }

    fn recipe(self) -> Option<&'static str> {
        let name = match self {
            Self::Character(character) => character.id().to_owned(),
            Self::Person(number) => format!("person-{number}"),
            Self::Guest => "guest".to_owned(),
            Self::Computer => "computer".to_owned(),
        };
        RECIPES.lines().find_map(|line| line.strip_prefix(&name)?.strip_prefix(' '))
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        let recipe = self.recipe().or_else(|| Self::Guest.recipe());
        if let Some(texture) = recipe.and_then(|recipe| drawing::texture(painter.ctx(), recipe, 2.0 * radius)) {
            let disc = RectShape::filled(
                Rect::from_center_size(centre, egui::Vec2::splat(2.0 * radius)),
                radius,
                Color32::WHITE,
            );
            painter.add(disc.with_texture(texture, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0))));
        }
    }

    /// Paints it in a ring of a seat's colour, with that seat's marble at its foot.
    pub fn paint_seated(self, painter: &Painter, centre: Pos2, radius: f32, colour: Colour, shapes: bool) {
        self.paint(painter, centre, radius - 1.5);
        painter.circle_stroke(centre, radius - 2.0, (2.0, theme::tint(colour)));
        let (foot, size) = (centre + egui::Vec2::splat(0.68 * radius), (0.4 * radius).max(6.0));
        painter.circle_filled(foot, size + 1.5, theme::INK);
        marbles::paint(painter, foot, size, colour, shapes);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::app::profiles::PORTRAITS;

    #[test]
    fn everyone_has_a_portrait_of_their_own() {
        let people = (0..PORTRAITS).map(Portrait::Person).chain([Portrait::Guest, Portrait::Computer]);
        let mut seen = HashSet::new();
        for portrait in Character::all().map(Portrait::Character).chain(people) {
            let drawn = portrait.recipe().and_then(|recipe| drawing::draw(recipe, 32));
            assert!(drawn.is_some_and(|pixmap| seen.insert(pixmap.take())), "{portrait:?}");
        }
    }
}
