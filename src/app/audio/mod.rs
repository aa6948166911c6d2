//! Plays the sounds that go with cues, and the music.

mod synth;

use bevy::{
    audio::Volume,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use rand::{RngExt, SeedableRng};

use super::{
    flow::{Clock, Cue, Hand, Stage, Step},
    look::Voice,
    seating::Purpose,
    settings::Settings,
    table::Table,
};
use crate::ai::Dice;

/// With no sound device nothing ever finishes playing, so effects are capped at this many.
const MOST_EFFECTS: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .add_systems(Startup, compose)
        .add_systems(Update, (play_effects, start_music, set_music_volume).in_set(Step::Show));
}

#[derive(Resource)]
struct Sounds {
    /// By voice.
    clicks: [Handle<AudioSource>; Voice::ALL.len()],
    clash: Handle<AudioSource>,
    check: Handle<AudioSource>,
    lift: Handle<AudioSource>,
    refusal: Handle<AudioSource>,
    your_turn: Handle<AudioSource>,
    finished: Handle<AudioSource>,
    triumph: Handle<AudioSource>,
    defeat: Handle<AudioSource>,
    dice: Dice,
}

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        let mut add =
            |samples: synth::Samples| source(&samples).map(|source| world.add_asset(source)).unwrap_or_default();
        Self {
            clicks: Voice::ALL.map(|voice| add(synth::click(voice))),
            clash: add(synth::clash()),
            check: add(synth::check()),
            lift: add(synth::lift()),
            refusal: add(synth::refusal()),
            your_turn: add(synth::your_turn()),
            finished: add(synth::finished()),
            triumph: add(synth::triumph()),
            defeat: add(synth::defeat()),
            dice: Dice::seed_from_u64(0),
        }
    }
}

fn source(samples: &[f32]) -> Option<AudioSource> {
    synth::wav(samples).ok().map(|bytes| AudioSource { bytes: bytes.into() })
}

/// Sliders feel even when loudness goes with their square.
fn loudness(setting: f32) -> f32 {
    setting * setting
}

#[derive(Component)]
struct Effect;

#[derive(Component)]
struct Music;

#[derive(Component)]
struct Composing(Task<Option<AudioSource>>);

/// What was so in the last frame, for the sounds that mark a change.
#[derive(Default)]
struct Before {
    spelt: usize,
    waiting: bool,
    volume: Option<f32>,
}

fn play_effects(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut sounds: ResMut<Sounds>,
    playing: Query<(), With<Effect>>,
    (table, hand, stage, settings): (Res<Table>, Res<Hand>, Res<Stage>, Res<Settings>),
    mut before: Local<Before>,
) {
    let vary = sounds.dice.random_range(0.96..1.04);
    let click = &sounds.clicks[settings.of(table.game).pieces.build().voice as usize];
    let hop = |count: usize| synth::interval(count.min(8) as i32).sqrt() * vary;
    // Each is a sound, its pitch and its loudness.
    let mut effects: Vec<(&Handle<AudioSource>, f32, f32)> = Vec::new();
    let mut heard: Vec<Cue> = cues.read().copied().collect();
    heard.dedup();
    effects.extend(heard.into_iter().map(|cue| match cue {
        Cue::Stepped => (click, 0.86 * vary, 0.8),
        Cue::Hopped(count) => (click, hop(count), 1.0),
        Cue::Placed => (click, vary * vary, 0.35),
        Cue::Clash => (&sounds.clash, vary, 1.0),
        Cue::Check => (&sounds.check, 1.0, 1.0),
        Cue::Refused => (&sounds.refusal, 1.0, 1.0),
        Cue::Finished => (&sounds.finished, 1.0, 1.0),
        Cue::Triumph => (&sounds.triumph, 1.0, 1.0),
        Cue::Defeat => (&sounds.defeat, 1.0, 1.0),
    }));
    let spelt = if hand.carried_to.is_some() { hand.route.len() } else { usize::from(hand.held.is_some()) };
    if spelt > std::mem::replace(&mut before.spelt, spelt) {
        effects.push((&sounds.lift, hop(spelt - 1), 1.0));
    }
    let waiting = table.prompt.is_some() && !stage.busy;
    let follows_computer = table.plies.last().is_some_and(|ply| !table.occupant(ply.seat).is_person());
    if waiting && !before.waiting && follows_computer && hand.held.is_none() {
        effects.push((&sounds.your_turn, 1.0, 1.0));
    }
    before.waiting = waiting || table.prompt.is_some() && before.waiting;
    if before.volume.replace(settings.effects_volume).is_some_and(|volume| volume != settings.effects_volume) {
        effects.push((click, 1.0, 1.0));
    }
    let volume = loudness(settings.effects_volume) * if table.purpose == Purpose::Demo { 0.4 } else { 1.0 };
    for (sound, pitch, level) in effects.into_iter().take(MOST_EFFECTS.saturating_sub(playing.count())) {
        let playback = PlaybackSettings::DESPAWN.with_speed(pitch).with_volume(Volume::Linear(volume * level));
        commands.spawn((Effect, AudioPlayer(sound.clone()), playback));
    }
}

fn compose(mut commands: Commands) {
    commands.spawn((Music, Composing(AsyncComputeTaskPool::get().spawn(async { source(&synth::music()) }))));
}

fn start_music(
    mut commands: Commands,
    music: Single<(Entity, &mut Composing)>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut clock: ResMut<Clock>,
) {
    let (entity, mut composing) = music.into_inner();
    clock.keep_drawing();
    if let Some(composed) = check_ready(&mut composing.0) {
        let mut entity = commands.entity(entity);
        entity.remove::<Composing>();
        if let Some(source) = composed {
            entity.insert((AudioPlayer(sources.add(source)), PlaybackSettings::LOOP.with_volume(Volume::SILENT)));
        }
    }
}

fn set_music_volume(mut sink: Single<&mut AudioSink, With<Music>>, settings: Res<Settings>) {
    sink.set_volume(Volume::Linear(loudness(settings.music_volume)));
}
