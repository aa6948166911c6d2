//! The player's preferences, and what is remembered of each game.

use std::{collections::BTreeMap, ops::RangeInclusive};

use bevy::prelude::*;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{
    bindings::{Bindings, Controller},
    seat_config::SeatConfig,
};
use crate::{
    ai::Player,
    app::look::{self, colour::Colour, styles::PieceStyle},
    i18n::Language,
    rules::{GameRules, Options, Seat, catalogue::GAMES},
};

pub const SPEEDS: RangeInclusive<f32> = 0.5..=2.5;
pub const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;
pub const SCALES: RangeInclusive<f32> = 0.8..=1.5;
pub const LONGEST_SITE: usize = 200;
/// Of the window, in logical pixels.
pub const SMALLEST_SIDE: u32 = 320;
pub const LARGEST_SIDE: u32 = 8192;
/// Narrower than this, perspective makes the far pieces too small to tap.
const SMALL_SCREEN: f32 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum ViewMode {
    #[serde(rename = "3d")]
    #[value(name = "3d")]
    Orbit,
    #[serde(rename = "2d")]
    #[value(name = "2d")]
    Flat,
}

/// Of the table and the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Teahouse,
    Lacquer,
    Baize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Low,
    Medium,
    High,
}

impl Quality {
    pub fn lower(self) -> Self {
        if self == Self::High { Self::Medium } else { Self::Low }
    }
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub animation_speed: f32,
    pub reduced_motion: bool,
    pub effects_volume: f32,
    pub music_volume: f32,
    pub shapes: bool,
    pub interface_scale: f32,
    pub full_screen: bool,
    /// The window's last size, in logical pixels.
    pub window: Option<[u32; 2]>,
    pub view: ViewMode,
    pub finish: Finish,
    /// `None` goes by what the device has been found to manage.
    pub quality: Option<Quality>,
    pub quality_found: Quality,
    pub move_list: bool,
    pub keys: Bindings,
    pub buttons: Bindings,
    pub rumble: bool,
    /// A tapped move waits for a second tap.
    pub confirm_taps: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// Marks the jumps that keep a win alive.
    pub coach: bool,
    pub blunder_warning: bool,
    /// Where copied links lead. Empty is the usual site.
    pub site: String,
    /// By game id. Every game of the catalogue is here.
    pub games: BTreeMap<String, GameSettings>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSettings {
    pub pieces: PieceStyle,
    /// The last set-up: its options as `KEY=VALUE` pairs, its seats, and whether chance picks who starts.
    pub options: Vec<String>,
    pub seats: [SeatConfig; Colour::CHOICES.len()],
    pub toss: bool,
    /// Whether a move that has shown an unknown piece may be undone.
    pub take_backs: bool,
    /// The best result of playing alone, by the text of its options.
    pub bests: BTreeMap<String, PersonalBest>,
}

/// What decides the language besides the settings.
#[derive(Resource, Default)]
pub struct Locale {
    pub system: Language,
    /// From `--lang`. It holds until a language is chosen in the settings, and is not saved.
    pub flag: Option<Language>,
}

impl Locale {
    pub fn language(&self, settings: &Settings) -> Language {
        self.flag.or(settings.language).unwrap_or(self.system)
    }
}

/// Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonalBest {
    /// The pieces left, in a game of taking them.
    pub left: Option<usize>,
    pub moves: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            animation_speed: 1.0,
            reduced_motion: false,
            effects_volume: 0.8,
            music_volume: 0.4,
            shapes: false,
            interface_scale: 1.0,
            full_screen: false,
            window: None,
            view: ViewMode::Orbit,
            finish: Finish::Teahouse,
            quality: None,
            quality_found: Quality::High,
            move_list: true,
            keys: Bindings::usual(Controller::Keyboard),
            buttons: Bindings::usual(Controller::Pad),
            rumble: true,
            confirm_taps: false,
            language: None,
            coach: false,
            blunder_warning: false,
            site: String::new(),
            games: GAMES.iter().map(|&game| (game.info().id.to_owned(), GameSettings::usual(game))).collect(),
        }
    }
}

impl GameSettings {
    fn usual(game: &dyn GameRules) -> Self {
        let look = look::of(game);
        let player = |seat: usize| if seat == look.newcomer { Player::Human } else { Player::level(1) };
        let seats = std::array::from_fn(|seat| SeatConfig::unnamed(Seat::from_index(seat), player(seat)));
        Self { pieces: look.pieces[0], options: Vec::new(), seats, toss: false, take_backs: false, bests: default() }
    }
}

impl Settings {
    /// Those of a first start, in a window of this many logical pixels.
    pub fn usual_for(window: Vec2) -> Self {
        Self { view: if window.min_element() < SMALL_SCREEN { ViewMode::Flat } else { ViewMode::Orbit }, ..default() }
    }

    pub fn bindings(&self, controller: Controller) -> &Bindings {
        if controller == Controller::Pad { &self.buttons } else { &self.keys }
    }

    pub fn bindings_mut(&mut self, controller: Controller) -> &mut Bindings {
        if controller == Controller::Pad { &mut self.buttons } else { &mut self.keys }
    }

    pub fn of(&self, game: &dyn GameRules) -> &GameSettings {
        &self.games[game.info().id]
    }

    pub fn of_mut(&mut self, game: &dyn GameRules) -> &mut GameSettings {
        self.games.entry(game.info().id.to_owned()).or_insert_with(|| GameSettings::usual(game))
    }

    /// The game's remembered options, less any that do not apply.
    pub fn options(&self, game: &dyn GameRules) -> Options {
        Options::parse(self.of(game).options.iter().map(String::as_str)).unwrap_or_default().with_defaults(game)
    }

    /// Whether every value is one that the screens could have set.
    pub fn is_sound(&self) -> bool {
        let suits = |game: &dyn GameRules, kept: &GameSettings| {
            look::of(game).pieces.contains(&kept.pieces)
                && Colour::CHOICES.iter().all(|&colour| kept.seats.iter().any(|seat| seat.colour == colour))
        };
        SPEEDS.contains(&self.animation_speed)
            && VOLUMES.contains(&self.effects_volume)
            && VOLUMES.contains(&self.music_volume)
            && SCALES.contains(&self.interface_scale)
            && self.site.chars().count() <= LONGEST_SITE
            && self.window.iter().flatten().all(|side| (SMALLEST_SIDE..=LARGEST_SIDE).contains(side))
            && self.keys.is_sound()
            && self.buttons.is_sound()
            && GAMES.iter().all(|&game| self.games.get(game.info().id).is_some_and(|kept| suits(game, kept)))
    }
}
