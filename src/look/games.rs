//! How each game looks and sounds, as data. The rest of the app reads this, not a game's id.

use super::{
    colour::Colour,
    styles::{BoardStyle, PieceStyle},
};
use crate::rules::{
    GameRules,
    games::{chinese_checkers, luzhanqi, peg_solitaire, pong_hau_ki, sheep_and_tigers, tank_mule_lion, two_eats_one},
};

pub struct GameLook {
    pub game: &'static str,
    pub board: BoardStyle,
    /// The piece styles on offer. The first is the default, for those who can read it.
    pub pieces: &'static [PieceStyle],
    /// Each seat's name, as records have it, and its colour, where the pieces decide them.
    pub sides: &'static [(&'static str, Colour)],
    /// The index of the seat that a newcomer should try first.
    pub beginner_seat: usize,
    /// Whether seat 2 sits opposite, and so sees the board from the far side.
    pub seats_face_each_other: bool,
    /// The camera's default pitch, in radians. Boards with lettering need a steeper one.
    pub pitch: f32,
    /// A JPEG of the board, which `scripts/pictures` makes.
    pub card: &'static [u8],
}

macro_rules! card {
    ($game:literal) => {
        include_bytes!(concat!("../../assets/cards/", $game, ".jpg"))
    };
}

static LOOKS: &[GameLook] = &[
    GameLook {
        game: chinese_checkers::ID,
        board: BoardStyle::Star,
        pieces: &[PieceStyle::Marbles, PieceStyle::Pegs],
        sides: &[],
        beginner_seat: 0,
        seats_face_each_other: false,
        pitch: 1.06,
        card: card!("chinese-checkers"),
    },
    GameLook {
        game: peg_solitaire::ID,
        board: BoardStyle::Gutter,
        pieces: &[PieceStyle::Pegs, PieceStyle::Marbles],
        sides: &[("Player", Colour::Brass)],
        beginner_seat: 0,
        seats_face_each_other: false,
        pitch: 1.14,
        card: card!("peg-solitaire"),
    },
    GameLook {
        game: two_eats_one::ID,
        board: BoardStyle::Slate,
        pieces: &[PieceStyle::Pebbles],
        sides: &[("Pale", Colour::White), ("Dark", Colour::Black)],
        beginner_seat: 0,
        seats_face_each_other: true,
        pitch: 1.06,
        card: card!("two-eats-one"),
    },
    GameLook {
        game: sheep_and_tigers::ID,
        board: BoardStyle::Carved,
        pieces: &[PieceStyle::Animals],
        sides: &[("Tiger", Colour::Brass), ("Flock", Colour::White)],
        // Careful sheep have the advantage.
        beginner_seat: 1,
        seats_face_each_other: false,
        pitch: 0.98,
        card: card!("sheep-and-tigers"),
    },
    GameLook {
        game: tank_mule_lion::ID,
        board: BoardStyle::Inked,
        pieces: &[PieceStyle::Characters, PieceStyle::Pictograms],
        sides: &[("Red", Colour::Red), ("Black", Colour::Black)],
        beginner_seat: 0,
        seats_face_each_other: true,
        pitch: 1.16,
        card: card!("tank-mule-lion"),
    },
    GameLook {
        game: luzhanqi::ID,
        board: BoardStyle::Map,
        pieces: &[PieceStyle::Tiles, PieceStyle::PlainTiles, PieceStyle::NumberTiles],
        sides: &[("Red", Colour::Red), ("Blue", Colour::Blue)],
        beginner_seat: 0,
        seats_face_each_other: true,
        pitch: 1.24,
        card: card!("luzhanqi"),
    },
    GameLook {
        game: pong_hau_ki::ID,
        board: BoardStyle::Well,
        pieces: &[PieceStyle::Pebbles],
        sides: &[("Pale", Colour::White), ("Dark", Colour::Black)],
        beginner_seat: 0,
        seats_face_each_other: false,
        pitch: 1.0,
        card: card!("pong-hau-ki"),
    },
];

pub fn of(game: &dyn GameRules) -> &'static GameLook {
    LOOKS.iter().find(|look| look.game == game.info().id).unwrap_or(&LOOKS[0])
}
