//! Gamepad rumble on a capture and on a refused move.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use crate::app::{
    common::schedule::GameSystems,
    model::{animation::AnimationCue, devices::Devices, match_view::MatchView, session::SessionPurpose},
    settings::Settings,
};

pub fn plugin(app: &mut App) {
    app.add_message::<GamepadRumbleRequest>().add_systems(Update, rumble.in_set(GameSystems::Show));
}

fn rumble(
    mut cues: MessageReader<AnimationCue>,
    match_view: Res<MatchView>,
    devices: Res<Devices>,
    settings: Res<Settings>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    for cue in cues.read().filter(|_| settings.rumble && match_view.purpose != SessionPurpose::Demo) {
        // A capture rumbles every player's gamepad; a refusal rumbles only the one that was used.
        let (strength, milliseconds, is_for_all) = match cue {
            AnimationCue::Clash
            | AnimationCue::Jumped
            | AnimationCue::Pinned
            | AnimationCue::Reaped
            | AnimationCue::Converted => (0.3, 90, true),
            AnimationCue::Refused => (0.2, 160, false),
            _ => continue,
        };
        let has_seat = |pad: Entity| match_view.people().any(|seat| devices.claimant(seat) == Some(pad));
        for gamepad in devices.pads().filter(|&pad| devices.last.pad() == Some(pad) || is_for_all && has_seat(pad)) {
            let intensity = GamepadRumbleIntensity::strong_motor(strength);
            let duration = Duration::from_millis(milliseconds);
            requests.write(GamepadRumbleRequest::Add { gamepad, intensity, duration });
        }
    }
}
