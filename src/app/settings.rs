//! The player's preferences.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::seating::{Colour, Occupant};
use crate::{args::Player, rules::Seat};

pub const SPEEDS: RangeInclusive<f32> = 0.5..=2.5;
pub const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;
pub const SCALES: RangeInclusive<f32> = 0.8..=1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum ViewMode {
    #[serde(rename = "3d")]
    #[value(name = "3d")]
    Orbit,
    #[serde(rename = "2d")]
    #[value(name = "2d")]
    Flat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceStyle {
    Marbles,
    Pegs,
}

impl PieceStyle {
    /// The height of the centre of the round part, which is what people point at.
    pub fn head_height(self) -> f32 {
        match self {
            Self::Marbles => 0.23,
            Self::Pegs => 0.66,
        }
    }

    pub fn head_radius(self) -> f32 {
        match self {
            Self::Marbles => 0.385,
            Self::Pegs => 0.29,
        }
    }
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub animation_speed: f32,
    pub reduced_motion: bool,
    pub effects_volume: f32,
    pub music_volume: f32,
    pub pieces: PieceStyle,
    pub shapes: bool,
    pub interface_scale: f32,
    pub full_screen: bool,
    pub view: ViewMode,
    pub move_list: bool,
    /// The last set-up: its options as `KEY=VALUE` pairs, its seats, and whether chance picks who starts.
    pub options: Vec<String>,
    pub seats: [Occupant; Colour::ALL.len()],
    pub toss: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let player = |seat: usize| if seat == 0 { Player::Human } else { Player::level(1) };
        Self {
            animation_speed: 1.0,
            reduced_motion: false,
            effects_volume: 0.8,
            music_volume: 0.4,
            pieces: PieceStyle::Marbles,
            shapes: false,
            interface_scale: 1.0,
            full_screen: false,
            view: ViewMode::Orbit,
            move_list: true,
            options: Vec::new(),
            seats: std::array::from_fn(|seat| Occupant::unnamed(Seat::from_index(seat), player(seat))),
            toss: false,
        }
    }
}

impl Settings {
    /// Whether every value is one that the screens could have set.
    pub fn is_sound(&self) -> bool {
        SPEEDS.contains(&self.animation_speed)
            && VOLUMES.contains(&self.effects_volume)
            && VOLUMES.contains(&self.music_volume)
            && SCALES.contains(&self.interface_scale)
            && Colour::ALL.iter().all(|&colour| self.seats.iter().any(|seat| seat.colour == colour))
    }
}
