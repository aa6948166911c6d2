//! Modal synthesis of every sound, each from a few damped sinusoids.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};

use crate::{ai::SeededRng, app::look::styles::PieceSound};

pub const RATE: f32 = 32_000.0;
/// A major pentatonic scale, in semitones.
const SCALE: [i32; 5] = [0, 2, 4, 7, 9];

pub type Samples = Vec<f32>;

/// The pitch of the scale's `degree`, as a ratio to its first note.
pub fn interval(degree: i32) -> f32 {
    let semitones = 12 * degree.div_euclid(5) + SCALE[degree.rem_euclid(5) as usize];
    (semitones as f32 / 12.0).exp2()
}

/// Synthesises a struck object. Each mode is a frequency, an amplitude and the seconds in which it decays to 1/e.
fn struck(modes: &[(f32, f32, f32)]) -> Samples {
    let seconds = 7.0 * modes.iter().map(|mode| mode.2).fold(0.0, f32::max);
    let mut samples = vec![0.0; (seconds * RATE) as usize];
    for &(hertz, loudness, decay_seconds) in modes {
        // A rotating, decaying phasor is far cheaper than a sine and an exponential for each sample.
        let (sin, cos) = (TAU * hertz / RATE).sin_cos();
        let damping = (-1.0 / (decay_seconds * RATE)).exp();
        let (mut re, mut im) = (loudness, 0.0);
        for sample in samples.iter_mut().take((7.0 * decay_seconds * RATE) as usize) {
            *sample += im;
            (re, im) = (damping * (re * cos - im * sin), damping * (re * sin + im * cos));
        }
    }
    samples
}

/// Synthesises a silk string plucked near its end.
fn plucked(degree: i32, loudness: f32, decay_seconds: f32) -> Samples {
    let hertz = 293.66 * interval(degree);
    let partial = |number: f32| {
        (
            hertz * number * (1.0 + 0.0004 * number * number),
            loudness * (number * 0.6).sin() / number.powf(1.5),
            decay_seconds / number.powf(0.8),
        )
    };
    struck(&[1.0, 2.0, 3.0, 4.0, 6.0, 7.0].map(partial))
}

/// Adds `sound` at `seconds`, wrapping round the end so that a loop has no seam.
fn mix(track: &mut [f32], seconds: f32, sound: &[f32]) {
    let length = track.len();
    for (index, sample) in ((seconds * RATE) as usize..).zip(sound) {
        track[index % length] += sample;
    }
}

/// Synthesises a phrase of plucked notes, each a time and a degree of the scale.
fn phrase(notes: &[(f32, i32)], loudness: f32, decay_seconds: f32) -> Samples {
    let last = notes.last().map_or(0.0, |note| note.0);
    let mut track = vec![0.0; ((last + 7.0 * decay_seconds) * RATE) as usize + 2];
    for &(seconds, degree) in notes {
        mix(&mut track, seconds, &plucked(degree, loudness, decay_seconds));
    }
    track
}

/// Synthesises a piece being set down: the board's knock, the piece's own ring, and a tiny second bounce.
pub fn click(sound: PieceSound) -> Samples {
    let hit = struck(match sound {
        PieceSound::Glass => &[
            (410.0, 0.22, 0.016),
            (880.0, 0.24, 0.012),
            (1760.0, 0.17, 0.014),
            (2950.0, 0.13, 0.009),
            (4700.0, 0.09, 0.005),
        ],
        PieceSound::Wood => &[(260.0, 0.3, 0.022), (610.0, 0.3, 0.016), (1130.0, 0.18, 0.01), (2050.0, 0.08, 0.006)],
        PieceSound::Stone => &[(690.0, 0.2, 0.012), (1530.0, 0.22, 0.008), (2710.0, 0.2, 0.005), (5300.0, 0.16, 0.003)],
        PieceSound::Brass => &[(230.0, 0.32, 0.022), (540.0, 0.24, 0.014), (1870.0, 0.07, 0.05), (3120.0, 0.05, 0.04)],
        PieceSound::Tile => &[(350.0, 0.2, 0.012), (1250.0, 0.28, 0.011), (2240.0, 0.22, 0.009), (3650.0, 0.12, 0.006)],
    });
    let mut track = vec![0.0; hit.len() * 2];
    mix(&mut track, 0.0, &hit);
    mix(&mut track, 0.055, &hit.iter().map(|sample| sample * 0.18).collect::<Samples>());
    track
}

pub fn clash() -> Samples {
    struck(&[
        (150.0, 0.3, 0.04),
        (520.0, 0.22, 0.02),
        (1290.0, 0.2, 0.022),
        (2480.0, 0.14, 0.016),
        (4100.0, 0.08, 0.008),
    ])
}

/// A seed that drops into a wooden bowl, and rattles twice.
pub fn seed() -> Samples {
    let hit = struck(&[(540.0, 0.2, 0.014), (1320.0, 0.2, 0.008), (2900.0, 0.14, 0.004), (4800.0, 0.08, 0.002)]);
    let mut track = vec![0.0; hit.len() * 2];
    for (seconds, loudness) in [(0.0, 1.0), (0.034, 0.3), (0.056, 0.12)] {
        mix(&mut track, seconds, &hit.iter().map(|sample| sample * loudness).collect::<Samples>());
    }
    track
}

/// `count` seeds that knock together within `seconds`.
pub fn rattle(count: u8, seconds: f32) -> Samples {
    let mut rng = SeededRng::seed_from_u64(count.into());
    let mut track = vec![0.0; ((seconds + 0.1) * RATE) as usize];
    for index in 0..count {
        let pitch = rng.random_range(0.8..1.3);
        let hit = struck(&[(620.0 * pitch, 0.07, 0.01), (2100.0 * pitch, 0.11, 0.005), (4300.0 * pitch, 0.07, 0.003)]);
        mix(&mut track, seconds * (f32::from(index) + rng.random_range(0.0..0.8)) / f32::from(count), &hit);
    }
    track
}

pub fn check() -> Samples {
    phrase(&[(0.0, 8), (0.12, 8), (0.24, 9)], 0.3, 0.12)
}

pub fn lift() -> Samples {
    struck(&[(2350.0, 0.1, 0.012), (3900.0, 0.06, 0.007), (700.0, 0.06, 0.008)])
}

/// A wood block, for a clock's last seconds.
pub fn tick() -> Samples {
    struck(&[(1050.0, 0.3, 0.02), (2640.0, 0.12, 0.008)])
}

/// Two dull knocks.
pub fn refusal() -> Samples {
    let mut track = vec![0.0; (0.45 * RATE) as usize];
    for (seconds, hertz) in [(0.0, 196.0), (0.11, 165.0)] {
        mix(&mut track, seconds, &struck(&[(hertz, 0.42, 0.04), (hertz * 2.3, 0.16, 0.02)]));
    }
    track
}

pub fn your_turn() -> Samples {
    phrase(&[(0.0, 3), (0.09, 5)], 0.14, 0.16)
}

pub fn finished() -> Samples {
    phrase(&[(0.0, 5), (0.08, 7), (0.16, 8)], 0.3, 0.25)
}

pub fn triumph() -> Samples {
    let run = (0..11).map(|degree| (0.07 * degree as f32, degree));
    phrase(&run.chain([(1.0, -5), (1.03, 0), (1.06, 3), (1.09, 7), (1.12, 10)]).collect::<Vec<_>>(), 0.24, 0.5)
}

pub fn defeat() -> Samples {
    phrase(&[(0.0, 4), (0.25, 2), (0.5, 1), (0.85, -1), (0.88, -6)], 0.28, 0.5)
}

/// Generates the looping music: a slow random walk over the scale, with rests between phrases.
pub fn music() -> Samples {
    const BEAT: f32 = 0.62;
    const PHRASES: usize = 10;
    const PHRASE_BEATS: f32 = 12.0;
    let mut rng = SeededRng::seed_from_u64(9);
    let mut track = vec![0.0; (PHRASES as f32 * PHRASE_BEATS * BEAT * RATE) as usize];
    let mut degree = 2;
    for (phrase, root) in [-5, -6, -4, -7].into_iter().cycle().take(PHRASES).enumerate() {
        let start = phrase as f32 * PHRASE_BEATS;
        let mut pluck = |beat: f32, degree: i32, loudness: f32| {
            mix(&mut track, (start + beat) * BEAT, &plucked(degree, loudness, 0.75))
        };
        pluck(0.0, root, 0.2);
        pluck(0.5, root + 3, 0.12);
        let mut beat = 1.0;
        while beat < 7.5 {
            degree = (degree + [-2, -1, -1, 1, 1, 2][rng.random_range(0..6)]).clamp(0, 7);
            pluck(beat, degree, rng.random_range(0.1..0.18));
            beat += [0.5, 1.0, 1.0, 1.5][rng.random_range(0..4)];
        }
        // Each phrase comes to rest on its own root.
        pluck(beat, root + 5, 0.16);
    }
    track
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn effects_are_audible_unclipped_over_the_music_and_end_in_silence() {
        let tune = peak(&music());
        let clicks =
            [PieceSound::Glass, PieceSound::Wood, PieceSound::Stone, PieceSound::Brass, PieceSound::Tile].map(click);
        for sound in clicks.into_iter().chain([
            clash(),
            seed(),
            rattle(16, 0.55),
            check(),
            lift(),
            refusal(),
            your_turn(),
            finished(),
            triumph(),
            defeat(),
        ]) {
            assert!((0.05..0.95).contains(&peak(&sound)), "{}", peak(&sound));
            let with_music = crate::app::audio::effects::loudness(1.0) * (peak(&sound) + tune);
            assert!(with_music < 1.0, "{with_music}");
            assert!(sound[0].abs() < 0.002 && peak(&sound[sound.len() - 20..]) < 0.002);
        }
    }

    #[test]
    fn the_music_is_quiet_and_loops_without_a_click() {
        let music = music();
        assert!((0.05..0.5).contains(&peak(&music)));
        assert!((music[0] - music[music.len() - 1]).abs() < 0.005);
    }
}
