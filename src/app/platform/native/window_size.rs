//! Opens the window at its last size, within the screen, and remembers its size.

use bevy::{
    prelude::*,
    window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode},
};

use crate::app::{
    common::time::{FrameTime, Pause},
    settings::{LARGEST_SIDE, SMALLEST_SIDE, Settings},
};

pub const DEFAULT_SIZE: UVec2 = UVec2::new(1280, 720);
/// Room for a title bar and a task bar, in logical pixels. No system tells winit how much they take.
const BARS_HEIGHT: f32 = 80.0;
/// The debounce time for saving the size, since a drag resizes the window in every frame.
const DEBOUNCE_SECONDS: f32 = 0.4;

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    if let Some([width, height]) = world.resource::<Settings>().window
        && let Ok(mut window) = world.query_filtered::<&mut Window, With<PrimaryWindow>>().single_mut(world)
    {
        window.resolution.set(width as f32, height as f32);
    }
    app.add_systems(Update, (fit_to_screen, remember_size).chain());
}

fn fit_to_screen(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut is_done: Local<bool>,
) {
    // Wayland has no primary monitor.
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else { return };
    if *is_done {
        return;
    }
    *is_done = true;
    if window.mode != WindowMode::Windowed {
        return;
    }
    let available = monitor.physical_size().as_vec2() / monitor.scale_factor as f32 - Vec2::Y * BARS_HEIGHT;
    let scale = (available / window.size()).min_element();
    if scale < 1.0 {
        let size = (window.size() * scale).round().max(Vec2::splat(SMALLEST_SIDE as f32));
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

fn remember_size(
    window: Single<&Window, With<PrimaryWindow>>,
    mut settings: ResMut<Settings>,
    mut frame_time: ResMut<FrameTime>,
    mut last_size: Local<Option<[u32; 2]>>,
    mut seconds_left: Local<Option<f32>>,
) {
    let size = window.size().round().as_uvec2().to_array();
    if settings.full_screen || !size.iter().all(|side| (SMALLEST_SIDE..=LARGEST_SIDE).contains(side)) {
        return;
    }
    let previous_size = last_size.replace(size);
    if previous_size.is_some_and(|previous| previous != size) {
        *seconds_left = Some(DEBOUNCE_SECONDS);
    }
    let Some(left) = seconds_left.take() else { return };
    frame_time.request_redraw();
    if left > 0.0 {
        *seconds_left = Some(left - frame_time.delta);
    } else {
        settings.window = Some(size);
    }
}

pub fn apply_full_screen(
    settings: Res<Settings>,
    pause: Res<Pause>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    // A screenshot keeps the size that it was asked for.
    let mode = if settings.full_screen && !pause.is_screenshot {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{
        persistence,
        platform::native::store::Store,
        testing::{Driver, headless},
    };

    fn started_on(home: &tempfile::TempDir, [physical_width, physical_height]: [u32; 2], scale_factor: f64) -> App {
        let mut app = headless(persistence::plugin(Store::all_in(home.path()), default()));
        app.add_plugins(plugin).world_mut().spawn(Monitor {
            name: None,
            physical_width,
            physical_height,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor,
            video_modes: Vec::new(),
        });
        app.frames(2);
        app
    }

    fn size(app: &mut App) -> [f32; 2] {
        let world = app.world_mut();
        world.query::<&Window>().single(world).unwrap().size().to_array()
    }

    #[test]
    fn the_first_window_fits_a_laptop_and_keeps_its_shape() {
        let cases = [([1920, 1080], 1.0, [1280.0, 720.0]), ([1920, 1080], 1.5, [1138.0, 640.0])];
        for (screen, scale, expected) in cases.into_iter().chain([([1366, 768], 1.0, [1223.0, 688.0])]) {
            assert_eq!(size(&mut started_on(&tempfile::tempdir().unwrap(), screen, scale)), expected);
        }
    }

    #[test]
    fn the_size_is_remembered_but_not_that_of_a_minimised_window() {
        let home = tempfile::tempdir().unwrap();
        let mut app = started_on(&home, [1920, 1080], 1.0);
        for new in [Vec2::new(900.0, 600.0), Vec2::ZERO] {
            app.resize(new);
            app.frames(40);
        }
        assert_eq!(size(&mut started_on(&home, [1920, 1080], 1.0)), [900.0, 600.0]);
    }
}
