//! How each game looks and sounds, from the `[look]` table of its `game.toml`. The app reads this, not a game's id.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{
    colour::Colour,
    models::Model,
    styles::{BoardStyle, PieceSound, PieceStyle},
};
use crate::{
    game_files::{GameFiles, file_of},
    rules::{GameRules, Seat},
};

const DEFINITIONS: GameFiles = game_list!("game.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameLook {
    pub board: BoardStyle,
    /// The piece styles on offer. The first is the default, for those who can read it.
    pub pieces: Vec<PieceStyle>,
    /// What each seat's pieces are, in the styles `figures` and `counters`.
    pub models: Option<[Model; 2]>,
    /// The sound of a piece being set down, if it is not the style's.
    pub sound: Option<PieceSound>,
    /// Each seat's name, as records have it, and its colour, where the pieces decide them.
    #[serde(default)]
    pub sides: Vec<(String, Colour)>,
    /// The index of the seat that a newcomer should try first.
    #[serde(default)]
    pub beginner_seat: usize,
    /// Whether seat 2 sits opposite, and so sees the board from the far side.
    #[serde(default)]
    pub seats_face_each_other: bool,
    /// Whether a small window starts zoomed in, and follows the moves.
    #[serde(default)]
    pub zooms_in: bool,
    /// The camera's default pitch, in radians. Boards with lettering need a steeper one.
    pub pitch: f32,
    /// How far round the board the camera stands by default, in radians.
    #[serde(default)]
    pub yaw: f32,
}

impl GameLook {
    /// What `owner`'s pieces are in `style`, if that style is made of models.
    pub fn model(&self, style: PieceStyle, owner: Option<Seat>) -> Option<Model> {
        match style {
            PieceStyle::Pebbles => Some(Model::Pebble),
            PieceStyle::Stones => Some(Model::Stone),
            PieceStyle::Figures | PieceStyle::Counters => self.models?.get(owner?.index()).copied(),
            _ => None,
        }
    }
}

#[derive(Deserialize)]
struct Definition {
    look: GameLook,
}

/// Reads a definition. The error names the file and the field.
fn read(id: &str, text: &str) -> Result<GameLook, String> {
    let fault = |cause: &dyn std::fmt::Display| format!("assets/games/{id}/game.toml: {cause}");
    let Definition { look } = toml::from_str(text).map_err(|cause| fault(&cause))?;
    let needs_models = look.pieces.iter().any(|style| matches!(style, PieceStyle::Figures | PieceStyle::Counters));
    if look.pieces.is_empty() {
        Err(fault(&"`look.pieces` needs a style"))
    } else if needs_models && look.models.is_none() {
        Err(fault(&"figures and counters need `look.models`"))
    } else {
        Ok(look)
    }
}

pub fn of(game: &dyn GameRules) -> &'static GameLook {
    static LOOKS: LazyLock<Vec<GameLook>> = LazyLock::new(|| {
        let looks = DEFINITIONS.iter().map(|(id, text)| read(id, text));
        looks.collect::<Result<_, _>>().expect("the definitions are built in, and a test reads them")
    });
    &LOOKS[DEFINITIONS.iter().position(|(id, _)| *id == game.info().id).unwrap_or(0)]
}

/// A JPEG of the game's board, which `scripts/game-assets` makes.
pub fn card(game: &dyn GameRules) -> &'static [u8] {
    const CARDS: GameFiles<[u8]> = game_list!("card.jpg");
    file_of(CARDS, game.info().id).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::catalogue::GAMES;

    #[test]
    fn every_folder_is_its_games_and_a_faulty_definition_is_named_with_its_field() {
        for (&(id, text), game) in DEFINITIONS.iter().zip(GAMES) {
            assert_eq!((id, read(id, text).err()), (game.info().id, None));
        }
        let (id, text) = DEFINITIONS[0];
        for (old, new, field) in
            [("pitch", "pich", "pich"), ("\"star\"", "\"moon\"", "board"), ("\"marbles\", \"pegs\"", "", "pieces")]
        {
            let cause = read(id, &text.replace(old, new)).err().unwrap();
            assert!(cause.starts_with("assets/games/chinese-checkers/game.toml") && cause.contains(field), "{cause}");
        }
    }

    #[test]
    fn sides_made_of_models_differ_in_lightness() {
        for &game in GAMES.iter().filter(|&&game| of(game).models.is_some()) {
            let pale_sides = of(game).sides.iter().filter(|(_, colour)| colour.is_pale());
            assert_eq!(pale_sides.count(), 1, "{}", game.info().id);
        }
    }
}
