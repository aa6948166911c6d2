//! Audio output on a dedicated thread. Bevy's own audio opens one device at start-up, and never closes or changes it.

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread,
    time::Instant,
};

use bevy::prelude::*;
use rodio::{
    DeviceSinkBuilder, MixerDeviceSink, Player, SampleRate, Source,
    buffer::SamplesBuffer,
    cpal::{
        self, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

use super::audio_output::{AudioHost, AudioOutput, CHECK_INTERVAL};
use crate::app::{
    audio::{
        effects::{PlaySound, Sound, choose_effects, loudness},
        synth,
    },
    common::redraw::IdleFrames,
    settings::Settings,
};

const RATE: SampleRate = NonZero::new(synth::RATE as u32).unwrap();

pub fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    match thread::Builder::new().name("sound".to_owned()).spawn(move || run(&receiver)) {
        Ok(_) => {
            app.insert_resource(Speaker(sender)).add_systems(Update, send.after(choose_effects));
        }
        Err(cause) => warn!("there will be no sound: {cause}"),
    }
}

#[derive(Resource)]
struct Speaker(Sender<AudioCommand>);

/// A message to the audio thread, sent in each frame in which something happened.
struct AudioCommand {
    effects: Vec<PlaySound>,
    music_loudness: f32,
}

fn send(
    speaker: Res<Speaker>,
    mut plays: MessageReader<PlaySound>,
    settings: Res<Settings>,
    idle_frames: Res<IdleFrames>,
) {
    let effects: Vec<PlaySound> = plays.read().copied().filter(|play| play.loudness > 0.0).collect();
    if !effects.is_empty() || settings.is_changed() || !idle_frames.is_settled() {
        // If the thread has gone, the game goes on in silence.
        let _ = speaker.0.send(AudioCommand { effects, music_loudness: loudness(settings.music_volume) });
    }
}

fn run(commands: &Receiver<AudioCommand>) {
    let buffer = |samples: synth::Samples| SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples);
    let mut output = AudioOutput::new(SystemHost(cpal::default_host()), Instant::now());
    let mut sounds: HashMap<Sound, SamplesBuffer> = HashMap::new();
    let mut music = None;
    let mut music_loudness = 0.0;
    loop {
        let command = if output.is_asleep() {
            commands.recv().map_err(Into::into)
        } else {
            commands.recv_timeout(CHECK_INTERVAL)
        };
        let mut effects = Vec::new();
        match command {
            Ok(command) => {
                effects = command.effects;
                music_loudness = command.music_loudness;
                if !effects.is_empty() || music_loudness > 0.0 {
                    output.wake(Instant::now());
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        output.update(Instant::now(), music_loudness > 0.0);
        let Some(stream) = output.stream() else { continue };
        for PlaySound { sound, pitch, loudness } in effects {
            let samples = sounds.entry(sound).or_insert_with(|| buffer(sound.samples()));
            stream.sink.mixer().add(samples.clone().speed(pitch).amplify(loudness));
        }
        stream.music.set_volume(music_loudness);
        if music_loudness > 0.0 && stream.music.empty() {
            stream.music.append(music.get_or_insert_with(|| buffer(synth::music())).clone().repeat_infinite());
        }
    }
}

struct SystemHost(cpal::Host);

struct OutputStream {
    music: Player,
    sink: MixerDeviceSink,
    has_failed: Arc<AtomicBool>,
}

impl AudioHost for SystemHost {
    type Stream = OutputStream;

    fn default_device(&self) -> Option<String> {
        Some(self.0.default_output_device()?.id().ok()?.to_string())
    }

    fn open_default(&self) -> Option<OutputStream> {
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = has_failed.clone();
        let on_error = move |error: StreamError| {
            flag.fetch_or(!matches!(error, StreamError::BufferUnderrun), Ordering::Relaxed);
        };
        let builder = DeviceSinkBuilder::from_device(self.0.default_output_device()?).ok()?;
        let mut sink = builder.with_error_callback(on_error).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(OutputStream { music: Player::connect_new(sink.mixer()), sink, has_failed })
    }

    fn has_failed(stream: &OutputStream) -> bool {
        stream.has_failed.load(Ordering::Relaxed)
    }
}
