//! Chooses the sounds that go with cues. The speaker plays them, and the music.

#[cfg(not(target_family = "wasm"))]
mod output;
#[cfg_attr(target_family = "wasm", path = "speaker_in_page.rs")]
mod speaker;
mod synth;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use super::{
    flow::{Cue, Hand, Stage, Step},
    look::Voice,
    seating::Purpose,
    settings::Settings,
    table::Table,
};
use crate::ai::Dice;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Play>().add_systems(Update, choose_effects.in_set(Step::Show)).add_plugins(speaker::plugin);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sound {
    Click(Voice),
    Clash,
    Check,
    Lift,
    Refusal,
    YourTurn,
    Finished,
    Triumph,
    Defeat,
}

impl Sound {
    fn samples(self) -> synth::Samples {
        match self {
            Self::Click(voice) => synth::click(voice),
            Self::Clash => synth::clash(),
            Self::Check => synth::check(),
            Self::Lift => synth::lift(),
            Self::Refusal => synth::refusal(),
            Self::YourTurn => synth::your_turn(),
            Self::Finished => synth::finished(),
            Self::Triumph => synth::triumph(),
            Self::Defeat => synth::defeat(),
        }
    }
}

#[derive(Message, Clone, Copy)]
struct Play {
    sound: Sound,
    pitch: f32,
    loudness: f32,
}

/// With both sliders at the top, an effect over the music still does not clip.
const HEADROOM: f32 = 0.8;

/// Sliders feel even when loudness goes with their square.
fn loudness(setting: f32) -> f32 {
    HEADROOM * setting * setting
}

/// What was so in the last frame, for the sounds that mark a change.
#[derive(Default)]
struct Before {
    spelt: usize,
    waiting: bool,
    volume: Option<f32>,
}

fn choose_effects(
    mut cues: MessageReader<Cue>,
    mut plays: MessageWriter<Play>,
    (table, hand, stage, settings): (Res<Table>, Res<Hand>, Res<Stage>, Res<Settings>),
    (mut before, mut dice): (Local<Before>, Local<Option<Dice>>),
) {
    let vary = dice.get_or_insert_with(|| Dice::seed_from_u64(0)).random_range(0.96..1.04);
    let click = Sound::Click(settings.of(table.game).pieces.build().voice);
    let hop = |count: usize| synth::interval(count.min(8) as i32).sqrt() * vary;
    let mut heard: Vec<Cue> = cues.read().copied().collect();
    heard.dedup();
    // Each is a sound, its pitch and its loudness.
    let effect = |cue: Cue| {
        Some(match cue {
            Cue::Stepped => (click, 0.86 * vary, 0.8),
            Cue::Hopped(count) => (click, hop(count), 1.0),
            Cue::Placed => (click, vary * vary, 0.35),
            Cue::Clash => (Sound::Clash, vary, 1.0),
            Cue::Jumped => return None,
            Cue::Check => (Sound::Check, 1.0, 1.0),
            Cue::Refused => (Sound::Refusal, 1.0, 1.0),
            Cue::Finished => (Sound::Finished, 1.0, 1.0),
            Cue::Triumph => (Sound::Triumph, 1.0, 1.0),
            Cue::Defeat => (Sound::Defeat, 1.0, 1.0),
        })
    };
    let mut effects: Vec<(Sound, f32, f32)> = heard.into_iter().filter_map(effect).collect();
    let spelt = if hand.carried_to.is_some() { hand.route.len() } else { usize::from(hand.held.is_some()) };
    if spelt > std::mem::replace(&mut before.spelt, spelt) {
        effects.push((Sound::Lift, hop(spelt - 1), 1.0));
    }
    let waiting = table.prompt.is_some() && !stage.busy;
    let follows_computer = table.plies.last().is_some_and(|ply| !table.occupant(ply.seat).is_person());
    if waiting && !before.waiting && follows_computer && hand.held.is_none() {
        effects.push((Sound::YourTurn, 1.0, 1.0));
    }
    before.waiting = waiting || table.prompt.is_some() && before.waiting;
    if before.volume.replace(settings.effects_volume).is_some_and(|volume| volume != settings.effects_volume) {
        effects.push((click, 1.0, 1.0));
    }
    let volume = loudness(settings.effects_volume) * if table.purpose == Purpose::Demo { 0.4 } else { 1.0 };
    plays.write_batch(effects.into_iter().map(|(sound, pitch, level)| Play { sound, pitch, loudness: volume * level }));
}
