//! Board geometry, beside the rest of [`crate::look`]. Nothing here draws, so the view model can use it.

pub mod geometry;

pub use crate::look::{colour, games, of, styles};

#[cfg(test)]
mod tests {
    use crate::{
        app::{look::colour::Colour, settings::seat_config::translated},
        rules::catalogue::GAMES,
    };

    #[test]
    fn every_game_has_a_look_of_its_own() {
        for &game in GAMES {
            assert_eq!(crate::app::look::of(game).game, game.info().id);
            for name in
                crate::app::look::of(game).sides.iter().map(|&(side, _)| side).chain(Colour::CHOICES.map(Colour::name))
            {
                assert!(translated(name).to_string().starts_with(char::is_uppercase));
            }
        }
    }
}
