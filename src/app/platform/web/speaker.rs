//! Sound through the Web Audio API. Bevy's own mixer would run on the page's main thread, and crackle in every slow
//! frame.

use std::collections::HashMap;

use bevy::prelude::*;

use super::page;
use crate::app::{
    audio::{
        effects::{PlaySound, Sound, choose_effects, loudness},
        synth,
    },
    settings::Settings,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (play.after(choose_effects), play_music.run_if(resource_changed::<Settings>)));
}

fn play(mut plays: MessageReader<PlaySound>, mut loaded: Local<HashMap<Sound, u32>>) {
    for &PlaySound { sound, pitch, loudness } in plays.read() {
        let id = loaded.entry(sound).or_insert_with(|| page::load_sound(&sound.samples(), synth::RATE));
        page::play_sound(*id, pitch, loudness);
    }
}

fn play_music(settings: Res<Settings>, mut loaded: Local<Option<u32>>) {
    if loaded.is_some() || settings.music_volume > 0.0 {
        let id = loaded.get_or_insert_with(|| page::load_sound(&synth::music(), synth::RATE));
        page::play_music(*id, loudness(settings.music_volume));
    }
}
