//! A profile, the list of them, and which one sits in a seat.
//!
//! A seat belongs to the profile with its name, so records, links and rooms need to carry nothing more.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    game_stats::{GameStats, Tally},
    progress::Progress,
};
use crate::{
    app::{
        look::colour::Colour,
        model::match_view::MatchView,
        settings::seat_config::{SeatConfig, is_same_name},
    },
    i18n::Language,
    rules::{GameRules, Seat},
};

pub const MOST_PROFILES: usize = 12;
/// How many portraits there are to choose from.
pub const PORTRAITS: u8 = 12;

/// The same on every device, so that two windows that both make the first profile make one.
const FIRST_ID: &str = "0";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// Unique. Only the first profile can have none, until its owner gives one.
    pub name: String,
    pub portrait: u8,
    pub colour: Colour,
    pub progress: Progress,
    /// By game id.
    pub games: BTreeMap<String, GameStats>,
    /// The results against each computer player, by its id.
    pub computers: BTreeMap<String, Tally>,
    /// The results against each person, by their name.
    pub people: BTreeMap<String, Tally>,
    pub feats: BTreeSet<String>,
    pub wins_in_a_row: u32,
    /// The id of the last game that was played against a character.
    pub last_game: String,
    /// The latest live games that have been counted, since a room shows its result each time it is opened.
    pub counted_rooms: Vec<(String, u32)>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            name: String::new(),
            portrait: 0,
            colour: Colour::Red,
            progress: default(),
            games: default(),
            computers: default(),
            people: default(),
            feats: default(),
            wins_in_a_row: 0,
            last_game: String::new(),
            counted_rooms: Vec::new(),
        }
    }
}

impl Profile {
    pub fn stats(&self, game: &dyn GameRules) -> &GameStats {
        static UNPLAYED: GameStats = GameStats::UNPLAYED;
        self.games.get(game.info().id).unwrap_or(&UNPLAYED)
    }

    pub fn stats_mut(&mut self, game: &dyn GameRules) -> &mut GameStats {
        self.games.entry(game.info().id.to_owned()).or_default()
    }

    /// Whether nothing has been named, played or learnt, so that replacing the profile loses nothing.
    pub fn is_blank(&self) -> bool {
        let Progress { lessons, puzzles_solved, stars, .. } = &self.progress;
        self.name.is_empty() && self.games.is_empty() && lessons.is_empty() && *puzzles_solved == 0 && stars.is_empty()
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profiles {
    /// The id of the profile whose lessons and puzzles are being done.
    active: String,
    /// By id. Ids sort in the order that the profiles were made.
    profiles: BTreeMap<String, Profile>,
}

impl Profiles {
    pub fn starting_with(first: Profile) -> Self {
        Self { active: FIRST_ID.to_owned(), profiles: [(FIRST_ID.to_owned(), first)].into() }
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = (&str, &Profile)> {
        self.profiles.iter().map(|(id, profile)| (id.as_str(), profile))
    }

    pub fn active_id(&self) -> &str {
        let first = self.profiles.keys().next().filter(|_| !self.profiles.contains_key(&self.active));
        first.unwrap_or(&self.active)
    }

    pub fn active(&self) -> &Profile {
        static BLANK: std::sync::LazyLock<Profile> = std::sync::LazyLock::new(Profile::default);
        self.profiles.get(self.active_id()).unwrap_or(&BLANK)
    }

    pub fn active_mut(&mut self) -> &mut Profile {
        self.profiles.entry(self.active_id().to_owned()).or_default()
    }

    pub fn get(&self, id: &str) -> Option<&Profile> {
        self.profiles.get(id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Profile> {
        self.profiles.get_mut(id)
    }

    pub fn switch_to(&mut self, id: &str) {
        id.clone_into(&mut self.active);
    }

    pub fn named(&self, name: &str) -> Option<(&str, &Profile)> {
        self.all().find(|(_, profile)| !profile.name.is_empty() && is_same_name(&profile.name, name))
    }

    /// The portrait to show in a room for someone who gives this name.
    pub fn portrait_for(&self, name: &str) -> Option<u8> {
        let unnamed = Some(self.active()).filter(|profile| profile.name.is_empty() || name.trim().is_empty());
        self.named(name).map(|(_, profile)| profile).or(unnamed).map(|profile| profile.portrait)
    }

    /// Adds a profile, and gives its id. A name that is taken gets a number after it.
    pub fn add(&mut self, mut profile: Profile, now: u64) -> String {
        let given = profile.name.clone();
        for number in 2.. {
            if self.profiles.is_empty() || !profile.name.is_empty() && self.named(&profile.name).is_none() {
                break;
            }
            profile.name = format!("{given} {number}").trim().to_owned();
        }
        let mut ids = (now..).map(|seconds| format!("{seconds:012}"));
        let id = ids.find(|id| !self.profiles.contains_key(id)).unwrap_or_default();
        self.profiles.insert(id.clone(), profile);
        id
    }

    /// Takes in a backup's profiles. One that differs from its namesake here is kept beside it, so neither is lost.
    pub fn restore(&mut self, backup: Self, now: u64) {
        if self.profiles.values().all(Profile::is_blank) && !backup.profiles.is_empty() {
            *self = backup;
            return;
        }
        for profile in backup.profiles.into_values().filter(|profile| !profile.is_blank()) {
            let is_copy = |own: &Profile| {
                own.name.starts_with(&profile.name) && *own == Profile { name: own.name.clone(), ..profile.clone() }
            };
            if !self.profiles.values().any(is_copy) {
                self.add(profile, now);
            }
        }
    }

    /// The last profile stays.
    pub fn remove_active(&mut self) {
        if self.profiles.len() > 1 {
            let id = self.active_id().to_owned();
            self.profiles.remove(&id);
        }
    }

    /// Returns false, and changes nothing, if the name is empty or another profile's.
    pub fn rename_active(&mut self, name: &str) -> bool {
        let name = name.trim();
        if name.is_empty() || self.named(name).is_some_and(|(id, _)| id != self.active_id()) {
            return false;
        }
        let old = std::mem::replace(&mut self.active_mut().name, name.to_owned());
        for profile in self.profiles.values_mut() {
            if let Some(tally) = profile.people.remove(&old) {
                profile.people.entry(name.to_owned()).or_default().add(tally);
            }
        }
        true
    }

    /// The id of the profile in a seat of a game at this screen, or in one's own seat of a room.
    pub fn id_in(&self, match_view: &MatchView, seat: Seat) -> Option<&str> {
        let people: Vec<Seat> = match_view.people().collect();
        self.id_among(&match_view.seats, &people, seat)
    }

    pub fn in_seat(&self, match_view: &MatchView, seat: Seat) -> Option<&Profile> {
        self.get(self.id_in(match_view, seat)?)
    }

    /// Gives the active profile's name to the seat that is theirs for want of one.
    pub fn with_names(&self, seats: &[SeatConfig]) -> Vec<SeatConfig> {
        let people: Vec<Seat> = Seat::all(seats.len()).filter(|seat| seats[seat.index()].is_person()).collect();
        let mut named = seats.to_vec();
        for &seat in &people {
            if seats[seat.index()].name.is_empty() && self.id_among(seats, &people, seat).is_some() {
                named[seat.index()].name.clone_from(&self.active().name);
            }
        }
        named
    }

    /// The profile with the seat's name. Failing that, the active one takes the first person's seat that is nobody
    /// else's: one with no name or, while the profile has none itself, one with any name but a guest's.
    fn id_among(&self, seats: &[SeatConfig], people: &[Seat], seat: Seat) -> Option<&str> {
        let name = |seat: &Seat| seats[seat.index()].name.trim();
        let by_name = |seat: &Seat| self.named(name(seat)).map(|(id, _)| id);
        if !people.contains(&seat) {
            return None;
        } else if let Some(id) = by_name(&seat) {
            return Some(id);
        } else if people.iter().any(|seat| by_name(seat) == Some(self.active_id())) {
            return None;
        }
        let is_guests = |name: &str| Language::ALL.iter().any(|&language| phrase!("guest").text(language) == name);
        let is_free = |seat: &&Seat| self.active().name.is_empty() && by_name(seat).is_none() && !is_guests(name(seat));
        let own = people.iter().find(|seat| name(seat).is_empty()).or_else(|| people.iter().find(is_free));
        (own == Some(&seat)).then(|| self.active_id())
    }
}
