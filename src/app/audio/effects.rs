//! Chooses the sound effects that go with animation cues.

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::{RngExt, SeedableRng};

use super::synth;
use crate::{
    ai::SeededRng,
    app::{
        look::styles::PieceSound,
        model::{
            animation::{AnimationCue, AnimationStatus},
            clocks::Clocks,
            input::MoveDraft,
            match_view::MatchView,
            session::SessionPurpose,
        },
        settings::Settings,
    },
    rules::Seat,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Click(PieceSound),
    Clash,
    Seed,
    Scoop,
    Pour,
    Check,
    Lift,
    Refusal,
    YourTurn,
    Tick,
    Finished,
    Triumph,
    Defeat,
}

impl Sound {
    pub fn samples(self) -> synth::Samples {
        match self {
            Self::Click(sound) => synth::click(sound),
            Self::Clash => synth::clash(),
            Self::Seed => synth::seed(),
            Self::Scoop => synth::rattle(5, 0.1),
            Self::Pour => synth::rattle(16, 0.55),
            Self::Check => synth::check(),
            Self::Lift => synth::lift(),
            Self::Refusal => synth::refusal(),
            Self::YourTurn => synth::your_turn(),
            Self::Tick => synth::tick(),
            Self::Finished => synth::finished(),
            Self::Triumph => synth::triumph(),
            Self::Defeat => synth::defeat(),
        }
    }
}

#[derive(Message, Clone, Copy)]
pub struct PlaySound {
    pub sound: Sound,
    pub pitch: f32,
    pub loudness: f32,
}

/// The greatest gain, low enough that an effect over the music does not clip with both sliders at the top.
const HEADROOM: f32 = 0.8;

/// Converts a volume setting to a gain. It is squared, so that the slider feels even.
pub fn loudness(setting: f32) -> f32 {
    HEADROOM * setting * setting
}

/// State from the last frame, for the sounds that mark a change.
#[derive(Default)]
pub struct PreviousFrame {
    route_length: usize,
    awaiting_move: bool,
    /// What a clock in its last seconds showed.
    last_seconds: Option<u64>,
    volume: Option<f32>,
}

/// The state of the board that sound effects depend on.
#[derive(SystemParam)]
pub struct BoardActivity<'w> {
    match_view: Res<'w, MatchView>,
    move_draft: Res<'w, MoveDraft>,
    animation: Res<'w, AnimationStatus>,
    clocks: Res<'w, Clocks>,
}

pub fn choose_effects(
    mut cues: MessageReader<AnimationCue>,
    mut plays: MessageWriter<PlaySound>,
    board: BoardActivity,
    settings: Res<Settings>,
    mut previous: Local<PreviousFrame>,
    mut rng: Local<Option<SeededRng>>,
) {
    let pitch_jitter = rng.get_or_insert_with(|| SeededRng::seed_from_u64(0)).random_range(0.96..1.04);
    let style = settings.of(board.match_view.game).pieces;
    let click = Sound::Click(board.match_view.look().sound.unwrap_or(style.properties().sound));
    let hop_pitch = |count: usize| synth::interval(count.min(8) as i32).sqrt() * pitch_jitter;
    let mut new_cues: Vec<AnimationCue> = cues.read().copied().collect();
    new_cues.dedup();
    // Maps a cue to a sound, its pitch and its loudness.
    let effect = |cue: AnimationCue| {
        Some(match cue {
            AnimationCue::Stepped => (click, 0.86 * pitch_jitter, 0.8),
            AnimationCue::Hopped(count) => (click, hop_pitch(count), 1.0),
            AnimationCue::Placed => (click, pitch_jitter * pitch_jitter, 0.35),
            AnimationCue::Clash => (Sound::Clash, pitch_jitter, 1.0),
            AnimationCue::Jumped => return None,
            AnimationCue::Pinned => (Sound::Clash, 0.6, 1.0),
            AnimationCue::Converted => (Sound::Lift, 1.5 * pitch_jitter, 1.0),
            // The pieces of a shape ring a rising scale.
            AnimationCue::Completed(index) => (Sound::YourTurn, synth::interval(index.min(8) as i32), 0.8),
            AnimationCue::Scooped => (Sound::Scoop, pitch_jitter, 0.8),
            AnimationCue::Sown => (Sound::Seed, pitch_jitter.powi(3), 0.9),
            AnimationCue::Reaped => (Sound::Pour, pitch_jitter, 1.0),
            AnimationCue::Claimed => (Sound::Finished, 1.0, 0.8),
            AnimationCue::Check => (Sound::Check, 1.0, 1.0),
            AnimationCue::Refused => (Sound::Refusal, 1.0, 1.0),
            AnimationCue::Finished => (Sound::Finished, 1.0, 1.0),
            AnimationCue::Triumph => (Sound::Triumph, 1.0, 1.0),
            AnimationCue::Defeat => (Sound::Defeat, 1.0, 1.0),
        })
    };
    let mut effects: Vec<(Sound, f32, f32)> = new_cues.into_iter().filter_map(effect).collect();
    let route_length = if board.move_draft.carried_to.is_some() {
        board.move_draft.route.len()
    } else {
        usize::from(board.move_draft.held.is_some())
    };
    if route_length > previous.route_length {
        effects.push((Sound::Lift, hop_pitch(route_length - 1), 1.0));
    }
    previous.route_length = route_length;
    let awaiting_move = board.match_view.move_options.is_some() && !board.animation.busy;
    let is_here = |seat: Seat| board.match_view.people().any(|person| person == seat);
    let follows_another = board.match_view.plies.last().is_some_and(|ply| !is_here(ply.seat));
    if awaiting_move && !previous.awaiting_move && follows_another && board.move_draft.held.is_none() {
        effects.push((Sound::YourTurn, 1.0, 1.0));
    }
    previous.awaiting_move = awaiting_move || board.match_view.move_options.is_some() && previous.awaiting_move;
    let hurried = board.clocks.running().filter(|&seat| is_here(seat) && board.clocks.is_low(seat));
    let last_seconds = hurried.and_then(|seat| board.clocks.seconds(seat));
    if let Some(seconds) = last_seconds.filter(|&seconds| seconds > 0 && last_seconds != previous.last_seconds) {
        effects.push((Sound::Tick, if seconds <= 3 { 1.25 } else { 1.0 }, 1.0));
    }
    previous.last_seconds = last_seconds;
    if previous.volume.is_some_and(|volume| volume != settings.effects_volume) {
        effects.push((click, 1.0, 1.0));
    }
    previous.volume = Some(settings.effects_volume);
    let volume =
        loudness(settings.effects_volume) * if board.match_view.purpose == SessionPurpose::Demo { 0.4 } else { 1.0 };
    plays.write_batch(effects.into_iter().map(|(sound, pitch, level)| PlaySound {
        sound,
        pitch,
        loudness: volume * level,
    }));
}
