//! Sound through the system's device.

use std::{collections::HashMap, io::Cursor};

use bevy::{
    audio::Volume,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Play, Sound, choose_effects, loudness, synth};
use crate::app::{flow::Clock, settings::Settings};

/// With no sound device nothing ever finishes playing, so effects are capped at this many.
const MOST_EFFECTS: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, compose).add_systems(Update, (play.after(choose_effects), start_music, set_music_volume));
}

#[derive(Component)]
struct Effect;

#[derive(Component)]
struct Music;

#[derive(Component)]
struct Composing(Task<Option<AudioSource>>);

fn source(samples: &[f32]) -> Option<AudioSource> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: synth::RATE as u32,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, format).ok()?;
    samples.iter().try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16)).ok()?;
    writer.finalize().ok()?;
    Some(AudioSource { bytes: bytes.into_inner().into() })
}

fn play(
    mut commands: Commands,
    mut plays: MessageReader<Play>,
    playing: Query<(), With<Effect>>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut made: Local<HashMap<Sound, Option<Handle<AudioSource>>>>,
) {
    for &Play { sound, pitch, loudness } in plays.read().take(MOST_EFFECTS.saturating_sub(playing.count())) {
        if let Some(handle) = made.entry(sound).or_insert_with(|| Some(sources.add(source(&sound.samples())?))) {
            let playback = PlaybackSettings::DESPAWN.with_speed(pitch).with_volume(Volume::Linear(loudness));
            commands.spawn((Effect, AudioPlayer(handle.clone()), playback));
        }
    }
    plays.clear();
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
