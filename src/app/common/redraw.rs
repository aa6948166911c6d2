//! Rendering on demand. Systems that animate call [`FrameTime::request_redraw`]; otherwise the event loop sleeps.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    a11y::AccessibilityRequested,
    material::descriptor::PipelineDescriptor,
    platform::time::Instant,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipeline, PipelineCache},
    },
    time::{TimeSystems, TimeUpdateStrategy},
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::time::{FrameTime, Pause};

/// A change takes this many frames to pass through layout, asset upload and the render thread.
const FRAMES_TO_SETTLE: u32 = 3;
const NOMINAL_DELTA: f32 = 1.0 / 60.0;
/// The time step for screenshots, in seconds. It is longer than any animation, so everything reaches its end state.
const SCREENSHOT_DELTA: f32 = 60.0;

pub fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(24 * 60 * 60));
    let compiling = ShaderCompilation(Arc::new(AtomicBool::new(true)));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(compiling.clone())
        .init_resource::<WakeFlag>()
        .add_systems(First, (time_frame_from_its_start.before(TimeSystems), update_frame_time.after(TimeSystems)))
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, (draw_or_sleep, poll_for_screen_readers));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(compiling).add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// The number of consecutive frames in which nothing has moved.
#[derive(Resource, Default)]
pub struct IdleFrames(u32);

impl IdleFrames {
    pub fn is_settled(&self) -> bool {
        self.0 >= FRAMES_TO_SETTLE
    }
}

/// Whether shaders are still compiling in the background. Anything that uses them is not drawn until they are done.
#[derive(Resource, Clone)]
pub struct ShaderCompilation(Arc<AtomicBool>);

impl ShaderCompilation {
    pub fn is_done(&self) -> bool {
        !self.0.load(Ordering::Relaxed)
    }
}

/// A run condition that is true from the first frame that is drawn with all shaders compiled.
#[cfg(any(target_family = "wasm", feature = "bench"))]
pub fn is_complete(compiling: Res<ShaderCompilation>, mut complete_frames: Local<u32>) -> bool {
    if *complete_frames < FRAMES_TO_SETTLE {
        *complete_frames = if compiling.is_done() { *complete_frames + 1 } else { 0 };
    }
    *complete_frames == FRAMES_TO_SETTLE
}

/// Wakes the event loop from another thread or a callback, for changes that raise no window event.
#[derive(Clone)]
pub struct Waker {
    proxy: EventLoopProxy<WinitUserEvent>,
    wake_flag: WakeFlag,
}

#[derive(Resource, Clone, Default)]
struct WakeFlag(Arc<AtomicBool>);

impl Waker {
    pub fn of(world: &World) -> Self {
        Self {
            proxy: (**world.resource::<EventLoopProxyWrapper>()).clone(),
            wake_flag: world.resource::<WakeFlag>().clone(),
        }
    }

    /// Requests a frame. Returns false once the event loop has closed.
    pub fn wake(&self) -> bool {
        self.wake_flag.0.store(true, Ordering::Relaxed);
        self.wake_for_one_frame()
    }

    /// Requests a frame without those that let a change settle. That is enough to repaint a clock.
    pub fn wake_for_one_frame(&self) -> bool {
        self.proxy.send_event(WinitUserEvent::WakeUp).is_ok()
    }
}

/// Polls at an interval while a screen reader is active, because its requests do not wake the event loop.
fn poll_for_screen_readers(requested: Res<AccessibilityRequested>, mut settings: ResMut<WinitSettings>) {
    let polling = UpdateMode::reactive_low_power(Duration::from_millis(300));
    if requested.get() && settings.focused_mode != polling {
        settings.focused_mode = polling;
    }
}

fn watch_pipelines(cache: Res<PipelineCache>, compiling: Res<ShaderCompilation>) {
    let mut waiting = cache.waiting_pipelines().filter_map(|id| cache.pipelines().nth(id));
    // Bevy queues a compute pipeline even on WebGL2, where it waits for ever.
    let can_finish = |pipeline: &CachedPipeline| {
        !cfg!(target_family = "wasm") || matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
    };
    compiling.0.store(waiting.any(can_finish), Ordering::Relaxed);
}

/// Bevy times a frame from the end of the last one's rendering. After a sleep that would be long ago: the first frame
/// would run at a past time, and the next would jump over the whole sleep.
fn time_frame_from_its_start(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn update_frame_time(
    time: Res<Time<Real>>,
    idle_frames: Res<IdleFrames>,
    pause: Res<Pause>,
    compiling: Res<ShaderCompilation>,
    mut is_board_visible: Local<bool>,
    mut frame_time: ResMut<FrameTime>,
) {
    // The opening animation waits until there is a board to see it on.
    *is_board_visible |= compiling.is_done();
    frame_time.now = time.elapsed();
    frame_time.cost = (!idle_frames.is_settled() && compiling.is_done()).then(|| time.delta_secs());
    frame_time.delta = if pause.is_screenshot {
        SCREENSHOT_DELTA
    } else if !*is_board_visible {
        0.0
    } else if idle_frames.is_settled() {
        NOMINAL_DELTA
    } else {
        time.delta_secs()
    };
}

fn draw_or_sleep(
    mut frame_time: ResMut<FrameTime>,
    mut idle_frames: ResMut<IdleFrames>,
    compiling: Res<ShaderCompilation>,
    wake_flag: Res<WakeFlag>,
    mut events: MessageReader<WindowEvent>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    // Raw mouse motion is reported even while the pointer is in another window.
    let had_input = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0;
    let was_requested = std::mem::take(&mut frame_time.moving);
    let was_woken = wake_flag.0.swap(false, Ordering::Relaxed);
    let moving = was_requested || was_woken || had_input || !compiling.is_done();
    idle_frames.0 = if moving { 0 } else { idle_frames.0.saturating_add(1) };
    if !idle_frames.is_settled() {
        redraws.write(RequestRedraw);
    }
}

/// Drops modifier events that change nothing. bevy_egui sends one on every frame, and egui answers any event with
/// another frame.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut last_modifiers: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => {
                let has_changed = *last_modifiers != *now;
                *last_modifiers = *now;
                has_changed
            }
            _ => true,
        });
    }
}

#[cfg(test)]
mod tests {
    use bevy::time::{TimePlugin, create_time_channels};

    use super::*;

    #[test]
    fn the_frame_after_a_sleep_is_not_timed_from_before_it() {
        let (renderer, receiver) = create_time_channels();
        let mut app = App::new();
        app.add_plugins((TimePlugin, plugin))
            .insert_resource(receiver)
            .init_resource::<IdleFrames>()
            .init_resource::<Pause>()
            .init_resource::<FrameTime>();
        let woken = Instant::now();
        renderer.0.try_send(woken - Duration::from_secs(1)).unwrap();
        app.world_mut().run_schedule(First);
        assert!(app.world().resource::<Time<Real>>().last_update().unwrap() >= woken);
    }
}
