//! How much work a frame may take, which the game lowers by itself on a device that cannot keep up.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo, window::PrimaryWindow};
use wgpu_types::DeviceType;

use crate::app::{
    common::{
        schedule::GameSystems,
        time::{FrameTime, Pause},
    },
    settings::{Quality, Settings},
};

/// Under 22 frames a second. A screen that is held to 30 must not count as slow.
const SLOW_FRAME: f32 = 0.045;
/// A verdict takes both, so that no hitch decides it.
const SECONDS_WATCHED: f32 = 3.0;
const FRAMES_WATCHED: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ActiveQuality(Quality::High)).add_systems(
        Update,
        (watch.run_if(not(has_no_gpu)), has_no_gpu.pipe(apply))
            .chain()
            .after(GameSystems::Animate)
            .before(GameSystems::Show),
    );
}

/// The quality in use.
#[derive(Resource, PartialEq)]
pub(super) struct ActiveQuality(pub Quality);

/// The lengths of frames that followed one another with no sleep between.
#[derive(Default)]
struct FrameSamples(Vec<f32>);

impl FrameSamples {
    fn finds_it_slow(&mut self, seconds: f32) -> bool {
        self.0.push(seconds);
        let has_verdict = self.0.len() >= FRAMES_WATCHED && self.0.iter().sum::<f32>() >= SECONDS_WATCHED;
        let frames = if has_verdict { std::mem::take(&mut self.0) } else { Vec::new() };
        4 * frames.iter().filter(|&&frame| frame > SLOW_FRAME).count() > 3 * frames.len()
    }
}

/// A processor that draws for want of a GPU would take many seconds to be found slow.
fn has_no_gpu(adapter: Option<Res<RenderAdapterInfo>>) -> bool {
    adapter.is_some_and(|adapter| adapter.device_type == DeviceType::Cpu)
}

fn watch(
    window: Single<&Window, With<PrimaryWindow>>,
    frame_time: Res<FrameTime>,
    pause: Res<Pause>,
    mut settings: ResMut<Settings>,
    mut watch: Local<FrameSamples>,
) {
    let is_watching = settings.quality.is_none() && settings.quality_found != Quality::Low && !pause.still;
    // Wayland holds a hidden window to about a frame a second, and tells it only that it has lost the focus.
    if !window.focused {
        *watch = default();
    } else if is_watching && frame_time.cost.is_some_and(|seconds| watch.finds_it_slow(seconds)) {
        settings.quality_found = settings.quality_found.lower();
    }
}

fn apply(
    In(has_no_gpu): In<bool>,
    settings: Res<Settings>,
    pause: Res<Pause>,
    mut drawing: ResMut<ActiveQuality>,
    mut smoothing: Single<&mut Msaa>,
    mut light: Single<&mut DirectionalLight>,
) {
    let quality = settings.quality.unwrap_or(match () {
        // A still picture has all the time it needs.
        () if pause.still => Quality::High,
        () if has_no_gpu => Quality::Low,
        () => settings.quality_found,
    });
    if drawing.set_if_neq(ActiveQuality(quality)) {
        smoothing.set_if_neq(if quality == Quality::Low { Msaa::Off } else { Msaa::Sample4 });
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
            app.add_systems(Update, watch).set(|frame_time: &mut FrameTime| frame_time.cost = Some(1.1));
            let world = app.world_mut();
            world.query::<&mut Window>().single_mut(world).unwrap().focused = is_focused;
            app.frames(60);
            assert_eq!(app.get::<Settings>().quality_found, quality);
        }
    }

    #[test]
    fn only_frames_that_are_nearly_all_slow_lower_the_quality() {
        let is_slow = |frames: &[f32]| {
            let mut watch = FrameSamples::default();
            frames.iter().cycle().take(600).any(|&frame| watch.finds_it_slow(frame))
        };
        assert!(is_slow(&[0.06]) && is_slow(&[1.5]));
        assert!(!is_slow(&[1.0 / 30.0]) && !is_slow(&[0.016, 0.016, 4.0]));
    }
}
