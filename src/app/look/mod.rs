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
