//! The player's preferences, and the remembered set-up of each game.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use bevy::prelude::*;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{
    bindings::{Bindings, Controller},
    move_notation::MoveNotation,
    seat_config::{SeatConfig, is_same_name},
};
use crate::{
    ai::{Player, ladder},
    app::look::{self, colour::Colour, styles::PieceStyle},
    i18n::Language,
    online::LONGEST_NAME,
    room::TimeControl,
    rules::{GameRules, Match, Options, Seat, catalogue::GAMES, handicap},
};

pub const SPEEDS: RangeInclusive<f32> = 0.5..=2.5;
pub const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;
pub const SCALES: RangeInclusive<f32> = 0.8..=1.5;
pub const LONGEST_SITE: usize = 200;
const MOST_RECENT: usize = 4;
/// The limits on the window's width and height, in logical pixels.
pub const SMALLEST_SIDE: u32 = 320;
pub const LARGEST_SIDE: u32 = 8192;
/// The window size below which the default view is 2D, because perspective makes the far pieces too small to tap.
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

/// The place where the game is played, with its table and boards. The stored names are those of the boards' finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Teahouse,
    #[serde(rename = "lacquer")]
    Study,
    #[serde(rename = "baize")]
    Courtyard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Low,
    Medium,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachMode {
    Off,
    Warns,
    Marks,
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
    /// The graphics quality. `None` is automatic, and uses `quality_found`.
    pub quality: Option<Quality>,
    pub quality_found: Quality,
    pub move_list: bool,
    /// How the list writes xiangqi's moves. `None` follows the language.
    pub move_notation: Option<MoveNotation>,
    pub keys: Bindings,
    pub buttons: Bindings,
    pub rumble: bool,
    /// A tapped move waits for a second tap.
    pub confirm_taps: bool,
    /// The UI's language. `None` follows the system.
    pub language: Option<Language>,
    /// Says when a solitaire can no longer be won.
    pub coach: bool,
    /// The coach also marks the jumps that keep a win alive.
    pub coach_arrows: bool,
    /// Shows the board's coordinates even when no text names a point.
    pub coordinates: bool,
    pub blunder_warning: bool,
    /// The base URL of copied links. Empty means the default site.
    pub site: String,
    /// The server on which rooms are made. Empty means the default, if there is one.
    pub server: String,
    /// The player's name in rooms.
    pub name: String,
    /// Whether other people's phrases are shown in rooms.
    pub reactions: bool,
    /// Whether the characters talk.
    pub remarks: bool,
    /// On the web: whether every game's files are fetched for offline play, and not only as they are needed.
    pub keeps_all_games: bool,
    /// The ids of the starred games.
    pub favourites: BTreeSet<String>,
    /// The ids of the games played last, the latest first.
    pub recent: Vec<String>,
    /// Each game's settings, by game id. Every game in the catalogue has an entry.
    pub games: BTreeMap<String, GameSettings>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSettings {
    pub pieces: PieceStyle,
    /// The last set-up: its options as `KEY=VALUE` pairs, its seats, and whether a toss decides who starts.
    pub options: Vec<String>,
    pub seats: [SeatConfig; Colour::CHOICES.len()],
    pub toss: bool,
    /// Whether a move that has shown an unknown piece may be undone.
    pub take_backs: bool,
    pub clock: Option<TimeControl>,
    /// The last set-up of a room, where it differs from one at this screen.
    pub room_players: [Player; Colour::CHOICES.len()],
    pub room_clock: Option<TimeControl>,
    /// Whether hints and undo are on offer.
    pub allows_help: bool,
    /// The index of the seat that a handicap favours, and its size in steps. 0 steps is no handicap.
    pub handicap_seat: usize,
    pub handicap_steps: usize,
}

/// The sources of the language other than the settings.
#[derive(Resource, Default)]
pub struct Locale {
    pub system: Language,
    /// The language given with `--lang`. It applies until one is chosen in the settings, and is not saved.
    pub flag: Option<Language>,
}

impl Locale {
    pub fn language(&self, settings: &Settings) -> Language {
        self.flag.or(settings.language).unwrap_or(self.system)
    }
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
            move_notation: None,
            keys: Bindings::usual(Controller::Keyboard),
            buttons: Bindings::usual(Controller::Pad),
            rumble: true,
            confirm_taps: false,
            language: None,
            coach: false,
            coach_arrows: true,
            coordinates: false,
            blunder_warning: false,
            site: String::new(),
            server: String::new(),
            name: String::new(),
            reactions: true,
            remarks: true,
            keeps_all_games: false,
            favourites: BTreeSet::new(),
            recent: Vec::new(),
            games: GAMES.iter().map(|&game| (game.info().id.to_owned(), GameSettings::default_for(game))).collect(),
        }
    }
}

impl GameSettings {
    fn default_for(game: &dyn GameRules) -> Self {
        let look = look::of(game);
        let mut opponents = ladder::of(game).map(|rung| Player::of(rung.character));
        let seats = std::array::from_fn(|seat| {
            let player = if seat == look.beginner_seat { Some(Player::Human) } else { opponents.next() };
            SeatConfig::unnamed(Seat::from_index(seat), player.unwrap_or(Player::level(1)))
        });
        Self {
            pieces: look.pieces[0],
            options: Vec::new(),
            seats,
            toss: false,
            take_backs: false,
            clock: None,
            room_players: [Player::Human; _],
            room_clock: None,
            allows_help: true,
            handicap_seat: look.beginner_seat,
            handicap_steps: 0,
        }
    }

    /// Gives a seat a colour. The seat that had it gets this one's.
    pub fn set_colour(&mut self, seat: Seat, colour: Colour) {
        let old = self.seats[seat.index()].colour;
        if let Some(other) = self.seats.iter_mut().find(|other| other.colour == colour) {
            other.colour = old;
            self.seats[seat.index()].colour = colour;
        }
    }

    /// Puts someone in a seat. If they sat elsewhere, they change places with whoever was here.
    pub fn seat_player(&mut self, seat: Seat, player: Player, name: &str) {
        let old = self.seats[seat.index()].clone();
        let is_same = |other: &&mut SeatConfig| {
            other.player == player
                && (player.character().is_some() || !name.is_empty() && is_same_name(&other.name, name))
        };
        if let Some(other) = self.seats.iter_mut().find(is_same) {
            other.player = old.player;
            other.name = old.name;
        }
        self.seats[seat.index()].player = player;
        name.clone_into(&mut self.seats[seat.index()].name);
    }

    /// Seats a profile, in its own colour.
    pub fn seat_person(&mut self, seat: Seat, name: &str, colour: Colour) {
        self.seat_player(seat, Player::Human, name);
        self.set_colour(seat, colour);
    }

    /// The game's start, with the handicap if it has one.
    pub fn start(&self, game: &'static dyn GameRules, options: &Options, seed: u64) -> Option<Match> {
        let usual = Match::dealt(game, options, seed).ok()?;
        let favoured = Seat::all(usual.seats()).nth(self.handicap_seat);
        Some(favoured.and_then(|seat| handicap::start(&usual, seat, self.handicap_steps)).unwrap_or(usual))
    }
}

impl Settings {
    /// The default settings for a first start, in a window of this logical size and in this language.
    pub fn default_for(window: Vec2, language: Language) -> Self {
        let view = if window.min_element() < SMALL_SCREEN { ViewMode::Flat } else { ViewMode::Orbit };
        let mut settings = Self { view, ..default() };
        for &game in GAMES.iter().filter(|_| language != Language::Chinese) {
            if let Some(&style) = look::of(game).pieces.iter().find(|style| !style.needs_chinese()) {
                settings.of_mut(game).pieces = style;
            }
        }
        settings
    }

    /// Changes a person's name in every remembered set-up, and makes it the name in rooms.
    pub fn rename(&mut self, old: &str, new: &str) {
        for seat in self.games.values_mut().flat_map(|game| &mut game.seats) {
            if seat.is_person() && !old.is_empty() && is_same_name(&seat.name, old) {
                new.clone_into(&mut seat.name);
            }
        }
        new.clone_into(&mut self.name);
    }

    /// Exchanges two people's names in every remembered set-up, and makes `new` the name in rooms.
    pub fn exchange_names(&mut self, old: &str, new: &str) {
        for seat in self.games.values_mut().flat_map(|game| &mut game.seats).filter(|seat| seat.is_person()) {
            if !old.is_empty() && is_same_name(&seat.name, old) {
                new.clone_into(&mut seat.name);
            } else if !new.is_empty() && is_same_name(&seat.name, new) {
                old.clone_into(&mut seat.name);
            }
        }
        new.clone_into(&mut self.name);
    }

    /// Returns whether the game is now a favourite.
    pub fn toggle_favourite(&mut self, game: &dyn GameRules) -> bool {
        let id = game.info().id;
        !self.favourites.remove(id) && self.favourites.insert(id.to_owned())
    }

    pub fn note_recent(&mut self, game: &dyn GameRules) {
        self.recent.retain(|id| id != game.info().id);
        self.recent.insert(0, game.info().id.to_owned());
        self.recent.truncate(MOST_RECENT);
    }

    pub fn coach_mode(&self) -> CoachMode {
        match (self.coach, self.coach_arrows) {
            (false, _) => CoachMode::Off,
            (true, false) => CoachMode::Warns,
            (true, true) => CoachMode::Marks,
        }
    }

    pub fn set_coach_mode(&mut self, mode: CoachMode) {
        self.coach = mode != CoachMode::Off;
        self.coach_arrows = mode != CoachMode::Warns;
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
        self.games.entry(game.info().id.to_owned()).or_insert_with(|| GameSettings::default_for(game))
    }

    /// The game's remembered options, without any that do not apply.
    pub fn options(&self, game: &dyn GameRules) -> Options {
        Options::parse(self.of(game).options.iter().map(String::as_str)).unwrap_or_default().with_defaults(game)
    }

    /// Whether every value is one that the UI could have set.
    pub fn is_valid(&self) -> bool {
        let is_valid_for = |game: &dyn GameRules, game_settings: &GameSettings| {
            look::of(game).pieces.contains(&game_settings.pieces)
                && Colour::CHOICES.iter().all(|&colour| game_settings.seats.iter().any(|seat| seat.colour == colour))
        };
        SPEEDS.contains(&self.animation_speed)
            && VOLUMES.contains(&self.effects_volume)
            && VOLUMES.contains(&self.music_volume)
            && SCALES.contains(&self.interface_scale)
            && self.site.chars().count() <= LONGEST_SITE
            && self.server.chars().count() <= LONGEST_SITE
            && self.name.chars().count() <= LONGEST_NAME
            && self.window.iter().flatten().all(|side| (SMALLEST_SIDE..=LARGEST_SIDE).contains(side))
            && self.keys.is_valid()
            && self.buttons.is_valid()
            && GAMES.iter().all(|&game| {
                self.games.get(game.info().id).is_some_and(|game_settings| is_valid_for(game, game_settings))
            })
    }
}
