//! Graphics quality, which is lowered automatically on a device that cannot keep up.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo, window::PrimaryWindow};
use wgpu_types::DeviceType;

use crate::app::{
    common::{
        schedule::GameSystems,
        time::{FrameTime, Pause},
    },
    settings::{Quality, Settings},
};

/// A frame longer than this is slow (under 22 frames a second). A display capped at 30 must not count as slow.
const SLOW_FRAME_SECONDS: f32 = 0.045;
/// A sample must span both this many seconds and `MIN_SAMPLE_FRAMES`, so that one hitch cannot lower the quality.
const MIN_SAMPLE_SECONDS: f32 = 3.0;
const MIN_SAMPLE_FRAMES: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ActiveQuality(Quality::High)).add_systems(
        Update,
        (monitor_frame_rate.run_if(not(has_no_gpu)), has_no_gpu.pipe(apply_quality))
            .chain()
            .after(GameSystems::Animate)
            .before(GameSystems::Show),
    );
}

/// The quality in use.
#[derive(Resource, PartialEq)]
pub(super) struct ActiveQuality(pub Quality);

/// The durations of consecutive frames with no sleep between them.
#[derive(Default)]
struct FrameSamples(Vec<f32>);

impl FrameSamples {
    /// Records a frame. Returns true if it completes a sample in which over three quarters of the frames were slow.
    fn record_and_check_slow(&mut self, seconds: f32) -> bool {
        self.0.push(seconds);
        let is_complete = self.0.len() >= MIN_SAMPLE_FRAMES && self.0.iter().sum::<f32>() >= MIN_SAMPLE_SECONDS;
        if !is_complete {
            return false;
        }
        let frames = std::mem::take(&mut self.0);
        4 * frames.iter().filter(|&&frame| frame > SLOW_FRAME_SECONDS).count() > 3 * frames.len()
    }
}

/// Whether rendering is done in software. Measuring frames would take many seconds to find that slow.
fn has_no_gpu(adapter: Option<Res<RenderAdapterInfo>>) -> bool {
    adapter.is_some_and(|adapter| adapter.device_type == DeviceType::Cpu)
}

fn monitor_frame_rate(
    window: Single<&Window, With<PrimaryWindow>>,
    frame_time: Res<FrameTime>,
    pause: Res<Pause>,
    mut settings: ResMut<Settings>,
    mut samples: Local<FrameSamples>,
) {
    let is_monitoring = settings.quality.is_none() && settings.quality_found != Quality::Low && !pause.is_screenshot;
    // Wayland holds a hidden window to about a frame a second, and tells it only that it has lost the focus.
    if !window.focused {
        *samples = default();
    } else if is_monitoring && frame_time.cost.is_some_and(|seconds| samples.record_and_check_slow(seconds)) {
        settings.quality_found = settings.quality_found.lower();
    }
}

fn apply_quality(
    In(has_no_gpu): In<bool>,
    settings: Res<Settings>,
    pause: Res<Pause>,
    mut active_quality: ResMut<ActiveQuality>,
    mut msaa: Single<&mut Msaa>,
    mut light: Single<&mut DirectionalLight>,
) {
    let quality = settings.quality.unwrap_or(if pause.is_screenshot {
        // A still picture does not need a fast frame rate.
        Quality::High
    } else if has_no_gpu {
        Quality::Low
    } else {
        settings.quality_found
    });
    if active_quality.set_if_neq(ActiveQuality(quality)) {
        msaa.set_if_neq(if quality == Quality::Low { Msaa::Off } else { Msaa::Sample4 });
        light.shadow_maps_enabled = quality == Quality::High;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{Driver, headless};

    #[test]
    fn the_slow_frames_of_a_hidden_window_lower_nothing() {
        for (is_focused, quality) in [(false, Quality::High), (true, Quality::Low)] {
            let mut app = headless(());
            app.add_systems(Update, monitor_frame_rate).set(|frame_time: &mut FrameTime| frame_time.cost = Some(1.1));
            let world = app.world_mut();
            world.query::<&mut Window>().single_mut(world).unwrap().focused = is_focused;
            app.frames(60);
            assert_eq!(app.get::<Settings>().quality_found, quality);
        }
    }

    #[test]
    fn only_frames_that_are_nearly_all_slow_lower_the_quality() {
        let is_slow = |frames: &[f32]| {
            let mut samples = FrameSamples::default();
            frames.iter().cycle().take(600).any(|&frame| samples.record_and_check_slow(frame))
        };
        assert!(is_slow(&[0.06]) && is_slow(&[1.5]));
        assert!(!is_slow(&[1.0 / 30.0]) && !is_slow(&[0.016, 0.016, 4.0]));
    }
}
