//! Board geometry, beside the rest of [`crate::look`]. Nothing here draws, so the view model can use it.

mod bays;
pub mod bowls;
pub mod corners;
mod dishes;
pub mod geometry;
pub mod heaps;

pub use crate::look::{colour, games, of, styles};

#[cfg(test)]
mod tests {
    use crate::{
        app::{
            look::{colour::Colour, geometry::BoardGeometry},
            settings::seat_config::translated,
        },
        rules::{Match, Options, Viewer, catalogue::GAMES},
    };

    #[test]
    fn every_piece_in_a_hand_has_its_own_place_in_a_dish() {
        for (&game, is_portrait) in GAMES.iter().flat_map(|game| [(game, false), (game, true)]) {
            let start = Match::dealt(game, &Options::default(), 0).unwrap();
            let geometry = BoardGeometry::of(&start, is_portrait);
            let mut spots = Vec::new();
            for piece in start.view(Viewer::Omniscient).pieces.iter().filter(|piece| piece.point().is_none()) {
                let at = geometry.rest_pose(piece.at, piece.layer).at;
                let spot = bevy::math::Vec2::new(at.x, at.z);
                let is_in_dish = geometry.dishes().iter().any(|(_, area)| area.contains(spot));
                assert!(is_in_dish && !spots.contains(&spot), "{}", game.info().id);
                spots.push(spot);
            }
        }
    }

    #[test]
    fn every_side_and_colour_has_a_name() {
        for &game in GAMES {
            for name in crate::app::look::of(game)
                .sides
                .iter()
                .map(|(side, _)| side.as_str())
                .chain(Colour::CHOICES.map(Colour::name))
            {
                assert!(translated(name).to_string().starts_with(char::is_uppercase));
            }
        }
    }
}
